// The omp dialect.
include "attrgen/bundled/dialect.td"

def : BundledInterface<"omp::PointerLikeType", "isa<MemRefType, LLVM::LLVMPointerType>($_self)",
                       [{ is_from($_self, "omp") || is_from($_self, "llvm") }]>;
