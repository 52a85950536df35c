// Each name of a value has one id for the whole file, and the definitions that are visible lie on a
// stack. So a look-up costs the same at any depth, and leaving a region only pops the stack.
#include "text/read/scope.h"

#include "text/read/reader.h"

enum { MOST_DIGITS = 9, TEXT_PER_NUMBER = 16, IDS_AT_ONCE = 256, RECENT_BITS = 8 };

typedef struct ag_early_use {
  ag_operand operand;
  ag_op *op;        // NULL once the use has its value
  uint32_t index;   // among the op's operands
  uint32_t earlier; // one more than the index of the use that waited for this name before, or 0
} early_use;

typedef struct ag_short_name {
  uint64_t text;
  size_t id;
} short_name;

typedef struct ag_label {
  ag_str name; // where it was first written
  ag_block *block;
  const char *defined_at;
  struct ag_label *hidden; // the label of this name in a region around
} label;

void ag_scopes_free(ag_scopes *scopes, const ag_allocator *allocator) {
  ag_map_free(&scopes->values);
  ag_map_free(&scopes->labels);
  ag_free(allocator, scopes->latest.items);
  ag_free(allocator, scopes->definitions.items);
  ag_free(allocator, scopes->open_labels.items);
  ag_free(allocator, scopes->early_uses.items);
}

ag_scope ag_scope_open(ag_reader *reader) {
  ag_scopes *scopes = &reader->scopes;
  ag_scope outer = scopes->current;
  scopes->current = (ag_scope){reader->in.at, scopes->definitions.count, scopes->open_labels.count};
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
  scopes->definitions.count = scopes->current.first_value;
  for (size_t i = scopes->current.first_label; i < scopes->open_labels.count; i++)
    close_label(reader, scopes->open_labels.items[i]);
  scopes->open_labels.count = scopes->current.first_label;
  scopes->current = outer;
}

// ---- Ids

static AG_NEVER_INLINE ag_value_name add_id(ag_reader *reader, const char *at, size_t id) {
  ag_scopes *scopes = &reader->scopes;
  size_t known = scopes->latest.count, count = id + IDS_AT_ONCE;
  if (id >= known &&
      ag_reader_memory(reader, id < INT32_MAX &&
                                   ag_grow(reader->context->allocator, &scopes->latest.items,
                                           &scopes->latest.capacity, count, sizeof(uint32_t)))) {
    memset(scopes->latest.items + known, 0, (count - known) * sizeof(uint32_t));
    scopes->latest.count = count;
  }
  return (ag_value_name){at, id};
}

static AG_NEVER_INLINE ag_value_name look_up(ag_reader *reader, uint64_t text, size_t bucket) {
  ag_scopes *scopes = &reader->scopes;
  ag_str name = ag_scan_prefixed(&reader->in);
  void **place = ag_map_at(&scopes->values, name);
  if (!ag_reader_memory(reader, place))
    return (ag_value_name){name.data, 0};
  if (!*place)
    *place = (void *)(uintptr_t)(2 * scopes->values.count - 1); // NOLINT(performance-no-int-to-ptr)
  if (!scopes->recent)
    scopes->recent = ag_reader_allocate(reader, sizeof(short_name) << RECENT_BITS);
  if (scopes->recent && text && name.size <= sizeof text)
    scopes->recent[bucket] = (short_name){text, (uintptr_t)*place};
  return add_id(reader, name.data, (uintptr_t)*place);
}

// Names such as %arg0 and %cst_12 fit in a word, and are found by that.
static AG_NEVER_INLINE ag_value_name scan_word(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  const char *start = in->at, *end = start + 1;
  uint64_t text = '%';
  for (; end < in->end && ag_byte_is(*end, AG_BYTE_SUFFIX); end++)
    text = text << 8 | (uint8_t)*end;
  size_t bucket = (size_t)(text * 0x9e3779b97f4a7c15U >> (64 - RECENT_BITS));
  const short_name *recent = reader->scopes.recent;
  if (!recent || recent[bucket].text != text || (size_t)(end - start) > sizeof text)
    return look_up(reader, text, bucket);
  in->at = end;
  return (ag_value_name){start, recent[bucket].id};
}

// A number without leading zeros needs no look-up, if it is small beside the text.
ag_value_name ag_scope_scan_name(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  const char *start = in->at, *end = start + 1;
  size_t number = 0, digit;
  for (; end < in->end && (digit = (size_t)(uint8_t)*end - '0') < 10; end++)
    number = number * 10 + digit;
  size_t digits = (size_t)(end - start - 1);
  if (digits == 0)
    return scan_word(reader);
  if (digits > MOST_DIGITS || (start[1] == '0' && digits > 1) ||
      number > (size_t)(in->end - in->begin) / TEXT_PER_NUMBER)
    return look_up(reader, 0, 0);
  in->at = end;
  return 2 * number < reader->scopes.latest.count ? (ag_value_name){start, 2 * number}
                                                  : add_id(reader, start, 2 * number);
}

// ---- Values

static ag_str text_of(const ag_reader *reader, ag_value_name name) {
  ag_scanner again = {.at = name.at, .end = reader->in.end};
  return ag_scan_prefixed(&again);
}

