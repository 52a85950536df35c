// The kinds of language, but for device names.
#include "solve/string/automaton.h"

#include <attrgen/str.h>
#include <stdlib.h>
#include <string.h>

language *language_constant(effort *work, bool has_all) {
  static const language_kind kind = {NULL, NULL};
  return language_make(work, (recipe){&kind, .number = has_all}, settled(has_all), NULL);
}

// ---- A compiled pattern. `a` is its state.

static position step_dfa(effort *work, const language *self, position from, unsigned char byte) {
  (void)work;
  const dfa *table = self->made.table;
  uint32_t to = table->next[from.a * table->class_count + table->class_of[byte]];
  return to == DFA_DEAD_STATE ? settled(false) : (position){.a = to};
}

static bool dfa_accepts(effort *work, const language *self, position at) {
  (void)work;
  return ((const dfa *)self->made.table)->accepting[at.a];
}

language *language_of_dfa(effort *work, const dfa *automaton) {
  static const language_kind kind = {step_dfa, dfa_accepts};
  return language_make(work, (recipe){&kind, .table = automaton}, (position){.a = automaton->start},
                       automaton->class_of);
}

// ---- A sorted list of strings. Those from `a` below `b` start with the `c` bytes so far.

// The first from `from.a` on whose next byte is `least` or more.
static uint32_t first_with(const ag_str *texts, position from, int least) {
  while (from.a < from.b) {
    uint32_t middle = from.a + (from.b - from.a) / 2;
    if (texts[middle].size > from.c && (unsigned char)texts[middle].data[from.c] >= least)
      from.b = middle;
    else
      from.a = middle + 1;
  }
  return from.a;
}

static position step_texts(effort *work, const language *self, position from, unsigned char byte) {
  (void)work;
  position to = {first_with(self->made.table, from, byte),
                 first_with(self->made.table, from, byte + 1), .c = from.c + 1};
  return to.a < to.b ? to : settled(false);
}

static bool texts_accept(effort *work, const language *self, position at) {
  (void)work;
  return at.a < at.b && ((const ag_str *)self->made.table)[at.a].size == at.c;
}

static int by_bytes(const void *a, const void *b) {
  return ag_str_compare(*(const ag_str *)a, *(const ag_str *)b);
}

language *language_of_texts(effort *work, const ag_str *texts, size_t count) {
  static const language_kind kind = {step_texts, texts_accept};
  static const char single;
  if (count == 0)
    return language_constant(work, false);
  void **known = count == 1 ? effort_memo(work, &single, texts->data, texts->size) : NULL;
  if (known && *known)
    return *known;
  ag_str *sorted = memory_copy(&work->arena, texts, count * sizeof *texts);
  qsort(sorted, count, sizeof *sorted, by_bytes);
  uint8_t marks[256];
  memset(marks, 255, sizeof marks);
  for (size_t i = 0, used = 0; i < count; i++) {
    effort_spend(work, 16 + texts[i].size);
    for (size_t k = 0; k < texts[i].size; k++)
      if (marks[(unsigned char)texts[i].data[k]] == 255 && used < 255)
        marks[(unsigned char)texts[i].data[k]] = (uint8_t)used++;
  }
  language *made = language_make(work, (recipe){&kind, .table = sorted},
                                 (position){.b = (uint32_t)count}, marks);
  if (known)
    *known = made;
  return made;
}

// ---- A choice. `a`, `b` and `c` are the states of its parts.

static position chosen(uint32_t condition, uint32_t then, uint32_t otherwise) {
  then = condition == STATE_NONE ? STATE_NONE : then;
  otherwise = condition == STATE_ALL ? STATE_NONE : otherwise;
  uint32_t sole = condition == STATE_NONE ? otherwise : then;
  if (sole <= STATE_ALL && (condition <= STATE_ALL || then == otherwise))
    return settled(sole);
  return (position){condition, then, .c = otherwise};
}

static position step_choice(effort *work, const language *self, position from, unsigned char byte) {
  uint32_t condition = language_step(work, self->made.parts[0], from.a, byte);
  uint32_t then = language_step(work, self->made.parts[1], from.b, byte);
  return chosen(condition, then, language_step(work, self->made.parts[2], from.c, byte));
}

static bool choice_accepts(effort *work, const language *self, position at) {
  (void)work;
  language *const *parts = self->made.parts;
  return language_accepts(parts[0], at.a) ? language_accepts(parts[1], at.b)
                                          : language_accepts(parts[2], at.c);
}

language *language_choice(effort *work, language *condition, language *then, language *otherwise) {
  static const language_kind kind = {step_choice, choice_accepts};
  if (condition->start <= STATE_ALL)
    return condition->start ? then : otherwise;
  return language_make(work, (recipe){&kind, .parts = {condition, then, otherwise}},
                       chosen(condition->start, then->start, otherwise->start), NULL);
}

language *language_not(effort *work, language *a) {
  language *none = language_constant(work, false);
  return language_choice(work, a, none, language_constant(work, true));
}

