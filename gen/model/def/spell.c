// Numbers and strings come from the evaluator. Attributes are calls of a few builders, which are
// matched here by name.
#include "model/def/spell.h"

#include "base/ascii.h"
#include "base/words.h"
#include "grammar/cpred.h"
#include "model/constraint/enums.h"
#include "predicate/dialect/term.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_ARGUMENTS = 2, DEEPEST = 16 };

typedef struct {
  model_builder *builder;
  ag_str cpp_namespace;
  ag_buffer text;
  bool has_failed;
  unsigned depth;
} speller;

static pred_constant evaluate(const speller *self, ag_str cpp) {
  return pred_evaluate(self->builder->translator, cpp, self->cpp_namespace);
}

// ---- Constants. In C++, "{}" is zero or the empty string.

static int64_t integer_of(speller *self, const pred_constant *value) {
  self->has_failed |= value->kind != PRED_CONSTANT_INTEGER && !pred_is_empty_list(value);
  return value->integer;
}

static void add_integer(speller *self, int64_t number, ag_str type) {
  if (ag_str_equal(type, AG_STR("i1")))
    ag_buffer_add_text(&self->text, number ? "true" : "false");
  else if (ag_str_starts_with(type, AG_STR("ui")))
    ag_buffer_format(&self->text, "%" PRIu64 " : %.*s", (uint64_t)number, AG_STR_ARGS(type));
  else
    ag_buffer_format(&self->text, "%" PRId64 " : %.*s", number, AG_STR_ARGS(type));
}

// As its bits, which no locale and no rounding can change.
static void add_float(speller *self, const pred_constant *value, ag_str type) {
  double real = value->kind == PRED_CONSTANT_FLOAT ? value->real : (double)integer_of(self, value);
  float single = (float)real;
  uint32_t narrow;
  uint64_t wide;
  memcpy(&narrow, &single, sizeof narrow);
  memcpy(&wide, &real, sizeof wide);
  bool is_single = ag_str_equal(type, AG_STR("f32"));
  self->has_failed |= !is_single && !ag_str_equal(type, AG_STR("f64"));
  ag_buffer_format(&self->text, "0x%" PRIX64 " : %.*s", is_single ? narrow : wide,
                   AG_STR_ARGS(type));
}

static void add_string(speller *self, const pred_constant *value) {
  self->has_failed |= value->kind != PRED_CONSTANT_STRING && !pred_is_empty_list(value);
  ag_buffer_add_char(&self->text, '"');
  for (size_t i = 0; i < value->text.size; i++)
    ag_buffer_format(&self->text, ag_is_word_byte(value->text.data[i]) ? "%c" : "\\%02X",
                     (unsigned char)value->text.data[i]);
  ag_buffer_add_char(&self->text, '"');
}

// `type` is that of a number, or empty for a string.
static void add_scalar(speller *self, const pred_constant *value, ag_str type) {
  if (type.size == 0)
    add_string(self, value);
  else if (*type.data == 'f' || *type.data == 'b')
    add_float(self, value, type);
  else
    add_integer(self, integer_of(self, value), type);
}

// An ArrayRef can be made from one value, which is then its only item.
static void add_list(speller *self, const pred_constant *value, ag_str type) {
  bool is_list = value->kind == PRED_CONSTANT_LIST;
  ag_buffer_add_char(&self->text, '[');
  for (size_t i = 0; i < (is_list ? value->count : 1); i++) {
    ag_buffer_add_text(&self->text, i ? ", " : "");
    add_scalar(self, is_list ? &value->items[i] : value, type);
  }
  ag_buffer_add_char(&self->text, ']');
}

static void add_dense_list(speller *self, const pred_constant *value, ag_str type) {
  self->has_failed |= value->kind != PRED_CONSTANT_LIST || *type.data != 'i';
  ag_buffer_format(&self->text, "array<%.*s", AG_STR_ARGS(type));
  for (size_t i = 0; i < value->count; i++) {
    int64_t number = integer_of(self, &value->items[i]);
    ag_buffer_add_text(&self->text, i ? ", " : ": ");
    if (ag_str_equal(type, AG_STR("i1")))
      add_integer(self, number, type);
    else
      ag_buffer_format(&self->text, "%" PRId64, number);
  }
  ag_buffer_add_char(&self->text, '>');
}

