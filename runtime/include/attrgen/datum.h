/* The values of checks written in CEL, and CEL's operations on them. Programs need none of this; it
   is for generated code, and any change to a layout or a meaning here changes AG_ABI.

   Every function is total. What CEL calls an error is a value like any other, and so is unknown.
   Unless a comment says otherwise, an operation gives an error if an operand is one or has the
   wrong kind, and else unknown if an operand is unknown. The common case of each is inline. */
#ifndef ATTRGEN_DATUM_H
#define ATTRGEN_DATUM_H

#include <attrgen/builtins.h>
#include <attrgen/hints.h>
#include <attrgen/tables.h>

#include <string.h>

AG_BEGIN_DECLARATIONS

typedef enum {
  /* A condition is two bits: whether it may hold, and whether it may fail. */
  AG_DATUM_ERROR,
  AG_DATUM_TRUE,
  AG_DATUM_FALSE,
  AG_DATUM_UNKNOWN,

  AG_DATUM_INT,
  AG_DATUM_DOUBLE,
  AG_DATUM_STRING,
  AG_DATUM_TYPE,
  AG_DATUM_ATTR, /* one that is no number, string, type, list or map */
  AG_DATUM_OP,
  AG_DATUM_REGION,
  AG_DATUM_BLOCK,

  /* What a filter gives in place of an element that it drops, or might drop. */
  AG_DATUM_OMITTED,
  AG_DATUM_UNDECIDED,

  /* Maps. */
  AG_DATUM_PAIRS, /* keys and values in turn, in scratch memory */
  AG_DATUM_DICTIONARY,
  AG_DATUM_OP_ATTRS,

  /* Lists. All but the first are views of the IR, so reading one copies nothing. */
  AG_DATUM_ITEMS,      /* in scratch memory */
  AG_DATUM_DIMENSIONS, /* 64-bit integers */
  AG_DATUM_WORDS, /* as the last, but AG_DYNAMIC is a number like any other; they may be unaligned
                   */
  AG_DATUM_RANGE,
  AG_DATUM_ARRAY,
  AG_DATUM_SIZES, /* an array or a dense array, in which AG_DYNAMIC is unknown */
  AG_DATUM_OPERANDS,
  AG_DATUM_RESULTS,
  AG_DATUM_REGIONS,
  AG_DATUM_ARGUMENTS,
  AG_DATUM_MEMBERS,
  AG_DATUM_INPUTS,
  AG_DATUM_OUTPUTS,
  AG_DATUM_ELEMENTS /* plus the number of the dimension that the list runs along */
} ag_datum_kind;

/* Two words, so that it is passed and returned in registers. */
typedef struct ag_datum {
  uint64_t tag; /* the kind in 8 bits, where a view starts in 24, and the size in 32 */
  union {
    int64_t integer;
    double real;
    const void *pointer;
  } as;
} ag_datum;

static inline unsigned ag_datum_kind_of(ag_datum a) { return a.tag & 255; }
static inline size_t ag_datum_size_of(ag_datum a) { return (size_t)(a.tag >> 32); }
static inline bool ag_datum_is(ag_datum a, ag_datum_kind kind) {
  return ag_datum_kind_of(a) == (unsigned)kind;
}
static inline bool ag_datum_is_list(ag_datum a) { return ag_datum_kind_of(a) >= AG_DATUM_ITEMS; }
static inline bool ag_datum_is_bool(ag_datum a) {
  return a.tag == AG_DATUM_TRUE || a.tag == AG_DATUM_FALSE;
}

/* ---- What one evaluation of a check may spend ---- */

/* A step is one element visited, or one byte of a string that is made or searched. */
enum { AG_CHECK_MAX_STEPS = 100000000, AG_CHECK_MAX_SCRATCH = 64 << 20 };

/* It lives on the stack, with enough scratch memory for all but unusual ops. */
typedef struct ag_budget {
  ag_run *run;
  uint64_t steps;       /* that are left */
  size_t used, spilled; /* items of `scratch`, and bytes beyond it */
  struct ag_spill *spills;
#if defined __unix__ || defined __APPLE__ || defined _WIN32
  ag_datum scratch[256];
#else
  ag_datum scratch[32]; /* a machine without an operating system has a small stack */
#endif
} ag_budget;

