// Checks a graph by copying one node at a time into a scratch context.
#include "graph.h"
#include "toy.h"

#include <attrgen/attrgen.h>
#include <stdio.h>

static ag_op *op_of(ag_context *scratch, const node *from) {
  if (from->kind == CONCAT)
    return toy_concat_new(scratch, &(toy_concat_fields){.axis = from->concat.axis});
  toy_conv_fields fields = {
      .padding = from->conv.is_padded ? TOY_PADDING_SAME : TOY_PADDING_VALID,
      .strides = {from->conv.strides, 2},
  };
  return toy_conv_new(scratch, &fields);
}

// No step needs checking: a failure sticks to the context, and ag_verify returns it.
static ag_op *copy_node(ag_context *scratch, const node *from) {
  ag_op *op = op_of(scratch, from);
  if (from->device) // no op declares it, so it has no field
    ag_op_set_attr(op, AG_STR("device"), ag_attr_new_string(scratch, ag_str_of(from->device)));
  ag_op_set_user(op, (void *)from);
  return op;
}

static void report(void *user, const ag_diagnostic *fault) {
  const node *culprit = fault->user;
  fprintf(user, "%s: %.*s\n", culprit->name, (int)fault->message.size, fault->message.data);
  for (size_t i = 0; i < fault->note_count; i++) {
    const ag_note *note = &fault->notes[i];
    fprintf(user, "  %.*s", (int)note->message.size, note->message.data);
    if (note->place.line > 0)
      fprintf(user, " (%.*s:%zu)", (int)note->place.file.size, note->place.file.data,
              note->place.line);
    fputc('\n', user);
  }
}

int check_graph(const node nodes[], size_t count) {
  ag_verifier *verifier;
  if (ag_verifier_new((const ag_rules *const[]){&toy_rules}, 1, &verifier) != AG_OK)
    return -1;
  ag_context *scratch = ag_context_new(NULL);
  const ag_sink sink = {report, stdout};
  int faulty = 0;
  for (size_t i = 0; i < count && faulty >= 0; i++) {
    ag_context_reset(scratch);
    ag_status status = ag_verify(verifier, copy_node(scratch, &nodes[i]), &sink);
    if (status != AG_OK)
      faulty = status == AG_INVALID ? faulty + 1 : -1;
  }
  ag_context_free(scratch);
  ag_verifier_free(verifier);
  return faulty;
}
