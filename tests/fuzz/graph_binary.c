// Graphs and registries in protobuf's binary format.
#include "graph.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  return fuzz_graph(data, size, AG_GRAPH_BINARY);
}
