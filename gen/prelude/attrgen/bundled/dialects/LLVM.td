// The llvm dialect.
include "attrgen/bundled/dialect.td"

def : BindType<"LLVM::LLVMArrayType", "llvm.array">;
def : BindType<"LLVM::LLVMFunctionType", "llvm.func">;
def : BindType<"LLVM::LLVMMetadataType", "llvm.metadata">;
def : BindType<"LLVM::LLVMPointerType", "llvm.ptr">;
def : BindType<"LLVM::LLVMStructType", "llvm.struct">;
def : BindType<"LLVM::LLVMTargetExtType", "llvm.target">;
def : BindType<"LLVM::LLVMTokenType", "llvm.token">;
def : BindType<"LLVM::LLVMVoidType", "llvm.void">;

def : BindExpression<"int64_t LLVM::LLVMPointerType::getAddressSpace()", [{
  auto text = piece($_self, 0);
  return unseen_if(!text.empty() && !ag_builtin_is_number(text), ag_builtin_number(text));
}]>;

// Whether LLVM can use a !ptr.ptr depends on the interfaces of its memory space.
def : BindExpression<"bool LLVM::detail::isScalar(Type type)", [{
  type.isSignlessInteger() ||
  isa<BFloat16Type, Float16Type, Float32Type, Float64Type, Float80Type, Float128Type>(type) ||
  (is_spelt(type, "ptr", "ptr") && unseen())
}]>;
def : BindExpression<"bool LLVM::isCompatibleFloatingPointType(Type type)", [{
  isa<BFloat16Type, Float16Type, Float32Type, Float64Type, Float80Type, Float128Type>(type) ||
  is_spelt(type, "llvm", "ppc_fp128")
}]>;
def : BindExpression<"bool LLVM::isCompatibleOuterType(Type type)", [{
  LLVM::detail::isScalar(type) || cast<VectorType>(type).getRank() == 1 || is_from(type, "llvm")
}]>;
def : BindExpression<"bool LLVM::isCompatibleVectorType(Type type)", [{
  cast<VectorType>(type).getRank() == 1 && [](auto element) {
    return LLVM::detail::isScalar(element) || isa<LLVM::LLVMPointerType>(element);
  }(ag_type_element(type))
}]>;
def : BindExpression<"bool LLVM::isScalableVectorType(Type type)", "isa<ScalableVectorType>(type)">;
def : BindExpression<"auto LLVM::getI1SameShape(Type type)", "with_bool_elements(type)">;
