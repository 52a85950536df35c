// Checks each binding, and attaches it to the name that it binds.
#include "predicate/cpp/declared/bindings.h"

#include "base/ascii.h"
#include "predicate/cpp/declared/definition.h"

#include <attrgen/str.h>

static bool is_qualified_name(pred_translator *self, ag_str text) {
  cpred_error error;
  const cpred_node *syntax = cpred_parse(&self->scratch, text, &error);
  return syntax && syntax->kind == CPRED_NAME && ag_str_equal(syntax->text, text) &&
         text.data[0] != '$';
}

static bool is_spelling(ag_str text) {
  for (size_t i = 0; i < text.size; i++) {
    bool is_inside = i > 0 && i + 1 < text.size;
    char byte = text.data[i];
    if (!ag_is_word_byte(byte) && byte != '$' && !(is_inside && byte == '.'))
      return false;
  }
  return text.size > 0;
}

// What a binding applies to: CPP_UNKNOWN for anything, and CPP_NOTHING for nothing that it can.
// A bare Constraint is on an op.
static cpp_kind kind_bound_by(const td_record *binding) {
  const td_record *constraint = td_field_record(binding, "constraint");
  if (td_is_a(binding, "BindType") || td_is_a(binding, "BundledTypes") ||
      td_is_a(constraint, "TypeConstraint"))
    return CPP_TYPE;
  if (td_is_a(binding, "BindAttr") || td_is_a(binding, "BundledAttrInterface") ||
      td_is_a(constraint, "AttrConstraint"))
    return CPP_ATTR;
  if (td_is_a(binding, "BindFunction") || cpp_is_definition(binding))
    return CPP_UNKNOWN;
  bool is_bare = constraint && !td_is_a(constraint, "RegionConstraint") &&
                 !td_is_a(constraint, "SuccessorConstraint") &&
                 !td_is_a(constraint, "PropConstraint");
  return is_bare ? CPP_OP : CPP_NOTHING;
}

static bool is_well_formed(pred_translator *self, const td_record *binding) {
  const td_value *written = td_field(binding, "cppName"), *spelling = td_field(binding, "spelling");
  ag_str text = td_string(written);
  if (cpp_is_definition(binding))
    return cpp_check_definition(self, binding);
  if (!is_qualified_name(self, text))
    report_error(self->report, td_value_site(written, binding),
                 "'%.*s' is not the name of a C++ class or function", AG_STR_ARGS(text));
  else if (kind_bound_by(binding) == CPP_NOTHING)
    report_error(self->report, td_site(binding),
                 "'%.*s' must be bound to a constraint on an attribute, a type or an op",
                 AG_STR_ARGS(text));
  else if (spelling && !is_spelling(td_string(spelling)))
    report_error(self->report, td_value_site(spelling, binding),
                 "expected \"dialect.mnemonic\" or \"dialect\", found \"%.*s\"",
                 AG_STR_ARGS(td_string(spelling)));
  else
    return true;
  return false;
}

// The binding of `name` that leaves no room for `binding`, or NULL.
static const td_record *rival_of(const cpp_name *name, const td_record *binding) {
  if (!cpp_is_definition(binding))
    return name->definitions.count ? name->definitions.items[0] : NULL;
  return name->bindings.count ? name->bindings.items[0] : NULL;
}

// The bindings of a class are alternatives, so the user's adds to a bundled one. But the user's
// list of what implements an interface is complete, and a def knows best how it is spelt.
static bool yields(const cpp_name *name, const td_record *bundled) {
  bool is_interface =
      td_is_a(bundled, "BundledInterface") || td_is_a(bundled, "BundledAttrInterface");
  if (cpp_is_definition(bundled) || is_interface || name->definitions.count)
    return name->is_bound_by_user;
  return td_field_string(name->definition, "mnemonic").size > 0;
}

static void attach(pred_translator *self, cpp_name *name, const td_record *binding) {
  if (cpp_is_definition(binding))
    cpp_define(self->names, name, binding);
  else
    LIST_PUSH(&self->arena, &name->bindings, binding);
}

static bool suits(pred_translator *self, cpp_name *name, const td_record *binding) {
  cpp_kind kind = kind_bound_by(binding);
  return kind == CPP_UNKNOWN || cpp_claim(self->names, name, kind);
}

static void add_users(pred_translator *self, const td_record *binding) {
  cpp_name *name = cpp_declare(self->names, cpp_bound_name(binding));
  const td_record *rival = rival_of(name, binding);
  if (rival) {
    report_error(self->report, td_site(binding), "'%.*s' is bound already",
                 AG_STR_ARGS(name->text));
    report_note(self->report, td_site(rival), "by this binding");
  } else if (!suits(self, name, binding)) {
    report_error(self->report, td_site(binding),
                 "'%.*s' cannot be bound to %s, since it means something else",
                 AG_STR_ARGS(td_field_string(binding, "cppName")),
                 cpp_noun_of(kind_bound_by(binding)));
  } else {
    attach(self, name, binding);
    name->is_bound_by_user = true;
  }
}

void cpp_read_bindings(pred_translator *self) {
  td_record_list bindings = td_instances(self->records, "CppBinding", &self->arena);
  for (size_t i = 0; i < bindings.count; i++)
    if (is_well_formed(self, bindings.items[i]))
      add_users(self, bindings.items[i]);
}

void cpp_read_bundled(pred_translator *self, ag_str cpp_namespace) {
  ag_str file =
      memory_format(&self->arena, "attrgen/bundled/dialects/%.*s.td", AG_STR_ARGS(cpp_namespace));
  const td_records *records = td_evaluate_embedded(self->records, file, self->report);
  td_record_list bindings =
      records ? td_instances(records, "Bundled", &self->arena) : (td_record_list){0};
  for (size_t i = 0; i < bindings.count; i++) {
    const td_record *binding = bindings.items[i];
    bool is_new = !cpp_declared(self->names, cpp_bound_name(binding));
    cpp_name *name = cpp_declare(self->names, cpp_bound_name(binding));
    name->is_only_bundled |= is_new;
    if (!yields(name, binding) && suits(self, name, binding))
      attach(self, name, binding);
  }
}
