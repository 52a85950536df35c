// Affine maps, integer sets and strided layouts.
#include "text/read/value/attribute.h"

typedef const ag_affine_expr *expression;

// The map or set that is being read.
typedef struct {
  ag_reader *reader;
  ag_map names; // to the expression of a dimension or a symbol
  ag_affine_parts parts;
} space;

static expression parse_sum(space *map);

static expression negated(ag_context *context, expression operand) {
  return ag_affine_new_binary(context, AG_AFFINE_MUL, operand, ag_affine_new_constant(context, -1));
}

static expression difference(ag_context *context, expression left, expression right) {
  return ag_affine_new_binary(context, AG_AFFINE_ADD, left, negated(context, right));
}

static expression parse_leaf(space *map) {
  ag_scanner *in = &map->reader->in;
  ag_str name = ag_scan_word(in);
  if (name.size > 0) {
    expression found = ag_map_get(&map->names, name);
    if (!found)
      ag_scan_fail(in, name.data, "use of undeclared identifier");
    return found;
  }
  ag_number number = ag_scan_number(in);
  uint64_t value = 0;
  if (number.form == AG_NUMBER_NONE)
    ag_scan_reject(in, "expected affine expression");
  else if (!ag_number_fits(number, INT64_MAX, &value))
    ag_scan_fail(in, number.text.data,
                 number.form == AG_NUMBER_FLOAT ? "expected affine expression"
                                                : "constant too large for index");
  return ag_affine_new_constant(map->reader->context, (int64_t)value);
}

static expression parse_operand(space *map) {
  ag_reader *reader = map->reader;
  if (!ag_reader_enter(reader))
    return NULL;
  expression operand = NULL;
  if (ag_scan_accept(&reader->in, '-')) {
    operand = negated(reader->context, parse_operand(map));
  } else if (ag_scan_accept(&reader->in, '(')) {
    operand = parse_sum(map);
    ag_scan_expect(&reader->in, ')', "expected ')'");
  } else {
    operand = parse_leaf(map);
  }
  ag_reader_leave(reader);
  return operand;
}

static ag_affine_kind accept_product_operator(ag_scanner *in) {
  return ag_scan_accept(in, '*')               ? AG_AFFINE_MUL
         : ag_scan_accept_word(in, "mod")      ? AG_AFFINE_MOD
         : ag_scan_accept_word(in, "floordiv") ? AG_AFFINE_FLOOR_DIV
         : ag_scan_accept_word(in, "ceildiv")  ? AG_AFFINE_CEIL_DIV
                                               : AG_AFFINE_NULL;
}

static void check_affine(ag_scanner *in, ag_str written, expression left, expression right) {
  if (ag_affine_is_symbolic(right))
    return;
  if (*written.data != '*')
    ag_scan_fail(
        in, written.data,
        "non-affine expression: right operand of %.*s has to be either a constant or symbolic",
        AG_QUOTE(written));
  else if (!ag_affine_is_symbolic(left))
    ag_scan_fail(
        in, written.data,
        "non-affine expression: at least one of the multiply operands has to be either a constant or symbolic");
}

static expression parse_product(space *map) {
  ag_scanner *in = &map->reader->in;
  expression left = parse_operand(map);
  for (;;) {
    const char *at = ag_scan_here(in);
    ag_affine_kind kind = accept_product_operator(in);
    if (!kind)
      return left;
    ag_str written = ag_scan_since(in, at);
    expression right = parse_operand(map);
    if (!ag_reader_built(map->reader, at))
      return NULL;
    check_affine(in, written, left, right);
    left = ag_affine_new_binary(map->reader->context, kind, left, right);
  }
}

static expression parse_sum(space *map) {
  ag_scanner *in = &map->reader->in;
  ag_context *context = map->reader->context;
  expression left = parse_product(map);
  for (;;) {
    if (ag_scan_accept(in, '+'))
      left = ag_affine_new_binary(context, AG_AFFINE_ADD, left, parse_product(map));
    else if (ag_scan_accept(in, '-'))
      left = difference(context, left, parse_product(map));
    else
      return left;
  }
}

static void declare(space *map, expression meaning) {
  ag_scanner *in = &map->reader->in;
  ag_str name = ag_scan_word(in);
  if (name.size == 0)
    ag_scan_missing(in, "expected bare identifier");
  void **place = ag_map_at(&map->names, name);
  if (!ag_reader_memory(map->reader, place))
    return;
  if (*place)
    ag_scan_fail(in, name.data, "redefinition of identifier '%.*s'", AG_QUOTE(name));
  *place = (void *)meaning;
}

// `<(dimensions)[symbols]`, the start of both a map and a set.
static space parse_space(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  space map = {.reader = reader, .names.allocator = reader->context->allocator};
  if (ag_scan_open(in, '(', ')', "expected '(' in dimensional identifier list")) {
    do
      declare(&map, ag_affine_new_dimension(reader->context, map.parts.dimension_count++));
    while (ag_scan_more(in, ')', "expected ')' in dimensional identifier list"));
  }
  if (ag_scan_accept(in, '[') && !ag_scan_accept(in, ']')) {
    do
      declare(&map, ag_affine_new_symbol(reader->context, map.parts.symbol_count++));
    while (ag_scan_more(in, ']', "expected ']' in symbol list"));
  }
  reader->stacks.exprs.count = 0;
  return map;
}

