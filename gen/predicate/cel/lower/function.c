// The built-in functions and operators that are one operation each, chosen by their operands'
// types.
#include "predicate/cel/lower/lower.h"

#include "base/words.h"

#include <attrgen/str.h>
#include <string.h>

typedef enum {
  FUNCTION = 1,
  METHOD = 2,
  SWAPPED = 4 /* the operation takes them the other way */
} style;

// A letter stands for a type:
//   b bool   i int   d double   s string   l list   m map   t type   a a dialect's attribute
//   p an op   * any   n a number   o a number, a bool or a string   N, O, S a list of those, or of
//   strings
// A result may also be '=', the type of every operand; '1', that of the first; 'e', that of its
// elements; or 'I', a list of ints.
typedef struct {
  const char *name, *parameters;
  unsigned styles;
  char result;
  const cel_operation *operation; // NULL if the result is the operand
  const ag_datum *last;           // one more operand that the operation takes, or NULL
} overload;

static const ag_datum zero = {AG_DATUM_INT, {0}}, one = {AG_DATUM_INT, {1}},
                      no_limit = {AG_DATUM_INT, {-1}}, nothing = {AG_DATUM_STRING, {.pointer = ""}};

#define ROW(name, styles, parameters, result, operation)                                           \
  { name, parameters, styles, result, CEL_OPERATION(operation), NULL }
#define ARITHMETIC(sign, operation)                                                                \
  ROW(sign, FUNCTION, "ii", 'i', operation), ROW(sign, FUNCTION, "dd", 'd', operation)
#define ORDER(sign, styles, operation)                                                             \
  ROW(sign, styles, "nn", 'b', operation), ROW(sign, styles, "ss", 'b', operation),                \
      ROW(sign, styles, "bb", 'b', operation)

// Where types are not known, several rows may fit. The operation of the last one covers them all.
static const overload overloads[] = {
    ARITHMETIC("+", add),
    ROW("+", FUNCTION, "ss", 's', concatenate),
    ROW("+", FUNCTION, "ll", '=', concatenate),
    ARITHMETIC("-", subtract),
    ROW("-", FUNCTION, "n", '1', negate),
    ARITHMETIC("*", multiply),
    ARITHMETIC("/", divide),
    ROW("%", FUNCTION, "ii", 'i', remainder),
    ORDER("<", FUNCTION, less),
    ORDER("<=", FUNCTION, at_most),
    ORDER(">", FUNCTION | SWAPPED, less),
    ORDER(">=", FUNCTION | SWAPPED, at_most),
    ROW("in", FUNCTION, "*l", 'b', in),
    ROW("in", FUNCTION, "sm", 'b', in),
    ROW("[]", FUNCTION, "li", 'e', index),
    ROW("[]", FUNCTION, "ms", 'e', index),

    ROW("size", FUNCTION | METHOD, "s", 'i', size),
    ROW("size", FUNCTION | METHOD, "l", 'i', size),
    ROW("size", FUNCTION | METHOD, "m", 'i', size),
    ROW("known", FUNCTION, "*", 'b', known),
    ROW("compatible", FUNCTION, "tt", 'b', compatible),
    ROW("compatible", FUNCTION, "ll", 'b', compatible),
    ROW("lookup", METHOD, "ps", 'p', resolve),
    ROW("orValue", METHOD, "**", '=', or_value),

    {"dyn", "*", FUNCTION, '*', NULL, NULL},
    ROW("bool", FUNCTION, "b", 'b', to_bool),
    ROW("bool", FUNCTION, "s", 'b', to_bool),
    ROW("int", FUNCTION, "n", 'i', to_int),
    ROW("int", FUNCTION, "s", 'i', to_int),
    ROW("double", FUNCTION, "n", 'd', to_double),
    ROW("double", FUNCTION, "s", 'd', to_double),
    ROW("string", FUNCTION, "o", 's', to_string),
    ROW("string", FUNCTION, "t", 's', to_string),
    ROW("string", FUNCTION, "a", 's', to_string),

    ROW("math.abs", FUNCTION, "n", '1', abs),
    ROW("math.least", FUNCTION, "nn", '=', least),
    ROW("math.least", FUNCTION, "n", '1', min),
    ROW("math.least", FUNCTION, "N", 'e', min),
    ROW("math.greatest", FUNCTION, "nn", '=', greatest),
    ROW("math.greatest", FUNCTION, "n", '1', max),
    ROW("math.greatest", FUNCTION, "N", 'e', max),

    ROW("contains", METHOD, "ss", 'b', contains),
    ROW("startsWith", METHOD, "ss", 'b', starts_with),
    ROW("endsWith", METHOD, "ss", 'b', ends_with),
    ROW("substring", METHOD, "si", 's', suffix),
    ROW("substring", METHOD, "sii", 's', substring),
    {"indexOf", "ss", METHOD, 'i', CEL_OPERATION(index_of), &zero},
    {"indexOf", "l*", METHOD, 'i', CEL_OPERATION(index_of), &zero},
    ROW("indexOf", METHOD, "ssi", 'i', index_of),
    {"split", "ss", METHOD, 'S', CEL_OPERATION(split), &no_limit},
    ROW("split", METHOD, "ssi", 'S', split),
    {"join", "S", METHOD, 's', CEL_OPERATION(join), &nothing},
    ROW("join", METHOD, "Ss", 's', join),

    ROW("lists.range", FUNCTION, "i", 'I', range),
    ROW("sum", FUNCTION | METHOD, "N", 'e', sum),
    ROW("product", FUNCTION | METHOD, "N", 'e', product),
    ROW("slice", METHOD, "lii", '1', slice),
    ROW("sort", METHOD, "O", '1', sort),
    ROW("isSorted", METHOD, "O", 'b', is_sorted),
    ROW("distinct", METHOD, "l", '1', distinct),
    ROW("reverse", METHOD, "l", '1', reverse),
    {"flatten", "l", METHOD, 'l', CEL_OPERATION(flatten), &one},
    ROW("flatten", METHOD, "li", 'l', flatten),
};

