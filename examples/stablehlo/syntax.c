// The parts of StableHLO's syntax that a format cannot state. syntax.td says where each is used,
// and what its arguments are.
#include <attrgen/attrgen.h>
#include <attrgen/str.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

ag_custom_parser parse_one_type, parse_select_types, parse_complex_types, parse_tuple_types,
    parse_pairwise_types, parse_one_type_for_all, parse_leading_operands, parse_call_target,
    parse_exponent_mantissa, parse_slice_ranges, parse_precisions, parse_precisions_and_algorithm,
    parse_dot_dimensions, parse_convolution_axes, parse_convolution_dimensions, parse_window,
    parse_reduce, parse_while;

// ---- Lists

enum { MOST_NUMBERS = 256 };

typedef struct {
  int64_t items[MOST_NUMBERS];
  size_t count;
} numbers;

static void add_number(ag_parser *parser, numbers *list, int64_t number) {
  if (list->count < MOST_NUMBERS)
    list->items[list->count++] = number;
  else
    ag_parser_fail(parser, "a list here holds at most %d numbers", MOST_NUMBERS);
}

static int64_t expect_number(ag_parser *parser) {
  int64_t number = 0;
  if (!ag_parser_accept_integer(parser, &number))
    ag_parser_fail(parser, "expected an integer");
  return number;
}

// For the head of a loop over `[a, b]` or `[]`: whether there is an item after the first `count`.
static bool has_item(ag_parser *parser, size_t count) {
  if (count == 0)
    return ag_parser_expect(parser, "[") && !ag_parser_accept(parser, "]");
  if (ag_parser_accept(parser, ","))
    return true;
  ag_parser_expect(parser, "]");
  return false;
}

static const ag_type *integer_type(ag_parser *parser, uint32_t width) {
  return ag_type_new_integer(ag_parser_context(parser), width, AG_SIGNLESS);
}

static void set_array(ag_parser *parser, size_t argument, uint32_t width, const numbers *list) {
  ag_parser_set(parser, argument,
                ag_attr_new_dense_integer_array(ag_parser_context(parser),
                                                integer_type(parser, width), list->items,
                                                list->count));
}

// ---- Attributes, which are made from their usual spelling

typedef struct {
  char data[4096];
  size_t size;
} spelling;

static void spell(ag_parser *parser, spelling *text, const char *piece) {
  size_t size = strlen(piece);
  if (size > sizeof text->data - text->size) {
    ag_parser_fail(parser, "this attribute is too long");
    return;
  }
  memcpy(text->data + text->size, piece, size);
  text->size += size;
}

static void spell_number(ag_parser *parser, spelling *text, int64_t number) {
  char digits[24];
  snprintf(digits, sizeof digits, "%" PRId64, number);
  spell(parser, text, digits);
}

static const ag_attr *spelt(ag_parser *parser, const spelling *text) {
  return ag_attr_new_dialect(ag_parser_context(parser), AG_STR("stablehlo"),
                             (ag_str){text->data, text->size}, NULL);
}

// ---- Types

// If a function type comes next, gives its inputs to all arguments but the last, and its result to
// that.
static bool accept_signature(ag_parser *parser) {
  if (!ag_parser_sees(parser, "("))
    return false;
  size_t count = ag_parser_argument_count(parser) - 1;
  const ag_type *type = ag_parser_expect_type(parser);
  if (ag_type_input_count(type) != count || ag_type_result_count(type) != 1)
    ag_parser_fail(parser, "expected the types of %zu operand%s and one result", count,
                   count == 1 ? "" : "s");
  for (size_t i = 0; i <= count; i++)
    ag_parser_add_type(parser, i, i < count ? ag_type_input(type, i) : ag_type_result(type, 0));
  return true;
}

static void give_to_the_rest(ag_parser *parser, size_t first, const ag_type *type) {
  for (size_t i = first; i < ag_parser_argument_count(parser); i++)
    ag_parser_add_type(parser, i, type);
}

void parse_one_type(ag_parser *parser) {
  if (!accept_signature(parser))
    give_to_the_rest(parser, 0, ag_parser_expect_type(parser));
}

void parse_select_types(ag_parser *parser) {
  if (accept_signature(parser))
    return;
  ag_parser_read_item(parser, 0);
  ag_parser_expect(parser, ",");
  give_to_the_rest(parser, 1, ag_parser_expect_type(parser));
}

