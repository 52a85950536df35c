// One job that builds, reads, changes, verifies and prints IR, with each allocation failing in
// turn. It must either say that memory ran out or give the whole, right result.
#include "../ration.h"
#include "../text/outcome.h"
#include "../unit.h"
#include "tpu.h"

#include "base/buffer.h"
#include "ir/context/context.h"

#include <attrgen/attrgen.h>

// It breaks rules of examples/tpu that need the verifier's indexes.
static const char model[] =
    "#node = loc(fused[\"Conv2D:\", \"conv\"(\"model.py\":3:4)])\n"
    "module attributes {tf.devices = [\"/job:w/replica:0/task:0/device:CPU:0\"]} {\n"
    "  func.func @main(%x: tensor<2xf32>) {\n"
    "    %0 = \"tf.Conv2D\"(%x) <{padding = \"SAEM\"}> {device = \"/gpu:1\"}\n"
    "        : (tensor<2xf32>) -> tensor<2xf32> loc(#node)\n"
    "    \"tf.NoOp\"() {_replication_info = \"a\", _xla_compile_device_type = \"TPU\"} : () -> ()\n"
    "    \"tf.Odd\"() {f = @send} : () -> ()\n"
    "    return\n"
    "  }\n"
    "  func.func @send() {\n"
    "    \"tf.XlaSendToHost\"() {_xla_outside_compilation = 1} : () -> ()\n"
    "    return\n"
    "  }\n"
    "}\n";

// More than any list holds before it needs memory of its own.
enum { LONG = 150 };

static const ag_attr *build_lists(ag_context *context) {
  int64_t numbers[LONG];
  double reals[LONG];
  ag_str texts[LONG];
  ag_named_attr entries[LONG];
  const ag_attr *places[LONG];
  const ag_type *types[LONG];
  static const char letters[LONG + 1] = "letters";
  for (size_t i = 0; i < LONG; i++) {
    reals[i] = (double)(numbers[i] = (int64_t)i % 3);
    texts[i] = (ag_str){letters, 20 - i % 20};
    entries[i] = (ag_named_attr){texts[i], ag_attr_new_unit(context)};
    places[i] = ag_location_new_name(context, texts[i], NULL);
    types[i] = ag_type_new_index(context);
  }
  ag_shape shape = {(const int64_t[]){LONG}, 1};
  const ag_type *wide = ag_type_new_integer(context, 64 * LONG - 1, AG_SIGNLESS);
  const ag_type *odd = ag_type_new_integer(context, 63, AG_SIGNLESS);
  const ag_type *real = ag_type_new_float(context, AG_FLOAT_F64);
  const ag_type *tensor = ag_type_new_tensor(context, shape, real, NULL);
  const ag_affine_expr *sum =
      ag_affine_new_binary(context, AG_AFFINE_ADD, ag_affine_new_constant(context, 1),
                           ag_affine_new_dimension(context, 0));
  numbers[0] = -1;
  const ag_attr *all[] = {
      ag_attr_new_integer_list(context, numbers, LONG),
      ag_attr_new_wide_integer(context, wide, (const uint64_t *)numbers, LONG),
      ag_attr_new_dense_integer_array(context, odd, numbers, LONG),
      ag_attr_new_dense_floats(context, tensor, reals, LONG),
      ag_attr_new_strided_layout(context, (ag_strided_layout){0, numbers, LONG}),
      ag_attr_new_string_list(context, texts, LONG),
      ag_attr_without_entry(context, ag_attr_new_dictionary(context, entries, LONG), texts[0]),
      ag_location_new_fused(context, places, LONG, NULL),
      ag_attr_new_type(context, ag_type_new_function(context, types, LONG, types, 1)),
      ag_attr_new_integer_set(context, &(ag_affine_parts){1, 0, &sum, 1}, (const bool[]){true}),
      ag_attr_new_distinct(context, ag_attr_new_dense_resource(context, tensor, AG_STR("w"))),
      ag_op_collect_attrs(ag_op_new(context, AG_STR("t.long"),
                                    &(ag_op_parts){.attrs = entries, .attr_count = LONG})),
  };
  ag_context_set_resource(context, AG_STR("w"), (ag_resource){AG_STR("blob"), 1});
  return ag_attr_new_array(context, all, AG_COUNT(all));
}

static void change(ag_context *context, ag_op *module) {
  ag_op *added = ag_op_new(context, AG_STR("t.added"), &(ag_op_parts){.region_count = 2});
  ag_block *block = ag_region_add_block(ag_op_region(added, 0));
  ag_value *argument = ag_block_add_argument(block, ag_type_new_none(context), NULL);
  ag_op_parts parts = {
      .operands = &argument, .operand_count = 1, .successors = &block, .successor_count = 1};
  ag_op *branch = ag_op_new(context, AG_STR("t.branch"), &parts);
  ag_block_append(block, branch);
  ag_op_set_attr(branch, AG_STR("lists"), build_lists(context));
  ag_op_set_node_name(branch, AG_STR("node"));
  ag_op_set_attrs(added, ag_op_collect_attrs(module));
  ag_symbol_set_name(added, AG_STR("main"));
  ag_symbol_table *symbols = ag_symbol_table_new(module);
  ag_symbol_table_insert(symbols, added);
  ag_symbol_table_insert(symbols, ag_op_clone(ag_symbol_table_find(symbols, AG_STR("main"))));
}

