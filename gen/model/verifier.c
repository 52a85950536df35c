// Matches each BindVerifier with its op, attribute or type.
#include "model/verifier.h"

#include "model/unchecked.h"

model_role model_verifier_role(ag_str name) {
  return ag_str_starts_with(name, AG_STR("#"))   ? MODEL_ROLE_ATTR_VERIFIER
         : ag_str_starts_with(name, AG_STR("!")) ? MODEL_ROLE_TYPE_VERIFIER
                                                 : MODEL_ROLE_OP_VERIFIER;
}

static const char *noun_of(ag_str name) {
  static const char *const nouns[] = {[MODEL_ROLE_OP_VERIFIER] = "op",
                                      [MODEL_ROLE_ATTR_VERIFIER] = "attribute",
                                      [MODEL_ROLE_TYPE_VERIFIER] = "type"};
  return nouns[model_verifier_role(name)];
}

// One who wrote the name of a def, or a bare mnemonic, is shown the full name.
static void consider(ag_suggestion *guess, ag_str *meant, ag_str name, const td_record *record,
                     ag_str mnemonic) {
  if (ag_str_equal(td_name(record), guess->word) || ag_str_equal(mnemonic, guess->word))
    *meant = name;
  ag_suggest_consider(guess, name);
}

static void report_undeclared(model_builder *builder, const td_record *binding) {
  const td_value *name = td_field(binding, "verified");
  source_span span = td_value_site(name, binding);
  ag_suggestion guess = ag_suggest(td_string(name));
  ag_str meant = {0};
  const pred_defs *defs = pred_defs_of(builder->translator);
  for (size_t i = 0; i < defs->count; i++)
    consider(&guess, &meant, defs->items[i].name, defs->items[i].record, defs->items[i].mnemonic);
  for (size_t i = 0; i < builder->ops.count; i++) {
    const model_op *op = &builder->ops.items[i];
    consider(&guess, &meant, op->name, op->record, td_field_string(op->record, "opName"));
  }
  if (meant.size) {
    guess.best = meant;
    guess.found = true;
  }
  report_error(builder->diagnostics, span, "no def declares the %s '%.*s'", noun_of(guess.word),
               AG_STR_ARGS(guess.word));
  report_suggestion(builder->diagnostics, span, &guess);
}

void model_read_verifiers(model_builder *builder) {
  td_record_list bindings =
      td_instances(builder->records, "AttrgenVerifierBinding", builder->arena);
  const pred_defs *defs = pred_defs_of(builder->translator);
  for (size_t i = 0; bindings.count && i < defs->count; i++)
    *model_known(builder, KNOWN_DEFINITION, defs, defs->items[i].name) = &defs->items[i];
  for (size_t i = 0; i < bindings.count; i++) {
    const td_record *binding = bindings.items[i];
    ag_str name = td_field_string(binding, "verified");
    if (!*model_known(builder, KNOWN_OP, NULL, name) &&
        !*model_known(builder, KNOWN_DEFINITION, defs, name)) {
      report_undeclared(builder, binding);
      continue;
    }
    const void **first = model_known(builder, KNOWN_VERIFIER, NULL, name);
    if (!*first) {
      *first = binding;
      continue;
    }
    report_error(builder->diagnostics, td_site(binding), "%s '%.*s' has a verifier already",
                 noun_of(name), AG_STR_ARGS(name));
    report_note(builder->diagnostics, td_site(*first), "by this binding");
  }
}

const char *model_verifier_of(model_builder *builder, ag_str name) {
  const td_record *binding = *model_known(builder, KNOWN_VERIFIER, NULL, name);
  return binding ? ag_arena_copy(builder->arena, td_field_string(binding, "function")).data : NULL;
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
