/* The tokens of predicate text. A qualified name is one token, and words that change nothing for
   us, such as `const`, are dropped. */

%option reentrant bison-bridge bison-locations prefix="cpred_yy"
%option extra-type="struct cpred_builder *"
%option 8bit never-interactive nodefault noinput nounput nounistd noyywrap warn
%option noyyalloc noyyrealloc noyyfree

%top{
#include "grammar/cpred/build.h"
#include "grammar/cpred_parser.h"

#define YYSTYPE CPRED_YYSTYPE
#define YYLTYPE CPRED_YYLTYPE
}

%{
#define YY_USER_ACTION                                                                             \
  yyextra->token = (cpred_span){yyextra->token.end, yyextra->token.end + (size_t)yyleng};          \
  *yylloc = yyextra->token;

/* Gives back all of the token but its first `size` bytes. */
#define KEEP(size)                                                                                 \
  do {                                                                                             \
    yyless(size);                                                                                  \
    yylloc->end = yyextra->token.end = yyextra->token.begin + (size_t)yyleng;                      \
  } while (0)

#define TOKEN(kind) return yyextra->previous = (kind)
#define NODE(kind, scan)                                                                           \
  do {                                                                                             \
    yylval->node = scan(yyextra);                                                                  \
    TOKEN(kind);                                                                                   \
  } while (0)

static int first_word_size(const char *text) { return (int)strcspn(text, " \t\r\n\f\v:"); }
%}

space      [ \t\r\n\f\v]
word       [A-Za-z_][A-Za-z0-9_]*
path       {word}({space}*"::"{space}*{word})*
nested     ({space}*"::"{space}*{path})?
dropped    const|constexpr|static|mutable|noexcept|template|typename
int_word   unsigned|signed|long|short|int|char
int_name   {int_word}({space}+{int_word})*
scalar     {int_name}|u?int(8|16|32|64)_t|size_t|bool|float|double
digits     [0-9]('?[0-9])*
exponent   [eE][-+]?[0-9]+
escaped    \\[^\n]
string     \"([^"\\\n]|{escaped})*\"

%%

{space}+|"//"[^\n]*|"/*"([^*]|"*"+[^*/])*"*"+"/"  ;

  /* In `return ::a`, the keyword must not become part of the name. */
{dropped}{nested}  KEEP(first_word_size(yytext));
"return"{nested}   { KEEP(6); TOKEN(TOKEN_RETURN); }
"if"               TOKEN(TOKEN_IF);
"else"             TOKEN(TOKEN_ELSE);
"for"              TOKEN(TOKEN_FOR);

{int_name}|{path}|"$"[A-Za-z0-9_]+  NODE(TOKEN_NAME, cpred_scan_name);

"::"{space}*{path} {
  NODE(yyextra->previous == TOKEN_TEMPLATE_CLOSE ? TOKEN_NESTED : TOKEN_NAME, cpred_scan_name);
}

"("{space}*{scalar}{space}*")"{space}*[-~!(A-Za-z0-9_$:] {
  KEEP((int)strcspn(yytext, ")") + 1);
  NODE(TOKEN_CAST, cpred_scan_name);
}

({digits}|0[xX][0-9a-fA-F']+|0[bB][01']+)[uUlLzZ]*  NODE(TOKEN_LITERAL, cpred_scan_integer);
({digits}"."{digits}?|"."{digits}){exponent}?[fFlL]? |
{digits}{exponent}[fFlL]?                           NODE(TOKEN_LITERAL, cpred_scan_real);
{string}({space}*{string})*                         NODE(TOKEN_LITERAL, cpred_scan_string);
'([^'\\\n]|{escaped}[0-9a-fA-F]*)'                  NODE(TOKEN_LITERAL, cpred_scan_character);

"<" {
  if (yyextra->previous != TOKEN_NAME || !cpred_opens_template(yyextra))
    TOKEN('<');
  yyextra->open_templates++;
  TOKEN(TOKEN_TEMPLATE_OPEN);
}

">"[>=]? {
  if (yyextra->open_templates == 0)
    TOKEN(yyleng == 1 ? '>' : yytext[1] == '=' ? TOKEN_GREATER_EQUAL : TOKEN_SHIFT_RIGHT);
  KEEP(1);
  yyextra->open_templates--;
  TOKEN(TOKEN_TEMPLATE_CLOSE);
}

"&&"  TOKEN(TOKEN_AND);
"||"  TOKEN(TOKEN_OR);
"=="  TOKEN(TOKEN_EQUAL);
"!="  TOKEN(TOKEN_NOT_EQUAL);
"<="  TOKEN(TOKEN_LESS_EQUAL);
"<<"  TOKEN(TOKEN_SHIFT_LEFT);
"->"  TOKEN(TOKEN_ARROW);

[-+*/%&|^~!?:;,.=(){}\[\]]  TOKEN(yytext[0]);

"++"|"--"|"/*"|.  TOKEN(TOKEN_CPRED_YYUNDEF);

<<EOF>> {
  *yylloc = yyextra->token = (cpred_span){yyextra->token.end, yyextra->token.end};
  TOKEN(TOKEN_YYEOF);
}

%%

void *yyalloc(yy_size_t size, yyscan_t scanner) { return yyrealloc(NULL, size, scanner); }

void *yyrealloc(void *block, yy_size_t size, yyscan_t scanner) {
  (void)scanner;
  return memory_or_exit.reallocate(memory_or_exit.user, block, size);
}

void yyfree(void *block, yyscan_t scanner) { yyrealloc(block, 0, scanner); }
