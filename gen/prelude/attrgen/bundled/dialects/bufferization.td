// The bufferization dialect.
include "attrgen/bundled/dialect.td"

def : BundledInterface<"bufferization::TensorLikeType", "isa<TensorType>($_self)">;
def : BundledInterface<"bufferization::BufferLikeType", "isa<BaseMemRefType>($_self)">;
