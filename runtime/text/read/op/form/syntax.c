// The short ways in which a format lets an op's attributes, properties and types be written.
#include "text/read/op/form/form.h"
#include "text/read/value/attribute.h"
#include "text/read/value/declared.h"
#include "text/read/value/number.h"
#include "text/read/value/parameter.h"
#include "text/read/value/type.h"

#include <attrgen/elements.h>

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

const ag_attr *ag_pop_array(ag_reader *reader, const char *type, size_t base) {
  const ag_type *element = ag_constant_type(reader, type);
  const ag_attr *array = ag_attr_new_dense_integer_array(reader->context, element,
                                                         AG_ABOVE(reader->stacks.numbers, base));
  reader->stacks.numbers.count = base;
  return array;
}

// ---- Classes

enum { MEMBERSHIPS = 256 };

// A value that has been found to be of a class.
typedef struct ag_membership {
  const ag_constraint *test;
  const ag_node *value;
} membership;

static void check_class(ag_form *self, size_t slot, const ag_node *value, const char *at) {
  ag_reader *reader = self->parser.reader;
  const ag_syntax *syntax = self->slots[slot].syntax;
  if (!value || !syntax || !syntax->value.cpp_class || !ag_reader_built(reader, at))
    return;
  if (!reader->memberships &&
      !(reader->memberships = ag_reader_allocate(reader, MEMBERSHIPS * sizeof(membership))))
    return;
  const ag_constraint *test = &self->plan->rules->constraints[syntax->value.cpp_class - 1];
  membership *known = &reader->memberships[value->id % MEMBERSHIPS];
  if (known->value == value && known->test == test)
    return;
  const ag_type *type = (const ag_type *)value;
  const ag_attr *attr = (const ag_attr *)value;
  bool is_type = syntax->value.kind == AG_PARAMETER_TYPE;
  if (is_type ? ag_type_satisfies(test, type) : ag_attr_satisfies(test, attr))
    *known = (membership){test, value};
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
  ag_form_hold_attr(self, slot, value);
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
// whatever follows it, so not for one that a `: type`, a `::` or another flag could go on with. A
// constant is followed by white space, which the cursor has passed if its reading looked further.

// All steps of one syntax and with the same flags share it.
static ag_cache *cache_of(ag_reader *reader, const ag_syntax *syntax, unsigned flags) {
  const uintptr_t key[] = {(uintptr_t)syntax, flags & ~(unsigned)AG_STEP_OPTIONAL};
  ag_cache *cache = ag_map_get(&reader->syntaxes, AG_BYTES_OF(key));
  if (cache || !(cache = ag_reader_allocate(reader, sizeof *cache)))
    return cache;
  *cache = ag_cache_new();
  ag_str kept = ag_arena_copy(&reader->in.scratch, AG_BYTES_OF(key));
  void **place = kept.data ? ag_map_at(&reader->syntaxes, kept) : NULL;
  return ag_reader_memory(reader, place) && AG_APPEND(reader, &reader->value_caches, cache)
             ? *place = cache
             : NULL;
}

// Of a value that starts with `first`. It is all zero if such a value is not looked up.
static ag_ending ending_of(const ag_syntax *syntax, char first) {
  const ag_parameter *spec = &syntax->value;
  bool is_number = ag_byte_is(first, AG_BYTE_DIGIT) || first == '-';
  if (syntax->kind != AG_SYNTAX_VALUE || spec->flags & AG_PARAMETER_OPEN ||
      (spec->def && !(spec->def->flags & AG_DEF_IS_DOTTED)) ||
      (spec->enumeration && spec->enumeration->separator))
    return (ag_ending){0};
  char closer = (char)(first == '['                   ? ']'
                       : first == '<'                 ? '>'
                       : first == '"' && syntax->type ? '"'
                                                      : 0);
  if (closer)
    return (ag_ending){closer, closer, ' ', 1};
  if (syntax->type && (is_number || first == 't' || first == 'f' || spec->enumeration))
    return (ag_ending){',', ')', ' ' + 1, 0};
  if (spec->kind == AG_PARAMETER_ATTR && (is_number || first == 'd')) // a constant with its type
    return (ag_ending){'(', '(', ' ', 0};
  return (ag_ending){0};
}

// The text of the value at the cursor. A constant runs to the end of its line, or to ` loc(`.
static AG_ALWAYS_INLINE ag_str guess(const ag_scanner *in, ag_ending ending) {
  enum { LOC = sizeof " loc" - 1 };
  const char *end =
      ag_search(in->at + 1, in->at + 1 + AG_CACHE_LONGEST, ending.one, ending.other, ending.lowest);
  if (*end == '(')
    end = end - in->at > LOC && end[-LOC] == ' ' ? end - LOC : in->at;
  return ag_cache_stretch(in, end + ending.closes);
}

// A value that is new to the context may never come again.
static AG_NEVER_INLINE void read_afresh(ag_form *self, const ag_format_step *step) {
  ag_reader *reader = self->parser.reader;
  ag_scanner *in = &reader->in;
  const ag_syntax *syntax = syntax_of(self, step);
  const char *at = in->at;
  ag_ending ending = ag_cache_has_room(in) ? ending_of(syntax, *at) : (ag_ending){0};
  ag_str text = ending.one ? guess(in, ending) : (ag_str){0};
  uint32_t first_new = ag_context_node_limit(reader->context);
  const ag_attr *value = parse(reader, syntax, step->flags);
  ag_form_set_attr(self, step->slot, value, at);
  if (!ag_reader_built(reader, at) || !value || value->node.id >= first_new || text.size == 0)
    return;
  ag_held_attr *held = &self->attrs[step->slot];
  if (held->step != step && !(held->cache = cache_of(reader, syntax, step->flags)))
    return;
  held->step = step;
  held->ending = ending;
  ag_cache_keep(held->cache, in, text, (ag_meaning){.entry = held->entry});
}

void ag_form_read_value(ag_form *self, const ag_format_step *step, size_t slot) {
  ag_scanner *in = &self->parser.reader->in;
  ag_held_attr *held = &self->attrs[slot];
  const ag_meaning *known = held->step == step && ag_cache_has_room(in)
                                ? ag_cache_recall(held->cache, in, guess(in, held->ending))
                                : NULL;
  if (known)
    held->entry.value = known->entry.value;
  else
    read_afresh(self, step);
}

void ag_form_read_attr(ag_form *self, const ag_format_step *step) {
  ag_reader *reader = self->parser.reader;
  ag_scan_peek(&reader->in);
  if (step->flags & AG_STEP_IMPLIED)
    ag_form_hold_attr(self, step->slot, ag_constant_attr(reader, step->with.text));
  else if (!(step->flags & AG_STEP_OPTIONAL) || ag_form_sees_attr(self, step))
    ag_form_read_value(self, step, step->slot);
}