void parse_complex_types(ag_parser *parser) {
  if (accept_signature(parser))
    return;
  const ag_type *result = ag_parser_expect_type(parser);
  const ag_type *element = ag_type_element(result);
  if (ag_type_kind_of(result) != AG_TYPE_RANKED_TENSOR ||
      ag_type_kind_of(element) != AG_TYPE_COMPLEX) {
    ag_parser_fail(parser, "expected a ranked tensor of complex numbers");
    return;
  }
  const ag_type *part = ag_type_new_tensor(ag_parser_context(parser), ag_type_shape(result),
                                           ag_type_element(element), ag_type_encoding(result));
  ag_parser_add_type(parser, 0, part);
  ag_parser_add_type(parser, 1, part);
  ag_parser_add_type(parser, 2, result);
}

void parse_tuple_types(ag_parser *parser) {
  const ag_type *tuple = ag_parser_expect_type(parser);
  if (ag_type_kind_of(tuple) != AG_TYPE_TUPLE)
    ag_parser_fail(parser, "expected a tuple type");
  for (size_t i = 0; i < ag_type_member_count(tuple); i++)
    ag_parser_add_type(parser, 0, ag_type_member(tuple, i));
  ag_parser_add_type(parser, 1, tuple);
}

void parse_pairwise_types(ag_parser *parser) {
  do
    give_to_the_rest(parser, 0, ag_parser_expect_type(parser));
  while (ag_parser_accept(parser, ","));
}

void parse_one_type_for_all(ag_parser *parser) {
  const ag_type *type = ag_parser_expect_type(parser);
  bool is_signature = ag_type_kind_of(type) == AG_TYPE_FUNCTION;
  if (is_signature && ag_type_result_count(type) != 1)
    ag_parser_fail(parser, "expected the type of one result");
  size_t count = is_signature ? ag_type_input_count(type) : ag_parser_count(parser, 0);
  for (size_t i = 0; i < count; i++)
    ag_parser_add_type(parser, 1, is_signature ? ag_type_input(type, i) : type);
  ag_parser_add_type(parser, 2, is_signature ? ag_type_result(type, 0) : type);
}

// ---- Operands and attributes of one op or two

void parse_leading_operands(ag_parser *parser) {
  while (ag_parser_sees(parser, "%")) {
    ag_parser_read_item(parser, 0);
    ag_parser_expect(parser, ",");
  }
}

void parse_call_target(ag_parser *parser) {
  const ag_attr *symbol = ag_parser_sees(parser, "@") ? ag_parser_expect_attr(parser) : NULL;
  if (ag_attr_symbol_length(symbol) != 1)
    ag_parser_fail(parser, "expected the target's name, as in @name");
  ag_parser_set(parser, 0,
                ag_attr_new_string(ag_parser_context(parser), ag_attr_symbol_name(symbol, 0)));
}

// Takes `letter` and a number from the start of `word`. -1 if they are not there.
static int64_t take_bits(ag_str *word, char letter) {
  if (word->size == 0 || word->data[0] != letter)
    return -1;
  int64_t bits = 0;
  size_t i = 1;
  for (; i < word->size && word->data[i] >= '0' && word->data[i] <= '9' && bits <= INT32_MAX; i++)
    bits = bits * 10 + (word->data[i] - '0');
  *word = (ag_str){word->data + i, word->size - i};
  return i > 1 && bits <= INT32_MAX ? bits : -1;
}

void parse_exponent_mantissa(ag_parser *parser) {
  ag_str word = AG_STR("");
  ag_parser_accept_keyword(parser, &word);
  for (size_t i = 0; i < 2; i++) {
    int64_t bits = take_bits(&word, "em"[i]);
    if (bits < 0 || (i == 1 && word.size > 0))
      ag_parser_fail(parser, "expected the bits of the exponent and the mantissa, as in e8m23");
    ag_parser_set(parser, i,
                  ag_attr_new_integer(ag_parser_context(parser), integer_type(parser, 32), bits));
  }
}

void parse_slice_ranges(ag_parser *parser) {
  numbers starts = {.count = 0}, limits = {.count = 0}, strides = {.count = 0};
  while (has_item(parser, starts.count)) {
    add_number(parser, &starts, expect_number(parser));
    ag_parser_expect(parser, ":");
    add_number(parser, &limits, expect_number(parser));
    add_number(parser, &strides, ag_parser_accept(parser, ":") ? expect_number(parser) : 1);
  }
  set_array(parser, 0, 64, &starts);
  set_array(parser, 1, 64, &limits);
  set_array(parser, 2, 64, &strides);
}