/* More memory comes from the allocator of `run`, or from malloc if that is NULL. */
static inline void ag_budget_begin(ag_budget *budget, ag_run *run) {
  budget->run = run;
  budget->steps = AG_CHECK_MAX_STEPS;
  budget->used = budget->spilled = 0;
  budget->spills = NULL;
}

/* Ends the life of every string, list and map that was made within the budget. */
AG_API void ag_budget_free(ag_budget *budget);
static inline void ag_budget_end(ag_budget *budget) {
  if (budget->spills)
    ag_budget_free(budget);
}

/* ---- Making values ---- */

static inline ag_datum ag_datum_of(uint64_t tag, int64_t integer) {
  ag_datum datum = {tag, {integer}};
  return datum;
}
static inline ag_datum ag_datum_bool(bool value) {
  return ag_datum_of(value ? AG_DATUM_TRUE : AG_DATUM_FALSE, 0);
}
static inline ag_datum ag_datum_unknown(void) { return ag_datum_of(AG_DATUM_UNKNOWN, 0); }
static inline ag_datum ag_datum_int(int64_t value) { return ag_datum_of(AG_DATUM_INT, value); }
AG_API ag_datum ag_datum_double(double value);
AG_API ag_datum ag_datum_string(ag_str text);

/* The error that there is nothing called `name`. */
AG_API ag_datum ag_datum_absent(ag_str name);

/* Given NULL, these are errors. An attribute reads as the number, string, type, list or map that it
   holds, if it holds one. */
AG_API ag_datum ag_datum_attr(const ag_attr *attr, ag_str name);
static inline ag_datum ag_datum_type(const ag_type *type) {
  ag_datum datum = ag_datum_of(AG_DATUM_TYPE, 0);
  datum.as.pointer = type;
  return AG_USUALLY(type != NULL) ? datum : ag_datum_absent(AG_STR("type"));
}
AG_API ag_datum ag_datum_op(const ag_op *op);
AG_API ag_datum ag_datum_region(const ag_region *region);
AG_API ag_datum ag_datum_block(const ag_block *block);

/* Short for the above, of an op's attribute `keys[key]` and of the type of an operand or result. */
AG_API ag_datum ag_datum_key(ag_run *run, const ag_op *op, uint32_t key);
AG_API ag_datum ag_datum_operand(const ag_op *op, int64_t index);
AG_API ag_datum ag_datum_result(const ag_op *op, int64_t index);

/* A parameter that is an integer or a list of them, with unknown for each `?`. */
AG_API ag_datum ag_datum_sizes(ag_datum a);

/* The types of some operands or results of an op. */
AG_API ag_datum ag_datum_operand_group(const ag_op *op, int64_t first, int64_t count);
AG_API ag_datum ag_datum_result_group(const ag_op *op, int64_t first, int64_t count);

/* `count` values follow. For a map they are keys, which are strings, and values in turn. */
AG_API ag_datum ag_datum_list(ag_budget *budget, int count, ...);
AG_API ag_datum ag_datum_map(ag_budget *budget, int count, ...);

/* ---- Leaving CEL ---- */

static inline bool ag_datum_is_true(ag_datum a) { return a.tag == AG_DATUM_TRUE; }
static inline bool ag_datum_is_false(ag_datum a) { return a.tag == AG_DATUM_FALSE; }
static inline bool ag_datum_may_hold(ag_datum a) { return (a.tag | 2) == AG_DATUM_UNKNOWN; }
static inline bool ag_datum_may_fail(ag_datum a) { return (a.tag | 1) == AG_DATUM_UNKNOWN; }
static inline bool ag_datum_goes_on(ag_datum a) { return ag_datum_kind_of(a) != AG_DATUM_ERROR; }

