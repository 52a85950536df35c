// The {expression} in a message. Its value is noted under that very text, braces included, and the
// verifier puts it in the text's place.
#include "predicate/cel/lower/lower.h"

#include "base/placeholder.h"
#include "predicate/show.h"
#include "predicate/translate/part.h"

#include <attrgen/str.h>
#include <string.h>

// An expression may hold braces of its own, but no more than this.
enum { MOST_BRACES = 8 };

// The expression that starts `rest` and ends at a '}', with its text in `*text`; or NULL.
static const cel_node *parse_up_to_brace(cel_check *check, ag_str rest, ag_str *text) {
  size_t end = 0;
  for (size_t tries = 0, skipped = 0; tries < MOST_BRACES; tries++, skipped += end + 1) {
    if (!translator_add_text(check->translator, rest.size) ||
        !ag_str_find(ag_str_slice(rest, skipped, rest.size), AG_STR("}"), &end))
      break;
    *text = ag_str_slice(rest, 0, skipped + end);
    const cel_node *node = cel_parse(check->arena, *text, &(cel_error){0});
    if (node && !memchr(text->data, 0, text->size))
      return node;
  }
  return NULL;
}

// In a rule, one word is a placeholder such as {value}, or a misspelt one, unless the op declares
// it.
static bool is_placeholder(cel_check *check, ag_str braced) {
  ag_message_part part;
  op_part declared;
  ag_message_next(&braced, &part);
  return part.kind < AG_PLACEHOLDER_UNKNOWN ||
         (part.kind == AG_PLACEHOLDER_UNKNOWN &&
          !part_find(check->translator, part.text, ag_str_equal, &declared));
}

const pred *cel_fill_message(cel_check *check, const td_value *message, bool is_of_rule,
                             const pred *test) {
  ag_str whole = td_string(message);
  for (size_t at = 0; at + 1 < whole.size; at++) {
    if (whole.data[at] != '{' || whole.data[at + 1] == '{' || (at > 0 && whole.data[at - 1] == '{'))
      continue;
    cel_source source = {.value = message, .offset = at + 1, .holder = check->translator->user};
    const cel_node *node =
        parse_up_to_brace(check, ag_str_slice(whole, at + 1, whole.size), &source.text);
    ag_str braced = ag_str_slice(whole, at, at + source.text.size + 2);
    if (!node || (is_of_rule && is_placeholder(check, braced)))
      continue;
    const cel_value *value = cel_lower(&(cel_scope){check, .source = &source}, node);
    const pred *datum = cel_node_within(check, check->names, value->node);
    check->names = NULL; // so that they are read only after a failure
    test = pred_show(check->pool, PRED_ROLE_MESSAGE, braced,
                     CEL_NODE(check, show_datum_text, datum), test);
    at += braced.size - 1;
  }
  return test;
}