// ---- Dot products

static void parse_precision_list(ag_parser *parser) {
  static const char *const words[] = {"DEFAULT", "HIGH", "HIGHEST"};
  static const char *const texts[] = {"precision DEFAULT", "precision HIGH", "precision HIGHEST"};
  const ag_attr *items[MOST_NUMBERS];
  size_t count = 0;
  ag_parser_expect(parser, "=");
  while (has_item(parser, count)) {
    size_t i = 0;
    while (i < 3 && !ag_parser_accept(parser, words[i]))
      i++;
    if (i == 3 || count == MOST_NUMBERS) {
      ag_parser_fail(parser, i == 3 ? "expected DEFAULT, HIGH or HIGHEST" : "too many precisions");
      return;
    }
    items[count++] = ag_attr_new_dialect(ag_parser_context(parser), AG_STR("stablehlo"),
                                         ag_str_of(texts[i]), NULL);
  }
  ag_parser_set(parser, 0, ag_attr_new_array(ag_parser_context(parser), items, count));
}

void parse_precisions(ag_parser *parser) {
  if (ag_parser_accept(parser, ",") && ag_parser_expect(parser, "precision"))
    parse_precision_list(parser);
}

void parse_precisions_and_algorithm(ag_parser *parser) {
  if (!ag_parser_accept(parser, ","))
    return;
  if (ag_parser_accept(parser, "precision")) {
    parse_precision_list(parser);
    if (!ag_parser_accept(parser, ","))
      return;
  }
  ag_parser_expect(parser, "algorithm");
  ag_parser_expect(parser, "=");
  ag_parser_read(parser, 1);
}

// Reads `= [0, 1] x [1, 0]`.
static void parse_paired_axes(ag_parser *parser, spelling *text, const char *role) {
  for (size_t side = 0; side < 2; side++) {
    ag_parser_expect(parser, side ? "x" : "=");
    spell(parser, text, side ? "rhs_" : "lhs_");
    spell(parser, text, role);
    spell(parser, text, "_dimensions = [");
    for (size_t count = 0; has_item(parser, count); count++) {
      spell(parser, text, count ? ", " : "");
      spell_number(parser, text, expect_number(parser));
    }
    spell(parser, text, "], ");
  }
}

void parse_dot_dimensions(ag_parser *parser) {
  spelling text = {.size = 0};
  spell(parser, &text, "dot<");
  if (ag_parser_accept(parser, "batching_dims")) {
    parse_paired_axes(parser, &text, "batching");
    ag_parser_expect(parser, ",");
  }
  ag_parser_expect(parser, "contracting_dims");
  parse_paired_axes(parser, &text, "contracting");
  spell(parser, &text, ">");
  ag_parser_set(parser, 0, spelt(parser, &text));
}

// ---- Convolutions

// Where each role is among the axes of one tensor: first those of two letters, and then those of
// the spatial axes 0, 1 and so on.
static numbers parse_roles(ag_parser *parser, spelling *text, const char *const letters[2]) {
  numbers places = {.count = 0};
  for (size_t role = 0; role < MOST_NUMBERS; role++)
    places.items[role] = -1;
  for (; has_item(parser, places.count); places.count++) {
    int64_t number = -1;
    size_t role = 0;
    while (role < 2 && !ag_parser_accept(parser, letters[role]))
      role++;
    spell(parser, text, places.count ? ", " : "[");
    if (role < 2) {
      spell(parser, text, letters[role]);
    } else if (ag_parser_accept_integer(parser, &number) && number >= 0 &&
               number < MOST_NUMBERS - 2) {
      spell_number(parser, text, number);
      role += (size_t)number;
    } else {
      ag_parser_fail(parser, "expected '%s', '%s' or the number of a spatial axis", letters[0],
                     letters[1]);
    }
    if (places.items[role] >= 0) { // so there are never more axes than roles
      ag_parser_fail(parser, "two axes have this role");
      break;
    }
    places.items[role] = (int64_t)places.count;
  }
  spell(parser, text, "]");
  for (size_t role = 0; role < 2; role++)
    if (places.items[role] < 0)
      ag_parser_fail(parser, "no axis has the role '%s'", letters[role]);
  for (size_t role = 2; role < places.count; role++)
    if (places.items[role] < 0)
      ag_parser_fail(parser, "no spatial axis has the number %zu", role - 2);
  return places;
}

