// Walks Pred records. And, Or and Neg become nodes of the IR; a CPred or a Concat becomes text,
// which predicate/cpp evaluates.
#include "predicate/translate/translate.h"

#include "predicate/cpp/builtin/library.h"
#include "predicate/cpp/declared/property.h"
#include "predicate/cpp/evaluator/label.h"
#include "predicate/cpp/value/declaration.h"
#include "predicate/pass/simplify.h"
#include "predicate/pass/unknown.h"
#include "predicate/translate/translator.h"

#include <attrgen/str.h>

// All that the meaning of a Pred depends on, but for the op. It has no padding.
typedef struct {
  const td_record *predicate, *property;
  const flat_substitution *substitutions;
  const char *cpp_namespace, *variables; // equal ones are one pointer
  uintptr_t sort;
} result_key;

typedef struct {
  result_key key;
  const pred *condition;
  const td_record *op;
  bool depends_on_op;
  pred_reads reads;
} result;

// The names and values in `frame`, as one pointer. NULL if a value is more than a node and a type.
static const char *intern_variables(pred_translator *self, const cpp_frame *frame) {
  ag_buffer bytes = {.allocator = &memory_or_exit};
  for (; frame && cpp_has_node(frame->value); frame = frame->outer) {
    const cpp_value *value = frame->value;
    const uintptr_t words[] = {frame->name.size,        value->width,
                               value->is_unsigned,      (uintptr_t)value->type,
                               (uintptr_t)value->node,  (uintptr_t)value->binding,
                               (uintptr_t)value->valid, (uintptr_t)value->opaque};
    if (value->signless)
      break;
    ag_buffer_add(&bytes, (ag_str){(const char *)words, sizeof words});
    ag_buffer_add(&bytes, frame->name);
  }
  const char *interned = frame ? NULL : translator_intern(self, ag_buffer_text(&bytes)).data;
  ag_buffer_free(&bytes);
  return interned;
}

static result *result_for(pred_translator *self, const td_record *predicate,
                          const flat_substitution *substitutions, const cpp_frame *frame) {
  const pred_scope *scope = self->scope;
  const char *variables = frame ? intern_variables(self, frame) : NULL;
  if (frame && !variables)
    return NEW(&self->scratch, result);
  result_key key = {predicate, scope->property, substitutions, scope->cpp_namespace.data,
                    variables, scope->self};
  result *known = ag_map_get(&self->results, (ag_str){(const char *)&key, sizeof key});
  if (!known) {
    known = NEW(&self->arena, result);
    known->key = key;
    *ag_map_at(&self->results, (ag_str){(const char *)&known->key, sizeof key}) = known;
  }
  return known;
}

// `frame` is NULL outside a lambda.
static const pred *condition_of(pred_translator *self, const td_record *predicate,
                                const flat_substitution *substitutions, const cpp_frame *frame);

static const pred *junction_of(pred_translator *self, pred_kind kind, const td_value *children,
                               const flat_substitution *substitutions) {
  size_t count = td_count(children);
  const pred **operands = NEW_ARRAY(&self->scratch, const pred *, count);
  for (size_t i = 0; i < count; i++)
    operands[i] = condition_of(self, td_record_of(td_at(children, i)), substitutions, NULL);
  return pred_junction(self->pool, kind, operands, count);
}

static const cpp_value *subject_of(pred_translator *self) {
  const pred_scope *scope = self->scope;
  if (scope->property && scope->self == PRED_SORT_STATIC)
    return cpp_property_initial(self, scope->property);
  const cpp_value *subject = cpp_of(self, pred_subject(self->pool, scope->self));
  return scope->property ? cpp_property_value(self, scope->property, subject) : subject;
}

static const pred *condition_of_text(pred_translator *self, const flat_text *text,
                                     const cpp_frame *frame) {
  flat_place outer = self->place;
  self->place = (flat_place){text, 0};
  const cpp_frame start = frame ? *frame : (cpp_frame){AG_STR("$_self"), .value = subject_of(self)};
  const flat_text *outer_condition = self->condition;
  self->condition = text;
  const pred *condition = cpp_settle(self, cpp_evaluate_in(self, text, start));
  self->condition = outer_condition;
  self->place = outer;
  return condition;
}

