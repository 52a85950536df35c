// Expressions that give the types which an op's text leaves out; see ag_term.
#ifndef PREDICATE_DIALECT_TERM_H
#define PREDICATE_DIALECT_TERM_H

#include "predicate/dialect/def.h"

typedef struct pred_term {
  ag_term_kind kind;
  int32_t number;
  ag_str text;
  const pred_def *def;
  const struct pred_term *const *operands;
  size_t count;
  size_t size;                      // of the whole tree
  bool is_list;                     // its value is known to be one
  const struct cpp_name *cpp_class; // of its value, or NULL
} pred_term;

// Copies `term` and its operands into the arena. What is constant becomes one AG_TERM_PARSE of one
// text. An unknown operand, or one too many, makes the result unknown.
const pred_term *pred_term_new(ag_arena *arena, pred_term term);

#define PRED_TERM(arena, its_kind, its_number, ...)                                                \
  pred_term_new(arena, (pred_term){.kind = (its_kind),                                             \
                                   .number = (its_number),                                         \
                                   .operands = (const pred_term *const[]){__VA_ARGS__},            \
                                   .count = sizeof((const pred_term *const[]){__VA_ARGS__}) /      \
                                            sizeof(const pred_term *)})

const pred_term *pred_term_text(ag_arena *arena, ag_str text);
const pred_term *pred_term_number(ag_arena *arena, int64_t number);
const pred_term *pred_term_unknown(ag_arena *arena, const char *format, ...) AG_PRINTF(2, 3);

// The text of a type that depends on nothing, or else the empty string.
ag_str pred_term_constant(const pred_term *term);

// The type of `def` with these first parameters.
const pred_term *pred_term_of_def(ag_arena *arena, const pred_def *def,
                                  const pred_term *const *parameters, size_t count);

// What the names in an expression stand for.
typedef struct pred_term_scope {
  ag_str cpp_namespace;
  const pred_term *self; // or NULL
  // The term for `$name`, or NULL. It may itself be NULL.
  const pred_term *(*find)(void *user, ag_str name);
  void *user;
} pred_term_scope;

// From a builderCall, a transformer or an InferredType. C++ that it cannot follow is no error, but
// gives an AG_TERM_UNKNOWN. predicate/dialect/transformer.c defines it.
const pred_term *pred_translate_type(struct pred_translator *translator, ag_str cpp,
                                     const pred_term_scope *scope);

#endif
