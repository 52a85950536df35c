// Turning the C++ of a default into a value of the attribute's kind, and reporting a bad one.
#include "model/constraint/defaults.h"

#include "model/constraint/enums.h"
#include "model/constraint/specialise.h"
#include "predicate/cel/check.h"
#include "predicate/ods.h"

typedef struct {
  model_builder *builder;
  const model_constraint *constraint;
  const char *problem; // the first that was found
  ag_str stray;        // a string that is not in the set
} converter;

static const model_default opaque = {.kind = MODEL_DEFAULT_OPAQUE};
static const char unsatisfied[] = "it does not satisfy the constraint";

static model_default refuse(converter *self, const char *problem) {
  if (!self->problem)
    self->problem = problem;
  return opaque;
}

// ODS lets a signless integer be written as signed or as unsigned, and so does this.
static model_default to_integer(converter *self, int64_t number, model_value_kind kind) {
  unsigned width = self->constraint->width;
  if (kind == MODEL_VALUE_BOOL || kind == MODEL_VALUE_UNIT) {
    number = number != 0;
  } else if (width > 0 && width < 64) {
    int64_t half = (int64_t)1 << (width - 1);
    if (number < -half || number / 2 >= half)
      return refuse(self, "it does not fit the attribute's type");
    if (kind == MODEL_VALUE_SIGNED && number >= half)
      number = number - half - half;
    else if (kind == MODEL_VALUE_UNSIGNED && number < 0)
      number = number + half + half;
  }
  const model_enum *enumeration = self->constraint->enumeration;
  if (enumeration && !model_enum_has(enumeration, (uint64_t)number))
    return refuse(self, "it is not a value of the enum");
  return (model_default){.kind = MODEL_DEFAULT_INTEGER, .integer = number};
}

static int64_t index_in(const model_string_set *set, ag_str text) {
  for (size_t i = 0; i < set->case_count; i++)
    if (ag_str_equal(set->cases[i], text))
      return (int64_t)i;
  return -1;
}

static model_default to_string(converter *self, ag_str text) {
  const model_string_set *set = self->constraint->set;
  model_default value = {MODEL_DEFAULT_STRING, .string = text,
                         .integer = set ? index_in(set, text) : 0};
  if (value.integer < 0 && !self->problem) {
    self->problem = "it is not one of the allowed strings";
    self->stray = text;
  }
  return value;
}

// "{}" gives zero or the empty string, as it does in C++.
static model_default to_scalar(converter *self, const pred_constant *constant,
                               model_value_kind kind) {
  bool is_integer = constant->kind == PRED_CONSTANT_INTEGER || pred_is_empty_list(constant);
  if (constant->kind == PRED_CONSTANT_UNKNOWN)
    return opaque;
  switch (kind) {
  case MODEL_VALUE_UNIT:
  case MODEL_VALUE_BOOL:
  case MODEL_VALUE_SIGNED:
  case MODEL_VALUE_UNSIGNED:
  case MODEL_VALUE_INTEGER_ENUM:
  case MODEL_VALUE_DIALECT_ENUM:
    return is_integer ? to_integer(self, constant->integer, kind)
                      : refuse(self, "it is not an integer");
  case MODEL_VALUE_FLOAT:
    if (!is_integer && constant->kind != PRED_CONSTANT_FLOAT)
      return refuse(self, "it is not a number");
    return (model_default){.kind = MODEL_DEFAULT_FLOAT,
                           .real = is_integer ? (double)constant->integer : constant->real};
  case MODEL_VALUE_STRING:
  case MODEL_VALUE_STRING_SET:
  case MODEL_VALUE_SYMBOL:
    return constant->kind == PRED_CONSTANT_STRING || pred_is_empty_list(constant)
               ? to_string(self, constant->text)
               : refuse(self, "it is not a string");
  default: return opaque;
  }
}

