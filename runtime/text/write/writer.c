// Setting a printing up and taking it down, and handing its text to the output.
#include "text/write/writer.h"

#include <attrgen/str.h>
#include <stdlib.h>

enum { PIECE_SIZE = 1 << 16 };

bool ag_writer_memory(ag_writer *writer, bool allocated) {
  if (!allocated && writer->status == AG_OK)
    writer->status = AG_OUT_OF_MEMORY;
  return allocated;
}

static void flush(ag_writer *writer) {
  ag_writer_memory(writer, !writer->text.failed);
  if (writer->status == AG_OK && writer->text.size > 0 &&
      !writer->output->write(writer->output->user, ag_buffer_text(&writer->text)))
    writer->status = AG_WRITE_FAILED;
  writer->text.size = 0;
}

void ag_writer_drain(ag_writer *writer) {
  if (writer->text.size >= PIECE_SIZE)
    flush(writer);
}

void ag_write_number(ag_writer *writer, const char *prefix, uint64_t number) {
  ag_write(writer, prefix);
  ag_put_unsigned(&writer->printer, number);
}

static int by_name(const void *a, const void *b) {
  return ag_str_compare(((const ag_named_attr *)a)->name, ((const ag_named_attr *)b)->name);
}

void ag_writer_list_entries(ag_writer *writer, const ag_op *op, bool properties) {
  writer->entries.count = 0;
  for (size_t i = 0; i < op->entry_count; i++)
    if (ag_entry_is_property(ag_op_entries(op)[i]) == properties)
      AG_WRITER_PUSH(writer, entries, ag_op_attr_at(op, i));
  if (writer->entries.count > 1)
    qsort(writer->entries.items, writer->entries.count, sizeof(ag_named_attr), by_name);
}

// That of the file which the op is in.
static const ag_file_metadata *metadata_of(const ag_op *op) {
  static const ag_file_metadata none;
  for (; op; op = ag_op_parent(op))
    if (op->extra && op->extra->file_metadata)
      return (const void *)op->extra->file_metadata;
  return &none;
}

static void *new_table(ag_writer *writer, size_t count, size_t size) {
  void *table = ag_allocate(writer->context->allocator, count + 1, size);
  ag_writer_memory(writer, table);
  return table;
}

static void free_writer(ag_writer *writer) {
  void *blocks[] = {writer->nodes,         writer->blob_keys.items,  writer->op_numbers,
                    writer->block_numbers, writer->argument_numbers, writer->entries.items,
                    writer->needed.items};
  for (size_t i = 0; i < AG_COUNT(blocks); i++)
    ag_free(writer->context->allocator, blocks[i]);
  ag_map_free(&writer->mentions);
  ag_map_free(&writer->file_aliases);
  ag_buffer_free(&writer->text);
}

ag_status ag_print_to(const ag_op *op, const ag_output *output) {
  if (!op || !output || !output->write)
    return AG_INVALID_ARGUMENT;
  const ag_context *context = ag_op_context(op);
  if (context->status != AG_OK)
    return context->status;
  ag_writer writer = {.context = context,
                      .output = output,
                      .text.allocator = context->allocator,
                      .printer = {.out = &writer.text, .user = &writer},
                      .metadata = metadata_of(op),
                      .mentions.allocator = context->allocator,
                      .file_aliases.allocator = context->allocator};
  writer.nodes = new_table(&writer, ag_context_node_limit(context), sizeof *writer.nodes);
  writer.op_numbers = new_table(&writer, context->op_count, sizeof(uint32_t));
  writer.block_numbers = new_table(&writer, context->block_count, sizeof(uint32_t));
  writer.argument_numbers = new_table(&writer, context->block_count, sizeof(uint32_t));
  if (writer.status == AG_OK) {
    ag_write_aliases(&writer, op);
    ag_write_ops(&writer, op);
    ag_write_resources(&writer, op);
    flush(&writer);
  }
  free_writer(&writer);
  return writer.status;
}

static bool write_to_stream(void *stream, ag_str bytes) {
  return fwrite(bytes.data, 1, bytes.size, stream) == bytes.size;
}

ag_status ag_print(const ag_op *op, FILE *stream) {
  ag_status status = ag_print_to(op, &(ag_output){write_to_stream, stream});
  return status == AG_OK && fflush(stream) != 0 ? AG_WRITE_FAILED : status;
}
