// What the files that implement <attrgen/datum.h> share.
#ifndef AG_VERIFY_DATUM_DATUM_H
#define AG_VERIFY_DATUM_DATUM_H

#include <attrgen/datum.h>

#include "base/buffer.h"

// What the fields of a tag can hold.
enum { AG_DATUM_MAX_START = (1 << 24) - 1, AG_DATUM_MAX_KIND = 255 };
#define AG_DATUM_MAX_SIZE UINT32_MAX

static inline size_t ag_datum_start_of(ag_datum a) { return a.tag >> 8 & AG_DATUM_MAX_START; }

static inline bool ag_datum_is_map(ag_datum a) {
  return ag_datum_is_collection(a) && !ag_datum_is_list(a);
}
static inline bool ag_datum_is_number(ag_datum a) {
  return ag_datum_is(a, AG_DATUM_INT) || ag_datum_is(a, AG_DATUM_DOUBLE);
}
// Whether it is an error or unknown, which operations hand on.
static inline bool ag_datum_spreads(ag_datum a) {
  return ag_datum_is(a, AG_DATUM_ERROR) || ag_datum_is(a, AG_DATUM_UNKNOWN);
}

// ---- Errors. The reason stands where a view's start would.

typedef enum {
  AG_ERROR_ABSENT,       // a name, as in a string
  AG_ERROR_WRONG_KIND,   // the operation's name, and the operands' kinds as its size
  AG_ERROR_OUT_OF_RANGE, // the index, and the size
  AG_ERROR_OVERFLOW,
  AG_ERROR_DIVISION,
  AG_ERROR_CONVERSION,
  AG_ERROR_NEGATIVE,
  AG_ERROR_REPEATED_KEY,
  AG_ERROR_TOO_LONG,
  AG_ERROR_STEPS,
  AG_ERROR_SCRATCH,
} ag_datum_reason;

static inline ag_datum ag_datum_error(ag_datum_reason reason) {
  return ag_datum_of((uint64_t)reason << 8, 0);
}

static inline ag_datum ag_datum_out_of_range(int64_t index, size_t size) {
  return ag_datum_of(ag_datum_error(AG_ERROR_OUT_OF_RANGE).tag | (uint64_t)size << 32, index);
}

// A value that points to something, or an error if its start or size does not fit the tag.
static inline ag_datum ag_datum_view(unsigned kind, const void *pointer, uint64_t start,
                                     uint64_t size) {
  if (start > AG_DATUM_MAX_START || size > AG_DATUM_MAX_SIZE || kind > AG_DATUM_MAX_KIND)
    return ag_datum_error(AG_ERROR_TOO_LONG);
  return (ag_datum){kind | start << 8 | size << 32, {.pointer = pointer}};
}

// The result of `operation` on operands that it cannot work on: the first error among them, else
// unknown if one is, and else the error that their kinds are wrong.
ag_datum ag_datum_refuse(const char *operation, const ag_datum *operands, size_t count);
#define AG_DATUM_REFUSE(operation, ...)                                                            \
  ag_datum_refuse(operation, (const ag_datum[]){__VA_ARGS__},                                      \
                  sizeof((const ag_datum[]){__VA_ARGS__}) / sizeof(ag_datum))

// ---- Spending

// Takes `steps` from the budget. False if it has fewer.
bool ag_budget_spend(ag_budget *budget, uint64_t steps);

// A string or a list of `size` bytes or items, which the caller fills through `*room`. It costs as
// many steps. If it is an error, `*room` is NULL.
ag_datum ag_datum_new_string(ag_budget *budget, uint64_t size, char **room);
ag_datum ag_datum_new_list(ag_budget *budget, uint64_t size, ag_datum **room);

static inline ag_datum ag_datum_with_size(ag_datum a, size_t size) {
  a.tag = (uint32_t)a.tag | (uint64_t)size << 32;
  return a;
}

// ---- Between the files

// Negative, zero or positive; or one of these two.
enum { AG_UNORDERED = 2, AG_INCOMPARABLE = 3 }; // a NaN; values of the wrong kinds
int ag_datum_compare(ag_datum a, ag_datum b);

#define AG_COMPARE(a, b) ((a) < (b) ? -1 : (a) > (b) ? 1 : (a) == (b) ? 0 : AG_UNORDERED)

// These take two numbers, of which one at least is a double; to compute, both are.
int ag_datum_compare_reals(ag_datum a, ag_datum b);
ag_datum ag_datum_compute_reals(ag_datum a, char sign, ag_datum b);

// ag_datum_index_of on a string.
ag_datum ag_datum_find_text(ag_budget *budget, ag_datum text, ag_datum part, ag_datum from);

// The fewest digits that read back as `value`, as CEL's string() writes them.
enum { AG_DOUBLE_TEXT_SIZE = 32 };
ag_str ag_datum_format_double(double value, char text[AG_DOUBLE_TEXT_SIZE]);

void ag_datum_append_error(ag_buffer *out, ag_datum error);

#endif
