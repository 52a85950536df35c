// Prints the look-up that emit/c/string/hash.h describes. For cases of up to 32 bytes it hashes,
// picks the one candidate and compares with it without a branch, since on varied input a wrong
// guess costs more than all the rest.
#include "emit/c/string/lookup.h"

#include <attrgen/str.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "emit/c/unit/literal.h"

// Each '@' stands for how the names of the three functions start.
static const char word_functions[] =
    "/* Four bytes as a number, whatever the byte order. Compilers make this one load. */\n"
    "static inline uint32_t @_load(const char *at) {\n"
    "  const unsigned char *bytes = (const unsigned char *)at;\n"
    "  return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |\n"
    "         (uint32_t)bytes[3] << 24;\n"
    "}\n"
    "\n"
    "/* The word at `offset`, or the last one if `size` bytes end before it does. */\n"
    "static inline uint32_t @_at(const char *data, size_t size, size_t offset) {\n"
    "  size_t last = size < 4 ? 0 : size - 4;\n"
    "  return @_load(data + (offset < last ? offset : last));\n"
    "}\n";

static const char short_word_function[] =
    "/* The same for a text that may be shorter than a word, which is padded with zeros. */\n"
    "static inline uint32_t @_of(ag_str text, size_t offset) {\n"
    "  const unsigned char *bytes = (const unsigned char *)text.data;\n"
    "  size_t middle = text.size / 2, last = text.size - 1;\n"
    "  if (text.size >= 4)\n"
    "    return @_at(text.data, text.size, offset);\n"
    "  if (text.size == 0)\n"
    "    return 0;\n"
    "  return bytes[0] | (uint32_t)bytes[middle] << 8 * middle | (uint32_t)bytes[last] << 8 * last;\n"
    "}\n";

static const char *word_stem(emitter *unit) { return emitter_find(unit, "words"); }

// A stem that leaves free all three names made from it.
static void choose_word_stem(emitter *unit) {
  static const char *const endings[] = {"load", "at", "of"};
  while (!word_stem(unit)) {
    const char *stem = emitter_name(unit, "word", (ag_str){0});
    bool is_free = true;
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
      const char *name = emitter_format(unit, "%s_%s", stem, endings[i]);
      is_free &= names_take(&unit->names, name) == name;
    }
    if (is_free)
      emitter_record(unit, "words", stem);
  }
}

static void define_once(emitter *unit, const char *template) {
  if (emitter_find(unit, template))
    return;
  emitter_record(unit, template, template);
  writer_blank(&unit->file);
  for (const char *at = template; *at; at++) {
    if (*at == '@')
      ag_buffer_add_text(&unit->file.text, word_stem(unit));
    else
      ag_buffer_add_char(&unit->file.text, *at);
  }
}

static bool has_short_cases(const perfect_hash *hash) { return hash->shortest < HASH_WORD_SIZE; }

static const char *define_cases(emitter *unit, ag_str subject, const ag_str *cases,
                                const lookup *set) {
  text_list rows = {0};
  for (size_t i = 0; i < set->count; i++)
    LIST_PUSH(unit->arena, &rows, literal_str_initializer(unit, cases[i]));
  // Every word that is compared lies inside the array, and so does the NUL that C++ insists on.
  const char *type = "ag_str";
  if (set->hash.word_count)
    type = emitter_format(unit, "struct { char data[%zu]; unsigned char size; }",
                          set->hash.word_count * HASH_WORD_SIZE + 1);
  return emitter_array(unit, type, &rows, true, "cases_of", subject);
}

lookup lookup_prepare(emitter *unit, ag_str subject, const ag_str *cases, size_t count) {
  lookup set = {.count = count, .hash = hash_find(unit->arena, cases, count)};
  choose_word_stem(unit);
  define_once(unit, word_functions);
  if (has_short_cases(&set.hash))
    define_once(unit, short_word_function);
  set.cases = define_cases(unit, subject, cases, &set);
  return set;
}

