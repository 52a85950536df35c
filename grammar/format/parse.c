// Runs the format parser and builds its nodes.
#include "grammar/format/build.h"

#include "base/ascii.h"

#include <attrgen/str.h>

#include "grammar/format_parser.h"
#include "grammar/format_scanner.h"
#include "grammar/scanning.h"

void format_fail(format_builder *builder, format_span span, const char *message, ...) {
  if (builder->error.message.size)
    return;
  va_list arguments;
  va_start(arguments, message);
  builder->error = (format_error){memory_format_list(builder->arena, message, arguments), span};
  va_end(arguments);
}

ag_str format_token_text(const format_builder *builder, size_t before, size_t after) {
  return ag_str_slice(builder->text, builder->token.begin + before, builder->token.end - after);
}

static bool is_keyword(ag_str text) {
  for (size_t i = 1; i < text.size; i++)
    if (!ag_is_word_byte(text.data[i]) && !ag_is_one_of(text.data[i], "$."))
      return false;
  return ag_is_letter(text.data[0]) || text.data[0] == '_';
}

static bool is_token(ag_str text) {
  return text.size == 0 || is_keyword(text) ||
         (text.size == 1 && ag_is_one_of(text.data[0], ":,=<>()[]{}?+-*|/ ")) ||
         ag_str_equal(text, AG_STR("->")) || ag_str_equal(text, AG_STR("...")) ||
         ag_str_equal(text, AG_STR("\\n")) || ag_str_equal(text, AG_STR("\n"));
}

ag_str format_literal_text(format_builder *builder) {
  ag_str text = format_token_text(builder, 1, 1);
  if (!is_token(text))
    format_fail(builder, builder->token, "a literal must be one keyword or punctuation mark");
  return text;
}

format_node *format_new(format_builder *builder, format_kind kind, format_span span, ag_str text,
                        format_list items) {
  format_node *node = NEW(builder->arena, format_node);
  *node = (format_node){.kind = kind, .span = span, .text = text, .items = items};
  return node;
}

format_list format_append(format_list list, format_node *node) {
  if (list.tail)
    list.tail->next = node;
  return (format_list){list.head ? list.head : node, node, list.count + 1};
}

const format_node *format_parse(ag_arena *arena, ag_str text, format_error *error) {
  format_builder builder = {.arena = arena, .text = text};
  yyscan_t scanner = NULL;
  format_yylex_init_extra(&builder, &scanner);
  format_yy_scan_buffer(scanning_copy(arena, text), text.size + SCANNING_PADDING, scanner);
  format_yyparse(scanner, &builder);
  format_yylex_destroy(scanner);
  *error = builder.error;
  return error->message.size ? NULL : builder.result;
}
