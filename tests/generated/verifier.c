// The verifier's API, with two generated rule sets in one program.
#include "harness.h"
#include "policy.h"
#include "shapes.h"

#include <stdlib.h>

static const ag_rules *const both[] = {&shapes_rules, &policy_rules};

static const char faulty[] = "\"shapes.canvas\"() ({\n"
                             "  \"shapes.circle\"() {radius = 1, colour = \"blue\"} : () -> ()\n"
                             "  \"shapes.circle\"() {radius = 10, last} : () -> ()\n"
                             "  \"shapes.circle\"() <{radius = 1, size}> {last} : () -> ()\n"
                             "  \"shapes.square\"() : () -> ()\n"
                             "}) : () -> ()\n";

#define CROWDED "1: 'shapes.canvas' op has two last circles [Crowded]\n"
#define BLUE "2: 'shapes.circle' op has the colour blue [Colour]\n"
#define GREY "2: warning: 'shapes.circle' op will print grey [Colour]\n"
#define TOO_LARGE                                                                                  \
  "3: 'shapes.circle' op attribute 'radius' failed to satisfy constraint: 64-bit signless "        \
  "integer attribute whose maximum value is 9 [Policy_CircleOp]\n"
#define SIZE(severity, rule)                                                                       \
  "4: " severity "'shapes.circle' op has undeclared property 'size' [" rule "]\n"
#define SIZES SIZE("warning: ", "Shapes_CircleOp") SIZE("warning: ", "Policy_CircleOp")

static ag_verifier *new_verifier(size_t set_count) {
  ag_verifier *verifier = NULL;
  EXPECT(ag_verifier_new(both, set_count, &verifier) == AG_OK);
  return verifier;
}

#define EXPECT_FAULTS(verifier, root, status, text)                                                \
  do {                                                                                             \
    record kept;                                                                                   \
    ag_sink sink = record_sink(&kept);                                                             \
    EXPECT(ag_verify(verifier, root, &sink) == (status));                                          \
    EXPECT_TEXT(record_text(&kept), text);                                                         \
    EXPECT(ag_verify(verifier, root, NULL) == (status));                                           \
  } while (0)

static void test_all_in_input_order(const ag_op *root) {
  ag_verifier *verifier = new_verifier(2);
  EXPECT_FAULTS(verifier, root, AG_INVALID, CROWDED BLUE GREY TOO_LARGE SIZES);
  const ag_op *canvas = ag_block_first_op(ag_op_body(root));
  EXPECT_FAULTS(verifier, ag_block_first_op(ag_op_body(canvas)), AG_INVALID, BLUE GREY);
  EXPECT(ag_verify_op(verifier, canvas, NULL) == AG_OK);
  ag_verifier_free(verifier);

  verifier = new_verifier(0);
  EXPECT_FAULTS(verifier, root, AG_OK, "");
  ag_verifier_free(verifier);
}

static void test_stages(const ag_op *root) {
  ag_verifier *verifier = new_verifier(2);
  ag_str meant;
  EXPECT(ag_verifier_select_stage(verifier, AG_STR("drew"), &meant) == AG_UNKNOWN_NAME);
  EXPECT_TEXT(meant, "draw");
  EXPECT_FAULTS(verifier, root, AG_INVALID, CROWDED BLUE GREY TOO_LARGE SIZES);
  EXPECT(ag_verifier_select_stage(verifier, AG_STR("print"), NULL) == AG_OK);
  EXPECT_FAULTS(verifier, root, AG_INVALID, CROWDED GREY TOO_LARGE SIZES);
  EXPECT(ag_verifier_select_rule(verifier, AG_STR("Colour"), NULL) == AG_OK);
  EXPECT_FAULTS(verifier, root, AG_OK, GREY);
  EXPECT(ag_verifier_select_stage(verifier, AG_STR("draw"), NULL) == AG_OK);
  EXPECT_FAULTS(verifier, root, AG_INVALID, BLUE GREY);
  ag_verifier_free(verifier);
}

