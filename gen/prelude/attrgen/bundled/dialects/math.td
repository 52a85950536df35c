// The math dialect.
include "attrgen/bundled/dialect.td"

def : BindExpression<"auto math::getI1SameShape(Type type)", "with_bool_elements(type)">;