#define EACH_OVERLOAD(row)                                                                         \
  const overload *row = overloads;                                                                 \
  row < overloads + AG_COUNT(overloads);                                                           \
  row++

static const struct {
  const char *name;
  char letter;
  char element;
  unsigned kinds; // 0 for any
} letters[] = {
    {"bool", 'b', 0, 1 << CEL_BOOL},
    {"int", 'i', 0, 1 << CEL_INT},
    {"double", 'd', 0, 1 << CEL_DOUBLE},
    {"string", 's', 0, 1 << CEL_STRING},
    {"list", 'l', 0, 1 << CEL_LIST},
    {"map", 'm', 0, 1 << CEL_MAP},
    {"type", 't', 0, 1 << CEL_TYPE},
    {"attribute", 'a', 0, 1 << CEL_ATTR},
    {"op", 'p', 0, 1 << CEL_OP},
    {"number", 'n', 0, 1 << CEL_INT | 1 << CEL_DOUBLE},
    {"scalar", 'o', 0, 1 << CEL_INT | 1 << CEL_DOUBLE | 1 << CEL_BOOL | 1 << CEL_STRING},
    {"list(number)", 'N', 'n', 1 << CEL_LIST},
    {"list(scalar)", 'O', 'o', 1 << CEL_LIST},
    {"list(string)", 'S', 's', 1 << CEL_LIST},
    {"list(int)", 'I', 'i', 1 << CEL_LIST},
    {"dyn", '*', 0, 0},
};

static size_t find_letter(char letter) {
  size_t i = 0;
  while (letters[i].letter != letter && letters[i].letter != '*')
    i++;
  return i;
}

static bool suits(char letter, const cel_type *type) {
  size_t i = find_letter(letter);
  if (type->kind == CEL_DYN || letters[i].kinds == 0)
    return true;
  return (letters[i].kinds >> type->kind & 1) && suits(letters[i].element, cel_element(type));
}

static const cel_type *type_of(ag_arena *arena, char letter) {
  size_t i = find_letter(letter);
  cel_kind kind = CEL_BLOCK;
  while (kind > CEL_DYN && letters[i].kinds != 1U << kind)
    kind--;
  return letters[i].element ? cel_collection(arena, kind, type_of(arena, letters[i].element))
                            : cel_plain(kind);
}

static bool is_named(const overload *row, ag_str name) {
  return ag_str_equal(name, ag_str_of(row->name));
}

static bool fits(const overload *row, bool is_method, const cel_value *const *operands,
                 size_t count) {
  bool does_fit =
      (row->styles & (is_method ? METHOD : FUNCTION)) && strlen(row->parameters) == count;
  for (size_t i = 0; i < count && does_fit; i++)
    does_fit = suits(row->parameters[i], operands[i]->type);
  return does_fit;
}

