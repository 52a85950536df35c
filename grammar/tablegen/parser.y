/* TableGen's grammar. It takes a little more than the language does, where the evaluator can give
   a better message: any statement in any block, and a range wherever braces hold a list. */

%require "3.8"
%expect 0
%define api.pure full
%define api.prefix {td_yy}
%define api.token.prefix {TOKEN_}
%define api.location.type {source_span}
%define parse.error custom
%define lr.type canonical-lr
%define lr.default-reduction consistent
%locations
%param {td_parser *parser}

%code requires {
#include "grammar/tablegen/parse.h"
}

%code provides {
int td_parser_next(TD_YYSTYPE *value, source_span *span, td_parser *parser);
}

%code {
#include <attrgen/str.h>

// For the code that bison writes.
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"

#undef yylex
#define yylex td_parser_next

// No level of nesting takes more than ten places on the stack.
#define YYMAXDEPTH (10 * TD_MAX_NESTING)

#define YYLLOC_DEFAULT(result, parts, count) \
  ((result).begin = (count) ? YYRHSLOC(parts, 1).begin : YYRHSLOC(parts, 0).end, \
   (result).end = YYRHSLOC(parts, count).end)

#define NO_TERMS ((td_terms){0})
#define NO_CLAUSES ((td_clauses){0})

static void yyerror(const source_span *span, td_parser *parser, const char *message);
}

%union {
  bool flag;
  int64_t number;
  td_word word;
  td_term *term;
  td_terms terms;
  td_clause *clause;
  td_clauses clauses;
}

%token END 0 "the end of the file"
%token ASSERT "'assert'" BIT "'bit'" BITS "'bits'" CLASS "'class'" CODE "'code'" DAG "'dag'"
%token DEF "'def'" DEFM "'defm'" DEFSET "'defset'" DEFTYPE "'deftype'" DEFVAR "'defvar'"
%token DUMP "'dump'" ELSE "'else'" FIELD "'field'" FOREACH "'foreach'" IF "'if'" IN "'in'"
%token INT "'int'" LET "'let'" LIST "'list'" MULTICLASS "'multiclass'" STRING "'string'"
%token THEN "'then'" ELLIPSIS "'...'"
%token <number> NUMBER "a number" NEGATIVE "a negative number" BINARY "a binary number"
%token <word> NAME "a name" LABEL "a $name" QUOTED "a string" BRACKETED "code"
%token <word> BANG "an operator" COND "'!cond'" SWITCH "'!switch'"

/* An `else` belongs to the nearest `if`. A value takes all that it can, which matters only for a
   dag's operator, as no comma follows that: (op [1]) is a slice. */
%precedence SHORTER
%precedence ELSE '[' '{' '?' '(' NUMBER NEGATIVE BINARY NAME QUOTED BRACKETED BANG COND SWITCH

%type <flag> field_keyword
%type <term> type type_argument value initial_value term plain_term atom record_name parent
%type <term> argument dag_argument labelled piece
%type <terms> paste name_paste strings values operands list_items pieces slice parents parent_list
%type <terms> arguments argument_list dag_arguments dag_argument_list cases let_bits body_bits
%type <clause> statement shared_item item declaration assignment extension
%type <clauses> statements block body items parameters declarations assignments

%%

file
  : %empty
  | file statement { if (!td_parser_deliver(parser, $2)) YYACCEPT; }
  ;

/* ---- Statements */

statement
  : shared_item
  | CLASS NAME parameters parents body {
      $$ = td_clause_named(parser, TD_CLAUSE_CLASS, $2, NULL);
      $$->header = $3, $$->parents = $4, $$->body = $5;
    }
  | MULTICLASS NAME parameters parents '{' statements statement '}' {
      $$ = td_clause_named(parser, TD_CLAUSE_MULTICLASS, $2, NULL);
      $$->header = $3, $$->parents = $4, $$->body = td_clauses_add($6, $7);
    }
  | MULTICLASS NAME parameters ':' parent_list ';' {
      $$ = td_clause_named(parser, TD_CLAUSE_MULTICLASS, $2, NULL);
      $$->header = $3, $$->parents = $5;
    }
  | DEF record_name parents body {
      $$ = td_clause_new(parser, TD_CLAUSE_DEF, $2 ? @2 : @1);
      $$->value = $2, $$->parents = $3, $$->body = $4;
    }
  | DEFM record_name ':' parent_list ';' {
      $$ = td_clause_new(parser, TD_CLAUSE_DEFM, $2 ? @2 : @1);
      $$->value = $2, $$->parents = $4;
    }
  | DEFSET type NAME '=' '{' statements '}' {
      $$ = td_clause_named(parser, TD_CLAUSE_DEFSET, $3, NULL);
      $$->type = $2, $$->body = $6;
    }
  | DEFTYPE NAME '=' type ';' {
      $$ = td_clause_named(parser, TD_CLAUSE_DEFTYPE, $2, NULL);
      $$->type = $4;
    }
  | FOREACH NAME '=' piece IN block {
      $$ = td_clause_named(parser, TD_CLAUSE_FOREACH, $2, $4);
      $$->body = $6;
    }
  | IF value THEN block %prec SHORTER {
      $$ = td_clause_new(parser, TD_CLAUSE_IF, @1);
      $$->value = $2, $$->body = $4;
    }
  | IF value THEN block ELSE block {
      $$ = td_clause_new(parser, TD_CLAUSE_IF, @1);
      $$->value = $2, $$->body = $4, $$->otherwise = $6;
    }
  | LET assignments IN statement {
      $$ = td_clause_new(parser, TD_CLAUSE_LET, @1);
      $$->header = $2, $$->body = td_clauses_of($4);
    }
  | LET assignments IN '{' statements '}' {
      $$ = td_clause_new(parser, TD_CLAUSE_LET, @1);
      $$->header = $2, $$->body = $5, $$->has_braces = true;
    }
  ;

