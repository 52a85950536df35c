// Joining strings or lists. A long result gets room at both ends, and a later one that only adds to
// it is written there. The earlier value keeps its own start and size, so it does not change.
#include "records/value/value.h"

#include <string.h>

// A shorter result is cheaper to copy than to leave room around.
enum { LEAST_ROOMY_SIZE = 512 };

static ag_str bytes_of(const td_value *part) {
  if (part->kind == TD_STRING)
    return td_text(part);
  return (ag_str){(const char *)part->items, part->count * sizeof *part->items};
}

// Takes `before` and `after` more bytes around `part`, and returns the first. NULL if they are not
// to be had.
static char *grow_in_place(td_evaluator *evaluator, const td_value *part, size_t before,
                           size_t after) {
  if (!part->room)
    return NULL;
  td_room *room = &evaluator->rooms.items[part->room - 1];
  ag_str bytes = bytes_of(part);
  char *begin = room->low + (bytes.data - room->low);
  char *end = begin + bytes.size;
  if ((before && (begin != room->begin || before > (size_t)(begin - room->low))) ||
      (after && (end != room->end || after > (size_t)(room->high - end))))
    return NULL;
  room->begin -= before;
  room->end += after;
  return begin - before;
}

// Room is left only once a long part has had to be copied twice, so most results waste none.
static char *allocate_result(td_evaluator *evaluator, td_value *result, size_t size, bool grows) {
  if (size < LEAST_ROOMY_SIZE)
    return td_allocate(evaluator, size);
  size_t margin = grows ? size / 2 / AG_ARENA_ALIGNMENT * AG_ARENA_ALIGNMENT : 0;
  char *low = td_allocate(evaluator, size + 2 * margin);
  char *begin = low + margin;
  TD_PUSH(evaluator, &evaluator->rooms, (td_room){low, begin, begin + size, begin + size + margin});
  result->room = (uint32_t)evaluator->rooms.count;
  return begin;
}

const td_value *td_concatenate(td_evaluator *evaluator, const td_value *const *parts, size_t count,
                               source_span span) {
  td_value *result = td_new_value(evaluator, parts[0]->kind, span);
  uint64_t weight = 0;
  size_t size = 0;
  size_t longest = 0;
  size_t before = 0;
  for (size_t i = 0; i < count; i++) {
    if (parts[i]->count > parts[longest]->count) {
      longest = i;
      before = size;
    }
    size += bytes_of(parts[i]).size;
    weight += parts[i]->weight;
    result->count += parts[i]->count;
    result->is_code |= parts[i]->is_code;
    result->holds_unresolved |= parts[i]->holds_unresolved;
    result->depth = parts[i]->depth > result->depth ? parts[i]->depth : result->depth;
  }
  td_check_weight(evaluator, weight, span);
  result->weight = (uint32_t)weight;
  result->type = parts[0]->type;
  const td_value *kept = parts[longest];
  char *out = grow_in_place(evaluator, kept, before, size - before - bytes_of(kept).size);
  bool is_in_place = out != NULL;
  if (is_in_place)
    result->room = kept->room;
  else
    out = allocate_result(evaluator, result, size, kept->room != 0);
  if (result->kind == TD_STRING)
    result->text = out;
  else
    result->items = (const td_value *const *)(void *)out;
  for (size_t i = 0; i < count; i++) {
    ag_str bytes = bytes_of(parts[i]);
    if (bytes.size && !(is_in_place && i == longest))
      memcpy(out, bytes.data, bytes.size);
    out += bytes.size;
  }
  return result;
}
