// What other dialects use of the LLVM dialect's base: its type constraints and LLVM_OpBase.
#ifndef ATTRGEN_MLIR_DIALECT_LLVMIR_LLVMOP_BASE_TD
#define ATTRGEN_MLIR_DIALECT_LLVMIR_LLVMOP_BASE_TD

include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/IR/EnumAttr.td"

def LLVM_Dialect : Dialect {
  let name = "llvm";
  let cppNamespace = "::mlir::LLVM";
}

class LLVM_OpBase<Dialect dialect, string mnemonic, list<Trait> traits = []>
    : Op<dialect, mnemonic, traits> {
  // For C++ generators only.
  list<int> llvmArgIndices = [];
  string llvmBuilder = "";
  string mlirBuilder = "";
}

class Prelude_IsLLVM<string kind> : Prelude_Is<"LLVM::LLVM" # kind # "Type">;
class Prelude_LLVMTest<string name> : CPred<"::mlir::LLVM::" # name # "($_self)">;

def LLVM_Type : DialectType<LLVM_Dialect, Prelude_LLVMTest<"isCompatibleOuterType">,
                            "LLVM dialect-compatible type">;
def LLVM_AnyFloat
    : Type<Prelude_LLVMTest<"isCompatibleFloatingPointType">, "floating point LLVM type">;
def LLVM_FunctionType : Type<Prelude_IsLLVM<"Function">, "LLVM function type">;
def LLVM_TokenType : Type<Prelude_IsLLVM<"Token">, "LLVM token type">,
                     BuildableType<"$_builder.getType<::mlir::LLVM::LLVMTokenType>()">;
def LLVM_PrimitiveType : Type<
    And<[LLVM_Type.predicate, Neg<Or<[Prelude_IsLLVM<"Void">, Prelude_IsLLVM<"Function">]>>]>,
    "primitive LLVM type">;

def LLVM_AnyPointer
    : Type<Prelude_IsLLVM<"Pointer">, "LLVM pointer type", "::mlir::LLVM::LLVMPointerType">;
class LLVM_PointerInAddressSpace<int addressSpace> : ConfinedType<
    LLVM_AnyPointer, [Prelude_As<"LLVM::LLVMPointerType", "getAddressSpace() == " # addressSpace>],
    "LLVM pointer in address space " # addressSpace> {
  let builderCall = "$_builder.getType<::mlir::LLVM::LLVMPointerType>(" # addressSpace # ")";
}
def LLVM_DefaultPointer : LLVM_PointerInAddressSpace<0>;

def LLVM_AnyStruct : Type<Prelude_IsLLVM<"Struct">, "LLVM structure type">;
def LLVM_AnyAggregate
    : Type<Or<[Prelude_IsLLVM<"Struct">, Prelude_IsLLVM<"Array">]>, "LLVM aggregate type">;
def LLVM_AnyNonAggregate : ConfinedType<LLVM_Type, [Neg<LLVM_AnyAggregate.predicate>],
                                        "LLVM-compatible non-aggregate type">;

def LLVM_AnyVector : Type<Prelude_LLVMTest<"isCompatibleVectorType">,
                          "LLVM dialect-compatible vector type", "::mlir::VectorType">;
class LLVM_VectorOf<Type element> : ConfinedType<
    LLVM_AnyVector, [Prelude_Part<"VectorType", "getElementType()", element.predicate>],
    "LLVM dialect-compatible vector of " # element.summary>;
class LLVM_ScalarOrVectorOf<Type element> : AnyTypeOf<[element, LLVM_VectorOf<element>]>;

#endif
