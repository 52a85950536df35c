// What files cannot show of ag_graph_read: its statuses, what it borrows, and that it survives
// running out of memory and a cut at any byte.
#include "ration.h"
#include "unit.h"

#include "graphdef/file/document.h"

#include <attrgen/attrgen.h>
#include <attrgen/tables.h>
#include <stdlib.h>
#include <string.h>

static const char model[] =
    "meta_graphs { graph_def { node { name: 'a' op: 'A' } } }"
    "meta_graphs {"
    "  meta_info_def { tags: 'serve' stripped_op_list { op { name: 'Const'"
    "    output_arg { name: 'output' type_attr: 'dtype' } } } }"
    "  graph_def {"
    "    node { name: 'c' op: 'Const' device: '/cpu:0'"
    "      attr { key: 'content' value { tensor { dtype: DT_INT8"
    "        tensor_shape { dim { size: 3 } } tensor_content: 'x' '\\171z' } } }"
    "      attr { key: 'floats' value { tensor { dtype: DT_FLOAT"
    "        tensor_shape { dim { size: 2 } } float_val: [1, 2] } } }"
    "      attr { key: 'list' value { list { shape { dim { size: 1 } }"
    "        tensor { dtype: DT_STRING string_val: 's' } func { name: 'f'"
    "        attr { key: 'T' value { placeholder: 'T' } } } } } } }"
    "    node { name: 'call' op: 'f' input: ['c', '^c'] }"
    "    library { function {"
    "      signature { name: 'f' input_arg { name: 'x' } output_arg { name: 'y' } }"
    "      arg_attr { key: 0 value { attr { key: '_a' } } }"
    "      node_def { name: 'n' op: 'N' input: 'x' } ret { key: 'y' value: 'n:out:1' } } }"
    "    versions { bad_consumers: [1, 2] } } }";

static const char faulty[] = "node { name: 'first' op: 'A' input: 'frist' }";

// The binary form of `text`, by protobuf-c's encoder. Free its data.
static ag_str encode(const char *text, const ProtobufCMessageDescriptor *type) {
  ag_arena arena = {0};
  ag_decoder decoder = {.input = ag_str_of(text), .tree = &arena, .strings = &arena};
  const ProtobufCMessage *message = ag_decode_text(&decoder, type);
  ck_assert_msg(message, "%s", decoder.problem);
  uint8_t *bytes = malloc(protobuf_c_message_get_packed_size(message));
  size_t size = protobuf_c_message_pack(message, bytes);
  ag_arena_free(&arena);
  return (ag_str){(char *)bytes, size};
}

static void count_error(void *count, const ag_diagnostic *diagnostic) {
  *(size_t *)count += diagnostic->severity == AG_SEVERITY_ERROR;
}

typedef struct {
  ag_context *context;
  ag_status status;
  ag_op *module;
  size_t errors;
} outcome;

static outcome read_with(const ag_allocator *allocator, ag_str bytes, ag_graph_format format) {
  outcome got = {.context = ag_context_new(allocator)};
  ag_sink sink = {count_error, &got.errors};
  got.status = ag_graph_read(got.context, "g", bytes, format, &sink, &got.module);
  return got;
}

static ag_op *node_named(ag_op *module, const char *name) {
  ag_op *op = module;
  while (op && !ag_str_equal(ag_op_node_name(op), ag_str_of(name)))
    op = ag_walk_next(module, op);
  return op;
}

START_TEST(weights_stay_where_they_are) {
  ag_str bytes = encode(model, &ag_tf__saved_model__descriptor);
  outcome got = read_with(NULL, bytes, AG_GRAPH_BINARY);
  ck_assert_int_eq(got.status, AG_OK);
  const ag_op *constant = node_named(got.module, "c");
  ag_str content = ag_attr_data(ag_op_attr(constant, AG_STR("content")));
  assert_text(content, "xyz");
  ck_assert(ag_points_into(bytes, content.data));
  ck_assert(ag_points_into(bytes, ag_attr_data(ag_op_attr(constant, AG_STR("floats"))).data));
  ag_context_free(got.context);
  free((void *)bytes.data);
}

START_TEST(faulty_nodes_still_give_a_module) {
  ag_context *context = ag_context_new(NULL);
  ag_op *module;
  ck_assert_int_eq(ag_graph_read(context, "g", ag_str_of(faulty), AG_GRAPH_TEXT, NULL, &module),
                   AG_INVALID);
  const ag_op *node = node_named(module, "first");
  ck_assert_uint_eq(ag_op_operand_count(node), 1);
  ck_assert_ptr_null(ag_op_operand(node, 0));
  ck_assert_int_eq(ag_graph_read(context, "g", AG_STR("node"), AG_GRAPH_TEXT, NULL, &module),
                   AG_INVALID);
  ck_assert_ptr_null(module);
  ck_assert_int_eq(ag_context_status(context), AG_OK);
  ag_context_free(context);
}

// Only a cut between two of the outermost fields leaves a whole message.
static size_t count_whole_prefixes(ag_str bytes, ag_graph_format format) {
  size_t whole = 0;
  for (size_t size = 0; size < bytes.size; size++) {
    char *prefix = memcpy(malloc(size + !size), bytes.data, size);
    outcome got = read_with(NULL, (ag_str){prefix, size}, format);
    whole += got.status == AG_OK;
    ck_assert(got.status == AG_OK || (got.status == AG_INVALID && got.errors == 1 && !got.module));
    ag_context_free(got.context);
    free(prefix);
  }
  return whole;
}

START_TEST(a_cut_is_noticed) {
  ag_str bytes = encode(model, &ag_tf__saved_model__descriptor);
  ck_assert_uint_eq(count_whole_prefixes(bytes, AG_GRAPH_BINARY), 1);
  ck_assert_uint_eq(count_whole_prefixes(ag_str_of(model), AG_GRAPH_TEXT), 1);
  free((void *)bytes.data);
}

