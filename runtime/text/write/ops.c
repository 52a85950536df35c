// Printing ops in the generic form. It follows the links of the tree and does not recurse, since
// ops that were built through the API may nest to any depth.
#include "text/write/writer.h"

#include <attrgen/str.h>
#include <attrgen/walk.h>

// Deeper ops stand in one column, or the text would grow with the square of the depth.
enum { MOST_INDENTS = 64 };

// Results are %0, %1... and arguments %arg0, %arg1... throughout, and blocks ^bb0... in each
// region.
static void number_values(ag_writer *writer, const ag_op *root) {
  uint32_t results = 0;
  uint32_t arguments = 0;
  for (const ag_op *op = root; op; op = ag_walk_next(root, op)) {
    if (op->result_count > 0)
      writer->op_numbers[op->serial] = ++results;
    for (size_t i = 0; i < ag_op_region_count(op); i++) {
      uint32_t blocks = 0;
      for (const ag_block *block = ag_op_region(op, i)->first; block; block = block->next) {
        writer->block_numbers[block->serial] = ++blocks;
        writer->argument_numbers[block->serial] = arguments + 1;
        arguments += block->argument_count;
      }
    }
  }
}

static void write_value(ag_writer *writer, const ag_value *value) {
  const ag_op *op = ag_value_defining_op(value);
  const ag_block *block = ag_value_defining_block(value);
  if (op && writer->op_numbers[op->serial]) {
    ag_write_number(writer, "%", writer->op_numbers[op->serial] - 1);
    if (op->result_count > 1)
      ag_write_number(writer, "#", ag_value_index(value));
  } else if (block && writer->argument_numbers[block->serial]) {
    ag_write_number(writer, "%arg",
                    writer->argument_numbers[block->serial] - 1 + ag_value_index(value));
  } else {
    ag_write(writer, value ? "<<UNKNOWN SSA VALUE>>" : "<<NULL VALUE>>");
  }
}

static void write_type_of(ag_writer *writer, const ag_value *value) {
  if (value)
    ag_print_type(&writer->printer, ag_value_type(value));
  else
    ag_write(writer, "<<NULL TYPE>>");
}

static void write_block_name(ag_writer *writer, const ag_block *block) {
  if (block && writer->block_numbers[block->serial])
    ag_write_number(writer, "^bb", writer->block_numbers[block->serial] - 1);
  else
    ag_write(writer, "<<UNKNOWN BLOCK>>");
}

static void write_separator(ag_writer *writer, size_t index) {
  if (index > 0)
    ag_write(writer, ", ");
}

static void write_indent(ag_writer *writer, size_t depth) {
  ag_buffer_add_repeated(&writer->text, ' ', 2 * (depth < MOST_INDENTS ? depth : MOST_INDENTS));
}

static void write_location(ag_writer *writer, const ag_attr *location) {
  if (!location)
    return;
  bool is_alias = writer->nodes[location->node.id].alias;
  ag_write(writer, is_alias ? " loc(" : " ");
  ag_print_attr(&writer->printer, location);
  ag_write(writer, is_alias ? ")" : "");
}

// The op's properties or its other attributes, sorted. Returns whether it has any.
static bool write_entries(ag_writer *writer, const ag_op *op, bool properties) {
  ag_writer_list_entries(writer, op, properties);
  if (writer->entries.count == 0)
    return false;

  ag_write(writer, properties ? " <{" : " {");
  for (size_t i = 0; i < writer->entries.count; i++) {
    write_separator(writer, i);
    ag_print_entry(&writer->printer, writer->entries.items[i].name, writer->entries.items[i].value);
  }
  ag_write(writer, properties ? "}>" : "}");
  return true;
}

static void write_properties(ag_writer *writer, const ag_op *op) {
  if (write_entries(writer, op, true) || !op->extra || !op->extra->raw_properties)
    return;
  ag_write(writer, " <");
  ag_print_attr(&writer->printer, op->extra->raw_properties);
  ag_write(writer, ">");
}

