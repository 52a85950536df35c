// Which ops cannot be read in their custom form, and the causes, ranked by how many ops removing
// one would complete.
#include "emit/document/readable.h"

#include "base/excerpt.h"
#include "base/json.h"

#include <stdlib.h>

typedef struct {
  ag_str reason;
  size_t affects, completes, order;
} cause;

typedef struct {
  size_t with_form;
  LIST(const model_op *) blocked;
  LIST(cause *) causes;
} survey;

static int by_gain(const void *left, const void *right) {
  const cause *a = *(cause *const *)left, *b = *(cause *const *)right;
  if (a->completes != b->completes)
    return a->completes > b->completes ? -1 : 1;
  return a->affects > b->affects || (a->affects == b->affects && a->order < b->order) ? -1 : 1;
}

static survey survey_of(ag_arena *arena, const model *all, emit_form_test *is_built_in) {
  survey self = {0};
  ag_map by_reason = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < all->op_count; i++) {
    const model_form *form = &all->ops[i].form;
    self.with_form += form->steps.count > 0;
    if (form->obstacles.count == 0 ||
        (!(form->flags & AG_FORM_IS_SUPPLIED) && is_built_in(all->ops[i].name)))
      continue;
    LIST_PUSH(arena, &self.blocked, &all->ops[i]);
    for (size_t k = 0; k < form->obstacles.count; k++) {
      cause **known = (cause **)ag_map_at(&by_reason, form->obstacles.items[k]);
      if (!*known) {
        *known = memory_copy(arena, &(cause){form->obstacles.items[k], .order = self.causes.count},
                             sizeof **known);
        LIST_PUSH(arena, &self.causes, *known);
      }
      (*known)->affects++;
      (*known)->completes += form->obstacles.count == 1;
    }
  }
  ag_map_free(&by_reason);
  if (self.causes.count > 0)
    qsort((void *)self.causes.items, self.causes.count, sizeof *self.causes.items, by_gain);
  return self;
}

void emit_readable_text(ag_buffer *out, ag_arena *arena, const model *all,
                        emit_form_test *is_built_in) {
  survey self = survey_of(arena, all, is_built_in);
  if (self.with_form > 0)
    ag_buffer_format(out, "\nOps whose custom assembly can be read: %zu of %zu.\n",
                     self.with_form - self.blocked.count, self.with_form);
  if (self.blocked.count == 0)
    return;
  ag_buffer_format(out, "\n%9s %9s  what is missing\n", "completes", "affects");
  for (size_t i = 0; i < self.causes.count; i++) {
    ag_buffer_format(out, "%9zu %9zu  ", self.causes.items[i]->completes,
                     self.causes.items[i]->affects);
    ag_excerpt_add_printable(out, self.causes.items[i]->reason);
    ag_buffer_add_char(out, '\n');
  }
  ag_buffer_add_text(out, "\nNot read, or only in part:\n");
  for (size_t i = 0; i < self.blocked.count; i++) {
    const model_op *op = self.blocked.items[i];
    source_position at = source_locate(all->sources, op->span);
    ag_excerpt_add_printable(out, memory_format(arena, "%s:%zu:%zu: op '%s': %.*s",
                                                at.file ? at.file->path : "", at.line, at.column,
                                                op->name.data,
                                                AG_STR_ARGS(op->form.obstacles.items[0])));
    if (op->form.obstacles.count > 1)
      ag_buffer_format(out, " (and %zu more)", op->form.obstacles.count - 1);
    ag_buffer_add_char(out, '\n');
  }
}

static void add_op(ag_buffer *out, const model *all, const model_op *op) {
  source_position at = source_locate(all->sources, op->span);
  ag_buffer_add_text(out, "{\"file\":");
  ag_json_add_string(out, ag_str_of(at.file ? at.file->path : NULL));
  ag_buffer_format(out, ",\"line\":%zu,\"column\":%zu,\"op\":", at.line, at.column);
  ag_json_add_string(out, op->name);
  ag_buffer_add_text(out, ",\"reasons\":[");
  for (size_t i = 0; i < op->form.obstacles.count; i++) {
    ag_buffer_add_text(out, i ? "," : "");
    ag_json_add_string(out, op->form.obstacles.items[i]);
  }
  ag_buffer_add_text(out, "]}");
}

void emit_readable_json(ag_buffer *out, ag_arena *arena, const model *all,
                        emit_form_test *is_built_in) {
  survey self = survey_of(arena, all, is_built_in);
  ag_buffer_format(out, "{\"ops\":%zu,\"readable_ops\":%zu,\"causes\":[", self.with_form,
                   self.with_form - self.blocked.count);
  for (size_t i = 0; i < self.causes.count; i++) {
    ag_buffer_add_text(out, i ? ",{\"reason\":" : "{\"reason\":");
    ag_json_add_string(out, self.causes.items[i]->reason);
    ag_buffer_format(out, ",\"completes\":%zu,\"affects\":%zu}", self.causes.items[i]->completes,
                     self.causes.items[i]->affects);
  }
  ag_buffer_add_text(out, "],\"unreadable\":[");
  for (size_t i = 0; i < self.blocked.count; i++) {
    ag_buffer_add_text(out, i ? "," : "");
    add_op(out, all, self.blocked.items[i]);
  }
  ag_buffer_add_text(out, "]}");
}