// ---- Calls

// `Class::get(context, arguments)` or `$_builder.getClass(arguments)`.
typedef struct {
  ag_str qualified, name; // of the class
  ag_str arguments[MOST_ARGUMENTS];
  size_t count;
} call;

static bool is_context(ag_str argument) {
  return ag_str_starts_with(argument, AG_STR("$_ct")) ||
         ag_str_ends_with(argument, AG_STR("getContext()"));
}

static bool read_call(ag_arena *arena, ag_str cpp, call *out) {
  cpred_error error;
  const cpred_node *node = cpred_parse(arena, cpp, &error);
  if (!node || node->kind != CPRED_CALL)
    return false;
  const cpred_node *callee = node->first;
  bool is_member = callee->kind == CPRED_MEMBER;
  const cpred_node *name = is_member ? callee->second : callee;
  if (name->kind != CPRED_NAME)
    return false;
  ag_str text = name->text;
  if (is_member ? !ag_str_strip_prefix(&text, AG_STR("get"))
                : !ag_strip_suffix(&text, AG_STR("::get")))
    return false;
  if (name->items.count == 1 &&
      name->items.head->kind == CPRED_NAME) // getAttr<Class>, getType<Class>
    text = name->items.head->text;
  *out = (call){.qualified = text, .name = text};
  for (size_t at; ag_str_find(out->name, AG_STR("::"), &at);)
    out->name = ag_str_slice(out->name, at + 2, out->name.size);
  for (const cpred_node *each = node->items.head; each; each = each->next) {
    ag_str argument = ag_str_slice(cpp, each->span.begin, each->span.end);
    if (is_context(argument))
      continue;
    if (out->count == MOST_ARGUMENTS)
      return false;
    out->arguments[out->count++] = argument;
  }
  return true;
}

// "i32" for "I32", "ui8" for "UI8", "f64" for "Float64"; empty for what names no number type.
static ag_str number_type(ag_arena *arena, ag_str stem) {
  static const struct {
    const char *start, *spelling;
    bool takes_width;
  } numbers[] = {{"Bool", "i1", false}, {"Index", "index", false}, {"BFloat", "bf", true},
                 {"Float", "f", true},  {"BF", "bf", true},        {"F", "f", true},
                 {"SI", "si", true},    {"UI", "ui", true},        {"I", "i", true}};
  for (size_t i = 0; i < AG_COUNT(numbers); i++) {
    ag_str width = stem;
    bool fits = ag_str_strip_prefix(&width, ag_str_of(numbers[i].start)) &&
                (width.size > 0) == numbers[i].takes_width;
    for (size_t k = 0; fits && k < width.size; k++)
      fits = ag_is_digit(width.data[k]);
    if (fits)
      return memory_format(arena, "%s%.*s", numbers[i].spelling, AG_STR_ARGS(width));
  }
  return AG_STR("");
}

static void add_call(speller *self, ag_str cpp);

static ag_str spelt(const speller *self, ag_str cpp) {
  speller inner = {
      self->builder, self->cpp_namespace, {.allocator = &memory_or_exit}, .depth = self->depth + 1};
  add_call(&inner, cpp);
  ag_str text = memory_take(self->builder->arena, &inner.text);
  return inner.has_failed ? AG_STR("") : text;
}

// Types are built as they are for a format that leaves them out.
static bool add_type(speller *self, ag_str cpp) {
  pred_term_scope scope = {.cpp_namespace = self->cpp_namespace};
  ag_str type = pred_term_constant(pred_translate_type(self->builder->translator, cpp, &scope));
  ag_buffer_add(&self->text, type);
  return type.size > 0;
}

