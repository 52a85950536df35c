/* The contract between generated code and the runtime: the const tables that `attrgen gen` fills,
   and the functions that its predicates call while a verifier runs.

   Programs need none of this; they pass a generated ag_rules to <attrgen/verify.h>. Any change to a
   layout or a meaning here changes AG_ABI.

   Zero is the default of every field, so tables name only what they use. A pointer may be NULL when
   its count is 0. An index always refers to an array of the same ag_rules. */
#ifndef ATTRGEN_TABLES_H
#define ATTRGEN_TABLES_H

#include <attrgen/format_tables.h>
#include <attrgen/hints.h>
#include <attrgen/set.h>
#include <attrgen/verify.h>

AG_BEGIN_DECLARATIONS

/* One rule set's view of one call of ag_verify. Valid only in the predicate that was given it. */
typedef struct ag_run ag_run;

/* Why a predicate was false; see <attrgen/fault.h>. */
typedef struct ag_fault ag_fault;

/* A predicate on an op. Its verdict may be remembered for the run. */
typedef bool ag_condition(ag_run *run, const ag_op *op, ag_fault *fault);

/* Where something was declared. Line 0 means nowhere. */
typedef struct {
  uint32_t file; /* index into `files` */
  uint32_t line;
} ag_origin;

/* ---- Constraints ---- */

/* A predicate and the words that report its failure. The member of `test` that is set follows from
   what the constraint is used on. With none set, it always holds. */
typedef struct {
  ag_str summary;
  union {
    bool (*attr)(const ag_attr *attr); /* remembered for each interned attribute */
    bool (*type)(const ag_type *type); /* remembered for each interned type */
    bool (*region)(const ag_region *region);
    bool (*block)(const ag_block *block);
    ag_condition *op;
    /* With AG_CONSTRAINT_NOTES: they can say more of a failure than that the value is bad. */
    bool (*attr_noting)(const ag_attr *attr, ag_fault *fault);
    bool (*type_noting)(const ag_type *type, ag_fault *fault);
    /* With AG_CONSTRAINT_READS_OP: they also look at the op, so nothing is remembered. */
    bool (*attr_of)(ag_run *run, const ag_op *op, const ag_attr *attr, ag_fault *fault);
    bool (*type_of)(ag_run *run, const ag_op *op, const ag_type *type, ag_fault *fault);
    const ag_set *set; /* with AG_CONSTRAINT_SET: a string attribute that is one of its cases */
  } test;
  uint8_t flags;
  /* On an op: it runs after all the op's constraints and traits, and only if no error so far was
     about a name that it reads. */
  bool waits;
  const char *reads; /* on an op: the declared names that it uses, as "lo hi"; may be NULL */
} ag_constraint;

enum {
  AG_CONSTRAINT_READS_OP = 1 << 0, /* the test is `attr_of` or `type_of` */
  /* On an op: it reads attributes, so it is not run once one of the op's attributes is at fault. */
  AG_CONSTRAINT_READS_ATTRS = 1 << 1,
  /* On an op: it reads a value or counts results, so it is not run where those are unknown. */
  AG_CONSTRAINT_READS_VALUES = 1 << 2,
  AG_CONSTRAINT_NOTES = 1 << 3, /* the test is `attr_noting` or `type_noting` */
  AG_CONSTRAINT_SET = 1 << 4,   /* the test is `set` */
  /* The test is given an op, but its verdict follows from the op's name, its attributes, and the
     types of its operands and results. So it need not run on an op like one that has passed. */
  AG_CONSTRAINT_LOCAL = 1 << 5
};

/* ---- Ops ---- */

typedef enum {
  AG_USE_OPTIONAL, /* also default-valued and unit attributes */
  AG_USE_REQUIRED,
  AG_USE_PROPERTY,        /* optional, and looked for in `<{...}>` only */
  AG_USE_NEEDED_PROPERTY, /* the same, but its initial value fails the constraint */
  AG_USE_DERIVED          /* may be present and is not checked; `constraint` is ignored */
} ag_attr_use;

