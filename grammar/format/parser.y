/* An assemblyFormat. Lists are left-recursive and the scanner limits nesting, so the parser's stack
   stays small. */

%require "3.8"
%expect 0
%define api.pure full
%define api.prefix {format_yy}
%define api.token.prefix {TOKEN_}
%define api.location.type {format_span}
%define parse.error detailed
%locations
%param {void *scanner}
%parse-param {format_builder *builder}

%code requires {
#include "grammar/format/build.h"
}

%code {
#include "grammar/format_scanner.h"

#include <attrgen/str.h>

#define YYLLOC_DEFAULT(span, parts, count)                                                         \
  (span) = (format_span){(count) ? YYRHSLOC(parts, 1).begin : YYRHSLOC(parts, 0).end,              \
                         YYRHSLOC(parts, count).end}

#define NONE ((format_list){0})
#define ONE(node) format_append(NONE, node)
#define NODE(...) format_new(builder, __VA_ARGS__)

static void yyerror(const format_span *span, void *scanner, format_builder *builder,
                    const char *message);
}

%union {
  ag_str text;
  format_node *node;
  format_list list;
}

%token <text> LITERAL "literal" VARIABLE "variable" CODE "string"
%token <text> WORD "name" CALLED "directive" OILIST "oilist"
%token CUSTOM "custom"
%token YYEOF 0 "end of format"

%type <node> sequence element unmarked
%type <list> elements branches arguments clauses

%%

format:
  %empty   { builder->result = NODE(FORMAT_SEQUENCE, @$, AG_STR(""), NONE); }
| sequence { builder->result = $1; }
;

sequence: elements { $$ = NODE(FORMAT_SEQUENCE, @$, AG_STR(""), $1); };

elements:
  element          { $$ = ONE($1); }
| elements element { $$ = format_append($1, $2); }
;

element:
  unmarked
| unmarked '^' { $$ = $1; $$->is_anchor = true; }
;

unmarked:
  LITERAL                               { $$ = NODE(FORMAT_LITERAL, @$, $1, NONE); }
| VARIABLE                              { $$ = NODE(FORMAT_VARIABLE, @$, $1, NONE); }
| CODE                                  { $$ = NODE(FORMAT_CODE, @$, $1, NONE); }
| WORD                                  { $$ = NODE(FORMAT_DIRECTIVE, @$, $1, NONE); }
| CALLED '(' arguments ')'              { $$ = NODE(FORMAT_DIRECTIVE, @$, $1, $3); }
| OILIST '(' clauses ')'                { $$ = NODE(FORMAT_DIRECTIVE, @$, $1, $3); }
| CUSTOM '<' WORD '>' '(' arguments ')' { $$ = NODE(FORMAT_CUSTOM, @$, $3, $6); }
| CUSTOM '<' WORD '>' '(' ')'           { $$ = NODE(FORMAT_CUSTOM, @$, $3, NONE); }
| branches '?'                          { $$ = NODE(FORMAT_GROUP, @$, AG_STR(""), $1); }
;

branches:
  '(' sequence ')'                      { $$ = ONE($2); }
| '(' sequence ')' ':' '(' sequence ')' { $$ = format_append(ONE($2), $6); }
;

arguments:
  sequence               { $$ = ONE($1); }
| arguments ',' sequence { $$ = format_append($1, $3); }
;

clauses:
  sequence             { $$ = ONE($1); }
| clauses '|' sequence { $$ = format_append($1, $3); }
;

%%

static void yyerror(const format_span *span, void *scanner, format_builder *builder,
                    const char *message) {
  (void)scanner;
  ag_str text = ag_str_of(message);
  ag_str_strip_prefix(&text, AG_STR("syntax error, "));
  bool is_bare_mark = ag_str_starts_with(text, AG_STR("unexpected '"));
  format_fail(builder, *span, "%s%s", text.data,
              is_bare_mark ? "; a literal stands between backquotes" : "");
}
