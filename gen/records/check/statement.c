// Checking statements, and evaluating a whole file. A statement in a multiclass, a `foreach` or an
// `if` is kept as a step of that. Any other is run at once, so the next can name what it made.
#include "records/check/declare.h"
#include "records/check/weak.h"
#include "records/evaluate/run.h"
#include "records/operator/operator.h"

// `out` collects the steps, or is NULL if they are run at once.
static void check_statement(td_checker *checker, const td_clause *clause, td_steps *out);

static void check_block(td_checker *checker, const td_clauses *block, td_steps *out) {
  for (const td_clause *clause = block->first; clause; clause = clause->next)
    check_statement(checker, clause, out);
}

static void emit(td_checker *checker, const td_step *step, td_steps *out) {
  if (out)
    TD_PUSH(checker->evaluator, out, td_copy(checker->evaluator, step, sizeof *step, sizeof *step));
  else
    td_run(checker, step);
}

static td_expr *use_local(td_checker *checker, size_t index, const td_type *type,
                          source_span span) {
  td_expr *use = td_new_expr(checker->evaluator, TD_EXPR_LOCAL, type, 0, span);
  use->index = index;
  return use;
}

// The NAME of the enclosing multiclass.
static const td_expr *use_name(td_checker *checker, source_span span) {
  td_expr *use = use_local(checker, checker->multiclass->signature.count, &td_string_type, span);
  use->uses_name = true;
  return use;
}

// ---- def and defm

// NULL if none is written.
static const td_expr *check_name(td_checker *checker, const td_clause *clause) {
  const td_expr *name = clause->value ? td_check_name(checker, clause->value) : NULL;
  if (!name || name->type == &td_unset_type)
    return NULL;
  if (name->type == &td_string_type || td_has_failed(name))
    return name;
  return td_reject(checker->evaluator, clause->span, "a name must be a string, not '%s'",
                   td_type_name(checker->evaluator, name->type));
}

static const td_expr *anonymous_name(td_evaluator *evaluator, source_span span) {
  return td_constant(evaluator, td_new_string(evaluator, td_anonymous_name(evaluator), span));
}

// In a multiclass, NAME goes before a name that lacks it.
static const td_expr *qualified(td_checker *checker, const td_expr *name, source_span span) {
  if (!checker->multiclass || name->uses_name)
    return name;
  td_expr *joined = td_new_operation(checker->evaluator, &td_paste, &td_string_type, 2, span);
  joined->operands[0] = use_name(checker, span);
  joined->operands[1] = name;
  return td_fold(checker->evaluator, joined);
}

static void check_def(td_checker *checker, const td_clause *clause, td_steps *out) {
  td_evaluator *evaluator = checker->evaluator;
  const td_expr *name = check_name(checker, clause);
  td_step step = {.kind = TD_STEP_DEF, .span = clause->span, .is_anonymous = !name};
  step.value = name ? qualified(checker, name, step.span) : anonymous_name(evaluator, step.span);
  const td_symbol *known = step.value->kind == TD_EXPR_CONSTANT && !td_has_failed(step.value)
                               ? td_intern(evaluator, td_text(step.value->value))
                               : NULL;
  if (known && !out) {
    known = td_name_for_value(evaluator, known->text, step.span); // now, as its body may name it
    evaluator->checked = step.record = td_new_record(evaluator, known->text, step.span);
  }
  step.shape = td_declare_def(checker, clause, name ? known : NULL);
  evaluator->checked = NULL;
  emit(checker, &step, out);
}

static void add_expansion(td_checker *checker, td_step *step, const td_term *parent) {
  const td_multiclass *callee = td_intern(checker->evaluator, parent->word.text)->as_multiclass;
  if (!callee) {
    td_report_unknown(checker, parent->word, TD_MULTICLASSES);
    return;
  }
  const td_call *call = td_check_arguments(checker, parent, &callee->signature);
  TD_PUSH(checker->evaluator, &step->expansions, (td_expansion){callee, call, callee->body.count});
}

// The multiclasses come first, and the classes start with the first name after one that is a class.
static void check_defm(td_checker *checker, const td_clause *clause, td_steps *out) {
  td_evaluator *evaluator = checker->evaluator;
  const td_expr *name = check_name(checker, clause);
  td_step step = {.kind = TD_STEP_DEFM, .span = clause->span, .is_anonymous = !name};
  step.value = qualified(checker, name ? name : anonymous_name(evaluator, step.span), step.span);
  const td_term *parent = clause->parents.first;
  do {
    add_expansion(checker, &step, parent);
    parent = parent->next;
  } while (parent && !td_intern(evaluator, parent->word.text)->as_class);
  for (; parent; parent = parent->next) {
    const td_call *call = td_check_call(checker, parent);
    if (call)
      TD_PUSH(evaluator, &step.classes, call);
  }
  size_t size = checker->lets.count * sizeof *checker->lets.items;
  step.lets.items = td_copy(evaluator, checker->lets.items, size, size);
  step.lets.count = checker->lets.count;
  emit(checker, &step, out);
}