static ag_value *select_value(ag_reader *reader, const ag_definition *named,
                              const ag_operand *operand) {
  if (operand->number < named->count)
    return &named->values[operand->number];
  ag_str name = text_of(reader, operand->name);
  if (ag_scan_fail(&reader->in, operand->name.at, "reference to invalid result number"))
    ag_scan_note(&reader->in, named->at, "'%.*s' names %u value%s", AG_QUOTE(name),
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

static void satisfy(ag_reader *reader, const ag_definition *named, early_use *use) {
  ag_scanner *in = &reader->in;
  const ag_operand *operand = &use->operand;
  ag_value *value = select_value(reader, named, operand);
  if (!value)
    return;
  if (ag_value_type(value) != operand->type) {
    ag_str name = text_of(reader, operand->name);
    if (ag_scan_fail(in, named->at, "definition of SSA value '%.*s#%u' has type '%s'",
                     AG_QUOTE(name), (unsigned)operand->number,
                     ag_reader_show_type(reader, ag_value_type(value))))
      ag_scan_note(in, operand->name.at, "previously used here with type '%s'",
                   ag_reader_show_type(reader, operand->type));
  } else if (operand->name.at < reader->scopes.current.start) {
    if (ag_scan_fail(in, operand->name.at, "operand #%u does not dominate this use",
                     (unsigned)use->index))
      ag_scan_note(in, named->at, "operand defined here, in a region that does not hold the use");
  }
  ag_op_set_operand(use->op, use->index, value);
  use->op = NULL;
}

// One more than the index of the latest use that waits for the name, or 0.
static inline uint32_t waiting_for(const ag_scopes *scopes, size_t id) {
  uint32_t index = scopes->latest.items[id];
  const early_use *uses = scopes->early_uses.items;
  return index < scopes->early_uses.count && uses[index].operand.name.id == id && uses[index].op
             ? index + 1
             : 0;
}

static AG_NEVER_INLINE void report_redefinition(ag_reader *reader, ag_value_name name) {
  ag_str text = text_of(reader, name);
  ag_scan_fail(&reader->in, name.at, "redefinition of SSA value '%.*s'", AG_QUOTE(text));
  ag_scan_note(&reader->in, ag_scope_definition(&reader->scopes, name.id)->at,
               "previously defined here");
}

static AG_NEVER_INLINE void satisfy_all(ag_reader *reader, uint32_t waiting) {
  ag_scopes *scopes = &reader->scopes;
  for (early_use *use; waiting && ag_reader_ok(reader); waiting = use->earlier) {
    use = &scopes->early_uses.items[waiting - 1];
    satisfy(reader, &scopes->definitions.items[scopes->definitions.count - 1], use);
  }
  while (scopes->early_uses.count > 0 && !scopes->early_uses.items[scopes->early_uses.count - 1].op)
    scopes->early_uses.count--;
}

void ag_scope_define(ag_reader *reader, ag_value_name name, ag_value *values, uint32_t count) {
  ag_scopes *scopes = &reader->scopes;
  if (ag_scope_definition(scopes, name.id)) {
    report_redefinition(reader, name);
    return;
  }
  uint32_t waiting = waiting_for(scopes, name.id);
  scopes->latest.items[name.id] = (uint32_t)scopes->definitions.count;
  AG_APPEND(reader, &scopes->definitions,
            (ag_definition){values, name.at, count, (uint32_t)name.id});
  if (waiting)
    satisfy_all(reader, waiting);
}

void ag_scope_refuse(ag_reader *reader, const ag_operand *operand) {
  const ag_definition *named = ag_scope_definition(&reader->scopes, operand->name.id);
  const ag_value *value = select_value(reader, named, operand);
  if (value)
    report_other_type(reader, operand, ag_value_type(value), named->at);
}

void ag_scope_await(ag_reader *reader, const ag_operand *operand, ag_op *op, size_t index) {
  ag_scopes *scopes = &reader->scopes;
  uint32_t waiting = waiting_for(scopes, operand->name.id);
  const ag_operand *prior = waiting ? &scopes->early_uses.items[waiting - 1].operand : operand;
  if (prior->number == operand->number && prior->type != operand->type)
    report_other_type(reader, operand, prior->type, prior->name.at);
  scopes->latest.items[operand->name.id] = (uint32_t)scopes->early_uses.count;
  AG_APPEND(reader, &scopes->early_uses, (early_use){*operand, op, (uint32_t)index, waiting});
}

void ag_scope_check_uses(ag_reader *reader) {
  const char *first = NULL;
  for (size_t i = 0; i < reader->scopes.early_uses.count; i++) {
    const early_use *use = &reader->scopes.early_uses.items[i];
    if (use->op && (!first || use->operand.name.at < first))
      first = use->operand.name.at;
  }
  if (first)
    ag_scan_fail(&reader->in, first, "use of undeclared SSA value name");
}

void ag_scope_make_stand_ins(ag_reader *reader) {
  for (size_t i = 0; i < reader->scopes.early_uses.count; i++) {
    const early_use *use = &reader->scopes.early_uses.items[i];
    ag_argument *stand_in = use->op ? ag_context_allocate(reader->context, sizeof *stand_in) : NULL;
    if (!stand_in)
      continue;
    *stand_in =
        (ag_argument){.value = {.type = use->operand.type->node.id, .index = AG_VALUE_ARGUMENT},
                      .block = use->op->block};
    ag_op_set_operand(use->op, use->index, &stand_in->value);
  }
}

// ---- Blocks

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
