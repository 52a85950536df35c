// The built-in forms that a format can say: terminators, and tf_executor's dataflow control. The
// runtime is built before the generator, so their steps are written out. Each synopsis is the
// format that its steps stand for.
#include "text/read/op/form/form.h"

// All forms have these slots, and some have attributes after them.
enum { OPERANDS, TYPES, RESULTS, DICTIONARY, FIRST_ATTR };

#define LISTS                                                                                      \
  {AG_SLOT_OPERANDS, .flags = AG_SLOT_VARIADIC},                                                   \
      {AG_SLOT_OPERAND_TYPES, .flags = AG_SLOT_VARIADIC | AG_SLOT_PAIRED},                         \
      {AG_SLOT_RESULT_TYPES, .flags = AG_SLOT_VARIADIC}, {                                         \
    .kind = AG_SLOT_DICTIONARY                                                                     \
  }

static const ag_syntax string = {.value.kind = AG_PARAMETER_STRING};
static const ag_syntax integer = {.value = {.kind = AG_PARAMETER_UNSIGNED, .width = 63},
                                  .type = "i64"};

static const ag_slot plain[] = {LISTS};
static const ag_slot switch_n[] = {LISTS, {AG_SLOT_ATTR, .name = "num_outs", .syntax = &integer}};
static const ag_slot enter[] = {
    LISTS,
    {AG_SLOT_ATTR, .name = "frame_name", .syntax = &string},
    {AG_SLOT_ATTR, .name = "parallel_iterations", .syntax = &integer, .fallback = "10"},
    {AG_SLOT_ATTR, .name = "is_constant", .fallback = "false"}};

// ---- Types

// A letter of a pattern is `T` for the type that is written, and `*` for one of those for each of
// the op's `num_outs`. The others are constant.
static void add_types(ag_form *self, size_t slot, const char *pattern, const ag_type *written) {
  ag_reader *reader = self->parser.reader;
  for (; *pattern; pattern++) {
    uint64_t count = *pattern == '*' ? ag_attr_unsigned_value(ag_form_attr(self, FIRST_ATTR)) : 1;
    const char *text = *pattern == 'c'   ? "!tf_executor.control"
                       : *pattern == 't' ? "!tf_executor.token"
                       : *pattern == 'b' ? "tensor<i1>"
                                         : "tensor<i32>";
    bool is_written = *pattern == 'T' || *pattern == '*';
    if (count > 1 && !ag_reader_imply(reader, self->draft->at, count))
      return;
    while (count-- > 0)
      ag_hold_type(reader, &self->held[slot],
                   is_written ? written : ag_constant_type(reader, text));
  }
}

// The directive's arguments are the patterns of the operands and the results. It reads a type if
// they have a `T`; a function type says everything. Further operands are control edges.
static void read_types(ag_parser *parser) {
  ag_form *self = (ag_form *)parser;
  const char *inputs = parser->call[1].with.text, *outputs = parser->call[2].with.text;
  const ag_type *type =
      strchr(inputs, 'T') || *outputs == 'T' ? ag_parser_expect_type(parser) : NULL;
  if (ag_type_has_kind(type, AG_TYPE_FUNCTION) && *inputs == 'T') {
    ag_form_add_signature(self, type, TYPES, RESULTS);
  } else {
    bool is_lone_merge = strcmp(inputs, "TT") == 0 && self->held[OPERANDS].count == 1;
    add_types(self, TYPES, inputs + is_lone_merge, type);
    add_types(self, RESULTS, outputs, type);
  }
  while (self->held[TYPES].count < self->held[OPERANDS].count && ag_reader_ok(parser->reader))
    add_types(self, TYPES, "c", NULL);
}

// No type ends the list, so only a line break tells it from the results of the next op.
static void read_triggers(ag_parser *parser) {
  const char *name = ((ag_form *)parser)->draft->at;
  if (!memchr(name, '\n', (size_t)(parser->token - name)))
    ag_parser_read(parser, 0);
}

// ---- Formats

