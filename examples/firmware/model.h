// A model as the device holds it. These structures know nothing of attrgen.
#ifndef MODEL_H
#define MODEL_H

#include <stddef.h>
#include <stdint.h>

enum { MOST_DEVICES = 2 };

typedef struct {
  const char *name;
  enum { POOL, DENSE } kind;
  const char *devices[MOST_DEVICES]; // NULL after the last
  int32_t window, stride;            // of a pool; a stride of 0 is the default
  const char *activation;            // of a dense layer
} layer;

typedef enum { ACCEPTED, REJECTED, NOT_CHECKED } verdict;

// Prints each fault of each layer. It takes all its memory from `heap`, and says how much.
verdict check_model(const layer layers[], size_t count, void *heap, size_t size, size_t *used);

#endif
