// Loading an input, finding its format, and cutting it into parts.
#include "driver/input.h"

#include "base/ascii.h"
#include "base/utf8.h"
#include "driver/formats.h"

#include <attrgen/str.h>
#include <errno.h>
#include <string.h>

void ag_input_add_options(ag_command_line *line, ag_input_options *options) {
  char *words = strcpy(options->format_words, "auto");
  for (const ag_input_format *const *format = ag_input_formats; *format; format++)
    snprintf(words + strlen(words), sizeof options->format_words - strlen(words), "|%s",
             (*format)->word);
  const ag_option table[] = {
      {"input-format", 0, words, "what the input holds (default: by name and content)",
       .choice = &options->format},
      {"split-input-file", .help = "read each part between '" AG_PART_DIVIDER "' lines on its own",
       .flag = &options->split},
  };
  ag_options_add_all(line, table, AG_COUNT(table));
}

static const ag_input_format *recognise(const ag_input_part *file) {
  for (const ag_input_format *const *format = ag_input_formats; *format; format++)
    if ((*format)->recognises && (*format)->recognises(file))
      return *format;
  return ag_input_formats[0];
}

// Loads `path`, or the file of that name in it. Returns 0 or an errno.
static int load(ag_input *input, const char *path, const char *file_in_folder) {
  input->path.size = 0;
  ag_buffer_add_text(&input->path, path);
  if (file_in_folder)
    ag_buffer_format(&input->path, "%s%s",
                     ag_str_ends_with(ag_str_of(path), AG_STR("/")) ? "" : "/", file_in_folder);
  return input->path.failed ? ENOMEM
                            : ag_file_view_open(&input->file, ag_buffer_text(&input->path).data);
}

static bool load_file_or_folder(ag_input *input, const char *path, ag_buffer *problem) {
  int error = load(input, path, NULL);
  const char *wanted = NULL;
  for (size_t i = 0; ag_input_formats[i] && error == (wanted ? ENOENT : EISDIR); i++) {
    const char *name = ag_input_formats[i]->file_in_folder;
    if (name)
      error = load(input, path, name);
    wanted = wanted ? wanted : name;
  }
  if (wanted && error == ENOENT)
    ag_buffer_format(problem, "cannot read '%s': it is a folder, and holds no %s", path, wanted);
  else if (error)
    ag_buffer_format(problem, "cannot read '%s': %s", ag_buffer_text(&input->path).data,
                     strerror(error));
  return !error;
}

bool ag_input_load(ag_input *input, const char *path, const ag_input_options *options,
                   const ag_sink *sink, ag_buffer *problem) {
  if (!load_file_or_folder(input, path, problem))
    return false;
  const char *name = ag_buffer_text(&input->path).data;
  ag_input_part file = {.file_name = strcmp(path, "-") == 0 ? AG_STANDARD_INPUT_NAME : name,
                        .bytes = input->file.bytes,
                        .libraries = options->libraries,
                        .rules = options->rules,
                        .rule_count = options->rule_count};
  const ag_input_format *format =
      options->format ? ag_input_formats[options->format - 1] : recognise(&file);
  const char *obstacle = format->obstacle ? format->obstacle(&file) : NULL;
  if (obstacle) {
    ag_buffer_format(problem, "cannot read '%s': %s", name, obstacle);
    return false;
  }
  if (format->is_blank && format->is_blank(&file))
    sink->report(sink->user,
                 &(ag_diagnostic){.severity = AG_SEVERITY_WARNING,
                                  .message = AG_STR("the input is empty: it holds no op"),
                                  .place.file = ag_str_of(file.file_name)});
  input->format = format;
  input->whole = file;
  input->is_split = options->split && format->can_be_split;
  return true;
}

// The heading of a pass's dump, "// -----// IR Dump After ...", divides parts too.
static bool is_divider(ag_str line) {
  line = ag_trim(ag_utf8_skip_mark(line));
  return ag_str_strip_prefix(&line, AG_STR(AG_PART_DIVIDER)) &&
         (line.size == 0 || ag_str_starts_with(line, AG_STR("//")));
}

static size_t count_line_ends(ag_str text) {
  size_t count = 0;
  for (size_t i = 0; i < text.size; i++)
    count += text.data[i] == '\n';
  return count;
}

bool ag_input_next_part(const ag_input *input, ag_input_part *part) {
  ag_str all = input->whole.bytes;
  bool is_first = !part->file_name;
  if (is_first) {
    *part = input->whole;
  } else {
    size_t start = (size_t)(part->bytes.data - all.data) + part->bytes.size;
    if (start == all.size)
      return false;
    part->lines_before += count_line_ends(part->bytes);
    part->bytes = ag_str_slice(all, start, all.size);
  }
  ag_splitter lines = ag_str_split(part->bytes, AG_STR("\n"), AG_KEEP_EMPTY);
  for (ag_str line; input->is_split && ag_splitter_next(&lines, &line);)
    if ((is_first || line.data != part->bytes.data) && is_divider(line)) {
      part->bytes.size = (size_t)(line.data - part->bytes.data);
      break;
    }
  return true;
}

void ag_input_free(ag_input *input) {
  ag_buffer_free(&input->path);
  ag_file_view_close(&input->file);
}
