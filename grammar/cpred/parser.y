/* The C++ of predicates. Statements stand only in lambdas and none is an expression, so one that
   starts with a name is a declaration. */

%require "3.8"
%expect 0
%define api.pure full
%define api.prefix {cpred_yy}
%define api.token.prefix {TOKEN_}
%define api.location.type {cpred_span}
%define parse.error custom
%locations
%param {void *scanner}
%parse-param {cpred_builder *builder}

%code requires {
#include "grammar/cpred/build.h"
}

%code {
#include "grammar/cpred_scanner.h"

#define YYMAXDEPTH CPRED_MAX_OPEN
#define YYLLOC_DEFAULT(span, parts, count)                                                         \
  (span) = (cpred_span){(count) ? YYRHSLOC(parts, 1).begin : YYRHSLOC(parts, 0).end,               \
                        YYRHSLOC(parts, count).end}

#define NONE ((cpred_list){0})
#define ONE(node) cpred_append(NONE, node)
#define NODE(...) cpred_new(builder, __VA_ARGS__)
#define ITEMS(...) cpred_new_items(builder, __VA_ARGS__)
#define OPERATION(...) cpred_new_operation(builder, __VA_ARGS__)
#define DECLARATION(...) cpred_new_declaration(builder, __VA_ARGS__)

static void yyerror(const cpred_span *span, void *scanner, cpred_builder *builder,
                    const char *message);
}

%union {
  cpred_node *node;
  cpred_list list;
}

%token <node> NAME NESTED LITERAL CAST
%token RETURN IF FOR TEMPLATE_OPEN TEMPLATE_CLOSE

%precedence WITHOUT_ELSE
%precedence ELSE
%precedence CONDITIONAL
%precedence '?'
%left OR
%left AND
%left '|'
%left '^'
%left '&'
%left EQUAL NOT_EQUAL
%left '<' '>' LESS_EQUAL GREATER_EQUAL
%left SHIFT_LEFT SHIFT_RIGHT
%left '+' '-'
%left '*' '/' '%'
%precedence PREFIX
%token ARROW

%type <node> expression postfix primary name template template_argument type braces
%type <node> lambda result parameter declaration block statement condition
%type <list> template_arguments arguments some_arguments signature parameters statements

%%

predicate: expression { builder->result = $1; };

expression
  : postfix
  | CAST expression %prec PREFIX { $$ = ITEMS(CPRED_CALL, @$, $1, ONE($2)); }
  | '!' expression %prec PREFIX { $$ = OPERATION(@$, '!', $2, NULL); }
  | '~' expression %prec PREFIX { $$ = OPERATION(@$, '~', $2, NULL); }
  | '-' expression %prec PREFIX { $$ = OPERATION(@$, '-', $2, NULL); }
  | '+' expression %prec PREFIX { $$ = $2; }
  | '*' expression %prec PREFIX { $$ = OPERATION(@$, '*', $2, NULL); }
  | '&' expression %prec PREFIX { $$ = OPERATION(@$, '&', $2, NULL); }
  | expression '*' expression { $$ = OPERATION(@$, '*', $1, $3); }
  | expression '/' expression { $$ = OPERATION(@$, '/', $1, $3); }
  | expression '%' expression { $$ = OPERATION(@$, '%', $1, $3); }
  | expression '+' expression { $$ = OPERATION(@$, '+', $1, $3); }
  | expression '-' expression { $$ = OPERATION(@$, '-', $1, $3); }
  | expression SHIFT_LEFT expression { $$ = OPERATION(@$, CPRED_SHIFT_LEFT, $1, $3); }
  | expression SHIFT_RIGHT expression { $$ = OPERATION(@$, CPRED_SHIFT_RIGHT, $1, $3); }
  | expression '<' expression { $$ = OPERATION(@$, '<', $1, $3); }
  | expression '>' expression { $$ = OPERATION(@$, '>', $1, $3); }
  | expression LESS_EQUAL expression { $$ = OPERATION(@$, CPRED_LESS_EQUAL, $1, $3); }
  | expression GREATER_EQUAL expression { $$ = OPERATION(@$, CPRED_GREATER_EQUAL, $1, $3); }
  | expression EQUAL expression { $$ = OPERATION(@$, CPRED_EQUAL, $1, $3); }
  | expression NOT_EQUAL expression { $$ = OPERATION(@$, CPRED_NOT_EQUAL, $1, $3); }
  | expression '&' expression { $$ = OPERATION(@$, '&', $1, $3); }
  | expression '^' expression { $$ = OPERATION(@$, '^', $1, $3); }
  | expression '|' expression { $$ = OPERATION(@$, '|', $1, $3); }
  | expression AND expression { $$ = cpred_new_chain(builder, CPRED_AND, @$, $1, $3); }
  | expression OR expression { $$ = cpred_new_chain(builder, CPRED_OR, @$, $1, $3); }
  | expression '?' expression ':' expression %prec CONDITIONAL
    { $$ = NODE(CPRED_CONDITIONAL, @$, $1, $3, $5); }
  ;

