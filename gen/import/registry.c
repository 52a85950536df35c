// Reading the OpDefs of a registry. What TensorFlow would refuse to register is an error. What we
// cannot express is a warning, and is left unchecked.
#include "import/registry.h"

#include "base/suggest.h"
#include "grammar/c_text.h"
#include "import/quote.h"

#include <attrgen/str.h>

static const char *const kind_names[] = {
    [IMPORT_STRING] = "string", [IMPORT_INT] = "int",   [IMPORT_FLOAT] = "float",
    [IMPORT_BOOL] = "bool",     [IMPORT_TYPE] = "type", [IMPORT_SHAPE] = "shape",
    [IMPORT_TENSOR] = "tensor", [IMPORT_FUNC] = "func",
};

// What the registry requires and MLIR's dialect does not, by the starts of both names.
static const struct {
  const char *op, *attr;
} optional_in_mlir[] = {
    {"XlaHostCompute", "shape_inference_graph"},
    {"XlaSparseDenseMatmulWith", "quantization_config_"},
};

static bool is_optional_in_mlir(const import_op *op, const import_attr *attr) {
  for (size_t i = 0; i < AG_COUNT(optional_in_mlir); i++)
    if (ag_str_starts_with(op->name, ag_str_of(optional_in_mlir[i].op)) &&
        ag_str_starts_with(attr->name, ag_str_of(optional_in_mlir[i].attr)))
      return true;
  return false;
}

// `text` is part of the op's definition.
static ag_subject subject_at(const import_model *self, const import_op *op, ag_str text) {
  return (ag_subject){
      .offset = ag_document_offset_of(&self->importer.file, text, ag_message_offset(op->def))};
}

static void read_kind(import_model *self, const import_op *op, import_attr *attr) {
  ag_str text = ag_str_of_bytes(attr->def->type);
  ag_str word = text;
  attr->is_list =
      ag_str_ends_with(word, AG_STR(")")) && ag_str_strip_prefix(&word, AG_STR("list("));
  word.size -= attr->is_list;
  ag_suggestion guess = ag_suggest(word);
  for (import_kind kind = IMPORT_STRING; kind < AG_COUNT(kind_names); kind++) {
    if (ag_str_equal(word, ag_str_of(kind_names[kind]))) {
      attr->kind = kind;
      return;
    }
    ag_suggest_consider(&guess, ag_str_of(kind_names[kind]));
  }
  ag_subject at = subject_at(self, op, text);
  at.is_warning = true;
  at.meant = guess.best;
  ag_document_report(
      &self->importer.file, at,
      "attribute '%.*s' of '%.*s' is of the unknown kind '%.*s', so any value passes",
      AG_STR_ARGS(attr->name), AG_STR_ARGS(op->name), AG_STR_ARGS(text));
}

static void read_attr(import_model *self, ag_map *sets, import_op *op, import_attr *attr) {
  ag_document *file = &self->importer.file;
  ag_subject at = self->importer.at = subject_at(self, op, attr->name);
  void **earlier = ag_map_at(&op->attrs_by_name, attr->name);
  if (*earlier || !c_text_is_identifier(attr->name))
    ag_document_report(file, at, "attribute '%.*s' of '%.*s' %s", AG_STR_ARGS(attr->name),
                       AG_STR_ARGS(op->name),
                       *earlier ? "is declared twice" : "needs a name of letters, digits and '_'");
  *earlier = attr;
  read_kind(self, op, attr);
  attr->is_derived =
      attr->kind == IMPORT_TYPE || attr->kind == IMPORT_SHAPE || is_optional_in_mlir(op, attr);
  if (attr->def->default_value)
    attr->default_value = ag_import_value(&self->importer, attr->name, attr->def->default_value);
  attr->set = import_set_of(self, sets, op, attr);
  at.is_warning = true;
  if (attr->def->allowed_values && !attr->set)
    ag_document_report(file, at,
                       "attribute '%.*s' of '%.*s' has 'allowed_values' that are no list of its "
                       "strings or types, so they are not checked",
                       AG_STR_ARGS(attr->name), AG_STR_ARGS(op->name));
}

static void read_reference(import_model *self, const import_op *op, ProtobufCBinaryData bytes,
                           const char *kind) {
  ag_str name = ag_str_of_bytes(bytes);
  if (name.size == 0)
    return;
  import_attr *attr = ag_map_get(&op->attrs_by_name, name);
  if (attr && ag_str_equal(ag_str_of_bytes(attr->def->type), ag_str_of(kind)))
    attr->is_derived = true;
  else
    ag_document_report(&self->importer.file, subject_at(self, op, name),
                       "an argument of '%.*s' needs an attribute '%.*s' of the kind '%s'",
                       AG_STR_ARGS(op->name), AG_STR_ARGS(name), kind);
}

static void read_arguments(import_model *self, const import_op *op, AgTf__ArgDef *const arguments[],
                           size_t count) {
  for (size_t i = 0; i < count; i++) {
    read_reference(self, op, arguments[i]->number_attr, "int");
    read_reference(self, op, arguments[i]->type_list_attr, "list(type)");
    if (ag_data_type_of((int32_t)arguments[i]->type))
      self->has_type[arguments[i]->type] = true;
  }
}

static void read_op(import_model *self, ag_map *sets, import_op *op) {
  const AgTf__OpDef *def = op->def;
  op->attrs = NEW_ARRAY(&self->arena, import_attr, def->n_attr);
  for (size_t i = 0; i < def->n_attr; i++) {
    op->attrs[i] = (import_attr){.def = def->attr[i], .name = ag_str_of_bytes(def->attr[i]->name)};
    read_attr(self, sets, op, &op->attrs[i]);
  }
  read_arguments(self, op, def->input_arg, def->n_input_arg);
  read_arguments(self, op, def->output_arg, def->n_output_arg);
}

static void check_name(import_model *self, ag_map *ops, import_op *op) {
  ag_subject at = subject_at(self, op, op->name);
  void **earlier = ag_map_at(ops, op->name);
  if (!import_is_writable(op->name) || !ag_is_plain_name(op->name))
    ag_document_report(&self->importer.file, at, "'%.*s' cannot be the name of an op",
                       AG_STR_ARGS(op->name));
  else if (*earlier)
    ag_document_report(&self->importer.file, at, "the op '%.*s' is declared twice",
                       AG_STR_ARGS(op->name));
  *earlier = op;
}

void import_model_build(import_model *self) {
  const AgTf__OpList *registry = self->importer.file.registry;
  ag_map ops = {.allocator = &memory_or_exit};
  ag_map sets = {.allocator = &memory_or_exit};
  // Any later type belongs to this TensorFlow only if the registry names it.
  for (int32_t number = 1; number <= AG_TF__DATA_TYPE__DT_UINT4; number++)
    self->has_type[number] = true;
  self->op_count = registry->n_op;
  self->ops = NEW_ARRAY(&self->arena, import_op, self->op_count);
  for (size_t i = 0; i < self->op_count; i++) {
    self->ops[i] = (import_op){.def = registry->op[i],
                               .name = ag_str_of_bytes(registry->op[i]->name),
                               .attrs_by_name = {.allocator = &memory_or_exit}};
    check_name(self, &ops, &self->ops[i]);
    read_op(self, &sets, &self->ops[i]);
  }
  ag_map_free(&ops);
  ag_map_free(&sets);
  import_choose_names(self);
}

void import_model_free(import_model *self) {
  for (size_t i = 0; i < self->op_count; i++)
    ag_map_free(&self->ops[i].attrs_by_name);
  ag_arena_free(&self->arena);
}