/* What may stand in a record's body too. */
shared_item
  : ASSERT value ',' value ';' {
      $$ = td_clause_new(parser, TD_CLAUSE_ASSERT, @1);
      $$->value = $2, $$->message = $4;
    }
  | DEFVAR NAME '=' value ';' { $$ = td_clause_named(parser, TD_CLAUSE_DEFVAR, $2, $4); }
  | DUMP value ';'            { $$ = td_clause_new(parser, TD_CLAUSE_DUMP, @1), $$->message = $2; }
  ;

statements
  : %empty               { $$ = NO_CLAUSES; }
  | statements statement { $$ = td_clauses_add($1, $2); }
  ;

block
  : statement          { $$ = td_clauses_of($1); }
  | '{' statements '}' { $$ = $2; }
  ;

assignments
  : assignment                 { $$ = td_clauses_of($1); }
  | assignments ',' assignment { $$ = td_clauses_add($1, $3); }
  ;

assignment
  : NAME let_bits '=' value { $$ = td_clause_named(parser, TD_CLAUSE_ASSIGN, $1, $4), $$->bits = $2; }
  | extension '=' value     { $$ = $1, $$->value = $3; }
  ;

/* "append" and "prepend" are no keywords, since a field may have either name. */
extension
  : NAME NAME {
      $$ = td_clause_named(parser, TD_CLAUSE_ASSIGN, $2, NULL);
      $$->mode = ag_str_equal($1.text, AG_STR("append"))    ? TD_LET_APPEND
                 : ag_str_equal($1.text, AG_STR("prepend")) ? TD_LET_PREPEND : TD_LET_REPLACE;
      if ($$->mode == TD_LET_REPLACE) {
        td_reader_error(&parser->reader, @2, "expected '=' after '%.*s', found '%.*s'",
                        AG_STR_ARGS($1.text), AG_STR_ARGS($2.text));
        YYABORT;
      }
    }
  ;

let_bits
  : %empty         { $$ = NO_TERMS; }
  | '<' pieces '>' { $$ = $2; }
  ;

/* ---- Records */

record_name
  : %empty         { $$ = NULL; }
  | name_paste     { $$ = td_term_pasted(parser, @$, $1); }
  | name_paste '#' { $$ = td_term_pasted(parser, @$, td_terms_add($1, td_term_new(parser, TD_TERM_NOTHING, @2))); }
  ;

name_paste
  : plain_term                { $$ = td_terms_of($1); }
  | name_paste '#' plain_term { $$ = td_terms_add($1, $3); }
  ;

parameters
  : %empty               { $$ = NO_CLAUSES; }
  | '<' declarations '>' { $$ = $2; }
  ;

declarations
  : declaration                  { $$ = td_clauses_of($1); }
  | declarations ',' declaration { $$ = td_clauses_add($1, $3); }
  ;

declaration
  : field_keyword type NAME initial_value {
      $$ = td_clause_named(parser, TD_CLAUSE_DECLARE, $3, $4);
      $$->has_field_keyword = $1, $$->type = $2;
    }
  ;

field_keyword
  : %empty { $$ = false; }
  | FIELD  { $$ = true; }
  ;

initial_value
  : %empty    { $$ = NULL; }
  | '=' value { $$ = $2; }
  ;

parents
  : %empty          { $$ = NO_TERMS; }
  | ':' parent_list { $$ = $2; }
  ;

