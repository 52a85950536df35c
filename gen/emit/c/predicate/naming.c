// A test that a def or a declaration owns is named after that. Any other is named after what it
// does, and after the constraint or rule in hand.
#include "emit/c/predicate/naming.h"

#include <attrgen/attr.h>
#include <attrgen/str.h>

#include <string.h>

#include "base/ascii.h"
#include "emit/c/predicate/survey.h"
#include "predicate/cel/value/operation.h"
#include "predicate/primitive.h"

#define NAMED(kind) [kind] = #kind

static const char *const attr_kinds[64] = {
    NAMED(AG_ATTR_NULL),           NAMED(AG_ATTR_UNIT),
    NAMED(AG_ATTR_INTEGER),        NAMED(AG_ATTR_FLOAT),
    NAMED(AG_ATTR_STRING),         NAMED(AG_ATTR_TYPE),
    NAMED(AG_ATTR_SYMBOL_REF),     NAMED(AG_ATTR_ARRAY),
    NAMED(AG_ATTR_DICTIONARY),     NAMED(AG_ATTR_DENSE_ARRAY),
    NAMED(AG_ATTR_DENSE_ELEMENTS), NAMED(AG_ATTR_DENSE_STRINGS),
    NAMED(AG_ATTR_DENSE_RESOURCE), NAMED(AG_ATTR_SPARSE_ELEMENTS),
    NAMED(AG_ATTR_AFFINE_MAP),     NAMED(AG_ATTR_INTEGER_SET),
    NAMED(AG_ATTR_STRIDED_LAYOUT), NAMED(AG_ATTR_LOCATION),
    NAMED(AG_ATTR_DISTINCT),       NAMED(AG_ATTR_DIALECT),
};

static const char *const type_kinds[64] = {
    NAMED(AG_TYPE_NULL),
    NAMED(AG_TYPE_INTEGER),
    NAMED(AG_TYPE_INDEX),
    NAMED(AG_TYPE_FLOAT),
    NAMED(AG_TYPE_NONE),
    NAMED(AG_TYPE_COMPLEX),
    NAMED(AG_TYPE_TUPLE),
    NAMED(AG_TYPE_FUNCTION),
    NAMED(AG_TYPE_VECTOR),
    NAMED(AG_TYPE_RANKED_TENSOR),
    NAMED(AG_TYPE_UNRANKED_TENSOR),
    NAMED(AG_TYPE_MEMREF),
    NAMED(AG_TYPE_UNRANKED_MEMREF),
    NAMED(AG_TYPE_DIALECT),
};

void naming_of_kinds(emitter *unit, const pred *test, text_list *accepted, text_list *others) {
  const char *const *names = test->operands[0]->sort == PRED_SORT_ATTR ? attr_kinds : type_kinds;
  for (unsigned kind = 0; kind < 64; kind++) {
    text_list *list = test->kinds & PRED_KINDS(kind) ? accepted : others;
    if (names[kind])
      LIST_PUSH(unit->arena, list, names[kind]);
  }
}

const pred *naming_key_read_by(const pred *value) {
  bool reads = value->kind == PRED_CALL && value->sort == PRED_SORT_ATTR && value->count == 2;
  return reads && value->operands[1]->kind == PRED_KEY ? value->operands[1] : NULL;
}

// The name of the field or parameter that `datum` is, or NULL. The search among the defs that have
// such a parameter ends with the field.
static const char *field_read_by(emitter *unit, const pred *datum) {
  while (datum->kind == PRED_LET || datum->kind == PRED_SELECT)
    datum = pred_body(datum);
  if (!pred_is_call(datum, CEL_PRIMITIVE(datum_field)))
    return NULL;
  const char *words = names_words(unit->arena, datum->operands[1]->text);
  return ag_is_letter(*words) ? words : NULL;
}

