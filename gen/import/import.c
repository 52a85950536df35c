// Printing a registry: the preamble, the data types, the sets, and then the ops in their order.
#include "import/import.h"

#include "graphdef/node/signature.h"
#include "import/constraint.h"
#include "import/preamble.h"
#include "import/quote.h"
#include "ir/float/float.h"

#include <attrgen/str.h>
#include <string.h>

enum { COLUMNS = 100 };

typedef struct {
  import_model *model;
  ag_arena *arena;
  ag_buffer *out;
} printer;

typedef LIST(const char *) text_list;

static void add_heading(const printer *self, const char *title) {
  ag_buffer_format(self->out, "\n//===- %s ", title);
  ag_buffer_add_repeated(self->out, '-', 67 - strlen(title));
  ag_buffer_add_text(self->out, "===//\n");
}

// The items between `start` and `end`, on as few lines as fit.
static void add_filled(const printer *self, const char *start, text_list items, const char *end) {
  size_t line = self->out->size;
  ag_buffer_add_text(self->out, start);
  for (size_t i = 0; i < items.count; i++) {
    const char *after = i + 1 < items.count ? "," : end;
    if (self->out->size - line + 1 + strlen(items.items[i]) + strlen(after) > COLUMNS) {
      line = self->out->size + 1;
      ag_buffer_add_text(self->out, "\n    ");
    } else if (i > 0) {
      ag_buffer_add_char(self->out, ' ');
    }
    ag_buffer_format(self->out, "%s%s", items.items[i], after);
  }
  ag_buffer_add_char(self->out, '\n');
}

// Data types

// The number's type as MLIR spells it.
static const char *spelling_of(const printer *self, int32_t number) {
  enum { LONGEST = 64 };
  return ag_type_format(ag_importer_data_type(&self->model->importer, number),
                        NEW_ARRAY(self->arena, char, LONGEST), LONGEST);
}

static const char *float_constraint(const printer *self, ag_float_kind kind) {
  const char *name = ag_float_name(kind).data;
  return kind == AG_FLOAT_BF16 ? "BF16" : memory_format(self->arena, "F%s", name + 1).data;
}

static const char *number_constraint(const printer *self, const ag_data_type *type) {
  static const char *const signs[] = {
      [AG_SIGNLESS] = "I", [AG_SIGNED] = "SI", [AG_UNSIGNED] = "UI"};
  if (type->kind == AG_TYPE_INTEGER)
    return memory_format(self->arena, "%s<%u>", signs[type->sign], (unsigned)type->width).data;
  const char *real = float_constraint(self, type->float_kind);
  return type->kind == AG_TYPE_FLOAT ? real : memory_format(self->arena, "Complex<%s>", real).data;
}

static const char *type_constraint(const printer *self, int32_t number) {
  const ag_data_type *type = ag_data_type_of(number);
  if (type)
    return memory_format(self->arena, "TF_%s", type->name).data;
  const char *data = strchr(spelling_of(self, number), '.') + 1;
  return memory_format(self->arena, "OpaqueType<\"tf_type\", \"%s\", \"%s\">", data, data).data;
}

static void add_data_types(const printer *self) {
  text_list all = {0};
  add_heading(self, "Data types");
  ag_buffer_add_char(self->out, '\n');
  for (int32_t number = 1; number < AG_DATA_TYPE_LIMIT; number++) {
    const ag_data_type *type = ag_data_type_of(number);
    if (!self->model->has_type[number])
      continue;
    LIST_PUSH(self->arena, &all, type_constraint(self, number));
    if (type->kind == AG_TYPE_DIALECT)
      ag_buffer_format(self->out, "def TF_%s : TF_DialectType<\"%s\", \"%s\">;\n", type->name,
                       type->name, type->stem);
    else
      ag_buffer_format(self->out, "def TF_%s : TypeAlias<%s, \"%s\">;\n", type->name,
                       number_constraint(self, type), spelling_of(self, number));
  }
  ag_buffer_add_text(self->out, "\n// Neither DT_INVALID nor a reference is a data type.\n");
  add_filled(self, "def " IMPORT_ANY_TYPE " : TF_TypeOf<[", all, "], \"data type attribute\">;");
}

// Sets

static bool is_writable(const import_set *set) {
  for (size_t i = 0; i < set->strings.count; i++)
    if (!import_is_writable(set->strings.items[i]))
      return false;
  return true;
}

// A set that TableGen's strings cannot hold is spelt in C++, which has escapes for any byte.
static void add_set_in_cpp(const printer *self, const import_set *set) {
  ag_buffer summary = {.allocator = &memory_or_exit};
  ag_buffer_format(self->out, "def %s : StringBasedAttr<Or<[", set->name.data);
  for (size_t i = 0; i < set->strings.count; i++) {
    ag_str test =
        memory_format(self->arena, "::llvm::cast<::mlir::StringAttr>($_self).getValue() == %s",
                      import_quote_cpp(self->arena, set->strings.items[i]));
    ag_buffer_format(self->out, "%s\n    CPred<%s>", i ? "," : "", import_quote(self->arena, test));
    ag_buffer_add_text(&summary, i ? ", or " : "string attribute whose value is ");
    ag_buffer_add(&summary, set->strings.items[i]);
  }
  ag_buffer_format(self->out, "]>,\n    %s>;\n",
                   import_quote(self->arena, memory_take(self->arena, &summary)));
}

