/* CEL's expressions. Macros are calls here, and get their meaning when they are lowered. */

%require "3.8"
%expect 0
%define api.pure full
%define api.prefix {cel_yy}
%define api.token.prefix {CEL_TOKEN_}
%define api.location.type {cel_span}
%define parse.error custom
%define parse.lac full
%locations
%param {void *scanner}
%parse-param {cel_builder *builder}

%code requires {
#include "grammar/cel/build.h"
}

%code {
#include "grammar/cel_scanner.h"

#include <attrgen/str.h>

// A level of the tree holds at most this many symbols on the stack.
#define YYMAXDEPTH (6 * CEL_MAX_DEPTH)
#define YYLLOC_DEFAULT(span, parts, count)                                                         \
  (span) = (cel_span){(count) ? YYRHSLOC(parts, 1).begin : YYRHSLOC(parts, 0).end,                 \
                      YYRHSLOC(parts, count).end}

#define NONE ((cel_nodes){0})
#define NODE(...) cel_new(builder, __VA_ARGS__)
#define ADD(...) cel_add(builder, __VA_ARGS__)
#define ADD_ALL(...) cel_add_all(builder, __VA_ARGS__)
#define NAME(...) cel_new_name(builder, __VA_ARGS__)
#define OPERATOR(...) cel_new_operator(builder, __VA_ARGS__)
#define PUSH(list, node) LIST_PUSH(builder->arena, &(list), node)

static void yyerror(const cel_span *span, void *scanner, cel_builder *builder, const char *message);
}

%union {
  cel_node *node;
  cel_nodes list;
}

%token <node> LITERAL
%token WORD QUOTED_WORD

%left OR
%left AND
%left EQUAL NOT_EQUAL '<' '>' LESS_EQUAL GREATER_EQUAL IN
%left '+' '-'
%left '*' '/' '%'
%precedence PREFIX

%type <node> expression operation member primary name
%type <list> arguments expressions items entries some_entries

%%

check: expression { builder->result = $1; };

expression:
  operation
| operation '?' operation ':' expression {
    $$ = ADD(OPERATOR(@$, @2, $1, $3), $5);
    $$->text = AG_STR("?:");
  }
;

operation:
  member
| '!' operation %prec PREFIX        { $$ = OPERATOR(@$, @1, $2, NULL); }
| '-' operation %prec PREFIX        { $$ = OPERATOR(@$, @1, $2, NULL); }
| operation OR operation            { $$ = cel_new_chain(builder, @$, @2, $1, $3); }
| operation AND operation           { $$ = cel_new_chain(builder, @$, @2, $1, $3); }
| operation EQUAL operation         { $$ = OPERATOR(@$, @2, $1, $3); }
| operation NOT_EQUAL operation     { $$ = OPERATOR(@$, @2, $1, $3); }
| operation '<' operation           { $$ = OPERATOR(@$, @2, $1, $3); }
| operation '>' operation           { $$ = OPERATOR(@$, @2, $1, $3); }
| operation LESS_EQUAL operation    { $$ = OPERATOR(@$, @2, $1, $3); }
| operation GREATER_EQUAL operation { $$ = OPERATOR(@$, @2, $1, $3); }
| operation IN operation            { $$ = OPERATOR(@$, @2, $1, $3); }
| operation '+' operation           { $$ = OPERATOR(@$, @2, $1, $3); }
| operation '-' operation           { $$ = OPERATOR(@$, @2, $1, $3); }
| operation '*' operation           { $$ = OPERATOR(@$, @2, $1, $3); }
| operation '/' operation           { $$ = OPERATOR(@$, @2, $1, $3); }
| operation '%' operation           { $$ = OPERATOR(@$, @2, $1, $3); }
;

member:
  primary
| member '.' WORD                   { $$ = ADD(NODE(CEL_SELECTION, @$, @3), $1); }
| member '.' QUOTED_WORD {
    $$ = ADD(NODE(CEL_SELECTION, @$, (cel_span){@3.begin + 1, @3.end - 1}), $1);
  }
