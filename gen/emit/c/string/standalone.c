// Prints the look-up of runtime/base/set.c, with one set's numbers filled in.
#include "emit/c/string/standalone.h"

#include <inttypes.h>

#include "emit/c/string/lookup.h"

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

static bool has_short_cases(const perfect_hash *hash) { return hash->shortest < AG_SET_WORD_SIZE; }

static void write_numbers(emitter *unit, const char *name, const uint32_t *numbers, size_t count) {
  uint32_t greatest = 0;
  for (size_t i = 0; i < count; i++)
    greatest = numbers[i] > greatest ? numbers[i] : greatest;
  int bits = greatest <= UINT8_MAX ? 8 : greatest <= UINT16_MAX ? 16 : 32;
  writer_line(&unit->file, "static const uint%d_t %s[%zu] = {%s};", bits, name, count,
              lookup_numbers(unit, numbers, count));
}

static const char *word_of_text(emitter *unit, const perfect_hash *hash, const char *offset) {
  return has_short_cases(hash)
             ? emitter_format(unit, "%s_of(text, %s)", word_stem(unit), offset)
             : emitter_format(unit, "%s_at(text.data, text.size, %s)", word_stem(unit), offset);
}

static void write_hash(emitter *unit, const perfect_hash *hash) {
  writer *out = &unit->file;
  writer_line(out, "const uint64_t factor = UINT64_C(0x%016" PRIx64 ");", hash->factor);
  writer_line(out, "uint64_t hash = (uint64_t)text.size << 32;");
  for (size_t offset = 0; offset < hash->width; offset += AG_SET_WORD_SIZE) {
    writer_line(out, "uint32_t word%zu = %s;", offset / AG_SET_WORD_SIZE,
                word_of_text(unit, hash, emitter_format(unit, "%zu", offset)));
    writer_line(out, "hash = (hash + word%zu) * factor;", offset / AG_SET_WORD_SIZE);
  }
  if (hash->width)
    return;
  writer_open(out, "for (size_t offset = 0; offset < text.size; offset += 4)");
  writer_line(out, "hash = (hash ^ hash >> 32 ^ %s) * factor;", word_of_text(unit, hash, "offset"));
  writer_close(out, NULL);
}

static void write_candidate(emitter *unit, const perfect_hash *hash) {
  if (hash->bucket_count > 1)
    writer_line(&unit->file,
                "int found = (int)slots[hash >> %u ^ displacements[hash >> %u & %zu]];",
                hash->shift, hash->bucket_shift, hash->bucket_count - 1);
  else
    writer_line(&unit->file, "int found = slots[hash >> %u];", hash->shift);
}

static void write_word_comparison(emitter *unit, const perfect_hash *hash, const char *cases) {
  writer_line(&unit->file, "const char *candidate = %s[found].data;", cases);
  writer_line(&unit->file, "size_t difference = text.size ^ %s[found].size;", cases);
  for (size_t offset = 0; offset < hash->width; offset += AG_SET_WORD_SIZE)
    writer_line(&unit->file, "difference |= word%zu ^ %s_at(candidate, text.size, %zu);",
                offset / AG_SET_WORD_SIZE, word_stem(unit), offset);
}

static void write_byte_comparison(emitter *unit, const char *cases) {
  unit->needs_string_h = true;
  writer_line(&unit->file, "ag_str candidate = %s[found];", cases);
  writer_line(&unit->file, "size_t difference = text.size ^ candidate.size;");
  writer_open(&unit->file, "if (difference == 0 && text.size > 0)");
  writer_line(&unit->file, "difference = memcmp(text.data, candidate.data, text.size) != 0;");
  writer_close(&unit->file, NULL);
}

// Turns away a text that the rest could not read, or would take long over.
static void write_size_check(emitter *unit, const perfect_hash *hash) {
  text_list tests = {0};
  if (!has_short_cases(hash))
    LIST_PUSH(unit->arena, &tests, "text.size < 4");
  if (hash->width == 0)
    LIST_PUSH(unit->arena, &tests, emitter_format(unit, "text.size > %zu", hash->longest));
  if (tests.count)
    writer_guarded(&unit->file, emitter_join(unit, &tests, " || "), "-1");
}

standalone_lookup standalone_define(emitter *unit, ag_str subject, const ag_str *cases,
                                    size_t count) {
  perfect_hash hash = hash_find(unit->arena, cases, count);
  choose_word_stem(unit);
  define_once(unit, word_functions);
  if (has_short_cases(&hash))
    define_once(unit, short_word_function);
  standalone_lookup lookup = {.cases = lookup_cases(unit, subject, cases, count, &hash)};
  lookup.find = emitter_name(unit, "find", subject);
  writer_blank(&unit->file);
  writer_comment(&unit->file, AG_STR("The index of `text` among those cases, or -1."));
  writer_open(&unit->file, "static inline int %s(ag_str text) {", lookup.find);
  write_numbers(unit, "slots", hash.slots, hash.slot_count);
  if (hash.bucket_count > 1)
    write_numbers(unit, "displacements", hash.displacements, hash.bucket_count);
  write_size_check(unit, &hash);
  write_hash(unit, &hash);
  write_candidate(unit, &hash);
  if (hash.width)
    write_word_comparison(unit, &hash, lookup.cases);
  else
    write_byte_comparison(unit, lookup.cases);
  writer_line(&unit->file, "return found | -(difference != 0);");
  writer_close(&unit->file, "}");
  return lookup;
}
