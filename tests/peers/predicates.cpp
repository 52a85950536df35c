// Reads lines of a predicate's number and a value, and prints MLIR's verdict on each.
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/EmitC/IR/EmitC.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/PDL/IR/PDL.h"
#include "mlir/Dialect/PDL/IR/PDLTypes.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/SMT/IR/SMTDialect.h"
#include "mlir/Dialect/SMT/IR/SMTTypes.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVDialect.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVTypes.h"
#include "mlir/Dialect/SparseTensor/IR/SparseTensor.h"
#include "mlir/Dialect/Traits.h"
#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"

#include <iostream>

using llvm::all_equal, llvm::all_of, llvm::any_of, llvm::drop_begin, llvm::drop_end, llvm::find,
    llvm::find_if, llvm::is_contained, llvm::is_sorted, llvm::IsaPred, llvm::none_of,
    llvm::to_vector;

namespace mlir {

using Predicate = const char *(*)(StringRef text, Builder builder);

#define PREDICATE(Kind, ...)                                                                       \
  [](StringRef text, Builder builder) -> const char * {                                            \
    Kind self = parse##Kind(text, builder.getContext());                                           \
    return !self ? "unreadable" : (__VA_ARGS__) ? "true" : "false";                                \
  },

static const Predicate predicates[] = {
#include "predicates.inc"
};

} // namespace mlir

int main() {
  mlir::MLIRContext context;
  context.allowUnregisteredDialects();
  context.loadDialect<mlir::gpu::GPUDialect, mlir::LLVM::LLVMDialect, mlir::pdl::PDLDialect,
                      mlir::quant::QuantDialect, mlir::spirv::SPIRVDialect,
                      mlir::sparse_tensor::SparseTensorDialect, mlir::emitc::EmitCDialect,
                      mlir::smt::SMTDialect, mlir::transform::TransformDialect>();
  size_t number;
  for (std::string text; std::cin >> number && std::getline(std::cin, text);)
    std::cout << mlir::predicates[number](llvm::StringRef(text).trim(), mlir::Builder(&context))
              << std::endl;
}
