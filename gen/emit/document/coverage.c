// The coverage report: totals for each part of an op, the causes of what is not checked, ranked by
// what removing one would gain, and then each unchecked thing under its first cause.
#include "emit/document/coverage.h"

#include "base/excerpt.h"
#include "base/json.h"

#include <stdlib.h>

static const char *const plurals[MODEL_PART_COUNT] = {
    [MODEL_PART_ATTRIBUTE] = "attributes", [MODEL_PART_PROPERTY] = "properties",
    [MODEL_PART_OPERAND] = "operands",     [MODEL_PART_RESULT] = "results",
    [MODEL_PART_REGION] = "regions",       [MODEL_PART_SUCCESSOR] = "successors",
    [MODEL_PART_CONDITION] = "conditions", [MODEL_PART_RULE] = "rules",
    [MODEL_PART_PARAMETER] = "parameters", [MODEL_PART_CONSTRAINT] = "constraints",
    [MODEL_PART_TRAIT] = "traits",         [MODEL_PART_INTERFACE] = "interfaces",
    [MODEL_PART_VERIFIER] = "verifiers",
};

typedef struct {
  size_t declared, checked, partly, unchecked;
} part_total;

typedef struct {
  const model_cause *cause;
  size_t affects;   // the unchecked things that have it
  size_t completes; // those that have no other
} ranked_cause;

typedef struct {
  const model_unchecked *item;
  size_t rank; // the best among its causes
} ranked_item;

typedef struct {
  ag_arena *arena;
  const model *model;
  part_total totals[MODEL_PART_COUNT];
  size_t complete_ops; // those with nothing unchecked
  ranked_cause *causes;
  size_t *ranks; // for each cause's index, its place in `causes`
  ranked_item *items;
  ag_buffer out;
} survey;

static int ascending(size_t a, size_t b) { return (a > b) - (a < b); }

// What a binding can remove comes first.
static int compare_causes(const void *left, const void *right) {
  const ranked_cause *a = left;
  const ranked_cause *b = right;
  int order = ascending(b->cause->cpp_name.size > 0, a->cause->cpp_name.size > 0);
  order = order ? order : ascending(b->completes, a->completes);
  order = order ? order : ascending(b->affects, a->affects);
  return order ? order : ascending(a->cause->index, b->cause->index);
}

static int compare_items(const void *left, const void *right) {
  const ranked_item *a = left;
  const ranked_item *b = right;
  return a->rank != b->rank ? ascending(a->rank, b->rank)
                            : (a->item > b->item) - (a->item < b->item);
}

static void rank_causes(survey *self) {
  const model *all = self->model;
  self->causes = NEW_ARRAY(self->arena, ranked_cause, all->cause_count);
  for (size_t i = 0; i < all->cause_count; i++)
    self->causes[i].cause = all->causes[i];
  for (size_t i = 0; i < all->unchecked_count; i++)
    for (size_t k = 0; k < all->unchecked[i].cause_count; k++) {
      ranked_cause *entry = &self->causes[all->unchecked[i].causes[k]->index];
      entry->affects++;
      entry->completes += all->unchecked[i].cause_count == 1;
    }
  qsort(self->causes, all->cause_count, sizeof *self->causes, compare_causes);
  self->ranks = NEW_ARRAY(self->arena, size_t, all->cause_count);
  for (size_t i = 0; i < all->cause_count; i++)
    self->ranks[self->causes[i].cause->index] = i;
}

static void rank_items(survey *self) {
  const model *all = self->model;
  self->items = NEW_ARRAY(self->arena, ranked_item, all->unchecked_count);
  for (size_t i = 0; i < all->unchecked_count; i++) {
    ranked_item entry = {&all->unchecked[i], SIZE_MAX};
    for (size_t k = 0; k < entry.item->cause_count; k++)
      if (self->ranks[entry.item->causes[k]->index] < entry.rank)
        entry.rank = self->ranks[entry.item->causes[k]->index];
    self->items[i] = entry;
  }
  qsort(self->items, all->unchecked_count, sizeof *self->items, compare_items);
}

// The totals, without a ranking.
static survey survey_of(ag_arena *arena, const model *all) {
  survey self = {.arena = arena, .model = all, .out = {.allocator = &memory_or_exit}};
  for (int part = 0; part < MODEL_PART_COUNT; part++)
    self.totals[part].declared = self.totals[part].checked = all->part_counts[part];
  for (size_t i = 0; i < all->unchecked_count; i++) {
    part_total *total = &self.totals[all->unchecked[i].part];
    total->checked--;
    ++*(all->unchecked[i].is_partly_checked ? &total->partly : &total->unchecked);
  }
  for (size_t i = 0; i < all->op_count; i++)
    self.complete_ops += all->ops[i].unchecked_count == 0;
  return self;
}