static const pred *translate(pred_translator *self, const td_record *predicate,
                             const flat_substitution *substitutions) {
  flat_kind kind = flat_kind_of(self, predicate);
  const td_value *children = td_field(predicate, "children");
  const td_record *child = td_record_of(td_at(children, 0));
  switch (kind) {
  case FLAT_AND: return junction_of(self, PRED_AND, children, substitutions);
  case FLAT_OR: return junction_of(self, PRED_OR, children, substitutions);
  case FLAT_NOT: return pred_not(self->pool, condition_of(self, child, substitutions, NULL));
  case FLAT_SUBSTITUTION:
    return condition_of(self, child, flat_substitute(self, predicate, substitutions), NULL);
  default: return condition_of_text(self, flat_expand(self, predicate, substitutions, false), NULL);
  }
}

static const pred *condition_of(pred_translator *self, const td_record *predicate,
                                const flat_substitution *substitutions, const cpp_frame *frame) {
  if (!translator_enter_record(self))
    return self->yes;
  result *known = result_for(self, predicate, substitutions, frame);
  if (!known->condition || (known->depends_on_op && known->op != self->scope->op)) {
    bool outer_depends = self->depends_on_op;
    pred_reads outer_reads = self->reads;
    self->depends_on_op = false;
    self->reads = (pred_reads){0};
    const pred *condition =
        frame ? condition_of_text(self, flat_expand(self, predicate, substitutions, true), frame)
              : translate(self, predicate, substitutions);
    known->condition = translator_admit(self, condition) ? condition : self->yes;
    known->op = self->scope->op;
    known->depends_on_op = self->depends_on_op;
    known->reads = self->reads;
    self->depends_on_op = outer_depends;
    self->reads = outer_reads;
  }
  translator_add_reads(self, known->reads);
  self->depends_on_op |= known->depends_on_op;
  translator_leave_record(self);
  return known->condition;
}

static const pred *condition_of_operand(pred_translator *self, const flat_piece *operand,
                                        const cpp_frame *frame) {
  return condition_of(self, operand->record, operand->substitutions, frame);
}

static const pred *condition_in(pred_translator *self, const td_record *record,
                                const pred_scope *scope) {
  if (!td_derives_from(record, self->pred_class))
    record = td_field_record(record, "predicate");
  const pred_scope *outer = self->scope;
  self->scope = scope;
  const pred *condition =
      record ? condition_of(self, record, flat_parameters(self), NULL) : self->yes;
  if (scope->property && scope->self == PRED_SORT_ATTR)
    condition = pred_and(self->pool, cpp_property_accepts(self, scope->property), condition);
  self->scope = outer;
  return condition;
}

static void list_cel_functions(pred_translator *self) {
  self->cel_functions = td_instances(self->records, "AttrgenCelFunction", &self->arena);
  for (size_t i = 0; i < self->cel_functions.count; i++) {
    const td_record *function = self->cel_functions.items[i];
    void **place =
        ag_map_at(&self->cel_functions_by_name, td_field_string(function, "functionName"));
    td_record_list *namesakes = *place = *place ? *place : NEW(&self->arena, td_record_list);
    LIST_PUSH(&self->arena, namesakes, function);
  }
}

pred_translator *pred_translator_new(pred_pool *pool, const td_records *records,
                                     pred_refuter *is_impossible, report *diagnostics) {
  const ag_map map = {.allocator = &memory_or_exit};
  pred_translator *self = NEW(pred_pool_arena(pool), pred_translator);
  *self = (pred_translator){
      .pool = pool,
      .records = records,
      .is_impossible = is_impossible,
      .report = diagnostics,
      .library = &cpp_mlir_library,
      .condition_in = condition_in,
      .condition_of_operand = condition_of_operand,
      .yes = pred_bool(pool, true),
      .no = pred_bool(pool, false),
      .arena.allocator = &memory_or_exit,
      .scratch.allocator = &memory_or_exit,
      .results = map,
      .substitutions = map,
      .interned = map,
      .gaps = map,
      .snippets = map,
      .definitions = map,
      .vocabulary = map,
      .searches = map,
      .expressions = map,
      .cel_functions_by_name = map,
      .leaf_class = td_find_class(records, "CPred"),
      .bound_class = td_find_class(records, "BoundPred"),
      .pred_class = td_find_class(records, "Pred"),
  };
  self->names = cpp_names_new(self);
  self->library->start(self);
  list_cel_functions(self);
  pred_read_defs(self);
  return self;
}

