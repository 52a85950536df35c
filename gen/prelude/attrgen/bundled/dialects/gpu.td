// The gpu dialect.
include "attrgen/bundled/dialect.td"

def : BindType<"gpu::AsyncTokenType", "gpu.async.token">;
def : BindType<"gpu::MMAMatrixType", "gpu.mma_matrix">;
def : BindType<"gpu::SparseDnTensorHandleType", "gpu.sparse.dntensor_handle">;
def : BindType<"gpu::SparseSpGEMMOpHandleType", "gpu.sparse.spgemmop_handle">;
def : BindType<"gpu::SparseSpMatHandleType", "gpu.sparse.spmat_handle">;

def : BundledAttrInterface<"gpu::TargetAttrInterface">;

def : BindExpression<"Type gpu::MMAMatrixType::getElementType()", "scalar_in(piece($_self, 0))">;