// Completes the parts. False after a failure.
static bool finish_space(space *map, const char *start) {
  ag_reader *reader = map->reader;
  ag_map_free(&map->names);
  map->parts.exprs = reader->stacks.exprs.items;
  map->parts.expr_count = reader->stacks.exprs.count;
  return ag_reader_built(reader, start);
}

const ag_attr *ag_parse_bare_affine_map(ag_reader *reader, const char *start) {
  ag_scanner *in = &reader->in;
  space map = parse_space(reader);
  if (ag_scan_peek(in) == ':')
    ag_scan_fail(in, start, "expected AffineMap, but got IntegerSet");
  ag_scan_expect_arrow(in, "expected '->' or ':'");
  if (ag_scan_open(in, '(', ')', "expected '(' in affine map range")) {
    do {
      expression result = parse_sum(&map);
      AG_STACK(reader, exprs, result);
    } while (ag_scan_more(in, ')', "expected ')' in affine map range"));
  }
  return finish_space(&map, start) ? ag_attr_new_affine_map(reader->context, &map.parts) : NULL;
}

const ag_attr *ag_parse_affine_map(ag_reader *reader, const char *start) {
  ag_scan_expect(&reader->in, '<', "expected '<' in affine map");
  const ag_attr *map = ag_parse_bare_affine_map(reader, start);
  return ag_scan_expect(&reader->in, '>', "expected '>' in affine map") ? map : NULL;
}

static void push_constraint(ag_reader *reader, expression constraint, bool is_equality) {
  AG_STACK(reader, exprs, constraint);
  AG_STACK(reader, flags, is_equality);
}

static void parse_constraint(space *set) {
  ag_scanner *in = &set->reader->in;
  ag_context *context = set->reader->context;
  expression left = parse_sum(set);
  char relation = ag_scan_peek(in);
  bool known =
      (relation == '<' || relation == '>' || relation == '=') && ag_scan_accept(in, relation);
  if (!known || !ag_scan_accept(in, '='))
    ag_scan_reject(in, "expected '== affine-expr' or '>= affine-expr' at end of affine constraint");
  expression right = parse_sum(set);
  push_constraint(set->reader,
                  relation == '<' ? difference(context, right, left)
                                  : difference(context, left, right),
                  relation == '=');
}

const ag_attr *ag_parse_affine_set(ag_reader *reader, const char *start) {
  ag_scanner *in = &reader->in;
  size_t flags = reader->stacks.flags.count;
  ag_scan_expect(in, '<', "expected '<' in integer set");
  space set = parse_space(reader);
  if (ag_scan_sees(in, "->"))
    ag_scan_fail(in, start, "expected IntegerSet, but got AffineMap");
  ag_scan_expect(in, ':', "expected '->' or ':'");
  if (ag_scan_open(in, '(', ')', "expected '(' in integer set constraint list")) {
    do
      parse_constraint(&set);
    while (ag_scan_more(in, ')', "expected ')' in integer set constraint list"));
  } else {
    push_constraint(reader, ag_affine_new_constant(reader->context, 0), true);
  }
  reader->stacks.flags.count = flags;
  ag_scan_expect(in, '>', "expected '>' in integer set");
  if (!finish_space(&set, start))
    return NULL;
  return ag_attr_new_integer_set(reader->context, &set.parts,
                                 AG_ITEMS(reader->stacks.flags, flags));
}

static int64_t parse_stride(ag_scanner *in) {
  if (ag_scan_accept(in, '?'))
    return AG_DYNAMIC;
  const char *at = ag_scan_here(in);
  ag_number number = ag_scan_signed_number(in);
  uint64_t magnitude = 0;
  if (ag_number_fits(number, INT64_MAX, &magnitude))
    return number.negative ? -(int64_t)magnitude : (int64_t)magnitude;
  ag_scan_fail(in, at, "expected a 64-bit signed integer or '?'");
  return 0;
}

const ag_attr *ag_parse_strided(ag_reader *reader, const char *start) {
  ag_scanner *in = &reader->in;
  size_t base = reader->stacks.numbers.count;
  ag_scan_expect(in, '<', "expected '<' after 'strided'");
  if (ag_scan_open(in, '[', ']', "expected '['")) {
    do {
      int64_t stride = parse_stride(in);
      AG_STACK(reader, numbers, stride);
    } while (ag_scan_more(in, ']', "expected ']'"));
  }
  ag_strided_layout layout = {0, AG_ABOVE(reader->stacks.numbers, base)};
  reader->stacks.numbers.count = base;
  if (ag_scan_accept(in, ',')) {
    if (!ag_scan_accept_word(in, "offset"))
      ag_scan_missing(in, "expected 'offset' after comma");
    ag_scan_expect(in, ':', "expected ':' after 'offset'");
    layout.offset = parse_stride(in);
  }
  ag_scan_expect(in, '>', "expected '>'");
  return ag_reader_built(reader, start) ? ag_attr_new_strided_layout(reader->context, layout)
                                        : NULL;
}
