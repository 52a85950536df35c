// The look-up tables and the reporting that the parts of gen/model share.
#include "model/builder.h"

#include <string.h>

const void **model_known(model_builder *builder, model_table table, const void *object,
                         ag_str text) {
  ag_buffer *key = &builder->key;
  key->size = 0;
  ag_buffer_add_char(key, (char)table);
  ag_buffer_add(key, (ag_str){(const char *)&object, sizeof object});
  ag_buffer_add(key, text);
  const void **place = ag_map_get(&builder->known, ag_buffer_text(key));
  if (!place) {
    place = NEW(builder->arena, const void *);
    *ag_map_at(&builder->known, ag_arena_copy(builder->arena, ag_buffer_text(key))) = place;
  }
  return place;
}

record_note *model_note(model_builder *builder, const td_record *record) {
  if (td_index(record) < td_record_count(builder->records))
    return &builder->notes[td_index(record)];
  const void **note = model_known(builder, KNOWN_NOTE, record, (ag_str){0}); // of a bundled file
  if (!*note)
    *note = NEW(builder->arena, record_note);
  return (record_note *)*note;
}

bool model_admit(model_builder *builder, size_t count, source_span span) {
  if (model_is_full(builder))
    return false;
  builder->admitted += count;
  if (model_is_full(builder))
    report_error(builder->diagnostics, span,
                 "the ops, sets and enums have more than %d parts in all", MODEL_MAX_PARTS);
  return !model_is_full(builder);
}

void model_mistake(model_builder *builder, source_span span, const char *format, ...) {
  ag_buffer message = {.allocator = &memory_or_exit};
  va_list arguments;
  va_start(arguments, format);
  ag_buffer_format_list(&message, format, arguments);
  va_end(arguments);
  (builder->partial ? report_warning : report_error)(builder->diagnostics, span, "%s",
                                                     ag_buffer_text(&message).data);
  ag_buffer_free(&message);
}

void model_report_rival(model_builder *builder, const td_record *record, const td_record *first,
                        const char *noun, ag_str name) {
  report_error(builder->diagnostics, td_site(record),
               "%s '%.*s' has different declarations in two rule files", noun, AG_STR_ARGS(name));
  report_note(builder->diagnostics, td_site(first), "the other is here");
}

bool model_is_users_def(const model_builder *builder, const td_record *record) {
  return !td_is_anonymous(record) &&
         !source_is_base(builder->diagnostics->sources, td_site(record));
}

bool model_is_included(const model_builder *builder, source_span span) {
  const source_set *sources = builder->diagnostics->sources;
  const source_file *file = source_file_of(sources, span);
  return file && source_file_of(sources, file->included_at);
}

const char *model_describe_use(model_builder *builder, const model_use *use) {
  return model_describe(builder->arena, use->part, use->owner, use->name);
}
