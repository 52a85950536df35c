// A set is data and has no code of its own, since a C compiler takes ten times as long over a
// look-up as over its table.
#include "emit/c/string/lookup.h"

#include <inttypes.h>

#include "emit/c/unit/literal.h"

const char *lookup_cases(emitter *unit, ag_str subject, const ag_str *cases, size_t count,
                         const perfect_hash *hash) {
  text_list rows = {0};
  for (size_t i = 0; i < count; i++)
    LIST_PUSH(unit->arena, &rows, literal_str_initializer(unit, cases[i]));
  // Rows of bytes need no relocations, as pointers would.
  const char *type = "ag_str";
  if (hash->width)
    type = emitter_format(unit, "struct { char data[%zu]; unsigned char size; }", hash->width + 1);
  return emitter_array(unit, type, &rows, true, "cases_of", subject);
}

const char *lookup_numbers(emitter *unit, const uint32_t *numbers, size_t count) {
  text_list list = {0};
  for (size_t i = 0; i < count; i++)
    LIST_PUSH(unit->arena, &list, literal_unsigned(unit, numbers[i]));
  return emitter_join(unit, &list, ", ");
}

const char *lookup_keys(emitter *unit, const ag_str *cases, size_t count, size_t width) {
  text_list words = {0};
  for (size_t i = 0; i < count; i++) {
    uint64_t key[AG_SET_MOST_KEY_SIZE];
    ag_set_key(cases[i], width, key);
    LIST_PUSH(unit->arena, &words, literal_unsigned(unit, key[0]));
    for (size_t k = 1; k < ag_set_key_size(width); k++)
      LIST_PUSH(unit->arena, &words, emitter_format(unit, "0x%" PRIx64, key[k]));
  }
  return emitter_join(unit, &words, ", ");
}

static void add_numbers(emitter *unit, text_list *fields, const char *name, const uint32_t *numbers,
                        size_t count) {
  emitter_field(
      unit, fields, name,
      emitter_format(unit, "(const uint32_t[]){%s}", lookup_numbers(unit, numbers, count)));
}

static const char *define_table(emitter *unit, ag_str subject, const ag_str *cases, size_t count) {
  perfect_hash hash = hash_find(unit->arena, cases, count);
  text_list fields = {0};
  emitter_field(unit, &fields, "find",
                hash.width ? emitter_format(unit, "ag_set_find_%zu", hash.width)
                           : "ag_set_find_long");
  emitter_field(unit, &fields, "cases", lookup_cases(unit, subject, cases, count, &hash));
  if (hash.width)
    emitter_field(unit, &fields, "keys",
                  emitter_format(unit, "(const uint64_t[]){%s}",
                                 lookup_keys(unit, cases, count, hash.width)));
  emitter_field(unit, &fields, "count", literal_unsigned(unit, count));
  emitter_field(unit, &fields, hash.width ? "width" : "longest",
                literal_unsigned(unit, hash.width ? hash.width : hash.longest));
  emitter_field(unit, &fields, "factor", emitter_format(unit, "0x%016" PRIx64 "u", hash.factor));
  emitter_field(unit, &fields, "shift", literal_unsigned(unit, hash.shift));
  add_numbers(unit, &fields, "slots", hash.slots, hash.slot_count);
  if (hash.bucket_count > 1) {
    emitter_field(unit, &fields, "bucket_shift", literal_unsigned(unit, hash.bucket_shift));
    emitter_field(unit, &fields, "bucket_mask", literal_unsigned(unit, hash.bucket_count - 1));
    add_numbers(unit, &fields, "displacements", hash.displacements, hash.bucket_count);
  }
  const char *name = emitter_name(unit, "set_of", subject);
  writer_line(&unit->file, "static const ag_set %s = %s;", name, emitter_braced(unit, &fields));
  return name;
}

const char *lookup_table(emitter *unit, ag_str subject, const ag_str *cases, size_t count) {
  text_list quoted = {0};
  LIST_PUSH(unit->arena, &quoted, "set");
  for (size_t i = 0; i < count; i++)
    LIST_PUSH(unit->arena, &quoted, c_text_quote(unit->arena, cases[i]));
  const char *identity = emitter_join(unit, &quoted, " ");
  const char *name = emitter_find(unit, identity);
  if (!name) {
    name = define_table(unit, subject, cases, count);
    emitter_record(unit, identity, name);
  }
  return name;
}

const char *lookup_for_set(emitter *unit, const pred *set) {
  const char *name = emitter_note(unit, set)->name;
  if (name)
    return name;
  ag_str *cases = NEW_ARRAY(unit->arena, ag_str, set->count);
  for (size_t i = 0; i < set->count; i++)
    cases[i] = set->operands[i]->text;
  ag_str subject = memory_format(unit->arena, "%s etc", names_words(unit->arena, cases[0]));
  name = lookup_table(unit, subject, cases, set->count);
  return emitter_note(unit, set)->name = name;
}