// An array can be made from one value, which is then its only element.
static model_default to_list(converter *self, const pred_constant *constant) {
  bool is_list = constant->kind == PRED_CONSTANT_LIST;
  size_t count = is_list ? constant->count : 1;
  model_default *elements = NEW_ARRAY(self->builder->arena, model_default, count);
  for (size_t i = 0; i < count; i++) {
    elements[i] =
        to_scalar(self, is_list ? &constant->items[i] : constant, self->constraint->element_kind);
    if (elements[i].kind == MODEL_DEFAULT_OPAQUE)
      return opaque;
  }
  return (model_default){.kind = MODEL_DEFAULT_LIST, .elements = elements, .element_count = count};
}

// Whether `text` is the default of a DefaultValuedStrAttr, which `record` is or wraps.
static bool is_quoted(const td_record *record, ag_str text) {
  for (int depth = 0; record && depth < ODS_MAX_WRAPPERS; depth++, record = ods_unwrap(record))
    if (td_is_a(record, "DefaultValuedStrAttr") || td_is_a(record, "DefaultValuedOptionalStrAttr"))
      return ag_str_equal(text, td_field_string(record, "defaultValue"));
  return false;
}

// DefaultValuedStrAttr puts quotes around its argument and escapes nothing. Where the result is not
// C++, or the argument as it stands is a case of the set, the user meant the bytes.
static pred_constant evaluate(converter *self, const td_record *record, ag_str text,
                              const model_use *use) {
  pred_constant constant =
      pred_evaluate(self->builder->translator, text, td_field_string(use->op, "cppNamespace"));
  if (!is_quoted(record, text))
    return constant;
  ag_str bytes = ag_str_slice(text, 1, text.size - 1);
  const model_string_set *set = self->constraint->set;
  if (constant.kind == PRED_CONSTANT_STRING && !(set && index_in(set, bytes) >= 0))
    return constant;
  return (pred_constant){.kind = PRED_CONSTANT_STRING, .text = bytes};
}

// The constant as it stands, for a constraint of no one kind. A list in a list is opaque.
static model_default as_written(ag_arena *arena, const pred_constant *constant, bool is_item) {
  switch (constant->kind) {
  case PRED_CONSTANT_INTEGER:
    return (model_default){MODEL_DEFAULT_INTEGER, .integer = constant->integer};
  case PRED_CONSTANT_FLOAT: return (model_default){MODEL_DEFAULT_FLOAT, .real = constant->real};
  case PRED_CONSTANT_STRING: return (model_default){MODEL_DEFAULT_STRING, .string = constant->text};
  default: break;
  }
  if (constant->kind != PRED_CONSTANT_LIST || is_item)
    return opaque;
  model_default *elements = NEW_ARRAY(arena, model_default, constant->count);
  for (size_t i = 0; i < constant->count; i++)
    elements[i] = as_written(arena, &constant->items[i], true);
  return (model_default){MODEL_DEFAULT_LIST, .elements = elements,
                         .element_count = constant->count};
}

static bool holds_other_enum(const converter *self, const pred_constant *constant) {
  const model_enum *own = self->constraint->enumeration;
  for (size_t i = 0; own && i < constant->count; i++)
    if (holds_other_enum(self, &constant->items[i]))
      return true;
  return own && constant->enumeration &&
         !ag_str_equal(own->cpp_type, td_field_string(constant->enumeration, "cppType"));
}

// A dialect's own C++ can make any attribute of any constant.
static bool has_own_builder(const model_builder *builder, const td_record *record) {
  return !source_is_base(builder->diagnostics->sources,
                         td_value_span(td_field(record, "constBuilderCall"))) &&
         td_field_string(record, "constBuilderCall").size;
}

