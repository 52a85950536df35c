// The names and visibility of symbols, and finding them by scanning or through a table.
#include "ir/context/symbol_table.h"
#include "ir/op/op.h"

#include <attrgen/str.h>
#include <attrgen/walk.h>

#define NAME AG_STR("sym_name")
#define VISIBILITY AG_STR("sym_visibility")

static const ag_str visibilities[] = {[AG_SYMBOL_PUBLIC] = AG_STR_INIT("public"),
                                      [AG_SYMBOL_PRIVATE] = AG_STR_INIT("private"),
                                      [AG_SYMBOL_NESTED] = AG_STR_INIT("nested")};

// MLIR keeps these among the properties, but one that the op has already stays where it is.
static void set_string(ag_op *op, ag_str name, ag_str text) {
  const ag_attr *value = ag_attr_new_string(ag_op_context(op), text);
  (ag_op_has_attr(op, name) ? ag_op_set_attr : ag_op_set_property)(op, name, value);
}

ag_str ag_symbol_name(const ag_op *op) { return ag_attr_text(ag_op_attr(op, NAME)); }

void ag_symbol_set_name(ag_op *op, ag_str name) { set_string(op, NAME, name); }

ag_symbol_visibility ag_symbol_visibility_of(const ag_op *op) {
  ag_str text = ag_attr_text(ag_op_attr(op, VISIBILITY));
  for (size_t i = 0; i < AG_COUNT(visibilities); i++)
    if (ag_str_equal(text, visibilities[i]))
      return (ag_symbol_visibility)i;
  return AG_SYMBOL_PUBLIC;
}

void ag_symbol_set_visibility(ag_op *op, ag_symbol_visibility visibility) {
  if (!ag_context_require(ag_op_context(op), (size_t)visibility < AG_COUNT(visibilities)))
    return;
  if (visibility == AG_SYMBOL_PUBLIC)
    ag_op_erase_attr(op, VISIBILITY);
  else
    set_string(op, VISIBILITY, visibilities[visibility]);
}

static bool is_named(const ag_op *op, ag_str name) {
  ag_str own;
  return ag_op_get_string(op, NAME, &own) && ag_str_equal(own, name);
}

ag_op *ag_symbol_find(const ag_op *scope, ag_str name) {
  ag_op *op = ag_walk_next(scope, scope);
  while (op && !is_named(op, name))
    op = ag_walk_skip(scope, op);
  return op;
}

ag_op *ag_symbol_resolve(const ag_op *from, const ag_attr *reference) {
  const ag_str module = AG_STR("builtin.module");
  const ag_op *scope = ag_op_is(from, module) ? from : ag_op_find_ancestor(from, module);
  ag_op *found = NULL;
  for (size_t i = 0; i < ag_attr_symbol_length(reference); i++)
    scope = found = ag_symbol_find(scope, ag_attr_symbol_name(reference, i));
  return found;
}

// What a table knows of one name.
typedef struct {
  ag_op *symbol;
  uint64_t next_suffix; // so that many copies of one symbol do not each try all the earlier names
} listing;

ag_op *ag_symbol_table_find(const ag_symbol_table *table, ag_str name) {
  const listing *listed = table ? ag_map_get(&table->symbols, name) : NULL;
  if (!listed || ag_op_parent(listed->symbol) != table->scope || !is_named(listed->symbol, name))
    return NULL;
  return listed->symbol;
}

static void list(ag_symbol_table *table, ag_op *symbol) {
  ag_context *context = ag_op_context(symbol);
  void **place = ag_map_at(&table->symbols, ag_symbol_name(symbol));
  if (!place) {
    ag_context_fail(context, AG_OUT_OF_MEMORY);
    return;
  }
  if (!*place)
    *place = ag_context_array(context, 1, sizeof(listing));
  if (*place)
    ((listing *)*place)->symbol = symbol;
}

ag_symbol_table *ag_symbol_table_new(ag_op *scope) {
  ag_context *context = ag_op_context(scope);
  ag_symbol_table *table = ag_context_allocate(context, sizeof *table);
  if (!table)
    return NULL;
  *table = (ag_symbol_table){scope, {.allocator = context->allocator}, context->symbol_tables};
  context->symbol_tables = table;
  ag_str name;
  for (ag_op *op = ag_walk_next(scope, scope); op; op = ag_walk_skip(scope, op))
    if (ag_op_get_string(op, NAME, &name) && !ag_symbol_table_find(table, name))
      list(table, op);
  return ag_context_is_usable(context) ? table : NULL;
}

static void give_free_name(ag_symbol_table *table, ag_op *symbol, ag_str taken) {
  ag_context *context = ag_op_context(symbol);
  listing *listed = ag_map_get(&table->symbols, taken);
  ag_buffer name = {.allocator = context->allocator};
  do {
    name.size = 0;
    ag_buffer_add(&name, taken);
    ag_buffer_format(&name, "_%llu", (unsigned long long)listed->next_suffix++);
  } while (!name.failed && ag_symbol_table_find(table, ag_buffer_text(&name)));
  if (name.failed)
    ag_context_fail(context, AG_OUT_OF_MEMORY);
  ag_symbol_set_name(symbol, ag_buffer_text(&name));
  ag_buffer_free(&name);
}

ag_str ag_symbol_table_insert(ag_symbol_table *table, ag_op *symbol) {
  ag_context *context = ag_op_context(table ? table->scope : symbol);
  ag_str name = {0};
  if (!ag_context_require(context, table && ag_op_get_string(symbol, NAME, &name)))
    return AG_STR("");
  ag_op *holder = ag_symbol_table_find(table, name);
  if (ag_op_parent(symbol) != table->scope)
    ag_block_append(ag_op_body(table->scope), symbol);
  if (holder && holder != symbol && ag_context_is_usable(context))
    give_free_name(table, symbol, name);
  if (ag_context_is_usable(context))
    list(table, symbol);
  return ag_context_is_usable(context) ? ag_symbol_name(symbol) : AG_STR("");
}
