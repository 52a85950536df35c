// Makes values, and carries guards, choices and unknowns through operations on them.
#include "predicate/cpp/value/value.h"

static const cpp_kind kinds[] = {
    [PRED_SORT_BOOL] = CPP_BOOL,     [PRED_SORT_INT] = CPP_INT,    [PRED_SORT_FLOAT] = CPP_FLOAT,
    [PRED_SORT_STRING] = CPP_STRING, [PRED_SORT_ATTR] = CPP_ATTR,  [PRED_SORT_TYPE] = CPP_TYPE,
    [PRED_SORT_VALUE] = CPP_VALUE,   [PRED_SORT_OP] = CPP_OP,      [PRED_SORT_REGION] = CPP_REGION,
    [PRED_SORT_BLOCK] = CPP_BLOCK,   [PRED_SORT_STATIC] = CPP_INT,
};

const cpp_value *cpp_of(pred_translator *self, const pred *node) {
  return CPP_NEW(self, .kind = kinds[node->sort], .width = 64, .node = node);
}

pred_sort cpp_sort_of(cpp_kind kind) {
  for (pred_sort sort = PRED_SORT_BOOL; sort <= PRED_SORT_BLOCK; sort++)
    if (kinds[sort] == kind)
      return sort;
  return PRED_SORT_STATIC;
}

const cpp_value *cpp_with_type(pred_translator *self, const cpp_value *value,
                               const struct cpp_name *type) {
  cpp_value *typed = cpp_copy(self, value);
  typed->type = type;
  return typed;
}

const cpp_value *cpp_unknown(pred_translator *self, ag_str name, const char *format, ...) {
  ag_buffer reason = {.allocator = &memory_or_exit};
  va_list arguments;
  va_start(arguments, format);
  ag_buffer_format_list(&reason, format, arguments);
  va_end(arguments);
  const pred_gap *gap = translator_gap(self, flat_piece_at(self->place)->record,
                                       ag_buffer_text(&reason), name, false);
  ag_buffer_free(&reason);
  return CPP_NEW(self, .kind = CPP_UNKNOWN, .gap = gap);
}

const cpp_value *cpp_mistake(pred_translator *self, ag_str reason) {
  const td_record *leaf = flat_piece_at(self->place)->record;
  return CPP_NEW(self, .kind = CPP_UNKNOWN,
                 .gap = translator_gap(self, leaf, reason, AG_STR(""), true));
}

void cpp_warn(pred_translator *self, ag_str problem, ag_str advice) {
  const td_record *leaf = flat_piece_at(self->place)->record;
  report_warning(self->report, td_value_site(td_field(leaf, "predExpr"), leaf), "%.*s",
                 AG_STR_ARGS(problem));
  report_note(self->report, (source_span){0}, "%.*s", AG_STR_ARGS(advice));
}

void cpp_warn_if_test(pred_translator *self, const cpp_value *value) {
  if (value->kind != CPP_BOOL || !value->binding)
    return;
  ag_str name = td_field_string(value->binding, "cppName");
  cpp_warn(
      self,
      memory_format(&self->scratch,
                    "'%.*s' is bound to a test, which gives a bool, but is used as a value",
                    AG_STR_ARGS(name)),
      AG_STR("BindExpression and BindExternal, from \"attrgen/bindings.td\", can give a value"));
  report_note(self->report, td_site(value->binding), "bound here");
}

const cpp_value *cpp_undefined(pred_translator *self) {
  return CPP_NEW(self, .kind = CPP_UNKNOWN, .valid = self->no);
}

const cpp_value *cpp_unreadable(pred_translator *self, const cpp_value *value) {
  if (value->kind != CPP_NULL)
    return cpp_unknown(self, AG_STR(""), "a value that the C++ builds can only be compared");
  // Only an absent operand has a class. MLIR reads past it, and may well accept what it finds.
  return value->type ? CPP_NEW(self, .kind = CPP_UNKNOWN) : cpp_undefined(self);
}

static const pred *both(pred_translator *self, const pred *left, const pred *right) {
  const pred *result = left && right ? translator_and(self, left, right) : left ? left : right;
  return result == self->yes ? NULL : result;
}

static const pred *either(pred_translator *self, const pred *left, const pred *right) {
  const pred *result = left && right ? translator_or(self, left, right) : left ? left : right;
  return result == self->no ? NULL : result;
}

const cpp_value *cpp_guard(pred_translator *self, const cpp_value *value, const pred *valid,
                           const pred *opaque) {
  if (!valid && !opaque)
    return value;
  cpp_value *guarded = cpp_copy(self, value);
  guarded->valid = both(self, valid, value->valid);
  // Where it is plainly undefined, what the value might have been does not matter.
  bool narrows = value->opaque && !opaque;
  guarded->opaque =
      narrows ? both(self, valid, value->opaque) : either(self, opaque, value->opaque);
  return guarded;
}

static const pred *select_condition(pred_translator *self, const pred *condition, const pred *then,
                                    const pred *otherwise) {
  if (then == otherwise)
    return then;
  if (then == self->yes)
    return translator_or(self, condition, otherwise);
  const pred *opposite = pred_not(self->pool, condition);
  if (otherwise == self->yes)
    return translator_or(self, opposite, then);
  return translator_or(self, translator_and(self, condition, then),
                       translator_and(self, opposite, otherwise));
}

