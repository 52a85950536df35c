// A relation's row refers to the rows of those that it is made of, which are added first.
#include "emit/c/predicate/relation.h"

#include <attrgen/str.h>

#include "emit/c/predicate/define.h"

static const char *steps_of(emitter *unit, const pred *reachable) {
  text_list steps = {0};
  for (size_t i = 0; i < reachable->count; i++)
    LIST_PUSH(unit->arena, &steps, relation_row(unit, reachable->operands[i]));
  const char *array = emitter_array(unit, "uint32_t", &steps, false, "steps", (ag_str){0});
  return emitter_format(unit, ", .steps = %s, .step_count = %zu", array, steps.count);
}

// The fields that follow a relation's kind.
static const char *fields_of(emitter *unit, const pred *relation) {
  if (relation->count == 0)
    return "";
  if (relation->operands[0]->kind == PRED_KEY) {
    const char *ours = emitter_key(unit, relation->operands[0]->text);
    const char *theirs = emitter_key(unit, relation->operands[1]->text);
    return emitter_format(unit, ", .ours = %s, .theirs = %s", ours, theirs);
  }
  if (!pred_is_filtered(relation))
    return steps_of(unit, relation);
  const char *base = relation_row(unit, relation->operands[0]);
  const char *filter = define_condition(unit, relation->operands[1]);
  return emitter_format(unit, ", .base = %s, .filter = %s", base, filter);
}

const char *relation_row(emitter *unit, const pred *relation) {
  const char *name = emitter_note(unit, relation)->name;
  if (name)
    return name;
  const char *kind = relation->relation->name;
  const char *row =
      emitter_format(unit, "{.kind = &ag_relation_%s%s}", kind, fields_of(unit, relation));
  name = emitter_row(unit, &unit->tables.relations, row, ag_str_of(kind));
  return emitter_note(unit, relation)->name = name;
}