typedef struct {
  uint32_t key;        /* index into `keys` */
  uint32_t constraint; /* index into `constraints` */
  uint32_t line;       /* in the file of the op's origin; 0 for the op's own line */
  uint8_t use;         /* ag_attr_use */
} ag_attr_spec;

typedef enum {
  AG_ARITY_SINGLE,
  AG_ARITY_OPTIONAL,
  AG_ARITY_VARIADIC,
  AG_ARITY_NESTED /* VariadicOfVariadic */
} ag_arity;

/* One declared operand, result, region or successor, which may stand for several. */
typedef struct {
  uint32_t constraint;  /* index into `constraints`; applies to each member */
  uint8_t arity;        /* ag_arity */
  uint32_t segment_key; /* AG_ARITY_NESTED: the attribute with the sizes of the inner groups */
  const char *name;     /* NULL if no message quotes it and no check waits for it */
} ag_group_spec;

typedef struct ag_trait_spec ag_trait_spec;

/* One check of a native trait, on the op that is being checked against its declaration. It reports
   what is wrong in MLIR's words, and returns whether the trait's later checks are to run. A program
   links only those that its tables name. */
typedef bool ag_trait(ag_run *run, const ag_op *op, const ag_trait_spec *trait);

AG_API ag_trait ag_trait_same_type, ag_trait_same_shape, ag_trait_same_operand_shape,
    ag_trait_same_rank, ag_trait_broadcastable, ag_trait_elementwise, ag_trait_inferred_types;
AG_API ag_trait ag_trait_single_block, ag_trait_graph_regions, ag_trait_implicit_terminator,
    ag_trait_no_region_arguments, ag_trait_has_parent;
AG_API ag_trait ag_trait_symbol_named, ag_trait_symbol_attrs, ag_trait_symbol_defined,
    ag_trait_symbol_place, ag_trait_symbol_table;
AG_API ag_trait ag_trait_argument_attrs, ag_trait_result_attrs, ag_trait_function_body;

struct ag_trait_spec {
  ag_trait *check;
  const ag_str *op_names; /* the parents allowed, or the terminator */
  uint32_t op_name_count;
  uint32_t condition; /* without `check`: index into `constraints`; the summary is the message */
  uint8_t flags;
};

enum {
  /* When it is checked. Without either, that is after the op's attributes and all its groups. */
  AG_TRAIT_FIRST = 1 << 0, /* before the attributes */
  AG_TRAIT_LAST = 1 << 1,  /* after the other traits */
  /* When it is left out. */
  AG_TRAIT_READS_VALUES = 1 << 2, /* once an operand or result is at fault */
  AG_TRAIT_READS_ATTRS = 1 << 3,  /* once an attribute is at fault */
  AG_TRAIT_FOLLOWS = 1 << 4,      /* if the check before it failed or was left out */
  AG_TRAIT_NO_OP_PREFIX = 1 << 5, /* in the message of a condition */
  AG_TRAIT_LOCAL = 1 << 6         /* `check` is as AG_CONSTRAINT_LOCAL says */
};

typedef struct {
  uint32_t constraint; /* index into `constraints` */
  uint32_t line;       /* as for an attribute */
} ag_condition_spec;

/* Ops may share any of these arrays, or point into one long array. */
typedef struct {
  ag_str name;      /* "tf.Conv2D" */
  const char *rule; /* the def's name, "TF_Conv2DOp": what diagnostics and selection call it */
  ag_origin origin;
  const ag_attr_spec *attrs;           /* in order of declaration; no key twice */
  const ag_group_spec *groups;         /* operands, then results, regions and successors */
  const ag_trait_spec *traits;         /* in the order of the def's list */
  const ag_condition_spec *conditions; /* its PredOpTraits, in order */
  /* The user's, for an op in which nothing else has found an error; or NULL. */
  void (*verifier)(const ag_op *op, const ag_sink *sink);
  /* For the graph reader: a TensorFlow OpDef in protobuf's text format, with the op's inputs and
     outputs, the defaults that they depend on, and its deprecation. Or NULL. */
  const char *signature;
  uint32_t attr_count, trait_count, condition_count;
  uint32_t operand_count, result_count, region_count, successor_count; /* of groups */
  uint8_t flags;
} ag_op_spec;

