// MLIR's side of the benchmarks, on one thread.
//
//   check FILE     parses and verifies, as a tool would
//   each FILE      reports every invalid op, not only the first of a region
//   figures FILE   prints, as harness.c does, the time to verify and the memory of the IR
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"

#include "probe.h"

void loadBenchDialect(mlir::MLIRContext &context);

static bool verifyEach(void *module) {
  bool valid = true;
  static_cast<mlir::Operation *>(module)->walk(
      [&](mlir::Operation *op) { valid &= mlir::succeeded(op->getName().verifyInvariants(op)); });
  return valid;
}

int main(int argc, char **argv) {
  if (argc != 3)
    return 2;
  // Never destroyed, like the module: tearing down is not part of any figure.
  auto &context = *new mlir::MLIRContext(mlir::MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  context.allowUnregisteredDialects();
  loadBenchDialect(context);

  double before = probe_peak_bytes();
  auto file = llvm::MemoryBuffer::getFile(argv[2]);
  if (!file)
    return 2;
  double textBytes = (*file)->getBufferSize();
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(std::move(*file), llvm::SMLoc());
  mlir::SourceMgrDiagnosticHandler handler(sources, &context);
  mlir::ParserConfig config(&context, /*verifyAfterParse=*/false);
  mlir::Operation *module = mlir::parseSourceFile<mlir::ModuleOp>(sources, config).release();
  if (!module)
    return 1;
  if (llvm::StringRef(argv[1]) == "check")
    return mlir::failed(mlir::verify(module));
  if (llvm::StringRef(argv[1]) == "each")
    return !verifyEach(module);
  return !probe_print(probe_peak_bytes() - before - textBytes, verifyEach, module);
}
