// What each qualified C++ name stands for, from the builtins, the records and the user's bindings.
#ifndef PREDICATE_CPP_VALUE_NAMES_H
#define PREDICATE_CPP_VALUE_NAMES_H

#include "predicate/cpp/value/table.h"

// The rows of the builtin table that have one name.
typedef struct cpp_overload {
  const cpp_function *row;
  ag_str name;
  const cpred_node *lambda; // its parameters and definition, once they are parsed
  struct cpp_overload *next;
} cpp_overload;

// Which values are of a class, as conditions on the subject of their sort.
typedef struct cpp_membership {
  const pred *native;  // these are, and the class's members work on them
  const pred *adopted; // these are too, but implement the members in C++ of their own
  const pred *perhaps; // these may be
  bool is_open;        // and records could say more than they do
} cpp_membership;

typedef struct cpp_name {
  ag_str text;   // canonical
  cpp_kind kind; // of its values; CPP_UNKNOWN unless it is known to be a type
  struct cpp_name *base;
  const cpp_class *row;
  cpp_overload *overloads, *members;
  const pred_primitive *primitive;

  const td_record *definition;   // the AttrDef, TypeDef or Op
  const td_record *enumeration;  // the EnumInfo of an enum
  const td_record *integer_enum; // the EnumAttrInfo whose attribute class it is
  const td_record *trait;        // the interface or native trait
  td_record_list implementers;   // the AttrDefs and TypeDefs that list it
  td_record_list bindings;       // that say which values it holds for; each is an alternative
  td_record_list definitions;    // bindings that give its value; each is an overload
  bool is_bound_by_user, is_only_bundled;
  bool is_asked_for;            // cpp_find has returned it
  const struct cpp_name *rival; // what the same words mean in another dialect

  cpp_membership *membership; // once it is known
  pred_sort membership_sort;
  bool is_under_way;
} cpp_name;

typedef struct cpp_names cpp_names;

// The names of the translator's library and records, without bindings. They live in its arena.
cpp_names *cpp_names_new(pred_translator *self);
void cpp_names_free(cpp_names *names);

// The entry for the canonical `text`, or NULL. cpp_declare adds it, and then `text` must last.
cpp_name *cpp_declared(const cpp_names *names, ag_str text);
cpp_name *cpp_declare(cpp_names *names, ag_str text);

// Gives a class its kind, unless a builtin or an earlier record has. False if that is another.
bool cpp_claim(cpp_names *names, cpp_name *name, cpp_kind kind);

// Adds to the name's `definitions`.
void cpp_define(cpp_names *names, cpp_name *name, const td_record *binding);

// `name` without a leading "::" and without the namespaces mlir, llvm and std.
ag_str cpp_canonical(ag_str name);

// `name` as a binding would give it.
ag_str cpp_bindable(ag_str name);

// Splits "a::b::c" into "a::b", which it returns, and "c". Without "::" the first is empty.
ag_str cpp_split_name(ag_str name, ag_str *last);

// The name as C++ inside the canonical `cpp_namespace` sees it, or NULL. See pred_scope for "*".
cpp_name *cpp_find(cpp_names *names, ag_str name, ag_str cpp_namespace);

// Gives, once each, the names for which "*" has found two meanings. False if none is left.
bool cpp_next_ambiguity(cpp_names *names, const cpp_name **taken, const cpp_name **other);

// The member of the class, or of its nearest base, that has definitions; or NULL.
cpp_name *cpp_find_defined_member(cpp_names *names, const cpp_name *type, ag_str member);

// cpp_find among the classes of Op records.
cpp_name *cpp_find_op(cpp_names *names, ag_str name, ag_str cpp_namespace);

// A name as the code in `frame` sees it, or NULL. Only builtins see the forms and primitives.
cpp_name *cpp_resolve(pred_translator *self, ag_str name, const cpp_frame *frame);

// The class of `value`, or NULL if it has none.
const cpp_name *cpp_class_of(const cpp_names *names, const cpp_value *value);

bool cpp_derives_from(const cpp_name *derived, const cpp_name *base);

// Whether the builtin table gives the class, or one of its bases, such a member.
bool cpp_has_member(const cpp_name *type, ag_str name);

// An attribute, a type or an op in words.
static inline const char *cpp_noun_of(cpp_kind kind) {
  return kind == CPP_ATTR ? "an attribute" : kind == CPP_TYPE ? "a type" : "an op";
}

// The value's type in words, for a message.
ag_str cpp_describe(const cpp_names *names, const cpp_value *value);

#endif
