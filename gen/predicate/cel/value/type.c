// CEL's static types. They serve to find mistakes and to choose faster code; a value of another
// kind than its type says is still handled safely at run time.
#include "predicate/cel/value/type.h"

#include "base/ascii.h"
#include "base/words.h"
#include "predicate/enumeration.h"
#include "predicate/ods.h"
#include "predicate/translate/translate.h"

#include <attrgen/str.h>

// Deeper than this, a list holds anything and a wrapper hides what it wraps.
enum { MOST_LEVELS = 32 };

const cel_type *cel_plain(cel_kind kind) {
#define PLAIN(name) [name] = {.kind = (name) }
  static const cel_type types[CEL_KIND_COUNT] = {
      PLAIN(CEL_DYN),    PLAIN(CEL_BOOL), PLAIN(CEL_INT),    PLAIN(CEL_DOUBLE),
      PLAIN(CEL_STRING), PLAIN(CEL_LIST), PLAIN(CEL_MAP),    PLAIN(CEL_TYPE),
      PLAIN(CEL_ATTR),   PLAIN(CEL_OP),   PLAIN(CEL_REGION), PLAIN(CEL_BLOCK),
  };
  return &types[kind];
}

static const cel_type *new_type(ag_arena *arena, cel_type type) {
  return memory_copy(arena, &type, sizeof type);
}

const cel_type *cel_named(ag_arena *arena, cel_kind kind, const td_record *record) {
  return new_type(arena, (cel_type){.kind = kind, .record = record});
}

const cel_type *cel_collection(ag_arena *arena, cel_kind kind, const cel_type *element) {
  int levels = 1;
  for (const cel_type *inner = element->element; inner; inner = inner->element)
    levels++;
  if (element->kind == CEL_DYN || levels > MOST_LEVELS)
    return cel_plain(kind);
  return new_type(arena, (cel_type){.kind = kind, .element = element});
}

static bool is_number(const cel_type *type) {
  return type->kind == CEL_INT || type->kind == CEL_DOUBLE;
}

bool cel_are_comparable(const cel_type *a, const cel_type *b) {
  if (a->kind != b->kind)
    return a->kind == CEL_DYN || b->kind == CEL_DYN || (is_number(a) && is_number(b));
  return !a->element || !b->element || cel_are_comparable(a->element, b->element);
}

const cel_type *cel_join(ag_arena *arena, const cel_type *a, const cel_type *b) {
  if (a->kind != b->kind)
    return cel_plain(CEL_DYN);
  if (a->element && b->element && a != b)
    return cel_collection(arena, a->kind, cel_join(arena, a->element, b->element));
  return a->element == b->element && a->record == b->record ? a : cel_plain(a->kind);
}

const char *cel_type_name(ag_arena *arena, const cel_type *type) {
  static const char *const names[CEL_KIND_COUNT] = {"dyn",       "bool", "int",    "double",
                                                    "string",    "list", "map",    "type",
                                                    "attribute", "op",   "region", "block"};
  if (!type->element)
    return names[type->kind];
  return memory_format(arena, "%s(%s)", names[type->kind], cel_type_name(arena, type->element))
      .data;
}

// ---- Declarations

// A dialect may have a class of the same name as a builtin one, so only these namespaces go.
static ag_str without_namespace(ag_str name) {
  static const char *const prefixes[] = {"::", "mlir::", "llvm::", "std::"};
  name = ag_trim(name);
  for (size_t i = 0; i < AG_COUNT(prefixes); i++)
    ag_str_strip_prefix(&name, ag_str_of(prefixes[i]));
  return name;
}

static const cel_type *class_type(ag_arena *arena, ag_str name) {
  static const struct {
    cel_kind kind, element;
    const char *names;
  } classes[] = {
      {CEL_BOOL, CEL_DYN, "bool BoolAttr UnitAttr"},
      {CEL_INT, CEL_DYN,
       "int unsigned int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"},
      {CEL_DOUBLE, CEL_DYN, "float double APFloat FloatAttr"},
      {CEL_STRING, CEL_DYN, "string StringRef StringAttr FlatSymbolRefAttr"},
      {CEL_TYPE, CEL_DYN, "Type TypeAttr"},
      {CEL_MAP, CEL_DYN, "DictionaryAttr"},
      {CEL_LIST, CEL_DYN, "ArrayAttr"},
      {CEL_LIST, CEL_BOOL, "DenseBoolArrayAttr"},
      {CEL_LIST, CEL_INT, "DenseI8ArrayAttr DenseI16ArrayAttr DenseI32ArrayAttr DenseI64ArrayAttr"},
      {CEL_LIST, CEL_DOUBLE, "DenseF32ArrayAttr DenseF64ArrayAttr"},
  };
  for (size_t i = 0; i < AG_COUNT(classes); i++)
    if (ag_is_any_of(name, classes[i].names))
      return cel_collection(arena, classes[i].kind, cel_plain(classes[i].element));
  return cel_plain(CEL_DYN);
}

