// From C++ that builds a type to a term. Predicates only recognise types, so their evaluator cannot
// serve here; but classes, defs and BindExpressions are found as it finds them.
#include "base/ascii.h"
#include "predicate/cpp/declared/parameter.h"
#include "predicate/cpp/value/declaration.h"
#include "predicate/dialect/builtin.h"

#include <attrgen/str.h>
#include <attrgen/type.h>

enum { DEEPEST = 64, MOST_STEPS = 4096 };

typedef struct variable {
  ag_str name;
  const pred_term *value;
  const struct variable *outer;
} variable;

typedef struct {
  pred_translator *translator;
  ag_arena *arena;
  const pred_term_scope *scope;
  unsigned depth, steps;
} evaluator;

typedef pred_term_arguments arguments;

static const pred_term *evaluate(evaluator *self, const cpred_node *node,
                                 const variable *variables);

#define TERM(...) PRED_TERM(self->arena, __VA_ARGS__)

static bool is(ag_str text, const char *word) { return ag_str_equal(text, ag_str_of(word)); }

static const pred_term *text(const evaluator *self, const char *bytes) {
  return pred_term_text(self->arena, ag_str_of(bytes));
}

static const pred_term *unknown(const evaluator *self, ag_str name) {
  return pred_term_unknown(self->arena,
                           "a type needs the C++ '%.*s'; a BindExpression or an InferredType can "
                           "stand in for that",
                           AG_STR_ARGS(name));
}

static const cpp_name *find(const evaluator *self, ag_str name) {
  return cpp_find(self->translator->names, name, self->scope->cpp_namespace);
}

static const pred_term *with_class(const evaluator *self, const pred_term *term,
                                   const cpp_name *type) {
  pred_term *copy = memory_copy(self->arena, term, sizeof *term);
  copy->cpp_class = type;
  return copy;
}

static const pred_def *def_of(const evaluator *self, const cpp_name *type) {
  return type && !type->row ? pred_def_of(&self->translator->defs, type->definition) : NULL;
}

// ---- Definitions

static const variable *bind(evaluator *self, const variable *outer, ag_str name,
                            const pred_term *value) {
  return memory_copy(&self->translator->scratch, &(variable){name, value, outer}, sizeof *outer);
}

// What a statement and those after it return, or NULL.
static const pred_term *run(evaluator *self, const cpred_node *statement,
                            const variable *variables) {
  for (; statement && statement->kind == CPRED_DECLARATION && statement->second;
       statement = statement->next)
    variables =
        bind(self, variables, statement->text, evaluate(self, statement->second, variables));
  return statement ? evaluate(self, statement, variables) : unknown(self, AG_STR("return"));
}

static const pred_term *call_lambda(evaluator *self, const cpred_node *lambda,
                                    const variable *variables, const pred_term *const *given,
                                    size_t count) {
  size_t i = 0;
  for (const cpred_node *each = lambda->items.head; each; each = each->next)
    if (!ag_str_contains(each->first ? each->first->text : AG_STR(""), AG_STR("MLIRContext")) &&
        i++ < count)
      variables = bind(self, variables, each->text, given[i - 1]);
  return i == count ? evaluate(self, lambda->first, variables) : NULL;
}

// By the first BindExpression of the name that takes so many arguments, or NULL.
static const pred_term *call_binding(evaluator *self, const cpp_name *name, const arguments *given,
                                     bool is_member) {
  const variable *object = is_member ? bind(self, NULL, AG_STR("$_self"), given->items[0]) : NULL;
  for (size_t i = 0; name && i < name->definitions.count; i++) {
    const td_record *binding = name->definitions.items[i];
    ag_str source = cpp_lambda_text(&self->translator->scratch, binding,
                                    td_field_string(binding, "definition"));
    self->steps += (unsigned)(source.size / 64);
    const cpred_node *lambda =
        td_is_a(binding, "BindExpression") && self->steps < MOST_STEPS
            ? cpred_parse(&self->translator->scratch, source, &(cpred_error){0})
            : NULL;
    const pred_term *value =
        lambda && lambda->kind == CPRED_LAMBDA
            ? call_lambda(self, lambda, object, given->items + is_member, given->count - is_member)
            : NULL;
    if (value)
      return value;
  }
  return NULL;
}

// ---- Builders