static survey ranked_survey_of(ag_arena *arena, const model *all) {
  survey self = survey_of(arena, all);
  rank_causes(&self);
  rank_items(&self);
  return self;
}

// ---- Text

static void print_totals(survey *self) {
  ag_buffer *out = &self->out;
  ag_buffer_format(out, "%-12s %9s %9s %9s %11s\n", "", "declared", "checked", "in part",
                   "not at all");
  for (int part = 0; part < MODEL_PART_COUNT; part++) {
    const part_total *total = &self->totals[part];
    if (total->declared == 0)
      continue;
    size_t permille = total->checked * 1000 / total->declared; // rounded down: 100% means all
    ag_buffer_format(out, "%-12s %9zu %9zu %9zu %11zu %5zu.%zu%%\n", plurals[part], total->declared,
                     total->checked, total->partly, total->unchecked, permille / 10, permille % 10);
  }
  if (self->model->op_count)
    ag_buffer_format(out, "\nOps that are checked in full: %zu of %zu.\n", self->complete_ops,
                     self->model->op_count);
}

static void print_causes(survey *self) {
  ag_buffer *out = &self->out;
  bool bindable = false;
  for (size_t i = 0; i < self->model->cause_count; i++) {
    const ranked_cause *entry = &self->causes[i];
    bool has_name = entry->cause->cpp_name.size > 0;
    if (i == 0 || has_name != bindable)
      ag_buffer_format(out, "\n%9s %9s  %s\n", "completes", "affects",
                       has_name ? "C++ name that a binding could supply" : "other cause");
    bindable = has_name;
    ag_buffer_format(out, "%9zu %9zu  ", entry->completes, entry->affects);
    ag_excerpt_add_printable(out, has_name ? entry->cause->cpp_name : entry->cause->reason);
    ag_buffer_add_char(out, '\n');
  }
}

static void print_place(survey *self, source_span span) {
  source_position at = source_locate(self->model->sources, span);
  ag_excerpt_add_printable(&self->out, ag_str_of(at.file ? at.file->path : ""));
  ag_buffer_format(&self->out, ":%zu:%zu: ", at.line, at.column);
}

static void print_item(survey *self, const ranked_item *entry) {
  const model_unchecked *item = entry->item;
  print_place(self, item->span);
  ag_str line = memory_format(self->arena, "%s%s: %.*s", item->is_partly_checked ? "part of " : "",
                              model_describe(self->arena, item->part, item->owner, item->name),
                              AG_STR_ARGS(self->causes[entry->rank].cause->reason));
  ag_excerpt_add_printable(&self->out, line);
  if (item->cause_count > 1)
    ag_buffer_format(&self->out, " (and %zu more)", item->cause_count - 1);
  ag_buffer_add_char(&self->out, '\n');
}

static void print_lenient(survey *self) {
  const char *heading = "\nLenient where the IR's text may not say enough:\n";
  for (size_t i = 0; i < self->model->doubt_count; i++) {
    const model_doubt *doubt = &self->model->doubts[i];
    if (!model_is_lenient(self->model, doubt))
      continue;
    ag_buffer_add_text(&self->out, heading);
    heading = "";
    print_place(self, doubt->span);
    const char *use = model_describe(self->arena, doubt->part, doubt->owner, doubt->name);
    ag_excerpt_add_printable(&self->out, ag_str_of(use));
    ag_buffer_add_char(&self->out, '\n');
  }
}

ag_str emit_coverage_text(ag_arena *arena, const model *all, emit_form_test *is_built_in) {
  survey self = ranked_survey_of(arena, all);
  print_totals(&self);
  print_causes(&self);
  ag_buffer_add_text(&self.out, all->unchecked_count ? "\nNot checked:\n"
                                                     : "\nAll that is declared is checked.\n");
  for (size_t i = 0; i < all->unchecked_count; i++)
    print_item(&self, &self.items[i]);
  print_lenient(&self);
  emit_readable_text(&self.out, arena, all, is_built_in);
  return memory_take(arena, &self.out);
}

