// The short ways in which a format lets an op's attributes, properties and types be written.
#include "text/read/op/form/form.h"
#include "text/read/value/attribute.h"
#include "text/read/value/declared.h"
#include "text/read/value/number.h"
#include "text/read/value/parameter.h"
#include "text/read/value/type.h"

// ---- Constants

enum { CONSTANTS = 251 };

typedef struct ag_constant {
  const char *text;
  const ag_attr *value;
  const ag_type *type; // that the value holds, or NULL
} constant;

// The tables have few texts, so each is looked up by its address, and a collision only costs time.
static const constant *constant_of(ag_reader *reader, const char *text) {
  static const constant none;
  if (!reader->constants &&
      !(reader->constants = ag_reader_allocate(reader, CONSTANTS * sizeof(constant))))
    return &none;
  constant *known = &reader->constants[(uintptr_t)text % CONSTANTS];
  if (known->text != text) {
    *known = (constant){text, ag_parse_fallback(reader, text), NULL};
    ag_attr_get_type(known->value, &known->type);
  }
  return known;
}

const ag_attr *ag_constant_attr(ag_reader *reader, const char *text) {
  return constant_of(reader, text)->value;
}

const ag_type *ag_constant_type(ag_reader *reader, const char *text) {
  return constant_of(reader, text)->type;
}

// ---- Classes

static void check_class(ag_form *self, size_t slot, const ag_node *value, const char *at) {
  ag_reader *reader = self->parser.reader;
  const ag_syntax *syntax = self->slots[slot].syntax;
  if (value == self->held[slot].checked || !syntax || !syntax->value.cpp_class ||
      !ag_reader_built(reader, at))
    return;
  const ag_constraint *test = &self->plan->rules->constraints[syntax->value.cpp_class - 1];
  const ag_type *type = (const ag_type *)value;
  const ag_attr *attr = (const ag_attr *)value;
  bool is_type = syntax->value.kind == AG_PARAMETER_TYPE;
  if (is_type ? ag_type_satisfies(test, type) : ag_attr_satisfies(test, attr))
    self->held[slot].checked = value;
  else
    ag_scan_fail(&reader->in, at, "invalid kind of %s specified: expected %.*s, but found %s",
                 is_type ? "type" : "attribute", AG_QUOTE(test->summary),
                 is_type ? ag_reader_show_type(reader, type) : ag_reader_show_attr(reader, attr));
}

const ag_type *ag_form_parse_type(ag_form *self, const ag_format_step *step) {
  ag_reader *reader = self->parser.reader;
  const ag_def *def = self->slots[step->slot].syntax->value.def;
  const char *at = ag_scan_here(&reader->in);
  if (step->flags & AG_STEP_QUALIFIED)
    return ag_parse_type(reader);
  const ag_type *type = def && ag_scan_peek(&reader->in) != '!'
                            ? (const ag_type *)ag_parse_stripped(reader, def)
                            : ag_parse_type(reader);
  check_class(self, step->slot, (const ag_node *)type, at);
  return type;
}

void ag_form_set_attr(ag_form *self, size_t slot, const ag_attr *value, const char *at) {
  check_class(self, slot, (const ag_node *)value, at);
  self->held[slot].attr = value;
}

// ---- Attributes

static const ag_syntax usual;

static bool sees(ag_reader *reader, const ag_syntax *syntax, unsigned flags) {
  ag_scanner *in = &reader->in;
  switch ((ag_syntax_kind)syntax->kind) {
  case AG_SYNTAX_SYMBOL: return ag_scan_peek(in) == '@';
  case AG_SYNTAX_UNIT: return ag_sees_token(in, "unit") || ag_sees_token(in, "unit_absent");
  case AG_SYNTAX_NAMED: return ag_sees_token(in, syntax->text);
  case AG_SYNTAX_ARRAY: return ag_scan_peek(in) == '[';
  case AG_SYNTAX_OPTIONAL: return ag_sees_token(in, "none") || sees(reader, syntax->item, flags);
  case AG_SYNTAX_VALUE: break;
  }
  if (flags & AG_STEP_KEYWORD && ag_scan_peek_word(in).size > 0)
    return true;
  if (syntax->opener)
    return ag_scan_peek(in) == syntax->opener;
  return flags & AG_STEP_QUALIFIED && syntax->value.kind != AG_PARAMETER_ENUM
             ? ag_sees_attr(reader)
             : ag_sees_parameter(reader, &syntax->value, flags);
}