static void check_multiclass(td_checker *checker, const td_clause *clause) {
  td_evaluator *evaluator = checker->evaluator;
  td_symbol *name = td_intern(evaluator, clause->name.text);
  if (name->as_multiclass) {
    td_error(evaluator, clause->span, "the multiclass '%s' is already defined", name->text.data);
    report_note(evaluator->diagnostics, name->as_multiclass->span, "it is defined here");
    return;
  }
  td_multiclass *self = checker->multiclass = TD_NEW(evaluator, td_multiclass);
  *self = (td_multiclass){.span = clause->span};
  td_enter_scope(checker);
  td_expr *own_name = use_local(checker, clause->header.count, &td_string_type, clause->span);
  own_name->uses_name = true;
  td_bind(checker, td_intern(evaluator, AG_STR("NAME")), own_name);
  td_enter_scope(checker);
  td_declare_parameters(checker, clause, TD_EXPR_LOCAL, &self->signature);
  checker->local_count = self->signature.count + 1;
  name->as_multiclass = self;
  td_step parents = {
      .kind = TD_STEP_DEFM, .span = clause->span, .value = own_name, .is_inheritance = true};
  for (const td_term *parent = clause->parents.first; parent; parent = parent->next)
    add_expansion(checker, &parents, parent);
  emit(checker, &parents, &self->body);
  td_enter_scope(checker);
  check_block(checker, &clause->body, &self->body);
  for (int i = 0; i < 3; i++)
    td_leave_scope(checker);
  self->local_count = checker->local_count;
  checker->local_count = 0;
  checker->multiclass = NULL;
}

// ---- Names

static void check_defvar(td_checker *checker, const td_clause *clause, td_steps *out) {
  td_symbol *name = checker->scope
                        ? td_intern(checker->evaluator, clause->name.text)
                        : td_name_for_value(checker->evaluator, clause->name.text, clause->span);
  bool is_new = td_can_declare(checker, name, clause->span);
  const td_expr *value = td_check(checker, clause->value, NULL);
  if (!is_new)
    return;
  if (td_needs_cell(value)) {
    td_step step = {.kind = TD_STEP_DEFVAR, .value = value, .local = checker->local_count++};
    step.span = clause->span;
    emit(checker, &step, out);
    td_expr *use = use_local(checker, step.local, value->type, clause->span);
    use->uses_name = value->uses_name;
    value = use;
  }
  if (checker->scope)
    td_bind(checker, name, value);
  else
    name->as_global = value;
}

static void check_deftype(td_checker *checker, const td_clause *clause) {
  td_symbol *name = td_name_for_type(checker->evaluator, clause->name.text, clause->span);
  const td_type *type = td_check_type(checker, clause->type);
  if (name->as_type || name->as_class)
    td_error(checker->evaluator, clause->span, "'%s' is already a type", name->text.data);
  else if (type->kind == TD_RECORD)
    td_error(checker->evaluator, clause->type->span, "deftype cannot rename a class");
  else
    name->as_type = type;
}

static void check_defset(td_checker *checker, const td_clause *clause, td_steps *out) {
  td_evaluator *evaluator = checker->evaluator;
  td_symbol *name = td_name_for_value(evaluator, clause->name.text, clause->span);
  td_defset set = {.type = td_check_type(checker, clause->type), .span = clause->span};
  if (set.type->kind != TD_LIST && set.type != &td_failed_type)
    td_error(evaluator, clause->type->span, "a defset must have a list type");
  if (name->as_record || name->as_global)
    td_error(evaluator, clause->span, "'%s' is already a def or a global variable",
             name->text.data);
  bool is_list = set.type->kind == TD_LIST;
  set.members.items = TD_ARRAY(evaluator, const td_value *, 0);
  if (is_list)
    TD_PUSH(evaluator, &checker->defsets, &set);
  check_block(checker, &clause->body, out);
  checker->defsets.count -= is_list;
  name->as_global = is_list
                        ? td_constant(evaluator, td_new_list(evaluator, set.members.items,
                                                             set.members.count, set.type, set.span))
                        : &td_failed_expr;
}

// ---- Blocks

