// From Pred records to C++ syntax. SubstLeaves and Concat work on text, so the text is expanded
// first, as mlir-tblgen does it, with a map from each piece back to its record.
#ifndef PREDICATE_TRANSLATE_FLATTEN_H
#define PREDICATE_TRANSLATE_FLATTEN_H

#include "grammar/cpred.h"
#include "predicate/translate/translate.h"

typedef enum flat_kind {
  FLAT_LEAF,
  FLAT_AND,
  FLAT_OR,
  FLAT_NOT,
  FLAT_SUBSTITUTION,
  FLAT_CONCAT,
  FLAT_MEANINGLESS, // a bare Pred, or a combiner with the wrong number of children
} flat_kind;

flat_kind flat_kind_of(const pred_translator *self, const td_record *predicate);

// The SubstLeaves records around a predicate, innermost first. Equal chains are one object.
typedef struct flat_substitution {
  ag_str pattern, replacement;
  const struct flat_substitution *outer;
} flat_substitution;

const flat_substitution *flat_substitute(pred_translator *self, const td_record *subst_leaves,
                                         const flat_substitution *outer);

// The substitutions that fill in the parameters of the translator's scope.
const flat_substitution *flat_parameters(pred_translator *self);

typedef struct flat_piece {
  size_t begin;
  const td_record *record;
  ag_str problem; // if not empty, why the piece was left out, and FLAT_UNREAD put in its place
  // An operand of an And or an Or in the body of a lambda is a text of its own, since many
  // containers test their elements alike. FLAT_OPERAND stands in its place.
  bool is_operand;
  const flat_substitution *substitutions; // of such an operand
} flat_piece;

#define FLAT_UNREAD "$_unread"
#define FLAT_OPERAND "$_operand"

typedef struct flat_text {
  const cpred_node *syntax; // NULL if the text is no expression
  ag_str problem;           // and then why
  LIST(flat_piece) pieces;  // at least one, in order
  bool is_builtin;          // it is read like the definition of a builtin
} flat_text;

// The syntax of `predicate`, in the translator's scratch memory.
const flat_text *flat_expand(pred_translator *self, const td_record *predicate,
                             const flat_substitution *substitutions, bool in_lambda);

// The syntax of `text`, which is C++ from a field of `record`.
const flat_text *flat_parse(pred_translator *self, ag_str text, const td_record *record);
flat_text *flat_parse_in(pred_translator *self, ag_arena *arena, ag_str text,
                         const td_record *record);

typedef struct flat_place {
  const flat_text *text;
  size_t offset;
} flat_place;

const flat_piece *flat_piece_at(flat_place place);

#endif
