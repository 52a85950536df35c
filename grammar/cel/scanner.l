/* The tokens of CEL. Those of its types that checks do not have are refused by name. */

%option reentrant bison-bridge bison-locations prefix="cel_yy"
%option extra-type="struct cel_builder *"
%option 8bit never-interactive nodefault noinput nounput nounistd noyywrap warn
%option noyyalloc noyyrealloc noyyfree

%top{
#include "grammar/cel/build.h"
#include "grammar/cel_parser.h"

#define YYSTYPE CEL_YYSTYPE
#define YYLTYPE CEL_YYLTYPE
}

%{
#define YY_USER_ACTION                                                                             \
  *yylloc = yyextra->token = (cel_span){yyextra->token.end, yyextra->token.end + (size_t)yyleng};

#define LITERAL(scanned)                                                                           \
  do {                                                                                             \
    yylval->node = (scanned);                                                                      \
    return CEL_TOKEN_LITERAL;                                                                      \
  } while (0)

#define REFUSE(...)                                                                                \
  do {                                                                                             \
    cel_fail(yyextra, yyextra->token, __VA_ARGS__);                                                \
    return CEL_TOKEN_CEL_YYerror;                                                                  \
  } while (0)
%}

integer    [0-9]+|0[xX][0-9a-fA-F]+
exponent   [eE][-+]?[0-9]+
escape     \\(.|\n)
in_double  [^"\\]|{escape}
in_single  [^'\\]|{escape}
one_line   \"([^"\\\r\n]|\\.)*\"|'([^'\\\r\n]|\\.)*'
many_lines \"\"\"(\"{0,2}{in_double})*\"\"\"|'''('{0,2}{in_single})*'''
raw        \"[^"\r\n]*\"|'[^'\r\n]*'|\"\"\"(\"{0,2}[^"])*\"\"\"|'''('{0,2}[^'])*'''
string     {one_line}|{many_lines}|[rR]{raw}

%%

[ \t\r\n\f]+|"//"[^\n]*  ;

"true"                                        LITERAL(cel_scan_bool(yyextra, true));
"false"                                       LITERAL(cel_scan_bool(yyextra, false));
{integer}                                     LITERAL(cel_scan_int(yyextra));
[0-9]*"."[0-9]+{exponent}?|[0-9]+{exponent}   LITERAL(cel_scan_double(yyextra));
{string}                                      LITERAL(cel_scan_string(yyextra));

"null"         REFUSE("checks have no 'null'; has(name) tests whether something is there");
{integer}[uU]  REFUSE("checks have no 'uint'; leave out the '%c'", yytext[yyleng - 1]);
[bB]{string}   REFUSE("checks have no 'bytes'; a string holds any bytes");
".?"|"[?"      REFUSE("checks have no optional values; use has(x), or x.orValue(y)");

"in"                    return CEL_TOKEN_IN;
[_a-zA-Z][_a-zA-Z0-9]*  return CEL_TOKEN_WORD;
"`"[^`\r\n]+"`"         return CEL_TOKEN_QUOTED_WORD;

"&&"  return CEL_TOKEN_AND;
"||"  return CEL_TOKEN_OR;
"=="  return CEL_TOKEN_EQUAL;
"!="  return CEL_TOKEN_NOT_EQUAL;
"<="  return CEL_TOKEN_LESS_EQUAL;
">="  return CEL_TOKEN_GREATER_EQUAL;

[-+*/%!?:,.<>(){}\[\]]  return yytext[0];

"="                       REFUSE("CEL has no '='; did you mean '=='?");
[&|]                      REFUSE("CEL has no operators on bits; did you mean '%s%s'?", yytext, yytext);
"<<"|">>"|[~^]            REFUSE("CEL has no operators on bits");
"->"                      REFUSE("CEL has no '->'; did you mean '.'?");
"$"[_a-zA-Z0-9]+          REFUSE("names have no '$' in CEL; write '%s'", yytext + 1 + (yytext[1] == '_'));
["']|\"\"\"|'''           REFUSE("this string is never closed");
[\xC2-\xF4][\x80-\xBF]+|. return CEL_TOKEN_CEL_YYUNDEF;

<<EOF>> {
  *yylloc = yyextra->token = (cel_span){yyextra->token.end, yyextra->token.end};
  return CEL_TOKEN_YYEOF;
}

%%

void *yyalloc(yy_size_t size, yyscan_t scanner) { return yyrealloc(NULL, size, scanner); }

void *yyrealloc(void *block, yy_size_t size, yyscan_t scanner) {
  (void)scanner;
  return memory_or_exit.reallocate(memory_or_exit.user, block, size);
}

void yyfree(void *block, yyscan_t scanner) { yyrealloc(block, 0, scanner); }
