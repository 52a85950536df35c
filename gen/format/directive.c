// Compiling directives. Each is one row of the table at the end.
#include "format/compiler.h"

#include "base/ascii.h"
#include "format/synopsis.h"

#include <attrgen/str.h>

bool format_is_directive(format_element element, const char *name) {
  return element.node->kind == FORMAT_DIRECTIVE &&
         ag_str_equal(element.node->text, ag_str_of(name));
}

format_element format_argument_of(format_element directive, const format_node *argument) {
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

static size_t open_slot_key(format_compiler *self, keyed *list, const format_slot *slot) {
  return open_key(self, list,
                  list->is_loose ? format_snake_case(self->arena, slot->name) : slot->name,
                  list->is_loose || slot->is_optional);
}

// The literal at the start of `entry` is its key.
static void add_keyed_sequence(format_compiler *self, keyed *list, const format_node *entry) {
  const format_node *key = entry->items.head;
  const format_frame *frame = list->directive.frame;
  if (key->kind != FORMAT_LITERAL || key->text.size == 0 || ag_is_one_of(*key->text.data, " \n\\"))
    format_mistake(self, (format_element){key, frame}, "a clause must start with a literal");
  size_t start = open_key(self, list, key->text, true);
  self->clauses++;
  for (const format_node *each = key->next; each; each = each->next) {
    format_element element = {each, frame};
    format_add(
        self, element,
        list->flags |
            (entry->items.count == 2 && !list->is_loose ? format_implied(self, element) : 0));
  }
  self->clauses--;
  close_key(self, start);
}

// A variable, perhaps as the first argument of a directive, gives the entry its name.
static void add_entry(format_compiler *self, keyed *list, format_element entry) {
  format_element variable = entry;
  while (variable.node->kind != FORMAT_GROUP && variable.node->items.count > 0)
    variable = format_argument_of(variable, variable.node->items.head);
  const format_slot *slot = format_slot_of(self, variable);
  if (!slot)
    return;
  size_t start = open_slot_key(self, list, slot);
  format_add(self, entry, list->flags);
  close_key(self, start);
}

static void add_struct(format_compiler *self, format_element directive, unsigned flags) {
  format_step step = {AG_STEP_STRUCT,
                      .flags = format_is_directive(directive, "fields") ? AG_STEP_OPTIONAL : 0};
  keyed list = open_keyed(self, directive, step, flags);
  for (const format_node *each = directive.node->items.head; each; each = each->next) {
    format_element entry = format_argument_of(directive, each);
    if (list.is_loose && each->items.head->kind == FORMAT_LITERAL) {
      add_keyed_sequence(self, &list, each);
    } else if (!format_is_directive(entry, "params") || self->job->is_op) {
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

// A C function gets the slots themselves, and the C++ that the format passes along as text.
static void add_argument(format_compiler *self, format_element argument) {
  unsigned flags = 0;
  for (; format_is_directive(argument, "ref") || format_is_directive(argument, "qualified");
       argument = format_argument_of(argument, argument.node->items.head))
    flags |= format_is_directive(argument, "ref") ? AG_STEP_REFERENCE : 0;
  if (argument.node->kind == FORMAT_CODE) {
    if (!self->only_mentions)
      format_open(self, (format_step){AG_STEP_TOKEN, .text = argument.node->text});
  } else if (format_is_directive(argument, "params") && !self->job->is_op) {
    FOR_PARAMETERS(self, slot)
    format_bind(self, argument, slot, flags);
  } else {
    format_slot *slot = (self->job->is_op ? format_op_slot : format_slot_of)(self, argument);
    flags |= format_is_directive(argument, "attr-dict-with-keyword") ? AG_STEP_KEYWORD : 0;
    flags |= format_is_directive(argument, "arguments") ? AG_STEP_ARGUMENTS : 0;
    if (slot && !(self->only_mentions && flags & AG_STEP_REFERENCE))
      format_bind(self, argument, slot, flags);
  }
}

static void add_arguments(format_compiler *self, format_element custom) {
  self->choices++;
  self->is_argument = true;
  for (const format_node *each = custom.node->items.head; each; each = each->next)
    add_argument(self, format_argument_of(custom, each));
  self->is_argument = false;
  self->choices--;
}

static void add_call(format_compiler *self, format_element custom, const td_record *parser) {
  size_t start =
      format_open(self, (format_step){AG_STEP_CALL, .text = td_field_string(parser, "function")});
  add_arguments(self, custom);
  format_close(self, start);
}

static void add_missing(format_compiler *self, format_element custom) {
  ag_str obstacle = self->obstacle;
  size_t start = format_open_unknown(
      self,
      memory_format(self->arena,
                    "custom<%.*s> is C++; a CustomFormat or a CustomParser can stand in for that",
                    AG_STR_ARGS(custom.node->text)));
  add_arguments(self, custom);
  format_close_unknown(self, start);
  if (self->job->is_op && format_adopt_core_directive(self, custom.node->text, start))
    self->obstacle = obstacle;
}

// An op's format must name all its parts, and has named those that a CustomFormat leaves out.
static void add_spliced(format_compiler *self, format_element custom, const td_record *supply,
                        unsigned flags) {
  format_add_supplied(self, custom, (format_frame){supply, .call = custom.node}, flags);
  self->only_mentions = true;
  if (self->job->is_op)
    add_arguments(self, custom);
  self->only_mentions = false;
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
    add_spliced(self, custom, supply, flags);
}

// ---- All of them

static void add_spelt(format_compiler *self, format_element directive, unsigned flags) {
  if (directive.node->items.count != 1)
    format_mistake(self, directive, "'%.*s' takes one argument", AG_STR_ARGS(directive.node->text));
  format_add(self, format_argument_of(directive, directive.node->items.head), flags);
}

// What mlir-tblgen lets `qualified` stand around.
static bool can_be_qualified(format_compiler *self, format_element element) {
  if (element.node->kind != FORMAT_VARIABLE)
    return format_is_directive(element, "type");
  const format_slot *slot = self->job->is_op ? format_slot_of(self, element) : NULL;
  return !slot || slot->kind >= AG_SLOT_PROPERTY;
}

static void add_qualified(format_compiler *self, format_element directive, unsigned flags) {
  if (!directive.frame->is_supplied && directive.node->items.count == 1 &&
      !can_be_qualified(self, format_argument_of(directive, directive.node->items.head)))
    format_mistake(self, directive, "'qualified' takes %s",
                   self->job->is_op ? "an attribute or a type(...)" : "a parameter");
  add_spelt(self, directive, flags);
}

static void refuse_reference(format_compiler *self, format_element directive, unsigned flags) {
  (void)flags;
  format_mistake(self, directive, "only a C function can look at what was read before");
}

enum { FOR_NONE = 0, FOR_VALUES = 1, FOR_OPS = 2, FOR_BOTH = 3 };

static const struct {
  const char *name;
  void (*add)(format_compiler *self, format_element directive, unsigned flags);
  unsigned flags, owners;
  unsigned extension; // the owners for which mlir-tblgen lacks it
} directives[] = {
    {"params", add_params, 0, FOR_VALUES, FOR_NONE},
    {"struct", add_struct, 0, FOR_VALUES, FOR_NONE},
    {"fields", add_struct, 0, FOR_BOTH, FOR_BOTH},
    {"oilist", add_oilist, 0, FOR_BOTH, FOR_VALUES},
    {"qualified", add_qualified, AG_STEP_QUALIFIED, FOR_BOTH, FOR_NONE},
    {"keyword", add_spelt, AG_STEP_KEYWORD, FOR_BOTH, FOR_BOTH},
    {"sizes", add_spelt, AG_STEP_SIZES, FOR_VALUES, FOR_VALUES},
    {"shape", add_spelt, AG_STEP_SHAPE, FOR_VALUES, FOR_VALUES},
    {"ref", refuse_reference, 0, FOR_BOTH, FOR_NONE},
    {"type", format_add_op_part, 0, FOR_OPS, FOR_NONE},
    {"functional-type", format_add_function_type, 0, FOR_OPS, FOR_NONE},
    {"operands", format_add_op_part, 0, FOR_OPS, FOR_NONE},
    {"results", format_add_op_part, 0, FOR_OPS, FOR_NONE},
    {"regions", format_add_op_part, 0, FOR_OPS, FOR_NONE},
    {"successors", format_add_op_part, 0, FOR_OPS, FOR_NONE},
    {"attr-dict", format_add_op_part, 0, FOR_OPS, FOR_NONE},
    {"attr-dict-with-keyword", format_add_op_part, AG_STEP_KEYWORD, FOR_OPS, FOR_NONE},
    {"prop-dict", format_add_op_part, 0, FOR_OPS, FOR_NONE},
    {"arguments", format_add_op_part, AG_STEP_ARGUMENTS, FOR_OPS, FOR_OPS},
    {"signature", format_add_signature, 0, FOR_OPS, FOR_OPS},
};

void format_add_directive(format_compiler *self, format_element directive, unsigned flags) {
  ag_str name = directive.node->text;
  unsigned owner = self->job->is_op ? FOR_OPS : FOR_VALUES;
  size_t i = 0;
  while (i < AG_COUNT(directives) && !format_is_directive(directive, directives[i].name))
    i++;
  if (i == AG_COUNT(directives))
    format_mistake(self, directive, "'%.*s' is no directive; a literal stands between backquotes",
                   AG_STR_ARGS(name));
  else if (!(directives[i].owners & owner))
    format_mistake(self, directive, "'%.*s' is for %s only", AG_STR_ARGS(name),
                   self->job->is_op ? "types and attributes" : "ops");
  else if (directives[i].extension & owner && !directive.frame->is_supplied)
    format_mistake(self, directive, "'%.*s' is for supplied formats; mlir-tblgen refuses it here",
                   AG_STR_ARGS(name));
  else
    directives[i].add(self, directive, flags | directives[i].flags);
}