static void check_let(td_checker *checker, const td_clause *clause, td_steps *out) {
  for (const td_clause *part = clause->header.first; part; part = part->next) {
    td_assignment assignment = td_check_assignment(checker, part);
    TD_PUSH(checker->evaluator, &checker->lets, assignment);
  }
  if (clause->has_braces)
    td_enter_scope(checker);
  check_block(checker, &clause->body, out);
  if (clause->has_braces)
    td_leave_scope(checker);
  checker->lets.count -= clause->header.count;
}

static void check_loop_body(td_checker *checker, const td_clauses *block, td_steps *out) {
  bool was_in_loop = checker->is_in_loop;
  checker->is_in_loop = true;
  td_enter_scope(checker);
  check_block(checker, block, out);
  td_leave_scope(checker);
  checker->is_in_loop = was_in_loop;
}

static void check_foreach(td_checker *checker, const td_clause *clause, td_steps *out) {
  td_step step = {.kind = TD_STEP_FOREACH, .span = clause->span, .local = checker->local_count++};
  step.value = td_check_sequence(checker, clause->value);
  const td_type *element = step.value->type->element ? step.value->type->element : &td_failed_type;
  td_enter_scope(checker);
  td_bind(checker, td_intern(checker->evaluator, clause->name.text),
          use_local(checker, step.local, element, clause->span));
  check_loop_body(checker, &clause->body, &step.body);
  td_leave_scope(checker);
  emit(checker, &step, out);
}

static void check_if(td_checker *checker, const td_clause *clause, td_steps *out) {
  td_step step = {.kind = TD_STEP_IF, .span = clause->value->span};
  step.value = td_check(checker, clause->value, NULL);
  check_loop_body(checker, &clause->body, &step.body);
  check_loop_body(checker, &clause->otherwise, &step.otherwise);
  emit(checker, &step, out);
}

// ---- Statements

static bool is_allowed(const td_checker *checker, const td_clause *clause) {
  bool is_class = clause->kind == TD_CLAUSE_CLASS || clause->kind == TD_CLAUSE_MULTICLASS;
  bool is_global = is_class || clause->kind == TD_CLAUSE_DEFSET ||
                   (clause->kind == TD_CLAUSE_DEFTYPE && !checker->is_in_loop);
  if (checker->multiclass ? !is_global : !is_class || !checker->is_in_loop)
    return true;
  td_error(checker->evaluator, clause->span, "this cannot be defined in %s",
           checker->multiclass ? "a multiclass" : "a foreach or an if");
  return false;
}

static void check_claim(td_checker *checker, const td_clause *clause, td_steps *out) {
  td_step step = {
      .kind = TD_STEP_CLAIM, .span = clause->span, .claim = td_declare_claim(checker, clause)};
  emit(checker, &step, out);
}

static void check_statement(td_checker *checker, const td_clause *clause, td_steps *out) {
  if (!is_allowed(checker, clause))
    return;
  if (!out)
    checker->evaluator->statement = clause->span;
  td_nest(checker, clause->span);
  switch (clause->kind) {
  case TD_CLAUSE_CLASS: td_declare_class(checker, clause); break;
  case TD_CLAUSE_DEF: check_def(checker, clause, out); break;
  case TD_CLAUSE_DEFM: check_defm(checker, clause, out); break;
  case TD_CLAUSE_DEFSET: check_defset(checker, clause, out); break;
  case TD_CLAUSE_DEFTYPE: check_deftype(checker, clause); break;
  case TD_CLAUSE_DEFVAR: check_defvar(checker, clause, out); break;
  case TD_CLAUSE_FOREACH: check_foreach(checker, clause, out); break;
  case TD_CLAUSE_IF: check_if(checker, clause, out); break;
  case TD_CLAUSE_LET: check_let(checker, clause, out); break;
  case TD_CLAUSE_MULTICLASS: check_multiclass(checker, clause); break;
  default: check_claim(checker, clause, out); break;
  }
  checker->nesting--;
}

static bool take_statement(void *user, const td_clause *clause) {
  td_checker *checker = user;
  if (setjmp(checker->evaluator->escape))
    return false;
  check_statement(checker, clause, NULL);
  return true;
}

td_records *td_evaluate(source_set *sources, const source_file *file, const char *const *macros,
                        size_t macro_count, report *diagnostics) {
  td_records *records = td_new_records(sources);
  td_evaluator evaluator = td_new_evaluator(records, diagnostics);
  td_checker checker = {.evaluator = &evaluator};
  td_parse(&(td_parse_job){sources, file, macros, macro_count, diagnostics, &records->arena,
                           take_statement, &checker});
  td_evaluator_free(&evaluator);
  if (diagnostics->errors == 0)
    return records;
  td_records_free(records);
  return NULL;
}