| member '.' WORD '(' arguments ')' { $$ = ADD_ALL(ADD(NODE(CEL_METHOD, @$, @3), $1), $5); }
| member '[' expression ']' {
    $$ = OPERATOR(@$, @2, $1, $3);
    $$->text = AG_STR("[]");
  }
| member '{' {
    $$ = $1;
    cel_fail(builder, @$, "checks have no messages to construct");
    YYABORT;
  }
;

primary:
  LITERAL
| name
| '.' name                          { ($$ = $2)->is_rooted = true; }
| '(' expression ')'                { $$ = $2; }
| '[' items ']'                     { $$ = ADD_ALL(NODE(CEL_LIST_LITERAL, @$, @$), $2); }
| '{' entries '}'                   { $$ = ADD_ALL(NODE(CEL_MAP_LITERAL, @$, @$), $2); }
;

name:
  WORD                              { $$ = NAME(CEL_NAME, @$, @1); }
| WORD '(' arguments ')'            { $$ = ADD_ALL(NAME(CEL_CALL, @$, @1), $3); }
;

arguments: %empty { $$ = NONE; } | expressions;
items: arguments | expressions ',';

expressions:
  expression                        { $$ = NONE; PUSH($$, $1); }
| expressions ',' expression        { $$ = $1; PUSH($$, $3); }
;

entries: %empty { $$ = NONE; } | some_entries | some_entries ',';

some_entries:
  expression ':' expression                  { $$ = NONE; PUSH($$, $1); PUSH($$, $3); }
| some_entries ',' expression ':' expression { $$ = $1; PUSH($$, $3); PUSH($$, $5); }
;

%%

// What would let the parse go on, in words: an operand, or else the bracket or colon that is due.
static const char *expectation(const yypcontext_t *context) {
  yysymbol_kind_t expected[YYNTOKENS];
  int count = yypcontext_expected_tokens(context, expected, YYNTOKENS);
  const char *words = "an operator";
  for (int i = 0; i < count; i++) {
    const char *name = yysymbol_name(expected[i]);
    if (expected[i] == YYSYMBOL_LITERAL)
      return "an expression";
    if (expected[i] == YYSYMBOL_WORD)
      words = "a name";
    if (name[0] == '\'' && strchr(")]}:", name[1]))
      words = name;
  }
  return words;
}

// The end of the message, if the token `found` or the text `before` it shows a habit from Python.
static const char *advice_on(ag_str found, ag_str before) {
  if (ag_str_ends_with(before, AG_STR("not ")))
    return "; CEL writes '!' for 'not'";
  return ag_str_equal(found, AG_STR("and"))  ? "; CEL writes '&&'"
         : ag_str_equal(found, AG_STR("or")) ? "; CEL writes '||'"
         : ag_str_equal(found, AG_STR("if")) ? "; CEL writes condition ? a : b"
         : ag_str_equal(found, AG_STR("in")) ? "; as a name it is written op.`in`"
                                             : "";
}

static int yyreport_syntax_error(const yypcontext_t *context, void *scanner, cel_builder *builder) {
  enum { MOST_QUOTED = 40 };
  (void)scanner;
  cel_span span = *yypcontext_location(context);
  ag_str found = ag_str_slice(ag_str_slice(builder->text, span.begin, span.end), 0, MOST_QUOTED);
  const char *instead = advice_on(found, ag_str_slice(builder->text, 0, span.begin));
  if (found.size == 0)
    cel_fail(builder, span, "expected %s, but the expression ends", expectation(context));
  else
    cel_fail(builder, span, "expected %s, found '%.*s'%s", expectation(context), AG_STR_ARGS(found),
             instead);
  return 0;
}

// Bison calls this only when its stack is full.
static void yyerror(const cel_span *span, void *scanner, cel_builder *builder,
                    const char *message) {
  (void)scanner;
  (void)message;
  cel_fail_at_limit(builder, *span);
}