const cel_type *cel_stored_type(ag_arena *arena, ag_str cpp_type) {
  ag_str name = without_namespace(cpp_type);
  bool is_list = ag_str_strip_prefix(&name, AG_STR("ArrayRef<")) ||
                 ag_str_strip_prefix(&name, AG_STR("SmallVector<"));
  if (!is_list && !ag_str_strip_prefix(&name, AG_STR("optional<")))
    return class_type(arena, name);
  const cel_type *inner =
      class_type(arena, without_namespace(ag_str_slice(name, 0, name.size - 1)));
  return is_list ? cel_collection(arena, CEL_LIST, inner) : inner;
}

static const td_record *unwrap(const td_record *record) {
  static const char *const fields[] = {"baseAttr", "baseType", "baseProperty"};
  const td_record *base = NULL;
  for (size_t i = 0; i < AG_COUNT(fields) && !base; i++)
    base = td_field_record(record, fields[i]);
  return base;
}

static const cel_type *integer_type(const td_record *type) {
  if (!type) // it may be an i1
    return cel_plain(CEL_DYN);
  return cel_plain(td_is_a(type, "I") && td_field_int(type, "bitwidth") == 1 ? CEL_BOOL : CEL_INT);
}

static const cel_type *declared_type(ag_arena *arena, const td_record *constraint, int levels) {
  for (const td_record *at = constraint; at && levels < MOST_LEVELS; at = unwrap(at), levels++) {
    const td_record *element = td_field_record(at, "elementAttr");
    if (element)
      return cel_collection(arena, CEL_LIST, declared_type(arena, element, levels + 1));
    if (td_is_a(at, "EnumAttr"))
      return new_type(
          arena, (cel_type){CEL_STRING, .record = td_field_record(at, "enum"), .enum_attr = at});
    if (enumeration_is(at))
      return cel_named(arena, CEL_INT, at);
    if (td_is_a(at, "AttrOrTypeDef"))
      return cel_named(arena, td_is_a(at, "TypeDef") ? CEL_TYPE : CEL_ATTR, at);
  }
  if (td_is_a(constraint, "TypeConstraint"))
    return cel_plain(CEL_TYPE);
  ag_str stored =
      td_field_string(constraint, td_field(constraint, "storageType") ? "storageType" : "cppType");
  if (ag_str_equal(without_namespace(stored), AG_STR("IntegerAttr")))
    return integer_type(td_field_record(constraint, "valueType"));
  return cel_stored_type(arena, stored);
}

const cel_type *cel_declared_type(ag_arena *arena, const td_record *constraint) {
  return declared_type(arena, constraint, 0);
}

bool cel_is_unit(const td_record *constraint) {
  return ag_str_equal(without_namespace(td_field_string(constraint, "storageType")),
                      AG_STR("UnitAttr")) ||
         ods_is_unit_property(constraint);
}

// ---- Enums

const td_record *cel_case_spelt(const cel_type *type, ag_str spelling) {
  const td_value *cases = td_field(type->record, "enumerants");
  for (size_t i = 0; i < td_count(cases); i++)
    if (ag_str_equal(td_field_string(td_record_of(td_at(cases, i)), "str"), spelling))
      return td_record_of(td_at(cases, i));
  return NULL;
}

const td_record *cel_case_valued(const cel_type *type, int64_t value) {
  const td_value *cases = td_field(type->record, "enumerants");
  for (size_t i = 0; i < td_count(cases); i++)
    if (td_field_int(td_record_of(td_at(cases, i)), "value") == value)
      return td_record_of(td_at(cases, i));
  return NULL;
}