// Where the format knows the type, a `: type` after a number or a string belongs to the op.
static const ag_attr *parse_typed(ag_reader *reader, const ag_type *type) {
  ag_scanner *in = &reader->in;
  char first = ag_scan_peek(in);
  if (first == '"')
    return ag_attr_new_typed_string(reader->context, ag_scan_string(in), type);
  return first == '-' || ag_byte_is(first, AG_BYTE_DIGIT) ? ag_parse_number(reader, type)
                                                          : ag_parse_attr(reader);
}

static const ag_attr *parse_attr(ag_reader *reader, const ag_syntax *syntax, unsigned flags) {
  ag_scanner *in = &reader->in;
  const ag_parameter *spec = &syntax->value;
  bool is_stripped =
      spec->def || spec->flags & AG_PARAMETER_OPEN || spec->kind != AG_PARAMETER_ATTR;
  if (flags & AG_STEP_KEYWORD && ag_scan_peek_word(in).size > 0)
    return ag_attr_new_string(reader->context, ag_scan_word(in));
  if (is_stripped && !(flags & AG_STEP_QUALIFIED))
    return ag_parse_parameter(reader, spec, flags);
  return syntax->type ? parse_typed(reader, ag_constant_type(reader, syntax->type))
                      : ag_parse_attr(reader);
}

static const ag_attr *parse_value(ag_reader *reader, const ag_syntax *syntax, unsigned flags) {
  const ag_parameter *spec = &syntax->value;
  const ag_type *type = NULL;
  uint64_t bits = 0;
  switch (spec->kind) {
  case AG_PARAMETER_ATTR:
  case AG_PARAMETER_INTEGERS:
  case AG_PARAMETER_FLOATS: return parse_attr(reader, syntax, flags);
  case AG_PARAMETER_ENUM:
    bits = ag_parse_enum(&reader->in, spec->enumeration, spec->flags & AG_PARAMETER_QUOTED);
    break;
  case AG_PARAMETER_SIGNED:
  case AG_PARAMETER_UNSIGNED:
    bits = ag_attr_unsigned_value(ag_parse_parameter(reader, spec, flags));
    break;
  default: return ag_parse_parameter(reader, spec, flags);
  }
  type = ag_constant_type(reader, syntax->type);
  return ag_reader_ok(reader) ? ag_attr_new_wide_integer(reader->context, type, &bits, 1) : NULL;
}

static const ag_attr *parse(ag_reader *reader, const ag_syntax *syntax, unsigned flags);

static const ag_attr *parse_array(ag_reader *reader, const ag_syntax *item_syntax) {
  ag_scanner *in = &reader->in;
  size_t base = reader->stacks.attrs.count;
  if (ag_scan_open(in, '[', ']', "expected '['")) {
    do {
      const ag_attr *item = parse(reader, item_syntax, 0);
      AG_STACK(reader, attrs, item);
    } while (ag_scan_more(in, ']', "expected ',' or ']'"));
  }
  const ag_attr *array = ag_attr_new_array(reader->context, AG_ABOVE(reader->stacks.attrs, base));
  reader->stacks.attrs.count = base;
  return array;
}

// The generator bounds how deep syntaxes nest.
static const ag_attr *parse(ag_reader *reader, const ag_syntax *syntax, unsigned flags) {
  ag_scanner *in = &reader->in;
  ag_context *context = reader->context;
  const ag_attr *item = NULL;
  switch ((ag_syntax_kind)syntax->kind) {
  case AG_SYNTAX_VALUE: return parse_value(reader, syntax, flags);
  case AG_SYNTAX_SYMBOL:
    if (ag_scan_peek(in) == '@')
      return ag_attr_new_string(context, ag_scan_symbol(in));
    ag_scan_reject(in, "expected valid '@'-identifier for symbol name");
    return NULL;
  case AG_SYNTAX_UNIT:
    if (ag_scan_accept_word(in, "unit_absent"))
      return ag_attr_new_bool(context, false);
    ag_expect_token(in, "unit");
    return ag_attr_new_unit(context);
  case AG_SYNTAX_NAMED:
    ag_expect_token(in, syntax->text);
    ag_expect_token(in, "<");
    item = parse(reader, syntax->item, 0);
    ag_expect_token(in, ">");
    return item;
  case AG_SYNTAX_ARRAY: return parse_array(reader, syntax->item);
  case AG_SYNTAX_OPTIONAL:
    item = ag_scan_accept_word(in, "none") ? NULL : parse(reader, syntax->item, 0);
    return ag_attr_new_array(context, &item, item != NULL);
  }
  return NULL;
}

