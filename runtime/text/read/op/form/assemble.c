// From the slots that a format has filled to the op that the generic form would give.
#include "base/link.h"
#include "text/read/op/form/form.h"
#include "text/read/value/attribute.h"

#include <attrgen/walk.h>

AG_IF_LINKED(ag_form_infer);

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

// Puts the operands in the order of their slots. Those of one slot keep theirs.
static AG_NEVER_INLINE void sort_operands(ag_form *self) {
  ag_reader *reader = self->parser.reader;
  size_t first = self->draft->operands, end = reader->stacks.operands.count;
  for (size_t slot = 0; slot <= self->operand_slot; slot++)
    for (size_t i = first; self->held[slot].count > 0 && i < end; i++)
      if (reader->stacks.operands.items[i].slot == slot)
        AG_STACK(reader, operands, reader->stacks.operands.items[i]);
  ag_operand *operands = reader->stacks.operands.items;
  if (ag_reader_ok(reader))
    memcpy(operands + first, operands + end, (end - first) * sizeof *operands);
  reader->stacks.operands.count = end;
  self->is_shuffled = false;
}

// The type that stands for all `count` values of a slot, if that is known without inference.
static inline const ag_type *known_type(const ag_slot *slot, const ag_holding *held, size_t count) {
  if (held->count > 0)
    return held->count == 1 && count == 1 ? held->parts->type : NULL;
  if (!held->source)
    return held->inferred;
  if (held->source->count == 0)
    return NULL;
  const ag_type *input = held->source->parts->type;
  return slot->flags & AG_SLOT_COPIES ? input : input == held->input ? held->inferred : NULL;
}

// `typed` operands of the stack have their types. Returns how many have now.
static AG_NEVER_INLINE size_t add_operand_types(ag_form *self, size_t slot, size_t typed) {
  ag_stacks *stacks = &self->parser.reader->stacks;
  const ag_holding *types = &self->held[slot];
  if (types->count == 0 && AG_IS_LINKED(ag_form_infer))
    ag_form_infer(self, slot);
  if (self->slots[slot].flags & AG_SLOT_PAIRED && types->count != types[-1].count)
    refuse_types(self,
                 types[-1].count && typed < stacks->operands.count
                     ? stacks->operands.items[typed].name.at
                     : self->draft->at,
                 types[-1].count, types->count);
  for (size_t i = 0; i < types->count; i++, typed++)
    if (typed < stacks->operands.count)
      stacks->operands.items[typed].type = types->parts[i].type;
  return typed;
}

static inline void type_operands(ag_form *self, ag_reader *reader) {
  ag_operand *operands = reader->stacks.operands.items;
  size_t typed = self->draft->operands;
  const ag_holding *held = self->held;
  for (const ag_slot *slot = self->slots, *end = slot + self->first_result; slot < end;
       slot++, held++) {
    if (slot->kind == AG_SLOT_OPERANDS) {
      if (held->count != 1)
        check_count(self, slot, held->count);
      continue;
    }
    const ag_type *type =
        slot->flags & AG_SLOT_PAIRED ? known_type(slot, held, held[-1].count) : NULL;
    if (!type) {
      typed = add_operand_types(self, (size_t)(slot - self->slots), typed);
      if (!ag_reader_ok(reader))
        return;
    }
    for (size_t count = type ? held[-1].count : 0; count > 0; count--)
      operands[typed++].type = type;
  }
  if (typed != reader->stacks.operands.count)
    refuse_types(self, self->draft->at, ag_draft_operand_count(reader, self->draft),
                 typed - self->draft->operands);
}

static inline void add_results(ag_form *self, ag_reader *reader, size_t slot) {
  const ag_holding *held = &self->held[slot];
  const ag_type *type = known_type(&self->slots[slot], held, 1);
  if (type) {
    AG_STACK(reader, types, type);
    return;
  }
  if (held->count == 0 && AG_IS_LINKED(ag_form_infer))
    ag_form_infer(self, slot);
  for (size_t i = 0; i < held->count; i++)
    AG_STACK(reader, types, held->parts[i].type);
}

