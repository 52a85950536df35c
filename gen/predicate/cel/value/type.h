// What is known of a CEL value when generating, and how that follows from declarations.
#ifndef PREDICATE_CEL_VALUE_TYPE_H
#define PREDICATE_CEL_VALUE_TYPE_H

#include "records/record.h"

typedef enum {
  CEL_DYN, // any of the others
  CEL_BOOL,
  CEL_INT,
  CEL_DOUBLE,
  CEL_STRING,
  CEL_LIST,
  CEL_MAP,
  CEL_TYPE,
  CEL_ATTR, // a dialect's attribute
  CEL_OP,
  CEL_REGION,
  CEL_BLOCK,
  CEL_KIND_COUNT
} cel_kind;

typedef struct cel_type {
  cel_kind kind;
  const struct cel_type *element; // of a list, or the values of a map
  // For an int or a string, the EnumInfo whose case it is. For a type or an attribute, its TypeDef
  // or AttrDef. May be NULL.
  const td_record *record;
  const td_record *enum_attr; // for such a string, the EnumAttr that holds it
} cel_type;

// The type of which only the kind is known.
const cel_type *cel_plain(cel_kind kind);

const cel_type *cel_named(ag_arena *arena, cel_kind kind, const td_record *record);

// `kind` is CEL_LIST or CEL_MAP.
const cel_type *cel_collection(ag_arena *arena, cel_kind kind, const cel_type *element);

static inline const cel_type *cel_element(const cel_type *type) {
  return type->element ? type->element : cel_plain(CEL_DYN);
}

static inline bool cel_may_be(const cel_type *type, cel_kind kind) {
  return type->kind == kind || type->kind == CEL_DYN;
}

// Whether a value of one could equal a value of the other.
bool cel_are_comparable(const cel_type *a, const cel_type *b);

// What a value of either is known to be.
const cel_type *cel_join(ag_arena *arena, const cel_type *a, const cel_type *b);

// "int", "list(string)".
const char *cel_type_name(ag_arena *arena, const cel_type *type);

// The type of the values that satisfy `constraint`: an Attr, a Type, a Property or a parameter.
const cel_type *cel_declared_type(ag_arena *arena, const td_record *constraint);

// The type of a value that C++ holds as `cpp_type`.
const cel_type *cel_stored_type(ag_arena *arena, ag_str cpp_type);

// Whether `constraint`, or one that it wraps, stores no more than being there.
bool cel_is_unit(const td_record *constraint);

// The EnumCase of `type` that has the spelling or the value, or NULL.
const td_record *cel_case_spelt(const cel_type *type, ag_str spelling);
const td_record *cel_case_valued(const cel_type *type, int64_t value);

#endif
