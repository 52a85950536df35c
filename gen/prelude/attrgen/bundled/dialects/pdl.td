// The pdl dialect.
include "attrgen/bundled/dialect.td"

def : BindType<"pdl::PDLType", "pdl">;
