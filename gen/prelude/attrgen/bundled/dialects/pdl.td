// The pdl dialect.
include "attrgen/bundled/dialect.td"

def : BindType<"pdl::PDLType", "pdl">;

// What RangeType::get gives, for the types that an op's custom assembly leaves out.
def : BindExpression<"Type pdl::RangeType::build(Type item)", [{
  parseType("!pdl.range<" + (item == parseType("!pdl.value")  ? "value"
                             : item == parseType("!pdl.type") ? "type"
                             : item == parseType("!pdl.operation") ? "operation" : "attribute") + ">")
}]>;
