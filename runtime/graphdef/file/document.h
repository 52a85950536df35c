// One file of TensorFlow's: finding out which message it holds, and reporting faults in it.
#ifndef AG_GRAPHDEF_FILE_DOCUMENT_H
#define AG_GRAPHDEF_FILE_DOCUMENT_H

#include "graphdef/protobuf/message.h"
#include "graphdef/tensorflow.pb-c.h"
#include "ir/context/context.h"

#include <attrgen/graphdef.h>

// It must not move. Running out of memory is recorded on the context.
typedef struct {
  ag_context *context;
  const ag_sink *sink;
  ag_str input;
  ag_graph_format format;
  ag_position start;
  ag_arena scratch; // the messages, and whatever else is not needed once the file is read
  ag_locator locator;
  bool has_errors;
  // After a successful ag_document_open, the one of these that the file holds.
  const AgTf__GraphDef *graph;
  const AgTf__MetaGraphDef *meta_graph;
  const AgTf__SavedModel *model;
  const AgTf__OpList *registry;
} ag_document;

typedef enum { AG_DOCUMENT_GRAPH, AG_DOCUMENT_REGISTRY } ag_document_kind;

// Set `context`, `sink`, `input` and `format`, and leave the rest zero. Returns false if the file
// cannot be read, after an error to the sink, or when the context has failed. Close the document in
// either case.
bool ag_document_open(ag_document *self, const char *file_name, ag_document_kind kind);
void ag_document_close(ag_document *self);

// `count` zeroed items that live as long as the document, or NULL.
void *ag_document_array(ag_document *self, size_t count, size_t size);

// A binary file has one position, for all its offsets.
static inline ag_position ag_document_position(const ag_document *self, size_t offset) {
  return self->start + (self->format == AG_GRAPH_TEXT ? offset : 0);
}

// Where a decoded string is written; `otherwise` if it has escapes.
size_t ag_document_offset_of(const ag_document *self, ag_str text, size_t otherwise);

// What a fault is about. Strings that do not apply are empty.
typedef struct {
  size_t offset;
  ag_str function, node, attribute;
  ag_str meant; // for a "did you mean"
  bool is_warning;
} ag_subject;

void ag_document_report(ag_document *self, ag_subject subject, const char *format, ...)
    AG_PRINTF(3, 4);

// Whether the text could name an op: it is not empty and has no control character.
bool ag_is_plain_name(ag_str text);

#endif
