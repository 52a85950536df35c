/* Symbols: ops that have a string `sym_name`, and finding them by name.

   The symbols of a scope are the ops directly inside it. If two share a name, the first counts. */
#ifndef ATTRGEN_SYMBOL_H
#define ATTRGEN_SYMBOL_H

#include <attrgen/block.h>

AG_BEGIN_DECLARATIONS

typedef enum { AG_SYMBOL_PUBLIC, AG_SYMBOL_PRIVATE, AG_SYMBOL_NESTED } ag_symbol_visibility;

/* Empty if the op is no symbol. */
AG_API ag_str ag_symbol_name(const ag_op *op);
/* References to the old name stay as they are. */
AG_API void ag_symbol_set_name(ag_op *op, ag_str name);
AG_API ag_symbol_visibility ag_symbol_visibility_of(const ag_op *op);
AG_API void ag_symbol_set_visibility(ag_op *op, ag_symbol_visibility visibility);

/* These two scan the scope. For many look-ups, make a table. */
AG_API ag_op *ag_symbol_find(const ag_op *scope, ag_str name);
/* What a symbol reference on `from` names, looked up in the nearest builtin.module at or
   around it. */
AG_API ag_op *ag_symbol_resolve(const ag_op *from, const ag_attr *reference);

/* An index of one scope's symbols, owned by the context. It learns of new symbols only through
   ag_symbol_table_insert. One that has been renamed or has left the scope is no longer found. */
typedef struct ag_symbol_table ag_symbol_table;

AG_API ag_symbol_table *ag_symbol_table_new(ag_op *scope);
AG_API ag_op *ag_symbol_table_find(const ag_symbol_table *table, ag_str name);

/* Appends the symbol to the scope's body, unless it is in the scope already. If its name is taken,
   it gets a free one by a suffix: _0, _1 and so on. Returns its name, or the empty string. */
AG_API ag_str ag_symbol_table_insert(ag_symbol_table *table, ag_op *symbol);

AG_END_DECLARATIONS

#endif
