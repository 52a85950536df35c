// Compiling directives. Each is one row of the table at the end.
#include "format/compiler.h"

#include "base/ascii.h"

#include <attrgen/str.h>

static bool is_directive(format_element element, const char *name) {
  return element.node->kind == FORMAT_DIRECTIVE &&
         ag_str_equal(element.node->text, ag_str_of(name));
}

static format_element argument_of(format_element directive, const format_node *argument) {
  return format_resolve((format_element){argument, directive.frame});
}

// The first slot from `slot` on that `params` stands for, or NULL.
static format_slot *next_parameter(const format_compiler *self, format_slot *slot) {
  for (; slot < self->job->slots + self->job->slot_count; slot++)
    if (!slot->is_outside)
      return slot;
  return NULL;
}

#define FOR_PARAMETERS(self, slot)                                                                 \
  for (format_slot *slot = next_parameter(self, (self)->job->slots); slot;                         \
       slot = next_parameter(self, slot + 1))

// ---- params

static void add_comma(format_compiler *self) {
  format_open(self, (format_step){AG_STEP_TOKEN, .text = AG_STR(",")});
}

static size_t open_choice(format_compiler *self) {
  self->choices++;
  return format_open(self, (format_step){.kind = AG_STEP_IF});
}

static void close_choice(format_compiler *self, size_t start) {
  self->choices--;
  format_close(self, start);
}

// After the last required parameter, this is (`,` $b (`,` $c)?)?.
static void add_optional_tail(format_compiler *self, format_element at, format_slot *slot,
                              unsigned flags) {
  if (!slot)
    return;
  size_t start = open_choice(self);
  add_comma(self);
  format_add_slot(self, at, slot, flags);
  add_optional_tail(self, at, next_parameter(self, slot + 1), flags);
  close_choice(self, start);
}

static void add_params(format_compiler *self, format_element at, unsigned flags) {
  format_slot *last = next_parameter(self, self->job->slots);
  FOR_PARAMETERS(self, slot)
  last = slot->is_optional ? last : slot;
  if (!last)
    return;
  size_t start = format_open(self, (format_step){.kind = AG_STEP_SEQUENCE});
  for (format_slot *slot = next_parameter(self, self->job->slots); slot != last;
       slot = next_parameter(self, slot + 1)) {
    size_t choice = slot->is_optional && slot->is_nullable ? open_choice(self) : 0;
    format_add_slot(self, at, slot, flags);
    add_comma(self);
    if (choice)
      close_choice(self, choice);
  }
  format_add_slot(self, at, last, flags);
  add_optional_tail(self, at, next_parameter(self, last + 1), flags);
  format_close(self, start);
}

// ---- struct, fields and oilist

typedef struct {
  format_element directive;
  size_t start, count;
  bool is_loose; // it is `fields`
  unsigned flags;
} keyed;

static keyed open_keyed(format_compiler *self, format_element directive, format_step step,
                        unsigned flags) {
  if (++self->keyed_depth > FORMAT_MAX_KEYED_DEPTH)
    format_mistake(self, directive, "struct, fields and oilist nest more than %d deep",
                   FORMAT_MAX_KEYED_DEPTH);
  return (keyed){directive, format_open(self, step), 0, step.flags & AG_STEP_OPTIONAL, flags};
}

static void close_keyed(format_compiler *self, const keyed *list) {
  self->keyed_depth--;
  format_close(self, list->start);
}

static size_t open_key(format_compiler *self, keyed *list, ag_str name, bool is_optional) {
  const format_steps *steps = &self->steps;
  if (++list->count > AG_MAX_KEYS)
    format_mistake(self, list->directive, "this has more than %d parts", AG_MAX_KEYS);
  for (size_t i = list->start + 1; format_ok(self) && i < steps->count;
       i += 1 + steps->items[i].inner)
    if (ag_str_equal(steps->items[i].text, name))
      format_mistake(self, list->directive, "this has '%.*s' twice", AG_STR_ARGS(name));
  self->choices += is_optional;
  return format_open(self,
                     (format_step){AG_STEP_KEY, is_optional ? AG_STEP_OPTIONAL : 0, .text = name});
}