// All that comes before the regions.
static void write_head(ag_writer *writer, const ag_op *op) {
  if (op->result_count > 0) {
    ag_write_number(writer, "%", writer->op_numbers[op->serial] - 1);
    if (op->result_count > 1)
      ag_write_number(writer, ":", op->result_count);
    ag_write(writer, " = ");
  }
  ag_print_string(&writer->printer, op->name->text);
  ag_write(writer, "(");
  for (size_t i = 0; i < op->operand_count; i++) {
    write_separator(writer, i);
    write_value(writer, ag_op_operands(op)[i]);
  }
  ag_write(writer, ")");
  for (size_t i = 0; i < ag_op_successor_count(op); i++) {
    ag_write(writer, i == 0 ? "[" : ", ");
    write_block_name(writer, ag_op_successor(op, i));
  }
  ag_write(writer, ag_op_successor_count(op) > 0 ? "]" : "");
  write_properties(writer, op);
}

// All that comes after them.
static void write_tail(ag_writer *writer, const ag_op *op) {
  write_entries(writer, op, false);
  ag_write(writer, " : (");
  for (size_t i = 0; i < op->operand_count; i++) {
    write_separator(writer, i);
    write_type_of(writer, ag_op_operands(op)[i]);
  }
  bool bare = op->result_count == 1 &&
              !ag_type_has_kind(ag_value_type(ag_op_results(op)), AG_TYPE_FUNCTION);
  ag_write(writer, bare ? ") -> " : ") -> (");
  for (size_t i = 0; i < op->result_count; i++) {
    write_separator(writer, i);
    write_type_of(writer, &ag_op_results(op)[i]);
  }
  ag_write(writer, bare ? "" : ")");
  write_location(writer, ag_op_location(op));
  ag_write(writer, "\n");
  ag_writer_drain(writer);
}

static void write_label(ag_writer *writer, const ag_block *block, size_t depth) {
  if (block == block->region->first && block->first && block->argument_count == 0)
    return;
  write_indent(writer, depth);
  write_block_name(writer, block);
  for (size_t i = 0; i < block->argument_count; i++) {
    const ag_argument *argument = block->arguments[i];
    ag_write(writer, i == 0 ? "(" : ", ");
    write_value(writer, &argument->value);
    ag_write(writer, ": ");
    write_type_of(writer, &argument->value);
    write_location(writer, argument->location);
  }
  ag_write(writer, block->argument_count > 0 ? "):\n" : ":\n");
}

// Prints the labels and braces of `op` from `block` of `region` on, up to the next op inside it,
// which it returns. NULL once the last region is closed.
static const ag_op *write_up_to_op(ag_writer *writer, const ag_region *region,
                                   const ag_block *block, size_t depth) {
  for (;;) {
    for (; block; block = block->next) {
      write_label(writer, block, depth);
      if (block->first)
        return block->first;
    }
    write_indent(writer, depth);
    region = ag_op_region(region->parent, (size_t)region->index + 1);
    ag_write(writer, region ? "}, {\n" : "})");
    if (!region)
      return NULL;
    block = region->first;
  }
}

// Starts an op, and returns the first op inside it. If there is none, only its tail is left.
static const ag_op *enter(ag_writer *writer, const ag_op *op, size_t depth) {
  write_indent(writer, depth);
  write_head(writer, op);
  const ag_region *region = ag_op_region(op, 0);
  if (!region)
    return NULL;
  ag_write(writer, " ({\n");
  ag_writer_drain(writer);
  return write_up_to_op(writer, region, region->first, depth);
}

void ag_write_ops(ag_writer *writer, const ag_op *root) {
  number_values(writer, root);
  const ag_op *open = root; // the innermost op that lacks its tail
  const ag_op *next = enter(writer, root, 0);
  for (size_t depth = 0; writer->status == AG_OK;) {
    if (next) {
      open = next;
      next = enter(writer, open, ++depth);
      continue;
    }
    write_tail(writer, open);
    if (open == root)
      return;
    const ag_block *block = open->block;
    depth--;
    next = open->next ? open->next : write_up_to_op(writer, block->region, block->next, depth);
    open = block->region->parent;
  }
}
