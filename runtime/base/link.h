// Leaving out of a static program the code that it can never reach.
//
// A printer has a case for affine maps, but a program that cannot build one never gets there. So
// the printer refers to that code weakly, which does not make the linker take it from the archive,
// and the file that builds affine maps asks for it:
//
//     AG_LINKABLE(affine_printer);          in the file that is optional
//     AG_LINK(affine_printer);              in each file that makes it reachable
//     AG_IF_LINKED(ag_print_affine_map);    in a file that calls it only on what those have made
//
// Generated tables ask in the same way, through ag_rules.uses. The linker takes whole files, so
// this works without --gc-sections. Where objects are not ELF, everything is linked.
#ifndef AG_BASE_LINK_H
#define AG_BASE_LINK_H

#include <stddef.h>

#define AG_LINKABLE(name) const char ag_uses_##name = 0

#if defined __ELF__ && defined __GNUC__
#define AG_LINK(name)                                                                              \
  extern const char ag_uses_##name;                                                                \
  static const char *const link_##name __attribute__((used)) = &ag_uses_##name
#define AG_IF_LINKED(function) extern __typeof__(function) function __attribute__((weak))
#define AG_IS_LINKED(function) (&(function) != NULL)
#else
#define AG_LINK(name) extern const char ag_uses_##name
#define AG_IF_LINKED(function) _Static_assert(sizeof &(function), "")
#define AG_IS_LINKED(function) 1
#endif

#endif
