// Printing a dialect's value by its format, which gives equal values one spelling. A part that may
// be left out is printed only if one of its parameters differs from its default.
#include "ir/value/declared.h"
#include "base/spacing.h"
#include "ir/print/parts.h"
#include "ir/value/dialect.h"

typedef struct {
  ag_printer *printer;
  const ag_node *value;
  ag_spacing spacing;
} writer;

static void print_steps(writer *self, const ag_format_step *step, const ag_format_step *end);

static void print_body(ag_printer *printer, const ag_node *value, ag_spacing spacing) {
  const ag_format_step *format = ag_home_of(value)->def->format;
  print_steps(&(writer){printer, value, spacing}, format, ag_step_after(format));
}

static bool has_body(const ag_node *value) {
  char nothing[1];
  ag_printer probe = {.limited = true, .fixed = nothing};
  print_body(&probe, value, (ag_spacing){0});
  return probe.stopped;
}

// ---- Enums

static bool is_one_flag(uint64_t value) { return value && !(value & (value - 1)); }

static bool print_case(ag_printer *printer, const ag_enum_spec *spec, uint64_t value) {
  for (uint32_t i = 0; i < spec->case_count; i++)
    if (spec->cases[i].value == value) {
      ag_print_keyword(printer, spec->cases[i].spelling);
      return true;
    }
  return false;
}

// Groups that are preferred come first, then single flags, then groups for the bits that are left.
static void print_flags(ag_printer *printer, const ag_enum_spec *spec, uint64_t value,
                        bool is_quoted) {
  uint64_t left = value;
  for (int round = !spec->prints_groups; round < 3; round++)
    for (uint32_t i = 0; i < spec->case_count; i++) {
      const ag_enum_case *each = &spec->cases[round ? i : spec->case_count - 1 - i];
      if (is_one_flag(each->value) != (round == 1) || !(each->value & left) ||
          each->value & ~(round == 2 ? value : left))
        continue;
      ag_put(printer, left == value ? AG_STR("") : ag_str_of(spec->separator));
      (is_quoted ? ag_put : ag_print_keyword)(printer, each->spelling);
      left &= ~each->value;
    }
}

static void print_enum(ag_printer *printer, const ag_parameter *spec, uint64_t value) {
  const ag_enum_spec *cases = spec->enumeration;
  bool is_quoted = spec->flags & AG_PARAMETER_QUOTED;
  if ((!cases->separator || !value || is_one_flag(value)) && print_case(printer, cases, value))
    return;
  ag_put(printer, (ag_str){"\"", is_quoted});
  if (cases->separator)
    print_flags(printer, cases, value, is_quoted);
  ag_put(printer, (ag_str){"\"", is_quoted});
}

// ---- Parameters

static void print_nested(ag_printer *printer, const ag_parameter *spec, unsigned flags,
                         const ag_attr *item) {
  const ag_type *type = NULL;
  if (spec->kind == AG_PARAMETER_TYPE)
    ag_attr_get_type(item, &type);
  const ag_node *node = type ? &type->node : &item->node;
  bool is_stripped = spec->def && !(flags & AG_STEP_QUALIFIED) &&
                     !(spec->flags & AG_PARAMETER_NULLABLE) && ag_node_is_dialect(node) &&
                     ag_prints_by_format(node) && !ag_node_child(node, AG_DIALECT_TYPE) &&
                     !printer->stopped && has_body(node);
  if (!is_stripped && type)
    ag_print_type(printer, type);
  else if (!is_stripped)
    ag_print_attr(printer, item);
  else if (!ag_print_substitute(printer, node))
    print_body(printer, node, (ag_spacing){.is_tight = true});
}

static void print_item(ag_printer *printer, const ag_parameter *spec, unsigned flags,
                       const ag_attr *item) {
  switch ((ag_parameter_kind)spec->kind) {
  case AG_PARAMETER_ATTR:
  case AG_PARAMETER_TYPE: print_nested(printer, spec, flags, item); break;
  case AG_PARAMETER_BOOL: ag_print_attr(printer, item); break;
  case AG_PARAMETER_SIGNED:
    (flags & (AG_STEP_SIZES | AG_STEP_SHAPE) ? ag_put_size
                                             : ag_put_signed)(printer, ag_attr_signed_value(item));
    break;
  case AG_PARAMETER_UNSIGNED:
  case AG_PARAMETER_FLOAT: ag_print_scalar(printer, ag_scalar_of(item)); break;
  case AG_PARAMETER_ENUM: print_enum(printer, spec, ag_attr_unsigned_value(item)); break;
  case AG_PARAMETER_STRING:
    (flags & AG_STEP_KEYWORD ? ag_print_keyword : ag_print_string)(printer, ag_attr_text(item));
    break;
  case AG_PARAMETER_AFFINE_MAP: ag_print_bare_affine_map(printer, item); break;
  case AG_PARAMETER_INTEGERS:
  case AG_PARAMETER_FLOATS:
    (spec->flags & AG_PARAMETER_NULLABLE ? ag_print_attr : ag_print_bare_dense_array)(printer,
                                                                                      item);
    break;
  }
}

