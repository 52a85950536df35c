// The arith dialect.
include "attrgen/bundled/dialect.td"

def : BindExpression<"auto arith::getI1SameShape(Type type)", "with_bool_elements(type)">;
