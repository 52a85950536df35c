// What MLIR declares in this file is part of the bundled base.
include "mlir/IR/OpBase.td"
