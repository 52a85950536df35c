// The slots of an op, as the engine meets them.
#include "text/read/op/form/form.h"

#include "base/link.h"
#include "text/read/value/attribute.h"
#include "text/read/value/type.h"

// The built-in forms need neither.
AG_IF_LINKED(ag_directives);
AG_IF_LINKED(ag_form_prepare_inference);

bool ag_holding_grow(ag_reader *reader, ag_holding *held) {
  size_t capacity = held->capacity ? 2 * held->capacity : 2;
  ag_part *parts = ag_arena_array(&reader->in.scratch, capacity, sizeof *parts);
  if (!ag_reader_memory(reader, parts))
    return false;
  if (held->count > 0)
    memcpy(parts, held->parts, held->count * sizeof *parts);
  held->parts = parts;
  held->capacity = capacity;
  return true;
}

// ---- Operands, types, regions and successors

static ag_region *parse_region(ag_form *self, ag_holding *held) {
  ag_reader *reader = self->parser.reader;
  if (!ag_scan_sees_brace(&reader->in)) {
    ag_scan_missing(&reader->in, "expected '{' to begin a region");
    return NULL;
  }
  ag_region *region = ag_parse_region_with(reader, held->arguments);
  held->arguments = (ag_named_arguments){0};
  self->has_failed_inside = !ag_reader_ok(reader);
  return region;
}

void ag_form_read_item(ag_form *self, const ag_format_step *step) {
  ag_reader *reader = self->parser.reader;
  ag_holding *held = &self->held[step->slot];
  switch (self->slots[step->slot].kind) {
  case AG_SLOT_OPERANDS: ag_form_read_operand(self, reader, step->slot); break;
  case AG_SLOT_REGIONS: ag_hold(reader, held, (ag_part){.region = parse_region(self, held)}); break;
  case AG_SLOT_SUCCESSORS:
    ag_hold(reader, held, (ag_part){.successor = ag_parse_successor(reader)});
    break;
  default: ag_form_read_type(self, reader, step); break;
  }
}

void ag_form_add_signature(ag_form *self, const ag_type *type, size_t inputs, size_t results) {
  ag_reader *reader = self->parser.reader;
  if (!ag_reader_imply(reader, self->draft->at, ag_type_result_count(type)))
    return;
  for (size_t i = 0; i < ag_type_input_count(type); i++)
    ag_hold_type(reader, &self->held[inputs], ag_type_input(type, i));
  for (size_t i = 0; i < ag_type_result_count(type); i++)
    ag_hold_type(reader, &self->held[results], ag_type_result(type, i));
}

static bool sees_item(ag_reader *reader, const ag_slot *slot) {
  switch (slot->kind) {
  case AG_SLOT_OPERANDS: return ag_scan_peek(&reader->in) == '%';
  case AG_SLOT_REGIONS: return ag_scan_sees_brace(&reader->in);
  case AG_SLOT_SUCCESSORS: return ag_scan_peek(&reader->in) == '^';
  default: return ag_sees_type(reader);
  }
}

static void read_list(ag_form *self, const ag_format_step *step) {
  do
    ag_form_read_item(self, step);
  while (ag_scan_accept(&self->parser.reader->in, ','));
}

// `(a, b), (), (c)`, or nothing.
static void read_nested(ag_form *self, const ag_format_step *step) {
  ag_reader *reader = self->parser.reader;
  ag_scanner *in = &reader->in;
  const ag_slot *slot = &self->slots[step->slot];
  size_t base = reader->stacks.numbers.count;
  for (bool more = true; more && ag_scan_accept(in, '('); more = ag_scan_accept(in, ',')) {
    size_t before = self->held[step->slot].count;
    if (ag_scan_peek(in) != ')')
      read_list(self, step);
    ag_scan_expect(in, ')', "expected ')'");
    AG_STACK(reader, numbers, (int64_t)(self->held[step->slot].count - before));
  }
  if (slot->kind == AG_SLOT_OPERANDS && ag_reader_ok(reader))
    ag_form_hold_attr(self, slot->other, ag_pop_array(reader, "i32", base));
  reader->stacks.numbers.count = base;
}

// A list of types has at least one. Any other list may be empty.
static void read_parts(ag_form *self, const ag_format_step *step) {
  ag_reader *reader = self->parser.reader;
  const ag_slot *slot = &self->slots[step->slot];
  bool is_type = slot->kind == AG_SLOT_OPERAND_TYPES || slot->kind == AG_SLOT_RESULT_TYPES;
  if (slot->flags & AG_SLOT_NESTED)
    read_nested(self, step);
  else if (slot->flags & AG_SLOT_VARIADIC && (is_type || sees_item(reader, slot)))
    read_list(self, step);
  else if (!(slot->flags & AG_SLOT_VARIADIC) &&
           (!(slot->flags & AG_SLOT_OPTIONAL) || sees_item(reader, slot)))
    ag_form_read_item(self, step);
}

