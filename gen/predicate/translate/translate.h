// From Pred records, whose leaves are C++, to the predicate IR.
//
// C++ that we cannot translate is no error here. It becomes a PRED_UNKNOWN, as far down as
// possible, whose gap says what and why; the caller decides what to make of it.
#ifndef PREDICATE_TRANSLATE_TRANSLATE_H
#define PREDICATE_TRANSLATE_TRANSLATE_H

#include "grammar/report.h"
#include "predicate/dialect/def.h"
#include "predicate/pred.h"
#include "records/record.h"

enum {
  TRANSLATE_MAX_NESTING = 4096,  // Pred records inside Pred records
  TRANSLATE_MAX_TEXT = 8 << 20,  // bytes of C++ that one predicate expands to
  TRANSLATE_MAX_DEPTH = 6144,    // expressions and calls being evaluated at one time
  TRANSLATE_MAX_STEPS = 4000000, // records and expressions evaluated for one predicate
  TRANSLATE_MAX_WORK = 20000000, // and for all
};

// Something that we could not translate. Equal gaps are one object.
typedef struct pred_gap {
  ag_str reason;         // such as "unknown C++ class 'mlir::TF::StringType'"
  ag_str name;           // the C++ class or function that a binding could supply, or empty
  const td_record *leaf; // the CPred or Concat whose text holds it
  source_span span;      // where that text was written, which may be in a base file
  ag_str declaration;    // unless `name` is a class, how to define it: "auto widthOf(Type a)"
} pred_gap;

// The parameters of a native trait: the C++ text that `$0` to `$9` stand for. `$0...` is all of it,
// with commas between.
typedef LIST(ag_str) pred_parameters;

// What the names in a predicate stand for.
typedef struct pred_scope {
  // The sort of `$_self`, which becomes that sort's pred_subject: an attribute, a type, a region, a
  // block or an op. `$_op` is always the op subject.
  pred_sort self;
  // If set, `self` is an attribute that must give this Property a value, which is `$_self`. With
  // PRED_SORT_STATIC for `self` there is no attribute, and the value is the initial one.
  const td_record *property;
  // The Op whose operands, results, attributes and regions `$name` and getName() refer to, or NULL.
  // A result that uses neither is the same node for every op.
  const td_record *op;
  // The dialect's cppNamespace, in which names are looked up first. May be empty. For C++ that
  // belongs to no dialect it is "*", which stands for the namespace of each. "a::*" is "a", and
  // then "*" for the names that "a" lacks.
  ag_str cpp_namespace;
  // A mistake in C++ that reads the op's names is a warning, and leaves a gap.
  bool is_lenient;
  pred_parameters parameters;
} pred_scope;

// `text` with the parameters filled in, as they are in the C++ of a scope that has them.
ag_str pred_fill_parameters(ag_arena *arena, ag_str text, pred_parameters parameters);

// What a predicate takes from the declaration of its op.
typedef struct pred_reads {
  const pred *names; // a PRED_SET of the op's names that it asks for; NULL if there are none
  bool relies;       // it counts on the op's earlier checks, as CEL does
} pred_reads;

typedef struct pred_translator pred_translator;

// Whether a condition plainly never holds. The solver tells, which is built on this layer.
typedef bool pred_refuter(pred_pool *pool, const pred *condition);

// Reads the C++ classes, enums and bindings that `records` describe; faults in bindings go to
// `diagnostics`. Results live in the pool's arena and outlast the translator.
pred_translator *pred_translator_new(pred_pool *pool, const td_records *records,
                                     pred_refuter *is_impossible, report *diagnostics);
void pred_translator_free(pred_translator *translator);

// The condition that `record` stands for, not simplified. `record` is a Pred, or has one in its
// field `predicate`; where that is unset, the condition is true. Results are remembered.
//
// A mistake, such as a test for a type on an attribute or a predicate past a limit, is reported at
// `user`, the def that the user wrote. The result is then true.
const pred *pred_translate(pred_translator *translator, const td_record *record,
                           const pred_scope *scope, const td_record *user);

