// The stack of included files, and the tokens that are read by searching for their end.
#include "grammar/tablegen/reader.h"

#include "grammar/catalog.h"
#include "grammar/renamed.h"

#include "base/file.h"
#include "base/utf8.h"

#include <attrgen/str.h>
#include <errno.h>
#include <string.h>

// Most of a portion is dropped at the next string or comment, so the first is small.
enum { FIRST_PORTION = 64 };

source_span td_reader_span(const td_reader *reader, const char *begin, const char *end) {
  const source_file *file = reader->input.file;
  return (source_span){file->offset + (uint32_t)(begin - file->text.data),
                       file->offset + (uint32_t)(end - file->text.data)};
}

td_word td_reader_word(const td_reader *reader) {
  const td_input *input = &reader->input;
  return (td_word){{input->start, (size_t)(input->at - input->start)},
                   td_reader_span(reader, input->start, input->at)};
}

bool td_reader_error(td_reader *reader, source_span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_error_list(reader->job->diagnostics, span, format, arguments);
  va_end(arguments);
  if (++reader->errors == TD_MAX_ERRORS)
    reader->stopped = true;
  return false;
}

// ---- Files

static void enter(td_reader *reader, const source_file *file) {
  const char *text = file->text.data;
  reader->input = (td_input){.file = file,
                             .start = text,
                             .at = text,
                             .end = text + file->text.size,
                             .outer_conditionals = reader->conditionals.count};
  if (ag_utf8_is_wide(file->text)) {
    td_reader_error(reader, td_reader_span(reader, text, text),
                    "the file is in UTF-16 or UTF-32; save it as UTF-8");
    reader->stopped = true;
  }
}

void td_reader_start(td_reader *reader, const td_parse_job *job) {
  *reader = (td_reader){.job = job,
                        .arena.allocator = &memory_or_exit,
                        .macros.allocator = &memory_or_exit,
                        .branch_ends.allocator = &memory_or_exit};
  for (size_t i = 0; i < job->macro_count; i++)
    *ag_map_at(&reader->macros, ag_str_of(job->macros[i])) = reader;
  enter(reader, job->file);
  td_reader_refeed(reader);
}

void td_reader_free(td_reader *reader) {
  ag_map_free(&reader->macros);
  ag_map_free(&reader->branch_ends);
  ag_arena_free(&reader->arena);
}

size_t td_reader_feed(td_reader *reader, char *buffer, size_t room) {
  size_t size = reader->stopped ? 0 : (size_t)(reader->input.end - reader->fed);
  if (size > room)
    size = room;
  if (size > reader->portion) {
    size = reader->portion;
    reader->portion *= 2;
  }
  memcpy(buffer, reader->fed, size);
  reader->fed += size;
  return size;
}

void td_reader_refeed(td_reader *reader) {
  reader->fed = reader->input.at;
  reader->portion = FIRST_PORTION;
}

// C would find a file beside the one that includes it, so people expect TableGen to.
static bool advise_on_neighbour(td_reader *reader, ag_str name) {
  const char *path = reader->input.file->path;
  int size = (int)(ag_file_name(path) - path);
  ag_str neighbour = memory_format(&reader->arena, "%.*s%.*s", size, path, AG_STR_ARGS(name));
  if (size == 0 || !source_probe_holds(&(source_probe){neighbour.data, .is_file = true}))
    return false;
  report_note(reader->job->diagnostics, (source_span){0},
              "an include is not looked for beside the file that has it; add -I '%.*s'",
              size > 1 ? size - 1 : size, path);
  return true;
}

static void advise_on_include(const td_parse_job *job, td_word name) {
  const source_span nowhere = {0};
  catalog *files = catalog_new(job->sources);
  const char *near = catalog_suggest_file(files, name.text);
  if (near)
    report_suggestion(job->diagnostics, name.span,
                      &(ag_suggestion){.best = ag_str_of(near), .found = true});
  const char *mlir = source_mlir_directory(job->sources);
  bool is_mlirs = ag_str_starts_with(name.text, AG_STR("mlir/"));
  if (is_mlirs && !mlir)
    report_note(
        job->diagnostics, nowhere,
        "only some of MLIR's files are bundled; to use an installed MLIR, add "
        "-I \"$(llvm-config --includedir)\", or another folder that holds mlir/IR/OpBase.td");
  else if (is_mlirs && !near)
    report_note(job->diagnostics, nowhere,
                "the bundled copies of MLIR's files are not used, since '%s' has mlir/IR/OpBase.td",
                mlir);
  else if (!near)
    report_note(job->diagnostics, nowhere,
                "includes are looked for in the working directory and each -I directory");
  catalog_free(files);
}

static void report_include(td_reader *reader, td_word name, int error) {
  if (error == EFBIG) {
    td_reader_error(reader, name.span, "the source files add up to more than %d MiB",
                    SOURCE_MAX_BYTES >> 20);
  } else if (error != ENOENT) {
    td_reader_error(reader, name.span, "cannot read '%.*s': %s", AG_STR_ARGS(name.text),
                    strerror(error));
  } else {
    td_reader_error(reader, name.span, "could not find include file '%.*s'",
                    AG_STR_ARGS(name.text));
    if (!advise_on_neighbour(reader, name.text) &&
        !renamed_explain(reader->job->diagnostics, name.text))
      advise_on_include(reader->job, name);
  }
}