/* What a value holds; zero, empty or NULL for one of another kind. */
static inline int64_t ag_datum_as_int(ag_datum a) {
  return a.tag == AG_DATUM_INT ? a.as.integer : 0;
}
static inline double ag_datum_as_double(ag_datum a) {
  return a.tag == AG_DATUM_DOUBLE ? a.as.real : 0;
}
AG_API ag_str ag_datum_as_string(ag_datum a);
AG_API const ag_attr *ag_datum_as_attr(ag_datum a);
AG_API const ag_type *ag_datum_as_type(ag_datum a);
AG_API const ag_op *ag_datum_as_op(ag_datum a);
AG_API const ag_region *ag_datum_as_region(ag_datum a);

/* The verdict of a test on what `a` holds, which counts only if `a` is of that kind. */
AG_API ag_datum ag_datum_tested(ag_datum a, ag_datum_kind kind, ag_datum verdict);

/* ---- Conditions ---- */

/* `a` if it is an error or unknown, and else the error that it is no condition. */
AG_API ag_datum ag_datum_undecided(ag_datum a);

/* The general case of the two below. */
AG_API ag_datum ag_datum_combine(ag_datum a, ag_datum b, ag_datum_kind deciding);

/* Either side decides, whatever the other is. */
static inline ag_datum ag_datum_and(ag_datum a, ag_datum b) {
  if (ag_datum_is_false(a) || ag_datum_is_false(b))
    return ag_datum_bool(false);
  return ag_datum_is_true(a) && ag_datum_is_true(b) ? a : ag_datum_combine(a, b, AG_DATUM_FALSE);
}
static inline ag_datum ag_datum_or(ag_datum a, ag_datum b) {
  if (ag_datum_is_true(a) || ag_datum_is_true(b))
    return ag_datum_bool(true);
  return ag_datum_is_false(a) && ag_datum_is_false(b) ? a : ag_datum_combine(a, b, AG_DATUM_TRUE);
}
static inline ag_datum ag_datum_not(ag_datum a) {
  if (ag_datum_is_true(a) || ag_datum_is_false(a))
    return ag_datum_bool(ag_datum_is_false(a));
  return ag_datum_undecided(a);
}

/* False if `a` is unknown or holds something that is. */
AG_API ag_datum ag_datum_known(ag_budget *budget, ag_datum a);

/* Whether `a` is anything but the error that something is absent; and if it is that, `otherwise`.
 */
AG_API ag_datum ag_datum_is_there(ag_datum a);
static inline ag_datum ag_datum_or_value(ag_datum a, ag_datum otherwise) {
  return ag_datum_goes_on(a) || !ag_datum_is_false(ag_datum_is_there(a)) ? a : otherwise;
}

/* Whether `field`, which was selected from `owner`, is there. */
AG_API ag_datum ag_datum_has(ag_datum owner, ag_datum field);

/* ---- Comparisons and arithmetic ---- */

static inline bool ag_datum_are_ints(ag_datum a, ag_datum b) {
  return AG_USUALLY(a.tag == AG_DATUM_INT && b.tag == AG_DATUM_INT);
}

/* The general cases of those below. `sign` is the operator's first character, or 'l' for <=. */
AG_API ag_datum ag_datum_match(ag_budget *budget, ag_datum a, ag_datum b);
AG_API ag_datum ag_datum_order(ag_datum a, char sign, ag_datum b);
AG_API ag_datum ag_datum_compute(ag_datum a, char sign, ag_datum b);

/* Values of different kinds differ, but for numbers. Lists that differ somewhere differ, whatever
   is unknown elsewhere. `budget` may be NULL unless both could be lists or maps. */