static const pred_term *build(evaluator *self, ag_str class_name, const arguments *given) {
  ag_str getter = memory_format(&self->translator->scratch, "%.*s::get", AG_STR_ARGS(class_name));
  const cpp_name *type = find(self, class_name);
  const pred_term *made = call_binding(self, find(self, getter), given, false);
  ag_str stem = cpp_canonical(class_name);
  if (!made && def_of(self, type) && def_of(self, type)->is_type)
    made = pred_term_of_def(self->arena, def_of(self, type), given->items, given->count);
  if (made && made->kind == AG_TERM_UNKNOWN && type && type->definition) {
    // A bundled definition for a def that has no format. Predicates do not call it, as they would
    // `get`.
    ag_str other =
        memory_format(&self->translator->scratch, "%.*s::build", AG_STR_ARGS(class_name));
    const pred_term *bundled = call_binding(self, find(self, other), given, false);
    made = bundled ? bundled : made;
  }
  if (!made && ag_str_ends_with(stem, AG_STR("Type")))
    made =
        pred_build_builtin(self->arena, ag_str_slice(stem, 0, stem.size - strlen("Type")), given);
  ag_str spelling = type && type->bindings.count == 1 && given->count == 0
                        ? td_field_string(type->bindings.items[0], "spelling")
                        : AG_STR("");
  if (!made && ag_str_contains(spelling, AG_STR(".")))
    made = TERM(AG_TERM_PARSE, 0, text(self, "!"), pred_term_text(self->arena, spelling));
  return made ? with_class(self, made, type) : unknown(self, cpp_canonical(getter));
}

// ---- Members

static const pred_term *parameter_of(evaluator *self, const pred_term *object, ag_str getter) {
  const pred_def *def = def_of(self, object->cpp_class);
  for (size_t i = 0; def && i < def->parameter_count; i++) {
    const pred_parameter *parameter = &def->parameters[i];
    if (!cpp_is_getter(getter, parameter->name))
      continue;
    if (def->slots[i].obstacle.size)
      return pred_term_unknown(self->arena, "a type needs a parameter of '%s', but %.*s",
                               def->name.data, AG_STR_ARGS(def->slots[i].obstacle));
    return pred_term_new(self->arena,
                         (pred_term){AG_TERM_PARAMETER, (int32_t)i, .def = def, .operands = &object,
                                     .count = 1, .is_list = parameter->flags & AG_PARAMETER_LIST,
                                     .cpp_class = find(self, parameter->item_type)});
  }
  return NULL;
}

static const pred_term *call_member(evaluator *self, const cpred_node *name,
                                    const arguments *given) {
  const pred_term *object = given->items[0], *value = NULL;
  const cpp_name *type = object->cpp_class;
  if (ag_str_ends_with(name->text, AG_STR("cast")) && name->items.count == 1)
    return with_class(self, object, find(self, name->items.head->text));
  if (given->count == 1)
    value = parameter_of(self, object, name->text);
  if (!value && type)
    value = call_binding(self, cpp_find_defined_member(self->translator->names, type, name->text),
                         given, true);
  if (!value && (!type || type->row || type->trait || is(name->text, "getType")))
    value = pred_builtin_member(self->arena, name->text, given);
  return value ? value
               : unknown(self, memory_format(self->arena, "%.*s%s%.*s",
                                             AG_STR_ARGS(type ? type->text : AG_STR("")),
                                             type ? "::" : "", AG_STR_ARGS(name->text)));
}

// ---- Functions

static const pred_term *test_class(evaluator *self, const cpred_node *name,
                                   const pred_term *value) {
  pred_kinds kinds = 0;
  for (const cpred_node *each = name->items.head; each; each = each->next) {
    const cpp_name *type = find(self, each->text);
    if (!type || !type->row || !type->row->kinds || type->kind != CPP_TYPE)
      return unknown(self, each->text);
    kinds |= type->row->kinds;
  }
  return TERM(AG_TERM_HAS_KIND, (int32_t)kinds, value);
}

// The operands of `a + b + c`, for parseType.
static void add_pieces(const pred_term *sum, arguments *pieces) {
  const pred_term *first = sum;
  while (first->kind == AG_TERM_OPERATOR && first->number == '+')
    first = first->operands[0];
  if (first != sum && first->kind == AG_TERM_TEXT && pieces->count < AG_MAX_TERM_OPERANDS) {
    add_pieces(sum->operands[0], pieces);
    sum = sum->operands[1];
  }
  if (pieces->count++ < AG_MAX_TERM_OPERANDS)
    pieces->items[pieces->count - 1] = sum;
}

