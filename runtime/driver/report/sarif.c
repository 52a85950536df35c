// Writing a SARIF log piece by piece, so that results are printed as they are found.
#include "driver/report/sarif.h"

#include "base/ascii.h"
#include "base/json.h"
#include "base/map.h"
#include "verify/job/verifier.h"

#include <attrgen/str.h>

// SARIF counts columns in characters. Counting them again for each fault of one huge line would
// take quadratic time, so a later column than this is left out.
enum { LAST_COLUMN = 10000 };

// What a fault that no rule found is filed under, such as a syntax error.
#define NO_RULE "<input>"

static void add_string(ag_buffer *out, const char *before, ag_str value) {
  ag_buffer_add_text(out, before);
  ag_json_add_string(out, value);
}

static void add_uri(ag_buffer *out, ag_str path) {
  ag_buffer_add_text(out, path.data[0] == '/' ? "\"file://" : "\"");
  for (size_t i = 0; i < path.size; i++) {
    char byte = path.data[i];
    if (ag_is_word_byte(byte) || ag_is_one_of(byte, "/-.~"))
      ag_buffer_add_char(out, byte);
    else
      ag_buffer_format(out, "%%%02X", (unsigned)(uint8_t)byte);
  }
  ag_buffer_add_char(out, '"');
}

static size_t column_in_characters(ag_place place) {
  size_t column = place.column;
  for (size_t i = 0; i + 1 < place.column && i < place.line_text.size; i++)
    column -= ((uint8_t)place.line_text.data[i] & 0xc0) == 0x80;
  return column;
}

static void add_physical_location(ag_buffer *out, ag_place place) {
  ag_buffer_add_text(out, "\"physicalLocation\":{\"artifactLocation\":{\"uri\":");
  add_uri(out, place.file);
  ag_buffer_add_char(out, '}');
  if (place.line) {
    ag_buffer_format(out, ",\"region\":{\"startLine\":%zu", place.line);
    if (place.column && place.column <= LAST_COLUMN)
      ag_buffer_format(out, ",\"startColumn\":%zu", column_in_characters(place));
    ag_buffer_add_char(out, '}');
  }
  ag_buffer_add_char(out, '}');
}

static void add_location(ag_buffer *out, const ag_diagnostic *diagnostic) {
  ag_buffer_add_text(out, ",\"locations\":[{");
  add_physical_location(out, diagnostic->place);
  if (diagnostic->node.size) {
    add_string(out, ",\"logicalLocations\":[{\"name\":", diagnostic->node);
    if (diagnostic->function.size)
      add_string(out, "},{\"kind\":\"function\",\"name\":", diagnostic->function);
    ag_buffer_add_text(out, "}]");
  }
  ag_buffer_add_text(out, "}]");
}

// In a SARIF message {0} is a placeholder, so a plain brace is doubled.
static void add_line(ag_buffer *text, ag_str line) {
  for (size_t i = 0; i < line.size; i++) {
    ag_buffer_add_char(text, line.data[i]);
    if (ag_is_one_of(line.data[i], "{}"))
      ag_buffer_add_char(text, line.data[i]);
  }
}

// Viewers show only the message at first, so the notes that have no place of their own join it.
static void add_message(ag_buffer *out, ag_str message, const ag_note *notes, size_t note_count) {
  ag_buffer text = {0};
  add_line(&text, message);
  for (size_t i = 0; i < note_count; i++) {
    if (notes[i].place.file.size)
      continue;
    ag_buffer_add_char(&text, '\n');
    add_line(&text, notes[i].message);
  }
  add_string(out, ",\"message\":{\"text\":", ag_buffer_text(&text));
  ag_buffer_add_char(out, '}');
  out->failed |= text.failed;
  ag_buffer_free(&text);
}

static void add_related_locations(ag_buffer *out, const ag_diagnostic *diagnostic) {
  ag_buffer_add_text(out, ",\"relatedLocations\":[");
  for (size_t i = 0, id = 0; i < diagnostic->note_count; i++) {
    const ag_note *note = &diagnostic->notes[i];
    if (!note->place.file.size)
      continue;
    ag_buffer_format(out, "%s{\"id\":%zu,", id ? "," : "", id);
    add_physical_location(out, note->place);
    add_message(out, note->message, NULL, 0);
    ag_buffer_add_char(out, '}');
    id++;
  }
  ag_buffer_add_char(out, ']');
}

void ag_append_sarif_result(ag_buffer *out, const ag_diagnostic *diagnostic) {
  add_string(out, ",\n{\"ruleId\":", diagnostic->rule.size ? diagnostic->rule : AG_STR(NO_RULE));
  ag_buffer_format(out, ",\"level\":\"%s\"",
                   diagnostic->severity == AG_SEVERITY_ERROR ? "error" : "warning");
  add_message(out, diagnostic->message, diagnostic->notes, diagnostic->note_count);
  if (diagnostic->place.file.size)
    add_location(out, diagnostic);
  add_related_locations(out, diagnostic);
  ag_buffer_add_char(out, '}');
}

// Rules of several files may share a name, and SARIF allows each name once.
static void add_rules(ag_buffer *out, const ag_verifier *verifier) {
  ag_map listed = {0};
  ag_buffer_add_text(out, "{\"id\":\"" NO_RULE "\"}");
  ag_rule_info rule;
  for (size_t i = 0; ag_verifier_describe(verifier, i, &rule); i++) {
    size_t before = listed.count;
    out->failed |= rule.is_selected && !ag_map_at(&listed, ag_str_of(rule.name));
    if (listed.count == before)
      continue;
    add_string(out, ",{\"id\":", ag_str_of(rule.name));
    ag_buffer_add_char(out, '}');
  }
  ag_map_free(&listed);
}

ag_exit ag_sarif_open_log(const char *program, const ag_verifier *verifier) {
  ag_buffer out = {0};
  ag_buffer_add_text(&out, "{\"version\":\"2.1.0\",\"runs\":[{\n"
                           "\"tool\":{\"driver\":{\"name\":\"attrgen\",\"rules\":[");
  add_rules(&out, verifier);
  ag_buffer_add_text(&out, "]}},\n\"columnKind\":\"unicodeCodePoints\",\n\"results\":[");
  ag_exit status = out.failed ? ag_console_error(program, "out of memory")
                              : ag_console_print(program, ag_buffer_text(&out));
  ag_buffer_free(&out);
  return status;
}

ag_exit ag_sarif_close_log(const char *program, ag_exit status) {
  char text[80];
  snprintf(text, sizeof text, "\n],\n\"invocations\":[{\"executionSuccessful\":%s}]}]}\n",
           status == AG_EXIT_NOT_DONE ? "false" : "true");
  return ag_console_print(program, ag_str_of(text)) ? AG_EXIT_NOT_DONE : status;
}
