// The constructors of TableGen's syntax tree.
#include "grammar/tablegen/parse.h"

td_term *td_term_new(td_parser *parser, td_term_kind kind, source_span span) {
  td_term *term = ag_arena_allocate(&parser->nodes, sizeof *term);
  *term = (td_term){.kind = kind, .span = span};
  return term;
}

td_term *td_term_number(td_parser *parser, td_term_kind kind, source_span span, int64_t number) {
  td_term *term = td_term_new(parser, kind, span);
  term->number = number;
  return term;
}

td_term *td_term_word(td_parser *parser, td_term_kind kind, source_span span, td_word word) {
  td_term *term = td_term_new(parser, kind, span);
  term->word = word;
  return term;
}

td_term *td_term_of(td_parser *parser, td_term_kind kind, source_span span, td_terms operands) {
  td_term *term = td_term_new(parser, kind, span);
  term->operands = operands;
  return term;
}

td_term *td_term_after(td_parser *parser, td_term_kind kind, source_span span, td_term *first,
                       td_terms rest) {
  first->next = rest.first;
  return td_term_of(parser, kind, span,
                    (td_terms){first, rest.last ? rest.last : first, rest.count + 1});
}

td_term *td_term_joined(td_parser *parser, source_span span, td_terms strings) {
  if (strings.count == 1)
    return strings.first;
  ag_buffer text = {.allocator = &memory_or_exit};
  for (const td_term *string = strings.first; string; string = string->next)
    ag_buffer_add(&text, string->word.text);
  td_word word = {memory_take(parser->reader.job->texts, &text), span};
  return td_term_word(parser, TD_TERM_STRING, span, word);
}

td_term *td_term_pasted(td_parser *parser, source_span span, td_terms operands) {
  return operands.count == 1 ? operands.first : td_term_of(parser, TD_TERM_PASTE, span, operands);
}

td_terms td_terms_add(td_terms terms, td_term *term) {
  if (!terms.last)
    return td_terms_of(term);
  terms.last->next = term;
  return (td_terms){terms.first, term, terms.count + 1};
}

td_clause *td_clause_new(td_parser *parser, td_clause_kind kind, source_span span) {
  td_clause *clause = NEW(&parser->nodes, td_clause);
  clause->kind = kind;
  clause->span = span;
  return clause;
}

td_clause *td_clause_named(td_parser *parser, td_clause_kind kind, td_word name, td_term *value) {
  td_clause *clause = td_clause_new(parser, kind, name.span);
  clause->name = name;
  clause->value = value;
  return clause;
}

td_clauses td_clauses_add(td_clauses clauses, td_clause *clause) {
  if (!clauses.last)
    return td_clauses_of(clause);
  clauses.last->next = clause;
  return (td_clauses){clauses.first, clause, clauses.count + 1};
}
