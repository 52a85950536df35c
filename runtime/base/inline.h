// Overruling the compiler on the paths that each byte or op of a large input takes.
#ifndef AG_BASE_INLINE_H
#define AG_BASE_INLINE_H

#if defined __GNUC__ && !defined __OPTIMIZE_SIZE__
#define AG_ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define AG_ALWAYS_INLINE inline
#endif

#ifdef __GNUC__
#define AG_NEVER_INLINE __attribute__((noinline))
#else
#define AG_NEVER_INLINE
#endif

#endif