static void write_numbers(emitter *unit, const char *name, const uint32_t *numbers, size_t count) {
  ag_buffer list = {.allocator = &memory_or_exit};
  uint32_t greatest = 0;
  for (size_t i = 0; i < count; i++) {
    ag_buffer_format(&list, i ? ", %" PRIu32 : "%" PRIu32, numbers[i]);
    greatest = numbers[i] > greatest ? numbers[i] : greatest;
  }
  int bits = greatest <= UINT8_MAX ? 8 : greatest <= UINT16_MAX ? 16 : 32;
  writer_line(&unit->file, "static const uint%d_t %s[%zu] = {%s};", bits, name, count,
              ag_buffer_text(&list).data);
  ag_buffer_free(&list);
}

static const char *word_of_text(emitter *unit, const perfect_hash *hash, const char *offset) {
  return has_short_cases(hash)
             ? emitter_format(unit, "%s_of(text, %s)", word_stem(unit), offset)
             : emitter_format(unit, "%s_at(text.data, text.size, %s)", word_stem(unit), offset);
}

static const char *times(emitter *unit, const char *value, uint64_t factor) {
  return emitter_format(unit, "%s * UINT64_C(0x%016" PRIx64 ")", value, factor);
}

static void write_sum_of_words(emitter *unit, const perfect_hash *hash) {
  text_list terms = {0};
  for (size_t i = 0; i < hash->word_count; i++) {
    const char *word = emitter_format(unit, "word%zu", i);
    const char *offset = emitter_format(unit, "%zu", i * HASH_WORD_SIZE);
    writer_line(&unit->file, "uint32_t %s = %s;", word, word_of_text(unit, hash, offset));
    if (hash->word_factors[i])
      LIST_PUSH(unit->arena, &terms, times(unit, word, hash->word_factors[i]));
  }
  if (hash->size_factor)
    LIST_PUSH(unit->arena, &terms, times(unit, "text.size", hash->size_factor));
  writer_line(&unit->file, "uint64_t hash = %s;", emitter_join(unit, &terms, " + "));
}

static void write_loop_over_words(emitter *unit, const perfect_hash *hash) {
  const char *mixed =
      emitter_format(unit, "(hash ^ hash >> 32 ^ %s)", word_of_text(unit, hash, "offset"));
  writer_line(&unit->file, "uint64_t hash = %s;", times(unit, "text.size", hash->size_factor));
  writer_open(&unit->file, "for (size_t offset = 0; offset < text.size; offset += 4)");
  writer_line(&unit->file, "hash = %s;", times(unit, mixed, hash->size_factor));
  writer_close(&unit->file, NULL);
}

static void write_candidate(emitter *unit, const perfect_hash *hash) {
  unsigned shift = 64 - hash->bucket_bits - hash->slot_bits;
  if (hash->bucket_bits)
    writer_line(&unit->file,
                "int found = (int)slots[(hash >> %u & %zu) ^ displacements[hash >> %u]];", shift,
                ((size_t)1 << hash->slot_bits) - 1, 64 - hash->bucket_bits);
  else
    writer_line(&unit->file, "int found = slots[hash >> %u];", shift);
}

static void write_word_comparison(emitter *unit, const lookup *set) {
  writer_line(&unit->file, "const char *candidate = %s[found].data;", set->cases);
  writer_line(&unit->file, "size_t difference = text.size ^ %s[found].size;", set->cases);
  for (size_t i = 0; i < set->hash.word_count; i++)
    writer_line(&unit->file, "difference |= word%zu ^ %s_at(candidate, text.size, %zu);", i,
                word_stem(unit), i * HASH_WORD_SIZE);
}

static void write_byte_comparison(emitter *unit, const lookup *set) {
  unit->needs_memcmp = true;
  writer_line(&unit->file, "ag_str candidate = %s[found];", set->cases);
  writer_line(&unit->file, "size_t difference = text.size ^ candidate.size;");
  writer_open(&unit->file, "if (difference == 0 && text.size > 0)");
  writer_line(&unit->file, "difference = memcmp(text.data, candidate.data, text.size) != 0;");
  writer_close(&unit->file, NULL);
}

