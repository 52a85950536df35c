// What one evaluation holds: its memory, its names, its records, and the budget that bounds them.
//
// A file is taken statement by statement. check/ resolves a statement's names, finds its types and
// folds its constants. Then evaluate/ runs it, which makes records.
#ifndef RECORDS_VALUE_STORE_H
#define RECORDS_VALUE_STORE_H

#include "grammar/catalog.h"
#include "grammar/tablegen.h"
#include "records/record.h"

#include <attrgen/str.h>
#include <setjmp.h>

// The first two keep the stack within 8 MiB even under a sanitizer.
enum {
  TD_MAX_RECURSION = 1500,  // of records that are made while another is being made
  TD_MAX_DEPTH = 7000,      // of expressions and statements that wait for each other's results
  TD_MAX_ANCESTORS = 10000, // of a class or record, repeats included
  TD_MAX_BITS = 1 << 20,
  TD_MAX_VALUE_BYTES = 64 << 20, // see td_value's `weight`
  TD_MAX_MEMORY = 512 << 20,
  TD_MAX_STEPS = 100000000,
};

typedef struct td_type td_type;
typedef struct td_expr td_expr;
typedef struct td_shape td_shape;

// A name, with all that it stands for. Equal names are one symbol.
typedef struct td_symbol {
  ag_str text; // with a NUL after it
  uint32_t number;
  bool has_weak_class, has_weak_value; // see weak.h
  td_class *as_class;
  const td_record *as_record;
  struct td_multiclass *as_multiclass;
  const td_type *as_type;
  const td_expr *as_global;
  struct td_binding *as_local; // the innermost
} td_symbol;

// The first field that td_field was asked for and that has no value.
typedef struct td_miss {
  const td_record *record; // NULL while there is none
  size_t field;
} td_miss;

// Readers ask for a few dozen names again and again, nearly always by a literal. These are the
// latest answers, by the name's address.
typedef const td_symbol *td_recent_symbols[251];

struct td_records {
  const source_set *sources;
  ag_arena arena;
  ag_map symbols_by_text;
  LIST(td_symbol *) symbols;
  LIST(const td_class *) classes;
  td_record_list finished;
  td_miss *miss;             // readers write to it
  td_recent_symbols *recent; // and to this
  bool is_joined;            // with those of other files, which have classes of their own
  td_records *next;          // the result of td_join_files leads through this to each of its files
  td_records *embedded;      // likewise to each result of td_evaluate_embedded, the latest first
};

// A `defm` that is being run, or that made a record.
typedef struct td_origin {
  source_span span;
  const struct td_origin *outer;
  bool is_anonymous; // it or an outer one has no name
} td_origin;

struct td_record {
  const td_records *owner;
  ag_str name;
  const td_shape *shape;
  const td_value **cells;   // its fields, then its parameters; see td_shape
  const td_record *creator; // of an inline record: the one that first needed it
  const td_record *twin;    // the equal record of another file, which readers get in its place
  const td_origin *origin;
  source_span span;
  uint32_t index;
  bool is_anonymous, is_inline;
  struct td_instance *instance; // NULL once it is finished
};

// Bytes around a long string or list, into which it can grow without being copied.
typedef struct td_room {
  char *low, *begin, *end, *high; // those from `begin` up to `end` are in use
} td_room;

typedef struct td_evaluator {
  td_records *records;
  report *diagnostics;
  jmp_buf escape; // taken past a limit; all memory hangs on this struct, so none is lost
  int64_t steps_left;
  uint32_t depth;
  source_span statement; // where a limit is reported

  ag_map bits_types, list_types, record_types, patterns;
  LIST(td_room) rooms;
  ag_buffer text; // for any function that calls no other user of it
  struct td_memo *memos;
  size_t memo_count, memo_capacity;
  uint64_t seed;
  uint32_t anonymous_count;

  struct td_instance *instance; // the innermost record being made
  const td_record *def;         // the def being made
  const td_record *checked;     // the def being checked, if it is made right after
  const td_origin *origin;
  bool is_folding;  // more records may come before the expression is needed
  size_t surveys;   // how often a result has depended on a record being absent
  catalog *catalog; // made when a name is first unknown
} td_evaluator;

td_records *td_new_records(const source_set *sources);
td_evaluator td_new_evaluator(td_records *records, report *diagnostics);
void td_evaluator_free(td_evaluator *evaluator);

// Reports an error, with the records that were being made.
void td_error(td_evaluator *evaluator, source_span span, const char *format, ...) AG_PRINTF(3, 4);
void td_error_list(td_evaluator *evaluator, source_span span, const char *format, va_list arguments)
    AG_PRINTF(3, 0);

// Reports that a limit is passed, and ends the evaluation.
_Noreturn void td_refuse(td_evaluator *evaluator, source_span span, const char *format, ...)
    AG_PRINTF(3, 4);

_Noreturn void td_refuse_work(td_evaluator *evaluator);
_Noreturn void td_refuse_depth(td_evaluator *evaluator, source_span span);
void td_reserve(td_evaluator *evaluator, size_t size);

// Counts work. A step is an expression, a statement, or a few bytes searched or copied.
static inline void td_spend(td_evaluator *evaluator, size_t steps) {
  if ((evaluator->steps_left -= (int64_t)steps) < 0)
    td_refuse_work(evaluator);
}

// Counts a step and a level of recursion, which the caller takes off `depth` again.
static inline void td_descend(td_evaluator *evaluator, source_span span) {
  td_spend(evaluator, 1);
  if (++evaluator->depth > TD_MAX_DEPTH)
    td_refuse_depth(evaluator, span);
}

// Memory that is not cleared, and lives as long as the records.
static inline void *td_allocate(td_evaluator *evaluator, size_t size) {
  if (size > evaluator->records->arena.room)
    td_reserve(evaluator, size);
  return ag_arena_allocate(&evaluator->records->arena, size);
}

#define TD_NEW(evaluator, type) ((type *)td_allocate(evaluator, sizeof(type)))
#define TD_ARRAY(evaluator, type, count) ((type *)td_allocate(evaluator, (count) * sizeof(type)))
#define TD_PUSH(evaluator, list, ...) LIST_PUSH(&(evaluator)->records->arena, list, __VA_ARGS__)

// A copy of the `size` bytes at `bytes`, with room for `capacity`.
void *td_copy(td_evaluator *evaluator, const void *bytes, size_t size, size_t capacity);

td_symbol *td_intern(td_evaluator *evaluator, ag_str text);

// NULL if the text was never interned.
const td_symbol *td_find_symbol(const td_records *records, ag_str text);

// The next "anonymous_N".
ag_str td_anonymous_name(td_evaluator *evaluator);

#endif
