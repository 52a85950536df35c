// The state of one printing, which its parts share. Text gathers in a buffer and goes out in
// pieces.
//
// Failure is sticky: after the first one nothing more goes out.
#ifndef AG_TEXT_WRITE_WRITER_H
#define AG_TEXT_WRITE_WRITER_H

#include "ir/op/metadata.h"
#include "ir/op/op.h"
#include "ir/print/print.h"

#include <attrgen/text.h>

// What the printer knows of one attribute or type.
typedef struct ag_node_facts {
  uint64_t distinct_number;
  uint32_t alias; // one more than the number in the name of its alias, once that is defined
  uint8_t uses;   // counted up to 2
  bool numbered;  // `distinct_number` is set
  bool defined;   // the aliases that it needs have been printed
} ag_node_facts;

typedef struct ag_writer {
  const ag_context *context;
  const ag_output *output;
  ag_status status;
  ag_buffer text;
  ag_printer printer; // of attributes and types, into `text`
  const ag_file_metadata *metadata;

  ag_node_facts *nodes;    // by id
  const ag_node *defining; // is to be spelt out although it has an alias
  ag_map mentions;         // the names of aliases that stand in the bodies of dialects' symbols
  ag_map file_aliases;     // to ag_alias
  AG_VECTOR(const ag_alias *) needed; // those among both
  uint32_t alias_counts[3];
  uint64_t next_distinct;
  AG_VECTOR(ag_str) blob_keys; // of the resources in use

  // By serial, one more than the number in a name, or 0 outside the op that is printed.
  uint32_t *op_numbers, *block_numbers, *argument_numbers;
  AG_VECTOR(ag_named_attr) entries; // of one op
} ag_writer;

// Returns `allocated`, and fails for lack of memory if it is false.
bool ag_writer_memory(ag_writer *writer, bool allocated);

#define AG_WRITER_PUSH(writer, vector, item)                                                       \
  ag_writer_memory(writer, AG_PUSH((writer)->context->allocator, &(writer)->vector, item))

// Sends the text so far to the output, if there is enough to be worth a call.
void ag_writer_drain(ag_writer *writer);

static inline void ag_write(ag_writer *writer, const char *text) {
  ag_buffer_add_text(&writer->text, text);
}

// `prefix`, then the number in decimal.
void ag_write_number(ag_writer *writer, const char *prefix, uint64_t number);

// Puts the op's properties, or its other attributes, in `entries`, in the order that they are
// printed.
void ag_writer_list_entries(ag_writer *writer, const ag_op *op, bool properties);

// The three parts of a file, in order.

// Defines an alias for each attribute and type under `root` that is large and occurs more than
// once, which keeps the text linear in the size of the IR. From then on `printer` uses them.
void ag_write_aliases(ag_writer *writer, const ag_op *root);
void ag_write_ops(ag_writer *writer, const ag_op *root);
void ag_write_resources(ag_writer *writer, const ag_op *root);

#endif
