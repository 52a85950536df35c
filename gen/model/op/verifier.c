// Matches each BindVerifier with its op.
#include "model/op/verifier.h"

#include "model/unchecked.h"

static void report_no_such_op(model_builder *builder, const td_record *binding) {
  const td_value *name = td_field(binding, "verifiedOp");
  source_span span = td_value_site(name, binding);
  ag_suggestion guess = ag_suggest(td_string(name));
  for (size_t i = 0; i < builder->ops.count; i++) {
    const model_op *op = &builder->ops.items[i];
    if (ag_str_equal(op->def_name, guess.word) || ag_str_equal(op->mnemonic, guess.word)) {
      guess.best = op->name;
      guess.found = true;
      break;
    }
    ag_suggest_consider(&guess, op->name);
  }
  report_error(builder->diagnostics, span, "no def declares the op '%.*s'",
               AG_STR_ARGS(td_string(name)));
  report_suggestion(builder->diagnostics, span, &guess);
}

void model_bind_verifiers(model_builder *builder) {
  td_record_list bindings =
      td_instances(builder->records, "AttrgenVerifierBinding", builder->arena);
  ag_map ops = {.allocator = &memory_or_exit};
  for (size_t i = 0; bindings.count && i < builder->ops.count; i++)
    *ag_map_at(&ops, builder->ops.items[i].name) = &builder->ops.items[i];
  const td_record **bound = NEW_ARRAY(builder->arena, const td_record *, ops.count);
  for (size_t i = 0; i < bindings.count; i++) {
    const td_record *binding = bindings.items[i];
    model_op *op = ag_map_get(&ops, td_field_string(binding, "verifiedOp"));
    if (!op) {
      report_no_such_op(builder, binding);
    } else if (bound[op->index]) {
      report_error(builder->diagnostics, td_site(binding), "op '%s' has a verifier already",
                   op->name.data);
      report_note(builder->diagnostics, td_site(bound[op->index]), "by this binding");
    } else {
      bound[op->index] = binding;
      op->verifier = ag_arena_copy(builder->arena, td_field_string(binding, "function")).data;
    }
  }
  ag_map_free(&ops);
}

void model_account_verifier(model_builder *builder, const td_record *record, const char *field,
                            ag_str owner, bool is_bound) {
  if (!td_field_int(record, field))
    return;
  model_use use = {.part = MODEL_PART_VERIFIER,
                   .owner = owner,
                   .name = ag_str_of(field),
                   .span = td_value_site(td_field(record, field), record)};
  model_account_native(builder, &use,
                       is_bound ? AG_STR("") : AG_STR("a hand-written verifier is C++"));
}