postfix
  : primary
  | postfix '(' arguments ')' { $$ = ITEMS(CPRED_CALL, @$, $1, $3); }
  | postfix '[' expression ']' { $$ = NODE(CPRED_INDEX, @$, $1, $3, NULL); }
  | postfix '.' name { $$ = NODE(CPRED_MEMBER, @$, $1, $3, NULL); }
  | postfix ARROW name { $$ = NODE(CPRED_MEMBER, @$, $1, $3, NULL); $$->operation = CPRED_ARROW; }
  ;

primary
  : LITERAL
  | name
  | name braces { $$ = ITEMS(CPRED_CALL, @$, $1, ONE($2)); }
  | braces
  | lambda
  | '(' expression ')' { $$ = $2; }
  ;

braces
  : '{' arguments '}' { $$ = ITEMS(CPRED_LIST, @$, NULL, $2); }
  | '{' some_arguments ',' '}' { $$ = ITEMS(CPRED_LIST, @$, NULL, $2); }
  ;

arguments: %empty { $$ = NONE; } | some_arguments;

some_arguments
  : expression { $$ = ONE($1); }
  | some_arguments ',' expression { $$ = cpred_append($1, $3); }
  ;

name
  : NAME
  | template
  | template NESTED { $$ = cpred_nest_name(builder, $1, $2); }
  ;

template
  : NAME TEMPLATE_OPEN TEMPLATE_CLOSE { $$ = $1; $$->span = @$; }
  | NAME TEMPLATE_OPEN template_arguments TEMPLATE_CLOSE
    { $$ = ITEMS(CPRED_NAME, @$, NULL, $3); $$->text = $1->text; }
  ;

template_arguments
  : template_argument { $$ = ONE($1); }
  | template_arguments ',' template_argument { $$ = cpred_append($1, $3); }
  ;

template_argument: type | LITERAL;

type: name | type '*' { $$ = $1; } | type '&' { $$ = $1; } | type AND { $$ = $1; };

lambda
  : '[' captures ']' signature result block
    { $$ = ITEMS(CPRED_LAMBDA, @$, $6, $4); $$->second = $5; }
  ;

captures: %empty | captures '&' | captures '=' | captures '*' | captures ',' | captures NAME;

signature: %empty { $$ = NONE; } | '(' ')' { $$ = NONE; } | '(' parameters ')' { $$ = $2; };

parameters
  : parameter { $$ = ONE($1); }
  | parameters ',' parameter { $$ = cpred_append($1, $3); }
  ;

parameter
  : type { $$ = DECLARATION(@$, $1, NULL, NULL); }
  | type NAME { $$ = DECLARATION(@$, $1, $2, NULL); }
  ;

result: %empty { $$ = NULL; } | ARROW type { $$ = $2; };

block: '{' statements '}' { $$ = ITEMS(CPRED_BLOCK, @$, NULL, $2); };

statements
  : %empty { $$ = NONE; }
  | statements statement { $$ = cpred_append($1, $2); }
  | statements ';' { $$ = $1; }
  ;

statement
  : block
  | declaration ';'
  | RETURN expression ';' { $$ = NODE(CPRED_RETURN, @$, $2, NULL, NULL); }
  | IF '(' condition ')' statement %prec WITHOUT_ELSE { $$ = NODE(CPRED_IF, @$, $3, $5, NULL); }
  | IF '(' condition ')' statement ELSE statement { $$ = NODE(CPRED_IF, @$, $3, $5, $7); }
  | FOR '(' parameter ':' expression ')' statement { $$ = NODE(CPRED_FOR, @$, $3, $5, $7); }
  ;

declaration
  : type NAME '=' expression { $$ = DECLARATION(@$, $1, $2, $4); }
  | type NAME '[' ']' '=' braces { $$ = DECLARATION(@$, cpred_array_of(builder, $1), $2, $6); }
  | type NAME braces { $$ = DECLARATION(@$, NULL, $2, ITEMS(CPRED_CALL, @$, $1, ONE($3))); }
  | type NAME '(' arguments ')' { $$ = DECLARATION(@$, NULL, $2, ITEMS(CPRED_CALL, @$, $1, $4)); }
  ;

condition: expression | name NAME '=' expression { $$ = DECLARATION(@$, $1, $2, $4); };

%%

static int yyreport_syntax_error(const yypcontext_t *context, void *scanner,
                                 cpred_builder *builder) {
  enum { MOST_QUOTED = 40 };
  (void)scanner;
  cpred_span span = *yypcontext_location(context);
  size_t size = span.end - span.begin;
  ag_str found = size == 0 ? AG_STR("end of text")
                           : memory_format(builder->arena, "'%.*s'",
                                           size < MOST_QUOTED ? (int)size : MOST_QUOTED,
                                           builder->text.data + span.begin);
  yysymbol_kind_t expected;
  bool has_one_way_on = yypcontext_expected_tokens(context, &expected, 1) == 1;
  const char *wanted = has_one_way_on ? yysymbol_name(expected) : "";
  cpred_fail(builder, span.begin,
             wanted[0] == '\''
                 ? memory_format(builder->arena, "expected %s, found %s", wanted, found.data)
                 : memory_format(builder->arena, "unexpected %s", found.data));
  return 0;
}

static void yyerror(const cpred_span *span, void *scanner, cpred_builder *builder,
                    const char *message) {
  (void)scanner;
  cpred_fail(builder, span->begin, memory_format(builder->arena, "%s", message));
}