static const pred_term *call_on_one(evaluator *self, const cpred_node *name, ag_str last,
                                    const pred_term *value) {
  arguments pieces = {0};
  if (ag_str_contains(last, AG_STR("cast")) && name->items.count == 1)
    return with_class(self, value, find(self, name->items.head->text));
  if (is(last, "isa"))
    return test_class(self, name, value);
  if (is(last, "getElementTypeOrSelf"))
    return TERM(AG_TERM_ELEMENT, 1, value);
  if (is(last, "getI1SameShape") || is(last, "with_bool_elements"))
    return TERM(AG_TERM_CLONE, 0, value, TERM(AG_TERM_PARSE, 0, text(self, "i1")));
  if (is(last, "scalar_in") && value->kind == AG_TERM_INNER)
    return value;
  if (is(last, "parseType"))
    add_pieces(value, &pieces);
  if (pieces.count > 0 && pieces.count <= AG_MAX_TERM_OPERANDS)
    return pred_term_new(
        self->arena, (pred_term){AG_TERM_PARSE, .operands = pieces.items, .count = pieces.count});
  const cpp_name *type = find(self, name->text); // a conversion
  return type && type->row && type->kind != CPP_OBJECT ? value : NULL;
}

static const pred_term *call_function(evaluator *self, const cpred_node *name,
                                      const arguments *given) {
  ag_str last, outer = cpp_split_name(name->text, &last);
  const pred_term *const *items = given->items;
  if (is(last, "get") && outer.size > 0)
    return build(self, outer, given);
  const pred_term *value = call_binding(self, find(self, name->text), given, false);
  if (!value && given->count == 1)
    value = call_on_one(self, name, last, items[0]);
  if (!value && given->count == 2 && is(last, "SmallVector"))
    value = TERM(AG_TERM_REPEAT, 0, items[0], items[1]);
  if (!value && given->count == 2 && is(last, "piece") && items[1]->kind == AG_TERM_NUMBER &&
      !items[1]->number)
    value = TERM(AG_TERM_INNER, 0, items[0]);
  return value ? value : unknown(self, cpp_canonical(name->text));
}

// `$_builder.getI32Type()` or `$_builder.getType<Class>()`.
static const pred_term *call_builder(evaluator *self, const cpred_node *name,
                                     const arguments *given) {
  ag_str class_name = name->text;
  if (is(class_name, "getStringAttr") && given->count == 1)
    return given->items[0];
  if (name->items.count == 1)
    return build(self, name->items.head->text, given);
  return ag_str_strip_prefix(&class_name, AG_STR("get")) ? build(self, class_name, given)
                                                         : unknown(self, name->text);
}

// ---- Expressions

static bool is_context(const cpred_node *node) {
  if (node->kind == CPRED_CALL)
    node = node->first->kind == CPRED_MEMBER ? node->first->second : node->first;
  return node->kind == CPRED_NAME &&
         (ag_str_starts_with(node->text, AG_STR("$_ct")) || is(node->text, "getContext") ||
          is(node->text, "context") || is(node->text, "ctx") ||
          ag_str_ends_with(node->text, AG_STR("MLIRContext")));
}

static bool is_builder(const cpred_node *node) {
  node = node->kind == CPRED_CALL ? node->first : node;
  return node->kind == CPRED_NAME &&
         (is(node->text, "$_builder") || is(cpp_canonical(node->text), "Builder"));
}

// Returns the first that is unknown, or NULL.
static const pred_term *add_arguments(evaluator *self, const cpred_node *first,
                                      const variable *variables, arguments *out) {
  for (const cpred_node *each = first; each; each = each->next) {
    if (is_context(each))
      continue;
    const pred_term *value = evaluate(self, each, variables);
    if (value->kind == AG_TERM_UNKNOWN || out->count == AG_MAX_TERM_OPERANDS)
      return value->kind == AG_TERM_UNKNOWN ? value : unknown(self, AG_STR(","));
    out->items[out->count++] = value;
  }
  return NULL;
}

static const pred_term *evaluate_call(evaluator *self, const cpred_node *call,
                                      const variable *variables) {
  const cpred_node *callee = call->first;
  bool is_member = callee->kind == CPRED_MEMBER,
       has_object = is_member && !is_builder(callee->first);
  arguments given = {{has_object ? evaluate(self, callee->first, variables) : NULL}, has_object};
  const pred_term *value = has_object && given.items[0]->kind == AG_TERM_UNKNOWN
                               ? given.items[0]
                               : add_arguments(self, call->items.head, variables, &given);
  if (value)
    return value;
  if (is_member && callee->second->kind == CPRED_NAME)
    return (has_object ? call_member : call_builder)(self, callee->second, &given);
  if (callee->kind == CPRED_LAMBDA)
    return call_lambda(self, callee, variables, given.items, given.count);
  return callee->kind == CPRED_NAME ? call_function(self, callee, &given) : NULL;
}

