// What the records of ODS say about an op's parts, in any version of ODS. Enums are in
// enumeration.h.
#ifndef PREDICATE_ODS_H
#define PREDICATE_ODS_H

#include "records/record.h"

// A walk through wrappers stops after so many, since a record can name itself as its base.
enum { ODS_MAX_WRAPPERS = 4096 };

// The name of an Op in the IR: "tf.Conv2D".
ag_str ods_op_name(ag_arena *arena, const td_record *op);

// The C++ class of the op whose def is `def_name`: "TF_AddOp" gives "AddOp".
ag_str ods_op_class(ag_str def_name);

// An entry of the dag of an op's arguments, results, regions or successors, without its Arg<...>.
const td_record *ods_constraint_at(const td_value *dag, size_t index);

bool ods_is_variadic(const td_record *constraint);

// `record` without one wrapper such as OptionalAttr or DefaultValuedProp, or NULL if it wraps
// nothing.
const td_record *ods_unwrap(const td_record *record);

// `record` without any wrapper.
const td_record *ods_innermost(const td_record *record);

// Whether it is a UnitProp, or wraps one.
bool ods_is_unit_property(const td_record *property);

// The template argument at `index` that `property` gives to a class such as "ArrayProp", which was
// once called "ArrayProperty". NULL if it is of neither.
const td_value *ods_property_argument(const td_record *property, const char *class_name,
                                      size_t index);

#endif