static void test_names(const ag_op *root) {
  ag_verifier *verifier = new_verifier(2);
  ag_str meant;
  EXPECT(ag_verifier_select_rule(verifier, AG_STR("Nothing"), &meant) == AG_UNKNOWN_NAME);
  EXPECT_TEXT(meant, "");
  EXPECT(ag_verifier_select_rule(verifier, AG_STR("Policy_CircleOp"), NULL) == AG_OK);
  EXPECT_FAULTS(verifier, root, AG_INVALID, TOO_LARGE SIZE("warning: ", "Policy_CircleOp"));

  EXPECT(ag_verifier_rule_count(verifier) == 6);
  ag_rule_info op = ag_verifier_rule(verifier, 3);
  EXPECT_TEXT(ag_str_of(op.name), "Policy_CircleOp");
  EXPECT_TEXT(ag_str_of(op.file), "policy.td");
  EXPECT(op.line == 6 && op.is_op && op.is_selected);
  ag_rule_info rule = ag_verifier_rule(verifier, 2);
  EXPECT_TEXT(rule.stage, "draw");
  EXPECT(!rule.is_op && !rule.is_selected && !ag_verifier_rule(verifier, 6).name);
  ag_verifier_free(verifier);
}

static void test_strict(const ag_op *root) {
  ag_verifier *verifier = new_verifier(1);
  ag_verifier_set_strict(verifier, true);
  EXPECT_FAULTS(verifier, root, AG_INVALID,
                BLUE SIZE("", "Shapes_CircleOp") "5: 'shapes.square' op is not declared in dialect "
                                                 "'shapes' [undeclared-op]\n");
  ag_verifier_free(verifier);
}

static void test_tracking(const ag_op *root) {
  ag_verifier *verifier = new_verifier(2);
  bool failed[6] = {false};
  EXPECT(ag_verify_tracking(verifier, root, NULL, failed) == AG_INVALID);
  EXPECT(!failed[0] && failed[1] && failed[2] && failed[3] && failed[4] && failed[5]);
  ag_verifier_free(verifier);
}

static void test_refusals(ag_context *context) {
  ag_rules other = shapes_rules;
  other.abi++;
  ag_verifier *verifier = NULL;
  EXPECT(ag_verifier_new((const ag_rules *[]){&other}, 1, &verifier) == AG_WRONG_ABI && !verifier);
  const ag_op *root = read_module(context, "");
  EXPECT(ag_spec_verify(&other, 0, root, NULL) == AG_WRONG_ABI);
  EXPECT_FAULTS(NULL, root, AG_OUT_OF_MEMORY, "");
  EXPECT(ag_verifier_select_rule(NULL, AG_STR("Colour"), NULL) == AG_OUT_OF_MEMORY);

  verifier = new_verifier(2);
  EXPECT_FAULTS(verifier, NULL, AG_OUT_OF_MEMORY, "");
  EXPECT(!ag_type_new_complex(context, NULL));
  EXPECT_FAULTS(verifier, root, AG_INVALID_ARGUMENT, "");
  ag_verifier_free(verifier);
}

static ag_op *new_circle(ag_context *context, ag_value *centre, int64_t radius) {
  ag_op *op = ag_op_new(context, AG_STR("shapes.circle"),
                        &(ag_op_parts){.operands = &centre, .operand_count = 1});
  ag_op_set_attr(op, AG_STR("radius"), ag_attr_new_i64(context, radius));
  return op;
}

static void test_unset_operand(ag_context *context) {
  ag_verifier *verifier = new_verifier(1);
  EXPECT_FAULTS(verifier, new_circle(context, NULL, 1), AG_INVALID,
                "0: 'shapes.circle' op operand #0 is not set [Shapes_CircleOp]\n");
  ag_verifier_free(verifier);
}

static void test_deep_nesting(ag_context *context) {
  ag_op *inner = new_circle(context, NULL, 1);
  ag_op *root = inner;
  ag_block *block = NULL;
  for (int depth = 0; depth < 100000; depth++) {
    ag_op *outer = ag_op_new(context, AG_STR("shapes.canvas"), &(ag_op_parts){.region_count = 1});
    block = ag_region_add_block(ag_op_region(outer, 0));
    ag_block_append(block, root);
    root = outer;
  }
  const ag_type *f32 = ag_type_new_float(context, AG_FLOAT_F32);
  ag_op_set_operand(inner, 0, ag_block_add_argument(block, f32, NULL));
  ag_verifier *verifier = new_verifier(2);
  EXPECT_FAULTS(verifier, root, AG_INVALID,
                "0: 'shapes.circle' op using value defined outside the region [Shapes_CanvasOp]\n");
  ag_verifier_free(verifier);
}

