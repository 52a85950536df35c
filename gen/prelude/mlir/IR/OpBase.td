// The bundled base: the classes and defs of MLIR's ODS, for use without LLVM.
//
// Names, arguments, fields and summaries are those of MLIR 22, so a dialect reads the same on
// either base. Fields that only steer MLIR's C++ generators are accepted and ignored. Names that
// start with Prelude_ are private.
#ifndef ATTRGEN_MLIR_IR_OP_BASE_TD
#define ATTRGEN_MLIR_IR_OP_BASE_TD

include "mlir/Base/Predicates.td"
include "mlir/Base/Ops.td"
include "mlir/Base/Types.td"
include "mlir/Base/Containers.td"
include "mlir/Base/Attributes.td"
include "mlir/Base/Confinements.td"
include "mlir/Base/Properties.td"
include "mlir/Base/Traits.td"
include "mlir/Base/Conditions.td"
include "mlir/Base/Definitions.td"
include "mlir/Weak/OpBase.td"

#endif
