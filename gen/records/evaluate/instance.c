// Making records: defs, and the values C<...>, of which equal ones are made once.
#include "records/evaluate/evaluate.h"

#include "base/hash.h"

#include <string.h>

enum { LEAST_MEMOS = 256, STEPS_A_RECORD = 100 };

// An entry of the hash table from a class and its arguments to their record.
typedef struct td_memo {
  uint64_t hash;
  const td_call *call; // NULL marks a free entry
  const td_record *record;
} td_memo;

td_record *td_new_record(td_evaluator *evaluator, ag_str name, source_span span) {
  td_record *record = TD_NEW(evaluator, td_record);
  *record = (td_record){.owner = evaluator->records, .name = name, .span = span};
  return record;
}

const td_record *td_lookup_record(td_evaluator *evaluator, ag_str name) {
  td_spend(evaluator, name.size / 8);
  const td_record *record = td_find_record(evaluator->records, name);
  if (record)
    return record;
  evaluator->surveys++;
  const td_record *def = evaluator->def;
  return def && ag_str_equal(def->name, name) ? def : NULL;
}

static void clear_cells(td_evaluator *evaluator, td_record *record) {
  size_t count = record->shape->fields.count + record->shape->parameters.count;
  record->cells = TD_ARRAY(evaluator, const td_value *, count);
  memset((void *)record->cells, 0, count * sizeof *record->cells);
  td_spend(evaluator, STEPS_A_RECORD + count);
}

static void fill_fields(td_evaluator *evaluator, td_instance *instance) {
  const td_record *record = instance->record;
  const td_slot *fields = record->shape->fields.items;
  for (size_t i = 0, count = record->shape->fields.count; i < count; i++) {
    if (fields[i].expr->kind == TD_EXPR_CONSTANT)
      record->cells[i] = fields[i].expr->value;
    else if (!record->cells[i])
      td_read_cell(evaluator, instance, i, record->span);
  }
}

// `let w{0} = w{1}` is no cycle. Such a field reads unset bits at first, and then its first result.
static void fill_fields_again(td_evaluator *evaluator, td_instance *instance) {
  td_record *record = instance->record;
  size_t first = record->shape->fields.count;
  instance->draft = record->cells;
  clear_cells(evaluator, record);
  for (size_t i = 0; record->is_inline && i < record->shape->type->classes[0]->signature.count; i++)
    record->cells[first + i] = instance->draft[first + i];
  fill_fields(evaluator, instance);
}

static void check_resolved(td_evaluator *evaluator, td_record *record) {
  const td_value *reported = NULL;
  for (size_t i = 0; i < record->shape->fields.count; i++) {
    const td_slot *field = &record->shape->fields.items[i];
    if (!record->cells[i]->holds_unresolved || field->has_field_keyword)
      continue;
    const td_value *cause = td_first_unresolved(record->cells[i]);
    if (cause != reported && cause->reason) {
      td_error(evaluator, cause->span, "cannot resolve '%s': %s", field->name->text.data,
               cause->reason);
      reported = cause;
    }
    record->cells[i] = &td_failed;
  }
}

// An anonymous record gives way if its name is taken.
static void publish(td_evaluator *evaluator, td_record *record) {
  td_symbol *symbol = td_intern(evaluator, record->name);
  while (symbol->as_record)
    symbol = td_intern(evaluator, record->name = td_anonymous_name(evaluator));
  symbol->as_record = record;
  for (size_t i = 0; i < record->shape->ancestor_count; i++)
    ((td_class *)record->shape->ancestors[i])->has_instances = true;
  record->index = (uint32_t)evaluator->records->finished.count;
  TD_PUSH(evaluator, &evaluator->records->finished, record);
}

static void finish(td_evaluator *evaluator, td_record *record, td_local *frame) {
  td_instance instance = {.record = record, .frame = frame, .outer = evaluator->instance};
  instance.level = instance.outer ? instance.outer->level + 1 : 1;
  if (instance.level > TD_MAX_RECURSION)
    td_refuse(evaluator, record->span, "classes are instantiated more than %d deep",
              TD_MAX_RECURSION);
  bool was_folding = evaluator->is_folding;
  evaluator->is_folding = false;
  evaluator->instance = record->instance = &instance;
  fill_fields(evaluator, &instance);
  if (instance.reads_own_bits)
    fill_fields_again(evaluator, &instance);
  if (!record->is_inline)
    check_resolved(evaluator, record);
  td_context context = {.evaluator = evaluator, .instance = &instance, .frame = frame};
  for (size_t i = 0; i < record->shape->claims.count; i++) {
    context.base = record->shape->claims.items[i].base;
    td_check_claim(&context, &record->shape->claims.items[i]);
  }
  record->instance = NULL;
  evaluator->instance = instance.outer;
  evaluator->is_folding = was_folding;
  publish(evaluator, record);
}

