// An op while its format is being followed. Each slot gathers its parts in a list of its own, in
// whatever order the text has them. At the end they go to the draft in the order of the slots.
#ifndef AG_TEXT_READ_OP_FORM_FORM_H
#define AG_TEXT_READ_OP_FORM_FORM_H

#include "base/inline.h"
#include "text/read/op/form/plan.h"
#include "text/read/value/format.h"

typedef union ag_part {
  ag_operand operand;
  const ag_type *type;
  struct {
    ag_region *region;
    bool is_built; // by a C function, so nothing in it has a place yet
  };
  ag_block *successor;
  ag_named_argument *name;
} ag_part;

// What one slot holds.
typedef struct ag_holding {
  ag_part *parts;
  size_t capacity, count;
  const ag_attr *attr;          // of a slot that holds one attribute
  ag_named_arguments arguments; // for its next region
  // These outlast the op.
  const ag_name *key;  // of an attribute
  const void *checked; // the latest value that was found to be of the slot's class
  ag_cache *caches;    // of values in its syntax: short, then qualified; or NULL
} ag_holding;

// It lives as long as the reader, and serves op after op of one name.
typedef struct ag_form {
  ag_parser parser;
  ag_op_plan *plan;
  const ag_slot *slots;
  ag_draft *draft;
  ag_holding names;       // that a C function has taken
  size_t dictionaries;    // how many of the op's attr-dicts had entries
  uint64_t key_bits;      // the ag_key_bit of each declared attribute
  bool has_failed_inside; // one of its regions
  struct ag_form *next_spare;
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

// Reads one more operand, type, region or successor.
void ag_form_read_item(ag_form *self, const ag_format_step *step);

// Adds the inputs and the results of a function type to two slots.
void ag_form_add_signature(ag_form *self, const ag_type *type, size_t inputs, size_t results);

// ---- syntax.c

// The slot's `caches`, which all slots of one syntax share.
ag_cache *ag_caches_of(ag_reader *reader, const ag_slot *slot);

// Whether the attribute that `step` names comes next, and reading it into its slot.
bool ag_form_sees_attr(ag_form *self, const ag_format_step *step);
void ag_form_read_attr(ag_form *self, const ag_format_step *step);

// Fails at `at` if the value is not of the slot's C++ class.
void ag_form_set_attr(ag_form *self, size_t slot, const ag_attr *value, const char *at);

// A single type, which may be written without its `!dialect.name`.
const ag_type *ag_form_parse_type(ag_form *self, const ag_format_step *step);

// The attribute or the type that a text of the tables spells. NULL after a failure.
const ag_attr *ag_constant_attr(ag_reader *reader, const char *text);
const ag_type *ag_constant_type(ag_reader *reader, const char *text);

// ---- infer.c

// Fills a slot of types that the text has left empty, if the tables say how. A single type stands
// for all operands of a group.
void ag_form_infer(ag_form *self, size_t slot);

// ---- assemble.c

// Moves all parts to the draft, and leaves the slots empty.
void ag_form_assemble(ag_form *self);

#endif
