// Works out a class's members from all that speaks of it: its row in the builtin table, its
// record, the records that list it as a trait, and bindings.
#include "predicate/cpp/declared/classes.h"

#include "predicate/cpp/declared/definition.h"
#include "predicate/ods.h"
#include "predicate/primitive.h"

#include <attrgen/attr.h>
#include <attrgen/str.h>

static const pred *is_of_a_dialect(pred_translator *self, const pred *subject) {
  int kind = subject->sort == PRED_SORT_ATTR ? AG_ATTR_DIALECT : AG_TYPE_DIALECT;
  return pred_is(self->pool, subject, PRED_KINDS(kind));
}

const cpp_value *cpp_native_is_of_a_dialect(pred_translator *self, const cpp_call *call) {
  const cpp_value *value = call->arguments[0];
  return cpp_has_node(value) ? cpp_of(self, is_of_a_dialect(self, value->node))
                             : cpp_unreadable(self, value);
}

// An empty mnemonic stands for any.
static const pred *is_spelt(pred_translator *self, const pred *subject, ag_str dialect,
                            ag_str mnemonic) {
  pred_pool *pool = self->pool;
  bool is_attr = subject->sort == PRED_SORT_ATTR;
  const pred *its_dialect = PRED_CALL_OF(
      pool, is_attr ? PRIMITIVE(ag_builtin_attr_dialect) : PRIMITIVE(ag_builtin_type_dialect),
      subject);
  const pred *its_mnemonic = PRED_CALL_OF(
      pool, is_attr ? PRIMITIVE(ag_builtin_attr_mnemonic) : PRIMITIVE(ag_builtin_type_mnemonic),
      subject);
  const pred *parts[] = {is_of_a_dialect(self, subject), cpp_is_text(self, its_dialect, dialect),
                         mnemonic.size ? cpp_is_text(self, its_mnemonic, mnemonic) : self->yes};
  return pred_junction(pool, PRED_AND, parts, AG_COUNT(parts));
}

static const pred *is_defined_by(pred_translator *self, const pred *subject,
                                 const td_record *definition) {
  if (subject->sort != PRED_SORT_OP)
    return is_spelt(self, subject, td_field_string(td_field_record(definition, "dialect"), "name"),
                    td_field_string(definition, "mnemonic"));
  return cpp_is_text(self, PRED_CALL_OF(self->pool, PRIMITIVE(ag_op_name), subject),
                     ods_op_name(&self->scratch, definition));
}

static const pred *is_bound_by(pred_translator *self, const pred *subject,
                               const td_record *binding) {
  if (td_is_a(binding, "BindFunction"))
    return pred_user(self->pool, td_field_string(binding, "function"), subject);
  if (td_is_a(binding, "BundledTypes") || td_is_a(binding, "BundledAttrInterface")) {
    const flat_text *test = cpp_parse_binding(self, td_field_string(binding, "test"), binding);
    return cpp_settle(self, cpp_evaluate_text(self, test, cpp_of(self, subject)));
  }
  if (td_is_a(binding, "BindConstraint"))
    return translator_condition(self, td_field_record(binding, "constraint"), subject->sort, false);
  ag_str spelling = td_field_string(binding, "spelling");
  size_t dot = spelling.size;
  ag_str_find(spelling, AG_STR("."), &dot);
  return is_spelt(self, subject, ag_str_slice(spelling, 0, dot),
                  ag_str_slice(spelling, dot + 1, SIZE_MAX));
}

typedef const pred *record_test(pred_translator *self, const pred *subject, const td_record *);

static const pred *for_some(pred_translator *self, record_test *test, const pred *subject,
                            td_record_list records) {
  const pred **tests = NEW_ARRAY(&self->scratch, const pred *, records.count);
  for (size_t i = 0; i < records.count; i++)
    tests[i] = test(self, subject, records.items[i]);
  return pred_junction(self->pool, PRED_OR, tests, records.count);
}

static const pred *implements(pred_translator *self, const pred *subject,
                              const td_record *definition) {
  bool is_recognised = td_field_string(definition, "mnemonic").size > 0;
  return is_recognised ? is_defined_by(self, subject, definition) : self->no;
}

static const pred *holds(pred_translator *self, const char *source, const pred *subject) {
  const cpp_frame *frame =
      cpp_bind(self, &cpp_builtin_frame, AG_STR("self"), cpp_of(self, subject));
  return cpp_settle(self, cpp_evaluate(self, cpp_builtin_syntax(self, source), frame));
}

