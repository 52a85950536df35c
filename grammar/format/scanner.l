/* The tokens of an assemblyFormat. The scanner knows which directives take arguments, since a
   parenthesis after any other word opens an optional group. */

%option reentrant bison-bridge bison-locations prefix="format_yy"
%option extra-type="struct format_builder *"
%option 8bit never-interactive nodefault noinput nounput nounistd noyywrap warn
%option noyyalloc noyyrealloc noyyfree

%top{
#include "grammar/format/build.h"
#include "grammar/format_parser.h"

#define YYSTYPE FORMAT_YYSTYPE
#define YYLTYPE FORMAT_YYLTYPE
}

%{
#define YY_USER_ACTION                                                                             \
  *yylloc = yyextra->token = (format_span){yyextra->token.end, yyextra->token.end + (size_t)yyleng};

#define TEXT(kind, before, after)                                                                  \
  return yylval->text = format_token_text(yyextra, before, after), (kind)
#define FAIL(...) return format_fail(yyextra, *yylloc, __VA_ARGS__), TOKEN_FORMAT_YYerror
%}

with_arguments  type|functional-type|qualified|ref|struct|fields|keyword|shape|sizes|arguments|signature

%%

[ \t\r\n\f\v]+  ;

`[^`]*`                    return yylval->text = format_literal_text(yyextra), TOKEN_LITERAL;
\$[A-Za-z_][A-Za-z0-9_]*   TEXT(TOKEN_VARIABLE, 1, 0);
\"([^"\\]|\\(.|\n))*\"     TEXT(TOKEN_CODE, 1, 1);
custom                     return TOKEN_CUSTOM;
oilist                     TEXT(TOKEN_OILIST, 0, 0);
{with_arguments}           TEXT(TOKEN_CALLED, 0, 0);
[A-Za-z_][A-Za-z0-9_-]*    TEXT(TOKEN_WORD, 0, 0);

"(" {
  if (++yyextra->open > FORMAT_MAX_DEPTH)
    FAIL("groups and directives nest more than %d deep", FORMAT_MAX_DEPTH);
  return '(';
}
")"        return yyextra->open--, ')';
[<>,:?^|]  return yytext[0];

`   FAIL("this literal has no closing backquote");
\"  FAIL("this string has no closing quote");
.   FAIL("unexpected character; a literal stands between backquotes");

<<EOF>> {
  *yylloc = yyextra->token = (format_span){yyextra->token.end, yyextra->token.end};
  return TOKEN_YYEOF;
}

%%

void *yyalloc(yy_size_t size, yyscan_t scanner) { return yyrealloc(NULL, size, scanner); }

void *yyrealloc(void *block, yy_size_t size, yyscan_t scanner) {
  (void)scanner;
  return memory_or_exit.reallocate(memory_or_exit.user, block, size);
}

void yyfree(void *block, yyscan_t scanner) { yyrealloc(block, 0, scanner); }
