// What the files that compile one format share.
#ifndef FORMAT_COMPILER_H
#define FORMAT_COMPILER_H

#include "format/compile.h"

// One format's text: the one being compiled, or a supplied one that is spliced into it.
typedef struct format_frame {
  const td_record *holder;
  const td_value *text;
  bool is_supplied;                 // so the rules of mlir-tblgen do not bind it
  const format_node *call;          // the custom directive that it stands for, or NULL
  const format_slot *self;          // the slot that it reads as `$_self`, or NULL
  const struct format_frame *outer; // where that directive or slot was written
} format_frame;

// A node, and the frame that gives its variables their meaning.
typedef struct format_element {
  const format_node *node;
  const format_frame *frame;
} format_element;

typedef struct format_compiler {
  const format_job *job;
  ag_arena *arena;
  format_steps steps;
  bool has_mistake;
  size_t unknown;  // the step that gave `obstacle`
  ag_str obstacle; // if not empty, why reading never gets as far as the element in hand
  unsigned depth, keyed_depth;
  unsigned choices; // groups and optional keys around the element in hand
  // For an op: what is around the element in hand.
  unsigned groups, clauses;
  bool is_argument, is_anchor;
  bool only_mentions; // it is an argument of a CustomFormat, which has been spliced in already
  format_span span;
} format_compiler;

// Failure is sticky, and only the first has a warning.
static inline bool format_ok(const format_compiler *self) { return !self->has_mistake; }
void format_mistake(format_compiler *self, format_element at, const char *message, ...)
    AG_PRINTF(3, 4);

// Adds a step and returns its index. format_close makes all later steps its inner ones.
size_t format_open(format_compiler *self, format_step step);
void format_close(format_compiler *self, size_t index);

// Adds the steps of an element. Its slots get `flags`.
void format_add(format_compiler *self, format_element element, unsigned flags);

// The same for one slot, which is written at `at`.
void format_add_slot(format_compiler *self, format_element at, format_slot *slot, unsigned flags);

// Adds a step for the slot itself, whatever format or obstacle it has.
void format_bind(format_compiler *self, format_element at, format_slot *slot, unsigned flags);

// Adds an AG_STEP_UNKNOWN. The slots bound until it is closed get `reason` as their obstacle.
size_t format_open_unknown(format_compiler *self, ag_str reason);
void format_close_unknown(format_compiler *self, size_t index);

// Adds the supplied format, which is spliced in as `inner` says.
void format_add_supplied(format_compiler *self, format_element at, format_frame inner,
                         unsigned flags);

// The element without a sequence of one around it, and with an argument in place of its name.
format_element format_resolve(format_element element);

// The slot that a resolved variable names, or NULL after a mistake.
format_slot *format_slot_of(format_compiler *self, format_element variable);

// Whether the rules of mlir-tblgen bind what is written in the frame.
static inline bool format_is_strict(const format_compiler *self, const format_frame *frame) {
  return self->depth == 0 && !frame->is_supplied;
}

bool format_is_directive(format_element element, const char *name);
format_element format_argument_of(format_element directive, const format_node *argument);

// ---- format/op.c

// The slot that an element names by itself, as `$a`, `type($a)` and `attr-dict` do. NULL after a
// mistake.
format_slot *format_op_slot(format_compiler *self, format_element element);

// Adds such an element, a functional-type, or a signature.
void format_add_op_part(format_compiler *self, format_element directive, unsigned flags);
void format_add_function_type(format_compiler *self, format_element directive, unsigned flags);
void format_add_signature(format_compiler *self, format_element directive, unsigned flags);

// Turns the call at `start` into one of MLIR's own directives, if its name and arguments fit.
bool format_adopt_core_directive(format_compiler *self, ag_str name, size_t start);

// AG_STEP_IMPLIED if the element is a unit of an op, else 0.
unsigned format_implied(format_compiler *self, format_element element);

// The flags with which the op's slot is read where the compiler stands.
unsigned format_op_flags(const format_compiler *self, const format_frame *frame,
                         const format_slot *slot, unsigned flags);

// Adds the call of the op's TypeInference.
void format_add_inference(format_compiler *self, format_element whole);

// ---- format/op_check.c: what mlir-tblgen refuses, and what no op could be made of

// Why the slot cannot be read where the compiler stands, or NULL.
const char *format_op_problem(const format_compiler *self, const format_frame *frame,
                              const format_slot *slot, unsigned flags);
void format_check_op(format_compiler *self, format_element whole);

// ---- format/directive.c

void format_add_directive(format_compiler *self, format_element directive, unsigned flags);
void format_add_custom(format_compiler *self, format_element custom, unsigned flags);

#endif