void pred_translator_free(pred_translator *translator) {
  format_supplies_finish(&translator->supplies);
  cpp_names_free(translator->names);
  ag_map_free(&translator->results);
  ag_map_free(&translator->substitutions);
  ag_map_free(&translator->interned);
  ag_map_free(&translator->gaps);
  ag_map_free(&translator->snippets);
  ag_map_free(&translator->definitions);
  ag_map_free(&translator->vocabulary);
  ag_map_free(&translator->searches);
  ag_map_free(&translator->expressions);
  ag_map_free(&translator->cel_functions_by_name);
  ag_arena_free(&translator->scratch);
  ag_arena_free(&translator->arena);
}

static ag_str intern_namespace(pred_translator *self, ag_str name) {
  return translator_intern(self, cpp_canonical(name));
}

static bool report_mistakes(pred_translator *self, const pred *condition, bool are_errors) {
  bool found = false;
  pred_list gaps = pred_gaps(self->pool, condition);
  for (size_t i = 0; i < gaps.count; i++) {
    const pred_gap *gap = gaps.items[i]->gap;
    if (!translator_is_mistake(gap))
      continue;
    found = true;
    (are_errors ? report_error : report_warning)(self->report, td_site(self->user), "%s",
                                                 gap->reason.data);
    if (!source_is_base(self->report->sources, gap->span))
      report_note(self->report, gap->span, "in this C++");
  }
  return found && are_errors;
}

static void report_ambiguity(pred_translator *self) {
  const cpp_name *taken, *other;
  while (cpp_next_ambiguity(self->names, &taken, &other))
    report_warning(self->report, td_site(self->user),
                   "a name in this C++ is taken for '%.*s', but could be '%.*s'; write it in full",
                   AG_STR_ARGS(taken->text), AG_STR_ARGS(other->text));
}

static const pred *with_summary(pred_translator *self, const td_record *record,
                                const pred_scope *scope, const pred *condition) {
  if (!ag_str_contains(td_field_string(record, "summary"), AG_STR("{{")))
    return condition;
  const pred_scope *outer = self->scope;
  self->scope = scope;
  self->place = (flat_place){flat_parse(self, AG_STR("$_self"), record), 0};
  condition = cpp_label_summary(self, record, subject_of(self), condition);
  self->scope = outer;
  return condition;
}

const pred *pred_translate(pred_translator *translator, const td_record *record,
                           const pred_scope *scope, const td_record *user) {
  if (translator->gave_up)
    return translator->yes;
  translator_begin(translator, user);
  pred_scope interned = *scope;
  interned.cpp_namespace = intern_namespace(translator, scope->cpp_namespace);
  const pred *condition = condition_in(translator, record, &interned);
  if (scope->self != PRED_SORT_OP)
    condition = with_summary(translator, record, &interned, condition);
  if (translator_report_limit(translator))
    return translator->yes;
  report_ambiguity(translator);
  bool forgives = scope->is_lenient && translator->reads.names && !translator->reads.relies;
  // No C++ compiler sees a constraint that nothing uses, so real dialects may hold a wrong one.
  if (translator->has_mistakes && user != record &&
      report_mistakes(translator, condition, !forgives))
    return translator->yes;
  return condition;
}

pred_reads pred_latest_reads(const pred_translator *translator) { return translator->reads; }

const pred_defs *pred_defs_of(const pred_translator *translator) { return &translator->defs; }

format_supplies *pred_supplies_of(pred_translator *translator) { return &translator->supplies; }

