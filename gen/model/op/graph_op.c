// A signature is written as an OpDef, in protobuf's text format. So the reader treats it as it does
// those that a graph has for its functions, and decodes only the ones that the graph uses.
#include "model/op/graph_op.h"

#include "base/ascii.h"
#include "predicate/ods.h"

typedef struct {
  model_builder *builder;
  const td_record *record;
  const model_op *op;
  ag_buffer out;
  LIST(const model_attribute *) used; // by the ports
  size_t port_count, plain_count;
} writer;

static void add_string(writer *self, const char *field, ag_str text) {
  ag_buffer_format(&self->out, "%s:'", field);
  for (size_t i = 0; i < text.size; i++)
    if (ag_is_word_byte(text.data[i]) || text.data[i] == ' ')
      ag_buffer_add_char(&self->out, text.data[i]);
    else
      ag_buffer_format(&self->out, "\\%03o", (unsigned)(uint8_t)text.data[i]);
  ag_buffer_add_char(&self->out, '\'');
}

static void add_attribute(writer *self, const char *field, ag_str name, source_span span) {
  const model_op *op = self->op;
  const model_attribute *attribute = model_find_attribute(op, name);
  add_string(self, field, name);
  for (size_t i = 0; i < self->used.count; i++)
    if (self->used.items[i] == attribute)
      return;
  if (attribute) {
    LIST_PUSH(self->builder->arena, &self->used, attribute);
    return;
  }
  ag_suggestion guess = ag_suggest(name);
  for (size_t i = 0; i < op->attribute_count; i++)
    ag_suggest_consider(&guess, op->attributes[i].name);
  report_error(self->builder->diagnostics, span, "'%s' has no attribute '%.*s'", op->name.data,
               AG_STR_ARGS(name));
  report_suggestion(self->builder->diagnostics, span, &guess);
}

static void add_data_type(writer *self, ag_str name, source_span span) {
  const td_value *names =
      td_field(td_find_record(self->builder->records, AG_STR("AttrgenGraphDataTypes")), "names");
  ag_buffer_format(&self->out, "type:%.*s ", AG_STR_ARGS(name));
  for (size_t i = 0; i < td_count(names); i++)
    if (ag_str_equal(td_string(td_at(names, i)), name))
      return;
  ag_suggestion guess = ag_suggest(name);
  for (size_t i = 0; i < td_count(names); i++)
    ag_suggest_consider(&guess, td_string(td_at(names, i)));
  report_error(self->builder->diagnostics, span, "'%.*s' is no data type", AG_STR_ARGS(name));
  report_suggestion(self->builder->diagnostics, span, &guess);
}

// One entry of a dag, without its Arg<...>.
typedef struct {
  const td_record *constraint;
  ag_str name;
  source_span span;
} entry;

static entry entry_at(const writer *self, const td_value *dag, size_t index) {
  const td_value *name = td_dag_name_at(dag, index);
  return (entry){ods_constraint_at(dag, index), td_string(name),
                 td_value_site(name ? name : td_at(dag, index), self->record)};
}

static void add_port_fields(writer *self, entry port) {
  ag_str type = td_field_string(port.constraint, "portType");
  ag_str count = td_field_string(port.constraint, "portCount");
  ag_str types = td_field_string(port.constraint, "portTypes");
  if (ag_str_starts_with(type, AG_STR("DT_")) && !model_find_attribute(self->op, type))
    add_data_type(self, type, port.span);
  else if (type.size)
    add_attribute(self, "type_attr", type, port.span);
  if (count.size)
    add_attribute(self, "number_attr", count, port.span);
  if (types.size)
    add_attribute(self, "type_list_attr", types, port.span);
  if (td_field_int(port.constraint, "portIsRef"))
    ag_buffer_add_text(&self->out, "is_ref:true");
}

// Any other constraint gives a tensor of any type, or a list that no attribute can describe.
static void add_port(writer *self, const char *field, entry port) {
  bool is_port = td_is_a(port.constraint, "AttrgenGraphPort");
  ag_str name = is_port ? td_field_string(port.constraint, "portName") : (ag_str){0};
  ag_buffer_format(&self->out, "%s{", field);
  add_string(self, "name", name.size ? name : port.name);
  ++*(is_port ? &self->port_count : &self->plain_count);
  if (is_port)
    add_port_fields(self, port);
  else if (td_is_a(port.constraint, "Variadic") || td_is_a(port.constraint, "Optional"))
    add_string(self, "type_list_attr", AG_STR(" "));
  ag_buffer_add_char(&self->out, '}');
}

