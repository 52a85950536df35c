// The builtins on affine maps.
#include "verify/builtin/position.h"

#include <attrgen/affine.h>
#include <attrgen/builtins.h>

int64_t ag_builtin_map_dimensions(const ag_attr *map) { return ag_attr_dimension_count(map); }

int64_t ag_builtin_map_symbols(const ag_attr *map) { return ag_attr_symbol_count(map); }

int64_t ag_builtin_map_position(const ag_attr *map, int64_t index) {
  const ag_affine_expr *result = ag_attr_affine_expr(map, ag_builtin_position(index));
  return ag_affine_kind_of(result) == AG_AFFINE_DIMENSION ? ag_affine_value(result) : -1;
}
