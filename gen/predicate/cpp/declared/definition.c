// A declaration is read as a lambda, so the parser and the conversions of predicates serve it too.
// Whatever language defines it, a definition gets the arguments as they are declared.
#include "predicate/cpp/declared/definition.h"

#include "predicate/cel/check.h"

#include <attrgen/str.h>

// One call of a definition.
typedef struct cpp_activation {
  const struct cpp_activation *caller;
  const td_record *binding;
  const cpred_node *lambda; // the parameters are its `items`, and the result type is its `second`
  const cpp_frame *frame;   // holds each parameter by its name, and a member's object as `$_self`
  const cpp_value *const *arguments; // the same values in order, a member's object first
  size_t count;
} invocation;

// ---- The user's C, and CEL. Both take and give what one node holds.

// PRED_SORT_STATIC if no node holds a value of the type.
static pred_sort sort_of_type(pred_translator *self, const cpred_node *type,
                              const cpp_frame *frame) {
  const cpp_name *name = type->kind == CPRED_NAME ? cpp_resolve(self, type->text, frame) : NULL;
  return cpp_sort_of(name ? name->kind : CPP_UNKNOWN);
}

static const cpp_value *cannot(pred_translator *self, const invocation *call, const char *verb,
                               ag_str type, const char *instead) {
  bool is_cel = td_is_a(call->binding, "BindCel");
  return cpp_mistake(self, memory_format(&self->scratch, "%s cannot %s '%.*s', but only a bool, %s",
                                         is_cel ? "a BindCel" : "a C function", verb,
                                         AG_STR_ARGS(type), instead));
}

static const char all_but_lists[] = "a number, a string or a part of the IR";

// Fills `out` and gives NULL, or gives what stands in for the call.
static const cpp_value *take_arguments(pred_translator *self, const cpp_call *converted,
                                       cel_argument *out) {
  const invocation *call = converted->data;
  const cpred_node *parameter = call->lambda->items.head;
  for (size_t i = 0; i < call->count; i++) {
    const cpp_value *argument = converted->arguments[i];
    pred_sort sort = cpp_sort_of(argument->kind);
    ag_str type = cpp_describe(self->names, argument);
    out[i].name = AG_STR("self");
    if (i + call->lambda->items.count >= call->count) { // it is no object
      sort = sort_of_type(self, parameter->first, call->frame);
      type = parameter->first->text;
      out[i].name = parameter->text;
      parameter = parameter->next;
    }
    if (sort == PRED_SORT_STATIC)
      return cannot(self, call, "take", type, all_but_lists);
    if (!cpp_has_node(argument) && argument->kind != CPP_NULL)
      return cpp_unreadable(self, argument);
    out[i].node = argument->kind == CPP_NULL ? pred_null(self->pool, sort) : argument->node;
  }
  return NULL;
}

static const cpp_value *as_declared(pred_translator *self, const invocation *call,
                                    const pred *node) {
  const cpred_node *type = call->lambda->second;
  const cpp_value *value = cpp_of(self, node);
  // A cast would make a null result undefined.
  return value->kind < CPP_ATTR
             ? cpp_convert(self, value, type, call->frame)
             : cpp_with_type(self, value, cpp_resolve(self, type->text, call->frame));
}

static const cpp_value *call_in_c(pred_translator *self, const invocation *call,
                                  const cel_argument *arguments, pred_sort sort) {
  if (sort == PRED_SORT_STATIC)
    return cannot(self, call, "return", call->lambda->second->text, all_but_lists);
  const pred **nodes = NEW_ARRAY(&self->scratch, const pred *, call->count);
  for (size_t i = 0; i < call->count; i++)
    nodes[i] = arguments[i].node;
  ag_str function = td_field_string(call->binding, "function");
  return as_declared(self, call, pred_user_value(self->pool, function, sort, nodes, call->count));
}

static const cpp_value *call_in_cel(pred_translator *self, const invocation *call,
                                    const cel_argument *arguments, pred_sort sort) {
  if (!cel_can_give(sort))
    return cannot(self, call, "return", call->lambda->second->text, "a number or a type");
  cel_outcome outcome = cel_lower_binding(self, call->binding, arguments, call->count, sort);
  if (!outcome.node)
    return CPP_NEW(self, .kind = CPP_UNKNOWN);
  return cpp_guard(self, as_declared(self, call, outcome.node), outcome.is_known,
                   outcome.is_unknown);
}

static const cpp_value *call_outside(pred_translator *self, const cpp_call *converted) {
  const invocation *call = converted->data;
  cel_argument *arguments = NEW_ARRAY(&self->scratch, cel_argument, call->count);
  const cpp_value *stand_in = take_arguments(self, converted, arguments);
  if (stand_in)
    return stand_in;
  pred_sort sort = sort_of_type(self, call->lambda->second, call->frame);
  return (td_is_a(call->binding, "BindCel") ? call_in_cel : call_in_c)(self, call, arguments, sort);
}

// ---- Declarations

static bool is_in_cpp(const td_record *binding) { return td_is_a(binding, "BindExpression"); }

bool cpp_is_definition(const td_record *binding) {
  return is_in_cpp(binding) || td_is_a(binding, "BindExternal") || td_is_a(binding, "BindCel");
}

const flat_text *cpp_parse_binding(pred_translator *self, ag_str text, const td_record *binding) {
  flat_text *result = flat_parse_in(self, &self->arena, text, binding);
  result->is_builtin = td_is_a(binding, "Bundled");
  return result;
}

bool cpp_is_defined_constant(const cpp_name *name) {
  return name->definitions.count && !cpp_declaration_of(name->definitions.items[0]).parameters.size;
}

static const flat_text *as_lambda(pred_translator *self, const td_record *binding, ag_str body) {
  return cpp_parse_binding(self, cpp_lambda_text(&self->arena, binding, body), binding);
}