static void add_set(const printer *self, const import_set *set) {
  ag_buffer_format(self->out, "\n// '%.*s' of %s", AG_STR_ARGS(set->attr),
                   import_identifier(self->arena, set->op).data);
  if (set->use_count > 1)
    ag_buffer_format(self->out, ", and %zu more", set->use_count - 1);
  ag_buffer_add_text(self->out, ".\n");
  if (!is_writable(set)) {
    add_set_in_cpp(self, set);
    return;
  }
  text_list members = {0};
  for (size_t i = 0; i < set->strings.count; i++)
    LIST_PUSH(self->arena, &members, import_quote(self->arena, set->strings.items[i]));
  for (size_t i = 0; i < set->types.count; i++)
    LIST_PUSH(self->arena, &members, type_constraint(self, set->types.items[i]));
  ag_str start = memory_format(self->arena, "def %s : %s<[", set->name.data,
                               set->types.count ? "TF_TypeOf" : "AnyStrAttrOf");
  add_filled(self, start.data, members, "]>;");
}

static void add_sets(const printer *self, const char *title, bool of_types) {
  bool is_first = true;
  for (size_t i = 0; i < self->model->sets.count; i++) {
    const import_set *set = self->model->sets.items[i];
    if ((set->types.count > 0) != of_types)
      continue;
    if (is_first)
      add_heading(self, title);
    is_first = false;
    add_set(self, set);
  }
}

// Ops

// What to write for the data type of an input or output. Empty if it may be any.
static const char *port_type(const printer *self, const import_op *op, const AgTf__ArgDef *port) {
  ag_str attr = ag_str_of_bytes(port->type_attr);
  if (ag_map_get(&op->attrs_by_name, attr))
    return import_quote(self->arena, attr);
  return ag_data_type_of((int32_t)port->type)
             ? import_quote(self->arena, ag_str_of(ag_data_type_name((int32_t)port->type)))
             : "";
}

static void add_class_argument(ag_buffer *out, const char *label, const char *value) {
  if (*value)
    ag_buffer_format(out, "%s%s%s", out->data[out->size - 1] == '<' ? "" : ", ", label, value);
}

// As in `GraphTensors<"N", "T">:$name`.
static const char *port_entry(const printer *self, const import_op *op, const AgTf__ArgDef *port,
                              ag_str name) {
  ag_buffer text = {.allocator = &memory_or_exit};
  ag_str own_name = ag_str_of_bytes(port->name);
  if (port->type_list_attr.len) {
    ag_buffer_format(&text, "GraphTensorList<%s",
                     import_quote(self->arena, ag_str_of_bytes(port->type_list_attr)));
  } else {
    ag_buffer_add_text(&text, port->number_attr.len ? "GraphTensors<" : "GraphTensor<");
    if (port->number_attr.len)
      ag_buffer_add_text(&text, import_quote(self->arena, ag_str_of_bytes(port->number_attr)));
    add_class_argument(&text, "", port_type(self, op, port));
  }
  add_class_argument(&text, "ref = ", port->is_ref ? "1" : "");
  if (!ag_str_equal(name, own_name))
    add_class_argument(&text, "name = ", import_quote(self->arena, own_name));
  ag_buffer_format(&text, ">:$%s", name.data);
  return memory_take(self->arena, &text).data;
}

static const char *group_entry(const printer *self, const import_op *op,
                               AgTf__ArgDef *const ports[], size_t count, ag_str name) {
  ag_buffer text = {.allocator = &memory_or_exit};
  ag_buffer_add_text(&text, "GraphGroup<(ins");
  for (size_t i = 0; i < count; i++)
    ag_buffer_format(&text, "%s\n        %s", i ? "," : "",
                     port_entry(self, op, ports[i],
                                import_identifier(self->arena, ag_str_of_bytes(ports[i]->name))));
  ag_buffer_format(&text, ")>:$%s", name.data);
  return memory_take(self->arena, &text).data;
}

// ODS can tell lists apart only by sizes in an attribute that graphs lack. So all from the first
// list to the last is one group, named after both.
static void list_values(const printer *self, const import_op *op, AgTf__ArgDef *const values[],
                        size_t count, ag_map *taken, text_list *out) {
  size_t last_list = count;
  while (last_list > 0 && !ag_argument_is_list(values[--last_list]))
    continue;
  for (size_t i = 0; i < count; i++) {
    ag_str name = ag_str_of_bytes(values[i]->name);
    size_t first = i;
    if (ag_argument_is_list(values[i]) && i < last_list) {
      ag_str last = ag_str_of_bytes(values[last_list]->name);
      name = memory_format(self->arena, "%.*s_to_%.*s", AG_STR_ARGS(name), AG_STR_ARGS(last));
      i = last_list;
    }
    name = import_free_name(self->arena, taken, import_identifier(self->arena, name));
    LIST_PUSH(self->arena, out,
              first == i ? port_entry(self, op, values[i], name)
                         : group_entry(self, op, values + first, i + 1 - first, name));
  }
}