// One whose builder takes a constant, and for a number perhaps a type.
static bool add_builtin_attr(speller *self, const call *made) {
  ag_str stem = made->name;
  if (!ag_strip_suffix(&stem, AG_STR("Attr")) || made->count == 0)
    return false;
  bool is_typed = ag_str_equal(stem, AG_STR("Integer")) || ag_str_equal(stem, AG_STR("Float"));
  bool is_list = ag_strip_suffix(&stem, AG_STR("Array")),
       is_dense = ag_str_strip_prefix(&stem, AG_STR("Dense"));
  bool is_string = ag_str_equal(stem, is_list ? AG_STR("Str") : AG_STR("String"));
  if (!ag_strip_suffix(&stem, AG_STR("Integer")))
    ag_strip_suffix(&stem, AG_STR("Float"));
  ag_str type =
      is_typed ? spelt(self, made->arguments[0]) : number_type(self->builder->arena, stem);
  pred_constant value = evaluate(self, made->arguments[made->count - 1]);
  bool is_empty_array = is_list && !is_dense && stem.size == 0 && pred_is_empty_list(&value);
  if (made->count != (is_typed ? 2 : 1) ||
      (type.size == 0 && (is_dense || !(is_string || is_empty_array))))
    return false;
  (is_dense ? add_dense_list : is_list ? add_list : add_scalar)(self, &value, type);
  return true;
}

// The cases that make up `value`.
static ag_str case_text(speller *self, const pred_parameter *parameter, uint64_t value) {
  const model_enum *enumeration = model_enum_of(self->builder, parameter->enumeration);
  ag_buffer text = {.allocator = &memory_or_exit};
  uint64_t left = value;
  for (size_t i = 0; i < enumeration->case_count && (left || text.size == 0); i++) {
    const model_enum_case *each = &enumeration->cases[i];
    if (enumeration->is_flags && value ? !(each->value & left) || each->value & ~value
                                       : each->value != value)
      continue;
    ag_buffer_add(&text, (ag_str){&enumeration->separator, text.size > 0});
    ag_buffer_add(&text, each->spelling);
    left &= ~each->value;
  }
  self->has_failed |= left || text.size == 0;
  if (parameter->flags & AG_PARAMETER_UNQUOTED)
    return memory_take(self->builder->arena, &text);
  speller quoted = {.text.allocator = &memory_or_exit};
  add_string(&quoted, &(pred_constant){PRED_CONSTANT_STRING, .text = ag_buffer_text(&text)});
  ag_buffer_free(&text);
  return memory_take(self->builder->arena, &quoted.text);
}

// A value of a def that has no parameter, or just an enum.
static bool add_declared(speller *self, const call *made) {
  model_builder *builder = self->builder;
  const pred_def *def =
      pred_def_of_class(builder->translator, made->qualified, self->cpp_namespace);
  if (!def || def->can_give_up || def->parameter_count != made->count || made->count > 1 ||
      (made->count == 1 && def->parameters[0].kind != AG_PARAMETER_ENUM))
    return false;
  for (size_t i = 0; i < def->steps.count; i++)
    if (def->steps.items[i].kind > AG_STEP_SLOT)
      return false;
  ag_str text = AG_STR("");
  if (made->count == 1) {
    pred_constant value = evaluate(self, made->arguments[0]);
    text = case_text(self, def->parameters, (uint64_t)integer_of(self, &value));
  }
  ag_buffer_add(&self->text, pred_def_synopsis(builder->arena, def, text));
  return true;
}

static bool add_value(speller *self, ag_str cpp) {
  call made;
  if (self->depth == DEEPEST || !read_call(self->builder->arena, cpp, &made))
    return false;
  if (ag_str_equal(made.name, AG_STR("TypeAttr")) && made.count == 1) {
    self->depth++;
    return add_value(self, made.arguments[0]);
  }
  bool is_unit = ag_str_equal(made.name, AG_STR("UnitAttr"));
  bool is_empty_dictionary = ag_str_equal(made.name, AG_STR("DictionaryAttr")) &&
                             (made.count == 0 || ag_str_equal(made.arguments[0], AG_STR("{}")));
  if (is_unit || is_empty_dictionary) {
    ag_buffer_add_text(&self->text, is_unit ? "unit" : "{}");
    return true;
  }
  return add_declared(self, &made) || add_builtin_attr(self, &made) || add_type(self, cpp);
}