static cpp_membership of_builtin(pred_translator *self, const cpp_name *type, const pred *subject) {
  const cpp_class *row = type->row;
  while (!row->kinds && !row->test && type->base) {
    type = type->base;
    row = type->row;
  }
  const pred *native = row->kinds ? pred_is(self->pool, subject, row->kinds) : self->yes;
  if (row->test)
    native = translator_and(self, native, holds(self, row->test, subject));
  return (cpp_membership){native, self->no,
                          row->perhaps ? holds(self, row->perhaps, subject) : self->no, false};
}

static cpp_membership of_records(pred_translator *self, const cpp_name *type, const pred *subject) {
  cpp_membership result = {self->no, self->no, self->no, false};
  const td_record *definition = type->definition;
  if (definition &&
      (subject->sort == PRED_SORT_OP || implements(self, subject, definition) != self->no)) {
    result.native = is_defined_by(self, subject, definition);
  } else if (type->integer_enum) {
    result.native = translator_condition(self, td_field_record(type->integer_enum, "baseAttrClass"),
                                         subject->sort, false);
  } else if (type->bindings.count == 0) {
    // C++ can attach an interface to any class from outside, but a trait only to its own.
    result.is_open = true;
    result.perhaps = definition ? is_defined_by(self, subject, definition)
                     : td_field(type->trait, "cppInterfaceName") ? self->yes
                                                                 : is_of_a_dialect(self, subject);
  }
  return result;
}

// NULL while it is being worked out.
static const cpp_membership *membership_of(pred_translator *self, cpp_name *type, pred_sort sort) {
  if (type->membership && type->membership_sort == sort)
    return type->membership;
  if (type->is_under_way)
    return NULL;
  type->is_under_way = true;
  const pred *subject = pred_subject(self->pool, sort);
  cpp_membership result = (type->row ? of_builtin : of_records)(self, type, subject);
  result.adopted = for_some(self, implements, subject, type->implementers);
  const pred **extended = type->row ? &result.adopted : &result.native;
  *extended = translator_or(self, *extended, for_some(self, is_bound_by, subject, type->bindings));
  type->is_under_way = false;
  if (self->limit.size)
    return NULL;
  type->membership_sort = sort;
  return type->membership = memory_copy(&self->arena, &result, sizeof result);
}

// `condition`, which is on the subject, on `node` instead.
static const pred *on(pred_translator *self, const pred *condition, const pred *node) {
  enum { MOST_INLINED = 32 };
  const pred *subject = pred_subject(self->pool, node->sort);
  if (node == subject || condition->count == 0 || !translator_admit(self, condition))
    return condition;
  return condition->size <= MOST_INLINED ? pred_substitute(self->pool, condition, subject, node)
                                         : pred_let(self->pool, node, subject, condition);
}

static bool applies_to(const cpp_name *type, const cpp_value *value) {
  if (type->kind == CPP_UNKNOWN)
    return type->bindings.count && cpp_can_bind(value);
  return value->kind == type->kind && value->kind >= CPP_ATTR && cpp_has_node(value);
}

// NULL if the class cannot be asked about such a value.
static const cpp_membership *look_up(pred_translator *self, const cpp_value *value,
                                     cpp_name *type) {
  return applies_to(type, value) ? membership_of(self, type, value->node->sort) : NULL;
}

static const cpp_value *cannot_ask(pred_translator *self, const cpp_value *value,
                                   const cpp_name *type) {
  if (applies_to(type, value))
    return cpp_mistake(self, memory_format(&self->scratch, "'%.*s' is defined by itself",
                                           AG_STR_ARGS(type->text)));
  if (cpp_can_bind(value) &&
      (type->kind == CPP_ATTR || type->kind == CPP_TYPE || type->kind == CPP_OP))
    return cpp_mistake(self,
                       memory_format(&self->scratch, "'%.*s' is a test for %s, but is used on %s",
                                     AG_STR_ARGS(type->text), cpp_noun_of(type->kind),
                                     cpp_noun_of(value->kind)));
  ag_str from = cpp_describe(self->names, value);
  return cpp_unknown(self, AG_STR(""), "unknown C++ cast from '%.*s' to '%.*s'", AG_STR_ARGS(from),
                     AG_STR_ARGS(type->text));
}

static const cpp_value *undecided(pred_translator *self, const cpp_name *type) {
  return cpp_unknown(self, type->text,
                     type->definition ? "the C++ class '%.*s' has no mnemonic"
                                      : "only C++ knows all that implements '%.*s'",
                     AG_STR_ARGS(type->text));
}