// Groups, each of which starts with the byte 0x7b and ends with 0x7c, after one node.
static ag_status read_nested_groups(size_t depth) {
  ag_buffer bytes = {0};
  ag_buffer_add_text(&bytes, "\n\6\n\1n\22\1X");
  ag_buffer_add_repeated(&bytes, 0x7b, depth);
  ag_buffer_add_repeated(&bytes, 0x7c, depth);
  outcome got = read_with(NULL, ag_buffer_text(&bytes), AG_GRAPH_BINARY);
  ag_context_free(got.context);
  ag_buffer_free(&bytes);
  return got.status;
}

START_TEST(binary_nests_up_to_the_limit) {
  ck_assert_int_eq(read_nested_groups(AG_MAX_BINARY_DEPTH), AG_OK);
  ck_assert_int_eq(read_nested_groups(AG_MAX_BINARY_DEPTH + 1), AG_INVALID);
}

static void fail_each_allocation(ag_str bytes, ag_graph_format format, ag_status expected) {
  for (unit_ration memory = {0}; unit_ration_next(&memory);) {
    outcome got = read_with(&memory.allocator, bytes, format);
    ck_assert_int_eq(got.status, unit_ration_failed(&memory) ? AG_OUT_OF_MEMORY : expected);
    ck_assert(got.status != AG_OUT_OF_MEMORY || !got.module);
    ag_context_free(got.context);
  }
}

// An arena asks for memory only now and then. A string of growing length in front moves those
// times over the reader's own requests.
START_TEST(any_allocation_may_fail) {
  for (size_t padding = 0; padding < 4096; padding += 64) {
    ag_buffer text = {0};
    ag_buffer_add_text(&text, "meta_graphs { graph_def { node { name: 'n' op: '");
    ag_buffer_add_repeated(&text, 'X', padding + 1);
    ag_buffer_format(&text, "' } } } %s", model);
    ag_str bytes = encode(ag_buffer_text(&text).data, &ag_tf__saved_model__descriptor);
    fail_each_allocation(ag_buffer_text(&text), AG_GRAPH_TEXT, AG_OK);
    fail_each_allocation(bytes, AG_GRAPH_BINARY, AG_OK);
    free((void *)bytes.data);
    ag_buffer_free(&text);
  }
  fail_each_allocation(ag_str_of(faulty), AG_GRAPH_TEXT, AG_INVALID);
  fail_each_allocation(AG_STR("op { name: 'A' }"), AG_GRAPH_TEXT, AG_INVALID);
}

static const ag_op_spec list_op = {
    {"tf.List", 7},
    .signature = "input_arg{name:'x' type_list_attr:'T'} output_arg{name:'y' type_list_attr:'T'}"};
static const ag_rules registry = {AG_ABI, .ops = &list_op, .op_count = 1};

#define TWO_FLOATS " attr { key: 'T' value { list { type: [1, 1] } } }"
#define FUNCTION                                                                                   \
  "function { signature { name: 'f' input_arg { name: 'a' type: 1 } attr { name: 'N' } }"          \
  "  node_def { name: 'm' op: 'List' input: ['a', 'a']" TWO_FLOATS "}"                             \
  "  node_def { name: 'n' op: 'List' input: 'm:y'" TWO_FLOATS                                      \
  "    attr { key: 'p' value { placeholder: 'P' } } } }"

START_TEST(any_allocation_of_the_checks_may_fail) {
  for (size_t padding = 0; padding < 4096; padding += 64) {
    ag_buffer text = {0};
    ag_buffer_add_text(&text, "node { name: 'n' op: '");
    ag_buffer_add_repeated(&text, 'X', padding + 1);
    ag_buffer_add_text(&text, "' nod: 1 } node { name: 'c' op: 'f' input: 'l' attr { key: 'P' } }"
                              "node { name: 'l' op: 'List' input: ['l', 'n']" TWO_FLOATS "}"
                              "library {" FUNCTION FUNCTION "gradient { function_name: 'f' } }");
    for (unit_ration memory = {0}; unit_ration_next(&memory);) {
      size_t errors = 0;
      ag_op *module;
      ag_context *context = ag_context_new(&memory.allocator);
      ag_status status = ag_graph_read_with(context, (const ag_rules *[]){&registry}, 1, "g",
                                            ag_buffer_text(&text), AG_GRAPH_TEXT,
                                            &(ag_sink){count_error, &errors}, &module);
      ck_assert_int_eq(status, unit_ration_failed(&memory) ? AG_OUT_OF_MEMORY : AG_INVALID);
      // The stray field, the missing N, the cycle, and two faults of the gradient.
      ck_assert(status == AG_OUT_OF_MEMORY ? !module : errors == 5);
      ag_context_free(context);
    }
    ag_buffer_free(&text);
  }
}

START_TEST(rules_of_another_runtime_are_refused) {
  ag_context *context = ag_context_new(NULL);
  ag_op *module;
  const ag_rules *rules[] = {&registry, &(ag_rules){.abi = AG_ABI + 1}};
  ck_assert_int_eq(
      ag_graph_read_with(context, rules, 2, "g", ag_str_of(faulty), AG_GRAPH_TEXT, NULL, &module),
      AG_WRONG_ABI);
  ck_assert_ptr_null(module);
  ag_context_free(context);
}

UNIT_SUITE("graph reader", weights_stay_where_they_are, faulty_nodes_still_give_a_module,
           a_cut_is_noticed, binary_nests_up_to_the_limit, any_allocation_may_fail,
           any_allocation_of_the_checks_may_fail, rules_of_another_runtime_are_refused)