static void record(void *user, const ag_diagnostic *found) {
  ag_buffer_format(user, "%zu:%zu: %.*s, with %zu notes\n", found->place.line, found->place.column,
                   AG_STR_ARGS(found->message), found->note_count);
}

// Returns false if memory ran out.
static bool run(ag_context *context, const ag_verifier *verifier, ag_buffer *out) {
  const ag_sink sink = {record, out};
  out->size = 0;
  ag_op *module = ag_read(context, "model.mlir", ag_str_of(model), &sink);
  change(context, module);
  ag_status verdict = ag_verify(verifier, module, &sink);
  if (verdict == AG_OUT_OF_MEMORY)
    return false;
  ck_assert_int_eq(verdict, AG_INVALID);
  const ag_report_options options = {.attribute = AG_STR("tf.devices")};
  ag_status status = ag_op_report(module, &sink, &options, "was changed");
  if (status == AG_OK)
    status = outcome_print(module, out);
  ck_assert(status == AG_OK || status == AG_OUT_OF_MEMORY);
  return status == AG_OK;
}

static ag_verifier *new_verifier(const ag_allocator *allocator) {
  ag_verifier *verifier;
  ag_status status =
      ag_verifier_new_with(allocator, (const ag_rules *const[]){&tpu_rules}, 1, &verifier);
  ck_assert_int_eq(status, verifier ? AG_OK : AG_OUT_OF_MEMORY);
  return verifier;
}

static ag_buffer right_result(void) {
  ag_context *context = ag_context_new(NULL);
  ag_verifier *verifier = new_verifier(NULL);
  ag_buffer out = {0};
  ck_assert(run(context, verifier, &out));
  ck_assert(ag_str_contains(ag_buffer_text(&out), AG_STR("sym_name = \"main_1\"")));
  ag_verifier_free(verifier);
  ag_context_free(context);
  return out;
}

START_TEST(any_request_to_the_allocator_may_fail) {
  ag_buffer right = right_result();
  ag_buffer out = {0};
  for (unit_ration memory = {0}; unit_ration_next(&memory);) {
    ag_context *context = ag_context_new(&memory.allocator);
    ag_verifier *verifier = new_verifier(&memory.allocator);
    if (run(context, verifier, &out))
      assert_text(ag_buffer_text(&out), ag_buffer_text(&right).data);
    else
      ck_assert(unit_ration_failed(&memory));
    ag_verifier_free(verifier);
    ag_context_free(context);
  }
  ag_buffer_free(&right);
  ag_buffer_free(&out);
}

static void *refuse(void *user, void *block, size_t size) {
  ck_assert(!user && !block && size > 0);
  return NULL;
}

// The arena serves most builders without a request, so here it is given just so much room.
START_TEST(the_arena_may_run_out_at_any_byte) {
  static uint64_t room[1 << 13];
  ag_buffer right = right_result();
  ag_buffer out = {0};
  ag_verifier *verifier = new_verifier(NULL);
  ag_context *context = ag_context_new(NULL);
  bool finished = false;
  for (size_t size = 0; !finished && size <= sizeof room; size += sizeof *room) {
    ag_context_reset(context);
    context->arena =
        (ag_arena){.allocator = &(ag_allocator){refuse, NULL}, .next = (char *)room, .room = size};
    finished = run(context, verifier, &out);
  }
  assert_text(ag_buffer_text(&out), ag_buffer_text(&right).data);
  ag_context_free(context);
  ag_verifier_free(verifier);
  ag_buffer_free(&right);
  ag_buffer_free(&out);
}

START_TEST(a_context_that_is_reset_needs_no_more_memory_for_the_same_work) {
  unit_ration memory = {0};
  unit_ration_next(&memory);
  memory.failing = 0;
  ag_context *context = ag_context_new(&memory.allocator);
  size_t requests = 0;
  for (int round = 0; round < 100; round++) {
    ag_context_reset(context);
    ag_op *op = ag_op_new(context, AG_STR("t.op"), NULL);
    ag_op_set_user(op, &memory);
    ag_op_set_attr(op, AG_STR("a"), ag_attr_new_integer_list(context, (const int64_t[]){round}, 1));
    requests = round == 0 ? memory.requests : requests;
  }
  ck_assert(ag_context_status(context) == AG_OK && memory.requests == requests);
  ag_context_free(context);
  ck_assert_uint_eq(memory.live_blocks, 0);
}

UNIT_SUITE("allocation", any_request_to_the_allocator_may_fail, the_arena_may_run_out_at_any_byte,
           a_context_that_is_reset_needs_no_more_memory_for_the_same_work)