enum {
  /* Without these two, the groups that are not single share equally what the single ones leave. */
  AG_OP_OPERAND_SEGMENTS = 1 << 0, /* `operandSegmentSizes` deals the operands to their groups */
  AG_OP_RESULT_SEGMENTS = 1 << 1,  /* `resultSegmentSizes` deals the results */
  AG_OP_ISOLATED = 1 << 2,         /* the ops inside it use no value from outside */
  AG_OP_NO_TERMINATOR = 1 << 3,    /* its single block may be empty */
  AG_OP_SYMBOL_TABLE = 1 << 4,     /* symbols may stand directly inside it */
  AG_OP_NO_PROPERTIES = 1 << 5,    /* its dialect prints its attributes in `{...}` */
  AG_OP_COUNTS_INPUTS = 1 << 6     /* a condition checks the number of a graph node's inputs */
};

/* Positions among an op's operands or results. */
typedef struct {
  size_t first, count;
} ag_range;

/* The operands or results of `op` that belong to its declared group number `group`. Always within
   what `op` has, and empty if its counts or segment sizes are wrong. */
AG_API ag_range ag_spec_operands(const ag_op_spec *spec, const ag_op *op, uint32_t group);
AG_API ag_range ag_spec_results(const ag_op_spec *spec, const ag_op *op, uint32_t group);

/* ---- Rules ---- */

/* A way from one op to a sequence of ops. A program links only those that its tables name. */
typedef struct ag_relation ag_relation;

AG_API extern const ag_relation ag_relation_itself, ag_relation_parent,
    ag_relation_ancestor,   /* innermost first */
    ag_relation_descendant, /* in pre-order */
    ag_relation_producer,   /* in order of operands */
    ag_relation_user,       /* in input order */
    ag_relation_callee,     /* in order of attributes */
    ag_relation_peer,       /* in input order */
    ag_relation_first, ag_relation_up_to,
    ag_relation_reachable; /* fewest steps first, then in input order */

/* A relation with its arguments. It refers only to relations before it in the table. */
typedef struct {
  const ag_relation *kind;
  uint32_t ours, theirs; /* peer: indices into `keys` */
  uint32_t base;         /* first, up_to: index into `relations` */
  ag_condition *filter;  /* first, up_to; NULL always holds */
  /* reachable: indices into `relations`. No step is a reachable that is cut short by up_to. */
  const uint32_t *steps;
  uint32_t step_count;
} ag_relation_spec;

typedef struct {
  const char *name; /* never NULL: the generator names an unnamed rule */
  ag_str stage;     /* empty: every stage */
  ag_origin origin;
  const ag_str *on; /* op names, in which '*' is any run of characters; none: every op */
  /* The rule can fail only on an op that has one of these attributes: indices into `keys`. With
   * none, it is tried on every op that `on` names. */
  const uint32_t *triggers;
  uint32_t on_count, trigger_count;
  ag_condition *holds;    /* `when` implies `require`; NULL always holds */
  ag_str message;         /* with placeholders */
  ag_str missing_message; /* if not empty, for when the attribute at fault is absent */
  const char *applies_to; /* `when` in words, for a note if the message lacks it; or NULL */
  uint32_t report_at;     /* with AG_RULE_REPORTS_ELSEWHERE: index into `relations` */
  uint8_t flags;
  /* The declared names that it uses, as "lo hi", or NULL. Such a rule has no triggers, and runs
     only if no error in the op's declaration or in an earlier rule was about one of the names. */
  const char *reads;
} ag_rule_spec;

enum {
  AG_RULE_WARNS = 1 << 0,
  AG_RULE_NO_OP_PREFIX = 1 << 1,
  AG_RULE_REPORTS_ELSEWHERE = 1 << 2, /* at the first op of `report_at`, if it has one */
  AG_RULE_READS_VALUES = 1 << 3,      /* as AG_CONSTRAINT_READS_VALUES, and only with `reads` */
  AG_RULE_LOCAL = 1 << 4              /* as AG_CONSTRAINT_LOCAL */
};

/* ---- The rule set ---- */

