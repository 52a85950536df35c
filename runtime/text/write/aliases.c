// Choosing aliases and printing their definitions. One pass over the ops counts the uses of each
// attribute and type; a second defines the aliases, each after those that it mentions.
#include "ir/value/dialect.h"
#include "text/scan/scanner.h"
#include "text/write/writer.h"

#include <attrgen/elements.h>
#include <attrgen/location.h>
#include <attrgen/walk.h>
#include <stdio.h>

// A part that weighs less reads better where it stands. Some 4 kB of text weigh this much.
enum { HEAVY = 256, NAME_SIZE = 24 };

typedef enum { ATTRIBUTE, LOCATION, TYPE } family;
static const char *const prefixes[] = {"#attr", "#loc", "!type"};

static family family_of(const ag_node *node) {
  return node->kind >= AG_NODE_TYPE                      ? TYPE
         : node->kind == AG_NODE_ATTR + AG_ATTR_LOCATION ? LOCATION
                                                         : ATTRIBUTE;
}

typedef void (*node_visitor)(ag_writer *writer, const ag_node *node_or_null);

static void visit_value(ag_writer *writer, const ag_value *value, node_visitor visit) {
  visit(writer, (const ag_node *)ag_value_type(value));
}

static void visit_region(ag_writer *writer, const ag_region *region, node_visitor visit) {
  for (const ag_block *block = region->first; block; block = block->next)
    for (size_t i = 0; i < block->argument_count; i++) {
      visit_value(writer, &block->arguments[i]->value, visit);
      visit(writer, (const ag_node *)block->arguments[i]->location);
    }
}

static void visit_entries(ag_writer *writer, const ag_op *op, bool properties, node_visitor visit) {
  ag_writer_list_entries(writer, op, properties);
  for (size_t i = 0; i < writer->entries.count; i++)
    visit(writer, &writer->entries.items[i].value->node);
}

// Visits each attribute and type that the ops' own text has, as often as it has it.
static void visit_ops(ag_writer *writer, const ag_op *root, node_visitor visit) {
  for (const ag_op *op = root; op && writer->status == AG_OK; op = ag_walk_next(root, op)) {
    visit_entries(writer, op, true, visit);
    visit_entries(writer, op, false, visit);
    for (size_t i = 0; i < op->operand_count; i++)
      visit_value(writer, ag_op_operands(op)[i], visit);
    for (size_t i = 0; i < op->result_count; i++)
      visit_value(writer, &ag_op_results(op)[i], visit);
    for (size_t i = 0; i < ag_op_region_count(op); i++)
      visit_region(writer, ag_op_region(op, i), visit);
    visit(writer, op->extra ? (const ag_node *)op->extra->raw_properties : NULL);
    visit(writer, (const ag_node *)ag_op_location(op));
  }
}

// Only attributes and types have aliases.
static bool may_have_alias(const ag_node *node) { return node && node->kind < AG_NODE_AFFINE; }

static void mention(ag_writer *writer, ag_str name) {
  void **place = ag_map_at(&writer->mentions, name);
  if (!ag_writer_memory(writer, place) || *place)
    return;
  *place = writer;
  const ag_alias *alias = ag_map_get(&writer->file_aliases, name);
  if (alias)
    AG_WRITER_PUSH(writer, needed, alias);
}

// Only its dialect could say whether `#name` in a body is an alias. So the body stays as it is, the
// file's alias of that name is defined again, and no new alias takes the name.
static void find_mentions(ag_writer *writer, const ag_node *node) {
  if (!ag_node_is_dialect(node) || ag_prints_by_format(node))
    return;
  ag_str data = ag_node_bytes(node);
  for (size_t start = 0, end = 1; start < data.size; start = end++) {
    if (data.data[start] != '#' && data.data[start] != '!')
      continue;
    while (end < data.size && ag_byte_is(data.data[end], AG_BYTE_SUFFIX))
      end++;
    mention(writer, ag_str_slice(data, start, end));
  }
}

static void count_use(ag_writer *writer, const ag_node *node) {
  if (!may_have_alias(node) || writer->nodes[node->id].uses == 2 ||
      ++writer->nodes[node->id].uses == 2)
    return;
  if (node->kind == AG_NODE_ATTR + AG_ATTR_DENSE_RESOURCE)
    AG_WRITER_PUSH(writer, blob_keys, ag_attr_resource_key((const ag_attr *)node));
  find_mentions(writer, node);
  for (size_t i = 0; i < ag_node_child_count(node); i++)
    count_use(writer, ag_node_child(node, i));
}

