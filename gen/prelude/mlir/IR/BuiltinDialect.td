// The dialect of the builtin types, attributes and ops.
#ifndef ATTRGEN_MLIR_IR_BUILTIN_DIALECT_TD
#define ATTRGEN_MLIR_IR_BUILTIN_DIALECT_TD

include "mlir/IR/OpBase.td"

def Builtin_Dialect : Dialect {
  let name = "builtin";
  let cppNamespace = "::mlir";
}

#endif
