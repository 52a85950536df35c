// The fields of types, attributes, ops, regions and blocks.
#include "verify/datum/datum.h"

#include "base/ascii.h"
#include "ir/value/dialect.h"
#include "ir/value/shaped.h"
#include "verify/job/run.h"

#include <attrgen/symbol.h>

static bool get_dialect_parts(ag_datum a, ag_dialect_parts *parts) {
  if (ag_datum_is(a, AG_DATUM_ATTR))
    return ag_attr_get_dialect_parts(a.as.pointer, parts);
  return ag_type_get_dialect_parts(ag_datum_as_type(a), parts);
}

ag_datum ag_datum_field(ag_datum a, ag_str name) {
  if (ag_datum_is_map(a))
    return ag_datum_look_up(a, ag_datum_string(name));
  if (ag_datum_kind_of(a) >= AG_DATUM_TYPE && ag_datum_kind_of(a) <= AG_DATUM_BLOCK)
    return ag_datum_absent(name);
  return AG_DATUM_REFUSE("selecting a field", a);
}

// Whether it has the fields `kind` and `dialect`.
static bool has_kind(ag_datum a) {
  return ag_datum_as_type(a) || get_dialect_parts(a, &(ag_dialect_parts){0});
}

static ag_datum list_of(ag_datum_kind kind, const void *owner, size_t count) {
  return ag_datum_view(kind, owner, 0, count);
}

// ---- Types

_Static_assert((int)AG_TENSOR_LAYOUT_KIND == AG_NODE_TYPE + AG_TYPE_RANKED_TENSOR &&
                   offsetof(ag_node, kind) == 0 && AG_SHAPED_ELEMENT == 0 &&
                   offsetof(ag_tensor_layout, dimensions) == offsetof(ag_full_node, bytes.data) &&
                   offsetof(ag_tensor_layout, bytes) == offsetof(ag_full_node, bytes.size) &&
                   offsetof(ag_tensor_layout, element) == sizeof(ag_full_node),
               "generated code reads tensor types: change ag_tensor_layout, and AG_ABI");

ag_datum ag_datum_any_shape(ag_datum a, bool wants_rank) {
  const ag_type *type = ag_datum_as_type(a);
  if (!ag_type_is_shaped(type))
    return ag_datum_field(a, wants_rank ? AG_STR("rank") : AG_STR("shape"));
  ag_shape shape = ag_type_shape(type);
  ag_datum list = ag_type_has_rank(type)
                      ? list_of(AG_DATUM_DIMENSIONS, shape.dimensions, shape.rank)
                      : ag_datum_unknown();
  return wants_rank ? ag_datum_size(list) : list;
}

ag_datum ag_datum_any_element(ag_datum a) {
  const ag_type *element = ag_type_element(ag_datum_as_type(a));
  if (element)
    return ag_datum_type(element);
  return ag_datum_as_type(a) ? a : ag_datum_field(a, AG_STR("element"));
}

ag_datum ag_datum_width(ag_datum a) {
  const ag_type *type = ag_datum_as_type(a);
  return ag_type_is_integer(type) || ag_type_has_kind(type, AG_TYPE_FLOAT)
             ? ag_datum_int(ag_type_width(type))
             : ag_datum_field(a, AG_STR("width"));
}

ag_datum ag_datum_signedness(ag_datum a) {
  static const char *const words[] = {
      [AG_SIGNLESS] = "signless", [AG_SIGNED] = "signed", [AG_UNSIGNED] = "unsigned"};
  const ag_type *type = ag_datum_as_type(a);
  return ag_type_is_integer(type) ? ag_datum_string(ag_str_of(words[ag_type_signedness(type)]))
                                  : ag_datum_field(a, AG_STR("signedness"));
}

ag_datum ag_datum_encoding(ag_datum a) {
  const ag_attr *encoding = ag_type_encoding(ag_datum_as_type(a));
  return encoding ? ag_datum_attr(encoding, AG_STR("")) : ag_datum_field(a, AG_STR("encoding"));
}

