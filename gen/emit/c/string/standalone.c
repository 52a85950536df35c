// Prints the look-up of runtime/base/set.c, with one set's numbers filled in.
#include "emit/c/string/standalone.h"

#include <inttypes.h>

#include "emit/c/string/lookup.h"

// Each '@' stands for how the names of the three functions start.
static const char ends_function[] =
    "/* Four bytes as a number, whatever the byte order. Compilers make this one load. */\n"
    "static inline uint64_t @_load(const char *at) {\n"
    "  const unsigned char *bytes = (const unsigned char *)at;\n"
    "  return (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |\n"
    "         (uint32_t)bytes[3] << 24;\n"
    "}\n"
    "\n"
    "/* The first and the last four bytes, or all there are. */\n"
    "static inline uint64_t @_ends(ag_str text) {\n"
    "  const unsigned char *bytes = (const unsigned char *)text.data;\n"
    "  size_t middle = text.size / 2, last = text.size - 1;\n"
    "  if (text.size == 0)\n"
    "    return 0;\n"
    "  if (text.size < 4)\n"
    "    return bytes[0] | (uint32_t)bytes[middle] << 8 | (uint32_t)bytes[last] << 16;\n"
    "  return @_load(text.data) | @_load(text.data + text.size - 4) << 32;\n"
    "}\n";

static const char middle_function[] =
    "/* One of `count` words that cover what lies between the ends. A short text gives 0. */\n"
    "static inline uint64_t @_middle(ag_str text, size_t index, size_t count) {\n"
    "  static const char zeros[40] = {0};\n"
    "  size_t spare = (text.size - 8) % 32;\n"
    "  const char *const sources[] = {text.data, zeros}; /* `?:` would become a branch */\n"
    "  const char *at = sources[text.size < 8] + spare * (2 * index + 1) / (2 * count);\n"
    "  return @_load(at) | @_load(at + 4) << 32;\n"
    "}\n";

static const char *word_stem(emitter *unit) { return emitter_find(unit, "words"); }

// A stem that leaves free all three names made from it.
static void choose_word_stem(emitter *unit) {
  static const char *const endings[] = {"load", "ends", "middle"};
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

static void write_numbers(emitter *unit, const char *name, const uint32_t *numbers, size_t count) {
  uint32_t greatest = 0;
  for (size_t i = 0; i < count; i++)
    greatest = numbers[i] > greatest ? numbers[i] : greatest;
  int bits = greatest <= UINT8_MAX ? 8 : greatest <= UINT16_MAX ? 16 : 32;
  writer_line(&unit->file, "static const uint%d_t %s[%zu] = {%s};", bits, name, count,
              lookup_numbers(unit, numbers, count));
}

static void write_hash_of_key(emitter *unit, size_t width) {
  writer *out = &unit->file;
  size_t middles = ag_set_key_size(width) - 2;
  writer_line(out, "uint64_t ends = %s_ends(text);", word_stem(unit));
  writer_line(out, "uint64_t hash = (text.size * factor + ends) * factor;");
  for (size_t i = 0; i < middles; i++) {
    writer_line(out, "uint64_t middle%zu = %s_middle(text, %zu, %zu);", i, word_stem(unit), i,
                middles);
    writer_line(out, "hash = (hash + middle%zu) * factor;", i);
  }
}

static void write_hash_of_bytes(emitter *unit, size_t longest) {
  writer *out = &unit->file;
  writer_guarded(out, emitter_format(unit, "text.size > %zu", longest), "-1");
  writer_line(out, "uint64_t hash = (text.size * factor + %s_ends(text)) * factor;",
              word_stem(unit));
  writer_open(out, "for (size_t offset = 4; offset + 4 < text.size; offset += 4)");
  writer_line(out, "hash = (hash ^ hash >> 32 ^ %s_load(text.data + offset)) * factor;",
              word_stem(unit));
  writer_close(out, NULL);
  writer_line(out, "hash = (hash ^ hash >> 32) * factor;");
}

static void write_candidate(emitter *unit, const perfect_hash *hash) {
  if (hash->bucket_count > 1)
    writer_line(&unit->file,
                "int found = (int)slots[hash >> %u ^ displacements[hash >> %u & %zu]];",
                hash->shift, hash->bucket_shift, hash->bucket_count - 1);
  else
    writer_line(&unit->file, "int found = slots[hash >> %u];", hash->shift);
}

static void write_key_comparison(emitter *unit, size_t width) {
  writer *out = &unit->file;
  writer_line(out, "const uint64_t *key = keys + (size_t)found * %zu;", ag_set_key_size(width));
  writer_line(out, "uint64_t difference = (text.size ^ key[0]) | (ends ^ key[1]);");
  for (size_t i = 2; i < ag_set_key_size(width); i++)
    writer_line(out, "difference |= middle%zu ^ key[%zu];", i - 2, i);
}

static void write_byte_comparison(emitter *unit, const char *cases) {
  unit->needs_string_h = true;
  writer_line(&unit->file, "ag_str candidate = %s[found];", cases);
  writer_line(&unit->file, "size_t difference = text.size ^ candidate.size;");
  writer_open(&unit->file, "if (difference == 0 && text.size > 0)");
  writer_line(&unit->file, "difference = memcmp(text.data, candidate.data, text.size) != 0;");
  writer_close(&unit->file, NULL);
}

standalone_lookup standalone_define(emitter *unit, ag_str subject, const ag_str *cases,
                                    size_t count) {
  perfect_hash hash = hash_find(unit->arena, cases, count);
  choose_word_stem(unit);
  define_once(unit, ends_function);
  if (hash.width > AG_SET_WORD_SIZE)
    define_once(unit, middle_function);
  standalone_lookup lookup = {.cases = lookup_cases(unit, subject, cases, count, &hash)};
  lookup.find = emitter_name(unit, "find", subject);
  writer_blank(&unit->file);
  writer_comment(&unit->file, AG_STR("The index of `text` among those cases, or -1."));
  writer_open(&unit->file, "static inline int %s(ag_str text) {", lookup.find);
  write_numbers(unit, "slots", hash.slots, hash.slot_count);
  if (hash.bucket_count > 1)
    write_numbers(unit, "displacements", hash.displacements, hash.bucket_count);
  writer_line(&unit->file, "const uint64_t factor = UINT64_C(0x%016" PRIx64 ");", hash.factor);
  if (hash.width) {
    writer_line(&unit->file, "static const uint64_t keys[] = {%s};",
                lookup_keys(unit, cases, count, hash.width));
    write_hash_of_key(unit, hash.width);
    write_candidate(unit, &hash);
    write_key_comparison(unit, hash.width);
  } else {
    write_hash_of_bytes(unit, hash.longest);
    write_candidate(unit, &hash);
    write_byte_comparison(unit, lookup.cases);
  }
  writer_line(&unit->file, "return found | -(difference != 0);");
  writer_close(&unit->file, "}");
  return lookup;
}
