// The interfaces of builtin attributes.
#ifndef ATTRGEN_MLIR_IR_BUILTIN_ATTRIBUTE_INTERFACES_TD
#define ATTRGEN_MLIR_IR_BUILTIN_ATTRIBUTE_INTERFACES_TD

include "mlir/IR/OpBase.td"

def BlobAttrInterface : Prelude_AttrInterface<"BlobAttr">;
def TypedAttrInterface : Prelude_AttrInterface<"TypedAttr">;
def ElementsAttrInterface : Prelude_AttrInterface<"ElementsAttr", [TypedAttrInterface]>;
def MemRefLayoutAttrInterface : Prelude_AttrInterface<"MemRefLayoutAttrInterface">;

#endif
