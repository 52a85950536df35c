// Hands the values of a BoundPred to the vocabulary as they are, and to other C++ as constants.
#include "predicate/cpp/declared/bound.h"

#include <attrgen/str.h>

static const td_value *bound_value(const td_record *leaf, ag_str name) {
  const td_value *bindings = td_field(leaf, "bindings");
  bool is_placeholder = ag_str_strip_prefix(&name, AG_STR("$"));
  for (size_t i = 0; is_placeholder && i < td_count(bindings); i++)
    if (ag_str_equal(td_string(td_dag_name_at(bindings, i)), name))
      return td_at(bindings, i);
  return NULL;
}

static const cpp_value *constant_of(pred_translator *self, const td_value *value);

static const cpp_value *list_of(pred_translator *self, const td_value *list) {
  size_t count = td_count(list);
  if (!translator_add_text(self, count) || !translator_enter(self))
    return cpp_undefined(self);
  const cpp_value **items = NEW_ARRAY(&self->scratch, const cpp_value *, count);
  for (size_t i = 0; i < count; i++)
    items[i] = constant_of(self, td_at(list, i));
  translator_leave(self);
  return CPP_NEW(self, .kind = CPP_LIST, .items = items, .count = count);
}

static const cpp_value *constant_of(pred_translator *self, const td_value *value) {
  switch (td_kind_of(value)) {
  case TD_BIT: return cpp_of(self, pred_bool(self->pool, td_int(value) != 0));
  case TD_INT: return cpp_of(self, pred_int(self->pool, td_int(value)));
  case TD_STRING: return cpp_of(self, pred_string(self->pool, td_string(value)));
  case TD_LIST: return list_of(self, value);
  default:
    return cpp_unknown(self, AG_STR(""), "C++ can use only bound bits, ints, strings and lists");
  }
}

const cpp_value *cpp_bound_constant(pred_translator *self, ag_str placeholder) {
  const td_record *leaf = flat_piece_at(self->place)->record;
  const td_value *value =
      td_derives_from(leaf, self->bound_class) ? bound_value(leaf, placeholder) : NULL;
  return value ? constant_of(self, value) : NULL;
}

typedef struct {
  pred_invocation invocation;
  pred_argument *arguments;
} vocabulary_use;

// The operands are the arguments that are not bound.
static const cpp_value *invoke(pred_translator *self, const cpp_call *call) {
  const vocabulary_use *use = call->data;
  for (size_t i = 0, taken = 0; taken < call->count; i++) {
    if (use->arguments[i].bound)
      continue;
    const cpp_value *operand = call->arguments[taken++];
    if (operand->kind == CPP_NULL)
      return cpp_undefined(self);
    use->arguments[i].value = cpp_has_node(operand) ? operand->node : NULL;
  }
  return cpp_of(self, pred_lower_vocabulary(&use->invocation));
}

const cpp_value *cpp_call_vocabulary(pred_translator *self, const cpred_node *call,
                                     const cpp_frame *frame) {
  const td_record *leaf = flat_piece_at((flat_place){frame->text, call->span.begin})->record;
  if (!td_derives_from(leaf, self->bound_class) || !pred_is_vocabulary(call->first->text) ||
      cpp_resolve(self, call->first->text, frame))
    return NULL;
  pred_argument *arguments = NEW_ARRAY(&self->scratch, pred_argument, call->items.count);
  const cpp_value **operands = NEW_ARRAY(&self->scratch, const cpp_value *, call->items.count);
  size_t count = 0, unbound = 0;
  for (const cpred_node *each = call->items.head; each; each = each->next)
    if (!(arguments[count++].bound =
              each->kind == CPRED_NAME ? bound_value(leaf, each->text) : NULL))
      operands[unbound++] = cpp_evaluate(self, each, frame);
  vocabulary_use *use = NEW(&self->scratch, vocabulary_use);
  *use = (vocabulary_use){{self, self->pool, self->report, self->scope, leaf, self->user,
                           call->first->text, arguments, count, &self->vocabulary},
                          arguments};
  return cpp_apply(self, invoke, (cpp_call){operands, unbound, NULL, use});
}
