// A toy graph, which stands for the IR that a program has already. It knows nothing of attrgen.
#ifndef GRAPH_H
#define GRAPH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  const char *name;
  enum { CONV, CONCAT } kind;
  const char *device; // or NULL
  union {
    struct {
      bool is_padded;
      int64_t strides[2];
    } conv;
    struct {
      int axis;
    } concat;
  };
} node;

// Prints each fault of each node. Returns how many nodes have one, or -1 if it could not tell.
int check_graph(const node nodes[], size_t count);

#endif
