// What TableGen's grammar actions call: the parser's state and the constructors of nodes.
#ifndef GRAMMAR_TABLEGEN_PARSE_H
#define GRAMMAR_TABLEGEN_PARSE_H

#include "grammar/tablegen/reader.h"

typedef struct td_parser {
  td_reader reader;
  void *scanner;
  ag_arena nodes; // of the current top-level statement
  int token, previous_token;
  source_span span, previous_span;
  size_t open_braces;
  bool repeats_token; // the current token starts the statement at which parsing resumes
} td_parser;

td_term *td_term_new(td_parser *parser, td_term_kind kind, source_span span);
td_term *td_term_number(td_parser *parser, td_term_kind kind, source_span span, int64_t number);
td_term *td_term_word(td_parser *parser, td_term_kind kind, source_span span, td_word word);
td_term *td_term_of(td_parser *parser, td_term_kind kind, source_span span, td_terms operands);

// A term whose operands are `first` and then `rest`.
td_term *td_term_after(td_parser *parser, td_term_kind kind, source_span span, td_term *first,
                       td_terms rest);

// One string from neighbouring ones.
td_term *td_term_joined(td_parser *parser, source_span span, td_terms strings);

// The paste of `operands`, or the only one.
td_term *td_term_pasted(td_parser *parser, source_span span, td_terms operands);

td_terms td_terms_add(td_terms terms, td_term *term);
static inline td_terms td_terms_of(td_term *term) { return (td_terms){term, term, 1}; }

td_clause *td_clause_new(td_parser *parser, td_clause_kind kind, source_span span);
td_clause *td_clause_named(td_parser *parser, td_clause_kind kind, td_word name, td_term *value);

td_clauses td_clauses_add(td_clauses clauses, td_clause *clause);
static inline td_clauses td_clauses_of(td_clause *clause) {
  return (td_clauses){clause, clause, 1};
}

// Hands a top-level statement over. Returns false if the parse is to end.
bool td_parser_deliver(td_parser *parser, const td_clause *statement);

// Reports the current token, where one of `expected` should stand. Each token is given by its name
// in the grammar.
void td_parser_unexpected(td_parser *parser, const char *found, const char *const *expected,
                          size_t count);

#endif
