// The cases in cases/: their results, and what must hold for every one of them.
#include "../ration.h"
#include "../unit.h"
#include "base/file.h"
#include "outcome.h"
#include "tests/unit/text/case_paths.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

// What makes a module of an attribute, and how that module is printed.
#define BEFORE "\"t.op\"() {a = [\n"
#define AFTER "]} : () -> ()\n"
#define PRINTED_BEFORE "\"builtin.module\"() ({\n  \"t.op\"() {a = ["
#define PRINTED_AFTER AFTER "}) : () -> ()\n"

typedef struct {
  ag_buffer text, result; // of a whole module
} example;

typedef void (*property)(ag_str text, ag_str result);

static void add_attribute_result(ag_buffer *result, ag_str line) {
  if (ag_str_strip_prefix(&line, AG_STR("error "))) {
    ag_buffer_format(result, "error %d%.*s\n", line.data[0] - '0' + 1, (int)line.size - 1,
                     line.data + 1);
    return;
  }
  ag_buffer_format(result, PRINTED_BEFORE "%.*s" PRINTED_AFTER, AG_STR_ARGS(line));
}

static void add_line(example *current, ag_str line, bool is_result, bool is_attribute) {
  if (is_result && is_attribute)
    add_attribute_result(&current->result, ag_str_slice(line, 3, line.size));
  else if (is_result)
    ag_buffer_format(&current->result, "%.*s\n", AG_STR_ARGS(ag_str_slice(line, 3, line.size)));
  else if (line.size > 0 && !ag_str_starts_with(line, AG_STR("//")))
    ag_buffer_format(&current->text, is_attribute ? BEFORE "%.*s\n" AFTER : "%.*s\n",
                     AG_STR_ARGS(line));
}

static void check_file(const char *path, property check) {
  ag_buffer file = {0};
  ck_assert_int_eq(ag_file_read(path, &file), 0);
  bool is_attribute = strstr(path + strlen(CASE_FOLDER), "/attributes/");
  example current = {0};
  ag_splitter lines = ag_str_split(ag_buffer_text(&file), AG_STR("\n"), AG_KEEP_EMPTY);
  for (ag_str line; ag_splitter_next(&lines, &line);) {
    bool is_result = line.size >= 2 && strchr("=~!", line.data[0]) && line.data[1] == '>';
    if (!is_result && current.result.size > 0) {
      check(ag_buffer_text(&current.text), ag_buffer_text(&current.result));
      current.text.size = current.result.size = 0;
    }
    add_line(&current, line, is_result, is_attribute);
  }
  ck_assert_msg(current.text.size == 0, "%s ends in a case without a result", path);
  ag_buffer_free(&current.text);
  ag_buffer_free(&current.result);
  ag_buffer_free(&file);
}

static void check_all(property check) {
  glob_t files;
  ck_assert_int_eq(glob(CASE_FOLDER "/*/*.txt", 0, NULL, &files), 0);
  for (size_t i = 0; i < files.gl_pathc; i++)
    check_file(files.gl_pathv[i], check);
  globfree(&files);
}

static bool is_error(ag_str result) { return ag_str_starts_with(result, AG_STR("error ")); }

static void gives(ag_str text, ag_str result) {
  ag_buffer out = {0};
  outcome_of(text, NULL, &out);
  ck_assert_msg(ag_str_equal(ag_buffer_text(&out), result), "%.*s\ngives\n%s", AG_STR_ARGS(text),
                ag_buffer_text(&out).data);
  ag_buffer_free(&out);
}

START_TEST(each_gives_its_result) { check_all(gives); }

static void reads_back(ag_str text, ag_str result) {
  (void)text;
  if (!is_error(result))
    gives(result, result);
}

START_TEST(what_is_printed_reads_back) { check_all(reads_back); }

static void gives_when_saved_on_windows(ag_str text, ag_str result) {
  ag_buffer saved = {0};
  ag_buffer_add_text(&saved, "\xEF\xBB\xBF");
  for (size_t i = 0; i < text.size; i++) {
    ag_buffer_add_text(&saved, text.data[i] == '\n' ? "\r" : "");
    ag_buffer_add_char(&saved, text.data[i]);
  }
  gives(ag_buffer_text(&saved), result);
  ag_buffer_free(&saved);
}

START_TEST(byte_order_marks_and_line_ends_change_nothing) {
  check_all(gives_when_saved_on_windows);
}

// The reader remembers text only where enough follows it.
static void gives_when_remembered(ag_str text, ag_str result) {
  ag_buffer longer = {0};
  ag_buffer_add(&longer, text);
  ag_buffer_add_repeated(&longer, '\n', 8192);
  gives(ag_buffer_text(&longer), result);
  ag_buffer_free(&longer);
}

START_TEST(remembering_text_changes_nothing) { check_all(gives_when_remembered); }

// A cut between two ops or aliases may only leave something undefined.
static void look_for_cause(void *is_named, const ag_diagnostic *error) {
  bool *named = is_named;
  *named = ag_str_contains(error->message, AG_STR("undeclared SSA value"));
  for (size_t i = 0; i < error->note_count; i++)
    *named |= ag_str_contains(error->notes[i].message, AG_STR("cut short"));
}

static void may_be_cut_anywhere(ag_str text, ag_str result) {
  ag_context *context = ag_context_new(NULL);
  for (size_t size = 1; size < text.size && !is_error(result); size++) {
    char *cut = memcpy(malloc(size), text.data, size); // so that a sanitizer sees its end
    bool is_named = false;
    if (!ag_read(context, "case", (ag_str){cut, size}, &(ag_sink){look_for_cause, &is_named}) &&
        !is_named)
      ck_abort_msg("no word of the cut in: %.*s", (int)size, cut);
    ag_context_reset(context);
    free(cut);
  }
  ag_context_free(context);
}

START_TEST(a_truncated_file_is_read_or_said_to_be_cut_short) { check_all(may_be_cut_anywhere); }

static void survives_each_failure(ag_str text, ag_str result) {
  ag_buffer out = {0};
  for (unit_ration memory = {0}; unit_ration_next(&memory); out.size = 0) {
    bool gave_up = outcome_of(text, &memory.allocator, &out) == AG_OUT_OF_MEMORY;
    if (gave_up ? !unit_ration_failed(&memory) : !ag_str_equal(ag_buffer_text(&out), result))
      ck_abort_msg("%.*s\nwithout allocation %zu gives\n%s", AG_STR_ARGS(text), memory.failing,
                   ag_buffer_text(&out).data);
  }
  ag_buffer_free(&out);
}

START_TEST(any_allocation_may_fail) { check_all(survives_each_failure); }

UNIT_SUITE("text cases", each_gives_its_result, what_is_printed_reads_back,
           byte_order_marks_and_line_ends_change_nothing, remembering_text_changes_nothing,
           a_truncated_file_is_read_or_said_to_be_cut_short, any_allocation_may_fail)
