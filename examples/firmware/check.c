// Checks a model one layer at a time, in memory that the caller gives.
#include "model.h"
#include "nn.h"

#include <stdio.h>

static ag_op *op_of(ag_context *scratch, const layer *from) {
  ag_str devices[MOST_DEVICES];
  size_t count = 0;
  for (; count < MOST_DEVICES && from->devices[count]; count++)
    devices[count] = ag_str_of(from->devices[count]);
  if (from->kind == POOL)
    return nn_pool_new(scratch, &(nn_pool_fields){.window = from->window,
                                                  .stride = {from->stride, from->stride != 0},
                                                  .devices = {devices, count}});
  nn_activation activation = nn_activation_parse(ag_str_of(from->activation));
  return nn_dense_new(scratch,
                      &(nn_dense_fields){.activation = activation, .devices = {devices, count}});
}

static void print(const char *before, ag_str text) {
  fputs(before, stdout);
  for (size_t i = 0; i < text.size; i++)
    fputc(text.data[i], stdout);
}

// A build without messages gives only what is on the first line.
static void report(void *user, const ag_diagnostic *fault) {
  (void)user;
  const layer *culprit = fault->user;
  fputs(culprit->name, stdout);
  print(" breaks ", fault->rule);
  if (fault->attribute.size > 0)
    print(" at ", fault->attribute);
  if (fault->message.size > 0)
    print("\n  ", fault->message);
  for (size_t i = 0; i < fault->note_count; i++)
    if (fault->notes[i].place.line == 0) // the others point into nn.td
      print("\n  ", fault->notes[i].message);
  fputc('\n', stdout);
}

// Building needs no checks: a failure sticks to the context, and ag_verify returns it.
verdict check_model(const layer layers[], size_t count, void *heap, size_t size, size_t *used) {
  const ag_allocator allocator = ag_fixed_allocator(heap, size);
  ag_verifier *verifier;
  if (ag_verifier_new_with(&allocator, (const ag_rules *const[]){&nn_rules}, 1, &verifier) != AG_OK)
    return NOT_CHECKED;
  ag_context *scratch = ag_context_new(&allocator);
  verdict result = ACCEPTED;
  for (size_t i = 0; i < count && result != NOT_CHECKED; i++) {
    ag_context_reset(scratch);
    ag_op *op = op_of(scratch, &layers[i]);
    ag_op_set_user(op, (void *)&layers[i]);
    ag_status status = ag_verify(verifier, op, &(ag_sink){report, NULL});
    if (status != AG_OK)
      result = status == AG_INVALID ? REJECTED : NOT_CHECKED;
  }
  *used = ag_fixed_allocator_peak(&allocator);
  return result; // nothing needs freeing: the heap is the caller's again
}
