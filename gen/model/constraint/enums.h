// ODS enums, and the dialect attributes that spell them.
#ifndef MODEL_CONSTRAINT_ENUMS_H
#define MODEL_CONSTRAINT_ENUMS_H

#include "model/builder.h"

// The enum of an EnumInfo record.
const model_enum *model_enum_of(model_builder *builder, const td_record *info);

// The def of an EnumAttr record, or NULL if its value cannot be read.
const pred_def *model_enum_attr_of(model_builder *builder, const td_record *attr);

// Whether `value` is a case or, for flags, a union of cases.
bool model_enum_has(const model_enum *enumeration, uint64_t value);

#endif
