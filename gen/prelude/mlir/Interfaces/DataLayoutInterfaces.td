// How a target lays out data.
#ifndef ATTRGEN_MLIR_INTERFACES_DATA_LAYOUT_INTERFACES_TD
#define ATTRGEN_MLIR_INTERFACES_DATA_LAYOUT_INTERFACES_TD

include "mlir/IR/OpBase.td"

def DLTIQueryInterface : Prelude_AttrInterface<"DLTIQueryInterface">;
def DataLayoutEntryInterface : Prelude_AttrInterface<"DataLayoutEntryInterface">;
def DataLayoutSpecInterface
    : Prelude_AttrInterface<"DataLayoutSpecInterface", [DLTIQueryInterface]>;
def TargetDeviceSpecInterface
    : Prelude_AttrInterface<"TargetDeviceSpecInterface", [DLTIQueryInterface]>;
def TargetSystemSpecInterface
    : Prelude_AttrInterface<"TargetSystemSpecInterface", [DLTIQueryInterface]>;
def DataLayoutTypeInterface : Prelude_TypeInterface<"DataLayoutTypeInterface">;
def DataLayoutOpInterface : Prelude_OpInterface<"DataLayoutOpInterface"> {
  let dependentTraits = [IsolatedFromAbove];
}

#endif
