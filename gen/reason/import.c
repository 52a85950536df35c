// Bringing a model's predicates into the reasoner's pool. What has a meaning only in its model,
// such as the number of a def or of a group, is replaced by what it stands for.
#include "reason/reasoner.h"

#include "predicate/cel/value/operation.h"
#include "predicate/pool.h"
#include "regex/dfa.h"

#include <attrgen/str.h>

// A map only ever asks for new blocks.
static void *from_arena(void *arena, void *block, size_t size) {
  return block ? NULL : memory_array(arena, 1, size);
}

reasoner *reasoner_new(pred_pool *pool, const model *all, reasoner *peer) {
  ag_arena *arena = pred_pool_arena(pool);
  reasoner *self = NEW(arena, reasoner);
  *self = (reasoner){pool, arena, all, pred_subject(pool, PRED_SORT_OP),
                     .in_arena = {from_arena, arena}};
  self->imported_count = pred_pool_size(all->pool);
  self->imported = NEW_ARRAY(arena, const pred *, self->imported_count);
  self->claims = NEW_ARRAY(arena, claim_list, all->op_count);
  self->ops = self->validities = (ag_map){.allocator = &self->in_arena};
  self->earlier = peer;
  if (peer)
    peer->later = self;
  self->automata = peer ? peer->automata : memory_copy(arena, &self->ops, sizeof self->ops);
  for (size_t i = 0; i < all->op_count; i++) {
    void **known = ag_map_at(&self->ops, all->ops[i].name);
    *known = *known ? *known : (void *)&all->ops[i];
  }
  return self;
}

const model_op *reasoner_find_op(const reasoner *self, ag_str name) {
  return ag_map_get(&self->ops, name);
}

// Equal patterns have equal tables.
static const dfa *shared_automaton(reasoner *self, const dfa *automaton) {
  ag_buffer key = {.allocator = &memory_or_exit};
  ag_buffer_format(&key, "%zu %u ", automaton->state_count, automaton->start);
  ag_buffer_add(&key, (ag_str){(const char *)automaton->class_of, sizeof automaton->class_of});
  ag_buffer_add(
      &key, (ag_str){(const char *)automaton->accepting, automaton->state_count * sizeof(bool)});
  ag_buffer_add(&key, (ag_str){(const char *)automaton->next,
                               automaton->state_count * automaton->class_count * sizeof(uint16_t)});
  void **known = ag_map_at(self->automata, memory_take(self->arena, &key));
  return *known ? *known : (*known = (void *)automaton);
}

static const pred *import_parameter(reasoner *self, const pred *node, const pred *value,
                                    bool wants_value) {
  pred_pool *pool = self->pool;
  const pred_def *def = pred_def_named(&self->all->declared_defs, node->operands[0]);
  size_t index = (size_t)node->operands[2]->number;
  ag_str name = def->parameters[index].name;
  const pred *is_of_def = reasoner_is_of_def(self, def, value);
  const pred *is_hidden = pred_bool(pool, false);
  if (def->can_give_up) {
    ag_str question =
        memory_format(self->arena, "%s hides %.*s", def->name.data, AG_STR_ARGS(name));
    is_hidden = pred_user(pool, question, value);
    is_hidden = pred_and(pool, solve_prefer(pool, pred_not(pool, is_hidden)), is_hidden);
  }
  if (!wants_value)
    return pred_and(pool, is_of_def, is_hidden);
  return pred_select(pool, pred_and(pool, is_of_def, pred_not(pool, is_hidden)),
                     reasoner_parameter(self, def, index, value), pred_null(pool, PRED_SORT_ATTR));
}

// The spelling of an enum attribute of the def. That of any other value is left to `otherwise`.
static const pred *import_spelling(reasoner *self, const pred *node, const pred *otherwise) {
  pred_pool *pool = self->pool;
  const pred_def *def = pred_def_named(&self->all->declared_defs, node->operands[0]);
  if (!def || def->parameter_count != 1 || !reasoner_holds_case(self, def, 0))
    return otherwise;
  const model_enum *enumeration = self->all->defs[def->index].parameters->enumeration;
  const pred *attr = PRED_CALL_OF(pool, CEL_PRIMITIVE(datum_as_attr), otherwise->operands[1]);
  const pred *number = CALL(self, ag_attr_signed_value, reasoner_parameter(self, def, 0, attr));
  const pred *spelling = pred_string(pool, AG_STR(""));
  for (size_t i = enumeration->case_count; i-- > 0;) {
    const model_enum_case *next = &enumeration->cases[i];
    spelling = pred_select(pool, pred_compare(pool, PRED_EQUAL, number, INT(self, next->value)),
                           pred_string(pool, next->spelling), spelling);
  }
  return pred_select(pool, reasoner_is_of_def(self, def, attr),
                     PRED_CALL_OF(pool, CEL_PRIMITIVE(datum_string), spelling), otherwise);
}