static const pred_term *evaluate_name(evaluator *self, const cpred_node *node,
                                      const variable *variables) {
  static const struct {
    const char *name;
    int number;
  } constants[] = {{"true", 1}, {"false", 0}, {"Signed", 1}, {"Unsigned", 0}, {"Signless", -1}};
  const pred_term_scope *scope = self->scope;
  for (; variables; variables = variables->outer)
    if (ag_str_equal(variables->name, node->text))
      return variables->value;
  if (cpred_is_part(node) && scope->find)
    return scope->find(scope->user, ag_str_slice(node->text, 1, node->text.size));
  ag_str last;
  cpp_split_name(node->text, &last);
  for (size_t i = 0; i < AG_COUNT(constants); i++)
    if (is(last, constants[i].name))
      return pred_term_number(self->arena, constants[i].number);
  if (is(last, "kDynamic"))
    return pred_term_new(self->arena, (pred_term){.kind = AG_TERM_DYNAMIC});
  return is(last, "nullopt") ? pred_term_new(self->arena, (pred_term){.kind = AG_TERM_LIST})
                             : call_binding(self, find(self, node->text), &(arguments){0}, false);
}

static const pred_term *evaluate_binary(evaluator *self, const cpred_node *node,
                                        const variable *variables) {
  const pred_term *left = evaluate(self, node->first, variables);
  const pred_term *right = evaluate(self, node->second, variables);
  int sign = node->operation == CPRED_EQUAL ? '=' : node->operation;
  if (sign == '>')
    return TERM(AG_TERM_OPERATOR, '<', right, left);
  return sign < CPRED_EQUAL && ag_is_one_of((char)sign, "+-*/<=")
             ? TERM(AG_TERM_OPERATOR, sign, left, right)
             : NULL;
}

// NULL for C++ of any other kind.
static const pred_term *evaluate_any(evaluator *self, const cpred_node *node,
                                     const variable *variables) {
  arguments items = {0};
  const pred_term *failure = NULL;
  switch (node->kind) {
  case CPRED_INTEGER: return pred_term_number(self->arena, (int64_t)node->integer.value);
  case CPRED_STRING: return pred_term_text(self->arena, node->text);
  case CPRED_NAME: return evaluate_name(self, node, variables);
  case CPRED_CALL: return evaluate_call(self, node, variables);
  case CPRED_BINARY: return evaluate_binary(self, node, variables);
  case CPRED_BLOCK: return run(self, node->items.head, variables);
  case CPRED_RETURN: return node->first ? evaluate(self, node->first, variables) : NULL;
  case CPRED_INDEX:
    return TERM(AG_TERM_ITEM, 0, evaluate(self, node->first, variables),
                evaluate(self, node->second, variables));
  case CPRED_IF:
  case CPRED_CONDITIONAL:
    return TERM(AG_TERM_CHOICE, 0, evaluate(self, node->first, variables),
                evaluate(self, node->second, variables),
                node->third ? evaluate(self, node->third, variables)
                            : run(self, node->next, variables));
  case CPRED_LIST:
    failure = add_arguments(self, node->items.head, variables, &items);
    return failure ? failure
                   : pred_term_new(self->arena, (pred_term){AG_TERM_LIST, .operands = items.items,
                                                            .count = items.count});
  default: return NULL;
  }
}

static const pred_term *evaluate(evaluator *self, const cpred_node *node,
                                 const variable *variables) {
  if (self->depth == DEEPEST || ++self->steps > MOST_STEPS)
    return pred_term_unknown(self->arena, "the expression for a type is too large");
  self->depth++;
  const pred_term *value = evaluate_any(self, node, variables);
  self->depth--;
  if (value)
    return value;
  return node->kind == CPRED_NAME
             ? unknown(self, cpp_canonical(node->text))
             : pred_term_unknown(
                   self->arena,
                   "a type needs C++ that attrgen cannot follow; an InferredType can stand in for that");
}

const pred_term *pred_translate_type(pred_translator *translator, ag_str cpp,
                                     const pred_term_scope *scope) {
  evaluator self = {translator, pred_pool_arena(translator->pool), scope, 0, 0};
  cpred_error error;
  const cpred_node *tree = cpred_parse(&translator->scratch, cpp, &error);
  const pred_term *term =
      tree ? evaluate(&self, tree,
                      scope->self ? &(variable){AG_STR("$_self"), scope->self, NULL} : NULL)
           : pred_term_unknown(self.arena, "the C++ for a type cannot be parsed: %.*s",
                               AG_STR_ARGS(error.message));
  ag_arena_reset(&translator->scratch);
  return term;
}
