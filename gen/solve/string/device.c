// Device names as an automaton, by the grammar in runtime/device/parse.c.
//
// `a` is the phase. `b` says how far it has got: for a keyword, its row and the bytes read; for a
// number, its digits and how they compare with those of the greatest. `c` has a bit for each field
// that is set, if the name must be full. `d` is the state of the device's type.
#include "solve/string/automaton.h"

#include "base/ascii.h"

enum { START, FIRST_SLASH, SLASH, KEYWORD, WORD_START, WORD, NUMBER_START, NUMBER, STAR };
enum { JOB = 1, REPLICA = 2, TASK = 4, TYPE = 8, ID = 16, ALL_FIELDS = 31 };
enum { BELOW, LEVEL, ABOVE };

static const char greatest[] = "18446744073709551615";
enum { MOST_DIGITS = sizeof greatest - 1 };

static const struct {
  const char *text, *type;
  uint32_t field;
} keywords[] = {{"job:", NULL, JOB},   {"replica:", NULL, REPLICA}, {"task:", NULL, TASK},
                {"device:", "", TYPE}, {"cpu:", "CPU", ID},         {"CPU:", "CPU", ID},
                {"gpu:", "GPU", ID},   {"GPU:", "GPU", ID}};

// A position, unpacked.
typedef struct {
  uint32_t phase, field, count, order; // for a keyword, `order` is its row
  uint32_t fields, type;
} place;

static place unpack(position at) {
  return (place){at.a & 255, at.a >> 8, at.b & 255, at.b >> 8, at.c, at.d};
}

static bool is_between_parts(place at) {
  bool fits = at.count < MOST_DIGITS || at.order != ABOVE;
  return at.phase == WORD || at.phase == STAR || (at.phase == NUMBER && fits);
}

static bool read_keyword(effort *work, language *types, place *at, char byte) {
  while (at->count == 0 && at->order + 1 < AG_COUNT(keywords) && *keywords[at->order].text != byte)
    at->order++;
  at->phase = KEYWORD;
  if (keywords[at->order].text[at->count++] != byte)
    return false;
  if (byte != ':')
    return true;
  const char *type = keywords[at->order].type;
  uint32_t field = keywords[at->order].field;
  *at = (place){field & (JOB | TYPE) ? WORD_START : NUMBER_START,
                field,
                0,
                LEVEL,
                at->fields & ~field,
                type ? types->start : at->type};
  if (type)
    at->fields = (at->fields & ~(uint32_t)(TYPE | ID)) | (*type ? TYPE : 0);
  for (; type && *type; type++)
    at->type = language_step(work, types, at->type, (unsigned char)*type);
  return true;
}

static bool read_digit(place *at, char byte) {
  at->phase = NUMBER;
  if (at->count == MOST_DIGITS || (at->count == 0 && byte == '0'))
    return at->count == 0;
  char limit = greatest[at->count++];
  if (at->order == LEVEL && byte != limit)
    at->order = byte < limit ? BELOW : ABOVE;
  return true;
}

static bool read_value(effort *work, language *types, place *at, char byte) {
  bool is_first = at->phase == WORD_START || at->phase == NUMBER_START;
  if (byte == '*') {
    at->phase = STAR;
    return is_first;
  }
  at->fields |= at->field;
  if (at->phase == NUMBER_START || at->phase == NUMBER)
    return ag_is_digit(byte) && read_digit(at, byte);
  if (at->phase == STAR || !(is_first ? ag_is_letter(byte) : ag_is_word_byte(byte)))
    return false;
  if (at->field == TYPE)
    at->type = language_step(work, types, at->type, (unsigned char)byte);
  at->phase = WORD;
  return true;
}

static bool read_byte(effort *work, language *types, place *at, char byte) {
  if (byte == '/' && (at->phase == START || is_between_parts(*at))) {
    *at = (place){at->phase == START ? FIRST_SLASH : SLASH, .fields = at->fields, .type = at->type};
    return true;
  }
  if (at->phase <= KEYWORD)
    return at->phase != START && read_keyword(work, types, at, byte);
  if (byte != ':' || at->field != TYPE || !is_between_parts(*at))
    return read_value(work, types, at, byte);
  at->phase = NUMBER_START;
  at->field = ID;
  return true;
}

static position step(effort *work, const language *self, position from, unsigned char byte) {
  place at = unpack(from);
  if (!read_byte(work, self->made.parts[0], &at, (char)byte))
    return settled(false);
  return (position){at.phase | at.field << 8, at.count | at.order << 8,
                    self->made.number ? at.fields : 0, .d = at.type};
}

static bool accepts(effort *work, const language *self, position end) {
  (void)work;
  place at = unpack(end);
  return (at.phase <= FIRST_SLASH || is_between_parts(at)) &&
         (!self->made.number || at.fields == ALL_FIELDS) &&
         language_accepts(self->made.parts[0], at.type);
}

language *language_devices(effort *work, bool must_be_full, language *types) {
  static const language_kind kind = {step, accepts};
  uint8_t marks[256];
  for (int byte = 0; byte < 256; byte++)
    marks[byte] = (uint8_t)(ag_is_letter((char)byte) + ag_is_word_byte((char)byte));
  recipe made = {&kind,
                 {types},
                 .text = AG_STR("/:*0123456789jobreplicataskdvguCPUG"),
                 .number = must_be_full};
  return language_make(work, made, (position){.d = types->start}, marks);
}
