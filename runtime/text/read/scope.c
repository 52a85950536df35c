// Each name has one record for the whole file, found by number or by hashing. Leaving a region
// clears the records that it filled, so a look-up costs the same at any depth.
#include "text/read/scope.h"

#include "text/read/reader.h"

enum { MOST_DIGITS = 18, TEXT_PER_NUMBER = 16 };

typedef struct ag_early_use {
  ag_operand operand;
  ag_op *op; // NULL once the use has its value
  size_t index;
  struct ag_early_use *earlier; // of the same name
} early_use;

typedef struct ag_label {
  ag_str name; // where it was first written
  ag_block *block;
  const char *defined_at;
  struct ag_label *hidden; // the label of this name in a region around
} label;

void ag_scopes_free(ag_scopes *scopes, const ag_allocator *allocator) {
  ag_map_free(&scopes->values);
  ag_map_free(&scopes->labels);
  ag_free(allocator, scopes->numbered.items);
  ag_free(allocator, scopes->open_values.items);
  ag_free(allocator, scopes->open_labels.items);
  ag_free(allocator, scopes->early_uses.items);
}

ag_scope ag_scope_open(ag_reader *reader) {
  ag_scopes *scopes = &reader->scopes;
  ag_scope outer = scopes->current;
  scopes->current = (ag_scope){reader->in.at, scopes->open_values.count, scopes->open_labels.count};
  return outer;
}

static void close_label(ag_reader *reader, const label *closed) {
  if (!closed->defined_at)
    ag_scan_fail(&reader->in, closed->name.data, "reference to an undefined block");
  void **place = ag_map_at(&reader->scopes.labels, closed->name);
  if (ag_reader_memory(reader, place))
    *place = closed->hidden;
}

void ag_scope_close(ag_reader *reader, ag_scope outer) {
  ag_scopes *scopes = &reader->scopes;
  while (scopes->open_values.count > scopes->current.first_value)
    scopes->open_values.items[--scopes->open_values.count]->values = NULL;
  for (size_t i = scopes->current.first_label; i < scopes->open_labels.count; i++)
    close_label(reader, scopes->open_labels.items[i]);
  scopes->open_labels.count = scopes->current.first_label;
  scopes->current = outer;
}

static ag_binding *numbered_binding(ag_reader *reader, size_t number) {
  ag_scopes *scopes = &reader->scopes;
  while (scopes->numbered.count <= number)
    if (!AG_APPEND(reader, &scopes->numbered, NULL))
      return NULL;
  if (!scopes->numbered.items[number])
    scopes->numbered.items[number] = ag_reader_allocate(reader, sizeof(ag_binding));
  return scopes->numbered.items[number];
}

static ag_binding *named_binding(ag_reader *reader, ag_str name) {
  void **place = ag_map_at(&reader->scopes.values, name);
  if (!ag_reader_memory(reader, place))
    return NULL;
  if (!*place)
    *place = ag_reader_allocate(reader, sizeof(ag_binding));
  return *place;
}

// A number without leading zeros indexes an array, if that stays small beside the text.
ag_value_name ag_scope_scan_name(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  const char *start = in->at;
  const char *end = start + 1;
  uint64_t number = 0;
  for (; end < in->end && (uint8_t)(*end - '0') < 10; end++)
    number = number * 10 + (uint8_t)(*end - '0');
  size_t digits = (size_t)(end - start - 1);
  if (digits == 0 || digits > MOST_DIGITS || (digits > 1 && start[1] == '0') ||
      number > (size_t)(in->end - in->begin) / TEXT_PER_NUMBER)
    return (ag_value_name){named_binding(reader, ag_scan_prefixed(in)), start};
  in->at = end;
  return (ag_value_name){numbered_binding(reader, (size_t)number), start};
}

static ag_str text_of(const ag_reader *reader, ag_value_name name) {
  ag_scanner again = {.at = name.at, .end = reader->in.end};
  return ag_scan_prefixed(&again);
}

static ag_value *select_value(ag_reader *reader, const ag_binding *named,
                              const ag_operand *operand) {
  if (operand->number < named->count)
    return &named->values[operand->number];
  ag_str name = text_of(reader, operand->name);
  if (ag_scan_fail(&reader->in, operand->name.at, "reference to invalid result number"))
    ag_scan_note(&reader->in, named->defined_at, "'%.*s' names %u value%s", AG_QUOTE(name),
                 (unsigned)named->count, named->count == 1 ? "" : "s");
  return NULL;
}

static void report_other_type(ag_reader *reader, const ag_operand *operand, const ag_type *prior,
                              const char *prior_at) {
  ag_str name = text_of(reader, operand->name);
  if (ag_scan_fail(&reader->in, operand->name.at,
                   "use of value '%.*s' expects different type than prior uses: '%s' vs '%s'",
                   AG_QUOTE(name), ag_reader_show_type(reader, operand->type),
                   ag_reader_show_type(reader, prior)))
    ag_scan_note(&reader->in, prior_at, "prior use here");
}