// The traits of an op whose attributes give the number of its inputs: "$N + $Tin.size() + 1".
static const char *input_count(const printer *self, const import_op *op) {
  ag_buffer sum = {.allocator = &memory_or_exit};
  size_t single_count = 0;
  bool is_readable = true;
  for (size_t i = 0; i < op->def->n_input_arg; i++) {
    const AgTf__ArgDef *input = op->def->input_arg[i];
    ag_str name =
        ag_str_of_bytes(input->number_attr.len ? input->number_attr : input->type_list_attr);
    single_count += !ag_argument_is_list(input);
    if (!ag_argument_is_list(input))
      continue;
    is_readable &= import_is_always_readable(self->arena, ag_map_get(&op->attrs_by_name, name));
    ag_buffer_format(&sum, "%s$%.*s%s", sum.size ? " + " : "", AG_STR_ARGS(name),
                     input->number_attr.len ? "" : ".size()");
  }
  if (sum.size && single_count)
    ag_buffer_format(&sum, " + %zu", single_count);
  ag_str count = memory_take(self->arena, &sum);
  return count.size && is_readable
             ? memory_format(self->arena, ", [TF_InputCount<\"%s\">]", count.data).data
             : "";
}

static void add_dag(const printer *self, const char *start, text_list entries, bool on_lines) {
  for (size_t i = 0; i < entries.count; i++)
    ag_buffer_format(self->out, "%s%s%s%s", i ? "" : start, on_lines ? "\n    " : " ",
                     entries.items[i], i + 1 < entries.count ? "," : ");\n");
}

static void add_arguments(const printer *self, const import_op *op) {
  ag_map taken = {.allocator = &memory_or_exit};
  text_list arguments = {0};
  text_list results = {0};
  for (size_t i = 0; i < op->def->n_attr; i++)
    import_free_name(self->arena, &taken, op->attrs[i].name);
  list_values(self, op, op->def->input_arg, op->def->n_input_arg, &taken, &arguments);
  list_values(self, op, op->def->output_arg, op->def->n_output_arg, &taken, &results);
  ag_map_free(&taken);
  for (const import_attr *attr = op->attrs; attr < op->attrs + op->def->n_attr; attr++)
    LIST_PUSH(self->arena, &arguments,
              memory_format(self->arena, "%s:$%.*s", import_constraint(self->arena, attr),
                            AG_STR_ARGS(attr->name))
                  .data);
  add_dag(self, "  let arguments = (ins", arguments, true);
  add_dag(self, "  let results = (outs", results, results.count > 1);
}

static void add_op(const printer *self, const import_op *op) {
  const AgTf__OpDeprecation *deprecation = op->def->deprecation;
  ag_buffer_add_char(self->out, '\n');
  ag_buffer_format(self->out, "def %s : TF_Op<%s%s> {\n", op->def_name.data,
                   import_quote(self->arena, op->name), input_count(self, op));
  if (op->def->summary.len)
    ag_buffer_format(self->out, "  let summary = %s;\n",
                     import_quote(self->arena, ag_str_of_bytes(op->def->summary)));
  if (deprecation)
    ag_buffer_format(self->out, "  let removedInVersion = %d;\n  let removalAdvice = %s;\n",
                     (int)deprecation->version,
                     import_quote(self->arena, ag_str_of_bytes(deprecation->explanation)));
  add_arguments(self, op);
  ag_buffer_add_text(self->out, "}\n");
}

static void print_model(import_model *model, ag_buffer *out) {
  printer self = {model, &model->arena, out};
  ag_buffer_add(out, preamble_files[0].text);
  add_data_types(&self);
  add_sets(&self, "Sets of data types", true);
  add_sets(&self, "Sets of strings", false);
  add_heading(&self, "Ops");
  for (size_t i = 0; i < model->op_count; i++)
    add_op(&self, &model->ops[i]);
  ag_buffer_add_text(out, "\n#endif // TENSORFLOW_TD\n");
}

bool import_registry(const char *file_name, ag_str bytes, ag_graph_format format,
                     const ag_sink *sink, ag_buffer *out) {
  ag_context *context = ag_context_new(&memory_or_exit);
  import_model model = {.importer = ag_importer_new(context, bytes, format, sink),
                        .arena = {.allocator = &memory_or_exit}};
  if (ag_document_open(&model.importer.file, file_name, AG_DOCUMENT_REGISTRY))
    import_model_build(&model);
  bool is_fine = !model.importer.file.has_errors;
  if (is_fine)
    print_model(&model, out);
  import_model_free(&model);
  ag_importer_free(&model.importer);
  ag_context_free(context);
  return is_fine;
}
