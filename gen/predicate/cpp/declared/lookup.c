// Decides what a name, a field or a member means: a part of the op, a parameter, a builtin or a
// binding.
#include "predicate/cpp/declared/lookup.h"

#include "predicate/cpp/declared/bound.h"
#include "predicate/cpp/declared/classes.h"
#include "predicate/cpp/declared/definition.h"
#include "predicate/cpp/declared/op.h"
#include "predicate/cpp/declared/parameter.h"
#include "predicate/cpp/value/enums.h"
#include "predicate/primitive.h"

#include <attrgen/str.h>

static const cpp_value *placeholder(pred_translator *self, ag_str name) {
  if (ag_str_equal(name, AG_STR("$_op")))
    return cpp_of(self, pred_subject(self->pool, PRED_SORT_OP));
  if (ag_str_equal(name, AG_STR("$_builder")))
    return cpp_snippet(self, "[] { return Builder{}; }", NULL, 0);
  if (ag_str_equal(name, AG_STR("$_ctxt")) || ag_str_equal(name, AG_STR("$_ctx")))
    return cpp_snippet(self, "[] { return MLIRContext{}; }", NULL, 0);
  ag_str problem = flat_piece_at(self->place)->problem;
  if (problem.size)
    return cpp_unknown(self, AG_STR(""), "%.*s", AG_STR_ARGS(problem));
  const cpp_value *bound = cpp_bound_constant(self, name);
  return bound ? bound : cpp_op_placeholder(self, ag_str_slice(name, 1, name.size));
}

const cpp_value *cpp_look_up_name(pred_translator *self, const cpred_node *node,
                                  const cpp_frame *frame) {
  ag_str text = node->text;
  cpp_stand_at(self, node, frame);
  if (text.data[0] == '$')
    return placeholder(self, text);
  if (!frame->text && ag_str_starts_with(text, AG_STR("AG_")))
    return cpp_of(self, pred_name(self->pool, ag_arena_copy(&self->scratch, text).data));
  if (ag_str_equal(text, AG_STR("this")))
    return cpp_this(self);
  const cpp_name *name = cpp_resolve(self, text, frame);
  if (name &&
      (cpp_is_defined_constant(name) || (name->overloads && !name->overloads->row->parameters)))
    return cpp_call_name(self, node, frame, NULL, 0);
  if (name && (name->overloads || name->bindings.count || name->definitions.count))
    return CPP_NEW(self, .kind = CPP_FUNCTION, .syntax = node, .frame = frame);
  const cpp_value *value = cpp_enum_case(self, text, frame);
  return value ? value : cpp_lacks_definition(self, "name", cpp_bindable(text), NULL);
}

const cpp_value *cpp_look_up_field(pred_translator *self, const cpp_call *call) {
  ag_str name = ((const cpred_node *)call->data)->second->text;
  const cpp_value *object = call->arguments[0];
  ag_str type = cpp_describe(self->names, object);
  if (object->kind == CPP_OBJECT && ag_str_equal(type, AG_STR("Properties")))
    return cpp_op_stored(self, name);
  if (object->kind == CPP_OBJECT && object->count > 0) {
    ag_splitter fields =
        ag_str_split(ag_str_of(object->type->row->fields), AG_STR(" "), AG_DROP_EMPTY);
    ag_str each;
    for (size_t i = 0; ag_splitter_next(&fields, &each); i++)
      if (ag_str_equal(each, name))
        return object->items[i];
  }
  return cpp_unknown(self, AG_STR(""), "unknown C++ field '%.*s::%.*s'", AG_STR_ARGS(type),
                     AG_STR_ARGS(name));
}

// ---- Members

// What a binding that is a test says of `value`.
static const cpp_value *bound_test(pred_translator *self, const cpp_value *value, cpp_name *name) {
  cpp_value *result = cpp_copy(self, cpp_is(self, value, name));
  result->binding = name->is_bound_by_user ? name->bindings.items[0] : NULL;
  return result;
}