ag_str emit_coverage_summary(ag_arena *arena, const model *all) {
  survey self = survey_of(arena, all);
  const char *joint = "not checked, or only in part: ";
  for (int part = 0; part < MODEL_PART_COUNT; part++) {
    size_t count = self.totals[part].partly + self.totals[part].unchecked;
    if (count == 0)
      continue;
    ag_buffer_format(&self.out, "%s%zu %s", joint, count,
                     count == 1 ? model_part_name((model_part)part) : plurals[part]);
    joint = ", ";
  }
  ag_buffer_add_text(&self.out, "; see 'attrgen coverage'");
  return memory_take(arena, &self.out);
}

// ---- JSON

// `before` ends with the key and its colon.
static void add_string(ag_buffer *out, const char *before, ag_str text) {
  ag_buffer_add_text(out, before);
  ag_json_add_string(out, text);
}

static void add_totals(survey *self) {
  for (int part = 0; part < MODEL_PART_COUNT; part++) {
    const part_total *total = &self->totals[part];
    ag_buffer_format(&self->out,
                     "%s\"%s\":{\"declared\":%zu,\"checked\":%zu,\"partly\":%zu,\"unchecked\":%zu}",
                     part ? "," : "", model_part_name((model_part)part), total->declared,
                     total->checked, total->partly, total->unchecked);
  }
}

static void add_cause(ag_buffer *out, const ranked_cause *entry) {
  add_string(out, "{\"reason\":", entry->cause->reason);
  if (entry->cause->cpp_name.size)
    add_string(out, ",\"cpp_name\":", entry->cause->cpp_name);
  ag_buffer_format(out, ",\"completes\":%zu,\"affects\":%zu}", entry->completes, entry->affects);
}

static void open_use(survey *self, source_span span, ag_str owner, model_part part, ag_str name) {
  ag_buffer *out = &self->out;
  source_position at = source_locate(self->model->sources, span);
  add_string(out, "{\"file\":", ag_str_of(at.file ? at.file->path : NULL));
  ag_buffer_format(out, ",\"line\":%zu,\"column\":%zu", at.line, at.column);
  add_string(out, ",\"owner\":", owner);
  add_string(out, ",\"part\":", ag_str_of(model_part_name(part)));
  add_string(out, ",\"name\":", name);
}

static void add_item(survey *self, const ranked_item *entry) {
  ag_buffer *out = &self->out;
  const model_unchecked *item = entry->item;
  open_use(self, item->span, item->owner, item->part, item->name);
  add_string(out, ",\"reason\":", self->causes[entry->rank].cause->reason);
  ag_buffer_format(out, ",\"partly\":%s,\"causes\":[", item->is_partly_checked ? "true" : "false");
  for (size_t i = 0; i < item->cause_count; i++)
    ag_buffer_format(out, "%s%zu", i ? "," : "", self->ranks[item->causes[i]->index]);
  ag_buffer_add_text(out, "]}");
}

static void add_lenient(survey *self) {
  const char *joint = "";
  for (size_t i = 0; i < self->model->doubt_count; i++) {
    const model_doubt *doubt = &self->model->doubts[i];
    if (!model_is_lenient(self->model, doubt))
      continue;
    ag_buffer_add_text(&self->out, joint);
    joint = ",";
    open_use(self, doubt->span, doubt->owner, doubt->part, doubt->name);
    ag_buffer_add_char(&self->out, '}');
  }
}

ag_str emit_coverage_json(ag_arena *arena, const model *all, emit_form_test *is_built_in) {
  survey self = ranked_survey_of(arena, all);
  ag_buffer *out = &self.out;
  ag_buffer_format(out, "{\"ops\":%zu,\"complete_ops\":%zu,\"totals\":{", all->op_count,
                   self.complete_ops);
  add_totals(&self);
  ag_buffer_add_text(out, "},\"causes\":[");
  for (size_t i = 0; i < all->cause_count; i++) {
    ag_buffer_add_text(out, i ? "," : "");
    add_cause(out, &self.causes[i]);
  }
  ag_buffer_add_text(out, "],\"unchecked\":[");
  for (size_t i = 0; i < all->unchecked_count; i++) {
    ag_buffer_add_text(out, i ? "," : "");
    add_item(&self, &self.items[i]);
  }
  ag_buffer_add_text(out, "],\"lenient\":[");
  add_lenient(&self);
  ag_buffer_add_text(out, "],\"assembly\":");
  emit_readable_json(out, arena, all, is_built_in);
  ag_buffer_add_text(out, "}\n");
  return memory_take(arena, out);
}
