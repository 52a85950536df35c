// Finding an op's plan, and reading the op by it.
#include "text/read/op/form/plan.h"

#include "text/read/op/form/form.h"

static const ag_op_form *find_form(const ag_op_form *forms, uint32_t count, ag_str name) {
  for (uint32_t low = 0, high = count; low < high;) {
    uint32_t middle = low + (high - low) / 2;
    int order = ag_str_compare(forms[middle].name, name);
    if (order == 0)
      return &forms[middle];
    if (order < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return NULL;
}

bool ag_form_is_built_in(ag_str name) {
  return ag_find_builtin_form(name) || find_form(ag_dataflow_forms, ag_dataflow_form_count, name);
}

// A form that is built in gives way only to one that the user has supplied.
static void choose_form(const ag_context *context, ag_op_plan *plan) {
  ag_str name = plan->name->text;
  for (size_t i = 0; !(plan->form && plan->form->format) && i < context->formats.count; i++) {
    const ag_formats *formats = context->formats.items[i];
    const ag_op_form *form = find_form(formats->forms, formats->form_count, name);
    if (form)
      *plan = (ag_op_plan){plan->name, .form = form, .rules = formats->rules};
  }
  if (ag_form_is_built_in(name) && !(plan->form && plan->form->flags & AG_FORM_IS_SUPPLIED))
    *plan = (ag_op_plan){plan->name, ag_find_builtin_form(name),
                         .form = find_form(ag_dataflow_forms, ag_dataflow_form_count, name)};
}

ag_op_plan *ag_plan_of(ag_reader *reader, ag_str name) {
  ag_op_plan *plan = ag_map_get(&reader->plans, name);
  if (plan)
    return plan;
  const ag_name *interned = ag_name_intern(reader->context, name);
  void **place = interned ? ag_map_at(&reader->plans, interned->text) : NULL;
  if (!ag_reader_built(reader, reader->in.at) || !ag_reader_memory(reader, place) ||
      !(plan = ag_reader_allocate(reader, sizeof *plan)))
    return NULL;
  plan->name = interned;
  choose_form(reader->context, plan);
  return *place = plan;
}

static bool can_read(const ag_op_plan *plan) {
  return plan && (plan->builtin || (plan->form && plan->form->format));
}

// The plan of the word at the cursor.
static ag_op_plan *parse_name(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  if (!ag_cache_has_room(in))
    return ag_plan_of(reader, ag_scan_word(in));
  ag_str text =
      ag_cache_stretch(in, ag_search(in->at, in->at + AG_CACHE_LONGEST, '(', '(', ' ' + 1));
  const ag_meaning *known = ag_cache_recall(&reader->plan_cache, in, text);
  if (known)
    return known->plan;
  ag_op_plan *plan = ag_plan_of(reader, ag_scan_word(in));
  ag_cache_keep(&reader->plan_cache, in, text, (ag_meaning){.plan = plan});
  return plan;
}

static ag_op_plan *in_default_dialect(ag_reader *reader, ag_op_plan *bare) {
  if (bare->dialect == reader->default_dialect)
    return bare->in_dialect;
  ag_str word = bare->name->text;
  char name[256];
  size_t size = strlen(reader->default_dialect);
  if (size == 0 || size + 1 + word.size > sizeof name || memchr(word.data, '.', word.size))
    return bare;
  memcpy(name, reader->default_dialect, size);
  name[size] = '.';
  memcpy(name + size + 1, word.data, word.size);
  bare->dialect = reader->default_dialect;
  return bare->in_dialect = ag_plan_of(reader, (ag_str){name, size + 1 + word.size});
}

ag_draft ag_parse_custom(ag_reader *reader) {
  const char *at = reader->in.at, *outer_dialect = reader->default_dialect;
  ag_op_plan *plan = parse_name(reader);
  if (plan && !can_read(plan))
    plan = in_default_dialect(reader, plan);
  ag_draft draft = ag_draft_start(reader, plan ? plan->name : NULL, at);
  if (!can_read(plan)) {
    if (plan)
      ag_report_unknown_op(reader, ag_scan_since(&reader->in, at), plan->name->text);
  } else if (plan->builtin) {
    if (plan->builtin->inner_dialect)
      reader->default_dialect = plan->builtin->inner_dialect;
    plan->builtin->parse(reader, &draft);
    if (ag_scan_peek(&reader->in) == 'l')
      ag_draft_parse_location(reader, &draft);
  } else {
    reader->default_dialect = plan->form->default_dialect ? plan->form->default_dialect : "";
    ag_parse_form(reader, plan, &draft);
  }
  reader->default_dialect = outer_dialect;
  return draft;
}
