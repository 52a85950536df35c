// The spirv dialect.
include "attrgen/bundled/dialect.td"

def : BindType<"spirv::ArrayType", "spirv.array">;
def : BindType<"spirv::CooperativeMatrixType", "spirv.coopmatrix">;
def : BindType<"spirv::ImageType", "spirv.image">;
def : BindType<"spirv::MatrixType", "spirv.matrix">;
def : BindType<"spirv::PointerType", "spirv.ptr">;
def : BindType<"spirv::RuntimeArrayType", "spirv.rtarray">;
def : BindType<"spirv::SampledImageType", "spirv.sampled_image">;
def : BindType<"spirv::StructType", "spirv.struct">;
def : BindType<"spirv::TensorArmType", "spirv.arm.tensor">;

def : BindAttr<"spirv::VerCapExtAttr", "spirv.vce">;

def : BindExpression<"auto spirv::getUnaryOpResultType(Type type)", [{
  isa<VectorType>(type) ? with_bool_elements(type) : IntegerType::get(MLIRContext{}, 1)
}]>;

def : BindExpression<"Type spirv::PointerType::getPointeeType()", "scalar_in(piece($_self, 0))">;
def : BindExpression<"Type spirv::ImageType::getElementType()", "scalar_in(piece($_self, 0))">;
def : BindExpression<"Type spirv::CooperativeMatrixType::getElementType()",
                     "scalar_in(piece($_self, 0))">;

// The C++ asks for traits and interfaces, which are known only of the usual ops.
def : BindExpression<"bool spirv::detail::isModule(Operation *op)", [{
  is_contained({"builtin.module", "gpu.module", "spirv.module"}, ag_op_name(op))
}]>;
def : BindExpression<"bool spirv::detail::isFunction(Operation *op)", [{
  is_contained({"func.func", "spirv.ARM.Graph", "spirv.func"}, ag_op_name(op))
}]>;
def : BindExpression<"bool spirv::isDirectInModuleLikeOp(Operation *op)", [{
  spirv::detail::isModule(op) || (!spirv::detail::isFunction(op) && unseen())
}]>;
def : BindExpression<"bool spirv::isNestedInFunctionOpInterface(Operation *op)", [{
  spirv::detail::isFunction(op) || (!spirv::detail::isModule(op) && unseen())
}]>;
def : BindExpression<"bool spirv::isNestedInGraphARMOpInterface(Operation *op)", [{
  ag_op_name(op) == "spirv.ARM.Graph" || (!spirv::detail::isModule(op) && unseen())
}]>;