// The number of parts in each slot of that kind.
static const ag_attr *sizes_of(ag_form *self, ag_slot_kind kind) {
  ag_reader *reader = self->parser.reader;
  size_t base = reader->stacks.numbers.count;
  for (size_t i = 0; i < self->list_count; i++)
    if (self->slots[i].kind == kind)
      AG_STACK(reader, numbers, (int64_t)self->held[i].count);
  return ag_pop_array(reader, "i32", base);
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
static AG_NEVER_INLINE void check_keys_differ(ag_form *self) {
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
  size_t kept = self->draft->entries, count = self->slot_count;
  for (size_t i = kept; i < reader->stacks.entries.count; i++) {
    uint32_t name = ag_entry_name(entries[i]);
    size_t slot = self->key_bits & ag_key_bit(name) ? self->first_attr : count;
    while (slot < count && (ag_entry_name(self->attrs[slot].entry) != name ||
                            self->slots[slot].kind == AG_SLOT_PROPERTY))
      slot++;
    if (slot < count)
      self->attrs[slot].entry.value = entries[i].value;
    else
      entries[kept++] = entries[i];
  }
  reader->stacks.entries.count = kept;
}

// The value of an attribute that is left out. A default is the same for each op, and sizes are not.
static AG_NEVER_INLINE uint32_t settle(ag_form *self, ag_held_attr *held) {
  const ag_slot *slot = &self->slots[held - self->attrs];
  const ag_attr *value =
      slot->fallback ? ag_constant_attr(self->parser.reader, slot->fallback)
                     : sizes_of(self, slot->kind == AG_SLOT_OPERAND_SIZES ? AG_SLOT_OPERANDS
                                                                          : AG_SLOT_RESULT_TYPES);
  if (value && slot->fallback)
    held->fallback = value->node.id;
  return value ? value->node.id : 0;
}

// Which attributes an op has is hard to foresee, so this does not branch on it.
static inline void add_attrs(ag_form *self, ag_reader *reader) {
  size_t room = reader->stacks.entries.count + self->slot_count;
  if (room > reader->stacks.entries.capacity &&
      !ag_reader_memory(reader, ag_grow(reader->context->allocator, &reader->stacks.entries.items,
                                        &reader->stacks.entries.capacity, room, sizeof(ag_entry))))
    return;
  size_t count = reader->stacks.entries.count;
  for (ag_held_attr *held = self->attrs + self->first_attr, *end = self->attrs + self->slot_count;
       held < end; held++) {
    uint32_t value = held->entry.value | (held->fallback & -(uint32_t)!held->entry.value);
    if (value == AG_UNSETTLED)
      value = settle(self, held);
    held->entry.value = 0;
    reader->stacks.entries.items[count] = (ag_entry){held->entry.key, value};
    count += value != 0;
  }
  reader->stacks.entries.count = count;
}

// ---- All of them

void ag_form_assemble(ag_form *self) {
  ag_reader *reader = self->parser.reader;
  if (self->dictionaries > 1)
    check_keys_differ(self);
  if (self->dictionaries > 0)
    take_declared(self);
  if (self->is_shuffled)
    sort_operands(self);
  type_operands(self, reader);
  for (size_t slot = self->first_result; slot < self->list_count; slot++) {
    if (self->slots[slot].kind == AG_SLOT_RESULT_TYPES)
      add_results(self, reader, slot);
    else if (self->slots[slot].kind == AG_SLOT_REGIONS)
      add_regions(self, slot);
    else
      for (size_t i = 0; i < self->held[slot].count; i++)
        AG_STACK(reader, successors, self->held[slot].parts[i].successor);
  }
  add_attrs(self, reader);
  for (ag_holding *held = self->held, *end = held + self->list_count; held < end; held++)
    held->count = 0;
  self->names.count = self->dictionaries = self->operand_slot = 0;
  ag_reader_built(reader, self->draft->at);
}