// Reads `[b, 0, f]x[0, i, o]->[b, 0, f]`.
static void parse_layouts(ag_parser *parser, spelling *text, numbers places[3]) {
  static const char *const letters[][2] = {{"b", "f"}, {"i", "o"}, {"b", "f"}};
  static const char *const signs[] = {"x", "->"};
  for (size_t i = 0; i < 3; i++) {
    places[i] = parse_roles(parser, text, letters[i]);
    if (i < 2 && ag_parser_expect(parser, signs[i]))
      spell(parser, text, signs[i]);
  }
}

void parse_convolution_axes(ag_parser *parser) {
  ag_context *context = ag_parser_context(parser);
  spelling text = {.size = 0};
  numbers places[3];
  parse_layouts(parser, &text, places);
  for (size_t i = 0; i < 3 && places[i].count >= 2; i++) {
    ag_parser_set(parser, 3 * i, ag_attr_new_i64(context, places[i].items[0]));
    ag_parser_set(parser, 3 * i + 1, ag_attr_new_i64(context, places[i].items[1]));
    ag_parser_set(parser, 3 * i + 2,
                  ag_attr_new_integer_list(context, places[i].items + 2, places[i].count - 2));
  }
}

void parse_convolution_dimensions(ag_parser *parser) {
  spelling text = {.size = 0};
  numbers places[3];
  spell(parser, &text, "conv<");
  parse_layouts(parser, &text, places);
  spell(parser, &text, ">");
  ag_parser_set(parser, 0, spelt(parser, &text));
}

static void parse_padding(ag_parser *parser, size_t argument) {
  ag_context *context = ag_parser_context(parser);
  numbers edges = {.count = 0};
  while (has_item(parser, edges.count)) {
    for (size_t i = 0; i < 2; i++) {
      ag_parser_expect(parser, i ? "," : "[");
      add_number(parser, &edges, expect_number(parser));
    }
    ag_parser_expect(parser, "]");
  }
  int64_t sizes[] = {(int64_t)edges.count / 2, 2};
  const ag_type *type =
      ag_type_new_tensor(context, (ag_shape){sizes, 2}, integer_type(parser, 64), NULL);
  ag_parser_set(parser, argument,
                ag_attr_new_dense_integers(context, type, edges.items, edges.count / 2 * 2));
}

static void parse_flags(ag_parser *parser, size_t argument) {
  numbers flags = {.count = 0};
  while (has_item(parser, flags.count))
    add_number(parser, &flags,
               ag_parser_accept(parser, "true") ||
                   (!ag_parser_accept(parser, "false") && expect_number(parser)));
  set_array(parser, argument, 1, &flags);
}

void parse_window(ag_parser *parser) {
  static const struct {
    const char *key;
    void (*parse)(ag_parser *parser, size_t argument);
  } entries[] = {{"stride", ag_parser_read},
                 {"pad", parse_padding},
                 {"lhs_dilate", ag_parser_read},
                 {"rhs_dilate", ag_parser_read},
                 {"reverse", parse_flags}};
  enum { COUNT = sizeof entries / sizeof *entries };
  do {
    if (ag_parser_sees(parser, "}"))
      return;
    size_t i = 0;
    while (i < COUNT && !ag_parser_accept(parser, entries[i].key))
      i++;
    if (i == COUNT)
      ag_parser_fail(parser, "expected stride, pad, lhs_dilate, rhs_dilate or reverse");
    else if (ag_parser_get(parser, i))
      ag_parser_fail(parser, "'%s' is given twice", entries[i].key);
    else if (ag_parser_expect(parser, "="))
      entries[i].parse(parser, i);
  } while (ag_parser_accept(parser, ","));
}

// ---- Whole ops

// A region that gives what the op called `name` makes of two scalars.
static ag_region *applying(ag_context *context, ag_str name, const ag_type *element) {
  const ag_type *scalar = ag_type_new_tensor(context, (ag_shape){NULL, 0}, element, NULL);
  ag_region *region = ag_region_new(context);
  ag_block *block = ag_region_add_block(region);
  ag_value *arguments[2];
  for (size_t i = 0; i < 2; i++)
    arguments[i] = ag_block_add_argument(block, scalar, NULL);
  ag_op *applied = ag_op_new(
      context, name,
      &(ag_op_parts){
          .operands = arguments, .operand_count = 2, .result_types = &scalar, .result_count = 1});
  ag_value *result = ag_op_result(applied, 0);
  ag_block_append(block, applied);
  ag_block_append(block, ag_op_new(context, AG_STR("stablehlo.return"),
                                   &(ag_op_parts){.operands = &result, .operand_count = 1}));
  return region;
}

