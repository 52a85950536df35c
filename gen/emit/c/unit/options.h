// What a command asks of the C emitter.
#ifndef EMIT_C_UNIT_OPTIONS_H
#define EMIT_C_UNIT_OPTIONS_H

#include <stdbool.h>

typedef enum {
  EMIT_LIBRARY,    // a header with the typed API, and a source file with the rules
  EMIT_CHECKER,    // the same, and a `main` that checks the files it is given
  EMIT_ENUMS_ONLY, // the enums, whole in a header that needs no runtime; the source includes it
  EMIT_LOADABLE,   // as EMIT_LIBRARY, and exports EMIT_LOADABLE_SYMBOL
} emit_mode;

// The pointer to the rules of EMIT_LOADABLE. Such code declares users' functions with hidden
// visibility, so a shared object links only if it defines them itself.
#define EMIT_LOADABLE_SYMBOL "attrgen_loaded"

// EMIT_LOADABLE may have only `mode`. Then there is no header and no API.
typedef struct {
  emit_mode mode;
  const char *prefix;         // starts every public name; must pass emit_prefix_problem
  const char *header_name;    // as the source includes it; must pass emit_header_name_problem
  const char *origin;         // the .td file's name without its folder, for the opening comments
  struct report *diagnostics; // for warnings about C names; may be NULL
  bool has_builders;          // the header can also make ops and set their attributes
} emit_options;

#endif