static inline ag_datum ag_datum_equal(ag_budget *budget, ag_datum a, ag_datum b) {
  if (ag_datum_are_ints(a, b))
    return ag_datum_bool(a.as.integer == b.as.integer);
  if (a.tag == AG_DATUM_TYPE && b.tag == AG_DATUM_TYPE)
    return ag_datum_bool(
        a.as.pointer == b.as.pointer ||
        ag_builtin_same_type((const ag_type *)a.as.pointer, (const ag_type *)b.as.pointer));
  return ag_datum_match(budget, a, b);
}
static inline ag_datum ag_datum_equal_scalar(ag_datum a, ag_datum b) {
  return ag_datum_equal(NULL, a, b);
}
/* Short for comparing `a` with the string `text`. */
AG_API ag_datum ag_datum_equal_text(ag_datum a, ag_str text);
static inline ag_datum ag_datum_less(ag_datum a, ag_datum b) {
  return ag_datum_are_ints(a, b) ? ag_datum_bool(a.as.integer < b.as.integer)
                                 : ag_datum_order(a, '<', b);
}
static inline ag_datum ag_datum_at_most(ag_datum a, ag_datum b) {
  return ag_datum_are_ints(a, b) ? ag_datum_bool(a.as.integer <= b.as.integer)
                                 : ag_datum_order(a, 'l', b);
}

/* Whether both are ints from 0 below 2^31, on which no operator overflows. */
static inline bool ag_datum_are_small(ag_datum a, ag_datum b) {
  return ag_datum_are_ints(a, b) &&
         AG_USUALLY((uint64_t)(a.as.integer | b.as.integer) <= INT32_MAX);
}
static inline ag_datum ag_datum_add(ag_datum a, ag_datum b) {
  return ag_datum_are_small(a, b) ? ag_datum_int(a.as.integer + b.as.integer)
                                  : ag_datum_compute(a, '+', b);
}
static inline ag_datum ag_datum_subtract(ag_datum a, ag_datum b) {
  return ag_datum_are_small(a, b) ? ag_datum_int(a.as.integer - b.as.integer)
                                  : ag_datum_compute(a, '-', b);
}
static inline ag_datum ag_datum_multiply(ag_datum a, ag_datum b) {
  return ag_datum_are_small(a, b) ? ag_datum_int(a.as.integer * b.as.integer)
                                  : ag_datum_compute(a, '*', b);
}
static inline ag_datum ag_datum_divide(ag_datum a, ag_datum b) {
  return ag_datum_are_small(a, b) && b.as.integer
             ? ag_datum_int((uint32_t)a.as.integer / (uint32_t)b.as.integer)
             : ag_datum_compute(a, '/', b);
}
static inline ag_datum ag_datum_remainder(ag_datum a, ag_datum b) {
  return ag_datum_are_small(a, b) && b.as.integer
             ? ag_datum_int((uint32_t)a.as.integer % (uint32_t)b.as.integer)
             : ag_datum_compute(a, '%', b);
}
AG_API ag_datum ag_datum_negate(ag_datum a);
AG_API ag_datum ag_datum_abs(ag_datum a);

/* The general case of the two below: `b` if it is less or, with '>', greater; and else `a`. */
AG_API ag_datum ag_datum_choose(ag_datum a, char sign, ag_datum b);
static inline ag_datum ag_datum_least(ag_datum a, ag_datum b) {
  return ag_datum_are_ints(a, b) ? (b.as.integer < a.as.integer ? b : a)
                                 : ag_datum_choose(a, '<', b);
}
static inline ag_datum ag_datum_greatest(ag_datum a, ag_datum b) {
  return ag_datum_are_ints(a, b) ? (b.as.integer > a.as.integer ? b : a)
                                 : ag_datum_choose(a, '>', b);
}

/* `+` on strings and lists, and on numbers too. */
AG_API ag_datum ag_datum_concatenate(ag_budget *budget, ag_datum a, ag_datum b);

AG_API ag_datum ag_datum_to_bool(ag_datum a);
AG_API ag_datum ag_datum_to_int(ag_datum a);
AG_API ag_datum ag_datum_to_double(ag_datum a);
AG_API ag_datum ag_datum_to_string(ag_budget *budget, ag_datum a);

/* ---- Loops ----

       ag_datum list = ag_datum_visit(budget, xs);
       ag_datum result = ag_datum_start(list, ag_datum_int(0));
       for (int64_t i = 0; i < ag_datum_count(list); i++)
         if (!ag_reduce_sum(&result, ag_datum_item(list, i)))
           break; */