static const char *noun_of_datum(emitter *unit, const pred *datum) {
  static const struct {
    const pred_primitive *primitive;
    const char *noun;
  } nouns[] = {
      {CEL_PRIMITIVE(datum_visit), "list"},
      {CEL_PRIMITIVE(datum_item), "item"},
      {CEL_PRIMITIVE(datum_item_key), "key"},
      {CEL_PRIMITIVE(datum_item_value), "item"},
      {CEL_PRIMITIVE(datum_type), "type"},
      {CEL_PRIMITIVE(datum_operand_group), "operands"},
      {CEL_PRIMITIVE(datum_result_group), "results"},
      {CEL_PRIMITIVE(reduce_list), "list"},
      {CEL_PRIMITIVE(reduce_match), "lists_match"},
      {CEL_PRIMITIVE(reduce_sum), "sum"},
      {CEL_PRIMITIVE(reduce_product), "product"},
      {CEL_PRIMITIVE(reduce_count), "total"},
      {CEL_PRIMITIVE(reduce_all), "all_hold"},
      {CEL_PRIMITIVE(reduce_any), "any_holds"},
      {&CEL_OPERATION(index)->primitive, "item"},
      {&CEL_OPERATION(equal)->primitive, "is_equal"},
      {&CEL_OPERATION(equal_scalar)->primitive, "is_equal"},
      {&CEL_OPERATION(less)->primitive, "is_less"},
      {&CEL_OPERATION(at_most)->primitive, "is_at_most"},
      {&CEL_OPERATION(shape)->primitive, "shape"},
      {&CEL_OPERATION(rank)->primitive, "rank"},
      {&CEL_OPERATION(size)->primitive, "size"},
      {&CEL_OPERATION(element)->primitive, "element"},
  };
  const char *field = field_read_by(unit, datum);
  if (field)
    return emitter_format(unit, "%s_value", field);
  while (datum->kind == PRED_LET)
    datum = pred_body(datum);
  if (cel_argument_of(datum, CEL_PRIMITIVE(datum_attr)) &&
      datum->operands[1]->kind == PRED_STRING &&
      ag_is_letter(*names_words(unit->arena, datum->operands[1]->text)))
    return emitter_format(unit, "%s_value", names_words(unit->arena, datum->operands[1]->text));
  for (size_t i = 0; i < AG_COUNT(nouns); i++)
    if ((datum->kind == PRED_CALL || datum->kind == PRED_REDUCE) &&
        datum->primitive == nouns[i].primitive)
      return nouns[i].noun;
  return "datum";
}

const char *naming_of_value(emitter *unit, const pred *value) {
  if (value->sort == PRED_SORT_DATUM)
    return noun_of_datum(unit, value);
  const pred *key = naming_key_read_by(value);
  if (key)
    return emitter_format(unit, "attr_%s", names_words(unit->arena, key->text));
  const pred_primitive *getter = value->kind == PRED_CALL ? value->primitive : NULL;
  if (getter == PRIMITIVE(ag_builtin_entry_key))
    return "key";
  if (getter == PRIMITIVE(ag_builtin_entry_value) || getter == PRIMITIVE(ag_attr_find))
    return "entry";
  if (getter == PRIMITIVE(ag_builtin_element_or_self))
    return "element";
  ag_str name = ag_str_of(getter ? getter->name : "");
  bool is_noun = (ag_str_strip_prefix(&name, AG_STR("ag_builtin_")) ||
                  ag_str_strip_prefix(&name, AG_STR("ag_type_"))) &&
                 !ag_str_ends_with(name, AG_STR("_of")) && value->sort != PRED_SORT_STRING;
  return is_noun ? name.data : function_noun_of(value->sort);
}

