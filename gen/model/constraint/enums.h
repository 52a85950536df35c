// ODS enums, and the dialect attributes that spell them.
#ifndef MODEL_CONSTRAINT_ENUMS_H
#define MODEL_CONSTRAINT_ENUMS_H

#include "model/builder.h"

// The enum of an EnumInfo record.
const model_enum *model_enum_of(model_builder *builder, const td_record *info);

// The dialect attribute of an EnumAttr record, or NULL if its body is not just the value.
const model_enum_attr *model_enum_attr_of(model_builder *builder, const td_record *attr);

// Whether `value` is a case or, for flags, a union of cases.
bool model_enum_has(const model_enum *enumeration, uint64_t value);

#endif