static const ag_syntax *syntax_of(const ag_form *self, const ag_format_step *step) {
  const ag_syntax *syntax = self->slots[step->slot].syntax;
  return syntax ? syntax : &usual;
}

bool ag_form_sees_attr(ag_form *self, const ag_format_step *step) {
  return sees(self->parser.reader, syntax_of(self, step), step->flags);
}

// ---- Values that repeat
//
// As in a dictionary, most values are looked up whole. That is sound only for a value that ends
// whatever follows it, so not for one that a `: type`, a `::` or another flag could go on with.

ag_cache *ag_caches_of(ag_reader *reader, const ag_slot *slot) {
  const ag_syntax *syntax = slot->syntax;
  if (!syntax || syntax->kind != AG_SYNTAX_VALUE || syntax->value.flags & AG_PARAMETER_OPEN ||
      (syntax->value.def && !(syntax->value.def->flags & AG_DEF_IS_DOTTED)) ||
      (syntax->value.enumeration && syntax->value.enumeration->separator))
    return NULL;
  void **place =
      ag_map_at(&reader->syntaxes, (ag_str){(const char *)&slot->syntax, sizeof(void *)});
  if (!ag_reader_memory(reader, place))
    return NULL;
  ag_cache *caches = *place;
  if (caches || !(caches = ag_reader_allocate(reader, 2 * sizeof *caches)))
    return caches;
  caches[0] = caches[1] = ag_cache_new();
  return AG_APPEND(reader, &reader->value_caches, caches) &&
                 AG_APPEND(reader, &reader->value_caches, caches + 1)
             ? *place = caches
             : NULL;
}

// Where the value at the cursor probably ends, or NULL if it is not looked up.
static const char *guess_end(const char *at, const ag_syntax *syntax) {
  const char *limit = at + AG_CACHE_LONGEST;
  char closer = (char)(*at == '[' ? ']' : *at == '<' ? '>' : *at == '"' && syntax->type ? '"' : 0);
  if (closer)
    return ag_search(at + 1, limit, closer, closer, 0) + 1;
  return syntax->type && (ag_byte_is(*at, AG_BYTE_DIGIT) || *at == '-' || *at == 't' ||
                          *at == 'f' || syntax->value.enumeration)
             ? ag_search(at, limit, ',', ')', ' ' + 1)
             : NULL;
}

static AG_NEVER_INLINE void read_afresh(ag_form *self, const ag_format_step *step, ag_str text,
                                        ag_cache *cache) {
  ag_reader *reader = self->parser.reader;
  const char *at = reader->in.at;
  uint32_t first_new = ag_context_node_limit(reader->context);
  const ag_attr *value = parse(reader, syntax_of(self, step), step->flags);
  ag_form_set_attr(self, step->slot, value, at);
  if (ag_reader_built(reader, at) && value && text.size > 0 && value->node.id < first_new)
    ag_cache_keep(cache, &reader->in, text, (ag_meaning){.attr = value});
}

void ag_form_read_attr(ag_form *self, const ag_format_step *step) {
  ag_reader *reader = self->parser.reader;
  ag_scanner *in = &reader->in;
  ag_holding *held = &self->held[step->slot];
  if (step->flags & AG_STEP_IMPLIED) {
    held->attr = ag_constant_attr(reader, step->with.text);
    return;
  }
  if (step->flags & AG_STEP_OPTIONAL && !ag_form_sees_attr(self, step))
    return;
  const char *at = ag_scan_here(in);
  ag_cache *cache = held->caches && !(step->flags & AG_STEP_KEYWORD)
                        ? held->caches + ((step->flags & AG_STEP_QUALIFIED) != 0)
                        : NULL;
  const char *end =
      cache && ag_cache_has_room(in) ? guess_end(at, self->slots[step->slot].syntax) : NULL;
  ag_str text = ag_cache_stretch(in, end ? end : at);
  const ag_meaning *known = text.size > 0 ? ag_cache_recall(cache, in, text) : NULL;
  if (known)
    held->attr = known->attr;
  else
    read_afresh(self, step, text, cache);
}
