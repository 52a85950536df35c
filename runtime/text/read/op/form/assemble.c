// From the slots that a format has filled to the op that the generic form would give.
#include "text/read/op/form/form.h"
#include "text/read/value/attribute.h"

#include <attrgen/elements.h>
#include <attrgen/walk.h>

// ---- Operands and results

static void refuse_types(ag_form *self, const char *at, size_t operands, size_t types) {
  ag_scan_fail(&self->parser.reader->in, at,
               "number of operands and types do not match: got %zu operands and %zu types",
               operands, types);
}

// Only a supplied format or a C function can leave such a slot empty, or fill it twice.
static AG_NEVER_INLINE void check_count(ag_form *self, const ag_slot *slot, size_t count) {
  if (!(slot->flags & (AG_SLOT_VARIADIC | AG_SLOT_NESTED)) &&
      (count > 1 || !(slot->flags & AG_SLOT_OPTIONAL)))
    ag_scan_fail(&self->parser.reader->in, self->draft->at,
                 "expected one operand in one of the op's groups, but found %zu", count);
}

// The one type that the slot copies from a single value, if that is known by now. Most types are.
static inline const ag_type *copied_type(const ag_form *self, const ag_slot *slot) {
  const ag_holding *source = &self->held[slot->other];
  return (slot->flags & (AG_SLOT_COPIES | AG_SLOT_INFERS_LIST)) == AG_SLOT_COPIES &&
                 source->count > 0
             ? source->parts->type
             : NULL;
}

// `typed` operands of the stack have their types. Returns how many have now.
static inline size_t add_operand_types(ag_form *self, const ag_slot *slot, ag_holding *types,
                                       size_t typed) {
  ag_stacks *stacks = &self->parser.reader->stacks;
  bool is_paired = slot->flags & AG_SLOT_PAIRED;
  const ag_type *copied = types->count == 0 && is_paired ? copied_type(self, slot) : NULL;
  if (copied) {
    while (typed < stacks->operands.count)
      stacks->operands.items[typed++].type = copied;
    return typed;
  }
  if (types->count == 0)
    ag_form_infer(self, (size_t)(slot - self->slots));
  if (is_paired && types->count != types[-1].count)
    refuse_types(self, types[-1].count ? types[-1].parts->operand.name.at : self->draft->at,
                 types[-1].count, types->count);
  for (size_t i = 0; i < types->count; i++, typed++)
    if (typed < stacks->operands.count)
      stacks->operands.items[typed].type = types->parts[i].type;
  return typed;
}

// The number of parts in each slot of that kind.
static const ag_attr *sizes_of(ag_form *self, ag_slot_kind kind) {
  ag_reader *reader = self->parser.reader;
  size_t base = reader->stacks.numbers.count;
  for (size_t i = 0; i < self->plan->form->slot_count; i++)
    if (self->slots[i].kind == kind)
      AG_STACK(reader, numbers, (int64_t)self->held[i].count);
  const ag_attr *sizes = ag_attr_new_dense_integer_array(
      reader->context, ag_constant_type(reader, "i32"), AG_ABOVE(reader->stacks.numbers, base));
  reader->stacks.numbers.count = base;
  return sizes;
}

// ---- Regions

static void place_arguments(ag_form *self, const ag_region *region) {
  for (const ag_block *block = region->first; block; block = block->next)
    for (size_t i = 0; i < block->argument_count; i++)
      if (!block->arguments[i]->location)
        ag_attach_location(self->parser.reader, self->draft->location, NULL,
                           &block->arguments[i]->value);
}

static void place_op(ag_form *self, ag_op *op) {
  ag_reader *reader = self->parser.reader;
  ag_position position = ag_reader_position(reader, self->draft->at);
  op->position_low = (uint32_t)position;
  if (position > UINT32_MAX && ag_op_ensure_extra(op))
    op->extra->position_high = (uint32_t)(position >> 32);
  if (!op->location)
    ag_attach_location(reader, self->draft->location, op, NULL);
  for (size_t i = 0; i < ag_op_region_count(op); i++)
    place_arguments(self, ag_op_region(op, i));
}

// A fault in what the text only implies is shown at the op that implies it.
static void place_region(ag_form *self, const ag_region *region) {
  place_arguments(self, region);
  for (const ag_block *block = region->first; block; block = block->next)
    for (ag_op *top = block->first; top; top = top->next)
      for (ag_op *op = top; op; op = ag_walk_next(top, op))
        place_op(self, op);
}

static bool ends_in_terminator(ag_form *self, const ag_block *block) {
  if (!block->last || block->last->name == self->plan->terminator->name)
    return block->last;
  const ag_op_plan *last = ag_plan_of(self->parser.reader, block->last->name->text);
  return last && last->form && last->form->flags & AG_FORM_IS_TERMINATOR;
}