// Reads `(%a: t, %b: t) (%c: u, %d: u) {...}`, whose block takes a, c, b and d.
static void parse_reducer(ag_parser *parser, size_t body) {
  const ag_type *types[MOST_NUMBERS]; // by the numbers of their names
  size_t count = 0;
  while (count < MOST_NUMBERS && ag_parser_accept(parser, "(")) {
    for (size_t i = 0; i < 2; i++) {
      size_t name = ag_parser_expect_name(parser);
      ag_parser_expect(parser, ":");
      types[count++] = ag_parser_expect_type(parser);
      ag_parser_accept_location(parser, name);
      ag_parser_expect(parser, i ? ")" : ",");
    }
  }
  if (ag_parser_sees(parser, "("))
    ag_parser_fail(parser, "a reducer here has at most %d arguments", MOST_NUMBERS);
  for (size_t first = 0; first < 2; first++)
    for (size_t name = first; name < count; name += 2)
      ag_parser_add_argument(parser, body, name, types[name]);
  ag_parser_read(parser, body);
}

void parse_reduce(ag_parser *parser) {
  enum { INPUTS, INITS, INPUT_TYPES, INIT_TYPES, RESULT_TYPES, DIMENSIONS, ATTRIBUTES, BODY };
  do {
    ag_parser_expect(parser, "(");
    ag_parser_read_item(parser, INPUTS);
    ag_parser_expect(parser, "init");
    ag_parser_expect(parser, ":");
    ag_parser_read_item(parser, INITS);
    ag_parser_expect(parser, ")");
  } while (ag_parser_accept(parser, ",") || ag_parser_sees(parser, "("));
  size_t count = ag_parser_count(parser, INPUTS);

  ag_str applied = AG_STR("");
  if (ag_parser_accept(parser, "applies") && !(ag_parser_accept_keyword(parser, &applied) &&
                                               ag_str_starts_with(applied, AG_STR("stablehlo."))))
    ag_parser_fail(parser, "expected the name of a binary op of StableHLO");
  ag_parser_expect(parser, "across");
  ag_parser_expect(parser, "dimensions");
  ag_parser_expect(parser, "=");
  ag_parser_read(parser, DIMENSIONS);
  ag_parser_read(parser, ATTRIBUTES);
  ag_parser_expect(parser, ":");

  const ag_type *signature = ag_parser_expect_type(parser);
  if (!signature || ag_type_input_count(signature) != 2 * count) {
    ag_parser_fail(parser, "expected a function type with %zu inputs", 2 * count);
    return;
  }
  for (size_t i = 0; i < 2 * count; i++)
    ag_parser_add_type(parser, i < count ? INPUT_TYPES : INIT_TYPES, ag_type_input(signature, i));
  for (size_t i = 0; i < ag_type_result_count(signature); i++)
    ag_parser_add_type(parser, RESULT_TYPES, ag_type_result(signature, i));

  const ag_type *input = ag_type_input(signature, 0);
  if (applied.size > 0 && ag_type_kind_of(input) != AG_TYPE_RANKED_TENSOR)
    ag_parser_fail(parser, "expected the input to be a ranked tensor");
  else if (applied.size > 0)
    ag_parser_add_region(parser, BODY,
                         applying(ag_parser_context(parser), applied, ag_type_element(input)));
  else if (ag_parser_expect(parser, "reducer"))
    parse_reducer(parser, BODY);
}

void parse_while(ag_parser *parser) {
  enum { OPERANDS, OPERAND_TYPES, RESULT_TYPES, CONDITION, BODY };
  ag_parser_expect(parser, "(");
  if (ag_parser_accept(parser, ")"))
    return;
  do {
    ag_parser_expect_name(parser);
    ag_parser_expect(parser, "=");
    ag_parser_read_item(parser, OPERANDS);
  } while (ag_parser_accept(parser, ","));
  ag_parser_expect(parser, ")");
  for (size_t name = 0; name < ag_parser_count(parser, OPERANDS); name++) {
    ag_parser_expect(parser, name ? "," : ":");
    const ag_type *type = ag_parser_expect_type(parser);
    ag_parser_add_type(parser, OPERAND_TYPES, type);
    ag_parser_add_type(parser, RESULT_TYPES, type);
    ag_parser_add_argument(parser, CONDITION, name, type);
    ag_parser_add_argument(parser, BODY, name, type);
  }
}
