// Finds the parts of an op by their names in its record.
#include "predicate/translate/part.h"

#include "predicate/ods.h"
#include "predicate/primitive.h"

// Where the record declares each kind of group, and how the IR gives its members.
static const struct {
  const char *field;
  const pred_primitive *member, *count;
  const pred_primitive *start, *size; // NULL where only the last group can be variadic
} lists[] = {
    [PART_OPERAND] = {"arguments", PRIMITIVE(ag_builtin_operand),
                      .count = PRIMITIVE(ag_builtin_operand_count),
                      .start = PRIMITIVE(ag_builtin_operand_group_start),
                      .size = PRIMITIVE(ag_builtin_operand_group_size)},
    [PART_RESULT] = {"results", PRIMITIVE(ag_builtin_result),
                     .count = PRIMITIVE(ag_builtin_result_count),
                     .start = PRIMITIVE(ag_builtin_result_group_start),
                     .size = PRIMITIVE(ag_builtin_result_group_size)},
    [PART_REGION] = {"regions", PRIMITIVE(ag_builtin_region),
                     .count = PRIMITIVE(ag_builtin_region_count)},
    [PART_SUCCESSOR] = {"successors", PRIMITIVE(ag_builtin_successor),
                        .count = PRIMITIVE(ag_builtin_successor_count)},
};

const td_record *part_owner(pred_translator *self) {
  self->depends_on_op = true;
  return self->scope->op;
}

// Where segment sizes are given, even a plain group may be empty and so move the later ones.
static op_part part_at(const td_value *dag, size_t index, op_part_kind kind) {
  const td_record *constraint = ods_constraint_at(dag, index);
  op_part found = {kind, td_string(td_dag_name_at(dag, index)), constraint,
                   .is_variadic = ods_is_variadic(constraint),
                   .is_optional = td_is_a(constraint, "Optional")};
  if (kind == PART_OPERAND && !td_is_a(constraint, "TypeConstraint"))
    found.kind = td_is_a(constraint, "Property") ? PART_PROPERTY : PART_ATTRIBUTE;
  for (size_t i = 0; i < index; i++)
    found.group += kind != PART_OPERAND || td_is_a(ods_constraint_at(dag, i), "TypeConstraint");
  for (size_t i = 0; lists[kind].start && found.group > 0 && i < td_count(dag); i++) {
    const td_record *other = ods_constraint_at(dag, i);
    found.has_shifted |= ods_is_variadic(other) || td_is_a(other, "Optional");
  }
  found.is_alone = found.is_variadic;
  for (size_t i = 0; found.is_alone && i < td_count(dag); i++)
    found.is_alone = i == index || (kind == PART_OPERAND &&
                                    !td_is_a(ods_constraint_at(dag, i), "TypeConstraint"));
  return found;
}

// An op's only group of results has a name even if its record gives none. Otherwise empty.
static ag_str implied_name(const td_value *results) {
  if (td_count(results) != 1 || td_string(td_dag_name_at(results, 0)).size > 0)
    return AG_STR("");
  return ods_is_variadic(ods_constraint_at(results, 0)) ? AG_STR("results") : AG_STR("result");
}

bool part_find(pred_translator *self, ag_str wanted, part_name_test *matches, op_part *out) {
  for (op_part_kind kind = PART_OPERAND; kind <= PART_SUCCESSOR; kind++) {
    const td_value *dag = td_field(part_owner(self), lists[kind].field);
    for (size_t i = 0; i < td_count(dag) && translator_add_text(self, 1); i++)
      if (matches(wanted, td_string(td_dag_name_at(dag, i)))) {
        *out = part_at(dag, i, kind);
        return true;
      }
  }
  const td_value *results = td_field(part_owner(self), "results");
  ag_str implied = implied_name(results);
  if (implied.size == 0 || !matches(wanted, implied))
    return false;
  *out = part_at(results, 0, PART_RESULT);
  out->name = implied;
  return true;
}

void part_suggest(pred_translator *self, ag_suggestion *guess) {
  for (op_part_kind kind = PART_OPERAND; kind <= PART_SUCCESSOR; kind++) {
    const td_value *dag = td_field(part_owner(self), lists[kind].field);
    for (size_t i = 0; i < td_count(dag); i++)
      ag_suggest_consider(guess, td_string(td_dag_name_at(dag, i)));
  }
  ag_suggest_consider(guess, implied_name(td_field(part_owner(self), "results")));
}

ag_str part_needs_owner(pred_translator *self, ag_str spelling) {
  return memory_format(
      &self->scratch,
      "'%.*s' has a meaning only in an op, or in a rule whose 'on' lists declared ops by name",
      AG_STR_ARGS(spelling));
}

static const pred *subject(pred_translator *self) { return pred_subject(self->pool, PRED_SORT_OP); }

static const pred *arithmetic(pred_translator *self, const pred_primitive *operation,
                              const pred *left, const pred *right) {
  if (right == pred_int(self->pool, 0))
    return left;
  return primitive_call(self->pool, operation, (const pred *const[]){left, right}, 2);
}

const pred *part_start(pred_translator *self, const op_part *group) {
  const pred *place = pred_int(self->pool, group->group);
  return group->has_shifted
             ? PRED_CALL_OF(self->pool, lists[group->kind].start, subject(self), place)
             : place;
}

const pred *part_size(pred_translator *self, const op_part *group) {
  const pred *place = pred_int(self->pool, group->group);
  if (!group->is_variadic && !group->is_optional)
    return pred_int(self->pool, 1);
  if (lists[group->kind].size && !group->is_alone)
    return PRED_CALL_OF(self->pool, lists[group->kind].size, subject(self), place);
  return arithmetic(self, PRIMITIVE(ag_int_subtract),
                    PRED_CALL_OF(self->pool, lists[group->kind].count, subject(self)), place);
}

const pred *part_member(pred_translator *self, const op_part *group, const pred *index) {
  const pred *start = part_start(self, group);
  if (start != pred_int(self->pool, 0))
    index = arithmetic(self, PRIMITIVE(ag_int_add), start, index);
  return PRED_CALL_OF(self->pool, lists[group->kind].member, subject(self), index);
}

const pred *part_attribute(pred_translator *self, ag_str name) {
  return PRED_CALL_OF(self->pool, PRIMITIVE(ag_run_attr), subject(self),
                      pred_key(self->pool, name));
}
