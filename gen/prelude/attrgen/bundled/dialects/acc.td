// The acc dialect.
include "attrgen/bundled/dialect.td"

def : BundledInterface<"acc::PointerLikeType",
                       "isa<BaseMemRefType, LLVM::LLVMPointerType>($_self)">;
def : BundledInterface<"acc::MappableType", "false">;