static void close_key(format_compiler *self, size_t start) {
  self->choices -= (self->steps.items[start].flags & AG_STEP_OPTIONAL) != 0;
  format_close(self, start);
}

// "offset_dims" for "offsetDims".
static ag_str snake_case(ag_arena *arena, ag_str name) {
  ag_buffer text = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < name.size; i++) {
    if (i > 0 && ag_is_upper(name.data[i]) && name.data[i - 1] != '_' &&
        !ag_is_upper(name.data[i - 1]))
      ag_buffer_add_char(&text, '_');
    ag_buffer_add_char(&text, ag_to_lower(name.data[i]));
  }
  return memory_take(arena, &text);
}

static size_t open_slot_key(format_compiler *self, keyed *list, const format_slot *slot) {
  return open_key(self, list, list->is_loose ? snake_case(self->arena, slot->name) : slot->name,
                  list->is_loose || slot->is_optional);
}

// The literal at the start of `entry` is its key.
static void add_keyed_sequence(format_compiler *self, keyed *list, const format_node *entry) {
  const format_node *key = entry->items.head;
  const format_frame *frame = list->directive.frame;
  if (key->kind != FORMAT_LITERAL || key->text.size == 0 || ag_is_one_of(*key->text.data, " \n\\"))
    format_mistake(self, (format_element){key, frame}, "a clause must start with a literal");
  size_t start = open_key(self, list, key->text, true);
  for (const format_node *each = key->next; each; each = each->next)
    format_add(self, (format_element){each, frame}, list->flags);
  close_key(self, start);
}

// A variable, perhaps as the first argument of a directive, gives the entry its name.
static void add_entry(format_compiler *self, keyed *list, format_element entry) {
  format_element variable = entry;
  while (variable.node->kind != FORMAT_GROUP && variable.node->items.count > 0)
    variable = argument_of(variable, variable.node->items.head);
  const format_slot *slot = format_slot_of(self, variable);
  if (!slot)
    return;
  size_t start = open_slot_key(self, list, slot);
  format_add(self, entry, list->flags);
  close_key(self, start);
}

static void add_struct(format_compiler *self, format_element directive, unsigned flags) {
  format_step step = {AG_STEP_STRUCT,
                      .flags = is_directive(directive, "fields") ? AG_STEP_OPTIONAL : 0};
  keyed list = open_keyed(self, directive, step, flags);
  for (const format_node *each = directive.node->items.head; each; each = each->next) {
    format_element entry = argument_of(directive, each);
    if (list.is_loose && each->items.head->kind == FORMAT_LITERAL) {
      add_keyed_sequence(self, &list, each);
    } else if (!is_directive(entry, "params")) {
      add_entry(self, &list, entry);
    } else {
      FOR_PARAMETERS(self, slot) {
        size_t start = open_slot_key(self, &list, slot);
        format_add_slot(self, entry, slot, flags);
        close_key(self, start);
      }
    }
  }
  close_keyed(self, &list);
}

static void add_oilist(format_compiler *self, format_element directive, unsigned flags) {
  keyed list = open_keyed(self, directive, (format_step){.kind = AG_STEP_CLAUSES}, flags);
  for (const format_node *each = directive.node->items.head; each; each = each->next)
    add_keyed_sequence(self, &list, each);
  close_keyed(self, &list);
}

// ---- custom

// A C function gets the slots themselves. C++ that the format passes along means nothing to it.
static void add_argument(format_compiler *self, format_element argument) {
  unsigned flags = 0;
  for (; is_directive(argument, "ref") || is_directive(argument, "qualified");
       argument = argument_of(argument, argument.node->items.head))
    flags |= is_directive(argument, "ref") ? AG_STEP_REFERENCE : 0;
  if (is_directive(argument, "params")) {
    FOR_PARAMETERS(self, slot)
    format_bind(self, argument, slot, flags);
  } else if (argument.node->kind != FORMAT_CODE) {
    format_slot *slot = format_slot_of(self, argument);
    if (slot)
      format_bind(self, argument, slot, flags);
  }
}