static bool deserves_alias(const ag_writer *writer, const ag_node *node) {
  bool is_place = family_of(node) == LOCATION &&
                  ag_location_kind_of((const ag_attr *)node) != AG_LOCATION_UNKNOWN;
  return writer->nodes[node->id].uses > 1 && (is_place || ag_node_weight(node) >= HEAVY);
}

static void write_definition(ag_writer *writer, ag_str name, const ag_node *value) {
  ag_buffer_add(&writer->text, name);
  ag_write(writer, " = ");
  writer->defining = value;
  if (family_of(value) == TYPE)
    ag_print_type(&writer->printer, (const ag_type *)value);
  else
    ag_print_attr(&writer->printer, (const ag_attr *)value);
  writer->defining = NULL;
  ag_write(writer, "\n");
  ag_writer_drain(writer);
}

static void define_alias(ag_writer *writer, const ag_node *node) {
  uint32_t *count = &writer->alias_counts[family_of(node)];
  char text[NAME_SIZE];
  ag_str name = {text, 0};
  do
    name.size = (size_t)snprintf(text, sizeof text, "%s%lu", prefixes[family_of(node)],
                                 (unsigned long)(*count)++);
  while (ag_map_get(&writer->mentions, name));
  write_definition(writer, name, node);
  writer->nodes[node->id].alias = *count;
}

static void define_within(ag_writer *writer, const ag_node *node) {
  if (!may_have_alias(node) || writer->nodes[node->id].defined)
    return;
  writer->nodes[node->id].defined = true;
  for (size_t i = 0; i < ag_node_child_count(node); i++)
    define_within(writer, ag_node_child(node, i));
  if (deserves_alias(writer, node))
    define_alias(writer, node);
}

static bool substitute(void *user, const ag_node *node) {
  ag_writer *writer = user;
  uint32_t alias = node == writer->defining ? 0 : writer->nodes[node->id].alias;
  ag_writer_drain(writer);
  if (alias)
    ag_write_number(writer, prefixes[family_of(node)], alias - 1);
  return alias;
}

static uint64_t number_distinct(void *user, const ag_attr *distinct) {
  ag_writer *writer = user;
  ag_node_facts *facts = &writer->nodes[distinct->node.id];
  if (!facts->numbered)
    facts->distinct_number = writer->next_distinct++;
  facts->numbered = true;
  return facts->distinct_number;
}

// New distinct attributes count on from the file's, short of those so high that counting would
// wrap.
static void keep_distinct_numbers(ag_writer *writer) {
  for (size_t i = 0; i < writer->metadata->distinct_count; i++) {
    ag_kept_distinct kept = writer->metadata->distincts[i];
    writer->nodes[kept.attr->node.id] = (ag_node_facts){kept.number, .numbered = true};
    if (kept.number >= writer->next_distinct && kept.number <= INT64_MAX)
      writer->next_distinct = kept.number + 1;
  }
}

static void count_uses(ag_writer *writer, const ag_op *root) {
  const ag_file_metadata *file = writer->metadata;
  for (size_t i = 0; i < file->alias_count; i++) {
    void **place = ag_map_at(&writer->file_aliases, file->aliases[i].name);
    if (ag_writer_memory(writer, place))
      *place = (void *)&file->aliases[i];
  }
  visit_ops(writer, root, count_use);
  for (size_t i = 0; i < writer->needed.count; i++) // which may add more
    count_use(writer, writer->needed.items[i]->value);
}

void ag_write_aliases(ag_writer *writer, const ag_op *root) {
  writer->printer.substitute = substitute;
  writer->printer.number_distinct = number_distinct;
  keep_distinct_numbers(writer);
  count_uses(writer, root);
  for (size_t i = 0; i < writer->metadata->alias_count; i++) {
    const ag_alias *alias = &writer->metadata->aliases[i];
    if (!ag_map_get(&writer->mentions, alias->name))
      continue;
    define_within(writer, alias->value);
    write_definition(writer, alias->name, alias->value);
  }
  visit_ops(writer, root, define_within);
}