language *language_and(effort *work, language *a, language *b) {
  return language_choice(work, a, b, language_constant(work, false));
}

// ---- Lengths. `a` is the length so far, with each of the `b` bytes of an unfinished character as
// one. That character has `c` bytes in all, and `d` holds the bounds of its next one.

static position step_short(effort *work, const language *self, position from, unsigned char byte) {
  (void)work;
  position to = {.a = from.a + 1};
  if (from.b && byte >= from.d >> 8 && byte <= (from.d & 255))
    to = from.b + 1 < from.c ? (position){to.a, from.b + 1, from.c, .d = 0x80bf}
                             : (position){.a = to.a - from.b};
  else if (self->made.table && byte >= 0xc2 && byte <= 0xf4)
    to = (position){to.a, 1, byte < 0xe0 ? 2 : 3 + (byte >= 0xf0),
                    .d = byte == 0xe0   ? 0xa0bf
                         : byte == 0xed ? 0x809f
                         : byte == 0xf0 ? 0x90bf
                         : byte == 0xf4 ? 0x808f
                                        : 0x80bf};
  return to.a - (to.b ? to.b - 1 : 0) > self->made.number ? settled(false) : to;
}

static bool short_accepts(effort *work, const language *self, position at) {
  (void)work;
  return at.a <= self->made.number;
}

language *language_short(effort *work, int64_t most, bool in_characters) {
  static const language_kind kind = {step_short, short_accepts};
  static const uint8_t starts[] = {0x80, 0x90, 0xa0, 0xc0, 0xc2, 0xe0, 0xe1,
                                   0xed, 0xee, 0xf0, 0xf1, 0xf4, 0xf5};
  uint8_t marks[256] = {0};
  for (size_t i = 0; in_characters && i < AG_COUNT(starts); i++)
    memset(marks + starts[i], starts[i], sizeof marks - starts[i]);
  return language_make(work,
                       (recipe){&kind, .table = in_characters ? starts : NULL, .number = most},
                       (position){0}, marks);
}

// ---- Order. The first `a` bytes are those of the text.

static position step_after(effort *work, const language *self, position from, unsigned char byte) {
  (void)work;
  ag_str text = self->made.text;
  int next = from.a < text.size ? (unsigned char)text.data[from.a] : -1;
  return byte == next ? (position){.a = from.a + 1} : settled(byte > next);
}

static bool never_accepts(effort *work, const language *self, position at) {
  (void)work, (void)self, (void)at;
  return false;
}

language *language_after(effort *work, ag_str text) {
  static const language_kind kind = {step_after, never_accepts};
  uint8_t marks[256] = {0};
  for (size_t i = 0; i < text.size; i++)
    for (size_t byte = (unsigned char)text.data[i]; byte < 256; byte++)
      if (marks[byte] < (unsigned char)text.data[i])
        marks[byte] = (unsigned char)text.data[i];
  return language_make(work, (recipe){&kind, .table = NULL, .text = text}, (position){0}, marks);
}

// ---- Separators. `a` is the state of the head, which has not seen the last `b` bytes since they
// may start a separator. If `c` is set, `a` is the state of the tail.

static position step_split(effort *work, const language *self, position from, unsigned char byte) {
  language *head = self->made.parts[0];
  language *tail = self->made.parts[1];
  const char *separator = self->made.text.data;
  if (from.c) {
    from.a = language_step(work, tail, from.a, byte);
    return from.a <= STATE_ALL ? settled(from.a) : from;
  }
  size_t given = 0;
  for (; given <= from.b; given++) {
    size_t kept = from.b - given;
    effort_spend(work, 1 + kept / 8);
    if (separator[kept] == (char)byte && memcmp(separator, separator + given, kept) == 0)
      break;
    from.a = language_step(work, head, from.a, kept ? (unsigned char)separator[given] : byte);
  }
  from.b += 1 - (uint32_t)given;
  if (from.b < self->made.text.size)
    return from.a == STATE_NONE ? settled(false) : from;
  if (!language_accepts(head, from.a))
    return settled(false);
  return tail ? (position){tail->start, .c = 1} : (position){.a = head->start};
}

static bool split_accepts(effort *work, const language *self, position at) {
  language *head = self->made.parts[0];
  language *tail = self->made.parts[1];
  if (at.c)
    return language_accepts(tail, at.a);
  for (size_t i = 0; i < at.b; i++)
    at.a = language_step(work, head, at.a, (unsigned char)self->made.text.data[i]);
  return language_accepts(head, at.a) && (!tail || language_accepts(tail, tail->start));
}

language *language_split(effort *work, ag_str separator, language *head, language *tail) {
  static const language_kind kind = {step_split, split_accepts};
  return language_make(work, (recipe){&kind, {head, tail}, .text = separator},
                       (position){.a = head->start}, NULL);
}

language *language_pieces(effort *work, ag_str separator, language *piece) {
  return language_split(work, separator, piece, NULL);
}
