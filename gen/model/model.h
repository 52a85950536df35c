// The model: everything that a .td file declares, decided and ready to print.
//
// model_build reads finished records once. Whoever prints C, Markdown or coverage afterwards needs
// neither the records nor any knowledge of ODS. A model is immutable, lives in the caller's arena,
// and lists everything in order of definition, so that output is reproducible.
//
// Things that several ops can share (constraints, string sets, enums, dialects) exist once, are
// referred to by pointer, and know their `index` in the model's list.
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include "model/rule.h"
#include "predicate/dialect/def.h"
#include "predicate/pred.h"
#include "records/record.h"

#include <attrgen/str.h>

// A dialect that has at least one op in the model.
typedef struct model_dialect {
  size_t index;
  ag_str name; // "tf"
  ag_str summary, description;
  source_span span;
  bool warns_of_unknown; // undeclared ops and attributes get a warning with a suggestion
} model_dialect;

// The strings that an attribute, or each element of an array attribute, may be.
typedef struct model_string_set {
  size_t index;
  // The def that names the set ("Padding"). A set written in place is named after its first use:
  // the op's mnemonic or the rule's name, '_', and the attribute's name. Names may repeat.
  ag_str name;
  bool is_named; // `name` is a def's
  source_span span;
  const ag_str *cases; // as written, without repeats
  size_t case_count;
} model_string_set;

typedef struct {
  ag_str symbol;   // "SignedLess": for the C name
  ag_str spelling; // "slt": as the IR writes it
  uint64_t value;
} model_enum_case;

// An ODS enum (an EnumInfo record). An attribute holds it as a plain integer, or as a keyword in a
// dialect attribute: see model_constraint.
typedef struct model_enum {
  size_t index;
  ag_str name;     // "CmpIPredicate"
  ag_str cpp_type; // "::mlir::arith::CmpIPredicate", which MLIR's messages quote
  ag_str summary;
  source_span span;
  unsigned width;
  bool is_flags;            // a bit enum: a value is any union of cases
  char separator;           // between the flags of one value: '|' or ','
  ag_str printed_separator; // the same with its spaces
  bool prints_groups;       // a case that stands for several flags is preferred to them
  const model_enum_case *cases;
  size_t case_count;
} model_enum;

// What a constraint's `$_self` is.
typedef enum {
  MODEL_ON_ATTR,
  MODEL_ON_TYPE,
  MODEL_ON_PROPERTY, // the attribute that stands for the property in `<{...}>`
  MODEL_ON_REGION,
  MODEL_ON_SUCCESSOR,
  MODEL_ON_OP, // a PredOpTrait
} model_subject;

// What every attribute that satisfies a constraint holds, which decides its accessor's C type.
typedef enum {
  MODEL_VALUE_ATTR, // anything else: the accessor returns the attribute
  MODEL_VALUE_UNIT,
  MODEL_VALUE_BOOL,
  MODEL_VALUE_SIGNED,   // a signed, signless or index integer of at most 64 bits
  MODEL_VALUE_UNSIGNED, // an unsigned integer of at most 64 bits
  MODEL_VALUE_FLOAT,
  MODEL_VALUE_STRING,
  MODEL_VALUE_SYMBOL, // a flat symbol reference
  MODEL_VALUE_TYPE,
  MODEL_VALUE_STRING_SET,   // a case of `set`
  MODEL_VALUE_INTEGER_ENUM, // an integer that is a value of `enumeration`
  MODEL_VALUE_DIALECT_ENUM, // a dialect attribute, `enum_attr`, that spells a value of it
  MODEL_VALUE_ARRAY,        // `[...]`
  MODEL_VALUE_DENSE_ARRAY,  // `array<...>`
} model_value_kind;

// With a width, the type of a number. Where several would do, it is the usual one.
typedef enum {
  MODEL_NUMBER_PLAIN, // signless, or IEEE for a float
  MODEL_NUMBER_SIGNED,
  MODEL_NUMBER_UNSIGNED,
  MODEL_NUMBER_INDEX,
  MODEL_NUMBER_BFLOAT,
} model_number_kind;

// A predicate with the words that report its failure. Uses that agree in subject, predicate and
// summary share one constraint, unless each has a name of its own.
typedef struct model_constraint {
  size_t index;
  model_subject subject;
  ag_str name; // the def that names it in the user's files, else empty; gets a public predicate
  ag_str function_name; // its `cppFunctionName`, for a second public predicate; may be empty
  ag_str summary;
  const td_record *predicate; // its Pred, for documents; may be NULL
  ag_str title; // what to call it: any def's name, or else the op and the part of its first use
  bool is_titled_by_def;
  source_span span; // of that def, or of the first use
  // Simplified, with no unknown left: it holds for every valid value. NULL if it always holds.
  const pred *test;
  // As translated, unknowns and focus nodes included: what explanations are derived from.
  const pred *written;
  bool is_partial;  // some part is not checked
  pred_reads reads; // of a condition on an op

  // For attributes and properties only.
  model_value_kind value_kind;
  model_value_kind element_kind; // of the two kinds of array; else MODEL_VALUE_ATTR
  unsigned width;                // of a number, or of the numbers in an array; 0 if any
  model_number_kind number_kind;
  const model_string_set *set;   // when either kind is MODEL_VALUE_STRING_SET
  const model_enum *enumeration; // when either kind is an enum
  const pred_def *enum_attr;     // when either kind is MODEL_VALUE_DIALECT_ENUM
} model_constraint;