parent_list
  : parent                 { $$ = td_terms_of($1); }
  | parent_list ',' parent { $$ = td_terms_add($1, $3); }
  ;

parent
  : NAME           { $$ = td_term_word(parser, TD_TERM_CLASS, @$, $1); }
  | NAME arguments { $$ = td_term_word(parser, TD_TERM_CLASS, @$, $1), $$->operands = $2; }
  ;

arguments
  : '<' '>'               { $$ = NO_TERMS; }
  | '<' argument_list '>' { $$ = $2; }
  ;

argument_list
  : argument                   { $$ = td_terms_of($1); }
  | argument_list ',' argument { $$ = td_terms_add($1, $3); }
  ;

argument
  : value
  | NAME '=' value   { $$ = $3, $$->label = $1; }
  | QUOTED '=' value { $$ = $3, $$->label = $1; }
  ;

body
  : ';'           { $$ = NO_CLAUSES; }
  | '{' items '}' { $$ = $2; }
  ;

items
  : %empty     { $$ = NO_CLAUSES; }
  | items item { $$ = td_clauses_add($1, $2); }
  ;

item
  : shared_item
  | declaration ';'
  | LET NAME body_bits '=' value ';' {
      $$ = td_clause_named(parser, TD_CLAUSE_ASSIGN, $2, $5);
      $$->bits = $3;
    }
  | LET extension '=' value ';' { $$ = $2, $$->value = $4; }
  ;

body_bits
  : %empty         { $$ = NO_TERMS; }
  | '{' pieces '}' { $$ = $2; }
  ;

/* ---- Types */

type
  : BIT                 { $$ = td_term_new(parser, TD_TERM_BIT_TYPE, @$); }
  | INT                 { $$ = td_term_new(parser, TD_TERM_INT_TYPE, @$); }
  | STRING              { $$ = td_term_new(parser, TD_TERM_STRING_TYPE, @$); }
  | CODE                { $$ = td_term_new(parser, TD_TERM_STRING_TYPE, @$); }
  | DAG                 { $$ = td_term_new(parser, TD_TERM_DAG_TYPE, @$); }
  | BITS '<' NUMBER '>' { $$ = td_term_number(parser, TD_TERM_BITS_TYPE, @$, $3); }
  | LIST '<' type '>'   { $$ = td_term_new(parser, TD_TERM_LIST_TYPE, @$), $$->type = $3; }
  | NAME                { $$ = td_term_word(parser, TD_TERM_NAMED_TYPE, @$, $1); }
  ;

type_argument
  : %empty       { $$ = NULL; }
  | '<' type '>' { $$ = $2; }
  ;

/* ---- Values */

value
  : paste { $$ = td_term_pasted(parser, @$, $1); }
  | paste '#' %prec SHORTER {
      if (yychar != ':' && yychar != ';' && yychar != '{') {
        td_reader_error(&parser->reader, @2, "expected a value after '#'");
        YYABORT;
      }
      $$ = td_term_pasted(parser, @$, td_terms_add($1, td_term_new(parser, TD_TERM_NOTHING, @2)));
    }
  ;

paste
  : term                 %prec SHORTER { $$ = td_terms_of($1); }
  | paste '#' plain_term %prec SHORTER { $$ = td_terms_add($1, $3); }
  ;

term
  : atom
  | '{' '}'             { $$ = td_term_new(parser, TD_TERM_BITS, @$); }
  | '{' pieces '}'      { $$ = td_term_of(parser, TD_TERM_BITS, @$, $2); }
  | term '{' pieces '}' { $$ = td_term_after(parser, TD_TERM_BIT_SLICE, @$, $1, $3); }
  | term '[' slice ']'  { $$ = td_term_after(parser, TD_TERM_LIST_SLICE, @$, $1, $3); }
  | term '.' NAME       { $$ = td_term_of(parser, TD_TERM_FIELD, @$, td_terms_of($1)), $$->word = $3; }
  ;

/* A term that leaves a brace alone, since in a record's name one opens the body. */
plain_term
  : atom
  | plain_term '[' slice ']' { $$ = td_term_after(parser, TD_TERM_LIST_SLICE, @$, $1, $3); }
  | plain_term '.' NAME      { $$ = td_term_of(parser, TD_TERM_FIELD, @$, td_terms_of($1)), $$->word = $3; }
  ;

