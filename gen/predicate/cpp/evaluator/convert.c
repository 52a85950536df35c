// Converts values: to bool, to the type of a declaration, and by a constructor.
#include "predicate/cpp/evaluator/evaluate.h"

#include "predicate/cpp/value/arithmetic.h"
#include "predicate/enumeration.h"
#include "predicate/primitive.h"

#include <attrgen/str.h>

// By a member such as `operator bool`; NULL if there is none.
static const cpp_value *by_operator(pred_translator *self, const cpp_value *value, ag_str name) {
  return cpp_call_builtin_member(self, name, &CPP_ON(NULL, value));
}

// NULL if the value has no truth.
static const cpp_value *to_bool(pred_translator *self, const cpp_value *value) {
  pred_pool *pool = self->pool;
  const pred *node = value->node;
  switch (value->kind) {
  case CPP_BOOL: return value;
  case CPP_INT: return cpp_of(self, pred_compare(pool, PRED_NOT_EQUAL, node, pred_int(pool, 0)));
  case CPP_FLOAT:
    return cpp_of(self, pred_compare(pool, PRED_NOT_EQUAL, node, pred_float(pool, 0)));
  case CPP_ATTR:
  case CPP_TYPE: return cpp_of(self, pred_present(pool, node));
  case CPP_VALUE:
  case CPP_OP:
  case CPP_REGION:
  case CPP_BLOCK:
    node = PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_same), node, pred_name(pool, "NULL"));
    return cpp_of(self, pred_not(pool, node));
  case CPP_NULL: return cpp_of(self, self->no);
  case CPP_PATTERN: return cpp_of(self, self->yes);
  default: return by_operator(self, value, AG_STR("operator bool"));
  }
}

static const cpp_value *no_conversion(pred_translator *self, const cpp_value *value, ag_str to) {
  ag_str from = cpp_describe(self->names, value);
  return cpp_unknown(self, AG_STR(""), "unknown C++ conversion from '%.*s' to '%.*s'",
                     AG_STR_ARGS(from), AG_STR_ARGS(to));
}

static const cpp_value *truth(pred_translator *self, const cpp_call *call) {
  const cpp_value *result = to_bool(self, call->arguments[0]);
  return result ? result : no_conversion(self, call->arguments[0], AG_STR("bool"));
}

static const cpp_value *negate(pred_translator *self, const cpp_call *call) {
  const pred *node = call->arguments[0]->node;
  return cpp_of(self, node->kind == PRED_NOT ? node->operands[0] : pred_not(self->pool, node));
}

const cpp_value *cpp_not(pred_translator *self, const cpp_value *value) {
  return cpp_apply(self, negate, CPP_ON(NULL, cpp_apply(self, truth, CPP_ON(NULL, value))));
}

const pred *cpp_settle(pred_translator *self, const cpp_value *value) {
  return cpp_condition(self, value->kind == CPP_BOOL ? value
                                                     : cpp_apply(self, truth, CPP_ON(NULL, value)));
}

typedef struct {
  const cpred_node *syntax;
  const cpp_frame *frame;
  cpp_name *name; // NULL if it is not known
} target;

static const cpp_value *to_enum(pred_translator *self, const cpp_value *value, cpp_name *name) {
  if (value->type == name)
    return value;
  int64_t width = enumeration_width(name->enumeration);
  return cpp_with_type(
      self, cpp_to_integer(self, value, width > 0 && width < 64 ? (unsigned)width : 64, true),
      name);
}

static const cpp_value *to_number(pred_translator *self, const cpp_value *value, cpp_name *name) {
  if (!cpp_is_number(value))
    return NULL;
  cpp_warn_if_test(self, value);
  if (name->kind == CPP_FLOAT)
    return cpp_to_float(self, value, name->row->width);
  if (value->kind == CPP_FLOAT)
    return NULL;
  return name->row ? cpp_cast_integer(self, value, name->row->width, name->row->is_unsigned)
                   : to_enum(self, value, name);
}

static const cpp_value *to_sequence(pred_translator *self, const cpp_value *value,
                                    const target *to) {
  if (value->kind != CPP_LIST && value->kind != CPP_RANGE)
    value = by_operator(self, value, AG_STR("operator ArrayRef"));
  if (!value)
    return NULL;
  const cpred_node *element = to->syntax->items.head;
  if (value->kind == CPP_LIST && element && translator_add_text(self, value->count)) {
    const cpp_value **items = NEW_ARRAY(&self->scratch, const cpp_value *, value->count);
    for (size_t i = 0; i < value->count; i++)
      items[i] = cpp_convert(self, value->items[i], element, to->frame);
    value =
        CPP_NEW(self, .kind = CPP_LIST, .type = to->name, .items = items, .count = value->count);
  }
  return value;
}

static const cpp_value *to_handle(pred_translator *self, const cpp_value *value, cpp_name *name) {
  if (value->kind == CPP_NULL || value->kind == CPP_PATTERN)
    return !value->type || value->type->kind == name->kind ? value : NULL;
  if (value->kind == name->kind)
    return self->library->cast(self, value, name);
  if (value->kind == CPP_LIST && value->count == 0)
    return CPP_NEW(self, .kind = CPP_NULL);
  return name->kind == CPP_TYPE ? by_operator(self, value, AG_STR("operator Type")) : NULL;
}