static inline bool ag_datum_is_collection(ag_datum a) {
  return ag_datum_kind_of(a) >= AG_DATUM_PAIRS;
}
static inline int64_t ag_datum_count(ag_datum a) {
  return ag_datum_is_collection(a) ? (int64_t)(a.tag >> 32) : 0;
}

/* The general cases of the two below. */
AG_API ag_datum ag_datum_refuse_visit(ag_datum a);
AG_API ag_datum ag_datum_read(ag_datum a, int64_t index);

/* The list or map, paid for with a step for each element. */
static inline ag_datum ag_datum_visit(ag_budget *budget, ag_datum a) {
  if (!AG_USUALLY(ag_datum_is_collection(a) && a.tag >> 32 <= budget->steps))
    return ag_datum_refuse_visit(a);
  budget->steps -= a.tag >> 32;
  return a;
}

/* Reads the commonest element, a known number in a shape or in an array of i64, if it is one. */
static inline bool ag_datum_get_word(ag_datum a, int64_t index, int64_t *word) {
  /* Without a branch, a compiler moves this out of a loop. */
  uint64_t words = a.tag >> 32 & -(uint64_t)((uint32_t)a.tag - AG_DATUM_DIMENSIONS < 2);
  if (!AG_USUALLY((uint64_t)index < words))
    return false;
  memcpy(word, (const char *)a.as.pointer + index * 8, sizeof *word);
  return AG_USUALLY(*word != AG_DYNAMIC);
}

/* An element of a list or a key of a map. Unknown if there is none. */
static inline ag_datum ag_datum_item(ag_datum a, int64_t index) {
  int64_t word;
  return ag_datum_get_word(a, index, &word) ? ag_datum_int(word) : ag_datum_read(a, index);
}

/* The two variables of a macro: an index and an element, or a key and a value. */
AG_API ag_datum ag_datum_item_key(ag_datum a, int64_t index);
AG_API ag_datum ag_datum_item_value(ag_datum a, int64_t index);

/* The result of a loop over `visited` before its first turn. */
static inline ag_datum ag_datum_start(ag_datum visited, ag_datum initial) {
  return ag_datum_is_collection(visited) ? initial : visited;
}
/* The same for ag_reduce_list: an empty list with room for as many elements. */
AG_API ag_datum ag_datum_start_list(ag_budget *budget, ag_datum visited);
/* The same for ag_reduce_match: whether `other` is a list of as many elements. */
AG_API ag_datum ag_datum_start_match(ag_datum visited, ag_datum other);

/* What stands for an element whose filter, `condition`, is not true. */
AG_API ag_datum ag_datum_omit(ag_datum condition);

/* The general cases of those below: the result with one more item. `sign` is '=' for a match, '#'
   for a count, or an operator. */
AG_API ag_datum ag_datum_take(ag_datum result, char sign, ag_datum item);
AG_API ag_datum ag_datum_append(ag_datum list, ag_datum item);

/* Each takes one more item into a result, and is false once no later item can change that. */
static inline bool ag_reduce_all(ag_datum *result, ag_datum item) {
  return ag_datum_is_true(item) || !ag_datum_is_false(*result = ag_datum_and(*result, item));
}
static inline bool ag_reduce_any(ag_datum *result, ag_datum item) {
  return ag_datum_is_false(item) || !ag_datum_is_true(*result = ag_datum_or(*result, item));
}
/* As ag_reduce_all, but nothing absorbs an error. */
static inline bool ag_reduce_match(ag_datum *result, ag_datum item) {
  return ag_datum_is_true(item) || ag_datum_goes_on(*result = ag_datum_take(*result, '=', item));
}
static inline bool ag_reduce_list(ag_datum *result, ag_datum item) {
  return ag_datum_goes_on(*result = ag_datum_append(*result, item));
}
static inline bool ag_reduce_count(ag_datum *result, ag_datum item) {
  if (item.tag == AG_DATUM_OMITTED)
    return true;
  return ag_datum_goes_on(*result = ag_datum_take(*result, '#', item));
}
static inline bool ag_reduce_sum(ag_datum *result, ag_datum item) {
  return ag_datum_goes_on(*result = ag_datum_are_small(*result, item)
                                        ? ag_datum_add(*result, item)
                                        : ag_datum_take(*result, '+', item));
}
static inline bool ag_reduce_product(ag_datum *result, ag_datum item) {
  return ag_datum_goes_on(*result = ag_datum_are_small(*result, item)
                                        ? ag_datum_multiply(*result, item)
                                        : ag_datum_take(*result, '*', item));
}

