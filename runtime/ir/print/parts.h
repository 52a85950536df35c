// What the files of the printer share. They recurse over nodes, so at most AG_MAX_NESTING deep, and
// each loop over parts ends once the printer has stopped.
#ifndef AG_IR_PRINT_PARTS_H
#define AG_IR_PRINT_PARTS_H

#include "ir/print/print.h"
#include "ir/value/number.h"

void ag_put(ag_printer *printer, ag_str text);
#define AG_PUT(printer, literal) ag_put(printer, AG_STR(literal))
void ag_put_signed(ag_printer *printer, int64_t value);
// A number, or `?` for AG_DYNAMIC.
void ag_put_size(ag_printer *printer, int64_t size);

// No more of the text than it takes to reach the limit.
static inline ag_str ag_within_reach(const ag_printer *printer, ag_str text) {
  if (printer->limited && text.size > printer->room)
    text.size = printer->room + 1;
  return text;
}

// The condition of a loop over a list: writes the comma before each item but the first.
static inline bool ag_put_next(ag_printer *printer, uint64_t index, uint64_t count) {
  if (index > 0 && index < count)
    AG_PUT(printer, ", ");
  return index < count && !printer->stopped;
}

// Whether the printer's `substitute` has written the attribute or type.
static inline bool ag_print_substitute(ag_printer *printer, const void *node) {
  return printer->substitute && node && printer->substitute(printer->user, node);
}

// Leaves out the type of an i64 or an f64, as MLIR does in an array.
void ag_print_brief_attr(ag_printer *printer, const ag_attr *attr);

// The number alone. Returns whether it is a float that came out in hexadecimal.
bool ag_print_scalar(ag_printer *printer, ag_scalar number);
bool ag_print_float(ag_printer *printer, ag_scalar number);

// A complex, tuple or function type.
void ag_print_compound(ag_printer *printer, const ag_type *type);

void ag_print_symbol_ref(ag_printer *printer, const ag_attr *attr);
void ag_print_distinct(ag_printer *printer, const ag_attr *attr);

// `loc(...)`.
void ag_print_location(ag_printer *printer, const ag_attr *location);

// A vector, tensor or memref, from `opening` to the closing bracket.
void ag_print_shaped(ag_printer *printer, ag_str opening, const ag_type *type);

// A dialect's type or attribute.
void ag_print_dialect(ag_printer *printer, ag_str sigil, const ag_node *node);

// What follows the dialect's name in one that is printed by its format.
void ag_print_declared(ag_printer *printer, const ag_node *value);

// `[1, 2]` and `(d0) -> (d0)`.
void ag_print_bare_dense_array(ag_printer *printer, const ag_attr *attr);
void ag_print_bare_affine_map(ag_printer *printer, const ag_attr *attr);

// These leave out the `: type` that may follow.
void ag_print_dense_array(ag_printer *printer, const ag_attr *attr);
void ag_print_dense(ag_printer *printer, const ag_attr *attr);
void ag_print_sparse(ag_printer *printer, const ag_attr *attr);
void ag_print_affine_map(ag_printer *printer, const ag_attr *attr);
void ag_print_integer_set(ag_printer *printer, const ag_attr *attr);
void ag_print_strided_layout(ag_printer *printer, const ag_attr *attr);

#endif
