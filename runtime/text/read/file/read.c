// The top level of a file, and what becomes of a failure.
#include "text/read/file/read.h"

#include "base/utf8.h"
#include "ir/op/uses.h"
#include "text/read/file/locate.h"
#include "text/read/file/metadata.h"
#include "text/read/op/form/plan.h"
#include "text/read/op/operation.h"
#include "text/read/value/dialect.h"

static void check_encoding(ag_scanner *in) {
  ag_str text = {in->begin, (size_t)(in->end - in->begin)};
  if (ag_str_starts_with(text, AG_STR("ML\xEFR")))
    ag_scan_fail(in, in->begin, "this is MLIR bytecode; convert it to text with '%s'",
                 AG_CONVERTING_COMMAND);
  else if (ag_utf8_is_wide(text))
    ag_scan_fail(in, in->begin, "the file is in UTF-16 or UTF-32; save it as UTF-8");
}

static void parse_top_level(ag_reader *reader, ag_block *block) {
  ag_scanner *in = &reader->in;
  while (ag_reader_built(reader, in->at) && ag_scan_peek(in)) {
    if (*in->at == '#' || *in->at == '!')
      ag_parse_alias_definition(reader);
    else if (ag_scan_accept_text(in, "{-#"))
      ag_parse_metadata(reader);
    else
      ag_parse_operation(reader, block);
  }
}

static ag_op *root_of(ag_reader *reader, ag_block *block) {
  ag_op *first = block->first;
  if (first == block->last && ag_op_is(first, AG_STR("builtin.module"))) {
    ag_op_detach(first);
    return first;
  }
  ag_draft module = ag_draft_start(
      reader, ag_name_intern(reader->context, AG_STR("builtin.module")), reader->in.begin);
  ag_region *body = ag_region_new(reader->context);
  ag_region_append(body, block);
  AG_STACK(reader, regions, body);
  return ag_draft_finish(reader, &module);
}

// Sends the error to the sink. False if memory ran out.
static bool report(const ag_reader *reader, const ag_sink *sink) {
  const ag_remark *error = &reader->in.error;
  const ag_remark *remark = &reader->in.note;
  ag_locator *locator = &reader->context->locator;
  ag_note notes[3] = {{.message = ag_buffer_text(&remark->text)}};
  if (remark->at)
    notes[0].place = ag_locator_place(locator, ag_reader_position(reader, remark->at));
  size_t note_count = remark->text.size > 0;
  if (reader->failed_plan)
    notes[note_count++] = (ag_note){.message = reader->failed_plan->note};
  if (ag_scan_was_cut_short(&reader->in))
    notes[note_count++] = (ag_note){.message = AG_STR("the input ends here; was it cut short?")};
  ag_diagnostic diagnostic = {.severity = AG_SEVERITY_ERROR,
                              .message = ag_buffer_text(&error->text),
                              .place =
                                  ag_locator_place(locator, ag_reader_position(reader, error->at)),
                              .notes = note_count > 0 ? notes : NULL,
                              .note_count = note_count};
  bool complete = !locator->failed && !error->text.failed && !remark->text.failed;
  if (complete)
    sink->report(sink->user, &diagnostic);
  return complete;
}

// Reports the reader's error and lets it go on.
static void excuse(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  in->status = report(reader, reader->sink) ? AG_OK : AG_OUT_OF_MEMORY;
  in->error.text.size = in->note.text.size = 0;
  in->note.at = NULL;
}

static ag_op *parse_file(ag_reader *reader) {
  ag_block *block = ag_block_new(reader->context);
  check_encoding(&reader->in);
  ag_scope outer = ag_scope_open(reader);
  parse_top_level(reader, block);
  if (!ag_reader_ok(reader))
    return NULL;
  ag_scope_check_uses(reader);
  ag_attach_late_locations(reader);
  if (reader->excuse && reader->in.status == AG_INVALID) { // a value or a location is not defined
    excuse(reader);
    ag_scope_make_stand_ins(reader);
  }
  ag_scope_close(reader, outer);
  if (!ag_reader_ok(reader))
    return NULL;
  ag_op *root = root_of(reader, block);
  ag_attach_metadata(reader, root);
  return ag_reader_built(reader, reader->in.end) ? root : NULL;
}

// After an error in the text, builders were given NULL and may have objected. That is no failure of
// the context, but running out of memory is.
static void settle_failure(const ag_reader *reader, const ag_sink *sink) {
  ag_context *context = reader->context;
  bool in_text = reader->in.status == AG_INVALID && context->status != AG_OUT_OF_MEMORY;
  context->status = AG_OK;
  if (!in_text || (sink && sink->report && !report(reader, sink)))
    context->status = AG_OUT_OF_MEMORY;
}

static ag_op *read_text(const ag_input_part *part, ag_context *context, const ag_sink *sink_or_null,
                        bool takes_snippets) {
  if (!ag_context_is_usable(context))
    return NULL;
  ag_str text = ag_utf8_skip_mark(part->bytes.size > 0 ? part->bytes : AG_STR(""));
  ag_position start = ag_source_add(
      context, (ag_source){ag_str_of(part->file_name), text, ag_locate_attrs, part->lines_before});
  if (!start)
    return NULL;
  ag_reader reader;
  ag_reader_start(&reader, context, text, start);
  reader.excuse = takes_snippets && sink_or_null ? excuse : NULL;
  reader.sink = sink_or_null;
  ag_links_defer(context);
  ag_op *root = parse_file(&reader);
  if (!root)
    settle_failure(&reader, sink_or_null);
  ag_reader_free(&reader);
  ag_links_reserve(context);
  return ag_context_is_usable(context) ? root : NULL;
}

ag_op *ag_read_part(ag_context *context, const char *file_name, size_t lines_before, ag_str text,
                    const ag_sink *sink_or_null) {
  ag_input_part part = {.file_name = file_name, .bytes = text, .lines_before = lines_before};
  return read_text(&part, context, sink_or_null, false);
}

ag_op *ag_read(ag_context *context, const char *file_name, ag_str text,
               const ag_sink *sink_or_null) {
  return ag_read_part(context, file_name, 0, text, sink_or_null);
}

static ag_op *read_input(const ag_input_part *part, ag_context *context, const ag_sink *sink) {
  return read_text(part, context, sink, true);
}

static bool is_blank(const ag_input_part *file) {
  ag_scanner in = ag_scanner_of(ag_utf8_skip_mark(file->bytes), NULL);
  return !ag_scan_peek(&in);
}

const ag_input_format ag_mlir_format = {
    .word = "mlir",
    .is_text = true,
    .can_be_split = true,
    .is_blank = is_blank,
    .read = read_input,
};
