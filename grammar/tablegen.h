// The syntax of TableGen: its tree, and the parser that hands a file over statement by statement.
// Nothing here knows what a name means.
#ifndef GRAMMAR_TABLEGEN_H
#define GRAMMAR_TABLEGEN_H

#include "grammar/report.h"

enum {
  TD_MAX_NESTING = 2000, // of expressions, types and blocks as written, and of lists and dags
  TD_MAX_INCLUDE_DEPTH = 1000,
  TD_MAX_INCLUDES = 100000,
  TD_MAX_STATEMENT_BYTES = 256 << 20, // of the tree of one top-level statement
  TD_MAX_ERRORS = 50,                 // after so many, the rest of the input is not read
};

// A name. Its span is nowhere if it is absent.
typedef struct td_word {
  ag_str text;
  source_span span;
} td_word;

typedef enum td_term_kind {
  TD_TERM_UNSET,
  TD_TERM_INT,    // `number`
  TD_TERM_BINARY, // `number`, written with `width` digits
  TD_TERM_STRING, // `word`, with escapes undone and neighbours joined
  TD_TERM_CODE,   // `word`
  TD_TERM_NAME,   // `word`
  TD_TERM_BITS,   // {operands}
  TD_TERM_LIST,   // [operands]<type>
  TD_TERM_DAG,    // (operands), the operator first; each may have a `label`
  TD_TERM_CLASS,  // word<operands>; a named argument has a `label`
  TD_TERM_BANG,   // !word<type>(operands); those of !cond are test, value, test, value...
                  // and those of !switch are subject, default, case, value, case, value...
  TD_TERM_PASTE,  // operands joined by #; a trailing # adds a TD_TERM_NOTHING
  TD_TERM_NOTHING,
  TD_TERM_FIELD,      // operand.word
  TD_TERM_BIT_SLICE,  // first{rest}
  TD_TERM_LIST_SLICE, // first[rest]; a trailing comma adds a TD_TERM_NOTHING
  TD_TERM_RANGE,      // first...second

  TD_TERM_BIT_TYPE,
  TD_TERM_INT_TYPE,
  TD_TERM_STRING_TYPE,
  TD_TERM_DAG_TYPE,
  TD_TERM_BITS_TYPE,  // bits<number>
  TD_TERM_LIST_TYPE,  // list<type>
  TD_TERM_NAMED_TYPE, // `word`
} td_term_kind;

typedef struct td_terms {
  struct td_term *first, *last; // linked by `next`
  size_t count;
} td_terms;

// An expression or a type.
typedef struct td_term {
  td_term_kind kind;
  uint32_t width;
  source_span span;
  int64_t number;
  td_word word, label;
  struct td_term *type; // NULL if none was written
  td_terms operands;
  struct td_term *next;
} td_term;

typedef enum td_clause_kind {
  TD_CLAUSE_ASSERT,     // assert value, message;
  TD_CLAUSE_CLASS,      // class name<header> : parents { body }
  TD_CLAUSE_DEF,        // def value : parents { body }
  TD_CLAUSE_DEFM,       // defm value : parents;
  TD_CLAUSE_DEFSET,     // defset type name = { body }
  TD_CLAUSE_DEFTYPE,    // deftype name = type;
  TD_CLAUSE_DEFVAR,     // defvar name = value;
  TD_CLAUSE_DUMP,       // dump message;
  TD_CLAUSE_FOREACH,    // foreach name = value in body
  TD_CLAUSE_IF,         // if value then body else otherwise
  TD_CLAUSE_LET,        // let header in body
  TD_CLAUSE_MULTICLASS, // multiclass name<header> : parents { body }
  TD_CLAUSE_DECLARE,    // type name = value: a field or a template parameter
  TD_CLAUSE_ASSIGN,     // name{bits} = value: one part of a `let`
} td_clause_kind;

// What a `let` does with the value that the field has.
typedef enum td_let_mode { TD_LET_REPLACE, TD_LET_APPEND, TD_LET_PREPEND } td_let_mode;

typedef struct td_clauses {
  struct td_clause *first, *last; // linked by `next`
  size_t count;
} td_clauses;

// A statement, or an item of a record's body. What was not written is NULL or empty.
typedef struct td_clause {
  td_clause_kind kind;
  td_let_mode mode;
  bool has_field_keyword, has_braces;
  source_span span; // of its name, or else of its keyword
  td_word name;
  td_term *type, *value, *message;
  td_terms parents; // each a TD_TERM_CLASS
  td_terms bits;
  td_clauses header, body, otherwise;
  struct td_clause *next;
} td_clause;

typedef struct td_parse_job {
  source_set *sources;
  const source_file *file;
  const char *const *macros;
  size_t macro_count;
  report *diagnostics;
  ag_arena *texts; // holds those texts of the tree that do not lie in a source file

  // Gets each top-level statement, until there has been a syntax error. Returning false ends the
  // parse. The nodes are gone after the call, while their texts stay.
  bool (*take)(void *user, const td_clause *statement);
  void *user;
} td_parse_job;

// Parses the file and all that it includes. After a syntax error it looks for more from the next
// top-level statement on.
void td_parse(const td_parse_job *job);

#endif
