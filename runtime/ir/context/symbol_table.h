// The layout of a symbol table, whose map its context frees.
#ifndef AG_IR_CONTEXT_SYMBOL_TABLE_H
#define AG_IR_CONTEXT_SYMBOL_TABLE_H

#include <attrgen/symbol.h>

#include "base/map.h"

struct ag_symbol_table {
  ag_op *scope;
  ag_map symbols;
  ag_symbol_table *next; // of the same context
};

#endif
