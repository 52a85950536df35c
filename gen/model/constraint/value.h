// What the attributes that satisfy a constraint hold: the choice of an accessor's type.
#ifndef MODEL_CONSTRAINT_VALUE_H
#define MODEL_CONSTRAINT_VALUE_H

#include "model/builder.h"

typedef struct {
  model_value_kind kind;
  unsigned width; // of a number; 0 if any
  model_number_kind number_kind;
  const model_string_set *set;
  const model_enum *enumeration;
  const pred_def *enum_attr;
  bool has_unread_enum; // a dialect enum in a syntax of its own, so its case goes unchecked
} model_value;

// For an attribute constraint whose simplified predicate is `test`. `use` may name a set.
model_value model_attribute_value(model_builder *builder, const td_record *record, const pred *test,
                                  const model_use *use);

// For the elements of a constraint whose kind is MODEL_VALUE_DENSE_ARRAY.
model_value model_dense_element_value(const td_record *record);

model_value model_property_value(model_builder *builder, const td_record *record);

// The constraint on the elements of an array constraint, or NULL.
const td_record *model_element_constraint(const td_record *record);

#endif