// `usual` is what a guard of NULL stands for.
static const pred *select_guard(pred_translator *self, const pred *condition, const pred *then,
                                const pred *otherwise, const pred *usual) {
  return select_condition(self, condition, then ? then : usual, otherwise ? otherwise : usual);
}

static bool is_condition(const cpp_value *value) {
  return value->kind == CPP_BOOL || value->kind == CPP_UNKNOWN;
}

// An unknown in the condition of a PRED_SELECT would make all around it unknown.
static bool can_select(const pred *condition, const cpp_value *a, const cpp_value *b) {
  return !condition->has_unknown && cpp_has_node(a) && a->kind == b->kind && a->type == b->type &&
         a->width == b->width && a->is_unsigned == b->is_unsigned;
}

const cpp_value *cpp_merge(pred_translator *self, const pred *condition, const cpp_value *then,
                           const cpp_value *otherwise) {
  if (condition->kind == PRED_BOOL)
    return condition->number ? then : otherwise;
  if (then->kind == CPP_NOTHING && otherwise->kind == CPP_NOTHING)
    return then;
  if (is_condition(then) && is_condition(otherwise) &&
      (then->kind == CPP_BOOL || otherwise->kind == CPP_BOOL)) {
    const pred *first = cpp_condition(self, then);
    return cpp_of(self, select_condition(self, condition, first, cpp_condition(self, otherwise)));
  }
  if (!can_select(condition, then, otherwise))
    return CPP_NEW(self, .kind = CPP_CHOICE, .node = condition, .first = then, .second = otherwise,
                   .may_be_nothing = then->may_be_nothing || otherwise->may_be_nothing);
  cpp_value *selected = cpp_copy(self, then);
  selected->node = pred_select(self->pool, condition, then->node, otherwise->node);
  selected->signless = then->signless ? then->signless : otherwise->signless;
  selected->valid = selected->opaque = NULL;
  const pred *valid = select_guard(self, condition, then->valid, otherwise->valid, self->yes);
  return cpp_guard(self, selected, valid,
                   select_guard(self, condition, then->opaque, otherwise->opaque, self->no));
}

const pred *cpp_condition(pred_translator *self, const cpp_value *value) {
  const pred *condition = value->node;
  if (value->kind == CPP_UNKNOWN) {
    condition = pred_unknown(self->pool, value->gap);
  } else if (value->kind == CPP_CHOICE && translator_enter(self)) { // between unknowns
    const cpp_value *then = cpp_of(self, cpp_condition(self, value->first));
    const cpp_value *otherwise = cpp_of(self, cpp_condition(self, value->second));
    condition = cpp_merge(self, value->node, then, otherwise)->node;
    translator_leave(self);
  }
  if (value->valid)
    condition = translator_and(self, value->valid, condition);
  if (value->opaque)
    condition = translator_or(self, condition,
                              translator_and(self, value->opaque, pred_unknown(self->pool, NULL)));
  return condition;
}

const pred *cpp_is_text(pred_translator *self, const pred *string, ag_str text) {
  const pred *only = pred_string(self->pool, text);
  if (string->kind == PRED_STRING)
    return string == only ? self->yes : self->no;
  return pred_one_of(self->pool, string, pred_set(self->pool, &only, 1));
}

static const cpp_value *apply_to_bare(pred_translator *self, cpp_native *operation, cpp_call call,
                                      const cpp_value **operands) {
  call.arguments = operands;
  for (size_t i = 0; i < call.count; i++)
    if (operands[i]->kind == CPP_UNKNOWN)
      return operands[i];
  for (size_t i = 0; i < call.count; i++) {
    const cpp_value *choice = operands[i];
    if (choice->kind != CPP_CHOICE)
      continue;
    if (!translator_enter(self))
      return cpp_undefined(self);
    operands[i] = choice->first;
    const cpp_value *then = cpp_apply(self, operation, call);
    operands[i] = choice->second;
    const cpp_value *otherwise = cpp_apply(self, operation, call);
    translator_leave(self);
    return cpp_merge(self, choice->node, then, otherwise);
  }
  return operation(self, &call);
}

static bool is_plain(const cpp_value *value) {
  return !value->valid && !value->opaque && value->kind != CPP_UNKNOWN && value->kind != CPP_CHOICE;
}

const cpp_value *cpp_apply(pred_translator *self, cpp_native *operation, cpp_call call) {
  size_t plain = 0;
  while (plain < call.count && is_plain(call.arguments[plain]))
    plain++;
  if (plain == call.count)
    return operation(self, &call);
  if (!translator_add_text(self, call.count))
    return cpp_undefined(self);

  const pred *valid = NULL, *opaque = NULL;
  const cpp_value **bare = NEW_ARRAY(&self->scratch, const cpp_value *, call.count);
  for (size_t i = 0; i < call.count; i++) {
    bare[i] = call.arguments[i];
    if (!bare[i]->valid && !bare[i]->opaque)
      continue;
    valid = both(self, valid, bare[i]->valid);
    opaque = either(self, opaque, bare[i]->opaque);
    cpp_value *stripped = cpp_copy(self, bare[i]);
    stripped->valid = stripped->opaque = NULL;
    bare[i] = stripped;
  }
  return cpp_guard(self, apply_to_bare(self, operation, call, bare), valid, opaque);
}