// `%a: T loc(...), ...`, or nothing.
static void read_arguments(ag_reader *reader, ag_holding *region) {
  for (bool more = ag_scan_peek(&reader->in) == '%'; more;
       more = ag_scan_accept(&reader->in, ',')) {
    ag_named_argument argument = ag_parse_named_argument(reader);
    argument.location = ag_parse_trailing_location(reader);
    ag_add_named_argument(reader, &region->arguments, argument);
  }
}

// ---- attr-dict and prop-dict

static bool sees_dictionary(ag_scanner *in, const ag_format_step *step) {
  return step->flags & AG_STEP_KEYWORD ? ag_sees_token(in, "attributes") : ag_scan_sees_brace(in);
}

static void read_dictionary(ag_form *self, const ag_format_step *step) {
  ag_reader *reader = self->parser.reader;
  if (!sees_dictionary(&reader->in, step))
    return;
  if (step->flags & AG_STEP_KEYWORD)
    ag_scan_word(&reader->in);
  ag_form_read_entries(self);
}

static void read_properties(ag_form *self) {
  ag_reader *reader = self->parser.reader;
  ag_scanner *in = &reader->in;
  const char *at = ag_scan_here(in);
  const ag_attr *given = NULL;
  if (ag_scan_accept(in, '<')) {
    given = ag_parse_attr(reader);
    ag_scan_expect(in, '>', "expected '>' to close properties");
    if (!ag_attr_has_kind(given, AG_ATTR_DICTIONARY))
      ag_scan_fail(in, at, "expected DictionaryAttr to set properties");
  }
  size_t count = self->slot_count;
  for (size_t i = 0; i < count; i++)
    if (self->slots[i].flags & AG_SLOT_REQUIRED &&
        !ag_attr_find(given, ag_str_of(self->slots[i].name)))
      ag_scan_fail(in, self->draft->at,
                   "expected key entry for %s in DictionaryAttr to set Properties.",
                   self->slots[i].name);
  for (size_t i = 0; i < ag_attr_count(given) && ag_scan_ok(in); i++) {
    ag_named_attr entry = ag_attr_entry(given, i);
    size_t slot = 0;
    while (slot < count && !(self->slots[slot].flags & AG_SLOT_LISTED &&
                             ag_str_equal(ag_str_of(self->slots[slot].name), entry.name)))
      slot++;
    if (slot < count)
      ag_form_set_attr(self, slot, entry.value, at);
    else
      ag_scan_fail(in, at, "unknown key '%.*s' when parsing properties dictionary",
                   AG_QUOTE(entry.name));
  }
}

// ---- For the engine

// MLIR takes a `{}` at the start of a group, and then finds the group absent.
static bool sees_first_region(ag_scanner *in, const ag_holding *held) {
  if (!ag_scan_sees_brace(in))
    return false;
  const char *brace = in->at++;
  if (!held->arguments.first && ag_scan_accept(in, '}'))
    return false;
  in->at = brace;
  return true;
}

static bool sees_slot(ag_parser *parser, const ag_format_step *step) {
  ag_form *self = (ag_form *)parser;
  ag_scanner *in = &parser->reader->in;
  const ag_slot *slot = &self->slots[step->slot];
  if (slot->kind >= AG_SLOT_PROPERTY)
    return ag_form_sees_attr(self, step);
  if (slot->kind == AG_SLOT_DICTIONARY)
    return sees_dictionary(in, step);
  if (step->flags & AG_STEP_ARGUMENTS)
    return ag_scan_peek(in) == '%';
  if (slot->kind == AG_SLOT_PROPERTIES || slot->flags & AG_SLOT_NESTED)
    return ag_scan_peek(in) == (slot->kind == AG_SLOT_PROPERTIES ? '<' : '(');
  return slot->kind == AG_SLOT_REGIONS && !(slot->flags & AG_SLOT_VARIADIC)
             ? sees_first_region(in, &self->held[step->slot])
             : sees_item(parser->reader, slot);
}

static void read_slot(ag_parser *parser, const ag_format_step *step) {
  ag_form *self = (ag_form *)parser;
  unsigned kind = self->slots[step->slot].kind;
  if (kind >= AG_SLOT_PROPERTY)
    ag_form_read_attr(self, step);
  else if (step->flags & AG_STEP_ARGUMENTS)
    read_arguments(parser->reader, &self->held[step->slot]);
  else if (kind <= AG_SLOT_SUCCESSORS)
    read_parts(self, step);
  else if (kind == AG_SLOT_DICTIONARY)
    read_dictionary(self, step);
  else
    read_properties(self);
}

