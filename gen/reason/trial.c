// Reading and verifying one small text, as `attrgen verify` would.
#include "reason/trial.h"

#include "ir/context/context.h"

#include <attrgen/op.h>
#include <attrgen/tables.h>
#include <attrgen/text.h>

struct trial {
  ag_arena *arena;
  ag_context *context;
  ag_verifier *verifier;
  trial_outcome outcome;
};

// Neither call can fail: memory_or_exit does not, and the rules come from this very program.
trial *trial_new(ag_arena *arena, const ag_rules *rules, bool is_strict) {
  trial *self = NEW(arena, trial);
  *self = (trial){arena, .context = ag_context_new(&memory_or_exit)};
  self->context->keeps_malformed = true; // so that such a fault names its op and attribute
  if ((!rules->formats || ag_context_use_formats(self->context, rules->formats) == AG_OK) &&
      ag_verifier_new_with(&memory_or_exit, &rules, 1, &self->verifier) == AG_OK)
    ag_verifier_set_strict(self->verifier, is_strict);
  return self;
}

void trial_free(trial *self) {
  ag_verifier_free(self->verifier);
  ag_context_free(self->context);
}

static void keep(void *user, const ag_diagnostic *said) {
  trial *self = user;
  LIST_PUSH(self->arena, &self->outcome.faults,
            (trial_fault){ag_arena_copy(self->arena, said->rule),
                          ag_arena_copy(self->arena, said->op ? ag_op_name(said->op) : AG_STR("")),
                          ag_arena_copy(self->arena, said->attribute),
                          ag_arena_copy(self->arena, said->message), said->place.line,
                          said->severity == AG_SEVERITY_WARNING});
}

trial_outcome trial_run(trial *self, ag_str text) {
  const ag_sink sink = {keep, self};
  self->outcome = (trial_outcome){0};
  ag_context_reset(self->context);
  const ag_op *root = ag_read(self->context, "example.mlir", text, &sink);
  self->outcome.is_read = root != NULL;
  self->outcome.is_accepted = root && ag_verify(self->verifier, root, &sink) == AG_OK;
  return self->outcome;
}