/* ---- Lists and maps ---- */

/* The general cases of the two below. */
AG_API ag_datum ag_datum_measure(ag_datum a);
AG_API ag_datum ag_datum_look_up(ag_datum a, ag_datum key);

static inline ag_datum ag_datum_size(ag_datum a) {
  return ag_datum_is_collection(a) ? ag_datum_int(ag_datum_count(a)) : ag_datum_measure(a);
}
static inline ag_datum ag_datum_index(ag_datum a, ag_datum key) {
  int64_t word;
  if (AG_USUALLY(key.tag == AG_DATUM_INT) && ag_datum_get_word(a, key.as.integer, &word))
    return ag_datum_int(word);
  return ag_datum_look_up(a, key);
}

AG_API ag_datum ag_datum_in(ag_budget *budget, ag_datum item, ag_datum a);
AG_API ag_datum ag_datum_range(ag_datum count);
AG_API ag_datum ag_datum_slice(ag_datum list, ag_datum begin, ag_datum end);
AG_API ag_datum ag_datum_sum(ag_budget *budget, ag_datum list);
AG_API ag_datum ag_datum_product(ag_budget *budget, ag_datum list);
AG_API ag_datum ag_datum_min(ag_budget *budget, ag_datum list);
AG_API ag_datum ag_datum_max(ag_budget *budget, ag_datum list);
AG_API ag_datum ag_datum_sort(ag_budget *budget, ag_datum list);
AG_API ag_datum ag_datum_is_sorted(ag_budget *budget, ag_datum list);
AG_API ag_datum ag_datum_distinct(ag_budget *budget, ag_datum list);
AG_API ag_datum ag_datum_reverse(ag_budget *budget, ag_datum list);
AG_API ag_datum ag_datum_flatten(ag_budget *budget, ag_datum list, ag_datum depth);
/* In a list or a string. */
AG_API ag_datum ag_datum_index_of(ag_budget *budget, ag_datum a, ag_datum item, ag_datum from);

/* ---- Strings. Positions count code points, and a byte that is not UTF-8 counts as one. ---- */

AG_API ag_datum ag_datum_contains(ag_budget *budget, ag_datum text, ag_datum part);
AG_API ag_datum ag_datum_starts_with(ag_datum text, ag_datum part);
AG_API ag_datum ag_datum_ends_with(ag_datum text, ag_datum part);
AG_API ag_datum ag_datum_suffix(ag_datum text, ag_datum begin);
AG_API ag_datum ag_datum_substring(ag_datum text, ag_datum begin, ag_datum end);
AG_API ag_datum ag_datum_split(ag_budget *budget, ag_datum text, ag_datum separator, ag_datum most);
AG_API ag_datum ag_datum_join(ag_budget *budget, ag_datum list, ag_datum separator);

/* ---- Fields ---- */

/* An entry of a map. On a map, each of the functions below means this one with its own name. */
AG_API ag_datum ag_datum_field(ag_datum a, ag_str name);

/* How a ranked tensor type lies in memory. Every type starts with such a byte for its kind. */
typedef struct AG_MAY_ALIAS {
  uint8_t kind, unread[15];
  const int64_t *dimensions;
  size_t bytes; /* of the dimensions */
  const ag_type *element;
} ag_tensor_layout;
enum { AG_TENSOR_LAYOUT_KIND = 32 + AG_TYPE_RANKED_TENSOR };

/* Whether it is the commonest type, a ranked tensor; and if so its layout. */
static inline bool ag_datum_is_tensor(ag_datum a) {
  return AG_USUALLY(a.tag == AG_DATUM_TYPE) &&
         AG_USUALLY(*(const uint8_t *)a.as.pointer == AG_TENSOR_LAYOUT_KIND);
}
static inline const ag_tensor_layout *ag_datum_tensor(ag_datum a) {
  return (const ag_tensor_layout *)a.as.pointer;
}

