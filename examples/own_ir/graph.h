// A toy graph, which stands for the IR that a program has already. It knows nothing of attrgen.
#ifndef GRAPH_H
#define GRAPH_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
  const char *key; // NULL after a node's last setting
  enum { TEXT, NUMBER, PAIR } kind;
  const char *text;
  int64_t numbers[2];
} setting;

typedef struct {
  const char *name, *kind;
  setting settings[4];
} node;

// Prints each fault of each node. Returns how many nodes have one, or -1 if it could not tell.
int check_graph(const node nodes[], size_t count);

#endif
