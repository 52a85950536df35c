// The xegpu dialect.
include "attrgen/bundled/dialect.td"

def : BundledAttrInterface<"xegpu::DistributeLayoutAttr">;