// clang-format off
#define COUNT(...) sizeof((ag_format_step[]){__VA_ARGS__}) / sizeof(ag_format_step)
#define AROUND(its_kind, ...) {its_kind, .inner = COUNT(__VA_ARGS__)}, __VA_ARGS__
#define MAYBE(...) AROUND(AG_STEP_IF, __VA_ARGS__)
#define CALL(f, ...) {AG_STEP_CALL, .inner = COUNT(__VA_ARGS__), .with.function = (f)}, __VA_ARGS__
#define TOKEN(its_text) {AG_STEP_TOKEN, .with.text = (its_text)}
#define SLOT(its_slot) {AG_STEP_SLOT, .slot = (its_slot)}
#define TYPED(inputs, outputs) CALL(read_types, TOKEN(inputs), TOKEN(outputs)), SLOT(DICTIONARY)
#define PASSED SLOT(DICTIONARY), MAYBE(SLOT(OPERANDS), TOKEN(":"), SLOT(TYPES))
#define FORM(its_name, its_slots, its_flags, its_synopsis, ...)                                    \
  {AG_STR_INIT(its_name), (const ag_format_step[]){AROUND(AG_STEP_SEQUENCE, __VA_ARGS__)},         \
   its_slots, its_synopsis, .slot_count = AG_COUNT(its_slots), .flags = (its_flags)}
#define YIELD(name)                                                                                \
  FORM(name, plain, AG_FORM_IS_TERMINATOR, "(operands `:` type(operands))? attr-dict",             \
       PASSED, SLOT(DICTIONARY))
#define FLOW(name, inputs, outputs)                                                                \
  FORM(name, plain, 0, "operands `:` type($data) attr-dict",                                       \
       SLOT(OPERANDS), TOKEN(":"), TYPED(inputs, outputs))

const ag_op_form ag_dataflow_forms[] = {
    FORM("func.return", plain, AG_FORM_IS_TERMINATOR, "attr-dict (operands `:` type(operands))?",
         PASSED),
    YIELD("tf_device.return"),
    FORM("tf_executor.ControlTrigger", plain, 0, "operands attr-dict",
         CALL(read_triggers, SLOT(OPERANDS)), TYPED("", "c")),
    FORM("tf_executor.Enter", enter, 0,
         "operands `frame` $frame_name (`parallel_iterations` $parallel_iterations)? `constant`? "
         "`:` type($data) attr-dict",
         SLOT(OPERANDS), TOKEN("frame"), SLOT(FIRST_ATTR),
         MAYBE(TOKEN("parallel_iterations"), SLOT(FIRST_ATTR + 1)),
         MAYBE(TOKEN("constant"), {AG_STEP_SLOT, AG_STEP_IMPLIED, FIRST_ATTR + 2, .with.text = "true"}),
         TOKEN(":"), TYPED("T", "Tc")),
    FLOW("tf_executor.Exit", "T", "Tc"),
    FLOW("tf_executor.LoopCond", "T", "Tc"),
    FLOW("tf_executor.Merge", "TT", "Tic"),
    FORM("tf_executor.NextIteration.Sink", plain, 0,
         "`[` $token `]` operands `:` type($data) attr-dict",
         TOKEN("["), SLOT(OPERANDS), TOKEN("]"), SLOT(OPERANDS), TOKEN(":"), TYPED("tT", "")),
    FORM("tf_executor.NextIteration.Source", plain, 0, "`:` type($data) attr-dict",
         TOKEN(":"), TYPED("", "Ttc")),
    FLOW("tf_executor.Switch", "Tb", "TTc"),
    FORM("tf_executor._SwitchN", switch_n, 0,
         "operands `of` $num_outs (`(` $controls `)`)? `:` type($data) attr-dict",
         SLOT(OPERANDS), TOKEN("of"), SLOT(FIRST_ATTR), MAYBE(TOKEN("("), SLOT(OPERANDS), TOKEN(")")),
         TOKEN(":"), TYPED("Ti", "*c")),
    YIELD("tf_executor.fetch"),
    YIELD("tf_executor.yield"),
};
// clang-format on

const uint32_t ag_dataflow_form_count = AG_COUNT(ag_dataflow_forms);
