/* Verifying IR against the rule sets that `attrgen gen` wrote. */
#ifndef ATTRGEN_VERIFY_H
#define ATTRGEN_VERIFY_H

#include <attrgen/diagnostic.h>

AG_BEGIN_DECLARATIONS

/* The ops and rules of one .td file: `NAME_rules` in its generated header. */
typedef struct ag_rules ag_rules;

/* Rule sets, indexed for use, and a choice among their rules. Verifying changes neither the
   verifier nor the IR, so threads can share both once they are set up. */
typedef struct ag_verifier ag_verifier;

/* Makes a verifier that runs all of `rules`, which must outlive it; the array need not. On failure
   `*out` is NULL: AG_WRONG_ABI if a set was generated for another runtime, or AG_OUT_OF_MEMORY. */
AG_API AG_NODISCARD ag_status ag_verifier_new(const ag_rules *const rules[], size_t count,
                                              ag_verifier **out);

/* The same with memory from `allocator`, which is copied. Runs always use the allocator of the IR's
   context. */
AG_API AG_NODISCARD ag_status ag_verifier_new_with(const ag_allocator *allocator,
                                                   const ag_rules *const rules[], size_t count,
                                                   ag_verifier **out);

/* Accepts NULL. */
AG_API void ag_verifier_free(ag_verifier *verifier);

/* Narrows the verifier to op declarations, rules without a stage, and rules of the stages selected
   so far. If no rule has this stage, changes nothing, sets `*suggestion` (unless NULL) to a stage
   that is spelt nearly so or to the empty string, and returns AG_UNKNOWN_NAME. */
AG_API AG_NODISCARD ag_status ag_verifier_select_stage(ag_verifier *verifier, ag_str stage,
                                                       ag_str *suggestion);

/* Narrows the verifier to the rules selected by name so far; fails like ag_verifier_select_stage.
   An op declaration is a rule with the name of its def. A rule runs if both selections allow it. */
AG_API AG_NODISCARD ag_status ag_verifier_select_rule(ag_verifier *verifier, ag_str name,
                                                      ag_str *suggestion);

/* When strict, an undeclared key in a declared op's properties is an error rather than a warning,
   and so is an undeclared op of a declared dialect. */
AG_API void ag_verifier_set_strict(ag_verifier *verifier, bool strict);

/* Checks `root` and every op inside it. Rules may look at any op around `root` too.

   Each fault goes to `sink`, unless NULL, once and in input order, before the call returns. Gives
   AG_OK if there were at most warnings, AG_INVALID if there was an error, and AG_OUT_OF_MEMORY if
   memory ran out. IR whose context has failed is not checked, and gives that context's status. A
   NULL verifier or root counts as memory having run out. */
AG_API AG_NODISCARD ag_status ag_verify(const ag_verifier *verifier, const ag_op *root,
                                        const ag_sink *sink);

/* Like ag_verify, but leaves out the ops inside `op`. */
AG_API AG_NODISCARD ag_status ag_verify_op(const ag_verifier *verifier, const ag_op *op,
                                           const ag_sink *sink);

/* One rule or op declaration of a verifier. Its strings belong to the rule set. */
typedef struct {
  const char *name; /* what a diagnostic's `rule` is equal to */
  ag_str stage;
  const char *file; /* where it was declared; NULL if unknown */
  uint32_t line;
  bool is_op;       /* an op declaration */
  bool is_selected; /* it runs */
} ag_rule_info;

/* The rules are numbered from 0: set by set, each set's op declarations before its rules. */
AG_API size_t ag_verifier_rule_count(const ag_verifier *verifier);

/* An index past the last rule gives all zeros. */
AG_API ag_rule_info ag_verifier_rule(const ag_verifier *verifier, size_t index);

/* Like ag_verify, and sets `failed[i]` for each rule i that found a fault. `failed` has
   ag_verifier_rule_count entries. The others are left alone, so that several runs add up. */
AG_API AG_NODISCARD ag_status ag_verify_tracking(const ag_verifier *verifier, const ag_op *root,
                                                 const ag_sink *sink, bool failed[]);

AG_END_DECLARATIONS

#endif
