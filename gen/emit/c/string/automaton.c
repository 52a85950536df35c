// The tables of a compiled regular expression.
#include "emit/c/string/automaton.h"

// One row of a table.
static const char *numbers(emitter *unit, const uint16_t *values, size_t count) {
  ag_buffer text = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < count; i++)
    ag_buffer_format(&text, i ? ", %u" : "%u", values[i]);
  return memory_take(unit->arena, &text).data;
}

static const char *define_classes(emitter *unit, const dfa *automaton) {
  uint16_t classes[256];
  for (size_t byte = 0; byte < 256; byte++)
    classes[byte] = automaton->class_of[byte];
  text_list rows = {0};
  for (size_t byte = 0; byte < 256; byte += 32)
    LIST_PUSH(unit->arena, &rows, numbers(unit, classes + byte, 32));
  return emitter_array(unit, "uint8_t", &rows, true, "pattern_classes", (ag_str){0});
}

static const char *define_transitions(emitter *unit, const dfa *automaton) {
  text_list rows = {0};
  for (size_t state = 0; state < automaton->state_count; state++)
    LIST_PUSH(
        unit->arena, &rows,
        numbers(unit, automaton->next + state * automaton->class_count, automaton->class_count));
  return emitter_array(unit, "uint16_t", &rows, true, "pattern_next", (ag_str){0});
}

static const char *define_accepting(emitter *unit, const dfa *automaton) {
  text_list flags = {0};
  for (size_t state = 0; state < automaton->state_count; state++)
    LIST_PUSH(unit->arena, &flags, automaton->accepting[state] ? "1" : "0");
  return emitter_array(unit, "bool", &flags, false, "pattern_accepting", (ag_str){0});
}

const char *automaton_define(emitter *unit, const dfa *automaton) {
  const char *classes = define_classes(unit, automaton);
  const char *next = define_transitions(unit, automaton);
  const char *accepting = define_accepting(unit, automaton);
  const char *fields = emitter_format(
      unit, "{.class_of = %s, .next = %s, .accepting = %s, .class_count = %zu, .start = %u}",
      classes, next, accepting, automaton->class_count, automaton->start);
  const char *name = emitter_find(unit, fields);
  if (!name) {
    name = emitter_name(unit, "pattern", (ag_str){0});
    emitter_record(unit, fields, name);
    writer_blank(&unit->file);
    writer_line(&unit->file, "static const ag_automaton %s = %s;", name, fields);
  }
  return name;
}
