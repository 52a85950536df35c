// Checks a small graph that has three faulty nodes.
#include "graph.h"

#include <stdio.h>

static const node graph[] = {
    {"input", "toy.input", {{"device", TEXT, .text = "/device:CPU:0"}}},
    {"conv1",
     "toy.conv",
     {{"padding", TEXT, .text = "SAME"}, {"strides", PAIR, .numbers = {2, 2}}}},
    {"conv2", "toy.conv", {{"padding", TEXT, .text = "SAEM"}}},
    {"join", "toy.concat", {{"axis", NUMBER, .numbers = {-1}}}},
    {"output", "toy.output", {{"device", TEXT, .text = "GPU:0"}}},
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