pred_sort model_subject_sort(model_subject subject);

// A parameter of a dialect's attribute or type. One that is never read has only `declared`.
typedef struct {
  const pred_parameter *declared;
  const model_enum *enumeration;
  const model_constraint *cpp_class, *constraint; // on an attribute or a type; or NULL
  ag_str fallback;         // the text of the attribute that holds its default; empty for null
  bool has_opaque_default; // C++ that we cannot evaluate
} model_parameter;

// An AttrDef or a TypeDef.
typedef struct {
  const pred_def *declared;
  ag_str summary, synopsis;
  source_span span;
  const model_parameter *parameters;
  const char *verifier;                    // the user's C function, or NULL
  uint64_t signature;                      // as in ag_def
  bool warns_of_unknown;                   // its dialect does
  size_t first_unchecked, unchecked_count; // its stretch of the model's `unchecked`
} model_def;

typedef enum {
  MODEL_DEFAULT_NONE,
  MODEL_DEFAULT_OPAQUE,  // C++ that we cannot evaluate: only `text` is known
  MODEL_DEFAULT_INTEGER, // also a bool (0 or 1), an enum's value, and the bits of an unsigned
  MODEL_DEFAULT_FLOAT,
  MODEL_DEFAULT_STRING, // also a symbol's name; for a string set, `integer` is its index or -1
  MODEL_DEFAULT_LIST,
} model_default_kind;

// The value of an absent attribute, converted to suit the constraint's value_kind.
typedef struct model_default {
  model_default_kind kind;
  ag_str text; // as written in the .td; empty for an element
  int64_t integer;
  double real;
  ag_str string;
  const struct model_default *elements;
  size_t element_count;
} model_default;

// An attribute or a property of an op.
typedef struct {
  ag_str name;
  ag_str description; // from Arg<...>, else empty
  source_span span;
  const model_constraint *constraint;
  bool is_required;     // never for a property
  bool rejects_absence; // a property whose initial value fails its constraint
  model_default default_value;
} model_attribute;

typedef enum {
  MODEL_SINGLE,
  MODEL_OPTIONAL,
  MODEL_VARIADIC,
  MODEL_NESTED, // VariadicOfVariadic
} model_arity;

// One declared operand, result, region or successor, which may stand for several.
typedef struct {
  ag_str name; // may be empty
  ag_str description;
  source_span span;
  const model_constraint *constraint; // on each member
  model_arity arity;
  ag_str segment_attribute; // MODEL_NESTED: the attribute with the sizes of the inner groups
} model_group;

// How an op's actual operands or results are dealt to its groups.
typedef enum {
  MODEL_SIZING_FIXED,    // every group is single
  MODEL_SIZING_SHARED,   // the other groups, often just one, share the rest equally
  MODEL_SIZING_SEGMENTS, // by `operandSegmentSizes` or `resultSegmentSizes`
} model_sizing;

typedef struct {
  const model_group *groups;
  size_t count;
  size_t single_count; // how many are MODEL_SINGLE: the least number an op must have
  model_sizing sizing;
} model_groups;

// One check of a native trait or an interface. The segment traits are a model_sizing instead.
typedef struct {
  ag_str name;                       // of the trait, in C++: "IsTerminator"
  const char *function;              // the runtime's ag_trait, or NULL
  const model_constraint *condition; // from a binding, or NULL; its summary is the message
  const char *flags;                 // of its ag_trait_spec, or NULL
  const char *op_flag;               // what it adds to the flags of the ag_op_spec, or NULL
  bool follows;                      // the check before it is of the same trait, and must pass
  bool is_bare;                      // the message does not start with "'name' op "
  const ag_str *op_names;            // full names, such as "func.func"
  size_t op_name_count;
} model_trait;

// An ag_syntax. Equal uses of one record share it.
typedef struct model_syntax {
  ag_syntax_kind kind;
  char opener;
  model_parameter value; // without `declared` unless the kind is AG_SYNTAX_VALUE
  ag_str type, text;
  const struct model_syntax *item;
} model_syntax;

// An ag_term.
typedef struct {
  ag_term_kind kind;
  size_t count, inner;
  int32_t number;
  ag_str text;
  const pred_def *def;
  const model_constraint *constraint; // of an AG_TERM_CHECKED
} model_term;

// An ag_slot.
typedef struct {
  ag_slot_kind kind;
  unsigned flags;
  size_t other;
  ag_str name, fallback;
  const model_syntax *syntax;
  LIST(model_term) inference;
} model_slot;

// An ag_op_form.
typedef struct {
  format_steps steps; // none if the op has no custom form
  LIST(model_slot) slots;
  ag_str synopsis, default_dialect, terminator;
  unsigned flags;
  LIST(ag_str) obstacles; // the reasons why some or all of its text cannot be read, once each
} model_form;