const cpp_value *cpp_is(pred_translator *self, const cpp_value *value, cpp_name *type) {
  if (value->kind == CPP_NULL)
    return cpp_of(self, self->no);
  const cpp_membership *members = look_up(self, value, type);
  if (!members)
    return cannot_ask(self, value, type);
  const pred *test = translator_or(self, members->native, members->adopted);
  if (members->perhaps != self->no) {
    const pred_gap *gap = members->is_open ? undecided(self, type)->gap : NULL;
    test = translator_or(self, test,
                         translator_and(self, members->perhaps, pred_unknown(self->pool, gap)));
  }
  return cpp_of(self, on(self, test, value->node));
}

const cpp_value *cpp_cast(pred_translator *self, const cpp_value *value, cpp_name *type) {
  if (value->kind == CPP_NULL)
    return cpp_unreadable(self, value);
  if (cpp_derives_from(cpp_class_of(self->names, value), type))
    return value;
  const cpp_membership *members = look_up(self, value, type);
  if (!members)
    return cannot_ask(self, value, type);
  if (members->is_open)
    return undecided(self, type);
  const pred *opaque = translator_or(self, members->adopted, members->perhaps);
  return cpp_guard(self, cpp_with_type(self, value, type), on(self, members->native, value->node),
                   on(self, opaque, value->node));
}

static cpp_name *class_named(pred_translator *self, const cpred_node *syntax,
                             const cpp_frame *frame, bool may_be_op) {
  if (!syntax || syntax->kind != CPRED_NAME)
    return NULL;
  cpp_name *type = cpp_resolve(self, syntax->text, frame);
  if (type && type->bindings.count)
    return type;
  // A dialect's own ModuleOp hides MLIR's.
  cpp_name *op = may_be_op && frame->text
                     ? cpp_find_op(self->names, syntax->text, self->scope->cpp_namespace)
                     : NULL;
  return op ? op : type && type->kind != CPP_UNKNOWN ? type : NULL;
}

cpp_name *cpp_first_class(pred_translator *self, const cpp_call *call) {
  bool on_op = call->count > 0 && call->arguments[0]->kind == CPP_OP;
  return class_named(self, call->classes->syntax->items.head, call->classes->frame, on_op);
}

static const cpp_value *unknown_class(pred_translator *self, const cpred_node *syntax,
                                      const cpp_value *value) {
  if (!syntax || syntax->kind != CPRED_NAME)
    return cpp_unknown(self, AG_STR(""), "a cast names no class");
  ag_str text = cpp_bindable(syntax->text);
  bool is_bindable = cpp_can_bind(value) || value->kind == CPP_NULL;
  return cpp_unknown(self, is_bindable ? text : AG_STR(""), "unknown C++ class '%.*s'",
                     AG_STR_ARGS(text));
}

const cpp_value *cpp_native_isa(pred_translator *self, const cpp_call *call) {
  const cpp_value *value = call->arguments[0];
  const cpred_list *classes = &call->classes->syntax->items;
  if (classes->count == 0)
    return unknown_class(self, NULL, value);
  const pred **tests = NEW_ARRAY(&self->scratch, const pred *, classes->count);
  size_t count = 0;
  for (const cpred_node *each = classes->head; each && translator_step(self); each = each->next) {
    cpp_name *type = class_named(self, each, call->classes->frame, value->kind == CPP_OP);
    tests[count++] =
        cpp_settle(self, type ? cpp_is(self, value, type) : unknown_class(self, each, value));
  }
  return cpp_of(self, pred_junction(self->pool, PRED_OR, tests, count));
}

const cpp_value *cpp_native_cast(pred_translator *self, const cpp_call *call) {
  cpp_name *type = cpp_first_class(self, call);
  return type ? cpp_cast(self, call->arguments[0], type)
              : unknown_class(self, call->classes->syntax->items.head, call->arguments[0]);
}

const cpp_value *cpp_native_dyn_cast(pred_translator *self, const cpp_call *call) {
  const cpp_value *cast = cpp_native_cast(self, call);
  if (cast->kind != CPP_UNKNOWN && !cast->opaque) { // the test below repeats its guard
    cpp_value *bare = cpp_copy(self, cast);
    bare->valid = NULL;
    cast = bare;
  }
  const pred *belongs = cpp_settle(self, cpp_native_isa(self, call));
  return cpp_merge(self, belongs, cast, CPP_NEW(self, .kind = CPP_NULL));
}

const cpp_value *cpp_native_static_cast(pred_translator *self, const cpp_call *call) {
  const cpred_node *type = call->classes->syntax->items.head;
  return type ? cpp_convert(self, call->arguments[0], type, call->classes->frame)
              : unknown_class(self, NULL, call->arguments[0]);
}
