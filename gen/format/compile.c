// Compiling literals, variables and optional groups, and reporting a format's mistakes.
#include "format/compiler.h"

#include "base/ascii.h"

#include <attrgen/str.h>

// Within the string if the .td file has it letter for letter, else the string or its def.
static source_span span_in(const source_set *sources, const format_frame *frame, format_span span) {
  source_span whole = td_value_site(frame->text, frame->holder);
  const source_file *file = source_file_of(sources, whole);
  size_t at = 0;
  if (!file ||
      !ag_str_find(ag_str_slice(file->text, whole.begin - file->offset, whole.end - file->offset),
                   td_string(frame->text), &at))
    return whole;
  return (source_span){whole.begin + (uint32_t)(at + span.begin),
                       whole.begin + (uint32_t)(at + span.end)};
}

void format_mistake(format_compiler *self, format_element at, const char *message, ...) {
  if (!format_ok(self))
    return;
  va_list arguments;
  va_start(arguments, message);
  ag_str text = memory_format_list(self->arena, message, arguments);
  va_end(arguments);
  report *diagnostics = self->job->supplies->diagnostics;
  report_warning(diagnostics, span_in(diagnostics->sources, at.frame, at.node->span),
                 "cannot follow the format of %s: %s", self->job->owner, text.data);
  self->has_mistake = true;
}

size_t format_open(format_compiler *self, format_step step) {
  step.span = self->span;
  LIST_PUSH(self->arena, &self->steps, step);
  return self->steps.count - 1;
}

void format_close(format_compiler *self, size_t index) {
  self->steps.items[index].inner = self->steps.count - index - 1;
}

size_t format_open_unknown(format_compiler *self, ag_str reason) {
  if (self->obstacle.size == 0) {
    self->obstacle = reason;
    self->unknown = self->steps.count;
  }
  return format_open(self, (format_step){AG_STEP_UNKNOWN, .text = reason});
}

// What follows is still read if the text can do without the unknown part.
void format_close_unknown(format_compiler *self, size_t index) {
  format_close(self, index);
  if (self->unknown == index && self->choices > 0)
    self->obstacle = (ag_str){0};
}

// ---- Variables

static const format_node *argument_named(const format_frame *frame, ag_str name) {
  const td_value *names = td_field(frame->holder, "argumentNames");
  size_t i = 0;
  for (const format_node *each = frame->call->items.head; each; each = each->next)
    if (ag_str_equal(td_string(td_at(names, i++)), name))
      return each;
  return NULL;
}

format_element format_resolve(format_element element) {
  for (;;) {
    const format_node *node = element.node;
    const format_node *argument =
        node->kind == FORMAT_VARIABLE && element.frame->outer && element.frame->call
            ? argument_named(element.frame, node->text)
            : NULL;
    if (argument)
      element = (format_element){argument, element.frame->outer};
    else if (node->kind == FORMAT_SEQUENCE && node->items.count == 1)
      element.node = node->items.head;
    else
      return element;
  }
}

format_slot *format_slot_of(format_compiler *self, format_element variable) {
  const format_job *job = self->job;
  const format_frame *frame = variable.frame;
  ag_str name = variable.node->text;
  if (variable.node->kind != FORMAT_VARIABLE) {
    format_mistake(self, variable, "expected a variable");
    return NULL;
  }
  if (frame->self && ag_str_equal(name, AG_STR("_self")))
    return &job->slots[frame->self - job->slots];
  size_t count = frame->outer ? 0 : job->slot_count;
  for (size_t i = 0; i < count; i++)
    if (!job->slots[i].is_all && ag_str_equal(job->slots[i].name, name))
      return &job->slots[i];
  ag_suggestion guess = ag_suggest(name);
  for (size_t i = 0; i < count; i++)
    if (!job->slots[i].is_all)
      ag_suggest_consider(&guess, job->slots[i].name);
  if (guess.found)
    format_mistake(self, variable, "nothing is called '%.*s'; did you mean '%.*s'?",
                   AG_STR_ARGS(name), AG_STR_ARGS(guess.best));
  format_mistake(self, variable, "nothing is called '%.*s'", AG_STR_ARGS(name));
  return NULL;
}

static const char *binding_problem(const format_compiler *self, const format_frame *frame,
                                   const format_slot *slot, unsigned flags) {
  if (slot->is_outside)
    return "is the attribute's type, which follows the format";
  if (flags & (AG_STEP_KEYWORD | AG_STEP_SIZES | AG_STEP_SHAPE) & ~slot->spellings)
    return "is of the wrong type for its directive";
  if (flags & AG_STEP_REFERENCE)
    return slot->is_read ? NULL : "is referred to before it is read";
  if (self->job->is_op)
    return format_op_problem(self, frame, slot, flags);
  return slot->is_read && !frame->is_supplied && !self->choices ? "is read twice" : NULL;
}