static const cel_type *result_of(ag_arena *arena, const overload *row,
                                 const cel_value *const *operands) {
  switch (row->result) {
  case '=': return cel_join(arena, operands[0]->type, operands[1]->type);
  case '1': return operands[0]->type;
  case 'e': return cel_element(operands[0]->type);
  default: return type_of(arena, row->result);
  }
}

// ---- Mistakes

// Appends "(int, int)", or "string.split(string)" with the name of a method.
static void add_signature(ag_buffer *out, ag_str method, const char *const *types, size_t count) {
  if (method.size > 0)
    ag_buffer_format(out, "%s.%.*s", types[0], AG_STR_ARGS(method));
  ag_buffer_add_char(out, '(');
  for (size_t first = method.size > 0, i = first; i < count; i++)
    ag_buffer_format(out, "%s%s", i > first ? ", " : "", types[i]);
  ag_buffer_add_char(out, ')');
}

// The end of the message, if the operands show a habit from another language.
static const char *habit_of(ag_str name, const cel_value *const *operands, size_t count) {
  cel_kind a = count == 2 ? operands[0]->type->kind : CEL_DYN;
  cel_kind b = count == 2 ? operands[1]->type->kind : CEL_DYN;
  if (a == CEL_LIST && ag_str_equal(name, AG_STR("contains")))
    return "; for a list, write x in xs";
  if (a == CEL_BOOL && b != CEL_BOOL && ag_is_any_of(name, "< <= > >="))
    return "; a range is written a < x && x < b";
  if (((a == CEL_INT && b == CEL_DOUBLE) || (a == CEL_DOUBLE && b == CEL_INT)) &&
      ag_is_any_of(name, "+ - * /"))
    return "; double(n) converts an int";
  return "";
}

static const cel_value *refuse_operands(const cel_scope *scope, const cel_node *node, ag_str name,
                                        bool is_method, const cel_value *const *operands,
                                        size_t count) {
  ag_arena *arena = scope->check->arena;
  const char **types = NEW_ARRAY(arena, const char *, count + CEL_MAX_OPERANDS);
  for (size_t i = 0; i < count; i++)
    types[i] = cel_type_name(arena, operands[i]->type);
  ag_buffer text = {.allocator = &memory_or_exit};
  add_signature(&text, is_method ? name : AG_STR(""), types, count);
  const char *separator = "; it takes ";
  for (EACH_OVERLOAD(row)) {
    if (!is_named(row, name))
      continue;
    for (size_t i = 0; row->parameters[i]; i++)
      types[i] = letters[find_letter(row->parameters[i])].name;
    ag_buffer_add_text(&text, separator);
    bool as_method = row->styles & METHOD && (is_method || !(row->styles & FUNCTION));
    add_signature(&text, as_method ? name : AG_STR(""), types, strlen(row->parameters));
    separator = " or ";
  }
  return cel_refuse(scope, node->focus, NULL, "'%.*s' cannot take %s%s", AG_STR_ARGS(name),
                    memory_take(arena, &text).data, habit_of(name, operands, count));
}

// ---- Calls

bool cel_is_builtin(ag_str name) {
  for (EACH_OVERLOAD(row))
    if (is_named(row, name))
      return true;
  return false;
}

void cel_suggest_builtins(ag_suggestion *guess, bool is_method) {
  for (EACH_OVERLOAD(row))
    if (row->styles & (is_method ? METHOD : FUNCTION))
      ag_suggest_consider(guess, ag_str_of(row->name));
}

const cel_value *cel_call_builtin(const cel_scope *scope, const cel_node *node, ag_str name,
                                  bool is_method, const cel_value *const *operands, size_t count) {
  cel_check *check = scope->check;
  const overload *chosen = NULL;
  const cel_type *type = NULL;
  for (EACH_OVERLOAD(row)) {
    if (!is_named(row, name) || !fits(row, is_method, operands, count))
      continue;
    const cel_type *result = result_of(check->arena, row, operands);
    type = type ? cel_join(check->arena, type, result) : result;
    chosen = row;
  }
  if (!chosen)
    return refuse_operands(scope, node, name, is_method, operands, count);
  if (!chosen->operation)
    return cel_with_type(check, operands[0], type);
  const cel_value *taken[CEL_MAX_OPERANDS];
  for (size_t i = 0; i < count; i++)
    taken[i] = operands[chosen->styles & SWAPPED ? count - 1 - i : i];
  if (chosen->last)
    taken[count++] = cel_scalar(check, *chosen->last);
  return cel_apply(check, chosen->operation, type, taken, count);
}
