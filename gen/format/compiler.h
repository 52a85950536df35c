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

// format/directive.c defines these.
void format_add_directive(format_compiler *self, format_element directive, unsigned flags);
void format_add_custom(format_compiler *self, format_element custom, unsigned flags);

#endif
