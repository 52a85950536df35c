// What a C++ expression comes to when generating: nodes of the predicate IR, with the C++ type.
//
// Evaluation can go wrong at run time, as a cast of the wrong kind does, so each value carries the
// conditions under which it holds. They travel with it to the nearest test, where cpp_condition
// makes them part of the condition. Values are immutable and live in the translator's scratch
// memory.
#ifndef PREDICATE_CPP_VALUE_VALUE_H
#define PREDICATE_CPP_VALUE_VALUE_H

#include "predicate/translate/translator.h"

typedef enum cpp_kind {
  CPP_UNKNOWN, // `gap`, which is NULL if only the IR under test is opaque to us

  // These have a `node`.
  CPP_BOOL,
  CPP_INT, // it holds the number, or the bits of an unsigned of 64
  CPP_FLOAT,
  CPP_STRING,
  CPP_ATTR,
  CPP_TYPE,
  CPP_VALUE,
  CPP_OP,
  CPP_REGION,
  CPP_BLOCK,

  CPP_NULL,     // a null pointer or handle
  CPP_LIST,     // `items`
  CPP_RANGE,    // `node` items, which the function `first` gives by their index
  CPP_OBJECT,   // `items` are the fields of its class
  CPP_PATTERN,  // an attribute or type that C++ would build: the function `first` recognises it
  CPP_CHOICE,   // `first` if `node` holds, else `second`
  CPP_FUNCTION, // `syntax`, a lambda or a name, as seen from `frame`
  CPP_CLASSES,  // the template arguments of the name `syntax`, as seen from `frame`
  CPP_NOTHING,  // of a statement that does not return
  CPP_KIND_COUNT,
} cpp_kind;

typedef struct cpp_value cpp_value;

// An attribute of a signless type, which its getter reads as unsigned.
typedef struct cpp_signless {
  ag_str name;
  const td_record *constraint;
  uint8_t width;
} cpp_signless;

// The variables in scope, innermost first.
typedef struct cpp_frame {
  ag_str name;
  const cpp_value *value;
  const struct cpp_frame *outer;
  const flat_text *text; // NULL in the definition of a builtin
} cpp_frame;

struct cpp_value {
  cpp_kind kind;
  uint8_t width; // of an int or a float
  bool is_unsigned;
  bool may_be_nothing;         // it is CPP_NOTHING, or a choice with that in it
  const struct cpp_name *type; // its class or enum, or NULL for the plainest of its kind
  const pred *node;
  const cpp_signless *signless; // of an int that is large where the IR has a negative number
  const td_record *binding;     // of a bool: the binding that made it a test, if one did
  const pred *valid;            // the value is defined, and is what we say; NULL: always
  const pred *opaque;           // it may be defined, but we cannot see what it is; NULL: never
  union {
    const pred_gap *gap;
    struct {
      const cpp_value *const *items;
      size_t count;
    };
    struct {
      const cpp_value *first, *second; // a range's `second` is a bool: all items are equal
    };
    struct {
      const cpred_node *syntax;
      const cpp_frame *frame;
    };
  };
};

static inline bool cpp_has_node(const cpp_value *value) {
  return value->kind >= CPP_BOOL && value->kind <= CPP_BLOCK;
}

static inline cpp_value *cpp_copy(pred_translator *self, const cpp_value *value) {
  cpp_value *copy = ag_arena_allocate(&self->scratch, sizeof *copy);
  *copy = *value;
  return copy;
}

#define CPP_NEW(self, ...) cpp_copy(self, &(cpp_value){__VA_ARGS__})

// The plainest value of the node's sort. An int is an int64_t.
const cpp_value *cpp_of(pred_translator *self, const pred *node);
const cpp_value *cpp_with_type(pred_translator *self, const cpp_value *value,
                               const struct cpp_name *type);

// The sort of the nodes of a kind; PRED_SORT_STATIC if it has none.
pred_sort cpp_sort_of(cpp_kind kind);

// C++ that we cannot translate, at the translator's place. `name` is what a binding could supply.
const cpp_value *cpp_unknown(pred_translator *self, ag_str name, const char *format, ...)
    AG_PRINTF(3, 4);

// The same for what no C++ compiler would accept either.
const cpp_value *cpp_mistake(pred_translator *self, ag_str reason);

// Warns of C++ at the translator's place, which is translated but hardly means what its author
// meant.
void cpp_warn(pred_translator *self, ag_str problem, ag_str advice);

// Warns if `value`, which is being used as something other than a bool, is a binding's test.
void cpp_warn_if_test(pred_translator *self, const cpp_value *value);

// The result of what C++ leaves undefined. A test of it is false.
const cpp_value *cpp_undefined(pred_translator *self);

// What stands in for a look inside a value that has no node.
const cpp_value *cpp_unreadable(pred_translator *self, const cpp_value *value);

// `value`, but only where `valid` holds, and unknown where `opaque` does. Either may be NULL.
const cpp_value *cpp_guard(pred_translator *self, const cpp_value *value, const pred *valid,
                           const pred *opaque);

// `condition ? then : otherwise`.
const cpp_value *cpp_merge(pred_translator *self, const pred *condition, const cpp_value *then,
                           const cpp_value *otherwise);

// The arguments of a call, or the operands of an operator.
typedef struct cpp_call {
  const cpp_value *const *arguments; // a member's object comes first
  size_t count;
  const cpp_value *classes; // the template arguments
  const void *data;         // whatever else the operation needs
} cpp_call;

// An operation that needs all its operands. It meets no guard, no choice and no unknown.
typedef const cpp_value *cpp_native(pred_translator *self, const cpp_call *call);

// The result of `operation`, taken for each choice among the operands and with their guards.
const cpp_value *cpp_apply(pred_translator *self, cpp_native *operation, cpp_call call);

#define CPP_ON(its_data, ...) ((cpp_call){CPP_VALUES(__VA_ARGS__), NULL, its_data})
#define CPP_VALUES(...)                                                                            \
  (const cpp_value *const[]){__VA_ARGS__},                                                         \
      sizeof((const cpp_value *const[]){__VA_ARGS__}) / sizeof(const cpp_value *)

// The condition that `value` is defined and true. It is a bool, an unknown or a choice of those.
const pred *cpp_condition(pred_translator *self, const cpp_value *value);

// The condition that `string` is `text`, in the form from which the simplifier makes sets.
const pred *cpp_is_text(pred_translator *self, const pred *string, ag_str text);

// Whether a binding can be about such a value.
static inline bool cpp_can_bind(const cpp_value *value) {
  return value->kind == CPP_ATTR || value->kind == CPP_TYPE || value->kind == CPP_OP;
}

#endif