/* The general cases of the three below. */
AG_API ag_datum ag_datum_any_shape(ag_datum a, bool wants_rank);
AG_API ag_datum ag_datum_any_element(ag_datum a);

/* Of types. */
static inline ag_datum ag_datum_rank(ag_datum a) {
  return ag_datum_is_tensor(a) ? ag_datum_int((int64_t)(ag_datum_tensor(a)->bytes / 8))
                               : ag_datum_any_shape(a, true);
}
static inline ag_datum ag_datum_shape(ag_datum a) {
  if (!ag_datum_is_tensor(a))
    return ag_datum_any_shape(a, false);
  a.tag = (uint64_t)(ag_datum_tensor(a)->bytes / 8) << 32 | AG_DATUM_DIMENSIONS;
  a.as.pointer = ag_datum_tensor(a)->dimensions;
  return a;
}
static inline ag_datum ag_datum_element(ag_datum a) {
  if (!ag_datum_is_tensor(a))
    return ag_datum_any_element(a);
  a.as.pointer = ag_datum_tensor(a)->element;
  return a;
}
AG_API ag_datum ag_datum_width(ag_datum a);
AG_API ag_datum ag_datum_signedness(ag_datum a);
AG_API ag_datum ag_datum_encoding(ag_datum a);
AG_API ag_datum ag_datum_members(ag_datum a);
AG_API ag_datum ag_datum_inputs(ag_datum a);
/* Of types and of dialects' attributes. */
AG_API ag_datum ag_datum_kind_name(ag_budget *budget, ag_datum a);
AG_API ag_datum ag_datum_dialect(ag_datum a);
/* Of ops. */
AG_API ag_datum ag_datum_name(ag_datum a);
AG_API ag_datum ag_datum_attrs(ag_datum a);
AG_API ag_datum ag_datum_operands(ag_datum a);
AG_API ag_datum ag_datum_regions(ag_datum a);
AG_API ag_datum ag_datum_parent(ag_datum a);
AG_API ag_datum ag_datum_producers(ag_budget *budget, ag_datum a);
AG_API ag_datum ag_datum_resolve(ag_budget *budget, ag_datum a, ag_datum symbol);
/* Of regions and blocks. */
AG_API ag_datum ag_datum_arguments(ag_datum a);
AG_API ag_datum ag_datum_terminator(ag_datum a);
AG_API ag_datum ag_datum_blocks(ag_budget *budget, ag_datum a);
AG_API ag_datum ag_datum_ops(ag_budget *budget, ag_datum a);
/* Of ops, function types, regions and blocks. */
AG_API ag_datum ag_datum_results(ag_datum a);

/* The case that an enum's attribute holds. Its def is needed if no format has read it yet. */
struct ag_def;
AG_API ag_datum ag_datum_spelling(const struct ag_def *def_or_null, ag_datum a);

/* Whether two types, or two lists of types, are equal but for encodings and what `?` hides. */
AG_API ag_datum ag_datum_compatible(ag_budget *budget, ag_datum a, ag_datum b);

/* ---- Showing values after a failure, as those of <attrgen/fault.h> do ---- */

/* The value under its label, or the error that it is. The second shows nothing but an error, and
   the third is for a message, where a string has no quotes. */
AG_API AG_COLD bool ag_show_datum(ag_fault *fault, const char *label, ag_datum a);
AG_API AG_COLD bool ag_show_datum_error(ag_fault *fault, const char *label, ag_datum a);
AG_API AG_COLD bool ag_show_datum_text(ag_fault *fault, const char *label, ag_datum a);

/* The words for an error, as a string. */
AG_API ag_datum ag_datum_error_text(ag_budget *budget, ag_datum error);

/* The first index at which two lists of one size differ, or -1. */
AG_API int64_t ag_datum_first_difference(ag_datum a, ag_datum b);

AG_END_DECLARATIONS

#endif