const pred_def *pred_def_of_class(pred_translator *translator, ag_str name, ag_str cpp_namespace) {
  const cpp_name *found = cpp_find(translator->names, name, cpp_canonical(cpp_namespace));
  return found && !found->row ? pred_def_of(&translator->defs, found->definition) : NULL;
}

const pred *pred_class_test(pred_translator *translator, ag_str name, const pred_scope *scope,
                            const td_record *holder) {
  translator_begin(translator, holder);
  pred_scope interned = *scope;
  interned.cpp_namespace = intern_namespace(translator, scope->cpp_namespace);
  translator->scope = &interned;
  ag_str text = memory_format(&translator->scratch, "isa<%.*s>($_self)", AG_STR_ARGS(name));
  const pred *test = condition_of_text(translator, flat_parse(translator, text, holder), NULL);
  translator->scope = NULL;
  return translator->limit.size ? translator->yes : test;
}

// Asks what `isa` would test, so that a class means the same in a trait as in a predicate.
ag_str pred_op_of_class(pred_translator *translator, ag_str name, const td_record *op) {
  pred_scope scope = {.self = PRED_SORT_OP, .cpp_namespace = td_field_string(op, "cppNamespace")};
  const pred *test = pred_simplify(translator->pool, pred_class_test(translator, name, &scope, op));
  bool is_one_name = test->kind == PRED_ONE_OF && test->operands[1]->count == 1;
  return is_one_name ? test->operands[1]->operands[0]->text : AG_STR("");
}

bool pred_rejects_absence(pred_translator *translator, const td_record *property,
                          const td_record *op) {
  translator_begin(translator, op);
  pred_scope scope = {.self = PRED_SORT_STATIC,
                      .property = property,
                      .op = op,
                      .cpp_namespace =
                          intern_namespace(translator, td_field_string(op, "cppNamespace"))};
  const pred *test =
      translator->gave_up ? translator->yes : condition_in(translator, property, &scope);
  return !translator->limit.size &&
         pred_is_false(pred_simplify(translator->pool, pred_possibly(translator->pool, test)));
}

ag_str pred_unused_name(const pred_translator *translator, const td_record *binding) {
  const cpp_name *name = cpp_declared(translator->names, cpp_bound_name(binding));
  return name && !name->is_asked_for ? name->text : AG_STR("");
}

static pred_constant constant_of(pred_translator *self, const cpp_value *value) {
  if (value->valid || value->opaque)
    return (pred_constant){0};
  if (value->kind == CPP_LIST && translator_add_text(self, value->count) &&
      translator_enter(self)) {
    pred_constant *items = NEW_ARRAY(pred_pool_arena(self->pool), pred_constant, value->count);
    for (size_t i = 0; i < value->count; i++)
      items[i] = constant_of(self, value->items[i]);
    translator_leave(self);
    return (pred_constant){.kind = PRED_CONSTANT_LIST, .items = items, .count = value->count};
  }
  const pred *node = value->kind <= CPP_STRING ? value->node : NULL;
  switch (node ? node->kind : PRED_UNKNOWN) {
  case PRED_BOOL:
  case PRED_INT:
    return (pred_constant){.kind = PRED_CONSTANT_INTEGER,
                           .integer = node->number,
                           .enumeration = value->type ? value->type->enumeration : NULL};
  case PRED_FLOAT: return (pred_constant){.kind = PRED_CONSTANT_FLOAT, .real = node->real};
  case PRED_STRING: return (pred_constant){.kind = PRED_CONSTANT_STRING, .text = node->text};
  default: return (pred_constant){0};
  }
}

pred_constant pred_evaluate_within(pred_translator *translator, ag_str text) {
  return constant_of(translator,
                     cpp_evaluate_text(translator, flat_parse(translator, text, NULL), NULL));
}

pred_constant pred_evaluate(pred_translator *translator, ag_str text, ag_str cpp_namespace) {
  translator_begin(translator, NULL);
  pred_scope scope = {.cpp_namespace = intern_namespace(translator, cpp_namespace)};
  translator->scope = &scope;
  pred_constant constant = pred_evaluate_within(translator, text);
  translator->scope = NULL;
  return translator->limit.size ? (pred_constant){0} : constant;
}
