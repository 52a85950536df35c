// An op's row in the table of ops, and the arrays that it points to. Ops share equal arrays.
#include "emit/c/api/api.h"
#include "emit/c/table/tables.h"
#include "emit/c/unit/literal.h"

static const char *const arity_names[] = {
    [MODEL_OPTIONAL] = "AG_ARITY_OPTIONAL",
    [MODEL_VARIADIC] = "AG_ARITY_VARIADIC",
    [MODEL_NESTED] = "AG_ARITY_NESTED",
};

// The span's line if it is in the op's own file, else 0.
static size_t line_of(emitter *unit, const model_op *op, source_span span) {
  source_position position = source_locate(unit->model->sources, span);
  return position.file == source_file_of(unit->model->sources, op->span) ? position.line : 0;
}

static void add_attributes(emitter *unit, text_list *fields, const model_op *op) {
  text_list rows = {0};
  for (size_t i = 0; i < op->attribute_count + op->property_count; i++) {
    const model_attribute *attribute = api_attribute(op, i);
    const char *use = attribute->rejects_absence ? "NEEDED_PROPERTY"
                      : i >= op->attribute_count ? "PROPERTY"
                      : attribute->is_required   ? "REQUIRED"
                                                 : "OPTIONAL";
    LIST_PUSH(unit->arena, &rows,
              emitter_format(unit, "{%s, %s, %zu, AG_USE_%s}", emitter_key(unit, attribute->name),
                             unit->constraints[attribute->constraint->index],
                             line_of(unit, op, attribute->span), use));
  }
  for (size_t i = 0; i < op->derived_attribute_count; i++)
    LIST_PUSH(unit->arena, &rows,
              emitter_format(unit, "{%s, 0, 0, AG_USE_DERIVED}",
                             emitter_key(unit, op->derived_attributes[i])));
  tables_add_array(unit, fields, (array_field){"attrs", "attr_count", "ag_attr_spec", true}, &rows,
                   op->mnemonic);
}

static const char *group_row(emitter *unit, const model_op *op, const model_group *group,
                             int kind) {
  text_list fields = {0};
  emitter_field(unit, &fields, "constraint", unit->constraints[group->constraint->index]);
  emitter_field(unit, &fields, "arity", arity_names[group->arity]);
  if (group->arity == MODEL_NESTED)
    emitter_field(unit, &fields, "segment_key", emitter_key(unit, group->segment_attribute));
  // Nothing needs the other names, and without them many ops share their groups.
  if (op->has_waiting_checks || group->arity == MODEL_NESTED || kind == API_REGIONS ||
      kind == API_SUCCESSORS)
    emitter_field(unit, &fields, "name", literal_chars(unit, group->name));
  return emitter_braced(unit, &fields);
}

static void add_groups(emitter *unit, text_list *fields, const model_op *op) {
  static const char *const counts[] = {"operand_count", "result_count", "region_count",
                                       "successor_count"};
  text_list rows = {0};
  for (int kind = 0; kind < API_GROUP_KINDS; kind++)
    for (size_t i = 0; i < api_groups(op, kind)->count; i++)
      LIST_PUSH(unit->arena, &rows, group_row(unit, op, &api_groups(op, kind)->groups[i], kind));
  tables_add_array(unit, fields, (array_field){"groups", NULL, "ag_group_spec", true}, &rows,
                   op->mnemonic);
  for (int kind = 0; kind < API_GROUP_KINDS; kind++)
    if (api_groups(op, kind)->count)
      emitter_field(unit, fields, counts[kind],
                    literal_unsigned(unit, api_groups(op, kind)->count));
}

static const char *trait_flags(emitter *unit, const model_trait *trait) {
  text_list flags = {0};
  if (trait->flags)
    LIST_PUSH(unit->arena, &flags, trait->flags);
  if (trait->follows)
    LIST_PUSH(unit->arena, &flags, "AG_TRAIT_FOLLOWS");
  if (trait->is_bare)
    LIST_PUSH(unit->arena, &flags, "AG_TRAIT_NO_OP_PREFIX");
  return flags.count ? emitter_join(unit, &flags, " | ") : NULL;
}

static void add_traits(emitter *unit, text_list *fields, const model_op *op) {
  text_list rows = {0};
  for (size_t i = 0; i < op->trait_count; i++) {
    const model_trait *trait = &op->traits[i];
    if (!trait->function && !trait->condition)
      continue;
    text_list trait_fields = {0};
    text_list names = tables_strings(unit, trait->op_names, trait->op_name_count);
    emitter_field(unit, &trait_fields, "check", trait->function);
    if (trait->condition)
      emitter_field(unit, &trait_fields, "condition", unit->constraints[trait->condition->index]);
    emitter_field(unit, &trait_fields, "flags", trait_flags(unit, trait));
    tables_add_array(unit, &trait_fields,
                     (array_field){"op_names", "op_name_count", "ag_str", false}, &names,
                     op->mnemonic);
    LIST_PUSH(unit->arena, &rows, emitter_braced(unit, &trait_fields));
  }
  tables_add_array(unit, fields, (array_field){"traits", "trait_count", "ag_trait_spec", true},
                   &rows, op->mnemonic);
}

static void add_conditions(emitter *unit, text_list *fields, const model_op *op) {
  text_list rows = {0};
  for (size_t i = 0; i < op->condition_count; i++)
    LIST_PUSH(unit->arena, &rows,
              emitter_format(unit, "{%s, %zu}", unit->constraints[op->conditions[i]->index],
                             line_of(unit, op, op->condition_sites[i])));
  tables_add_array(unit, fields,
                   (array_field){"conditions", "condition_count", "ag_condition_spec", true}, &rows,
                   op->mnemonic);
}

static void add_flags(emitter *unit, text_list *fields, const model_op *op) {
  text_list flags = {0};
  if (op->operands.sizing == MODEL_SIZING_SEGMENTS)
    LIST_PUSH(unit->arena, &flags, "AG_OP_OPERAND_SEGMENTS");
  if (op->results.sizing == MODEL_SIZING_SEGMENTS)
    LIST_PUSH(unit->arena, &flags, "AG_OP_RESULT_SEGMENTS");
  if (op->form.flags & AG_FORM_NO_PROPERTIES)
    LIST_PUSH(unit->arena, &flags, "AG_OP_NO_PROPERTIES");
  if (op->counts_inputs)
    LIST_PUSH(unit->arena, &flags, "AG_OP_COUNTS_INPUTS");
  for (size_t i = 0; i < op->trait_count; i++)
    if (op->traits[i].op_flag)
      LIST_PUSH(unit->arena, &flags, op->traits[i].op_flag);
  if (flags.count)
    emitter_field(unit, fields, "flags", emitter_join(unit, &flags, " | "));
}

const char *tables_op_row(emitter *unit, const model_op *op) {
  text_list fields = {0};
  emitter_field(unit, &fields, "name", literal_str_initializer(unit, op->name));
  emitter_field(unit, &fields, "rule", literal_chars(unit, op->def_name));
  emitter_field(unit, &fields, "origin", tables_origin(unit, op->span));
  add_attributes(unit, &fields, op);
  add_groups(unit, &fields, op);
  add_traits(unit, &fields, op);
  add_conditions(unit, &fields, op);
  emitter_field(unit, &fields, "verifier", op->verifier);
  if (op->graph_signature.data)
    emitter_field(unit, &fields, "signature", literal_chars(unit, op->graph_signature));
  add_flags(unit, &fields, op);
  return emitter_braced(unit, &fields);
}