void td_finish_def(td_evaluator *evaluator, td_record *record, td_local *frame) {
  clear_cells(evaluator, record);
  evaluator->def = record;
  finish(evaluator, record, frame);
  evaluator->def = NULL;
}

// ---- Values

static bool is_memo_of(const td_memo *memo, const td_call *call, const td_value *const *arguments) {
  if (memo->call->callee != call->callee || memo->call->count != call->count ||
      memo->call->positional_count != call->positional_count)
    return false;
  const td_value *const *known = memo->record->cells + memo->record->shape->fields.count;
  for (size_t i = 0; i < call->count; i++)
    if (!td_identical(memo->call->arguments[i] ? known[i] : NULL,
                      call->arguments[i] ? *arguments++ : NULL))
      return false;
  return true;
}

static const td_record *recall(const td_evaluator *evaluator, uint64_t hash, const td_call *call,
                               const td_value *const *arguments) {
  for (size_t at = (size_t)hash; evaluator->memos; at++) {
    const td_memo *memo = &evaluator->memos[at & (evaluator->memo_capacity - 1)];
    if (!memo->call)
      break;
    if (memo->hash == hash && is_memo_of(memo, call, arguments))
      return memo->record;
  }
  return NULL;
}

static void place(td_evaluator *evaluator, td_memo memo) {
  size_t at = (size_t)memo.hash;
  while (evaluator->memos[at & (evaluator->memo_capacity - 1)].call)
    at++;
  evaluator->memos[at & (evaluator->memo_capacity - 1)] = memo;
}

static void remember(td_evaluator *evaluator, td_memo memo) {
  if (evaluator->memo_count++ == evaluator->memo_capacity / 2) {
    td_memo *old = evaluator->memos;
    size_t old_capacity = evaluator->memo_capacity;
    evaluator->memo_capacity = old ? 2 * old_capacity : LEAST_MEMOS;
    evaluator->memos = ag_allocate(&memory_or_exit, evaluator->memo_capacity, sizeof *old);
    for (size_t i = 0; old && i < old_capacity; i++)
      if (old[i].call)
        place(evaluator, old[i]);
    ag_free(&memory_or_exit, old);
  }
  place(evaluator, memo);
}

static uint64_t hash_call(td_evaluator *evaluator, const td_call *call,
                          const td_value *const *arguments) {
  uint64_t hash = ag_hash_word(evaluator->seed, call->callee->index);
  td_spend(evaluator, call->count);
  for (size_t i = 0; i < call->count; i++) {
    const td_value *argument = call->arguments[i] ? *arguments++ : NULL;
    td_spend(evaluator, argument ? argument->weight / 8 : 0);
    hash = td_hash(hash, argument);
  }
  return hash;
}

// Within its own definition a class is what has been declared so far.
static const td_shape *shape_so_far(td_evaluator *evaluator, const td_class *callee) {
  if (callee->stage == TD_CHECKED)
    return callee->shape;
  td_shape *shape = td_copy_shape(evaluator, callee->shape);
  if (callee->stage == TD_AT_PARENTS)
    td_shape_adopt(evaluator, shape, callee);
  return shape;
}

static bool has_unresolved_field(const td_record *record) {
  for (size_t i = 0; i < record->shape->fields.count; i++)
    if (record->cells[i]->holds_unresolved)
      return true;
  return false;
}

const td_record *td_instantiate(td_evaluator *evaluator, const td_call *call,
                                const td_value *const *arguments) {
  uint64_t hash = hash_call(evaluator, call, arguments);
  const td_record *known = recall(evaluator, hash, call, arguments);
  if (known)
    return known;
  const td_class *callee = call->callee;
  td_record *record = td_new_record(evaluator, td_anonymous_name(evaluator), call->span);
  record->is_anonymous = record->is_inline = true;
  record->creator = evaluator->instance ? evaluator->instance->record : evaluator->checked;
  record->shape = shape_so_far(evaluator, callee);
  clear_cells(evaluator, record);
  for (size_t i = 0; i < call->count; i++)
    if (call->arguments[i])
      record->cells[record->shape->fields.count + i] = *arguments++;
  size_t surveys = evaluator->surveys;
  finish(evaluator, record, NULL);
  bool may_await_a_def = surveys != evaluator->surveys && has_unresolved_field(record);
  if (!may_await_a_def)
    remember(evaluator, (td_memo){hash, call, record});
  return record;
}
