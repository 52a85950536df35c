// Choosing aliases and printing their definitions. One pass over the ops counts the uses of each
// attribute and type; a second defines the aliases, each after those that it mentions.
#include "text/writer.h"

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

typedef void (*node_visitor)(ag_writer *writer, const ag_node *or_null);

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

// Visits each attribute and type that the ops' own text has, as often as it has it.
static void visit_ops(ag_writer *writer, const ag_op *root, node_visitor visit) {
  for (const ag_op *op = root; op && writer->status == AG_OK; op = ag_walk_next(root, op)) {
    for (size_t i = 0; i < op->entry_count; i++)
      visit(writer, &ag_context_attr(writer->context, ag_op_entries(op)[i].value)->node);
    for (size_t i = 0; i < op->operand_count; i++)
      visit_value(writer, ag_op_uses(op)[i].value, visit);
    for (size_t i = 0; i < op->result_count; i++)
      visit_value(writer, &ag_op_results(op)[i], visit);
    for (size_t i = 0; i < ag_op_region_count(op); i++)
      visit_region(writer, ag_op_region(op, i), visit);
    visit(writer, op->extra ? (const ag_node *)op->extra->raw_properties : NULL);
    visit(writer, (const ag_node *)ag_op_location(op));
  }
}

// Affine expressions have no aliases.
static bool may_have_alias(const ag_node *node) { return node && node->kind < AG_NODE_AFFINE; }

static void count_use(ag_writer *writer, const ag_node *node) {
  if (!may_have_alias(node) || writer->nodes[node->id].uses == 2 ||
      ++writer->nodes[node->id].uses == 2)
    return;
  if (node->kind == AG_NODE_ATTR + AG_ATTR_DENSE_RESOURCE)
    ag_writer_memory(writer, AG_PUSH(writer->context->allocator, &writer->blob_keys,
                                     ag_attr_resource_key((const ag_attr *)node)));
  for (size_t i = 0; i < ag_node_child_count(node); i++)
    count_use(writer, ag_node_child(node, i));
}

static bool deserves_alias(const ag_writer *writer, const ag_node *node) {
  bool is_place = family_of(node) == LOCATION &&
                  ag_location_kind_of((const ag_attr *)node) != AG_LOCATION_UNKNOWN;
  return writer->nodes[node->id].uses > 1 && (is_place || node->weight >= HEAVY);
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
  while (ag_map_get(&writer->kept_aliases, name));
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

void ag_write_aliases(ag_writer *writer, const ag_op *root) {
  const ag_kept_alias *kept = writer->metadata->aliases;
  writer->printer.substitute = substitute;
  writer->printer.number_distinct = number_distinct;
  keep_distinct_numbers(writer);
  for (size_t i = 0; i < writer->metadata->alias_count; i++) {
    void **place = ag_map_at(&writer->kept_aliases, kept[i].name);
    if (ag_writer_memory(writer, place))
      *place = writer;
    count_use(writer, kept[i].value);
  }
  visit_ops(writer, root, count_use);
  for (size_t i = 0; i < writer->metadata->alias_count; i++) {
    define_within(writer, kept[i].value);
    write_definition(writer, kept[i].name, kept[i].value);
  }
  visit_ops(writer, root, define_within);
}
