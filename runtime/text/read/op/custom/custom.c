// The table of custom forms, and the pieces of syntax that several of them share.
#include "text/read/op/custom/custom.h"

#include "text/read/value/attribute.h"
#include "text/read/value/type.h"

static const ag_builtin_form forms[] = {
    {AG_STR_INIT("tf_executor.island"), ag_form_island, NULL},
    {AG_STR_INIT("builtin.module"), ag_form_module, "builtin"},
    {AG_STR_INIT("func.func"), ag_form_function, "func"},
    {AG_STR_INIT("func.call"), ag_form_call, NULL},
    {AG_STR_INIT("tf_device.replicate"), ag_form_replicate, NULL},
    {AG_STR_INIT("tf_executor.graph"), ag_form_graph, NULL},
};

const ag_builtin_form *ag_find_builtin_form(ag_str name) {
  for (size_t i = 0; i < AG_COUNT(forms); i++)
    if (ag_str_equal(forms[i].name, name))
      return &forms[i];
  return NULL;
}

static bool is_listed(ag_str key, const char *const names[]) {
  for (; names && *names; names++)
    if (ag_str_equal(key, ag_str_of(*names)))
      return true;
  return false;
}

void ag_parse_custom_attrs(ag_reader *reader, const ag_draft *draft,
                           const char *const properties[]) {
  if (!ag_scan_sees_brace(&reader->in))
    return;
  const char *at = reader->in.at;
  size_t written = reader->stacks.entries.count;
  ag_parse_entries(reader, false);
  ag_entry *entries = reader->stacks.entries.items;
  for (size_t i = written; i < reader->stacks.entries.count; i++) {
    const ag_name *key = ag_context_name(reader->context, ag_entry_name(entries[i]));
    if (is_listed(key->text, properties))
      entries[i] = ag_entry_as(entries[i], true);
    for (size_t j = draft->entries; j < written; j++)
      if (key->id == ag_entry_name(entries[j]))
        ag_scan_fail(&reader->in, at,
                     "'%.*s' is an inferred attribute and should not be specified in the explicit "
                     "attribute dictionary",
                     AG_QUOTE(key->text));
  }
}

void ag_add_terminator(ag_reader *reader, const ag_draft *parent, ag_str name, ag_block *block,
                       const ag_op *source) {
  ag_stacks *stacks = &reader->stacks;
  stacks->values.count = 0;
  for (size_t i = 0; i < ag_op_result_count(source); i++)
    AG_STACK(reader, values, ag_op_result(source, i));
  ag_op_parts parts = {.operands = stacks->values.items, .operand_count = stacks->values.count};
  ag_op *op = ag_op_create(ag_name_intern(reader->context, name), &parts, NULL, 0,
                           ag_reader_position(reader, parent->at));
  ag_attach_location(reader, parent->location, op, NULL);
  ag_block_append(block, op);
}

void ag_add_body(ag_reader *reader, const ag_draft *draft, ag_region *body, ag_str terminator,
                 const ag_type *left_out) {
  if (!body || !AG_STACK(reader, regions, body))
    return;
  ag_block *block = body->last ? body->last : ag_region_add_block(body);
  const ag_op *last = ag_block_last_op(block);
  if (!ag_op_is(last, terminator)) {
    ag_add_terminator(reader, draft, terminator, block, NULL);
    return;
  }
  for (size_t i = 0; i < last->operand_count; i++) {
    // The last op read was this one, and its operands still have their types, defined or not.
    const ag_type *type = reader->stacks.operands.items[reader->stacks.operands.count + i].type;
    if (type != left_out)
      AG_STACK(reader, types, type);
  }
}