typedef struct model_op {
  size_t index;
  const model_dialect *dialect;
  ag_str name;     // "tf.Conv2D"
  ag_str mnemonic; // "Conv2D"
  ag_str def_name; // "TF_Conv2DOp"
  const td_record *record;
  ag_str summary, description;
  source_span span;

  const model_attribute *attributes; // in order of declaration, without derived ones
  size_t attribute_count;
  const model_attribute *properties; // found in `<{...}>` only
  size_t property_count;
  const ag_str *derived_attributes; // may be present, and are not checked, as in MLIR
  size_t derived_attribute_count;
  model_groups operands, results, regions, successors;
  const model_trait *traits; // in the order that MLIR lists them
  size_t trait_count;
  const model_constraint *const *conditions; // its PredOpTraits, in order
  const source_span *condition_sites;        // where the op lists each of them
  size_t condition_count;
  bool
      has_waiting_checks; // a condition or a rule is left out once a name that it reads is at fault
  model_form form;
  const char *verifier;   // the user's C function, or NULL
  ag_str graph_signature; // the `signature` of its ag_op_spec; without one, `data` is NULL
  bool counts_inputs;     // a condition does, so the graph reader need not
  size_t first_unchecked, unchecked_count; // its stretch of the model's `unchecked`
} model_op;

// The parts of an op or rule that coverage counts.
typedef enum {
  MODEL_PART_ATTRIBUTE,
  MODEL_PART_PROPERTY,
  MODEL_PART_OPERAND,
  MODEL_PART_RESULT,
  MODEL_PART_REGION,
  MODEL_PART_SUCCESSOR,
  MODEL_PART_CONDITION,
  MODEL_PART_PARAMETER, // of a dialect's attribute or type
  MODEL_PART_RULE,
  MODEL_PART_CONSTRAINT, // a named one, counted only if it lacks something that no op or rule lacks
  MODEL_PART_TRAIT,
  MODEL_PART_INTERFACE,
  MODEL_PART_VERIFIER,
  MODEL_PART_COUNT,
} model_part;

// Why something is not checked. Equal causes are one object.
typedef struct model_cause {
  size_t index;
  ag_str reason;   // "no record describes the C++ class 'FloatRefType'"
  ag_str cpp_name; // the class or function that a binding could supply, else empty
} model_cause;

// One thing that is not checked, or only in part.
typedef struct {
  model_part part;
  ag_str owner; // the op's full name, or the rule's name
  ag_str name;  // of the attribute, operand, trait...; a condition's summary; may be empty
  source_span span;
  bool is_partly_checked;
  const model_cause *const *causes; // one or more
  size_t cause_count;
} model_unchecked;

// A use that is translated in full, but asks something that the text of IR does not always say.
typedef struct {
  model_part part;
  ag_str owner, name;
  source_span span;
  const pred *written; // its unknowns have no gap
} model_doubt;

typedef struct model {
  const source_set *sources; // where its spans lie
  pred_pool *pool;           // of its predicates

  td_record_list cel_functions;
  const model_dialect *const *dialects;
  size_t dialect_count;
  const model_string_set *const *sets;
  size_t set_count;
  const model_enum *const *enums;
  size_t enum_count;
  pred_defs declared_defs;
  const model_def *defs; // beside those
  model_names mnemonics; // that predicates test for
  const model_constraint *const *constraints;
  size_t constraint_count;
  const model_op *ops;
  size_t op_count;
  model_rules rules; // with the users' functions that they and the constraints call

  const model_unchecked *unchecked;
  size_t unchecked_count;
  const model_doubt *doubts;
  size_t doubt_count;
  const model_cause *const *causes;
  size_t cause_count;
  size_t part_counts[MODEL_PART_COUNT]; // how many of each there are, checked or not
} model;

// Builds the model of `records` in `arena`; it points into both.
//
// C++ that cannot be translated is an error, or with `partial` joins `unchecked`. Native traits
// that the runtime lacks, interfaces and hand-written verifiers join it either way. Every mistake
// found goes to `report`, and `partial` makes warnings of those that MLIR lets pass. The result is
// NULL if there was an error.
const model *model_build(ag_arena *arena, const td_records *records, bool partial,
                         report *diagnostics);

// Each is NULL if there is none of that name. A property does not count as an attribute.
const model_dialect *model_find_dialect(const model *all, ag_str name);
const model_attribute *model_find_attribute(const model_op *op, ag_str name);

// "attribute", "operand" and so on.
const char *model_part_name(model_part part);

// "attribute 'padding' of 'tf.Conv2D'", or for a rule or a constraint "rule 'Placement'".
const char *model_describe(ag_arena *arena, model_part part, ag_str owner, ag_str name);

// Whether the doubt may change a verdict, so that invalid IR passes. Only coverage asks, so
// building a model does not pay for the answer.
bool model_is_lenient(const model *all, const model_doubt *doubt);

// The constraint's test, with notes on why it is false where a verifier can report them.
const pred *model_noted_test(const model *all, const model_constraint *constraint);

#endif
