// Any pattern compiles or is refused at a place within it, and another spelling of it gives the
// same minimal automaton.
#include "fuzz.h"

#include "grammar/memory.h"
#include "regex/regex.h"

#include <stdlib.h>
#include <string.h>

static bool are_equal(const dfa *a, const dfa *b) {
  return a->state_count == b->state_count && a->class_count == b->class_count &&
         a->start == b->start && memcmp(a->class_of, b->class_of, sizeof a->class_of) == 0 &&
         memcmp(a->next, b->next, a->state_count * a->class_count * sizeof *a->next) == 0 &&
         memcmp(a->accepting, b->accepting, a->state_count * sizeof *a->accepting) == 0;
}

// "P|^P" matches what P does. The automaton is NULL if that is past a limit.
static const dfa *respelt(ag_arena *arena, ag_str pattern) {
  ag_buffer text = {.allocator = &memory_or_exit};
  ag_buffer_add(&text, pattern);
  ag_buffer_add_text(&text, "|^");
  ag_buffer_add(&text, pattern);
  return regex_compile(arena, memory_take(arena, &text)).automaton;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ag_arena arena = {.allocator = &memory_or_exit};
  ag_str pattern = {(const char *)data, size};
  regex_result result = regex_compile(&arena, pattern);
  if (!result.automaton == !result.error.text || result.error.offset > size)
    abort();
  const dfa *other = result.automaton ? respelt(&arena, pattern) : NULL;
  if (other && !are_equal(result.automaton, other))
    abort();
  ag_arena_free(&arena);
  return 0;
}
