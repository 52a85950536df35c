// What the parts of gen/model share while they build one model. Nothing outside it needs this.
#ifndef MODEL_BUILDER_H
#define MODEL_BUILDER_H

#include "model/model.h"
#include "predicate/translate/translate.h"

// Ops can share one dag or list, so a small file can declare very many parts: see model_admit.
enum { MODEL_MAX_PARTS = 1000000 };

// What has been made of one record so far.
typedef struct {
  const struct constraint_entry *constraint; // at its latest use
  const struct conflict_finding *conflict;
  const model_enum *enumeration;
  const struct trait_meaning *trait;
  model_op *op;
  td_record_list traits;     // of an op: each once, in MLIR's order
  const td_record *trait_of; // the latest op that listed it as a trait
} record_note;

typedef struct model_builder {
  ag_arena *arena;
  const td_records *records;
  report *diagnostics;
  bool partial;
  pred_pool *pool;
  pred_translator *translator;
  ag_str cpp_namespace; // for C++ that belongs to no op

  LIST(const model_dialect *) dialects;
  LIST(const model_string_set *) sets;
  LIST(const model_enum *) enums;
  LIST(const model_constraint *) constraints;
  pred_defs declared_defs;
  model_def *defs; // beside those
  LIST(model_op) ops;
  LIST(model_unchecked) unchecked;
  LIST(model_doubt) doubts;
  LIST(const model_cause *) causes;
  size_t part_counts[MODEL_PART_COUNT];
  size_t admitted; // by model_admit
  size_t guesses;  // op names weighed for a suggestion

  struct trait_index *traits; // NULL until it is needed

  record_note *notes; // by td_index
  ag_buffer key;      // scratch
  ag_map known;       // see model_known
  bool has_hinted;    // an error has mentioned --partial
} model_builder;

// Where something is used: a part of an op or a rule, in the words of model_unchecked.
typedef struct {
  model_part part;
  ag_str owner, name;
  source_span span;
  const td_record *op; // the Op that it is part of, or NULL
} model_use;

record_note *model_note(model_builder *builder, const td_record *record);

// The tables in which equal things are found again.
typedef enum {
  KNOWN_BRANCH,
  KNOWN_CAUSE,
  KNOWN_CONFLICT,
  KNOWN_CONSTRAINT,
  KNOWN_CPP_NAME,
  KNOWN_DEFINITION,
  KNOWN_DIALECT,
  KNOWN_GAP,
  KNOWN_INTERFACE,
  KNOWN_LOCAL_NAME,
  KNOWN_NOTE,
  KNOWN_OP,
  KNOWN_SEARCHED,
  KNOWN_SET,
  KNOWN_SPELLING,
  KNOWN_SYNTAX,
  KNOWN_TERM,
  KNOWN_TRAIT,
  KNOWN_TRAIT_BINDINGS,
  KNOWN_VERIFIER,
} model_table;

// The place in `table` for the pair of `object` and `text`, which holds NULL at first.
const void **model_known(model_builder *builder, model_table table, const void *object,
                         ag_str text);

// Whether the model has room for `count` more parts: entries of dags, traits, cases, and causes of
// what is unchecked. The first time that it has not, this is an error at `span`.
bool model_admit(model_builder *builder, size_t count, source_span span);

static inline bool model_is_full(const model_builder *builder) {
  return builder->admitted > MODEL_MAX_PARTS;
}

// Reports a certain mistake that mlir-tblgen lets pass. It is an error, but with `partial`, which
// is how other people's dialects are read, a warning.
void model_mistake(model_builder *builder, source_span span, const char *format, ...)
    AG_PRINTF(3, 4);

// Reports that two rule files declare the op, type or attribute `name` in different ways.
void model_report_rival(model_builder *builder, const td_record *record, const td_record *first,
                        const char *noun, ag_str name);

// Whether `record` is a def with a name in one of the user's files.
bool model_is_users_def(const model_builder *builder, const td_record *record);

// Whether `span` is in a file that another includes, whose author may be someone else.
bool model_is_included(const model_builder *builder, source_span span);

// model_describe of `use`.
const char *model_describe_use(model_builder *builder, const model_use *use);

#endif
