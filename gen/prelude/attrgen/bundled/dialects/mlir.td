// Interfaces that MLIR's dialects declare outside their own namespaces.
include "attrgen/bundled/dialect.td"

def : BundledAttrInterface<"DeviceMappingAttrInterface">;
def : BundledAttrInterface<"DeviceMaskingAttrInterface">;