void format_bind(format_compiler *self, format_element at, format_slot *slot, unsigned flags) {
  if (self->only_mentions) {
    slot->may_be_left_out |= !slot->is_read;
    slot->is_read = slot->is_loose = true;
    return;
  }
  const char *problem = binding_problem(self, at.frame, slot, flags);
  if (problem)
    format_mistake(self, at, "'%.*s' %s", AG_STR_ARGS(slot->name), problem);
  if (self->job->is_op)
    flags = format_op_flags(self, at.frame, slot, flags);
  if (!(flags & (AG_STEP_REFERENCE | AG_STEP_ARGUMENTS))) {
    slot->is_read = true;
    slot->obstacle = self->obstacle;
    slot->may_be_left_out |= self->choices > 0;
    slot->is_loose |= self->is_argument || !format_is_strict(self, at.frame);
  }
  format_open(self, (format_step){AG_STEP_SLOT, flags, (size_t)(slot - self->job->slots),
                                  .text = flags & AG_STEP_IMPLIED ? AG_STR("unit") : (ag_str){0}});
}

void format_add_slot(format_compiler *self, format_element at, format_slot *slot, unsigned flags) {
  bool is_direct =
      at.frame->self == slot || flags & (AG_STEP_SIZES | AG_STEP_SHAPE | AG_STEP_IMPLIED);
  if (slot->supply && !is_direct) {
    format_add_supplied(self, at, (format_frame){slot->supply, .self = slot}, flags);
    return;
  }
  // A format that is supplied for the whole def says how the parameter is written.
  bool is_unknown = slot->own_parser.size && !(at.frame->is_supplied && slot->is_plain);
  size_t start = is_unknown ? format_open_unknown(self, slot->own_parser) : 0;
  format_bind(self, at, slot, flags);
  if (is_unknown)
    format_close_unknown(self, start);
}

// ---- Optional groups

// Adds one branch, and notes where its anchor is, if it has the first of the group.
static void add_branch(format_compiler *self, format_element branch, unsigned flags, size_t group) {
  for (const format_node *each = branch.node->items.head; each; each = each->next) {
    format_element element = {each, branch.frame};
    format_steps *steps = &self->steps;
    if (each->is_anchor && (each->kind == FORMAT_LITERAL || steps->items[group].slot))
      format_mistake(self, element, "a group has one anchor, which is a variable or a directive");
    if (each->is_anchor)
      steps->items[group].slot = steps->count - group;
    bool is_first = steps->count == group + 1;
    self->is_anchor = each->is_anchor;
    format_add(self, element,
               flags | (each->is_anchor && !is_first ? format_implied(self, element) : 0));
    self->is_anchor = false;
  }
}

static void add_group(format_compiler *self, format_element group, unsigned flags) {
  const format_node *then = group.node->items.head;
  size_t start = format_open(self, (format_step){.kind = AG_STEP_IF});
  self->choices++;
  self->groups++;
  add_branch(self, (format_element){then, group.frame}, flags, start);
  const format_steps *steps = &self->steps;
  size_t first = start + 1;
  while (first < steps->count && steps->items[first].kind == AG_STEP_SPACE)
    first++;
  if (first == steps->count)
    format_mistake(self, group, "this group reads nothing");
  size_t middle = then->next ? format_open(self, (format_step){.kind = AG_STEP_ELSE}) : 0;
  format_close(self, start);
  if (then->next) {
    add_branch(self, (format_element){then->next, group.frame}, flags, start);
    format_close(self, middle);
  }
  self->choices--;
  self->groups--;
  if (!steps->items[start].slot && !group.frame->is_supplied)
    format_mistake(self, group, "this group needs an anchor, such as $name^");
}

// ---- Any element

static void add_literal(format_compiler *self, format_element literal) {
  ag_str text = literal.node->text;
  if (!literal.frame->is_supplied && text.size == 1 && ag_is_one_of(text.data[0], "|/"))
    format_mistake(self, literal, "mlir-tblgen refuses the literal '%c'", text.data[0]);
  if (text.size > 0 && text.data[0] > ' ' && text.data[0] != '\\')
    format_open(self, (format_step){AG_STEP_TOKEN, .text = text});
  else // a value is printed on one line
    format_open(self, (format_step){AG_STEP_SPACE, .text = text.size ? AG_STR(" ") : text});
}