static const cpp_value *defined_member(pred_translator *self, ag_str name, const cpp_call *call) {
  const cpp_value *object = call->arguments[0];
  const cpp_name *member =
      cpp_find_defined_member(self->names, cpp_class_of(self->names, object), name);
  // A bundled member reads text, and a def that has a format knows better what that holds.
  if (member && !member->is_bound_by_user && object->type &&
      td_field_string(object->type->definition, "assemblyFormat").size)
    return NULL;
  cpp_call rest = {call->arguments + 1, call->count - 1, call->classes, NULL};
  return member ? cpp_call_definition(self, member, object, &rest) : NULL;
}

// What can be iterated has the members of a range too.
static const cpp_value *find_range_member(pred_translator *self, ag_str name,
                                          const cpp_call *call) {
  const cpp_value *range =
      cpp_call_builtin_member(self, AG_STR("operator ArrayRef"), &CPP_ON(NULL, call->arguments[0]));
  if (!range || range->kind != CPP_RANGE)
    return NULL;
  const cpp_value **arguments =
      memory_copy(&self->scratch, (const void *)call->arguments, call->count * sizeof range);
  arguments[0] = range;
  return cpp_call_builtin_member(self, name,
                                 &(cpp_call){arguments, call->count, call->classes, NULL});
}

static const cpp_value *unknown_member(pred_translator *self, ag_str name, const cpp_call *call) {
  const cpp_value *object = call->arguments[0];
  ag_str type = cpp_describe(self->names, object);
  ag_str full = memory_format(&self->scratch, "%.*s::%.*s", AG_STR_ARGS(type), AG_STR_ARGS(name));
  if (object->kind == CPP_ATTR && !object->type &&
      cpp_has_member(cpp_find(self->names, AG_STR("Type"), AG_STR("")), name))
    return cpp_mistake(self,
                       memory_format(&self->scratch,
                                     "'%.*s' is a member of a type, but is used on an attribute",
                                     AG_STR_ARGS(name)));
  bool is_bindable = call->count == 1 && cpp_can_bind(object);
  cpp_name *bound = is_bindable ? cpp_find(self->names, full, AG_STR("")) : NULL;
  if (bound && bound->bindings.count)
    return bound_test(self, object, bound);
  cpp_warn_if_test(self, object);
  if (object->kind < CPP_STRING && !object->type)
    return cpp_unknown(self, AG_STR(""), "unknown C++ member '%s'", full.data);
  return cpp_lacks_definition(
      self, "member", full, &(cpp_call){call->arguments + 1, call->count - 1, call->classes, NULL});
}

const cpp_value *cpp_look_up_member(pred_translator *self, const cpp_call *call) {
  ag_str name = *(const ag_str *)call->data;
  const cpp_value *object = call->arguments[0];
  if (object->kind == CPP_NULL || object->kind == CPP_PATTERN)
    return cpp_unreadable(self, object);
  const cpp_value *result = defined_member(self, name, call);
  if (!result)
    result = cpp_op_member(self, name, call);
  if (!result && call->count == 1)
    result = cpp_parameter_getter(self, object, name);
  if (!result)
    result = cpp_call_builtin_member(self, name, call);
  if (!result)
    result = find_range_member(self, name, call);
  return result ? result : unknown_member(self, name, call);
}

// ---- Functions

typedef struct {
  const cpred_node *syntax;
  const cpp_frame *frame;
  cpp_name *name;
} name_use;

static const cpp_value *call_primitive(pred_translator *self, const pred_primitive *primitive,
                                       const cpp_value *const *arguments, size_t count) {
  const pred **nodes = NEW_ARRAY(&self->scratch, const pred *, count);
  for (size_t i = 0; i < count; i++) {
    if (!cpp_has_node(arguments[i]))
      return cpp_unreadable(self, arguments[i]);
    nodes[i] = arguments[i]->node;
  }
  return cpp_of(self, primitive_call(self->pool, primitive, nodes, count));
}

