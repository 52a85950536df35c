// From the slots that a format has filled to the op that the generic form would give.
#include "text/read/op/form/form.h"
#include "text/read/value/attribute.h"

#include <attrgen/elements.h>
#include <attrgen/walk.h>

static bool is_single(const ag_slot *slot) {
  return !(slot->flags & (AG_SLOT_OPTIONAL | AG_SLOT_VARIADIC | AG_SLOT_NESTED));
}

// ---- Operands and results

static void refuse_types(ag_form *self, const char *at, size_t operands, size_t types) {
  ag_scan_fail(&self->parser.reader->in, at ? at : self->draft->at,
               "number of operands and types do not match: got %zu operands and %zu types",
               operands, types);
}

// `*typed` operands of the stack have their types.
static void add_operand_types(ag_form *self, size_t slot, size_t *typed) {
  ag_reader *reader = self->parser.reader;
  ag_holding *types = &self->held[slot];
  bool is_paired = self->slots[slot].flags & AG_SLOT_PAIRED;
  size_t wanted = is_paired ? types[-1].count : types->count;
  if (types->count == 0)
    ag_form_infer(self, slot);
  if (is_paired && types->count != wanted)
    refuse_types(self, types[-1].at, wanted, types->count);
  for (size_t i = 0; i < types->count; i++, ++*typed)
    if (*typed < reader->stacks.operands.count)
      reader->stacks.operands.items[*typed].type = types->parts[i].type;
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
static void add_regions(ag_form *self, size_t slot) {
  ag_reader *reader = self->parser.reader;
  const ag_op_form *form = self->plan->form;
  const ag_holding *held = &self->held[slot];
  if (held->count == 0 && is_single(&self->slots[slot])) {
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
    size_t slot = 0;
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

static void add_attr(ag_form *self, size_t index) {
  ag_reader *reader = self->parser.reader;
  const ag_slot *slot = &self->slots[index];
  const ag_attr *value = self->held[index].attr;
  if (!value && slot->fallback)
    value = ag_constant_attr(reader, slot->fallback);
  else if (!value && slot->kind > AG_SLOT_ATTR)
    value = sizes_of(self,
                     slot->kind == AG_SLOT_OPERAND_SIZES ? AG_SLOT_OPERANDS : AG_SLOT_RESULT_TYPES);
  if (value)
    AG_STACK(reader, entries,
             ag_entry_new(self->held[index].key, value,
                          slot->kind == AG_SLOT_PROPERTY ||
                              !(self->plan->form->flags & AG_FORM_NO_PROPERTIES)));
}

// ---- All of them

// Only a supplied format or a C function can leave such a slot empty, or fill it twice.
static void check_count(ag_form *self, size_t slot, const char *noun) {
  size_t count = self->held[slot].count;
  unsigned flags = self->slots[slot].flags;
  if (count != 1 && !(flags & (AG_SLOT_VARIADIC | AG_SLOT_NESTED)) &&
      (count > 1 || !(flags & AG_SLOT_OPTIONAL)))
    ag_scan_fail(&self->parser.reader->in, self->draft->at,
                 "expected one %s in one of the op's groups, but found %zu", noun, count);
}

void ag_form_assemble(ag_form *self) {
  ag_reader *reader = self->parser.reader;
  size_t count = self->plan->form->slot_count, typed = self->draft->operands;
  if (self->dictionaries > 1)
    check_keys_differ(self);
  if (self->dictionaries > 0)
    take_declared(self);
  for (size_t slot = 0; slot < count && ag_reader_ok(reader); slot++) {
    const ag_holding *held = &self->held[slot];
    switch ((ag_slot_kind)self->slots[slot].kind) {
    case AG_SLOT_OPERANDS:
      check_count(self, slot, "operand");
      for (size_t i = 0; i < held->count; i++)
        AG_STACK(reader, operands, held->parts[i].operand);
      break;
    case AG_SLOT_OPERAND_TYPES: add_operand_types(self, slot, &typed); break;
    case AG_SLOT_RESULT_TYPES:
      if (held->count == 0)
        ag_form_infer(self, slot);
      for (size_t i = 0; i < held->count; i++)
        AG_STACK(reader, types, held->parts[i].type);
      break;
    case AG_SLOT_REGIONS: add_regions(self, slot); break;
    case AG_SLOT_SUCCESSORS:
      for (size_t i = 0; i < held->count; i++)
        AG_STACK(reader, successors, held->parts[i].successor);
      break;
    case AG_SLOT_DICTIONARY:
    case AG_SLOT_PROPERTIES: break;
    default: add_attr(self, slot); break;
    }
  }
  if (typed != reader->stacks.operands.count)
    refuse_types(self, NULL, ag_draft_operand_count(reader, self->draft),
                 typed - self->draft->operands);
  for (ag_holding *held = self->held; held < self->held + count; held++) {
    held->count = 0;
    held->attr = NULL;
    held->at = NULL;
    held->arguments = (ag_named_arguments){0};
  }
  self->names.count = self->dictionaries = 0;
  ag_reader_built(reader, self->draft->at);
}
