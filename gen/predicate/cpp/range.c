// Items and quantifiers. A short list is unrolled, and any other becomes a PRED_ALL.
#include "predicate/cpp/range.h"

#include "predicate/cpp/convert.h"
#include "predicate/cpp/evaluate.h"
#include "predicate/cpp/overload.h"
#include "predicate/primitive.h"

enum { MOST_UNROLLED = 16, MOST_COUNTED = 8 };

static const pred *length_of(pred_translator *self, const cpp_value *sequence) {
  return sequence->kind == CPP_LIST ? pred_int(self->pool, (int64_t)sequence->count)
                                    : sequence->node;
}

static const cpp_value *item_at(pred_translator *self, const cpp_value *sequence,
                                const pred *index) {
  if (sequence->kind == CPP_RANGE)
    return cpp_call_function(self, sequence->first, CPP_VALUES(cpp_of(self, index)));
  size_t count = sequence->count;
  if (count == 0 || (index->kind == PRED_INT && (uint64_t)index->number >= count))
    return cpp_undefined(self);
  if (index->kind == PRED_INT)
    return sequence->items[index->number];
  const cpp_value *item = sequence->items[--count];
  while (count-- > 0 && translator_step(self)) {
    const pred *position = pred_int(self->pool, (int64_t)count);
    item = cpp_merge(self, pred_compare(self->pool, PRED_EQUAL, index, position),
                     sequence->items[count], item);
  }
  return item;
}

typedef struct {
  pred_kind kind;
  cpp_test *test;
  const void *data;
} quantifier;

// Says which item a failure is about, for the messages of rules.
static const pred *test_in_focus(pred_translator *self, const void *data, const cpp_value *item) {
  const quantifier *each = data;
  const pred *body = each->test(self, each->data, item);
  bool can_be_shown =
      item->kind == CPP_ATTR || (item->kind == CPP_INT && item->node->kind != PRED_VARIABLE);
  return can_be_shown && each->kind == PRED_AND
             ? pred_focus(self->pool, PRED_ROLE_VALUE, item->node, body)
             : body;
}

static const pred *unroll(pred_translator *self, const quantifier *each, const cpp_value *sequence,
                          size_t count) {
  const pred **tests = NEW_ARRAY(&self->scratch, const pred *, count);
  size_t done = 0;
  for (; done < count && translator_step(self); done++) {
    const cpp_value *item = item_at(self, sequence, pred_int(self->pool, (int64_t)done));
    tests[done] = each->test(self, each->data, item);
  }
  return pred_junction(self->pool, each->kind, tests, done);
}

static const pred *loop(pred_translator *self, const quantifier *each, const cpp_value *range) {
  pred_pool *pool = self->pool;
  const pred *count = range->node;
  if (range->second) { // a splat of any size costs one test
    const pred *one = pred_int(pool, 1);
    const pred *repeats =
        pred_and(pool, range->second->node, pred_compare(pool, PRED_GREATER, count, one));
    count = pred_select(pool, repeats, one, count);
  }
  const pred *index = pred_variable(pool, PRED_SORT_INT);
  const pred *body =
      cpp_settle(self, cpp_test_on(self, test_in_focus, each, item_at(self, range, index)));
  if (!translator_admit(self, body))
    return self->yes;
  if (each->kind == PRED_OR)
    return pred_not(pool, pred_all(pool, count, index, pred_not(pool, body)));
  bool has_place = body->has_focus;
  return pred_all(pool, count, index,
                  has_place ? pred_focus(pool, PRED_ROLE_INDEX, index, body) : body);
}

static const cpp_value *quantify(pred_translator *self, const void *data,
                                 const cpp_value *const *operands, size_t count) {
  (void)count;
  const cpp_value *sequence = operands[0];
  const pred *length = length_of(self, sequence);
  if (sequence->kind == CPP_LIST || (length->kind == PRED_INT && length->number <= MOST_UNROLLED))
    return cpp_of(self,
                  unroll(self, data, sequence, length->number < 0 ? 0 : (size_t)length->number));
  return cpp_of(self, loop(self, data, sequence));
}

const cpp_value *cpp_quantify(pred_translator *self, pred_kind kind, const cpp_value *sequence,
                              cpp_test *test, const void *data) {
  if (sequence->kind != CPP_LIST && sequence->kind != CPP_RANGE)
    sequence =
        cpp_convert(self, sequence, cpp_builtin_syntax(self, "ArrayRef"), &cpp_builtin_frame);
  if (!translator_enter(self))
    return cpp_undefined(self);
  const cpp_value *result =
      cpp_apply(self, quantify, &(quantifier){kind, test, data}, &sequence, 1);
  translator_leave(self);
  return result;
}

const cpp_value *cpp_native_all_of(pred_translator *self, const cpp_call *call) {
  return cpp_quantify(self, PRED_AND, call->arguments[0], cpp_test_function, call->arguments[1]);
}

const cpp_value *cpp_native_any_of(pred_translator *self, const cpp_call *call) {
  return cpp_quantify(self, PRED_OR, call->arguments[0], cpp_test_function, call->arguments[1]);
}

// The IR has no sum over a loop, so the first items are counted one by one, and a longer range is
// not seen into.
const cpp_value *cpp_native_count_if(pred_translator *self, const cpp_call *call) {
  pred_pool *pool = self->pool;
  const cpp_value *sequence = call->arguments[0];
  const pred *length = length_of(self, sequence), *sum = pred_int(pool, 0);
  int64_t most = sequence->kind == CPP_LIST ? length->number : MOST_COUNTED;
  for (int64_t i = 0; i < most && translator_step(self); i++) {
    const pred *index = pred_int(pool, i);
    const pred *passes =
        cpp_test_function(self, call->arguments[1], item_at(self, sequence, index));
    if (passes->has_unknown)
      return cpp_unknown(self, AG_STR(""), "what is counted is not known");
    passes = translator_and(self, pred_compare(pool, PRED_GREATER, length, index), passes);
    const pred *terms[] = {sum, pred_select(pool, passes, pred_int(pool, 1), pred_int(pool, 0))};
    sum = i == 0 ? terms[1] : primitive_call(pool, PRIMITIVE(ag_int_add), terms, 2);
  }
  const pred *is_long = pred_compare(pool, PRED_GREATER, length, pred_int(pool, most));
  return cpp_guard(self, cpp_of(self, sum), pred_not(pool, is_long), is_long);
}

const cpp_value *cpp_native_size(pred_translator *self, const cpp_call *call) {
  return CPP_NEW(self, .kind = CPP_INT, .width = 64, .is_unsigned = true,
                 .node = length_of(self, call->arguments[0]));
}

const cpp_value *cpp_native_at(pred_translator *self, const cpp_call *call) {
  return item_at(self, call->arguments[0], call->arguments[1]->node);
}
