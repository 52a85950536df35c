// Items and quantifiers. A short list is unrolled, and any other becomes a loop.
#include "predicate/cpp/evaluator/evaluate.h"

#include "predicate/pass/unknown.h"
#include "predicate/primitive.h"

enum { MOST_UNROLLED = 16 };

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

// Whether `range` is a splat of several items, which costs one test at any size.
static const pred *repeats(pred_translator *self, const cpp_value *range) {
  if (!range->second)
    return self->no;
  const pred *has_several =
      pred_compare(self->pool, PRED_GREATER, range->node, pred_int(self->pool, 1));
  return pred_and(self->pool, range->second->node, has_several);
}

static const pred *loop(pred_translator *self, const quantifier *each, const cpp_value *range) {
  pred_pool *pool = self->pool;
  const pred *count = pred_select(pool, repeats(self, range), pred_int(pool, 1), range->node);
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

static const cpp_value *quantify(pred_translator *self, const cpp_call *call) {
  const cpp_value *sequence = call->arguments[0];
  const pred *length = length_of(self, sequence);
  if (sequence->kind == CPP_LIST || (length->kind == PRED_INT && length->number <= MOST_UNROLLED))
    return cpp_of(
        self, unroll(self, call->data, sequence, length->number < 0 ? 0 : (size_t)length->number));
  return cpp_of(self, loop(self, call->data, sequence));
}

const cpp_value *cpp_quantify(pred_translator *self, pred_kind kind, const cpp_value *sequence,
                              cpp_test *test, const void *data) {
  if (sequence->kind != CPP_LIST && sequence->kind != CPP_RANGE)
    sequence =
        cpp_convert(self, sequence, cpp_builtin_syntax(self, "ArrayRef"), &cpp_builtin_frame);
  if (!translator_enter(self))
    return cpp_undefined(self);
  quantifier each = {kind, test, data};
  const cpp_value *result = cpp_apply(self, quantify, CPP_ON(&each, sequence));
  translator_leave(self);
  return result;
}

const cpp_value *cpp_native_all_of(pred_translator *self, const cpp_call *call) {
  return cpp_quantify(self, PRED_AND, call->arguments[0], cpp_test_function, call->arguments[1]);
}

const cpp_value *cpp_native_any_of(pred_translator *self, const cpp_call *call) {
  return cpp_quantify(self, PRED_OR, call->arguments[0], cpp_test_function, call->arguments[1]);
}

typedef struct {
  const cpp_value *sequence, *test;
  const pred *(*bound)(pred_pool *, const pred *); // settles unknowns; NULL keeps them
} counter;

static const pred *passes_at(pred_translator *self, const counter *each, const pred *index) {
  const pred *passes = cpp_test_function(self, each->test, item_at(self, each->sequence, index));
  if (!translator_admit(self, passes))
    return self->yes;
  return each->bound ? each->bound(self->pool, passes) : passes;
}

static const pred *count_in_list(pred_translator *self, const counter *each) {
  pred_pool *pool = self->pool;
  const pred *sum = pred_int(pool, 0);
  for (size_t i = 0; i < each->sequence->count && translator_step(self); i++) {
    const pred *passes = passes_at(self, each, pred_int(pool, (int64_t)i));
    const pred *terms[] = {sum, pred_select(pool, passes, pred_int(pool, 1), pred_int(pool, 0))};
    sum = i == 0 ? terms[1] : primitive_call(pool, PRIMITIVE(ag_int_add), terms, 2);
  }
  return translator_admit(self, sum) ? sum : pred_int(pool, 0);
}

static const pred *count_passing(pred_translator *self, const counter *each) {
  if (each->sequence->kind == CPP_LIST)
    return count_in_list(self, each);
  pred_pool *pool = self->pool;
  const pred *length = each->sequence->node, *zero = pred_int(pool, 0);
  const pred *index = pred_variable(pool, PRED_SORT_INT);
  const pred *sum = pred_count(pool, length, index, passes_at(self, each, index));
  if (!each->sequence->second)
    return sum;
  const pred *all_or_none = pred_select(pool, passes_at(self, each, zero), length, zero);
  return pred_select(pool, repeats(self, each->sequence), all_or_none, sum);
}

// Where the IR may hide an item, the count is known if its two bounds agree.
const cpp_value *cpp_native_count_if(pred_translator *self, const cpp_call *call) {
  const cpp_value *sequence = call->arguments[0], *test = call->arguments[1];
  const pred *sum = count_passing(self, &(counter){sequence, test, NULL});
  if (!sum->has_unknown)
    return cpp_of(self, sum);
  pred_list gaps = pred_gaps(self->pool, sum);
  if (gaps.count > 0)
    return CPP_NEW(self, .kind = CPP_UNKNOWN, .gap = gaps.items[0]->gap);
  const pred *least = count_passing(self, &(counter){sequence, test, pred_certainly});
  const pred *most = count_passing(self, &(counter){sequence, test, pred_possibly});
  const pred *agree = pred_compare(self->pool, PRED_EQUAL, least, most);
  return cpp_guard(self, cpp_of(self, least), agree, pred_not(self->pool, agree));
}

const cpp_value *cpp_native_size(pred_translator *self, const cpp_call *call) {
  return CPP_NEW(self, .kind = CPP_INT, .width = 64, .is_unsigned = true,
                 .node = length_of(self, call->arguments[0]));
}

const cpp_value *cpp_native_at(pred_translator *self, const cpp_call *call) {
  return item_at(self, call->arguments[0], call->arguments[1]->node);
}