/* Parts of the runtime. A static program links only those that its rule sets name in `uses`. */
AG_API extern const char ag_uses_formats, /* for `formats` with a def */
    ag_uses_forms,                        /* for `formats` with a form */
    ag_uses_groups,                       /* for an op that has `groups` or a flag for segments */
    ag_uses_isolation,                    /* for AG_OP_ISOLATED */
    ag_uses_rules,     /* for `rules`, `mentioned_keys`, `mentioned_ops` or `key_owners` */
    ag_uses_traits,    /* for an op's `traits` */
    ag_uses_verifiers; /* for an op's `verifier` */

struct ag_rules {
  uint32_t abi; /* AG_ABI as it was when generating; first in every version of this struct */
  const char *const *files; /* the .td files that origins name */
  const ag_str *keys;       /* every attribute name that the tables and predicates use, once each */
  const ag_constraint *constraints;
  const ag_formats *formats;       /* NULL if there is no def */
  const ag_dialect_spec *dialects; /* those with an op in `ops` */
  const ag_op_spec *ops;
  const ag_relation_spec *relations;
  const ag_rule_spec *rules;
  /* Optional: the keys that rules read, and the op names without '*' that their conditions test. */
  const uint32_t *mentioned_keys;
  const ag_str *mentioned_ops;
  /* The dialects, with ops or without, for which a near miss of a mentioned "dialect.key" is
     reported on any op. The keys that they declare count as mentioned. */
  const ag_str *key_owners;
  uint32_t key_count, constraint_count, dialect_count, op_count, relation_count, rule_count,
      mentioned_key_count, mentioned_op_count, key_owner_count;
  const char *const *uses; /* for the linker; nothing reads it */
};

/* Checks `op` alone against `rules->ops[index]`, without the ops inside it and without any rule.
   Needs no verifier. An op of another name is at fault. Results are those of ag_verify. */
AG_API ag_status ag_spec_verify(const ag_rules *rules, uint32_t index, const ag_op *op,
                                const ag_sink *sink);

/* Runs a test that needs a run, outside any verifier: the `attr_of` of `constraints[constraint]` if
   it reads the op, else its `op`. False if `op` is NULL or memory runs out. */
AG_API bool ag_spec_satisfies(const ag_rules *rules, uint32_t constraint, const ag_op *op,
                              const ag_attr *attr);

/* ---- What predicates call ----

   All accept a NULL op, which has no attributes and no related ops. If memory runs out they give
   some answer, and the run ends with AG_OUT_OF_MEMORY. */

/* The attribute `keys[key]` of `op`, or NULL. */
AG_API const ag_attr *ag_run_attr(ag_run *run, const ag_op *op, uint32_t key);

/* The test of `constraints[constraint]` on `attr`, which may be NULL, with the verdict remembered.
   It must not read the op. */
AG_API bool ag_run_satisfies(ag_run *run, const ag_attr *attr, uint32_t constraint,
                             ag_fault *fault);

/* The first op of `relations[relation]`, seen from `op`, or NULL. */
AG_API const ag_op *ag_run_first(ag_run *run, uint32_t relation, const ag_op *op);

/* Whether `condition` holds for some op of `relations[relation]`, for none, or for every one; a
   NULL condition always holds. The fault blames the first op that is not as wanted. Asking this of
   every op takes time linear in the size of the IR. */
AG_API bool ag_run_some(ag_run *run, uint32_t relation, const ag_op *op, ag_condition *condition,
                        ag_fault *fault);
AG_API bool ag_run_none(ag_run *run, uint32_t relation, const ag_op *op, ag_condition *condition,
                        ag_fault *fault);
AG_API bool ag_run_every(ag_run *run, uint32_t relation, const ag_op *op, ag_condition *condition,
                         ag_fault *fault);

/* ag_spec_operands and ag_spec_results by the declaration that `op` is being checked against.
   Empty in a rule without `reads`, which has none. */
AG_API ag_range ag_run_operands(ag_run *run, const ag_op *op, uint32_t group);
AG_API ag_range ag_run_results(ag_run *run, const ag_op *op, uint32_t group);

AG_END_DECLARATIONS

#endif