// A region that the text does not have stays without a block.
static AG_NEVER_INLINE void add_regions(ag_form *self, size_t slot) {
  ag_reader *reader = self->parser.reader;
  const ag_op_form *form = self->plan->form;
  ag_holding *held = &self->held[slot];
  held->arguments = (ag_named_arguments){0};
  if (held->count == 0 && ag_slot_is_single(&self->slots[slot])) {
    ag_region *absent = ag_region_new(reader->context);
    AG_STACK(reader, regions, absent);
  }
  for (size_t i = 0; i < held->count; i++) {
    ag_region *region = held->parts[i].region;
    if (held->parts[i].is_built)
      place_region(self, region);
    if (!region->first && (form->terminator || form->flags & AG_FORM_SINGLE_BLOCK))
      ag_region_add_block(region);
    if (form->terminator && region->last && !ends_in_terminator(self, region->last))
      ag_add_terminator(reader, &(ag_draft){.at = self->draft->at},
                        self->plan->terminator->name->text, region->last, NULL);
    AG_STACK(reader, regions, region);
  }
}

// ---- Attributes

// One dictionary has been checked while it was read.
static void check_keys_differ(ag_form *self) {
  ag_reader *reader = self->parser.reader;
  size_t dictionary = ++reader->dictionary_count;
  for (size_t i = self->draft->entries; i < reader->stacks.entries.count; i++) {
    uint32_t key = ag_entry_name(reader->stacks.entries.items[i]);
    if (reader->key_marks.items[key].in_op == dictionary)
      ag_scan_fail(&reader->in, self->draft->at,
                   "attribute '%.*s' occurs more than once in the attribute list",
                   AG_QUOTE(ag_context_name(reader->context, key)->text));
    reader->key_marks.items[key].in_op = dictionary;
  }
}

// A declared attribute in attr-dict takes the place of what the format has read for it.
static void take_declared(ag_form *self) {
  ag_reader *reader = self->parser.reader;
  ag_entry *entries = reader->stacks.entries.items;
  size_t kept = self->draft->entries, count = self->plan->form->slot_count;
  for (size_t i = kept; i < reader->stacks.entries.count; i++) {
    size_t slot = self->key_bits & ag_key_bit(ag_entry_name(entries[i])) ? 0 : count;
    while (slot < count && (self->slots[slot].kind < AG_SLOT_ATTR ||
                            self->held[slot].key->id != ag_entry_name(entries[i])))
      slot++;
    if (slot < count)
      self->held[slot].attr = ag_context_attr(reader->context, entries[i].value);
    else
      entries[kept++] = entries[i];
  }
  reader->stacks.entries.count = kept;
}

static AG_NEVER_INLINE const ag_attr *left_out(ag_form *self, const ag_slot *slot) {
  return slot->fallback
             ? ag_constant_attr(self->parser.reader, slot->fallback)
             : sizes_of(self, slot->kind == AG_SLOT_OPERAND_SIZES ? AG_SLOT_OPERANDS
                                                                  : AG_SLOT_RESULT_TYPES);
}

// The slots of attributes are the last ones.
static inline void add_attrs(ag_form *self, const ag_slot *slot, const ag_slot *end) {
  ag_reader *reader = self->parser.reader;
  bool has_properties = !(self->plan->form->flags & AG_FORM_NO_PROPERTIES);
  for (ag_holding *held = self->held + (slot - self->slots); slot < end; slot++, held++) {
    const ag_attr *value = held->attr;
    held->attr = NULL;
    if (!value && (slot->fallback || slot->kind > AG_SLOT_ATTR))
      value = left_out(self, slot);
    if (value)
      AG_STACK(reader, entries,
               ag_entry_new(held->key, value, has_properties || slot->kind == AG_SLOT_PROPERTY));
  }
}

// ---- All of them

void ag_form_assemble(ag_form *self) {
  ag_reader *reader = self->parser.reader;
  const ag_slot *slot = self->slots, *end = slot + self->plan->form->slot_count;
  size_t typed = self->draft->operands;
  if (self->dictionaries > 1)
    check_keys_differ(self);
  if (self->dictionaries > 0)
    take_declared(self);
  ag_holding *held = self->held;
  for (; slot < end && slot->kind < AG_SLOT_PROPERTY; slot++, held++) {
    if (slot->kind == AG_SLOT_OPERANDS) {
      if (held->count != 1)
        check_count(self, slot, held->count);
      for (size_t i = 0; i < held->count; i++)
        AG_STACK(reader, operands, held->parts[i].operand);
    } else if (slot->kind == AG_SLOT_OPERAND_TYPES) {
      typed = add_operand_types(self, slot, held, typed);
    } else if (slot->kind == AG_SLOT_RESULT_TYPES) {
      if (held->count == 0)
        ag_form_infer(self, (size_t)(slot - self->slots));
      for (size_t i = 0; i < held->count; i++)
        AG_STACK(reader, types, held->parts[i].type);
    } else if (slot->kind == AG_SLOT_REGIONS) {
      add_regions(self, (size_t)(slot - self->slots));
    } else if (slot->kind == AG_SLOT_SUCCESSORS) {
      for (size_t i = 0; i < held->count; i++)
        AG_STACK(reader, successors, held->parts[i].successor);
    }
  }
  if (typed != reader->stacks.operands.count)
    refuse_types(self, self->draft->at, ag_draft_operand_count(reader, self->draft),
                 typed - self->draft->operands);
  add_attrs(self, slot, end);
  while (held > self->held)
    (--held)->count = 0;
  self->names.count = self->dictionaries = 0;
  ag_reader_built(reader, self->draft->at);
}