static void satisfy(ag_reader *reader, const ag_binding *named, early_use *use) {
  ag_scanner *in = &reader->in;
  const ag_operand *operand = &use->operand;
  ag_value *value = select_value(reader, named, operand);
  if (!value)
    return;
  if (ag_value_type(value) != operand->type) {
    ag_str name = text_of(reader, operand->name);
    if (ag_scan_fail(in, named->defined_at, "definition of SSA value '%.*s#%u' has type '%s'",
                     AG_QUOTE(name), (unsigned)operand->number,
                     ag_reader_show_type(reader, ag_value_type(value))))
      ag_scan_note(in, operand->name.at, "previously used here with type '%s'",
                   ag_reader_show_type(reader, operand->type));
  } else if (operand->name.at < reader->scopes.current.start) {
    if (ag_scan_fail(in, operand->name.at, "operand #%zu does not dominate this use", use->index))
      ag_scan_note(in, named->defined_at,
                   "operand defined here, in a region that does not hold the use");
  }
  ag_op_set_operand(use->op, use->index, value);
  use->op = NULL;
}

void ag_scope_define(ag_reader *reader, ag_value_name name, ag_value *values, uint32_t count) {
  ag_binding *named = name.binding;
  if (named->values) {
    ag_str text = text_of(reader, name);
    ag_scan_fail(&reader->in, name.at, "redefinition of SSA value '%.*s'", AG_QUOTE(text));
    ag_scan_note(&reader->in, named->defined_at, "previously defined here");
    return;
  }
  early_use *use = named->waiting;
  *named = (ag_binding){.values = values, .count = count, .defined_at = name.at};
  AG_APPEND(reader, &reader->scopes.open_values, named);
  for (; use && ag_reader_ok(reader); use = use->earlier)
    satisfy(reader, named, use);
}

ag_value *ag_scope_find(ag_reader *reader, const ag_operand *operand) {
  const ag_binding *named = operand->name.binding;
  ag_value *value = named->values ? select_value(reader, named, operand) : NULL;
  if (value && value->type != operand->type->node.id)
    report_other_type(reader, operand, ag_value_type(value), named->defined_at);
  return value;
}

void ag_scope_await(ag_reader *reader, const ag_operand *operand, ag_op *op, size_t index) {
  ag_binding *named = operand->name.binding;
  early_use *use = ag_reader_allocate(reader, sizeof *use);
  if (!use)
    return;
  const ag_operand *prior = named->waiting ? &named->waiting->operand : operand;
  if (prior->number == operand->number && prior->type != operand->type)
    report_other_type(reader, operand, prior->type, prior->name.at);
  *use = (early_use){*operand, op, index, named->waiting};
  named->waiting = use;
  AG_APPEND(reader, &reader->scopes.early_uses, use);
}

void ag_scope_check_uses(ag_reader *reader) {
  const char *first = NULL;
  for (size_t i = 0; i < reader->scopes.early_uses.count; i++) {
    const early_use *use = reader->scopes.early_uses.items[i];
    if (use->op && (!first || use->operand.name.at < first))
      first = use->operand.name.at;
  }
  if (first)
    ag_scan_fail(&reader->in, first, "use of undeclared SSA value name");
}

void ag_scope_make_stand_ins(ag_reader *reader) {
  for (size_t i = 0; i < reader->scopes.early_uses.count; i++) {
    const early_use *use = reader->scopes.early_uses.items[i];
    ag_argument *stand_in = use->op ? ag_context_allocate(reader->context, sizeof *stand_in) : NULL;
    if (!stand_in)
      continue;
    *stand_in =
        (ag_argument){.value = {.type = use->operand.type->node.id, .index = AG_VALUE_ARGUMENT},
                      .block = use->op->block};
    ag_op_set_operand(use->op, use->index, &stand_in->value);
  }
}

// The current region's label of that name, made if it is new. NULL after a failure.
static label *label_of(ag_reader *reader, ag_str name) {
  void **place = ag_map_at(&reader->scopes.labels, name);
  if (!ag_reader_memory(reader, place) || !ag_reader_ok(reader))
    return NULL;
  label *found = *place;
  if (found && found->name.data >= reader->scopes.current.start)
    return found;
  label *made = ag_reader_allocate(reader, sizeof *made);
  if (!made || !AG_APPEND(reader, &reader->scopes.open_labels, made))
    return NULL;
  *made = (label){.name = name, .block = ag_block_new(reader->context), .hidden = found};
  *place = made;
  return ag_reader_built(reader, name.data) ? made : NULL;
}

ag_block *ag_scope_use_block(ag_reader *reader, ag_str name) {
  const label *found = label_of(reader, name);
  if (found && found->block->region && found->block->region->first == found->block)
    ag_scan_fail(&reader->in, name.data, "entry block of region may not have predecessors");
  return found ? found->block : NULL;
}

ag_block *ag_scope_define_block(ag_reader *reader, ag_str name) {
  label *found = label_of(reader, name);
  if (!found)
    return NULL;
  if (found->defined_at) {
    ag_scan_fail(&reader->in, name.data, "redefinition of block '%.*s'", AG_QUOTE(name));
    ag_scan_note(&reader->in, found->defined_at, "previously defined here");
    return NULL;
  }
  found->defined_at = name.data;
  return found->block;
}