static function_title title_of_kinds(emitter *unit, const pred *test, bool is_negated) {
  text_list accepted = {0}, others = {0}, words = {0};
  naming_of_kinds(unit, test, &accepted, &others);
  text_list kinds = is_negated ? others : accepted;
  pred_kinds tensors = PRED_KINDS(AG_TYPE_RANKED_TENSOR) | PRED_KINDS(AG_TYPE_UNRANKED_TENSOR);
  pred_kinds memrefs = PRED_KINDS(AG_TYPE_MEMREF) | PRED_KINDS(AG_TYPE_UNRANKED_MEMREF);
  pred_kinds types = test->operands[0]->sort == PRED_SORT_TYPE && !is_negated ? test->kinds : 0;
  if (types == tensors)
    return (function_title){"is_tensor", {0}, {0}};
  if (types == (tensors | memrefs | PRED_KINDS(AG_TYPE_VECTOR)))
    return (function_title){"is_shaped", {0}, {0}};
  if (kinds.count > 3)
    return (function_title){"is_like", ag_str_of(kinds.items[0] + strlen("AG_ATTR_")), {0}};
  for (size_t i = 0; i < kinds.count; i++)
    LIST_PUSH(unit->arena, &words, kinds.items[i] + strlen("AG_ATTR_"));
  return (function_title){"is", ag_str_of(emitter_join(unit, &words, " or ")), {0}};
}

// What is left of a body once its declarations and notes are passed.
static const pred *core_of(const pred *node) {
  while (node->kind == PRED_FOCUS || node->kind == PRED_LET)
    node = pred_body(node);
  return node;
}

// The attribute of an op that a test starts by reading, or else some leaf.
static const pred *first_read(const pred *node) {
  while (node->count > 0 && !naming_key_read_by(node))
    node = node->kind == PRED_FOCUS ? pred_body(node) : node->operands[0];
  return node;
}

static bool names_an_op(const pred *test) {
  return test->kind == PRED_ONE_OF && test->operands[1]->count > 0 &&
         test->operands[0]->kind == PRED_CALL &&
         test->operands[0]->primitive == PRIMITIVE(ag_op_name);
}

static function_title title_of_part(emitter *unit, const pred *node, const char *about) {
  const pred *atom = node->kind == PRED_NOT ? node->operands[0] : node;
  if (about && strcmp(about, "budget") == 0)
    return (function_title){"evaluate", unit->topic, {0}};
  if (node->kind == PRED_SHOWN_LIST)
    return (function_title){"show_list_for", unit->topic, {0}};
  if (field_read_by(unit, node))
    return (function_title){"field", ag_str_of(field_read_by(unit, node)), {0}};
  if (node->sort != PRED_SORT_BOOL)
    return (function_title){emitter_format(unit, "%s_for",
                                           node->sort == PRED_SORT_DATUM
                                               ? noun_of_datum(unit, node)
                                               : function_noun_of(node->sort)),
                            unit->topic,
                            {0}};
  if (atom->kind == PRED_IS && atom->operands[0]->kind == PRED_VARIABLE)
    return title_of_kinds(unit, atom, atom != node);
  if (names_an_op(atom))
    return (function_title){
        atom == node ? "is" : "is_not", atom->operands[1]->operands[0]->text, {0}};
  if (node->kind == PRED_ALL || node->kind == PRED_ALL_PIECES) {
    const entry_point *item = survey_namesake(unit, survey_callee(unit, core_of(pred_body(node))));
    return item && item->is_def ? (function_title){"all_are", item->title, {0}}
                                : (function_title){"all_suit", unit->topic, {0}};
  }
  const pred *key = naming_key_read_by(first_read(node));
  if (key && node->kind == PRED_IS)
    return (function_title){"has", key->text, {0}};
  if (key)
    about = naming_of_value(unit, first_read(node));
  return (function_title){
      about ? emitter_format(unit, "%s_suits", about) : "suits", unit->topic, {0}};
}

function_title naming_of_function(emitter *unit, const pred *node, const entry_point *entry,
                                  const char *about) {
  const entry_point *namesake = survey_namesake(unit, node);
  if (entry && entry->title.size && (!namesake || namesake->subject != entry->subject))
    namesake = entry;
  if (!namesake)
    return title_of_part(unit, node, about);
  return (function_title){namesake->subject == PRED_SORT_OP ? "holds" : "is", namesake->title,
                          namesake->comment};
}