static void add_call(speller *self, ag_str cpp) {
  if (!add_value(self, cpp))
    self->has_failed = true;
}

ag_str model_spell(model_builder *builder, ag_str cpp, ag_str cpp_namespace) {
  return spelt(&(speller){.builder = builder, .cpp_namespace = cpp_namespace}, cpp);
}

ag_str model_spell_constant(model_builder *builder, ag_str cpp, ag_str cpp_namespace, ag_str type,
                            model_spelling spelling) {
  speller self = {builder, cpp_namespace, {.allocator = &memory_or_exit}, false, 0};
  pred_constant value = evaluate(&self, cpp);
  (spelling == MODEL_SPELL_DENSE  ? add_dense_list
   : spelling == MODEL_SPELL_LIST ? add_list
                                  : add_scalar)(&self, &value, type);
  ag_str text = memory_take(builder->arena, &self.text);
  return self.has_failed ? AG_STR("") : text;
}

// ---- Defaults

// Whether the default is what C++ gives a variable that is initialised with nothing.
static bool is_zero(const pred_parameter *parameter, ag_str cpp) {
  ag_str type = cpp;
  return cpp.size == 0 || ag_str_equal(cpp, AG_STR("{}")) || ag_str_equal(cpp, AG_STR("nullptr")) ||
         ag_str_ends_with(cpp, AG_STR("nullopt")) ||
         (ag_strip_suffix(&type, AG_STR("()")) &&
          (ag_str_ends_with(parameter->cpp_type, type) ||
           ag_str_ends_with(type, parameter->cpp_type) ||
           ag_str_equal(type, td_field_string(parameter->record, "cppStorageType"))));
}

// The type of the attribute that holds a number; empty for a string, and NULL for all else.
static const char *scalar_type(const pred_parameter *parameter) {
  switch (parameter->kind) {
  case AG_PARAMETER_BOOL: return "i1";
  case AG_PARAMETER_SIGNED: return "i64";
  case AG_PARAMETER_UNSIGNED:
  case AG_PARAMETER_ENUM: return "ui64";
  case AG_PARAMETER_FLOAT: return parameter->width == 32 ? "f32" : "f64";
  case AG_PARAMETER_STRING: return "";
  default: return NULL;
  }
}

// C++ converts a negative default to the width of an unsigned parameter.
static pred_constant narrowed(pred_constant value, const pred_parameter *parameter) {
  if (parameter->kind == AG_PARAMETER_UNSIGNED && parameter->width < 64)
    value.integer &= (INT64_C(1) << parameter->width) - 1;
  return value;
}

bool model_spell_default(model_builder *builder, const pred_def *def,
                         const pred_parameter *parameter, ag_str *text) {
  ag_str cpp = ag_trim(td_field_string(parameter->record, "defaultValue"));
  const char *type = scalar_type(parameter);
  bool is_list = parameter->flags & AG_PARAMETER_LIST, zero = is_zero(parameter, cpp);
  speller self = {builder, def->cpp_namespace, {.allocator = &memory_or_exit}, false, 0};
  pred_constant value = zero || !type ? (pred_constant){.kind = PRED_CONSTANT_LIST}
                                      : narrowed(evaluate(&self, cpp), parameter);
  if (zero && parameter->flags & AG_PARAMETER_SELF_TYPE)
    ag_buffer_add_text(&self.text, "none");
  else if (is_list && (zero || type))
    add_list(&self, &value, ag_str_of(type));
  else if (type && !(zero && parameter->flags & AG_PARAMETER_NULLABLE))
    add_scalar(&self, &value, ag_str_of(type));
  else if (!zero && !is_list)
    add_call(&self, cpp);
  else
    self.has_failed = !zero;
  ag_str result = memory_take(builder->arena, &self.text);
  *text = self.has_failed ? AG_STR("") : result;
  return !self.has_failed;
}
