// The state that all of the translation shares: its budgets, and the gaps that it has met.
#ifndef PREDICATE_TRANSLATE_TRANSLATOR_H
#define PREDICATE_TRANSLATE_TRANSLATOR_H

#include "predicate/translate/flatten.h"
#include "predicate/translate/translate.h"

struct cpp_frame;

struct pred_translator {
  pred_pool *pool;
  const td_records *records;
  pred_refuter *is_impossible;
  report *report;
  const pred *yes, *no;
  const struct cpp_library *library;
  struct cpp_names *names;
  pred_defs defs;
  format_supplies supplies;
  // The condition of a Pred or a constraint. C++ in a record can lead back to records through it.
  const pred *(*condition_in)(pred_translator *self, const td_record *record,
                              const pred_scope *scope);
  // The same for an operand in a lambda, which sees the variables of `frame`.
  const pred *(*condition_of_operand)(pred_translator *self, const flat_piece *operand,
                                      const struct cpp_frame *frame);
  ag_arena arena;
  ag_arena scratch; // text, syntax and values, until the outermost predicate is done
  ag_map results, substitutions, interned, gaps, snippets, definitions, vocabulary;
  ag_map searches, expressions; // the patterns of CEL, compiled, and its functions, parsed
  ag_map cel_functions_by_name;
  pred_list parameters; // see cpp_test_on
  td_record_list cel_functions;
  const td_class *leaf_class, *bound_class, *pred_class;

  // The predicate under way.
  const pred_scope *scope;
  const td_record *user;
  bool depends_on_op; // on scope->op, even if only on there being none
  pred_reads reads;
  flat_place place;                        // the user's C++ that is being evaluated
  const struct cpp_activation *activation; // the innermost call of a binding's definition
  const flat_text *condition;              // the predicate's own C++, and none that it calls
  size_t nesting, depth, lambdas, steps, text_size;
  ag_str limit; // the message of the limit that it has passed

  size_t work;  // of the whole run
  bool gave_up; // a limit was reported, so the run fails and nothing more is translated
  bool has_mistakes;
};

// Starts on a predicate of `user`, with fresh limits and scratch memory.
void translator_begin(pred_translator *self, const td_record *user);

// Reports the limit that the predicate has passed, if it has.
bool translator_report_limit(pred_translator *self);

// The one copy of some bytes, such as a canonical namespace.
ag_str translator_intern(pred_translator *self, ag_str name);

// Each of these counts towards a limit, and is false once any has been passed.
bool translator_step(pred_translator *self);
bool translator_add_text(pred_translator *self, size_t size);
bool translator_admit(pred_translator *self, const pred *node);

// One more level of evaluation. If it succeeds, translator_leave must follow.
bool translator_enter(pred_translator *self);
static inline void translator_leave(pred_translator *self) { self->depth--; }

// The same for a record inside another.
bool translator_enter_record(pred_translator *self);
static inline void translator_leave_record(pred_translator *self) { self->nesting--; }

// Notes that a limit has been passed, unless one had been.
void translator_stop(pred_translator *self, ag_str message);

// Notes that the predicate asks for an attribute, operand, result or region of the scope's op by
// its declared name, whether or not there is one.
void translator_read_name(pred_translator *self, ag_str name);
void translator_add_reads(pred_translator *self, pred_reads reads);

// Notes that the predicate counts on the op's earlier checks.
static inline void translator_rely(pred_translator *self) { self->reads.relies = true; }

// The gap in `leaf` for `reason`. A mistake is a gap that no C++ compiler would accept either.
const pred_gap *translator_gap(pred_translator *self, const td_record *leaf, ag_str reason,
                               ag_str name, bool is_mistake);
// Says how a binding would declare the gap's name, unless that has been said.
void translator_declare_gap(pred_translator *self, const pred_gap *gap, ag_str declaration);
bool translator_is_mistake(const pred_gap *gap);

// The condition of a Pred, or of a constraint, on the subject of `sort`, in the current namespace.
// It sees the current op's names only if `sees_op`.
const pred *translator_condition(pred_translator *self, const td_record *record, pred_sort sort,
                                 bool sees_op);

// pred_and and pred_or, but they drop what a constant or a repeat makes needless.
const pred *translator_and(pred_translator *self, const pred *left, const pred *right);
const pred *translator_or(pred_translator *self, const pred *left, const pred *right);

#endif
