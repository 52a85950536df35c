// What the C function behind a custom directive can call when it reads part of an op. A call that
// does not suit its argument is an error in the text, so a faulty function cannot corrupt the IR.
#include "text/read/op/form/form.h"

enum {
  TYPES = 1 << AG_SLOT_OPERAND_TYPES | 1 << AG_SLOT_RESULT_TYPES,
  REGIONS = 1 << AG_SLOT_REGIONS,
  LISTS = TYPES | REGIONS | 1 << AG_SLOT_OPERANDS | 1 << AG_SLOT_SUCCESSORS,
};

// NULL after a failure.
static ag_form *form_of(ag_parser *parser) {
  if (parser->slots != &ag_op_slots)
    ag_parser_fail(parser, "the directive's function is for ops only");
  return ag_reader_built(parser->reader, parser->token) ? (ag_form *)parser : NULL;
}

static AG_NEVER_INLINE void refuse_list(ag_parser *parser, size_t argument, unsigned kinds) {
  if (form_of(parser) && ag_parser_slot(parser, argument))
    ag_parser_fail(parser, "argument %zu of the directive is no list of %s", argument,
                   kinds == TYPES     ? "types"
                   : kinds == REGIONS ? "regions"
                                      : "operands, types, regions or successors");
}

// The argument, which must be of one of the kinds. NULL after a failure.
static inline const ag_format_step *list_of(ag_parser *parser, size_t argument, unsigned kinds) {
  const ag_format_step *step = argument < parser->call->inner ? parser->call + 1 + argument : NULL;
  if (parser->slots == &ag_op_slots && step && step->kind == AG_STEP_SLOT &&
      kinds >> ((ag_form *)parser)->slots[step->slot].kind & 1)
    return ag_reader_built(parser->reader, parser->token) ? step : NULL;
  refuse_list(parser, argument, kinds);
  return NULL;
}

static inline ag_holding *held_by(ag_parser *parser, size_t argument, unsigned kinds) {
  const ag_format_step *step = list_of(parser, argument, kinds);
  return step ? &((ag_form *)parser)->held[step->slot] : NULL;
}

void ag_parser_read_item(ag_parser *parser, size_t argument) {
  parser->token = ag_scan_here(&parser->reader->in);
  const ag_format_step *step = list_of(parser, argument, LISTS);
  if (step)
    ag_form_read_item((ag_form *)parser, step);
}

// An argument that the function only refers to may have types that follow from others.
static const ag_holding *known_of(ag_parser *parser, size_t argument, unsigned kinds) {
  const ag_format_step *step = list_of(parser, argument, kinds);
  ag_form *self = (ag_form *)parser;
  if (step && step->flags & AG_STEP_REFERENCE && self->held[step->slot].count == 0 &&
      TYPES >> self->slots[step->slot].kind & 1)
    ag_form_infer(self, step->slot);
  return step ? &self->held[step->slot] : NULL;
}

size_t ag_parser_count(ag_parser *parser, size_t argument) {
  const ag_holding *held = known_of(parser, argument, LISTS);
  return held ? held->count : 0;
}

const ag_type *ag_parser_type(ag_parser *parser, size_t argument, size_t index) {
  const ag_holding *held = known_of(parser, argument, TYPES);
  return held && index < held->count ? held->parts[index].type : NULL;
}

static bool is_usable(ag_parser *parser, const ag_type *type) {
  if (!ag_context_owns(parser->reader->context, type))
    ag_parser_fail(parser, "the directive's function gave no type of this context");
  return ag_reader_ok(parser->reader);
}

void ag_parser_add_type(ag_parser *parser, size_t argument, const ag_type *type) {
  ag_holding *held = held_by(parser, argument, TYPES);
  if (held && is_usable(parser, type))
    ag_hold_type(parser->reader, held, type);
}

void ag_parser_add_region(ag_parser *parser, size_t argument, ag_region *region) {
  ag_holding *held = held_by(parser, argument, REGIONS);
  if (held && (!region || region->context != parser->reader->context || region->parent))
    ag_parser_fail(parser, "the directive's function gave no free region of this context");
  else if (held)
    ag_hold(parser->reader, held, (ag_part){.region = region, .is_built = true});
}

// ---- Names

size_t ag_parser_expect_name(ag_parser *parser) {
  ag_reader *reader = parser->reader;
  parser->token = ag_scan_here(&reader->in);
  ag_form *self = form_of(parser);
  ag_named_argument *named = self ? ag_reader_allocate(reader, sizeof *named) : NULL;
  if (!named)
    return 0;
  size_t number = self->names.count;
  named->name = ag_parse_argument_name(reader);
  ag_hold(reader, &self->names, (ag_part){.name = named});
  return number;
}

static ag_named_argument *named_by(ag_parser *parser, size_t name) {
  const ag_form *self = form_of(parser);
  if (self && name < self->names.count)
    return self->names.parts[name].name;
  ag_parser_fail(parser, "the op has no name with the number %zu", name);
  return NULL;
}

bool ag_parser_accept_location(ag_parser *parser, size_t name) {
  ag_named_argument *named = named_by(parser, name);
  if (!named || !ag_parser_sees(parser, "loc"))
    return false;
  named->location = ag_parse_trailing_location(parser->reader);
  return ag_reader_ok(parser->reader);
}

void ag_parser_add_argument(ag_parser *parser, size_t argument, size_t name, const ag_type *type) {
  const ag_named_argument *named = named_by(parser, name);
  ag_holding *held = held_by(parser, argument, REGIONS);
  if (named && held && is_usable(parser, type))
    ag_add_named_argument(parser->reader, &held->arguments,
                          (ag_named_argument){named->name, type, named->location, NULL});
}