// Turns away a text that the rest could not read, or would take long over.
static void write_size_check(emitter *unit, const perfect_hash *hash, const char *invalid) {
  text_list tests = {0};
  if (!has_short_cases(hash))
    LIST_PUSH(unit->arena, &tests, "text.size < 4");
  if (hash->word_count == 0)
    LIST_PUSH(unit->arena, &tests, emitter_format(unit, "text.size > %zu", hash->longest));
  if (tests.count)
    writer_guarded(&unit->file, emitter_join(unit, &tests, " || "), invalid);
}

void lookup_write_body(emitter *unit, const lookup *set, const char *enum_type,
                       const char *invalid) {
  const perfect_hash *hash = &set->hash;
  write_numbers(unit, "slots", hash->slots, (size_t)1 << hash->slot_bits);
  if (hash->bucket_bits)
    write_numbers(unit, "displacements", hash->displacements, (size_t)1 << hash->bucket_bits);
  write_size_check(unit, hash, enum_type ? invalid : "-1");
  (hash->word_count ? write_sum_of_words : write_loop_over_words)(unit, hash);
  write_candidate(unit, hash);
  (hash->word_count ? write_word_comparison : write_byte_comparison)(unit, set);
  if (enum_type)
    writer_line(&unit->file, "return (%s)(found | -(difference != 0));", enum_type);
  else
    writer_line(&unit->file, "return found | -(difference != 0);");
}

const char *lookup_define(emitter *unit, const lookup *set, ag_str subject) {
  const char *name = emitter_name(unit, "find", subject);
  writer_blank(&unit->file);
  writer_comment(&unit->file, AG_STR("The index of `text` among those cases, or -1."));
  writer_open(&unit->file, "static %sint %s(ag_str text) {", unit->in_header ? "inline " : "",
              name);
  lookup_write_body(unit, set, NULL, NULL);
  writer_close(&unit->file, "}");
  return name;
}

static int compare_cases(const void *a, const void *b) {
  return ag_str_compare(*(const ag_str *)a, *(const ag_str *)b);
}

// The same for any order of the cases.
static const char *identity_of(emitter *unit, const ag_str *cases, size_t count) {
  ag_str *sorted = memory_copy(unit->arena, cases, count * sizeof *cases);
  qsort(sorted, count, sizeof *sorted, compare_cases);
  text_list quoted = {0};
  LIST_PUSH(unit->arena, &quoted, "set");
  for (size_t i = 0; i < count; i++)
    LIST_PUSH(unit->arena, &quoted, c_text_quote(unit->arena, sorted[i]));
  return emitter_join(unit, &quoted, " ");
}

void lookup_offer(emitter *unit, const ag_str *cases, size_t count, const char *function) {
  const char *identity = identity_of(unit, cases, count);
  if (!emitter_find(unit, identity))
    emitter_record(unit, identity, function);
}

static ag_str subject_of(emitter *unit, const pred *set) {
  return memory_format(unit->arena, "%s etc", names_words(unit->arena, set->operands[0]->text));
}

const char *lookup_for_set(emitter *unit, const pred *set) {
  const char *name = emitter_note(unit, set)->name;
  if (name)
    return name;
  ag_str *cases = NEW_ARRAY(unit->arena, ag_str, set->count);
  for (size_t i = 0; i < set->count; i++)
    cases[i] = set->operands[i]->text;
  const char *identity = identity_of(unit, cases, set->count);
  name = emitter_find(unit, identity);
  if (!name) {
    ag_str subject = subject_of(unit, set);
    lookup prepared = lookup_prepare(unit, subject, cases, set->count);
    name = lookup_define(unit, &prepared, subject);
    emitter_record(unit, identity, name);
  }
  return emitter_note(unit, set)->name = name;
}

const char *lookup_cases(emitter *unit, const pred *set) {
  text_list cases = {0};
  for (size_t i = 0; i < set->count; i++)
    LIST_PUSH(unit->arena, &cases, literal_str_initializer(unit, set->operands[i]->text));
  return emitter_array(unit, "ag_str", &cases, false, "choices", subject_of(unit, set));
}
