// Each name has one record for the whole file, found by number or by hashing. Leaving a region
// clears the records that it filled, so a look-up costs the same at any depth.
#include "text/scope.h"

#include "text/reader.h"

typedef struct ag_early_use {
  ag_operand operand;
  ag_op *op; // NULL once the use has its value
  size_t index;
  struct ag_early_use *earlier; // of the same name
} early_use;

typedef struct ag_binding {
  ag_value *values; // NULL while the name is not defined
  uint32_t count;
  const char *defined_at;
  early_use *waiting;
} binding;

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

// Whether the name is a number without leading zeros that is small enough to index an array: one
// whose size is bounded by that of the text.
static bool is_numbered(const ag_reader *reader, ag_str name, size_t *number) {
  if (name.size > 9 || !ag_byte_is(name.data[1], AG_BYTE_DIGIT) ||
      (name.data[1] == '0' && name.size > 2))
    return false;
  *number = 0;
  for (size_t i = 1; i < name.size; i++)
    *number = *number * 10 + (size_t)(name.data[i] - '0');
  return *number <= (size_t)(reader->in.end - reader->in.begin) / 16;
}

static binding *numbered_binding(ag_reader *reader, size_t number) {
  ag_scopes *scopes = &reader->scopes;
  while (scopes->numbered.count <= number)
    if (!AG_APPEND(reader, &scopes->numbered, NULL))
      return NULL;
  if (!scopes->numbered.items[number])
    scopes->numbered.items[number] = ag_reader_allocate(reader, sizeof(binding));
  return scopes->numbered.items[number];
}

// NULL after a failure.
static binding *binding_of(ag_reader *reader, ag_str name) {
  size_t number = 0;
  if (!ag_reader_ok(reader))
    return NULL;
  if (is_numbered(reader, name, &number))
    return numbered_binding(reader, number);
  void **place = ag_map_at(&reader->scopes.values, name);
  if (!ag_reader_memory(reader, place))
    return NULL;
  if (!*place)
    *place = ag_reader_allocate(reader, sizeof(binding));
  return *place;
}

static ag_value *select_value(ag_reader *reader, const binding *named, const ag_operand *operand) {
  if (operand->number < named->count)
    return &named->values[operand->number];
  if (ag_scan_fail(&reader->in, operand->name.data, "reference to invalid result number"))
    ag_scan_note(&reader->in, named->defined_at, "'%.*s' names %u value%s", AG_QUOTE(operand->name),
                 (unsigned)named->count, named->count == 1 ? "" : "s");
  return NULL;
}

static void report_other_type(ag_reader *reader, const ag_operand *operand, const ag_type *prior,
                              const char *prior_at) {
  if (ag_scan_fail(&reader->in, operand->name.data,
                   "use of value '%.*s' expects different type than prior uses: '%s' vs '%s'",
                   AG_QUOTE(operand->name), ag_reader_show_type(reader, operand->type),
                   ag_reader_show_type(reader, prior)))
    ag_scan_note(&reader->in, prior_at, "prior use here");
}

static void satisfy(ag_reader *reader, const binding *named, early_use *use) {
  ag_scanner *in = &reader->in;
  const ag_operand *operand = &use->operand;
  ag_value *value = select_value(reader, named, operand);
  if (!value)
    return;
  if (ag_value_type(value) != operand->type) {
    if (ag_scan_fail(in, named->defined_at, "definition of SSA value '%.*s#%u' has type '%s'",
                     AG_QUOTE(operand->name), (unsigned)operand->number,
                     ag_reader_show_type(reader, ag_value_type(value))))
      ag_scan_note(in, operand->name.data, "previously used here with type '%s'",
                   ag_reader_show_type(reader, operand->type));
  } else if (operand->name.data < reader->scopes.current.start) {
    if (ag_scan_fail(in, operand->name.data, "operand #%zu does not dominate this use", use->index))
      ag_scan_note(in, named->defined_at,
                   "operand defined here, in a region that does not hold the use");
  }
  ag_op_set_operand(use->op, use->index, value);
  use->op = NULL;
}

void ag_scope_define(ag_reader *reader, ag_str name, ag_value *values, uint32_t count) {
  binding *named = binding_of(reader, name);
  if (!named)
    return;
  if (named->values) {
    ag_scan_fail(&reader->in, name.data, "redefinition of SSA value '%.*s'", AG_QUOTE(name));
    ag_scan_note(&reader->in, named->defined_at, "previously defined here");
    return;
  }
  early_use *use = named->waiting;
  *named = (binding){.values = values, .count = count, .defined_at = name.data};
  AG_APPEND(reader, &reader->scopes.open_values, named);
  for (; use && ag_reader_ok(reader); use = use->earlier)
    satisfy(reader, named, use);
}

ag_value *ag_scope_find(ag_reader *reader, const ag_operand *operand) {
  const binding *named = binding_of(reader, operand->name);
  ag_value *value = named && named->values ? select_value(reader, named, operand) : NULL;
  if (value && value->type != operand->type->node.id)
    report_other_type(reader, operand, ag_value_type(value), named->defined_at);
  return value;
}

void ag_scope_await(ag_reader *reader, const ag_operand *operand, ag_op *op, size_t index) {
  binding *named = binding_of(reader, operand->name);
  early_use *use = ag_reader_allocate(reader, sizeof *use);
  if (!named || !use)
    return;
  const ag_operand *prior = named->waiting ? &named->waiting->operand : operand;
  if (prior->number == operand->number && prior->type != operand->type)
    report_other_type(reader, operand, prior->type, prior->name.data);
  *use = (early_use){*operand, op, index, named->waiting};
  named->waiting = use;
  AG_APPEND(reader, &reader->scopes.early_uses, use);
}

void ag_scope_check_uses(ag_reader *reader) {
  const char *first = NULL;
  for (size_t i = 0; i < reader->scopes.early_uses.count; i++) {
    const early_use *use = reader->scopes.early_uses.items[i];
    if (use->op && (!first || use->operand.name.data < first))
      first = use->operand.name.data;
  }
  if (first)
    ag_scan_fail(&reader->in, first, "use of undeclared SSA value name");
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
