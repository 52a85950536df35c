// Printing affine maps, integer sets and strided layouts.
#include "ir/value/affine.h"
#include "base/link.h"
#include "ir/print/parts.h"

AG_LINKABLE(affine_printer);

static void print_expr(ag_printer *printer, const ag_affine_expr *expr);

static void print_parenthesised(ag_printer *printer, const ag_affine_expr *expr) {
  AG_PUT(printer, "(");
  print_expr(printer, expr);
  AG_PUT(printer, ")");
}

static void print_operand(ag_printer *printer, const ag_affine_expr *expr) {
  (ag_affine_left(expr) ? print_parenthesised : print_expr)(printer, expr);
}

// The magnitude of a negative constant that has a literal, else 0.
static int64_t subtracted(const ag_affine_expr *expr) {
  int64_t value = ag_affine_value(expr);
  return value < 0 && value != INT64_MIN ? -value : 0;
}

// The same for the factor of a product.
static int64_t subtracted_factor(const ag_affine_expr *expr) {
  return ag_affine_kind_of(expr) == AG_AFFINE_MUL ? subtracted(ag_affine_right(expr)) : 0;
}

// What follows the left operand of a sum.
static void print_addend(ag_printer *printer, const ag_affine_expr *addend) {
  int64_t factor = subtracted_factor(addend);
  const ag_affine_expr *base = ag_affine_left(addend);
  ag_put(printer, factor || subtracted(addend) ? AG_STR(" - ") : AG_STR(" + "));
  if (factor == 1)
    (ag_affine_kind_of(base) == AG_AFFINE_ADD ? print_parenthesised : print_expr)(printer, base);
  else if (factor) {
    print_operand(printer, base);
    AG_PUT(printer, " * ");
    ag_put_signed(printer, factor);
  } else if (subtracted(addend))
    ag_put_signed(printer, subtracted(addend));
  else
    print_expr(printer, addend);
}

static void print_infix(ag_printer *printer, const ag_affine_expr *expr, ag_str spelling) {
  print_operand(printer, ag_affine_left(expr));
  ag_put(printer, spelling);
  print_operand(printer, ag_affine_right(expr));
}

static void print_variable(ag_printer *printer, ag_str prefix, int64_t position) {
  ag_put(printer, prefix);
  ag_put_signed(printer, position);
}

static void print_expr(ag_printer *printer, const ag_affine_expr *expr) {
  if (printer->stopped)
    return;
  switch (ag_affine_kind_of(expr)) {
  case AG_AFFINE_DIMENSION: print_variable(printer, AG_STR("d"), ag_affine_value(expr)); break;
  case AG_AFFINE_SYMBOL: print_variable(printer, AG_STR("s"), ag_affine_value(expr)); break;
  case AG_AFFINE_MOD: print_infix(printer, expr, AG_STR(" mod ")); break;
  case AG_AFFINE_FLOOR_DIV: print_infix(printer, expr, AG_STR(" floordiv ")); break;
  case AG_AFFINE_CEIL_DIV: print_infix(printer, expr, AG_STR(" ceildiv ")); break;
  case AG_AFFINE_ADD:
    print_expr(printer, ag_affine_left(expr));
    print_addend(printer, ag_affine_right(expr));
    break;
  case AG_AFFINE_MUL:
    if (subtracted_factor(expr) == 1) {
      AG_PUT(printer, "-");
      print_operand(printer, ag_affine_left(expr));
    } else
      print_infix(printer, expr, AG_STR(" * "));
    break;
  default:
    if (ag_affine_value(expr) == INT64_MIN) // whose magnitude no literal may have
      AG_PUT(printer, "(-9223372036854775807 - 1)");
    else
      ag_put_signed(printer, ag_affine_value(expr));
    break;
  }
}

static void print_space(ag_printer *printer, const ag_attr *attr) {
  AG_PUT(printer, "(");
  for (uint32_t i = 0; ag_put_next(printer, i, ag_attr_dimension_count(attr)); i++)
    print_variable(printer, AG_STR("d"), i);
  AG_PUT(printer, ")");
  if (ag_attr_symbol_count(attr) == 0)
    return;
  AG_PUT(printer, "[");
  for (uint32_t i = 0; ag_put_next(printer, i, ag_attr_symbol_count(attr)); i++)
    print_variable(printer, AG_STR("s"), i);
  AG_PUT(printer, "]");
}

void ag_print_bare_affine_map(ag_printer *printer, const ag_attr *attr) {
  print_space(printer, attr);
  AG_PUT(printer, " -> (");
  for (size_t i = 0; ag_put_next(printer, i, ag_attr_count(attr)); i++)
    print_expr(printer, ag_attr_affine_expr(attr, i));
  AG_PUT(printer, ")");
}

void ag_print_affine_map(ag_printer *printer, const ag_attr *attr) {
  AG_PUT(printer, "affine_map<");
  ag_print_bare_affine_map(printer, attr);
  AG_PUT(printer, ">");
}

void ag_print_integer_set(ag_printer *printer, const ag_attr *attr) {
  AG_PUT(printer, "affine_set<");
  print_space(printer, attr);
  AG_PUT(printer, " : (");
  for (size_t i = 0; ag_put_next(printer, i, ag_attr_count(attr)); i++) {
    print_expr(printer, ag_attr_affine_expr(attr, i));
    ag_put(printer, ag_attr_is_equality(attr, i) ? AG_STR(" == 0") : AG_STR(" >= 0"));
  }
  AG_PUT(printer, ")>");
}

void ag_print_strided_layout(ag_printer *printer, const ag_attr *attr) {
  ag_strided_layout layout = {0};
  ag_attr_get_strided_layout(attr, &layout);
  AG_PUT(printer, "strided<[");
  for (size_t i = 0; ag_put_next(printer, i, layout.rank); i++)
    ag_put_size(printer, layout.strides[i]);
  AG_PUT(printer, "]");
  if (layout.offset != 0) {
    AG_PUT(printer, ", offset: ");
    ag_put_size(printer, layout.offset);
  }
  AG_PUT(printer, ">");
}
