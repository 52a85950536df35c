// Describing a fault without its position. Users store these lines, so they must not change.
#include "driver/policy/identity.h"

#include "base/excerpt.h"
#include "base/file.h"
#include "ir/print/print.h"

#include <attrgen/block.h>
#include <attrgen/str.h>
#include <attrgen/symbol.h>
#include <stdlib.h>

enum { MOST_VALUE_BYTES = 100, MOST_ATTRIBUTES = 8 };

// The real path of the folder that holds `path`, and a slash. The file itself is not resolved: it
// may not exist yet, or be a link whose target is named after its content.
static void add_folder(ag_buffer *out, const char *path) {
  ag_buffer_format(out, "%.*s.", (int)(ag_file_name(path) - path), path);
  char *real = realpath(ag_buffer_text(out).data, NULL);
  out->size = 0;
  if (real)
    ag_buffer_format(out, "%s%s", real, real[1] ? "/" : "");
  free(real);
}

void ag_identity_add_file(ag_buffer *out, const char *input, const char *baseline) {
  ag_buffer from = {0}, to = {0};
  if (strcmp(input, AG_STANDARD_INPUT_NAME) != 0) {
    add_folder(&from, baseline);
    add_folder(&to, input);
  }
  size_t shared = 0;
  for (size_t i = 0; i < from.size && i < to.size && from.data[i] == to.data[i]; i++)
    shared = from.data[i] == '/' ? i + 1 : shared;
  for (size_t i = shared; i < from.size; i++)
    ag_buffer_add_text(out, from.data[i] == '/' ? "../" : "");
  ag_buffer_add_text(&to, ag_file_name(input));
  ag_excerpt_add_printable(out, ag_str_slice(ag_buffer_text(&to), shared, to.size));
  out->failed |= from.failed || to.failed;
  ag_buffer_free(&from);
  ag_buffer_free(&to);
}

// No field is empty, because editors remove blanks from the end of a line.
static void add_field(ag_buffer *out, ag_str text) {
  ag_buffer_add_char(out, '\t');
  ag_excerpt_add_printable(out, text.size ? text : AG_STR("-"));
}

static void add_scope(ag_buffer *out, const ag_diagnostic *diagnostic) {
  const ag_op *op = diagnostic->op;
  while (op && !ag_symbol_name(op).size)
    op = ag_op_parent(op);
  if (op) {
    ag_buffer_add_char(out, '@');
    ag_buffer_add(out, ag_symbol_name(op));
  }
  ag_buffer_add_text(out, op && diagnostic->node.size ? " " : "");
  ag_buffer_add(out, diagnostic->node);
}

static void add_attribute(ag_buffer *out, ag_str name, const ag_attr *value) {
  ag_buffer_add_text(out, out->size ? ", " : "");
  ag_buffer_add(out, name);
  ag_buffer_add_text(out, " = ");
  ag_append_attr(out, value, MOST_VALUE_BYTES);
}

// If no one attribute is at fault, an op without a name is told from its like by all of them.
static void add_attributes(ag_buffer *out, const ag_diagnostic *diagnostic) {
  const ag_op *op = diagnostic->op;
  const ag_attr *value = ag_op_attr(op, diagnostic->attribute);
  if (value)
    add_attribute(out, diagnostic->attribute, value);
  else if (!diagnostic->node.size && !ag_symbol_name(op).size)
    for (size_t i = 0; i < ag_op_attr_count(op) && i < MOST_ATTRIBUTES; i++)
      add_attribute(out, ag_op_attr_at(op, i).name, ag_op_attr_at(op, i).value);
}

void ag_identity_add_fault(ag_buffer *out, const ag_diagnostic *diagnostic) {
  ag_buffer scope = {0}, attributes = {0};
  add_scope(&scope, diagnostic);
  add_attributes(&attributes, diagnostic);
  add_field(out, ag_buffer_text(&scope));
  add_field(out, diagnostic->rule);
  add_field(out, diagnostic->message);
  add_field(out, ag_buffer_text(&attributes));
  out->failed |= scope.failed || attributes.failed;
  ag_buffer_free(&scope);
  ag_buffer_free(&attributes);
}

ag_str ag_identity_field(ag_str line, size_t index) {
  ag_splitter fields = ag_str_split(line, AG_STR("\t"), AG_KEEP_EMPTY);
  ag_str field = {0};
  for (size_t i = 0; i <= index; i++)
    if (!ag_splitter_next(&fields, &field))
      return (ag_str){0};
  return field;
}