// Enough ops for verdicts to be remembered, and then faults in values that were seen before.
static ag_op *read_crowd(ag_context *context) {
  ag_op *root = read_module(
      context,
      "%f = \"x.y\"() : () -> f32\n"
      "%i = \"x.y\"() : () -> i32\n"
      "\"shapes.circle\"(%f) {radius = 1, fill = #shapes<fill solid>} : (f32) -> ()\n"
      "\"shapes.circle\"(%i) {radius = 0} : (i32) -> () loc(\"here\")\n"
      "\"shapes.circle\"() {radius = 1, fill = #shapes<fill hollow>, colour = \"rde\"} : () -> ()\n"
      "\"shapes.circle\"() {raduis = 1} : () -> ()\n");
  ag_op *fine = ag_op_next(ag_op_next(ag_block_first_op(ag_op_body(root))));
  for (ag_op *op = fine, *last = ag_block_last_op(ag_op_body(root)); op != last;
       op = ag_op_next(op))
    ag_block_append(ag_op_body(root), ag_op_clone(op));
  for (int i = 0; i < 1000; i++) {
    ag_op_insert_before(ag_op_clone(fine), fine);
    ag_op_set_attr(ag_op_previous(fine), AG_STR("serial"), ag_attr_new_i64(context, i));
  }
  return root;
}

typedef struct {
  long calls_left; // the one that brings this to 0 fails
  long blocks;
} budget;

static void *reallocate(void *user, void *block, size_t size) {
  budget *memory = user;
  if (size == 0) {
    memory->blocks -= block != NULL;
    free(block);
    return NULL;
  }
  if (--memory->calls_left == 0)
    return NULL;
  memory->blocks += block == NULL;
  return realloc(block, size);
}

static ag_status verify_with(const ag_allocator *allocator, const ag_op *root, record *kept) {
  ag_sink sink = record_sink(kept);
  ag_verifier *verifier;
  ag_status status = ag_verifier_new_with(allocator, both, COUNT(both), &verifier);
  if (status == AG_OK)
    status = ag_verify(verifier, root, &sink);
  ag_verifier_free(verifier);
  return status;
}

// What reaches the sink before memory runs out is the start of what a whole run gives.
static void sweep_allocations(const ag_allocator *allocator, const ag_op *root) {
  budget *memory = allocator->user;
  record whole;
  record kept;
  EXPECT(verify_with(allocator, root, &whole) == AG_INVALID);
  long blocks = memory->blocks; // the context keeps the parameters that it has now read
  for (long failing = 1;; failing++) {
    memory->calls_left = failing;
    ag_status status = verify_with(allocator, root, &kept);
    EXPECT(memory->blocks == blocks);
    if (memory->calls_left > 0)
      break;
    EXPECT(status == AG_OUT_OF_MEMORY);
    EXPECT(ag_str_starts_with(record_text(&whole), record_text(&kept)));
  }
  memory->calls_left = 0;
  EXPECT(ag_str_equal(record_text(&whole), record_text(&kept)));
}

static void test_allocation_failure(void) {
  budget memory = {0};
  ag_allocator allocator = {reallocate, &memory};
  ag_context *context = ag_context_new(&allocator);
  sweep_allocations(&allocator, read_module(context, faulty));
  sweep_allocations(&allocator, read_crowd(context));
  ag_context_free(context);
}

#define CROWD_FAULTS                                                                               \
  "4: 'shapes.circle' op attribute 'radius' failed to satisfy constraint: 64-bit signless "        \
  "integer attribute whose value is positive [Shapes_CircleOp]\n"                                  \
  "4: 'shapes.circle' op operand #0 must be variadic of 32-bit float, but got 'i32' "              \
  "[Shapes_CircleOp]\n"                                                                            \
  "5: expected ::shapes::Fill to be one of: solid [Shapes_CircleOp]\n"                             \
  "5: 'shapes.circle' op has the colour rde [Colour]\n"

static void test_remembered_verdicts(ag_context *context) {
  ag_verifier *verifier = new_verifier(1);
  EXPECT_FAULTS(
      verifier, read_crowd(context), AG_INVALID,
      CROWD_FAULTS
      "6: 'shapes.circle' op requires attribute 'radius' [Shapes_CircleOp]\n" CROWD_FAULTS);
  ag_verifier_free(verifier);
}

int main(void) {
  ag_context *context = ag_context_new(NULL);
  const ag_op *root = read_module(context, faulty);
  test_all_in_input_order(root);
  test_stages(root);
  test_names(root);
  test_strict(root);
  test_tracking(root);
  test_unset_operand(context);
  test_deep_nesting(context);
  test_remembered_verdicts(context);
  test_allocation_failure();
  test_refusals(context);
  ag_context_free(context);
  return 0;
}
