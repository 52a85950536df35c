// The library that predicates are evaluated with, and the tables that it is made of.
#ifndef PREDICATE_CPP_BUILTIN_LIBRARY_H
#define PREDICATE_CPP_BUILTIN_LIBRARY_H

#include "predicate/cpp/declared/classes.h"

extern const cpp_library cpp_mlir_library;

extern const cpp_section cpp_language_section, cpp_range_section, cpp_attribute_section,
    cpp_type_section, cpp_op_section;
extern const cpp_function cpp_forms[];

// The members that attributes, types and values share.
#define CPP_CASTING_MEMBERS                                                                        \
  CPP_NATIVE("isa", "", cpp_native_isa), CPP_NATIVE("cast", "", cpp_native_cast),                  \
      CPP_NATIVE("dyn_cast", "", cpp_native_dyn_cast),                                             \
      CPP_NATIVE("dyn_cast_or_null", "", cpp_native_dyn_cast),                                     \
      CPP_DEFINE("getContext", "", "MLIRContext{}")

#endif
