// The directives that only ops have, and how an op's variables are read where they stand.
#include "format/compiler.h"

#include <attrgen/str.h>
#include <string.h>

format_slot *format_all_of(const format_job *job, ag_slot_kind kind) {
  format_slot *slot = job->slots;
  while (!slot->is_all || slot->kind != kind)
    slot++;
  return slot;
}

format_slot *format_typed_slot(const format_job *job, ag_str name) {
  for (format_slot *slot = job->slots; slot < job->slots + job->slot_count; slot++)
    if (!slot->is_all && name.size > 0 && ag_str_equal(slot->name, name) &&
        (slot->kind == AG_SLOT_OPERAND_TYPES || slot->kind == AG_SLOT_RESULT_TYPES ||
         slot->kind >= AG_SLOT_PROPERTY))
      return slot;
  return NULL;
}

// ---- Elements that name a slot

static bool takes(format_compiler *self, format_element directive, size_t count) {
  if (directive.node->items.count != count)
    format_mistake(self, directive, "'%.*s' takes %zu argument%s",
                   AG_STR_ARGS(directive.node->text), count, count == 1 ? "" : "s");
  return format_ok(self);
}

// The slot that `type(element)` names.
static format_slot *types_of(format_compiler *self, format_element element) {
  if (format_is_directive(element, "operands"))
    return format_all_of(self->job, AG_SLOT_OPERAND_TYPES);
  if (format_is_directive(element, "results"))
    return format_all_of(self->job, AG_SLOT_RESULT_TYPES);
  format_slot *slot = format_slot_of(self, element);
  if (slot && slot->kind == AG_SLOT_OPERANDS)
    return slot + 1;
  if (slot && slot->kind != AG_SLOT_RESULT_TYPES)
    format_mistake(self, element, "'%.*s' is no operand or result, so it has no type to read",
                   AG_STR_ARGS(slot->name));
  return format_ok(self) ? slot : NULL;
}

static format_slot *region_of(format_compiler *self, format_element element) {
  format_slot *slot = format_slot_of(self, element);
  if (slot && slot->kind != AG_SLOT_REGIONS)
    format_mistake(self, element, "'%.*s' is no region", AG_STR_ARGS(slot->name));
  return format_ok(self) ? slot : NULL;
}

format_slot *format_op_slot(format_compiler *self, format_element element) {
  static const struct {
    const char *name;
    ag_slot_kind kind;
  } wholes[] = {{"operands", AG_SLOT_OPERANDS},     {"regions", AG_SLOT_REGIONS},
                {"successors", AG_SLOT_SUCCESSORS}, {"attr-dict", AG_SLOT_DICTIONARY},
                {"prop-dict", AG_SLOT_PROPERTIES},  {"attr-dict-with-keyword", AG_SLOT_DICTIONARY}};
  for (size_t i = 0; i < AG_COUNT(wholes); i++)
    if (format_is_directive(element, wholes[i].name))
      return format_all_of(self->job, wholes[i].kind);
  bool is_type = format_is_directive(element, "type");
  if (is_type || format_is_directive(element, "arguments"))
    return takes(self, element, 1)
               ? (is_type ? types_of
                          : region_of)(self, format_argument_of(element, element.node->items.head))
               : NULL;
  format_slot *slot = format_is_directive(element, "results") ? types_of(self, element)
                                                              : format_slot_of(self, element);
  if (slot && slot->kind == AG_SLOT_RESULT_TYPES)
    format_mistake(self, element, "results stand only in type(...) or functional-type(...)");
  return format_ok(self) ? slot : NULL;
}

void format_add_op_part(format_compiler *self, format_element directive, unsigned flags) {
  format_slot *slot = format_op_slot(self, directive);
  if (slot)
    format_bind(self, directive, slot, flags);
}

unsigned format_implied(format_compiler *self, format_element element) {
  element = format_resolve(element);
  const format_slot *slot = self->job->is_op && element.node->kind == FORMAT_VARIABLE
                                ? format_slot_of(self, element)
                                : NULL;
  return slot && slot->is_unit ? AG_STEP_IMPLIED : 0;
}

static bool starts_group(const format_compiler *self) {
  const format_step *step = self->steps.items + self->steps.count - 1;
  while (step->kind == AG_STEP_SPACE)
    step--;
  return step->kind == AG_STEP_IF && step->inner == 0;
}

// Where MLIR first has to see whether an attribute is there, it knows only the full form.
unsigned format_op_flags(const format_compiler *self, const format_frame *frame,
                         const format_slot *slot, unsigned flags) {
  if (slot->kind != AG_SLOT_ATTR || self->is_argument || flags & AG_STEP_IMPLIED)
    return flags;
  bool is_strict = format_is_strict(self, frame);
  if (slot->is_nullable && self->groups == 0 && (is_strict || self->depth + self->clauses == 0))
    return flags | AG_STEP_OPTIONAL | AG_STEP_QUALIFIED;
  return is_strict && starts_group(self) ? flags | AG_STEP_QUALIFIED : flags;
}

