// The syntax of the C++ that stands in a CPred or a default: one expression, whose lambdas may
// declare, branch, loop over a range and return. Nothing here knows what a name means.
#ifndef GRAMMAR_CPRED_H
#define GRAMMAR_CPRED_H

#include "grammar/memory.h"

enum {
  // The height of a tree. Parentheses add nothing to it, and a chain of && or of || adds one.
  CPRED_MAX_DEPTH = 8192,
  // Brackets and operators that are open at one time.
  CPRED_MAX_OPEN = 100000,
  // Template arguments inside template arguments.
  CPRED_MAX_TEMPLATE_DEPTH = 16,
};

typedef enum cpred_kind {
  CPRED_INTEGER,     // `integer`; a character too
  CPRED_REAL,        // `real`
  CPRED_STRING,      // `text`, without quotes and escapes
  CPRED_NAME,        // `text`<`items`>, such as "::llvm::isa" or "$_self", without spaces
  CPRED_UNARY,       // `operation` `first`
  CPRED_BINARY,      // `first` `operation` `second`
  CPRED_AND,         // `items`, two or more
  CPRED_OR,          // `items`, two or more
  CPRED_CONDITIONAL, // `first` ? `second` : `third`
  CPRED_CALL,        // `first`(`items`); also (int)x, and T{...} with one CPRED_LIST
  CPRED_MEMBER,      // `first`.`second`, or `first`->`second` if `operation` is CPRED_ARROW
  CPRED_INDEX,       // `first`[`second`]
  CPRED_LIST,        // {`items`}
  CPRED_LAMBDA,      // [](`items`) -> `second` `first`; the items are declarations
  CPRED_DECLARATION, // `first` `text` = `second`; a parameter has no `second`
  CPRED_BLOCK,       // {`items`}
  CPRED_IF,          // if (`first`) `second` else `third`; `first` may be a declaration
  CPRED_FOR,         // for (`first` : `second`) `third`
  CPRED_RETURN,      // return `first`
} cpred_kind;

// An operator of one character is that character.
enum {
  CPRED_EQUAL = 256,
  CPRED_NOT_EQUAL,
  CPRED_LESS_EQUAL,
  CPRED_GREATER_EQUAL,
  CPRED_SHIFT_LEFT,
  CPRED_SHIFT_RIGHT,
  CPRED_ARROW,
};

// Offsets into the text that was parsed.
typedef struct cpred_span {
  size_t begin, end;
} cpred_span;

typedef struct cpred_node cpred_node;

// Nodes linked through `next`.
typedef struct cpred_list {
  cpred_node *head, *tail;
  size_t count;
  unsigned depth; // of the highest
} cpred_list;

typedef struct cpred_integer {
  uint64_t value;
  bool is_unsigned, is_long; // the type that C++ gives the literal where int has 32 bits
} cpred_integer;

typedef struct cpred_real {
  double value;
  bool is_single; // a float, and not a double
} cpred_real;

struct cpred_node {
  cpred_kind kind;
  unsigned depth;
  cpred_span span;
  cpred_node *first, *second, *third, *next;
  cpred_list items;
  union {
    int operation;
    cpred_integer integer;
    cpred_real real;
    ag_str text;
  };
};

typedef struct cpred_error {
  ag_str message;
  size_t offset;
  bool past_limit; // the text may well be C++, but it nests too deeply
} cpred_error;

// The tree of `text`, in `arena`, or NULL with `*error` set. The tree may point into `text`.
const cpred_node *cpred_parse(ag_arena *arena, ag_str text, cpred_error *error);

// Whether it names a part of an op, as `$input` does and `$_self` does not.
static inline bool cpred_is_part(const cpred_node *node) {
  return node->kind == CPRED_NAME && node->text.size > 1 && node->text.data[0] == '$' &&
         node->text.data[1] != '_';
}

// The expression as a message quotes it: `cast<ShapedType>($a.getType()).getRank()` is
// "a.getRank()".
ag_str cpred_spell(ag_arena *arena, const cpred_node *expression);

#endif
