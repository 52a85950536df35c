// The operations: the bang operators, and what syntax stands for.
#ifndef RECORDS_OPERATOR_OPERATOR_H
#define RECORDS_OPERATOR_OPERATOR_H

#include "records/evaluate/evaluate.h"

// An operation with the values of its operands, which have the kinds that it asks for.
typedef struct td_application {
  td_evaluator *evaluator;
  const td_expr *expr;
  const td_value **values;
  size_t count;
  source_span span;
} td_application;

typedef const td_value *td_strict(const td_application *call);
typedef const td_value *td_lazy(const td_context *context, const td_expr *expr);

// The type of an operation whose operands are checked. It may report an error and return
// td_failed_type.
typedef const td_type *td_typing(td_evaluator *evaluator, const td_expr *expr);

typedef enum td_operator_flag {
  TD_NEEDS_TYPE = 1, // !name<type>(...)
  TD_MAY_HAVE_TYPE = 2,
  TD_REPEATS = 4,       // the last operand may repeat
  TD_HEEDS_WANTED = 8,  // its result must suit the type that is wanted where it stands
  TD_PASSES_WANTED = 16 // the type that is wanted of it is wanted of its operands, tests apart
} td_operator_flag;

typedef struct td_operator {
  const char *name;
  // A letter for each operand, with '|' before those that may be left out:
  //     i  int or bits   s  string   l  list   d  dag   r  record   k  int or string
  //     n  int alone     v  any but `?`   a  any   x  the name of a variable
  // A capital letter allows `?` too, and '*' even a value that is unresolved.
  const char *operands;
  const td_type *result; // NULL: `typing` gives it, or else the type argument
  td_strict *apply;
  unsigned flags;
  unsigned variables; // how many its last operand can see
  td_typing *typing;
  td_lazy *evaluate; // in place of `apply`, for one that evaluates its operands itself
} td_operator;

// The bang operator of that name, or NULL.
const td_operator *td_find_operator(ag_str name);

// Adds a note with the operator that an unknown name is most like.
void td_suggest_operator(report *diagnostics, td_word name);

// The letter of the operand after the one at `letter`.
static inline const char *td_next_letter(const char *letter) {
  return !letter[1] ? letter : letter[1] == '|' ? letter + 2 : letter + 1;
}

// Whether a value of that kind suits the letter, and the letter in words.
bool td_letter_allows(char letter, td_kind kind);
const char *td_letter_name(char letter);

// Evaluates the operands of a strict operation, and applies it.
const td_value *td_apply(const td_context *context, const td_expr *expr);

// The unresolved value that `expr` gives since its operand `value` is not what `letter` asks for.
const td_value *td_wrong_operand(td_evaluator *evaluator, const td_expr *expr,
                                 const td_value *value, char letter);

// Reports that operand `index` has the wrong type, and returns td_failed_type.
const td_type *td_wrong_type(td_evaluator *evaluator, const td_expr *expr, size_t index,
                             const char *wanted);

// The type in which every `step`th operand from `first` on meets.
const td_type *td_operands_type(td_evaluator *evaluator, const td_expr *expr, size_t first,
                                size_t step);

// operator/number.c
td_strict td_add, td_sub, td_mul, td_div, td_xor, td_not, td_shl, td_sra, td_srl, td_logtwo, td_eq,
    td_ne, td_lt, td_le, td_gt, td_ge;
td_lazy td_and, td_or;
td_typing td_equality_type, td_order_type;

// Whether !eq holds of two values. It does not of lists and dags.
bool td_equal(td_evaluator *evaluator, const td_value *a, const td_value *b);

// operator/bits.c
extern const td_operator td_bits_literal, td_bit_slice, td_bit_update;
const td_value *td_unset_bits(td_evaluator *evaluator, const td_type *type, source_span span);

// operator/string.c
extern const td_operator td_paste;
td_strict td_join, td_interleave, td_substr, td_find, td_subst, td_tolower, td_toupper, td_match,
    td_repr;
td_typing td_interleave_type, td_subst_type;

// A number in decimal, a record's name or a string, as a string. NULL for anything else.
const td_value *td_to_string(td_evaluator *evaluator, const td_value *value);

// operator/list.c
extern const td_operator td_list_literal, td_list_paste, td_list_element, td_list_slice, td_span_of;
td_strict td_head, td_tail, td_size, td_empty, td_listsplat, td_listremove, td_listflatten,
    td_range;
td_typing td_head_type, td_lists_type, td_size_type, td_listsplat_type, td_listflatten_type,
    td_range_type;

// The integers from `first` to `last`, which may descend.
const td_value *td_integers(td_evaluator *evaluator, int64_t first, int64_t last, source_span span);

// operator/dag.c
extern const td_operator td_dag_literal;
td_strict td_dag, td_con, td_getdagop, td_getdagopname, td_getdagarg, td_getdagname, td_setdagop,
    td_setdagopname, td_setdagarg, td_setdagname;
td_typing td_dag_type_of, td_getdagop_type;

// operator/record.c
extern const td_operator td_conversion, td_instantiation, td_field_access;
td_strict td_cast_to, td_isa, td_exists, td_instances_of, td_initialized;
td_typing td_instances_type;

// operator/control.c
td_lazy td_if, td_cond, td_switch, td_foreach, td_filter, td_sort, td_foldl;
td_typing td_if_type, td_cond_type, td_switch_type, td_foreach_type, td_filter_type, td_sort_type,
    td_foldl_type;

#endif
