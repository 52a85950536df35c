// The acc dialect.
include "attrgen/bundled/dialect.td"

defvar lacks = [{ is_from($_self, "acc") || is_from($_self, "llvm") }];

def : BundledInterface<"acc::PointerLikeType",
                       "isa<BaseMemRefType, LLVM::LLVMPointerType>($_self)", lacks>;
def : BundledInterface<"acc::MappableType", "false", lacks>;
