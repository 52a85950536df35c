// A builtin type is built by writing its text around its parameters.
#include "predicate/dialect/builtin.h"

#include "base/ascii.h"

#include <attrgen/str.h>

#define TERM(...) PRED_TERM(arena, __VA_ARGS__)

static bool is(ag_str text, const char *word) { return ag_str_equal(text, ag_str_of(word)); }

static const pred_term *text(ag_arena *arena, const char *bytes) {
  return pred_term_text(arena, ag_str_of(bytes));
}

// ---- Builders

// The text of the builtin type of a class such as Float32Type, from "Float32"; or empty.
static ag_str scalar_name(ag_arena *arena, ag_str stem) {
  static const struct {
    const char *start, *spelling;
    bool takes_width;
  } scalars[] = {{"Index", "index", false}, {"None", "none", false}, {"BFloat16", "bf16", false},
                 {"BF16", "bf16", false},   {"TF32", "tf32", false}, {"FloatTF32", "tf32", false},
                 {"Float", "f", true},      {"F", "f", true},        {"I", "i", true}};
  for (size_t i = 0; i < AG_COUNT(scalars); i++) {
    ag_str rest = stem;
    if (ag_str_strip_prefix(&rest, ag_str_of(scalars[i].start)) &&
        (scalars[i].takes_width ? rest.size > 0 && ag_is_digit(*rest.data) : rest.size == 0))
      return memory_format(arena, "%s%.*s", scalars[i].spelling, AG_STR_ARGS(rest));
  }
  return AG_STR("");
}

static const pred_term *shaped(ag_arena *arena, const char *start, const pred_term_arguments *given,
                               bool may_scale) {
  const pred_term *shape = given->items[0]->kind == AG_TERM_NUMBER
                               ? TERM(AG_TERM_LIST, 0, given->items[0])
                               : given->items[0];
  if (given->count > 2 && !may_scale)
    return TERM(AG_TERM_PARSE, 0, text(arena, start), TERM(AG_TERM_SIZES, 0, shape),
                given->items[1], text(arena, ", "), given->items[2], text(arena, ">"));
  return TERM(AG_TERM_PARSE, 0, text(arena, start),
              given->count > 2 ? TERM(AG_TERM_SIZES, 0, shape, given->items[2])
                               : TERM(AG_TERM_SIZES, 0, shape),
              given->items[1], text(arena, ">"));
}

const pred_term *pred_build_builtin(ag_arena *arena, ag_str stem,
                                    const pred_term_arguments *given) {
  static const char *const wrappers[][2] = {
      {"Complex", "complex<"}, {"Tuple", "tuple<"}, {"UnrankedTensor", "tensor<*x"}};
  const pred_term *const *items = given->items;
  if (given->count == 0)
    return scalar_name(arena, stem).size
               ? TERM(AG_TERM_PARSE, 0, pred_term_text(arena, scalar_name(arena, stem)))
               : NULL;
  if (is(stem, "Integer") && given->count == 1)
    return TERM(AG_TERM_PARSE, 0, text(arena, "i"), items[0]);
  if (is(stem, "Integer") && items[1]->kind == AG_TERM_NUMBER) // Signless is -1
    return TERM(AG_TERM_PARSE, 0,
                text(arena, items[1]->number < 0 ? "i"
                            : items[1]->number   ? "si"
                                                 : "ui"),
                items[0]);
  for (size_t i = 0; given->count == 1 && i < AG_COUNT(wrappers); i++)
    if (is(stem, wrappers[i][0]))
      return TERM(AG_TERM_PARSE, 0, text(arena, wrappers[i][1]), items[0], text(arena, ">"));
  if (given->count < 2 || given->count > 3)
    return NULL;
  if (is(stem, "Opaque"))
    return TERM(AG_TERM_PARSE, 0, text(arena, "!"), items[0], text(arena, "<"), items[1],
                text(arena, ">"));
  if (is(stem, "Function"))
    return TERM(AG_TERM_PARSE, 0, text(arena, "("), items[0], text(arena, ") -> ("), items[1],
                text(arena, ")"));
  return is(stem, "Vector")         ? shaped(arena, "vector<", given, true)
         : is(stem, "RankedTensor") ? shaped(arena, "tensor<", given, false)
         : is(stem, "MemRef")       ? shaped(arena, "memref<", given, false)
                                    : NULL;
}

// ---- Members

static const pred_term *builtin_getter(ag_arena *arena, ag_str name, const pred_term *object) {
  static const struct {
    const char *name;
    ag_term_kind kind;
  } getters[] = {{"getType", AG_TERM_TYPE},     {"getElementType", AG_TERM_ELEMENT},
                 {"getShape", AG_TERM_SHAPE},   {"getScalableDims", AG_TERM_SCALABLE},
                 {"getWidth", AG_TERM_WIDTH},   {"getIntOrFloatBitWidth", AG_TERM_WIDTH},
                 {"getInputs", AG_TERM_INPUTS}, {"getResults", AG_TERM_RESULTS},
                 {"size", AG_TERM_LENGTH},      {"getNumElements", AG_TERM_ELEMENT_COUNT}};
  for (size_t i = 0; i < AG_COUNT(getters); i++)
    if (is(name, getters[i].name))
      return object->kind == AG_TERM_TYPES && getters[i].kind == AG_TERM_TYPE
                 ? object
                 : TERM(getters[i].kind, 0, object);
  if (is(name, "getRank"))
    return TERM(AG_TERM_LENGTH, 0, TERM(AG_TERM_SHAPE, 0, object));
  if (is(name, "getTypes"))
    return object->is_list ? object : TERM(AG_TERM_MEMBERS, 0, object);
  if (is(name, "front"))
    return TERM(AG_TERM_ITEM, 0, object, pred_term_number(arena, 0));
  return is(name, "getValue") || is(name, "getInt") || is(name, "getZExtValue") ||
                 is(name, "getSExtValue") || is(name, "asArrayRef")
             ? object
             : NULL;
}

const pred_term *pred_builtin_member(ag_arena *arena, ag_str name,
                                     const pred_term_arguments *given) {
  static const struct {
    const char *name;
    ag_term_kind list;
  } indexers[] = {{"getDimSize", AG_TERM_SHAPE},
                  {"getInput", AG_TERM_INPUTS},
                  {"getResult", AG_TERM_RESULTS},
                  {"getType", AG_TERM_MEMBERS}};
  const pred_term *const *items = given->items;
  if (given->count == 1)
    return builtin_getter(arena, name, items[0]);
  for (size_t i = 0; given->count == 2 && i < AG_COUNT(indexers); i++)
    if (is(name, indexers[i].name))
      return TERM(AG_TERM_ITEM, 0, TERM(indexers[i].list, 0, items[0]), items[1]);
  bool keeps_shape = given->count == 2 ? is(name, "clone") && !items[1]->is_list
                                       : given->count == 3 && is(name, "cloneWith") &&
                                             items[1]->kind == AG_TERM_LIST && items[1]->count == 0;
  return keeps_shape ? TERM(AG_TERM_CLONE, 0, items[0], items[given->count - 1]) : NULL;
}