ag_datum ag_datum_members(ag_datum a) {
  const ag_type *type = ag_datum_as_type(a);
  return ag_type_has_kind(type, AG_TYPE_TUPLE)
             ? list_of(AG_DATUM_MEMBERS, type, ag_type_member_count(type))
             : ag_datum_field(a, AG_STR("members"));
}

ag_datum ag_datum_inputs(ag_datum a) {
  const ag_type *type = ag_datum_as_type(a);
  return ag_type_has_kind(type, AG_TYPE_FUNCTION)
             ? list_of(AG_DATUM_INPUTS, type, ag_type_input_count(type))
             : ag_datum_field(a, AG_STR("inputs"));
}

ag_datum ag_datum_kind_name(ag_budget *budget, ag_datum a) {
  static const ag_str words[] = {
      [AG_TYPE_INTEGER] = AG_STR_INIT("integer"),
      [AG_TYPE_INDEX] = AG_STR_INIT("index"),
      [AG_TYPE_FLOAT] = AG_STR_INIT("float"),
      [AG_TYPE_NONE] = AG_STR_INIT("none"),
      [AG_TYPE_COMPLEX] = AG_STR_INIT("complex"),
      [AG_TYPE_TUPLE] = AG_STR_INIT("tuple"),
      [AG_TYPE_FUNCTION] = AG_STR_INIT("function"),
      [AG_TYPE_VECTOR] = AG_STR_INIT("vector"),
      [AG_TYPE_RANKED_TENSOR] = AG_STR_INIT("tensor"),
      [AG_TYPE_UNRANKED_TENSOR] = AG_STR_INIT("tensor"),
      [AG_TYPE_MEMREF] = AG_STR_INIT("memref"),
      [AG_TYPE_UNRANKED_MEMREF] = AG_STR_INIT("memref"),
  };
  ag_dialect_parts parts;
  if (!has_kind(a))
    return ag_datum_field(a, AG_STR("kind"));
  if (!get_dialect_parts(a, &parts))
    return ag_datum_string(words[ag_type_kind_of(a.as.pointer)]);
  const ag_datum both[] = {ag_datum_string(parts.dialect), ag_datum_string(parts.mnemonic)};
  return ag_datum_join(budget, list_of(AG_DATUM_ITEMS, both, 2), ag_datum_string(AG_STR(".")));
}

ag_datum ag_datum_dialect(ag_datum a) {
  ag_dialect_parts parts;
  if (!has_kind(a))
    return ag_datum_field(a, AG_STR("dialect"));
  return ag_datum_string(get_dialect_parts(a, &parts) ? parts.dialect : AG_STR("builtin"));
}

// NULL for a set of flags, and for a value that is no enum or that `def` cannot read.
static const ag_enum_case *case_of(const ag_def *def, const ag_attr *attr) {
  const ag_enum_spec *spec = def && def->parameter_count == 1 ? def->parameters->enumeration : NULL;
  if (!spec || spec->separator)
    return NULL;
  const ag_attr *held = ag_attr_parameter(def, attr, 0);
  if (ag_attr_kind_of(held) != AG_ATTR_INTEGER)
    return NULL;
  uint64_t value = ag_attr_unsigned_value(held);
  for (uint32_t i = 0; i < spec->case_count; i++)
    if (spec->cases[i].value == value)
      return &spec->cases[i];
  return NULL;
}

// Where no case is found, all that stands after the mnemonic is taken for its spelling.
ag_datum ag_datum_spelling(const ag_def *def_or_null, ag_datum a) {
  const ag_attr *attr = ag_datum_as_attr(a);
  if (ag_attr_kind_of(attr) != AG_ATTR_DIALECT)
    return ag_datum_is(a, AG_DATUM_STRING) ? a : AG_DATUM_REFUSE("reading an enum", a);
  const ag_enum_case *found =
      case_of(def_or_null ? def_or_null : ag_home_of(a.as.pointer)->def, attr);
  if (found)
    return ag_datum_string(found->spelling);
  ag_dialect_parts parts = {0};
  get_dialect_parts(a, &parts);
  bool is_quoted = ag_str_strip_prefix(&parts.body, AG_STR("\""));
  return ag_datum_string(ag_str_slice(parts.body, 0, parts.body.size - is_quoted));
}