// NULL unless the node is a call that its model alone gives a meaning.
static const pred *import_call(reasoner *self, const pred *node, const pred *const *operands,
                               const model_op *op) {
  const pred_primitive *called = node->kind == PRED_CALL ? node->primitive : NULL;
  if (called == PRIMITIVE(ag_attr_parameter) || called == PRIMITIVE(ag_type_parameter))
    return import_parameter(self, node, operands[1], true);
  if (called == PRIMITIVE(ag_attr_hides_parameter) || called == PRIMITIVE(ag_type_hides_parameter))
    return import_parameter(self, node, operands[1], false);
  if (called == CEL_PRIMITIVE(datum_spelling))
    return import_spelling(self, node, pred_call(self->pool, called, operands, node->count));
  bool of_operands = called == PRIMITIVE(ag_builtin_operand_group_start) ||
                     called == PRIMITIVE(ag_builtin_operand_group_size);
  bool is_start = called == PRIMITIVE(ag_builtin_operand_group_start) ||
                  called == PRIMITIVE(ag_builtin_result_group_start);
  if (!op || !(of_operands || is_start || called == PRIMITIVE(ag_builtin_result_group_size)))
    return NULL;
  const pred *about_subject = (is_start ? reasoner_group_start : reasoner_group_size)(
      self, op, of_operands ? MODEL_PART_OPERAND : MODEL_PART_RESULT, (size_t)operands[1]->number);
  return pred_substitute(self->pool, about_subject, self->op, operands[0]);
}

static const pred *import(reasoner *self, const pred *node, const model_op *op, ag_map *in_op) {
  bool is_shared = !node->needs_run && node->id < self->imported_count;
  ag_str key = pred_map_key(node);
  const pred *made = is_shared ? self->imported[node->id] : ag_map_get(in_op, key);
  if (made)
    return made;
  const pred **operands = NEW_ARRAY(self->arena, const pred *, node->count);
  for (size_t i = 0; i < node->count; i++)
    operands[i] = import(self, node->operands[i], op, in_op);
  pred shape = *node;
  shape.operands = operands;
  const pred_def *def = pred_def_named(&self->all->declared_defs, node);
  if (def)
    shape.text = memory_format(self->arena, "%s %jx", def->name.data,
                               (uintmax_t)self->all->defs[def->index].signature);
  if (node->kind == PRED_MATCHES)
    shape.automaton = shared_automaton(self, node->automaton);
  made = import_call(self, node, operands, op);
  made = made ? made : pred_intern(self->pool, &shape);
  if (is_shared)
    return self->imported[node->id] = made;
  return *ag_map_at(in_op, key) = (void *)made;
}

const pred *reasoner_import(reasoner *self, const pred *condition, const model_op *op) {
  ag_map in_op = {.allocator = &memory_or_exit};
  const pred *made = import(self, condition, op, &in_op);
  ag_map_free(&in_op);
  return made;
}

const pred *reasoner_satisfies(reasoner *self, const model_constraint *constraint,
                               const pred *value, const model_op *op) {
  if (!constraint || !constraint->test)
    return pred_bool(self->pool, true);
  return pred_let(self->pool, value, pred_subject(self->pool, value->sort),
                  reasoner_import(self, constraint->test, op));
}

const pred *reasoner_is_among(reasoner *self, const pred *string, const ag_str *cases,
                              size_t count) {
  const pred **strings = NEW_ARRAY(self->arena, const pred *, count);
  for (size_t i = 0; i < count; i++)
    strings[i] = pred_string(self->pool, cases[i]);
  return pred_one_of(self->pool, string, pred_set(self->pool, strings, count));
}