// What else is wrong with a default that has its accessor's type, or NULL. That is never an error.
static const char *find_doubt(const converter *self, const td_record *record,
                              const pred_constant *constant, model_default value) {
  model_builder *builder = self->builder;
  const model_constraint *constraint = self->constraint;
  if (holds_other_enum(self, constant))
    return "it is a value of another enum";
  if (has_own_builder(builder, record))
    return NULL;
  // Braces around at most one item may build anything but an array.
  bool is_unclear = constant->kind == PRED_CONSTANT_LIST && constant->count < 2 &&
                    constraint->value_kind != MODEL_VALUE_ARRAY;
  if (value.kind == MODEL_DEFAULT_OPAQUE && constraint->subject == MODEL_ON_ATTR && !is_unclear)
    value = as_written(builder->arena, constant, false);
  return model_rejects(builder->pool, constraint, &value, MODEL_LOOK_CLOSELY) ? unsatisfied : NULL;
}

static void report_problem(const converter *self, ag_str text, const model_use *use,
                           bool is_doubt) {
  model_builder *builder = self->builder;
  ag_str message =
      memory_format(builder->arena, "the default %.*s is wrong for %s: %s", AG_STR_ARGS(text),
                    model_describe_use(builder, use), self->problem);
  if (is_doubt)
    report_warning(builder->diagnostics, use->span, "%s", message.data);
  else
    model_mistake(builder, use->span, "%s", message.data);
  report_note(builder->diagnostics, (source_span){0}, "it must be: %.*s",
              AG_STR_ARGS(self->constraint->summary));
  ag_suggestion guess = ag_suggest(self->stray);
  for (size_t i = 0; self->stray.size && i < self->constraint->set->case_count; i++)
    ag_suggest_consider(&guess, self->constraint->set->cases[i]);
  report_suggestion(builder->diagnostics, use->span, &guess);
}

// With `partial`, C++ that we cannot evaluate is expected.
static void report_opaque(const converter *self, ag_str text, const model_use *use) {
  model_builder *builder = self->builder;
  model_value_kind kind = self->constraint->value_kind;
  if (builder->partial || kind == MODEL_VALUE_ATTR)
    return;
  report_warning(builder->diagnostics, use->span,
                 "cannot evaluate the default '%.*s' of %s, so its accessor has none",
                 AG_STR_ARGS(text), model_describe_use(builder, use));
  if (kind == MODEL_VALUE_STRING || kind == MODEL_VALUE_STRING_SET)
    report_note(builder->diagnostics, (source_span){0},
                "a default is C++; DefaultValuedStrAttr takes a string without quotes");
}

model_default model_read_default(model_builder *builder, const td_record *record,
                                 const model_constraint *constraint, const model_use *use) {
  ag_str text = td_field_string(record, "defaultValue");
  model_value_kind kind = constraint->value_kind;
  bool is_unset_flag = kind == MODEL_VALUE_UNIT && (constraint->subject != MODEL_ON_PROPERTY ||
                                                    ag_str_equal(text, AG_STR("false")));
  if (text.size == 0 || is_unset_flag || ag_str_ends_with(text, AG_STR("nullopt")) ||
      ag_str_equal(text, AG_STR("nullptr")))
    return (model_default){.kind = MODEL_DEFAULT_NONE};

  converter self = {builder, constraint, NULL, {0}};
  pred_constant constant = evaluate(&self, record, text, use);
  bool is_array = kind == MODEL_VALUE_ARRAY || kind == MODEL_VALUE_DENSE_ARRAY;
  model_default value = is_array ? to_list(&self, &constant) : to_scalar(&self, &constant, kind);
  value.text = text;
  if (!self.problem && (model_rejects(builder->pool, constraint, &value, MODEL_LOOK_AT_VALUE) ||
                        cel_rejects_default(builder->translator, record, constant)))
    self.problem = unsatisfied;
  bool is_doubt = !self.problem;
  if (is_doubt)
    self.problem = find_doubt(&self, record, &constant, value);
  if (self.problem)
    report_problem(&self, text, use, is_doubt);
  else if (value.kind == MODEL_DEFAULT_OPAQUE)
    report_opaque(&self, text, use);
  return value;
}