static const ag_attr *get_slot(const ag_parser *parser, const ag_format_step *step) {
  return ag_form_attr((const ag_form *)parser, step->slot);
}

static void set_slot(ag_parser *parser, const ag_format_step *step, const ag_attr *value) {
  ag_form *self = (ag_form *)parser;
  if (self->slots[step->slot].kind < AG_SLOT_PROPERTY ||
      !ag_context_owns(parser->reader->context, value))
    ag_parser_fail(parser, "argument %zu of the directive cannot be set to this attribute",
                   (size_t)(step - parser->call - 1));
  else
    ag_form_set_attr(self, step->slot, value, parser->token);
}

const ag_slots ag_op_slots = {sees_slot, read_slot, get_slot, set_slot, ag_directives};

// ---- A whole op

static void prepare_attr(ag_form *self, size_t index) {
  const ag_slot *slot = &self->slots[index];
  const ag_name *key = ag_name_intern(self->parser.reader->context, ag_str_of(slot->name));
  if (!key)
    return;
  bool is_property =
      slot->kind == AG_SLOT_PROPERTY || !(self->plan->form->flags & AG_FORM_NO_PROPERTIES);
  self->attrs[index].entry.key = ag_entry_key(key->id, is_property);
  self->attrs[index].fallback = slot->fallback || slot->kind > AG_SLOT_ATTR ? AG_UNSETTLED : 0;
  self->key_bits |= ag_key_bit(key->id);
}

static AG_NEVER_INLINE ag_form *new_form(ag_reader *reader, ag_op_plan *plan) {
  const ag_op_form *form = plan->form;
  ag_form *self = ag_reader_allocate(reader, sizeof *self + form->slot_count * sizeof *self->held);
  ag_held_attr *attrs = ag_reader_allocate(reader, form->slot_count * sizeof *attrs);
  if (!self || !attrs)
    return NULL;
  self->parser = (ag_parser){.reader = reader, .slots = &ag_op_slots};
  self->plan = plan;
  self->slots = form->slots;
  self->slot_count = form->slot_count;
  self->attrs = attrs;
  for (size_t i = 0; i < form->slot_count; i++) {
    unsigned kind = form->slots[i].kind;
    self->first_result += kind < AG_SLOT_RESULT_TYPES;
    self->list_count += kind <= AG_SLOT_SUCCESSORS;
    self->first_attr += kind < AG_SLOT_PROPERTY;
    if (kind >= AG_SLOT_PROPERTY)
      prepare_attr(self, i);
    else if (AG_IS_LINKED(ag_form_prepare_inference) &&
             (kind == AG_SLOT_OPERAND_TYPES || kind == AG_SLOT_RESULT_TYPES))
      ag_form_prepare_inference(self, i);
  }
  if (!plan->shortcuts)
    plan->shortcuts = ag_shortcuts_of(reader, form);
  if (form->terminator)
    plan->terminator = ag_plan_of(reader, ag_str_of(form->terminator));
  return ag_reader_built(reader, reader->in.at) ? self : NULL;
}

static AG_NEVER_INLINE void explain(ag_form *self) {
  ag_reader *reader = self->parser.reader;
  ag_scanner *in = &reader->in;
  const ag_op_form *form = self->plan->form;
  if (ag_gave_up(in)) {
    in->status = AG_OK;
    ag_scan_fail(in, form->synopsis ? in->failed_at : self->draft->at,
                 "cannot read this '%.*s': %s", AG_QUOTE(form->name), in->obstacle);
    ag_scan_note(in, NULL, AG_OR_CONVERT);
  }
  if (in->status != AG_INVALID || self->has_failed_inside || !form->synopsis)
    return;
  ag_buffer note = {.allocator = reader->context->allocator};
  ag_buffer_format(&note, "the format of '%.*s' is: %s", AG_QUOTE(form->name), form->synopsis);
  self->plan->note = ag_arena_copy(&in->scratch, ag_buffer_text(&note));
  if (note.failed || !self->plan->note.data)
    in->status = AG_OUT_OF_MEMORY;
  reader->failed_plan = self->plan;
  ag_buffer_free(&note);
}

void ag_parse_form(ag_reader *reader, ag_op_plan *plan, ag_draft *draft) {
  ag_form *self = plan->spare ? plan->spare : new_form(reader, plan);
  if (!self)
    return;
  plan->spare = self->next_spare;
  self->draft = draft;
  self->parser.op_name = draft->at;
  ag_form_follow(self, plan->shortcuts);
  if (ag_scan_peek(&reader->in) == 'l')
    ag_draft_parse_location(reader, draft);
  if (ag_reader_built(reader, draft->at))
    ag_form_assemble(self);
  if (!ag_reader_ok(reader)) {
    explain(self);
    return;
  }
  self->next_spare = plan->spare;
  plan->spare = self;
}