// ---- Ops

ag_datum ag_datum_name(ag_datum a) {
  const ag_op *op = ag_datum_as_op(a);
  return op ? ag_datum_string(ag_op_name(op)) : ag_datum_field(a, AG_STR("name"));
}

ag_datum ag_datum_attrs(ag_datum a) {
  const ag_op *op = ag_datum_as_op(a);
  return op ? list_of(AG_DATUM_OP_ATTRS, op, ag_op_attr_count(op))
            : ag_datum_field(a, AG_STR("attrs"));
}

ag_datum ag_datum_operands(ag_datum a) {
  const ag_op *op = ag_datum_as_op(a);
  return op ? list_of(AG_DATUM_OPERANDS, op, ag_op_operand_count(op))
            : ag_datum_field(a, AG_STR("operands"));
}

ag_datum ag_datum_regions(ag_datum a) {
  const ag_op *op = ag_datum_as_op(a);
  return op ? list_of(AG_DATUM_REGIONS, op, ag_op_region_count(op))
            : ag_datum_field(a, AG_STR("regions"));
}

ag_datum ag_datum_parent(ag_datum a) {
  const ag_op *op = ag_datum_as_op(a);
  const ag_op *parent = op ? ag_op_parent(op) : NULL;
  return parent ? ag_datum_op(parent) : ag_datum_field(a, AG_STR("parent"));
}

ag_datum ag_datum_producers(ag_budget *budget, ag_datum a) {
  const ag_op *op = ag_datum_as_op(a);
  if (!op)
    return ag_datum_field(a, AG_STR("producers"));
  ag_datum *room = NULL;
  ag_datum list = ag_datum_new_list(budget, ag_op_operand_count(op), &room);
  for (size_t i = 0; room && i < ag_op_operand_count(op); i++)
    room[i] = ag_datum_op(ag_value_owner(ag_op_operand(op, i)));
  return list;
}

// A run has an index of each module. Without one, the module is scanned.
ag_datum ag_datum_resolve(ag_budget *budget, ag_datum a, ag_datum symbol) {
  const ag_op *op = ag_datum_as_op(a);
  const ag_attr *nested = ag_datum_as_attr(symbol);
  size_t length = ag_datum_is(symbol, AG_DATUM_STRING) ? 1 : ag_attr_symbol_length(nested);
  if (!op || length == 0)
    return AG_DATUM_REFUSE("lookup()", a, symbol);
  ag_job *job = budget->run ? budget->run->job : NULL;
  op = job ? ag_tree_module(job, op) : op;
  while (!ag_tree_is_module(NULL, op))
    op = ag_op_parent(op);
  for (size_t i = 0; i < length; i++) {
    ag_str name = nested ? ag_attr_symbol_name(nested, i) : ag_datum_as_string(symbol);
    op = job ? ag_tree_symbol(job, op, name) : ag_symbol_find(op, name);
    if (!op)
      return ag_datum_absent(name);
  }
  return ag_datum_op(op);
}

// ---- Regions and blocks

// The block itself, or the one that `end` picks from a region.
static const ag_block *block_of(ag_datum a, ag_block *(*end)(const ag_region *)) {
  if (ag_datum_is(a, AG_DATUM_REGION))
    return end(a.as.pointer);
  return ag_datum_is(a, AG_DATUM_BLOCK) ? a.as.pointer : NULL;
}

static const ag_op *terminator_of(ag_datum a) {
  const ag_block *block = block_of(a, ag_region_last_block);
  return block ? ag_block_last_op(block) : NULL;
}

ag_datum ag_datum_arguments(ag_datum a) {
  const ag_block *block = block_of(a, ag_region_first_block);
  return block ? list_of(AG_DATUM_ARGUMENTS, block, ag_block_argument_count(block))
               : ag_datum_field(a, AG_STR("arguments"));
}

