// The emitter's shared state: definitions that are written once, and tables that grow.
#include "emit/c/unit/emitter.h"

#include <attrgen/str.h>

#include <string.h>

#include "emit/c/syntax/layout.h"
#include "emit/c/unit/literal.h"
#include "emit/prose.h"

enum { MOST_SUBJECT_LETTERS = 48, MOST_SUMMARY_BYTES = 400 };

const char *emitter_format(emitter *unit, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  ag_str text = memory_format_list(unit->arena, format, arguments);
  va_end(arguments);
  return text.data;
}

// The items with `separator` between them, after `opener` and before `closer`.
static const char *enclose(emitter *unit, const char *opener, const text_list *items,
                           const char *separator, const char *closer) {
  size_t size = strlen(opener) + items->count * strlen(separator) + strlen(closer);
  for (size_t i = 0; i < items->count; i++)
    size += strlen(items->items[i]);
  char *text = ag_arena_allocate(unit->arena, size + 1);
  char *end = stpcpy(text, opener);
  for (size_t i = 0; i < items->count; i++)
    end = stpcpy(i ? stpcpy(end, separator) : end, items->items[i]);
  stpcpy(end, closer);
  return text;
}

const char *emitter_join(emitter *unit, const text_list *items, const char *separator) {
  return enclose(unit, "", items, separator, "");
}

void emitter_field(emitter *unit, text_list *fields, const char *name, const char *value) {
  if (value)
    LIST_PUSH(unit->arena, fields, emitter_format(unit, ".%s = %s", name, value));
}

const char *emitter_braced(emitter *unit, const text_list *fields) {
  return enclose(unit, "{", fields, ", ", "}");
}

// Summaries differ towards their ends, so a name made from one must not run out of room early.
static ag_str without_fillers(emitter *unit, ag_str summary) {
  static const char *const fillers[] = {"attribute", "whose", "value", "values", "is", "with"};
  ag_buffer kept = {.allocator = &memory_or_exit};
  ag_splitter words = ag_str_split(summary, AG_STR(" "), AG_DROP_EMPTY);
  for (ag_str word; kept.size <= MOST_SUBJECT_LETTERS && ag_splitter_next(&words, &word);) {
    bool is_filler = false;
    for (size_t i = 0; i < AG_COUNT(fillers); i++)
      is_filler |= ag_str_equal(word, ag_str_of(fillers[i]));
    if (!is_filler || kept.size == 0)
      ag_buffer_format(&kept, "%.*s ", AG_STR_ARGS(word));
  }
  return memory_take(unit->arena, &kept);
}

static const char *role_and_subject(emitter *unit, const char *role, ag_str subject) {
  if (subject.size == 0)
    return role;
  if (subject.size > MOST_SUBJECT_LETTERS)
    subject = without_fillers(unit, subject);
  const char *words = names_words(unit->arena, subject);
  size_t size = strlen(words);
  if (size > MOST_SUBJECT_LETTERS) {
    size = MOST_SUBJECT_LETTERS;
    while (size > MOST_SUBJECT_LETTERS / 2 && words[size] != '_')
      size--;
  }
  return emitter_format(unit, "%s_%.*s", role, (int)size, words);
}

const char *emitter_name(emitter *unit, const char *role, ag_str subject) {
  const char *name = role_and_subject(unit, role, subject);
  if (unit->in_header)
    name = emitter_format(unit, "%s_private_%s", unit->prefix, name);
  return names_take(&unit->names, name);
}

const char *emitter_find(emitter *unit, const char *identity) {
  return ag_map_get(&unit->definitions, ag_str_of(identity));
}

void emitter_record(emitter *unit, const char *identity, const char *name) {
  *ag_map_at(&unit->definitions, ag_str_of(identity)) = (void *)name;
}

const char *emitter_array(emitter *unit, const char *type, const text_list *items, bool one_a_line,
                          const char *role, ag_str subject) {
  const char *kind = emitter_format(unit, "array %s ", type);
  const char *identity = enclose(unit, kind, items, ", ", "");
  const char *joined = identity + strlen(kind);
  const char *name = emitter_find(unit, identity);
  if (name)
    return name;
  name = emitter_name(unit, role, subject);
  emitter_record(unit, identity, name);
  const char *space = type[strlen(type) - 1] == '*' ? "const " : " ";
  writer_blank(&unit->file);
  if (one_a_line && (items->count > 1 || strlen(joined) > LAYOUT_WIDTH / 2)) {
    writer_open(&unit->file, "static const %s%s%s[] = {", type, space, name);
    for (size_t i = 0; i < items->count; i++)
      writer_line(&unit->file, "%s,", items->items[i]);
    writer_close(&unit->file, "};");
  } else {
    writer_line(&unit->file, "static const %s%s%s[] = {%s};", type, space, name, joined);
  }
  return name;
}

const char *emitter_row(emitter *unit, table *rows, const char *row, ag_str subject) {
  const char *identity = emitter_format(unit, "row %s %s", rows->enumerator_prefix, row);
  const char *name = emitter_find(unit, identity);
  if (name)
    return name;
  name = names_upper(unit->arena, role_and_subject(unit, rows->enumerator_prefix, subject));
  name = names_take(&unit->names, name);
  emitter_record(unit, identity, name);
  LIST_PUSH(unit->arena, &rows->rows, row);
  LIST_PUSH(unit->arena, &rows->enumerators, name);
  return name;
}

const char *emitter_key(emitter *unit, ag_str name) {
  return emitter_row(unit, &unit->tables.keys, literal_str_initializer(unit, name), name);
}

ag_str emitter_about(emitter *unit, ag_str name, source_span span, ag_str summary) {
  ag_buffer text = {.allocator = &memory_or_exit};
  source_position position = source_locate(unit->model->sources, span);
  ag_buffer_add(&text, name);
  if (position.file)
    ag_buffer_format(&text, name.size ? " (%s:%zu)" : "%s:%zu", position.file->name, position.line);
  summary = prose_unindented(unit->arena, summary);
  if (text.size && summary.size)
    ag_buffer_add_text(&text, ": ");
  ag_buffer_add(&text, ag_str_slice(summary, 0, MOST_SUMMARY_BYTES));
  if (summary.size > MOST_SUMMARY_BYTES)
    ag_buffer_add_text(&text, "...");
  else if (text.size && !ag_str_ends_with(summary, AG_STR(".")))
    ag_buffer_add_char(&text, '.');
  return memory_take(unit->arena, &text);
}

node_note *emitter_note(emitter *unit, const pred *node) {
  while (unit->notes.count <= node->id)
    LIST_PUSH(unit->arena, &unit->notes, (node_note){0});
  return &unit->notes.items[node->id];
}
