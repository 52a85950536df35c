/* Hints to the compiler, for generated code and the runtime. Programs need none of this. */
#ifndef ATTRGEN_HINTS_H
#define ATTRGEN_HINTS_H

/* AG_COLD marks a function that only a failure calls. It and the paths to it are built for size. */
#ifdef __GNUC__
#define AG_COLD __attribute__((cold))
#define AG_MAY_ALIAS __attribute__((may_alias))
#define AG_USUALLY(condition) __builtin_expect(condition, 1)
#else
#define AG_COLD
#define AG_MAY_ALIAS
#define AG_USUALLY(condition) (condition)
#endif

/* A reference to such a symbol takes nothing from an archive, and is NULL if nothing else does. */
#if defined __GNUC__ && defined __ELF__
#define AG_WEAK __attribute__((weak))
#else
#define AG_WEAK
#endif

#endif
