// Attributes that map loops to the units of a device.
#ifndef ATTRGEN_MLIR_DIALECT_SCF_IR_DEVICE_MAPPING_INTERFACE_TD
#define ATTRGEN_MLIR_DIALECT_SCF_IR_DEVICE_MAPPING_INTERFACE_TD

include "mlir/IR/OpBase.td"

def DeviceMappingAttrInterface : Prelude_AttrInterface<"DeviceMappingAttrInterface">;
def DeviceMaskingAttrInterface : Prelude_AttrInterface<"DeviceMaskingAttrInterface">;
def DeviceMappingArrayAttr : TypedArrayAttrBase<
    AnyAttrOf<[DeviceMappingAttrInterface, DeviceMaskingAttrInterface]>,
    "Device Mapping array attribute">;

#endif
