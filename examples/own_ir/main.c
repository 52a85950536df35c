// Checks a small graph that has three faulty nodes.
#include "graph.h"

#include <stdio.h>

static const node graph[] = {
    {"conv1", CONV, "/device:CPU:0", .conv = {.is_padded = true, .strides = {2, 2}}},
    {"conv2", CONV, .conv = {.strides = {1, 0}}},
    {"join1", CONCAT, .concat = {.axis = -1}},
    {"join2", CONCAT, "GPU:0", .concat = {.axis = 3}},
};

int main(void) {
  size_t count = sizeof graph / sizeof *graph;
  int faulty = check_graph(graph, count);
  if (faulty < 0) {
    fputs("the graph could not be checked\n", stderr);
    return 2;
  }
  printf("%d of %zu nodes have faults\n", faulty, count);
  return faulty > 0;
}