static void add_ports(writer *self, const char *field, const td_value *dag) {
  for (size_t i = 0; i < td_count(dag); i++) {
    entry item = entry_at(self, dag, i);
    if (td_is_a(item.constraint, "GraphGroup")) {
      const td_value *group = td_field(item.constraint, "groupPorts");
      for (size_t j = 0; j < td_count(group); j++)
        add_port(self, field, entry_at(self, group, j));
    } else if (td_is_a(item.constraint, "TypeConstraint")) {
      add_port(self, field, item);
    }
  }
}

static const td_record *constraint_of(const writer *self, const model_attribute *attribute) {
  const td_value *dag = td_field(self->record, "arguments");
  for (size_t i = 0; i < td_count(dag); i++)
    if (ag_str_equal(td_string(td_dag_name_at(dag, i)), attribute->name))
      return entry_at(self, dag, i).constraint;
  return NULL;
}

static void add_default(writer *self, const model_attribute *attribute) {
  const td_record *record = attribute->is_required ? NULL : constraint_of(self, attribute);
  const model_default *value = &attribute->default_value;
  bool is_type = td_is_a(record, "GraphDefaultType");
  bool is_list = td_is_a(record, "GraphDefaultTypes") || ag_str_equal(value->text, AG_STR("{}"));
  if (!is_type && !is_list && value->kind != MODEL_DEFAULT_INTEGER)
    return;
  ag_buffer_add_text(&self->out, "attr{");
  add_string(self, "name", attribute->name);
  ag_buffer_add_text(&self->out, "default_value{");
  if (value->kind == MODEL_DEFAULT_INTEGER) {
    ag_buffer_format(&self->out, "i:%lld", (long long)value->integer);
  } else if (is_type) {
    add_data_type(self, td_field_string(record, "defaultDataType"), attribute->span);
  } else {
    const td_value *types = td_field(record, "defaultDataTypes");
    ag_buffer_add_text(&self->out, "list{");
    for (size_t i = 0; i < td_count(types); i++)
      add_data_type(self, td_string(td_at(types, i)), attribute->span);
    ag_buffer_add_char(&self->out, '}');
  }
  ag_buffer_add_text(&self->out, "}}");
}

static void add_removal(writer *self) {
  const td_value *field = td_field(self->record, "removedInVersion");
  if (td_kind_of(field) != TD_INT)
    return;
  int64_t version = td_int(field);
  if (version < INT32_MIN || version > INT32_MAX)
    report_error(self->builder->diagnostics, td_value_site(field, self->record),
                 "a GraphDef version has 32 bits");
  ag_buffer_format(&self->out, "deprecation{version:%lld ", (long long)version);
  add_string(self, "explanation", td_field_string(self->record, "removalAdvice"));
  ag_buffer_add_char(&self->out, '}');
}

void model_read_graph_op(model_builder *builder, const td_record *record, model_op *op) {
  // A node has no segment sizes.
  if (!td_is_a(record, "AttrgenGraphOp") || op->operands.sizing == MODEL_SIZING_SEGMENTS ||
      op->results.sizing == MODEL_SIZING_SEGMENTS)
    return;
  writer self = {builder, record, op, .out = {.allocator = &memory_or_exit}};
  add_ports(&self, "input_arg", td_field(record, "arguments"));
  add_ports(&self, "output_arg", td_field(record, "results"));
  for (size_t i = 0; i < self.used.count; i++)
    add_default(&self, self.used.items[i]);
  add_removal(&self);
  const td_value *traits = td_field(record, "traits");
  for (size_t i = 0; i < td_count(traits); i++)
    op->counts_inputs |= td_is_a(td_record_of(td_at(traits, i)), "AttrgenGraphInputCount");
  ag_str text = memory_take(builder->arena, &self.out);
  // An op with none of the classes was declared for MLIR text, with a class that imported ops
  // share.
  if (self.port_count || !self.plain_count)
    op->graph_signature = text.size ? text : AG_STR("");
}
