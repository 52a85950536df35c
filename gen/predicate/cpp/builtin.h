// The table of builtins: the C++ classes and functions whose meaning attrgen knows.
//
// Most are defined in the C++ subset itself. A definition calls its object `self` and its template
// arguments `T`. It may use other builtins, the runtime's functions that predicate/primitive.h
// lists, the runtime's constants, and the forms of cpp_forms. Names stand without the namespaces
// mlir, llvm and std.
#ifndef PREDICATE_CPP_BUILTIN_H
#define PREDICATE_CPP_BUILTIN_H

#include "predicate/cpp/value.h"

// A call of a builtin.
typedef struct cpp_call {
  const cpp_value *const *arguments; // a member's object comes first
  size_t count;
  const cpp_value *classes; // the template arguments
} cpp_call;

typedef const cpp_value *cpp_native(pred_translator *self, const cpp_call *call);

typedef struct cpp_function {
  const char *name;
  const char *parameters; // NULL for a constant. Of one name, the first row that fits is taken.
  const char *definition; // an expression; or else
  cpp_native *native;
  bool in_any_namespace; // ODS or a dialect repeats it in its own
} cpp_function;

typedef struct cpp_class {
  const char *name, *base; // a row without a name ends a list, here and among functions
  cpp_kind kind;           // of its values
  uint8_t width;           // of a number, with the next
  bool is_unsigned;
  bool is_singleton; // it has one value

  // Which attributes, types or values belong to it. Without any of these, all of its base do.
  pred_kinds kinds;
  const char *test;    // what else holds of `self`
  const char *perhaps; // where something else may belong, which we cannot see into

  const char *fields; // of an object, with spaces between them
  const cpp_function *members;
} cpp_class;

typedef struct cpp_section {
  const char *title;
  const cpp_class *classes;
  const cpp_function *functions;
} cpp_section;

#define CPP_FUNCTIONS(...) ((const cpp_function[]){__VA_ARGS__, {0}})
#define CPP_DEFINE(its_name, its_parameters, its_definition)                                       \
  { .name = (its_name), .parameters = (its_parameters), .definition = (its_definition) }
#define CPP_NATIVE(its_name, its_parameters, function)                                             \
  { .name = (its_name), .parameters = (its_parameters), .native = (function) }

extern const cpp_section cpp_language_section, cpp_range_section, cpp_attribute_section,
    cpp_type_section, cpp_op_section, cpp_dialect_section;

#define CPP_SECTIONS                                                                               \
  &cpp_language_section, &cpp_range_section, &cpp_attribute_section, &cpp_type_section,            \
      &cpp_op_section, &cpp_dialect_section

// What only definitions can call.
extern const cpp_function cpp_forms[];

#endif