// What a bound function is about when it gets these arguments, or NULL.
static const cpp_value *tested_by_binding(pred_translator *self, const cpp_name *name,
                                          const cpp_value *const *arguments, size_t count) {
  if (count == 0 && (name->kind == CPP_UNKNOWN || name->kind == CPP_OP))
    return cpp_of(self, pred_subject(self->pool, PRED_SORT_OP));
  if (count == 1 && arguments[0]->kind == CPP_VALUE)
    return call_primitive(self, PRIMITIVE(ag_value_type), arguments, 1);
  return count == 1 && cpp_can_bind(arguments[0]) ? arguments[0] : NULL;
}

static const cpp_value *call_known(pred_translator *self, const cpp_call *call) {
  const name_use *use = call->data;
  cpp_name *name = use->name;
  if (name->primitive)
    return call_primitive(self, name->primitive, call->arguments, call->count);
  bool is_bound = name->bindings.count && (use->frame->text || !name->overloads) && !name->row;
  const cpp_value *tested =
      is_bound ? tested_by_binding(self, name, call->arguments, call->count) : NULL;
  if (tested)
    return bound_test(self, tested, name);
  // A builtin that uses another keeps its meaning, whatever the user defines.
  bool sees_definitions = use->frame->text || !name->overloads;
  const cpp_value *result = sees_definitions ? cpp_call_definition(self, name, NULL, call) : NULL;
  if (!result)
    result = cpp_call_overloads(self, name->overloads, name->text, false, call);
  if (!result)
    result = cpp_construct(self, use->syntax, use->frame, call->arguments, call->count);
  return result ? result
                : cpp_unknown(self, AG_STR(""), "unknown arguments for the C++ function '%.*s'",
                              AG_STR_ARGS(name->text));
}

static const cpp_value *make(pred_translator *self, const cpp_call *call) {
  return cpp_make(self, ((const name_use *)call->data)->name, call->arguments, call->count);
}

// The class of `Class::get`, or the empty string.
static ag_str made_class(ag_str text) {
  ag_str last, outer = cpp_split_name(text, &last);
  return ag_str_equal(last, AG_STR("get")) ? outer : AG_STR("");
}

// A binding can recognise the values of a class, but cannot build one from its parameters.
static const cpp_value *unknown_made_class(pred_translator *self, ag_str name,
                                           const cpp_call *call) {
  if (call->count == 1 && call->arguments[0]->kind == CPP_OBJECT)
    return cpp_unknown(self, name, "unknown C++ class '%.*s'", AG_STR_ARGS(name));
  return cpp_unknown(self, AG_STR(""), "unknown C++ function '%.*s::get'", AG_STR_ARGS(name));
}

// A name that nothing declares may be a member of the op. Like all others it is unknown before its
// arguments are, since a binding would have to start with it.
const cpp_value *cpp_look_up_function(pred_translator *self, const cpred_node *name,
                                      const cpp_frame *frame, cpp_call call) {
  ag_str text = name->text;
  name_use use = {name, frame, cpp_resolve(self, text, frame)};
  call.data = &use;
  if (use.name)
    return cpp_apply(self, call_known, call);
  ag_str made = made_class(text);
  if (made.size) {
    use.name = cpp_resolve(self, made, frame);
    return use.name ? cpp_apply(self, make, call)
                    : unknown_made_class(self, cpp_bindable(made), &call);
  }
  const cpp_value **all = NEW_ARRAY(&self->scratch, const cpp_value *, call.count + 1);
  all[0] = cpp_this(self);
  for (size_t i = 0; i < call.count; i++)
    all[i + 1] = call.arguments[i];
  if (all[0]->kind == CPP_OP && cpp_op_has_member(self, text))
    return cpp_apply(self, cpp_look_up_member,
                     (cpp_call){all, call.count + 1, call.classes, &text});
  return cpp_lacks_definition(self, "function", cpp_bindable(text), &call);
}
