// The builtins from the libraries of MLIR's own dialects: classes and functions that other dialects
// use too, and that are written in C++ alone, so that no record describes them.
#include "predicate/cpp/builtin/library.h"

// !quant.uniform<STORAGE:EXPRESSED:AXIS, SCALES>, in which the axis is optional, and the storage
// is such as i8 or u8<1:255>.
#define QUANTIZED_FIELD(index)                                                                     \
  "ag_builtin_field(ag_builtin_parameter(ag_builtin_type_body(self), 0), " index ")"
#define IS_UNIFORM "is_spelt(self, \"quant\", \"uniform\")"
#define HAS_BLOCKS "ag_str_starts_with(" QUANTIZED_FIELD("2") ", \"{\")"
#define HAS_NO_STORAGE "ag_builtin_type_mnemonic(self) == \"calibrated\""

static const cpp_function quantized_members[] = {
    CPP_DEFINE("getStorageTypeIntegralWidth", "",
               "unseen_if(" HAS_NO_STORAGE ","
               "          unsigned(ag_builtin_first_number(" QUANTIZED_FIELD("0") ")))"),
    CPP_DEFINE("isSigned", "",
               "!(" HAS_NO_STORAGE ") && !ag_str_starts_with(" QUANTIZED_FIELD("0") ", \"u\")"),
    {0},
};

static const cpp_function pointer_members[] = {
    CPP_DEFINE("getAddressSpace", "",
               "[](auto text) {"
               "  return unseen_if(!text.empty() && !ag_builtin_is_number(text),"
               "                   ag_builtin_number(text));"
               "}(ag_builtin_parameter(ag_builtin_type_body(self), 0))"),
    {0},
};

#define CLASS(its_name, its_base, its_test, its_members)                                           \
  {                                                                                                \
    .name = (its_name), .base = (its_base), .kind = CPP_TYPE, .test = (its_test),                  \
    .members = (its_members)                                                                       \
  }
#define QUANTIZED(its_name, its_test) CLASS(its_name, "quant::QuantizedType", its_test, NULL)
#define SPELT(its_name, dialect, mnemonic)                                                         \
  CLASS(its_name, "Type", "is_spelt(self, \"" dialect "\", \"" mnemonic "\")", NULL)

static const cpp_class classes[] = {
    CLASS("quant::QuantizedType", "Type", "is_from(self, \"quant\")", quantized_members),
    QUANTIZED("quant::AnyQuantizedType", "is_spelt(self, \"quant\", \"any\")"),
    QUANTIZED("quant::CalibratedQuantizedType", "is_spelt(self, \"quant\", \"calibrated\")"),
    QUANTIZED("quant::UniformQuantizedType", IS_UNIFORM " && " QUANTIZED_FIELD("2") ".empty()"),
    QUANTIZED("quant::UniformQuantizedPerAxisType",
              IS_UNIFORM " && !" QUANTIZED_FIELD("2") ".empty() && !" HAS_BLOCKS),
    QUANTIZED("quant::UniformQuantizedSubChannelType", IS_UNIFORM " && " HAS_BLOCKS),

    CLASS("LLVM::LLVMPointerType", "Type", "is_spelt(self, \"llvm\", \"ptr\")", pointer_members),
    SPELT("LLVM::LLVMArrayType", "llvm", "array"),
    SPELT("LLVM::LLVMFunctionType", "llvm", "func"),
    SPELT("LLVM::LLVMMetadataType", "llvm", "metadata"),
    SPELT("LLVM::LLVMStructType", "llvm", "struct"),
    SPELT("LLVM::LLVMTokenType", "llvm", "token"),
    SPELT("LLVM::LLVMVoidType", "llvm", "void"),

    SPELT("gpu::AsyncTokenType", "gpu", "async.token"),
    SPELT("gpu::MMAMatrixType", "gpu", "mma_matrix"),
    SPELT("gpu::SparseDnTensorHandleType", "gpu", "sparse.dntensor_handle"),
    SPELT("gpu::SparseSpGEMMOpHandleType", "gpu", "sparse.spgemmop_handle"),
    SPELT("gpu::SparseSpMatHandleType", "gpu", "sparse.spmat_handle"),
    CLASS("pdl::PDLType", "Type", "is_from(self, \"pdl\")", NULL),
    SPELT("spirv::ArrayType", "spirv", "array"),
    SPELT("spirv::CooperativeMatrixType", "spirv", "coopmatrix"),
    SPELT("spirv::ImageType", "spirv", "image"),
    SPELT("spirv::MatrixType", "spirv", "matrix"),
    SPELT("spirv::PointerType", "spirv", "ptr"),
    SPELT("spirv::RuntimeArrayType", "spirv", "rtarray"),
    SPELT("spirv::SampledImageType", "spirv", "sampled_image"),
    SPELT("spirv::StructType", "spirv", "struct"),
    SPELT("spirv::TensorArmType", "spirv", "arm.tensor"),
    {0},
};

// Whether LLVM can use a !ptr.ptr depends on the interfaces of its memory space.
#define MAY_BE_POINTER(type) "(is_spelt(" type ", \"ptr\", \"ptr\") && unseen())"
#define IS_LLVM_FLOAT(type)                                                                        \
  "isa<BFloat16Type, Float16Type, Float32Type, Float64Type, Float80Type, Float128Type>(" type ")"

static const cpp_function functions[] = {
    CPP_DEFINE("LLVM::isCompatibleFloatingPointType", "Type type",
               IS_LLVM_FLOAT("type") " || is_spelt(type, \"llvm\", \"ppc_fp128\")"),
    CPP_DEFINE(
        "LLVM::isCompatibleOuterType", "Type type",
        "type.isSignlessInteger() || " IS_LLVM_FLOAT(
            "type") " ||"
                    "cast<VectorType>(type).getRank() == 1 || is_from(type, \"llvm\") || " MAY_BE_POINTER(
                        "type")),
    CPP_DEFINE("LLVM::isCompatibleVectorType", "Type type",
               "cast<VectorType>(type).getRank() == 1 && [](auto element) {"
               "  return element.isSignlessInteger() || " IS_LLVM_FLOAT(
                   "element") " ||"
                              "         isa<LLVM::LLVMPointerType>(element) || " MAY_BE_POINTER(
                                  "element") ";"
                                             "}(ag_type_element(type))"),
    CPP_DEFINE("LLVM::isScalableVectorType", "Type type", "isa<ScalableVectorType>(type)"),
    CPP_DEFINE("sparse_tensor::getSparseTensorEncoding", "Type type",
               "is_spelt(type, \"sparse_tensor\", \"storage_specifier\") ? unseen()"
               ": is_spelt(ag_type_encoding(type), \"sparse_tensor\", \"encoding\")"
               "  ? ag_type_encoding(type) : null()"),
    {0},
};

const cpp_section cpp_dialect_section = {"MLIR's dialects", classes, functions};