static void add_arguments(format_compiler *self, format_element custom) {
  self->choices++;
  for (const format_node *each = custom.node->items.head; each; each = each->next)
    add_argument(self, argument_of(custom, each));
  self->choices--;
}

static void add_call(format_compiler *self, format_element custom, const td_record *parser) {
  size_t start =
      format_open(self, (format_step){AG_STEP_CALL, .text = td_field_string(parser, "function")});
  add_arguments(self, custom);
  format_close(self, start);
}

static void add_missing(format_compiler *self, format_element custom) {
  size_t start = format_open_unknown(
      self,
      memory_format(self->arena,
                    "custom<%.*s> is C++; a CustomFormat or a CustomParser can stand in for that",
                    AG_STR_ARGS(custom.node->text)));
  add_arguments(self, custom);
  format_close_unknown(self, start);
}

void format_add_custom(format_compiler *self, format_element custom, unsigned flags) {
  ag_str name = custom.node->text;
  const td_record *supply = format_supply(self->job->supplies, FORMAT_FOR_CUSTOM, name);
  size_t expected = td_count(td_field(supply, "argumentNames"));
  if (!supply)
    add_missing(self, custom);
  else if (td_field(supply, "function"))
    add_call(self, custom, supply);
  else if (expected != custom.node->items.count)
    format_mistake(self, custom, "the CustomFormat for this takes %zu argument%s", expected,
                   expected == 1 ? "" : "s");
  else
    format_add_supplied(self, custom, (format_frame){supply, .call = custom.node}, flags);
}

// ---- All of them

static void add_spelt(format_compiler *self, format_element directive, unsigned flags) {
  if (directive.node->items.count != 1)
    format_mistake(self, directive, "'%.*s' takes one argument", AG_STR_ARGS(directive.node->text));
  format_add(self, argument_of(directive, directive.node->items.head), flags);
}

static void refuse_reference(format_compiler *self, format_element directive, unsigned flags) {
  (void)flags;
  format_mistake(self, directive, "only a C function can look at what was read before");
}

static void refuse_for_value(format_compiler *self, format_element directive, unsigned flags) {
  (void)flags;
  format_mistake(self, directive, "'%.*s' is for ops only", AG_STR_ARGS(directive.node->text));
}

static const struct {
  const char *name;
  void (*add)(format_compiler *self, format_element directive, unsigned flags);
  unsigned flags;
} directives[] = {
    {"params", add_params, 0},
    {"struct", add_struct, 0},
    {"fields", add_struct, 0},
    {"oilist", add_oilist, 0},
    {"qualified", add_spelt, AG_STEP_QUALIFIED},
    {"keyword", add_spelt, AG_STEP_KEYWORD},
    {"sizes", add_spelt, AG_STEP_SIZES},
    {"shape", add_spelt, AG_STEP_SHAPE},
    {"ref", refuse_reference, 0},
    {"type", refuse_for_value, 0},
    {"functional-type", refuse_for_value, 0},
    {"operands", refuse_for_value, 0},
    {"results", refuse_for_value, 0},
    {"regions", refuse_for_value, 0},
    {"successors", refuse_for_value, 0},
    {"attr-dict", refuse_for_value, 0},
    {"attr-dict-with-keyword", refuse_for_value, 0},
    {"prop-dict", refuse_for_value, 0},
};

void format_add_directive(format_compiler *self, format_element directive, unsigned flags) {
  for (size_t i = 0; i < AG_COUNT(directives); i++)
    if (is_directive(directive, directives[i].name)) {
      directives[i].add(self, directive, flags | directives[i].flags);
      return;
    }
  format_mistake(self, directive, "'%.*s' is no directive; a literal stands between backquotes",
                 AG_STR_ARGS(directive.node->text));
}
