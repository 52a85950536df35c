// The arm_sve dialect.
include "attrgen/bundled/dialect.td"

def : BindExpression<"auto arm_sve::getI1SameShape(VectorType type)", "with_bool_elements(type)">;