// It is parsed once, however many calls there are.
static const flat_text *whole_lambda(pred_translator *self, const td_record *binding) {
  const flat_text *text =
      ag_map_get(&self->definitions, (ag_str){(const char *)&binding, sizeof binding});
  if (!text) {
    text = as_lambda(self, binding,
                     is_in_cpp(binding) ? td_field_string(binding, "definition") : AG_STR(";"));
    const char *key = memory_copy(&self->arena, (const void *)&binding, sizeof binding);
    *ag_map_at(&self->definitions, (ag_str){key, sizeof binding}) = (void *)text;
  }
  return text;
}

static bool is_lambda(const flat_text *text) {
  return text->syntax && text->syntax->kind == CPRED_LAMBDA;
}

bool cpp_check_definition(pred_translator *self, const td_record *binding) {
  if (!cpp_declaration_of(binding).name.size || !is_lambda(as_lambda(self, binding, AG_STR(";")))) {
    report_error(self->report, td_value_site(td_field(binding, "cppName"), binding),
                 "expected a C++ declaration such as \"unsigned widthOf(Type type)\"");
    return false;
  }
  const flat_text *text = whole_lambda(self, binding);
  if (!is_lambda(text))
    report_error(self->report, td_value_site(td_field(binding, "definition"), binding), "%s",
                 text->syntax ? "the C++ has a '}' too many" : text->problem.data);
  return is_lambda(text);
}

// ---- Calls

static bool fits(pred_translator *self, const cpp_value *function,
                 const cpp_value *const *arguments) {
  for (const cpred_node *each = function->syntax->items.head; each; each = each->next)
    if (!cpp_try_convert(self, *arguments++, each->first, function->frame))
      return false;
  return true;
}

static bool is_active(const pred_translator *self, const td_record *binding) {
  const invocation *call = self->activation;
  while (call && call->binding != binding)
    call = call->caller;
  return call != NULL;
}

static const cpp_value *invoke(pred_translator *self, const td_record *binding,
                               const cpp_value *function, const cpp_value *const *arguments) {
  if (is_active(self, binding))
    return cpp_unknown(self, AG_STR(""), "'%.*s' calls itself, so it needs a BindExternal",
                       AG_STR_ARGS(cpp_declaration_of(binding).name));
  const cpp_frame *frame = function->frame;
  const cpp_value **values =
      NEW_ARRAY(&self->scratch, const cpp_value *, function->syntax->items.count + 1);
  size_t count = 0;
  if (frame->value)
    values[count++] = frame->value;
  for (const cpred_node *each = function->syntax->items.head; each; each = each->next) {
    values[count] = cpp_convert(self, *arguments++, each->first, function->frame);
    frame = cpp_bind(self, frame, each->text, values[count++]);
  }
  flat_place place = self->place;
  invocation call = {self->activation, binding, function->syntax, frame, values, count};
  self->activation = &call;
  cpp_stand_at(self, function->syntax, frame);
  const cpp_value *result =
      is_in_cpp(binding) ? cpp_run_lambda(self, call.lambda, frame)
                         : cpp_apply(self, call_outside, (cpp_call){values, count, NULL, &call});
  self->activation = call.caller;
  self->place = place;
  return result;
}

static bool has_template_arguments(const cpp_call *call) {
  return call->classes && call->classes->syntax->items.count > 0;
}

// If none fits, the last with so many parameters is called, to say which argument is wrong.
const cpp_value *cpp_call_definition(pred_translator *self, const cpp_name *name,
                                     const cpp_value *object, const cpp_call *call) {
  const td_record *binding = NULL;
  const cpp_value *chosen = NULL;
  for (size_t i = 0; i < name->definitions.count && !has_template_arguments(call); i++) {
    const cpp_value *function =
        cpp_evaluate_text(self, whole_lambda(self, name->definitions.items[i]), object);
    if (function->kind != CPP_FUNCTION) // a limit was passed
      return function;
    if (function->syntax->items.count != call->count)
      continue;
    binding = name->definitions.items[i];
    chosen = function;
    if (fits(self, function, call->arguments))
      break;
  }
  return chosen ? invoke(self, binding, chosen, call->arguments) : NULL;
}

// ---- What is not defined

static ag_str parameter_type(pred_translator *self, const cpp_value *argument) {
  if (argument->kind == CPP_INT && !argument->type)
    return AG_STR("int64_t");
  return cpp_has_node(argument) ? cpp_describe(self->names, argument) : AG_STR("auto");
}

// A binding gets no template arguments, so it could not tell one use of a template from another.
const cpp_value *cpp_lacks_definition(pred_translator *self, const char *noun, ag_str name,
                                      const cpp_call *call) {
  if (call && has_template_arguments(call))
    return cpp_unknown(self, AG_STR(""), "unknown C++ %s template '%.*s'", noun, AG_STR_ARGS(name));
  const cpp_value *result =
      cpp_unknown(self, name, "unknown C++ %s '%.*s'", noun, AG_STR_ARGS(name));
  if (result->gap->declaration.size)
    return result;
  ag_buffer text = {.allocator = &memory_or_exit};
  ag_buffer_format(&text, "auto %.*s%s", AG_STR_ARGS(name), call ? "(" : "");
  for (size_t i = 0; call && i < call->count; i++) {
    ag_str type = parameter_type(self, call->arguments[i]);
    ag_buffer_format(&text, "%s%.*s x%zu", i ? ", " : "", AG_STR_ARGS(type), i + 1);
  }
  ag_buffer_add_text(&text, call ? ")" : "");
  translator_declare_gap(self, result->gap, ag_buffer_text(&text));
  ag_buffer_free(&text);
  return result;
}
