// One parameter of a dialect's attribute or type, as the parsers that ODS generates read it.
#ifndef AG_TEXT_READ_VALUE_PARAMETER_H
#define AG_TEXT_READ_VALUE_PARAMETER_H

#include "text/read/reader.h"

#include <attrgen/tables.h>

// `flags` are those of the step that names the parameter.

bool ag_sees_parameter(ag_reader *reader, const ag_parameter *spec, unsigned flags);

// The attribute that holds it. NULL after a failure, and for a std::optional that is not there.
const ag_attr *ag_parse_parameter(ag_reader *reader, const ag_parameter *spec, unsigned flags);

// The bits of a parameter that is one integer.
uint64_t ag_parse_integer(ag_scanner *in, const ag_parameter *spec);

// As ag_parse_parameter, for a value that a C function has built. A failure stands at `at`.
const ag_attr *ag_convert_parameter(ag_reader *reader, const ag_parameter *spec,
                                    const ag_attr *value, const char *at);

// Fails at `at` unless the value is of the parameter's C++ class and satisfies its constraint.
void ag_check_parameter(ag_reader *reader, const ag_rules *rules, const ag_parameter *spec,
                        const ag_attr *value, const char *at);

// The test of a constraint that has one and does not read the op.
bool ag_type_satisfies(const ag_constraint *test, const ag_type *type);
bool ag_attr_satisfies(const ag_constraint *test, const ag_attr *attr);

// The attribute that a text of the tables spells. A failure stands at the cursor.
const ag_attr *ag_parse_fallback(ag_reader *reader, const char *text);

// An array of the attributes on the stack from `base` on, which it pops. NULL after a failure.
const ag_attr *ag_pop_list(ag_reader *reader, size_t base);

// A case or, for a bit enum, flags. `flags` are those of an ag_parameter.
uint64_t ag_parse_enum(ag_scanner *in, const ag_enum_spec *spec, unsigned flags);

// Whether a string, or one of the cases as a keyword, comes next.
bool ag_sees_enum(ag_scanner *in, const ag_enum_spec *spec);

#endif