// What is translated between these two has the limits of one predicate, as in pred_translate. The
// first is false if a limit has been passed before, and then the second must not follow.
bool pred_begin(pred_translator *translator, const pred_scope *scope, const td_record *user);
void pred_end(pred_translator *translator);

// What the latest call of pred_translate read.
pred_reads pred_latest_reads(const pred_translator *translator);

// What two predicates read between them.
pred_reads pred_join_reads(pred_pool *pool, pred_reads a, pred_reads b);

// Whether the Property is certain to fail its predicate if the Op `op` leaves it out.
bool pred_rejects_absence(pred_translator *translator, const td_record *property,
                          const td_record *op);

// The defs of the translator's records, and the one whose C++ class is `name`, or NULL.
const pred_defs *pred_defs_of(const pred_translator *translator);
const pred_def *pred_def_of_class(pred_translator *translator, ag_str name, ag_str cpp_namespace);

// The formats that users supply. Those that nobody has asked for are reported with the translator's
// end.
format_supplies *pred_supplies_of(pred_translator *translator);

// The condition that the scope's `self` is of the C++ class `name`, which `holder` names.
const pred *pred_class_test(pred_translator *translator, ag_str name, const pred_scope *scope,
                            const td_record *holder);

// The name in the IR of the op whose C++ class is `name`, as the Op `op` sees it; or empty.
ag_str pred_op_of_class(pred_translator *translator, ag_str name, const td_record *op);

// The canonical C++ name of a CppBinding that no translation so far has used; else the empty
// string.
ag_str pred_unused_name(const pred_translator *translator, const td_record *binding);

typedef enum pred_constant_kind {
  PRED_CONSTANT_UNKNOWN, // C++ that we cannot evaluate
  PRED_CONSTANT_INTEGER, // `integer`: also a bool, an enum's value, and the bits of an unsigned
  PRED_CONSTANT_FLOAT,   // `real`
  PRED_CONSTANT_STRING,  // `text`
  PRED_CONSTANT_LIST,    // `items`. "{}" is the empty list, whatever it initialises.
} pred_constant_kind;

typedef struct pred_constant {
  pred_constant_kind kind;
  int64_t integer;
  const td_record *enumeration; // whose value `integer` is, or NULL
  double real;
  ag_str text;
  const struct pred_constant *items;
  size_t count;
} pred_constant;

static inline bool pred_is_empty_list(const pred_constant *constant) {
  return constant->kind == PRED_CONSTANT_LIST && constant->count == 0;
}

// The value of `text`, a default written in C++, such as "{1, 1}" or "Mode::Fast". Reports nothing.
pred_constant pred_evaluate(pred_translator *translator, ag_str text, ag_str cpp_namespace);

// The same in the middle of a translation, and in its namespace.
pred_constant pred_evaluate_within(pred_translator *translator, ag_str text);

// ---- Vocabulary: functions that the text of a BoundPred calls and the prelude's classes need.

// One argument. A `$name` that the BoundPred binds has `bound`; any other expression has `value`.
typedef struct pred_argument {
  const td_value *bound;
  const pred *value;
} pred_argument;

typedef struct pred_invocation {
  pred_translator *translator;
  pred_pool *pool;
  report *report;
  const pred_scope *scope;
  const td_record *leaf; // the BoundPred
  const td_record *user; // as given to pred_translate
  ag_str name;
  const pred_argument *arguments;
  size_t count;
  ag_map *memory; // the vocabulary's own, for as long as the translator lives
} pred_invocation;

// Whether a vocabulary function has the name, and the condition that a call of one stands for. They
// are asked only about calls in a BoundPred. predicate/vocabulary/vocabulary.c defines them.
bool pred_is_vocabulary(ag_str name);
const pred *pred_lower_vocabulary(const pred_invocation *call);

// For vocabulary functions: the condition that `value` satisfies `record`, which is as for
// pred_translate. Nesting through here counts towards the limits.
const pred *pred_translate_on(const pred_invocation *call, const td_record *record,
                              const pred *value);

#endif
