// Dialects whose ops can be inlined.
#ifndef ATTRGEN_MLIR_TRANSFORMS_DIALECT_INLINER_INTERFACE_TD
#define ATTRGEN_MLIR_TRANSFORMS_DIALECT_INLINER_INTERFACE_TD

include "mlir/IR/OpBase.td"

def DialectInlinerInterface : DialectInterface<"DialectInlinerInterface"> {
  let cppNamespace = "::mlir";
}

#endif