// ---- Directives that the runtime reads

static size_t open_directive(format_compiler *self, ag_directive directive) {
  return format_open(self, (format_step){AG_STEP_CALL, .slot = directive});
}

void format_add_function_type(format_compiler *self, format_element directive, unsigned flags) {
  size_t start = open_directive(self, AG_DIRECTIVE_FUNCTION_TYPE);
  for (const format_node *each = directive.node->items.head; each && takes(self, directive, 2);
       each = each->next) {
    format_element argument = format_argument_of(directive, each);
    if (format_is_directive(argument, "type")) // an argument of a CustomFormat
      argument = format_argument_of(argument, argument.node->items.head);
    format_slot *slot = types_of(self, argument);
    if (slot)
      format_bind(self, argument, slot, flags | AG_STEP_QUALIFIED);
  }
  format_close(self, start);
}

// Whether the arguments of the call are of the kinds that `pattern` lists: 'o' for operands, 't'
// for their types, 'r' for a region, 'a' for an attribute and 'c' for C++ text.
static bool has_arguments(const format_compiler *self, size_t start, const char *pattern) {
  static const char letters[] = {[AG_SLOT_OPERANDS] = 'o',
                                 [AG_SLOT_OPERAND_TYPES] = 't',
                                 [AG_SLOT_REGIONS] = 'r',
                                 [AG_SLOT_ATTR] = 'a',
                                 [AG_SLOT_RESULT_SIZES] = 0};
  const format_step *call = &self->steps.items[start];
  if (call->inner != strlen(pattern))
    return false;
  for (const format_step *step = call + 1; *pattern; step++, pattern++)
    if (*pattern != (step->kind == AG_STEP_SLOT ? letters[self->job->slots[step->slot].kind] : 'c'))
      return false;
  return true;
}

void format_add_signature(format_compiler *self, format_element directive, unsigned flags) {
  size_t start = open_directive(self, AG_DIRECTIVE_SIGNATURE);
  for (const format_node *each = directive.node->items.head; each; each = each->next) {
    format_element argument = format_argument_of(directive, each);
    format_slot *slot = format_op_slot(self, argument);
    if (slot)
      format_bind(self, argument, slot,
                  flags | (slot->kind == AG_SLOT_REGIONS ? AG_STEP_ARGUMENTS : 0));
  }
  format_close(self, start);
  if (!has_arguments(self, start, "aaar"))
    format_mistake(
        self, directive,
        "'signature' takes the attributes for the function's type, its arguments and its "
        "results, and then its body");
}

bool format_adopt_core_directive(format_compiler *self, ag_str name, size_t start) {
  static const struct {
    const char *name;
    ag_directive directive;
    const char *overloads[8];
  } known[] = {
      {"DynamicIndexList",
       AG_DIRECTIVE_INDEX_LIST,
       {"oa", "oat", "oacc", "oatc", "oaa", "oaat", "oaacc", "oaatc"}},
      {"DimensionList", AG_DIRECTIVE_DIMENSIONS, {"a"}},
  };
  for (size_t i = 0; i < AG_COUNT(known); i++)
    for (size_t k = 0; k < AG_COUNT(known->overloads) && known[i].overloads[k]; k++)
      if (ag_str_equal(name, ag_str_of(known[i].name)) &&
          has_arguments(self, start, known[i].overloads[k])) {
        format_step *call = &self->steps.items[start];
        *call = (format_step){AG_STEP_CALL, .slot = known[i].directive, .inner = call->inner};
        return true;
      }
  return false;
}

void format_add_inference(format_compiler *self, format_element whole) {
  const td_record *inference = self->job->inference;
  const td_value *names = td_field(inference, "argumentNames");
  if (!inference)
    return;
  size_t start = format_open(
      self, (format_step){AG_STEP_CALL, .text = td_field_string(inference, "function")});
  for (size_t i = 0; i < td_count(names) && format_ok(self); i++) {
    ag_str name = td_string(td_at(names, i));
    format_slot *slot = format_typed_slot(self->job, name);
    if (!slot || self->steps.count > FORMAT_MAX_STEPS ||
        (slot->kind < AG_SLOT_PROPERTY && format_all_of(self->job, slot->kind)->is_read)) {
      format_mistake(self, whole, "its TypeInference cannot be given '%.*s'", AG_STR_ARGS(name));
      return;
    }
    slot->is_inferred = true;
    format_open(self, (format_step){AG_STEP_SLOT, AG_STEP_REFERENCE,
                                    .slot = (size_t)(slot - self->job->slots)});
  }
  format_close(self, start);
  format_close(self, 0);
}
