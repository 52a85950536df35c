// usage: check-pool PADDING DEVICE
// Builds one op, and checks it with two generated rule sets in one verifier.
#include "nn.h"
#include "placement.h"

#include <attrgen/attrgen.h>
#include <stdio.h>

static ag_status check(const ag_op *op) {
  const ag_rules *const sets[] = {&nn_rules, &placement_rules};
  ag_sink sink = ag_stream_sink(stderr);
  ag_verifier *verifier;
  ag_status status = ag_verifier_new(sets, 2, &verifier);
  if (status == AG_OK)
    status = ag_verify(verifier, op, &sink);
  ag_verifier_free(verifier);
  return status;
}

int main(int argc, char *argv[]) {
  if (argc != 3) {
    fputs("usage: check-pool PADDING DEVICE\n", stderr);
    return 2;
  }
  ag_context *context = ag_context_new(NULL);
  ag_op *op = ag_op_new(context, AG_STR("nn.pool"), NULL);
  ag_op_set_property(op, AG_STR("padding"), ag_attr_new_string(context, ag_str_of(argv[1])));
  ag_op_set_attr(op, AG_STR("device"), ag_attr_new_string(context, ag_str_of(argv[2])));
  ag_status status = check(op);
  if (status == AG_OK)
    printf("padding is case %d\n", (int)nn_pool_padding(op));
  ag_context_free(context);
  return status != AG_OK;
}