static void add_sequence(format_compiler *self, format_element sequence, unsigned flags) {
  for (const format_node *each = sequence.node->items.head; each; each = each->next) {
    if (each->is_anchor)
      format_mistake(self, (format_element){each, sequence.frame},
                     "an anchor must stand in an optional group");
    format_add(self, (format_element){each, sequence.frame}, flags);
  }
}

static void add_variable(format_compiler *self, format_element variable, unsigned flags) {
  format_element meant = format_resolve(variable);
  format_slot *slot = meant.node == variable.node ? format_slot_of(self, variable) : NULL;
  if (slot && self->job->is_op && !format_op_slot(self, variable))
    return;
  if (slot)
    format_add_slot(self, variable, slot, flags);
  else if (meant.node != variable.node)
    format_add(self, meant, flags);
}

void format_add(format_compiler *self, format_element element, unsigned flags) {
  if (self->steps.count > FORMAT_MAX_STEPS)
    format_mistake(self, element, "it has more than %d parts", FORMAT_MAX_STEPS);
  if (!format_ok(self))
    return;
  if (!element.frame->outer)
    self->span = element.node->span;
  switch (element.node->kind) {
  case FORMAT_LITERAL: add_literal(self, element); break;
  case FORMAT_VARIABLE: add_variable(self, element, flags); break;
  case FORMAT_CODE: format_mistake(self, element, "a string cannot be read"); break;
  case FORMAT_SEQUENCE: add_sequence(self, element, flags); break;
  case FORMAT_GROUP: add_group(self, element, flags); break;
  case FORMAT_DIRECTIVE: format_add_directive(self, element, flags); break;
  case FORMAT_CUSTOM: format_add_custom(self, element, flags); break;
  }
}

// Adds the frame's format as one step, and returns its tree.
static const format_node *add_text(format_compiler *self, const format_frame *frame,
                                   unsigned flags) {
  format_error error;
  const format_node *tree = format_parse(self->arena, td_string(frame->text), &error);
  if (!tree) {
    format_mistake(self, (format_element){&(format_node){.span = error.span}, frame}, "%s",
                   error.message.data);
    return NULL;
  }
  size_t start = format_open(self, (format_step){.kind = AG_STEP_SEQUENCE});
  format_add(self, (format_element){tree, frame}, flags);
  format_close(self, start);
  return tree;
}

void format_add_supplied(format_compiler *self, format_element at, format_frame inner,
                         unsigned flags) {
  enum { DEEPEST = 16 };
  if (self->depth == DEEPEST) {
    format_mistake(self, at, "supplied formats nest more than %d deep", DEEPEST);
    return;
  }
  inner.text = td_field(inner.holder, "format");
  inner.is_supplied = true;
  inner.outer = at.frame;
  self->depth++;
  add_text(self, &inner, flags);
  self->depth--;
}

format_steps format_give_up(const format_job *job, ag_str reason) {
  format_steps steps = {0};
  LIST_PUSH(job->supplies->arena, &steps, (format_step){AG_STEP_UNKNOWN, .text = reason});
  for (size_t i = 0; i < job->slot_count; i++)
    job->slots[i].obstacle = job->slots[i].is_outside ? (ag_str){0} : reason;
  return steps;
}

format_steps format_refuse(const format_job *job, ag_str mistake) {
  format_compiler self = {.job = job, .arena = job->supplies->arena};
  format_frame frame = {job->holder, .text = td_field(job->holder, job->field)};
  format_node whole = {.span.end = td_string(frame.text).size};
  format_mistake(&self, (format_element){&whole, &frame}, "%.*s", AG_STR_ARGS(mistake));
  return format_give_up(job, AG_STR("its format has a mistake"));
}

format_steps format_compile(const format_job *job) {
  format_compiler self = {.job = job, .arena = job->supplies->arena};
  format_frame frame = {job->holder, td_field(job->holder, job->field),
                        .is_supplied = td_field(job->holder, "suppliedFor") != NULL};
  const format_node *tree = add_text(&self, &frame, 0);
  if (job->is_op && tree) {
    format_check_op(&self, (format_element){tree, &frame});
    format_add_inference(&self, (format_element){tree, &frame});
  }
  for (format_slot *slot = job->slots; !job->is_op && slot < job->slots + job->slot_count; slot++) {
    if (slot->is_read || slot->is_outside)
      continue;
    slot->may_be_left_out = true;
    if (!frame.is_supplied)
      format_mistake(&self, (format_element){tree, &frame}, "it does not read '%.*s'",
                     AG_STR_ARGS(slot->name));
  }
  return format_ok(&self) ? self.steps : format_give_up(job, AG_STR("its format has a mistake"));
}
