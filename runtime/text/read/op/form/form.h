// An op while its format is being followed. Operands go straight to the draft. Other parts gather
// in their slots, in whatever order the text has them, and go to the draft at the end.
#ifndef AG_TEXT_READ_OP_FORM_FORM_H
#define AG_TEXT_READ_OP_FORM_FORM_H

#include "base/inline.h"
#include "text/read/op/form/plan.h"
#include "text/read/value/attribute.h"
#include "text/read/value/format.h"
#include "text/read/value/type.h"

typedef union ag_part {
  const ag_type *type;
  struct {
    ag_region *region;
    bool is_built; // by a C function, so nothing in it has a place yet
  };
  ag_block *successor;
  ag_named_argument *name;
} ag_part;

// What a slot of operands, types, regions or successors holds.
typedef struct ag_holding {
  ag_part *parts; // operands are only counted
  size_t count, capacity;
  union {
    ag_named_arguments arguments; // for its next region
    // For types that may be left out. If they follow from the first type of one slot, that is
    // `source`, and `input` gave `inferred` last time. Without a source, `inferred` is a constant.
    struct {
      const struct ag_holding *source;
      const ag_type *input, *inferred;
    };
  };
} ag_holding;

// How to guess where a value ends: the arguments of ag_search, and 1 if what it finds is included.
typedef struct ag_ending {
  char one, other, lowest;
  uint8_t closes;
} ag_ending;

// What a slot of one attribute holds. Values are ids of nodes, and 0 is none.
typedef struct ag_held_attr {
  ag_entry entry;
  uint32_t fallback; // or AG_UNSETTLED, if it has yet to be worked out
  // If `step` is set, what it reads is first looked up in `cache`.
  ag_ending ending;
  const ag_format_step *step;
  ag_cache *cache;
} ag_held_attr;

#define AG_UNSETTLED UINT32_MAX

// It lives as long as the reader, and serves op after op of one name.
typedef struct ag_form {
  ag_parser parser;
  const ag_slot *slots;
  ag_draft *draft;
  ag_held_attr *attrs; // by slot
  struct ag_form *next_spare;
  uint64_t key_bits; // the ag_key_bit of each declared attribute
  // Slots are ordered by kind: operands and their types, other lists, dictionaries, attributes.
  uint32_t first_result, list_count, first_attr, slot_count;
  uint32_t operand_slot;  // the greatest that an operand has filled
  uint32_t dictionaries;  // how many of the op's attr-dicts had entries
  bool is_shuffled;       // the operands have come in another order than their slots
  bool has_failed_inside; // one of its regions
  ag_op_plan *plan;
  ag_holding names; // that a C function has taken
  ag_holding held[];
} ag_form;

extern const ag_slots ag_op_slots;
extern ag_custom_parser *const ag_directives[];

// Reads what follows the op's name, up to its location, into the draft.
void ag_parse_form(ag_reader *reader, ag_op_plan *plan, ag_draft *draft);

static inline uint64_t ag_key_bit(uint32_t name_id) { return UINT64_C(1) << name_id % 64; }

bool ag_holding_grow(ag_reader *reader, ag_holding *held);

static inline bool ag_slot_is_single(const ag_slot *slot) {
  return !(slot->flags & (AG_SLOT_OPTIONAL | AG_SLOT_VARIADIC | AG_SLOT_NESTED));
}

// Room for one more part, or NULL. After a failure, a list may hold parts that were not read.
static inline ag_part *ag_new_part(ag_reader *reader, ag_holding *held) {
  return held->count < held->capacity || ag_holding_grow(reader, held) ? &held->parts[held->count++]
                                                                       : NULL;
}

static inline void ag_hold(ag_reader *reader, ag_holding *held, ag_part part) {
  ag_part *room = ag_new_part(reader, held);
  if (room)
    *room = part;
}

static inline void ag_hold_type(ag_reader *reader, ag_holding *held, const ag_type *type) {
  ag_part *room = ag_new_part(reader, held);
  if (room)
    room->type = type;
}

static inline void ag_form_read_operand(ag_form *self, ag_reader *reader, uint32_t slot) {
  ag_parse_operand_of(reader, slot);
  self->held[slot].count++;
  if (slot < self->operand_slot)
    self->is_shuffled = true;
  else
    self->operand_slot = slot;
}

// NULL if the slot is empty or holds no attribute.
static inline const ag_attr *ag_form_attr(const ag_form *self, size_t slot) {
  uint32_t id = self->attrs[slot].entry.value;
  return id ? ag_context_attr(self->parser.reader->context, id) : NULL;
}

static inline void ag_form_hold_attr(ag_form *self, size_t slot, const ag_attr *value) {
  self->attrs[slot].entry.value = value ? value->node.id : 0;
}

// Reads one more operand, type, region or successor.
void ag_form_read_item(ag_form *self, const ag_format_step *step);

// Adds the inputs and the results of a function type to two slots.
void ag_form_add_signature(ag_form *self, const ag_type *type, size_t inputs, size_t results);

// Reads a function type, and adds its parts likewise. The cursor is at a token.
void ag_form_read_signature(ag_form *self, size_t inputs, size_t results);

// Reads the `{...}` of an attr-dict.
static inline void ag_form_read_entries(ag_form *self) {
  ag_parse_entries(self->parser.reader, false);
  self->dictionaries++;
}

// ---- shortcut.c

// What ag_form_follow needs in the plan. NULL after a failure.
const struct ag_shortcut *ag_shortcuts_of(ag_reader *reader, const ag_op_form *form);

// Does what ag_follow_format does with the op's format.
void ag_form_follow(ag_form *self, const struct ag_shortcut *all);

// ---- syntax.c

// Whether the attribute that `step` names comes next, and reading it into its slot.
bool ag_form_sees_attr(ag_form *self, const ag_format_step *step);
void ag_form_read_attr(ag_form *self, const ag_format_step *step);

// The same for a step whose attribute must be written. The cursor is at a token.
void ag_form_read_value(ag_form *self, const ag_format_step *step, size_t slot);

// Fails at `at` if the value is not of the slot's C++ class.
void ag_form_set_attr(ag_form *self, size_t slot, const ag_attr *value, const char *at);

// A single type, which may be written without its `!dialect.name`.
const ag_type *ag_form_parse_type(ag_form *self, const ag_format_step *step);

static inline void ag_form_read_type(ag_form *self, ag_reader *reader, const ag_format_step *step) {
  ag_hold_type(reader, &self->held[step->slot],
               self->slots[step->slot].syntax ? ag_form_parse_type(self, step)
                                              : ag_parse_type(reader));
}

// The attribute or the type that a text of the tables spells. NULL after a failure.
const ag_attr *ag_constant_attr(ag_reader *reader, const char *text);
const ag_type *ag_constant_type(ag_reader *reader, const char *text);

// Pops the numbers from `base` on into a dense array whose elements are of such a type.
const ag_attr *ag_pop_array(ag_reader *reader, const char *type, size_t base);

// ---- infer.c

// Sets the `source` of a slot of types.
void ag_form_prepare_inference(ag_form *self, size_t slot);

// Fills a slot of types that the text has left empty, if the tables say how. A single type stands
// for all operands of a group.
void ag_form_infer(ag_form *self, size_t slot);

// ---- assemble.c

// Moves all parts to the draft, and leaves the slots empty.
void ag_form_assemble(ag_form *self);

#endif
