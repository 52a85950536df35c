// Joins the builtins and what records declare.
#include "predicate/cpp/builtin/library.h"

#include "predicate/cpp/declared/bindings.h"
#include "predicate/cpp/declared/bound.h"
#include "predicate/cpp/declared/lookup.h"

const cpp_library cpp_mlir_library = {
    .sections = (const cpp_section *const[]){&cpp_language_section, &cpp_range_section,
                                             &cpp_attribute_section, &cpp_type_section,
                                             &cpp_op_section, NULL},
    .forms = cpp_forms,
    .start = cpp_read_bindings,
    .open = cpp_read_bundled,
    .name = cpp_look_up_name,
    .function = cpp_look_up_function,
    .vocabulary = cpp_call_vocabulary,
    .field = cpp_look_up_field,
    .member = cpp_look_up_member,
    .cast = cpp_cast,
};