static const cpp_value *to_object(pred_translator *self, const cpp_value *value, cpp_name *name) {
  bool is_empty = value->kind == CPP_LIST && value->count == 0 && !value->type;
  if (is_empty && ag_str_equal(name->text, AG_STR("optional")))
    return cpp_snippet(self, "[] { return nullopt; }", NULL, 0);
  return value->kind == CPP_OBJECT && value->type == name ? value : NULL;
}

static const cpp_value *to_known(pred_translator *self, const cpp_value *value, const target *to) {
  cpp_name *name = to->name;
  // This is what a dyn_cast or an absent attribute gives, on the path where it is null.
  if (value->kind == CPP_NULL && (name->kind == CPP_RANGE || name->kind == CPP_STRING))
    return cpp_unreadable(self, value);
  switch (name->kind) {
  case CPP_BOOL: return to_bool(self, value);
  case CPP_INT:
  case CPP_FLOAT: return to_number(self, value, name);
  case CPP_STRING:
    return value->kind == CPP_STRING ? value
                                     : by_operator(self, value, AG_STR("operator StringRef"));
  case CPP_RANGE: return to_sequence(self, value, to);
  case CPP_OBJECT: return to_object(self, value, name);
  default: return to_handle(self, value, name);
  }
}

static bool is_auto(const cpred_node *type) {
  return !type || (type->kind == CPRED_NAME && ag_str_equal(type->text, AG_STR("auto")));
}

static target target_of(pred_translator *self, const cpred_node *type, const cpp_frame *frame) {
  cpp_name *name = type->kind == CPRED_NAME ? cpp_resolve(self, type->text, frame) : NULL;
  return (target){type, frame, name && name->kind != CPP_UNKNOWN ? name : NULL};
}

const cpp_value *cpp_try_convert(pred_translator *self, const cpp_value *value,
                                 const cpred_node *type, const cpp_frame *frame) {
  if (is_auto(type))
    return value;
  target to = target_of(self, type, frame);
  return to.name ? to_known(self, value, &to) : NULL;
}

static const cpp_value *convert(pred_translator *self, const cpp_call *call) {
  const target *to = call->data;
  const cpp_value *result = to->name ? to_known(self, call->arguments[0], to) : NULL;
  ag_str text = to->syntax->kind == CPRED_NAME ? cpp_bindable(to->syntax->text) : AG_STR("");
  if (!to->name)
    return cpp_unknown(self, cpp_can_bind(call->arguments[0]) ? text : AG_STR(""),
                       "unknown C++ class '%.*s'", AG_STR_ARGS(text));
  return result ? result : no_conversion(self, call->arguments[0], text);
}

const cpp_value *cpp_convert(pred_translator *self, const cpp_value *value, const cpred_node *type,
                             const cpp_frame *frame) {
  if (is_auto(type))
    return value;
  target to = target_of(self, type, frame);
  return cpp_apply(self, convert, CPP_ON(&to, value));
}

static const cpp_value *convert_if_possible(pred_translator *self, const cpp_call *call) {
  const cpp_value *result = to_known(self, call->arguments[0], call->data);
  return result ? result : call->arguments[0];
}

const cpp_value *cpp_convert_as_declared(pred_translator *self, const cpp_value *value,
                                         const td_record *record, const char *field) {
  const flat_text *text = flat_parse(self, td_field_string(record, field), record);
  if (!text->syntax)
    return value;
  target to = target_of(self, text->syntax, &(cpp_frame){.text = text});
  return to.name ? cpp_apply(self, convert_if_possible, CPP_ON(&to, value)) : value;
}

static const cpp_value *default_of(pred_translator *self, const target *to) {
  switch (to->name->kind) {
  case CPP_BOOL:
  case CPP_INT:
  case CPP_FLOAT: return to_known(self, cpp_of(self, pred_int(self->pool, 0)), to);
  case CPP_STRING: return cpp_of(self, pred_string(self->pool, AG_STR("")));
  case CPP_RANGE: return CPP_NEW(self, .kind = CPP_LIST, .type = to->name);
  case CPP_OBJECT: return NULL;
  default: return CPP_NEW(self, .kind = CPP_NULL);
  }
}

const cpp_value *cpp_construct(pred_translator *self, const cpred_node *type,
                               const cpp_frame *frame, const cpp_value *const *arguments,
                               size_t count) {
  target to = target_of(self, type, frame);
  if (!to.name)
    return NULL;
  const cpp_value *braces = count == 1 && arguments[0]->kind == CPP_LIST ? arguments[0] : NULL;
  if (braces && to.name->kind == CPP_OBJECT && !frame->text)
    return CPP_NEW(self, .kind = CPP_OBJECT, .type = to.name, .items = braces->items,
                   .count = braces->count);
  if (braces && to.name->kind != CPP_RANGE)
    return cpp_call_name(self, type, frame, braces->items, braces->count);
  if (count != 1)
    return count == 0 ? default_of(self, &to) : NULL;
  const cpp_value *result = to_known(self, arguments[0], &to);
  if (result || !ag_str_equal(to.name->text, AG_STR("ArrayRef")))
    return result;
  const cpp_value **only = memory_copy(&self->scratch, (const void *)arguments, sizeof *arguments);
  return to_sequence(self, CPP_NEW(self, .kind = CPP_LIST, .items = only, .count = 1), &to);
}
