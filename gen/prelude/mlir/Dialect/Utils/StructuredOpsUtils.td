// The kinds of loop in a structured op.
#ifndef ATTRGEN_MLIR_DIALECT_UTILS_STRUCTURED_OPS_UTILS_TD
#define ATTRGEN_MLIR_DIALECT_UTILS_STRUCTURED_OPS_UTILS_TD

include "mlir/IR/EnumAttr.td"

let cppNamespace = "::mlir::utils", genSpecializedAttr = false in
def IteratorType : I32EnumAttr<"IteratorType", "Iterator type",
                               [I32EnumAttrCase<"parallel", 0>, I32EnumAttrCase<"reduction", 1>]>;

#endif
