/* TableGen's tokens. Includes and directives end here and never reach the parser. */

%top{
// For the code that flex writes.
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
#pragma GCC diagnostic ignored "-Wsign-compare"
#pragma GCC diagnostic ignored "-Wsign-conversion"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"

#include "grammar/tablegen/reader.h"
#include "grammar/tablegen_parser.h"

#define YYSTYPE TD_YYSTYPE
}

%option reentrant bison-bridge prefix="td_yy" extra-type="td_reader *"
%option 8bit full never-interactive nodefault noinput nounput noyywrap warn
%option noyyalloc noyyrealloc noyyfree

%{
#define YY_READ_BUF_SIZE SOURCE_MAX_BYTES
#define YY_INPUT(buffer, size, room) ((size) = (int)td_reader_feed(yyextra, buffer, room))
#define YY_USER_ACTION yyextra->input.start = yyextra->input.at, yyextra->input.at += yyleng;

// Goes on from where the reader has moved to.
#define RESUME() (td_reader_refeed(yyextra), YY_FLUSH_BUFFER)

// Returns `token` if the reader could take in the rest of it.
#define FINISH(token, reading) \
  do { bool done = (reading); RESUME(); return done ? (token) : TOKEN_TD_YYerror; } while (0)

#define NUMBER(token, prefix, base) \
  return td_read_number(yyextra, prefix, base, &yylval->number) ? (token) : TOKEN_TD_YYerror
%}

%x FILE_NAME

letter  [A-Za-z_]
rest    [A-Za-z_0-9]*

%%

<*>[ \t\n]+     ;
<*>"//"         td_read_line_comment(yyextra); RESUME();
<*>"/*"         td_read_block_comment(yyextra); RESUME();
"#"             if (td_read_directive(yyextra)) RESUME(); else return '#';

"include"       BEGIN(FILE_NAME);
<FILE_NAME>\"   {
                  BEGIN(INITIAL);
                  if (td_read_string(yyextra, &yylval->word))
                    td_reader_include(yyextra, yylval->word);
                  RESUME();
                }
<FILE_NAME>.    |
<FILE_NAME><<EOF>> {
                  BEGIN(INITIAL);
                  FINISH(0, td_reader_error(yyextra, td_reader_word(yyextra).span,
                                            "expected a file name in quotes after 'include'"));
                }
<INITIAL><<EOF>> {
                  yyextra->input.start = yyextra->input.at;
                  if (!td_reader_leave(yyextra))
                    return TOKEN_END;
                  RESUME();
                }

"assert"        return TOKEN_ASSERT;
"bit"           return TOKEN_BIT;
"bits"          return TOKEN_BITS;
"class"         return TOKEN_CLASS;
"code"          return TOKEN_CODE;
"dag"           return TOKEN_DAG;
"def"           return TOKEN_DEF;
"defm"          return TOKEN_DEFM;
"defset"        return TOKEN_DEFSET;
"deftype"       return TOKEN_DEFTYPE;
"defvar"        return TOKEN_DEFVAR;
"dump"          return TOKEN_DUMP;
"else"          return TOKEN_ELSE;
"field"         return TOKEN_FIELD;
"foreach"       return TOKEN_FOREACH;
"if"            return TOKEN_IF;
"in"            return TOKEN_IN;
"int"           return TOKEN_INT;
"let"           return TOKEN_LET;
"list"          return TOKEN_LIST;
"multiclass"    return TOKEN_MULTICLASS;
"string"        return TOKEN_STRING;
"then"          return TOKEN_THEN;
"true"          yylval->number = 1; return TOKEN_NUMBER;
"false"         yylval->number = 0; return TOKEN_NUMBER;

 /* A name may start with digits, unless it then goes on as 0x1 or 0b1 would. */
[0-9]+          NUMBER(TOKEN_NUMBER, 0, 10);
"+"[0-9]+       NUMBER(TOKEN_NUMBER, 1, 10);
"-"[0-9]+       NUMBER(TOKEN_NEGATIVE, 1, 10);
0x[0-9A-Fa-f]+  NUMBER(TOKEN_NUMBER, 2, 16);
0b[01]+         NUMBER(TOKEN_BINARY, 2, 2);
[0-9]+(x[0-9A-Fa-f]|b[01]){rest} {
                  td_reader_error(yyextra, td_reader_word(yyextra).span,
                                  "this is neither a number nor a name");
                  return TOKEN_TD_YYerror;
                }
[0-9]*{letter}{rest} yylval->word = td_reader_word(yyextra); return TOKEN_NAME;

"$"{letter}{rest} |
"!"[A-Za-z]+    {
                  yylval->word = td_reader_word(yyextra);
                  yylval->word.text = (ag_str){yylval->word.text.data + 1, yyleng - 1};
                  return *yytext == '$' ? TOKEN_LABEL
                         : strcmp(yytext, "!cond") == 0 ? TOKEN_COND
                         : strcmp(yytext, "!switch") == 0 ? TOKEN_SWITCH : TOKEN_BANG;
                }

\"              FINISH(TOKEN_QUOTED, td_read_string(yyextra, &yylval->word));
"[{"            FINISH(TOKEN_BRACKETED, td_read_code(yyextra, &yylval->word));
"..."           return TOKEN_ELLIPSIS;
[-\[\]{}()<>:;,.=?] return *yytext;
.               FINISH(0, (td_read_stray(yyextra), false));

%%

void *yyalloc(yy_size_t size, yyscan_t scanner) { return yyrealloc(NULL, size, scanner); }

void *yyrealloc(void *block, yy_size_t size, yyscan_t scanner) {
  return ag_reallocate(&memory_or_exit, block, 1, size);
}

void yyfree(void *block, yyscan_t scanner) { ag_free(&memory_or_exit, block); }