ag_datum ag_datum_terminator(ag_datum a) {
  const ag_op *last = terminator_of(a);
  return last ? ag_datum_op(last) : ag_datum_field(a, AG_STR("terminator"));
}

ag_datum ag_datum_results(ag_datum a) {
  const ag_op *op = ag_datum_as_op(a);
  const ag_type *type = ag_datum_as_type(a);
  if (op)
    return list_of(AG_DATUM_RESULTS, op, ag_op_result_count(op));
  if (ag_type_has_kind(type, AG_TYPE_FUNCTION))
    return list_of(AG_DATUM_OUTPUTS, type, ag_type_result_count(type));
  return terminator_of(a) ? ag_datum_operands(ag_datum_terminator(a))
                          : ag_datum_field(a, AG_STR("results"));
}

ag_datum ag_datum_blocks(ag_budget *budget, ag_datum a) {
  const ag_region *region = ag_datum_as_region(a);
  if (!region)
    return ag_datum_field(a, AG_STR("blocks"));
  ag_datum *room = NULL;
  ag_datum list = ag_datum_new_list(budget, ag_region_block_count(region), &room);
  for (const ag_block *at = ag_region_first_block(region); room && at; at = ag_block_next(at))
    *room++ = ag_datum_block(at);
  return list;
}

ag_datum ag_datum_ops(ag_budget *budget, ag_datum a) {
  const ag_block *block = block_of(a, ag_region_first_block);
  if (!block)
    return ag_datum_field(a, AG_STR("ops"));
  ag_datum *room = NULL;
  ag_datum list = ag_datum_new_list(budget, (uint64_t)ag_builtin_op_count(block), &room);
  for (const ag_op *at = ag_block_first_op(block); room && at; at = ag_op_next(at))
    *room++ = ag_datum_op(at);
  return list;
}

// ---- Compatibility

static bool is_tensor(const ag_type *type) {
  return ag_type_has_kind(type, AG_TYPE_RANKED_TENSOR) ||
         ag_type_has_kind(type, AG_TYPE_UNRANKED_TENSOR);
}

static bool is_memref(const ag_type *type) {
  return ag_type_has_kind(type, AG_TYPE_MEMREF) || ag_type_has_kind(type, AG_TYPE_UNRANKED_MEMREF);
}

static ag_datum compatible_lists(ag_budget *budget, ag_datum a, ag_datum b) {
  ag_datum result = ag_datum_start_match(ag_datum_visit(budget, a), b);
  for (int64_t i = 0; i < ag_datum_count(a) && ag_datum_may_hold(result); i++)
    ag_reduce_match(&result, ag_datum_compatible(budget, ag_datum_item(a, i), ag_datum_item(b, i)));
  return result;
}

ag_datum ag_datum_compatible(ag_budget *budget, ag_datum a, ag_datum b) {
  if (ag_datum_is_list(a) && ag_datum_is_list(b))
    return compatible_lists(budget, a, b);
  const ag_type *left = ag_datum_as_type(a);
  const ag_type *right = ag_datum_as_type(b);
  if (!left || !right)
    return AG_DATUM_REFUSE("compatible()", a, b);
  if (ag_builtin_same_type(left, right))
    return ag_datum_bool(true);
  if (ag_type_has_kind(left, AG_TYPE_TUPLE) && ag_type_has_kind(right, AG_TYPE_TUPLE))
    return compatible_lists(budget, ag_datum_members(a), ag_datum_members(b));
  bool are_alike = (is_tensor(left) && is_tensor(right)) ||
                   (is_memref(left) && is_memref(right) &&
                    ag_type_memory_space(left) == ag_type_memory_space(right));
  if (!are_alike || !ag_builtin_same_type(ag_type_element(left), ag_type_element(right)))
    return ag_datum_bool(false);
  ag_datum same_shape = ag_datum_equal(budget, ag_datum_shape(a), ag_datum_shape(b));
  return ag_datum_may_hold(same_shape) ? ag_datum_bool(true) : same_shape;
}