static void print_slot(writer *self, const ag_format_step *step) {
  ag_printer *printer = self->printer;
  const ag_parameter *spec = &ag_home_of(self->value)->def->parameters[step->slot];
  const ag_attr *value = ag_parameter_of(self->value, step->slot);
  bool is_list = spec->flags & AG_PARAMETER_LIST;
  if (!value || (is_list && ag_attr_count(value) == 0))
    return;
  ag_put(printer, ag_space_before_value(&self->spacing));
  if (printer->stopped)
    return;
  if (!is_list) {
    print_item(printer, spec, step->flags, value);
  } else if (step->flags & AG_STEP_SHAPE) {
    for (size_t i = 0; i < ag_attr_count(value) && !printer->stopped; i++) {
      print_item(printer, spec, step->flags, ag_attr_item(value, i));
      AG_PUT(printer, "x");
    }
    self->spacing.is_tight = true;
  } else {
    for (size_t i = 0; ag_put_next(printer, i, ag_attr_count(value)); i++)
      print_item(printer, spec, step->flags, ag_attr_item(value, i));
  }
}

// ---- Steps

static void print_token(writer *self, const char *token) {
  ag_put(self->printer, ag_space_before_token(&self->spacing, ag_str_of(token)));
  ag_put(self->printer, ag_str_of(token));
}

typedef enum { NO_SLOTS, ONLY_DEFAULTS, NEEDED } worth;

static worth worth_of(const writer *self, const ag_format_step *step, const ag_format_step *end) {
  worth most = NO_SLOTS;
  for (; step < end && most != NEEDED; step++)
    if (step->kind == AG_STEP_SLOT)
      most = ag_home_of(self->value)->outcome.defaults >> step->slot & 1 ? ONLY_DEFAULTS : NEEDED;
  return most;
}

static bool takes_first_branch(const writer *self, const ag_format_step *group) {
  const ag_format_step *other = ag_step_after(group), *last = other - 1;
  worth first = worth_of(self, group, other);
  return first == NEEDED || (first == NO_SLOTS && last->kind == AG_STEP_ELSE &&
                             worth_of(self, other, ag_step_after(last)) != NEEDED);
}

static void print_keys(writer *self, const ag_format_step *list) {
  bool is_first = true;
  for (const ag_format_step *key = list + 1; key < ag_step_after(list); key = ag_step_after(key)) {
    if (key->flags & AG_STEP_OPTIONAL && worth_of(self, key, ag_step_after(key)) != NEEDED)
      continue;
    if (list->kind == AG_STEP_STRUCT && !is_first)
      print_token(self, ",");
    is_first = false;
    print_token(self, key->with.text);
    if (list->kind == AG_STEP_STRUCT)
      print_token(self, "=");
    print_steps(self, key + 1, ag_step_after(key));
  }
}

static void print_steps(writer *self, const ag_format_step *step, const ag_format_step *end) {
  while (step < end && !self->printer->stopped) {
    const ag_format_step *next = ag_step_after(step);
    switch (step->kind) {
    case AG_STEP_SEQUENCE: next = step + 1; break;
    case AG_STEP_TOKEN: print_token(self, step->with.text); break;
    case AG_STEP_SPACE:
      ag_put(self->printer, ag_str_of(step->with.text));
      self->spacing = (ag_spacing){true, true};
      break;
    case AG_STEP_SLOT: print_slot(self, step); break;
    case AG_STEP_IF: next = takes_first_branch(self, step) ? step + 1 : next; break;
    case AG_STEP_STRUCT:
    case AG_STEP_CLAUSES: print_keys(self, step); break;
    default: break;
    }
    step = next;
  }
}

void ag_print_declared(ag_printer *printer, const ag_node *value) {
  const ag_def *def = ag_home_of(value)->def;
  bool is_dotted = def->flags & AG_DEF_IS_DOTTED || (!printer->stopped && !has_body(value));
  ag_put(printer, is_dotted ? AG_STR(".") : AG_STR("<"));
  ag_put(printer, def->mnemonic);
  print_body(printer, value, (ag_spacing){0});
  ag_put(printer, (ag_str){">", !is_dotted});
}