atom
  : '?'                   { $$ = td_term_new(parser, TD_TERM_UNSET, @$); }
  | NUMBER                { $$ = td_term_number(parser, TD_TERM_INT, @$, $1); }
  | NEGATIVE              { $$ = td_term_number(parser, TD_TERM_INT, @$, $1); }
  | BINARY                { $$ = td_term_number(parser, TD_TERM_BINARY, @$, $1), $$->width = @1.end - @1.begin - 2; }
  | strings %prec SHORTER { $$ = td_term_joined(parser, @$, $1); }
  | BRACKETED             { $$ = td_term_word(parser, TD_TERM_CODE, @$, $1); }
  | NAME                  { $$ = td_term_word(parser, TD_TERM_NAME, @$, $1); }
  | NAME arguments        { $$ = td_term_word(parser, TD_TERM_CLASS, @$, $1), $$->operands = $2; }
  | COND '(' cases ')'    { $$ = td_term_word(parser, TD_TERM_BANG, @$, $1), $$->operands = $3; }
  | COND '(' cases ',' ')' { $$ = td_term_word(parser, TD_TERM_BANG, @$, $1), $$->operands = $3; }
  | SWITCH '(' value ',' cases ',' value switch_end {
      td_terms operands = td_terms_add(td_terms_of($3), $7);
      operands.last->next = $5.first, operands.last = $5.last, operands.count += $5.count;
      $$ = td_term_word(parser, TD_TERM_BANG, @$, $1), $$->operands = operands;
    }
  | BANG type_argument '(' operands ')' {
      $$ = td_term_word(parser, TD_TERM_BANG, @$, $1);
      $$->type = $2, $$->operands = $4;
    }
  | '[' list_items ']' type_argument { $$ = td_term_of(parser, TD_TERM_LIST, @$, $2), $$->type = $4; }
  | '(' labelled dag_arguments ')'   { $$ = td_term_after(parser, TD_TERM_DAG, @$, $2, $3); }
  ;

strings
  : QUOTED         { $$ = td_terms_of(td_term_word(parser, TD_TERM_STRING, @1, $1)); }
  | strings QUOTED { $$ = td_terms_add($1, td_term_word(parser, TD_TERM_STRING, @2, $2)); }
  ;

values
  : value            { $$ = td_terms_of($1); }
  | values ',' value { $$ = td_terms_add($1, $3); }
  ;

operands
  : %empty { $$ = NO_TERMS; }
  | values
  ;

list_items
  : operands
  | values ','
  ;

cases
  : value ':' value           { $$ = td_terms_add(td_terms_of($1), $3); }
  | cases ',' value ':' value { $$ = td_terms_add(td_terms_add($1, $3), $5); }
  ;

switch_end
  : ')'
  | ',' ')'
  ;

labelled
  : value
  | value ':' LABEL { $$ = $1, $$->label = $3; }
  ;

dag_arguments
  : %empty { $$ = NO_TERMS; }
  | dag_argument_list
  ;

dag_argument_list
  : dag_argument                       { $$ = td_terms_of($1); }
  | dag_argument_list ',' dag_argument { $$ = td_terms_add($1, $3); }
  ;

dag_argument
  : labelled
  | LABEL { $$ = td_term_new(parser, TD_TERM_UNSET, @$), $$->label = $1; }
  ;

slice
  : pieces
  | pieces ',' { $$ = td_terms_add($1, td_term_new(parser, TD_TERM_NOTHING, @2)); }
  ;

pieces
  : piece            { $$ = td_terms_of($1); }
  | pieces ',' piece { $$ = td_terms_add($1, $3); }
  ;

/* The sign is part of a number, so 7-4 is 7 and then -4. */
piece
  : value
  | value ELLIPSIS value { $$ = td_term_after(parser, TD_TERM_RANGE, @$, $1, td_terms_of($3)); }
  | value '-' value      { $$ = td_term_after(parser, TD_TERM_RANGE, @$, $1, td_terms_of($3)); }
  | value NEGATIVE {
      td_term *last = td_term_number(parser, TD_TERM_INT, @2, (int64_t)(0 - (uint64_t)$2));
      $$ = td_term_after(parser, TD_TERM_RANGE, @$, $1, td_terms_of(last));
    }
  ;

%%

static int yyreport_syntax_error(const yypcontext_t *context, td_parser *parser) {
  yysymbol_kind_t kinds[YYNTOKENS];
  const char *expected[YYNTOKENS];
  int count = yypcontext_expected_tokens(context, kinds, YYNTOKENS);
  for (int i = 0; i < count; i++)
    expected[i] = yysymbol_name(kinds[i]);
  if (count >= 0)
    td_parser_unexpected(parser, yysymbol_name(yypcontext_token(context)), expected, (size_t)count);
  return count < 0 ? count : 0;
}

// With a custom report for syntax errors, only a full stack comes here.
static void yyerror(const source_span *span, td_parser *parser, const char *message) {
  (void)message;
  td_reader_error(&parser->reader, *span, "this nests more than %d deep", TD_MAX_NESTING);
  parser->reader.stopped = true;
}
