// The ub dialect.
include "attrgen/bundled/dialect.td"

def : BundledAttrInterface<"ub::PoisonAttrInterface">;