static bool try_include(td_reader *reader, td_word name) {
  if (reader->includers.count == TD_MAX_INCLUDE_DEPTH)
    return td_reader_error(reader, name.span,
                           "includes nest more than %d deep; does a file lack an #ifndef guard?",
                           TD_MAX_INCLUDE_DEPTH);
  if (reader->include_count++ == TD_MAX_INCLUDES)
    return td_reader_error(reader, name.span, "more than %d includes", TD_MAX_INCLUDES);
  const source_file *file;
  int error = source_include(reader->job->sources, name.text, name.span, &file);
  if (error) {
    report_include(reader, name, error);
    return false;
  }
  reader->input.previous = reader->input.at;
  LIST_PUSH(&reader->arena, &reader->includers, reader->input);
  enter(reader, file);
  return true;
}

void td_reader_include(td_reader *reader, td_word name) {
  if (!try_include(reader, name))
    reader->stopped = true;
}

bool td_reader_leave(td_reader *reader) {
  if (!reader->stopped && reader->conditionals.count > reader->input.outer_conditionals) {
    td_reader_error(reader, reader->conditionals.items[reader->conditionals.count - 1].span,
                    "this conditional has no #endif");
    report_note(reader->job->diagnostics,
                td_reader_span(reader, reader->input.end, reader->input.end), "the file ends here");
    reader->stopped = true;
  }
  if (reader->stopped || !reader->includers.count)
    return false;
  reader->input = reader->includers.items[--reader->includers.count];
  return true;
}

// ---- Tokens

static const char *find(const td_input *input, const char *from, char byte) {
  const char *found = memchr(from, byte, (size_t)(input->end - from));
  return found ? found : input->end;
}

static bool runs_to_the_end(td_reader *reader, const char *opener, const char *message) {
  reader->input.at = reader->input.end;
  reader->stopped = true;
  return td_reader_error(reader, td_reader_span(reader, opener, opener + 2), "%s", message);
}

void td_read_line_comment(td_reader *reader) {
  reader->input.at = find(&reader->input, reader->input.at, '\n');
}

bool td_read_block_comment(td_reader *reader) {
  td_input *input = &reader->input;
  size_t depth = 1;
  for (const char *at = input->at; at < input->end; at++) {
    bool opens = at[0] == '/' && at[1] == '*';
    if (!opens && !(at[0] == '*' && at[1] == '/'))
      continue;
    at++;
    depth = opens ? depth + 1 : depth - 1;
    if (depth == 0) {
      input->at = at + 1;
      return true;
    }
  }
  return runs_to_the_end(reader, input->at - 2, "this comment has no closing '*/'");
}

bool td_read_code(td_reader *reader, td_word *out) {
  td_input *input = &reader->input;
  const char *body = input->at;
  for (const char *at = body; (at = find(input, at, '}')) < input->end;) {
    // The byte after a brace is used up by the look at it, so "}}]" does not close.
    if (at[1] == ']') {
      input->at = at + 2;
      *out = (td_word){{body, (size_t)(at - body)}, td_reader_word(reader).span};
      return true;
    }
    at += at + 1 < input->end ? 2 : 1;
  }
  return runs_to_the_end(reader, input->start, "this code has no closing '}]'");
}

static bool undo_escapes(td_reader *reader, ag_str *text) {
  char *plain = ag_arena_allocate(reader->job->texts, text->size);
  size_t size = 0;
  for (const char *at = text->data; at < text->data + text->size; at++) {
    char byte = *at;
    if (byte == '\\') {
      byte = *++at;
      if (byte == 'n' || byte == 't')
        byte = byte == 'n' ? '\n' : '\t';
      else if (byte != '\\' && byte != '"' && byte != '\'')
        return td_reader_error(reader, td_reader_span(reader, at - 1, at + 1),
                               "unknown escape; there are \\\\, \\', \\\", \\t and \\n");
    }
    plain[size++] = byte;
  }
  *text = (ag_str){plain, size};
  return true;
}

bool td_read_string(td_reader *reader, td_word *out) {
  td_input *input = &reader->input;
  const char *body = input->at;
  const char *at = body;
  bool has_escapes = false;
  for (; (at += strcspn(at, "\"\\\n")) < input->end && *at != '"' && *at != '\n'; at++) {
    has_escapes |= *at == '\\';
    at += *at == '\\' && at[1] != '\n' && at + 1 < input->end;
  }
  input->at = at + (*at == '"');
  *out = (td_word){{body, (size_t)(at - body)}, td_reader_word(reader).span};
  if (*at != '"')
    return td_reader_error(reader, out->span, "this string has no closing '\"' on its line");
  return !has_escapes || undo_escapes(reader, &out->text);
}

bool td_read_number(td_reader *reader, size_t prefix, unsigned base, int64_t *out) {
  td_word word = td_reader_word(reader);
  bool negative = word.text.data[0] == '-';
  uint64_t limit = negative ? (uint64_t)INT64_MAX + 1 : UINT64_MAX;
  uint64_t number = 0;
  for (size_t i = prefix; i < word.text.size; i++) {
    unsigned byte = (unsigned char)word.text.data[i];
    unsigned digit = byte <= '9' ? byte - '0' : (byte | 0x20) - 'a' + 10;
    if (number > (limit - digit) / base)
      return td_reader_error(reader, word.span, "this number does not fit in 64 bits");
    number = number * base + digit;
  }
  *out = (int64_t)(negative ? 0 - number : number);
  return true;
}

void td_read_stray(td_reader *reader) {
  td_input *input = &reader->input;
  uint32_t code;
  size_t size = ag_utf8_decode((ag_str){input->start, (size_t)(input->end - input->start)}, &code);
  input->at = input->start + (size ? size : 1);
  source_span span = td_reader_word(reader).span;
  if (size == 0)
    td_reader_error(reader, span, "unexpected byte 0x%02X", (unsigned char)*input->start);
  else if (code > ' ' && code <= '~')
    td_reader_error(reader, span, "unexpected character '%c'", *input->start);
  else
    td_reader_error(reader, span, "unexpected character U+%04X", (unsigned)code);
}
