// Printing the `{-# ... #-}` section that ends a file with resources.
#include "base/endian.h"
#include "text/write/writer.h"

#include <attrgen/str.h>

enum { BYTES_AT_ONCE = 1 << 15 };

static void write_blob(ag_writer *writer, ag_resource blob) {
  char head[sizeof blob.alignment];
  ag_store_little_endian(head, sizeof head, blob.alignment);
  ag_write(writer, "\"0x");
  ag_print_hex(&writer->printer, (ag_str){head, sizeof head});
  for (size_t done = 0; done < blob.data.size; done += BYTES_AT_ONCE) {
    ag_print_hex(&writer->printer, ag_str_slice(blob.data, done, done + BYTES_AT_ONCE));
    ag_writer_drain(writer);
  }
  ag_write(writer, "\"");
}

// Leaves one of each key that has a blob.
static void settle_keys(ag_writer *writer) {
  ag_map seen = {.allocator = writer->context->allocator};
  size_t count = 0;
  for (size_t i = 0; i < writer->blob_keys.count; i++) {
    ag_str key = writer->blob_keys.items[i];
    void **place = ag_map_at(&seen, key);
    if (ag_writer_memory(writer, place) && !*place &&
        ag_context_get_resource(writer->context, key, &(ag_resource){0})) {
      *place = writer;
      writer->blob_keys.items[count++] = key;
    }
  }
  writer->blob_keys.count = count;
  ag_map_free(&seen);
}

static void write_builtin_group(ag_writer *writer) {
  for (size_t i = 0; i < writer->blob_keys.count; i++) {
    ag_resource blob = {0};
    ag_context_get_resource(writer->context, writer->blob_keys.items[i], &blob);
    ag_write(writer, i == 0 ? "    builtin: {\n      " : ",\n      ");
    ag_print_keyword(&writer->printer, writer->blob_keys.items[i]);
    ag_write(writer, ": ");
    write_blob(writer, blob);
  }
  ag_write(writer, writer->blob_keys.count > 0 ? "\n    }" : "");
}

void ag_write_resources(ag_writer *writer, const ag_op *root) {
  // A part of a file gets only the blobs that it is seen to use.
  ag_file_metadata file = ag_op_parent(root) ? (ag_file_metadata){0} : *writer->metadata;
  for (size_t i = 0; i < file.blob_count; i++)
    AG_WRITER_PUSH(writer, blob_keys, file.blob_keys[i]);
  settle_keys(writer);
  bool has_blobs = writer->blob_keys.count > 0;
  bool has_dialect = has_blobs || file.dialect_resources.size > 0;
  if (!has_dialect && file.external_resources.size == 0)
    return;
  ag_write(writer, "\n{-#\n");
  if (has_dialect) {
    ag_write(writer, "  dialect_resources: {\n");
    write_builtin_group(writer);
    ag_write(writer, has_blobs && file.dialect_resources.size > 0 ? ",\n" : "");
    ag_buffer_add(&writer->text, file.dialect_resources);
    ag_write(writer, file.external_resources.size > 0 ? "\n  },\n" : "\n  }\n");
  }
  if (file.external_resources.size > 0) {
    ag_write(writer, "  external_resources: {\n");
    ag_buffer_add(&writer->text, file.external_resources);
    ag_write(writer, "\n  }\n");
  }
  ag_write(writer, "#-}\n");
}
