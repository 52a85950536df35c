// The tosa dialect.
include "attrgen/bundled/dialect.td"

def : BundledTypes<"tosa::isa_tosa_shape_type", [{ is_spelt($_self, "tosa", "shape") }]>;
