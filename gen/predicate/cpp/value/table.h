// The table of builtins: the C++ classes and functions whose meaning attrgen knows.
//
// Most are defined in the C++ subset itself. A definition calls its object `self` and its template
// arguments `T`. It may use other builtins, the runtime's functions that predicate/primitive.h
// lists, the runtime's constants, and the forms in builtin/forms.c. Names stand without the
// namespaces mlir, llvm and std.
#ifndef PREDICATE_CPP_VALUE_TABLE_H
#define PREDICATE_CPP_VALUE_TABLE_H

#include "predicate/cpp/value/value.h"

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

// What names mean. The evaluator knows only C++ itself, and asks this for all else.
typedef struct cpp_library {
  const cpp_section *const *sections; // NULL ends them
  const cpp_function *forms;          // what only definitions can call

  // Declares the names that the user's records bind.
  void (*start)(pred_translator *self);
  // Declares what it knows of an outermost namespace. It is asked once for each.
  void (*open)(pred_translator *self, ag_str cpp_namespace);
  // The value of a name that is no variable, and the result of calling one.
  const cpp_value *(*name)(pred_translator *self, const cpred_node *name, const cpp_frame *frame);
  const cpp_value *(*function)(pred_translator *self, const cpred_node *name,
                               const cpp_frame *frame, cpp_call call);
  // The result of a call that takes its arguments unevaluated, or NULL if it is no such call.
  const cpp_value *(*vocabulary)(pred_translator *self, const cpred_node *call,
                                 const cpp_frame *frame);
  cpp_native *field;  // its data is the CPRED_MEMBER
  cpp_native *member; // its data is the member's name, an ag_str
  const cpp_value *(*cast)(pred_translator *self, const cpp_value *value, struct cpp_name *type);
} cpp_library;

#endif
