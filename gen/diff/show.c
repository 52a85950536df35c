// Findings as JSON, and as diagnostics.
#include "base/json.h"
#include "diff/diff.h"

static void add_member(ag_buffer *out, const char *key, ag_str value) {
  ag_buffer_format(out, ", \"%s\": ", key);
  ag_json_add_string(out, value);
}

static void add_place(ag_buffer *out, const char *key, const model *side, source_span span) {
  source_position at = source_locate(side->sources, span);
  if (!at.file)
    return;
  ag_buffer_format(out, ", \"%s\": {\"file\": ", key);
  ag_json_add_string(out, ag_str_of(at.file->path));
  ag_buffer_format(out, ", \"line\": %zu}", at.line);
}

static void add_json(ag_buffer *out, const diff *self, const diff_finding *finding) {
  ag_buffer_format(out, "{\"verdict\": \"%s\"", finding->is_breaking ? "breaking" : "undecided");
  add_member(out, "op", finding->op);
  add_member(out, "rule", finding->rule);
  add_member(out, "message", ag_str_of(finding->message));
  add_place(out, "old", self->before, finding->old_span);
  add_place(out, "new", self->after, finding->new_span);
  if (finding->is_breaking) {
    add_member(out, "example", finding->example);
    add_member(out, "error", finding->error);
  } else {
    add_member(out, "reason", ag_str_of(finding->obstacle));
  }
  ag_buffer_add_text(out, "}\n");
}

ag_str diff_json(const diff *self) {
  ag_buffer out = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < self->findings.count; i++)
    add_json(&out, self, &self->findings.items[i]);
  return memory_take(self->arena, &out);
}

static void print_finding(const diff *self, FILE *out, const diff_finding *finding) {
  report of_old = report_to(out, self->before->sources);
  report of_new = report_to(out, self->after->sources);
  bool is_gone = !source_locate(of_new.sources, finding->new_span).file;
  report_error(is_gone ? &of_old : &of_new, is_gone ? finding->old_span : finding->new_span,
               "%s: %s", finding->is_breaking ? "breaking" : "undecided", finding->message);
  if (!is_gone && source_locate(of_old.sources, finding->old_span).file)
    report_note(&of_old, finding->old_span, "it was declared here");
  if (!finding->is_breaking) {
    report_note(&of_new, (source_span){0}, "there is no proof and no example: %s",
                finding->obstacle);
    return;
  }
  report_note(&of_new, (source_span){0}, "the old rules accept this:");
  ag_splitter lines = ag_str_split(finding->example, AG_STR("\n"), AG_DROP_EMPTY);
  for (ag_str line; ag_splitter_next(&lines, &line);)
    fprintf(out, "    %.*s\n", AG_STR_ARGS(line));
  report_note(&of_new, (source_span){0}, "the new rules say: %.*s", AG_STR_ARGS(finding->error));
}

void diff_print_findings(const diff *self, FILE *out) {
  for (size_t i = 0; i < self->findings.count; i++)
    print_finding(self, out, &self->findings.items[i]);
}

ag_str diff_summary(const diff *self) {
  size_t breaking = 0, count = self->findings.count;
  for (size_t i = 0; i < count; i++)
    breaking += self->findings.items[i].is_breaking;
  return count ? memory_format(self->arena, "%zu breaking, %zu undecided\n", breaking,
                               count - breaking)
               : AG_STR("the new rules accept all that the old rules do\n");
}
