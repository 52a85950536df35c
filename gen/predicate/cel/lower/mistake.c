// Reports a mistake with a caret inside the string that holds the expression.
#include "predicate/cel/lower/lower.h"

#include "base/words.h"
#include "predicate/vocabulary/vocabulary.h"

#include <attrgen/str.h>

enum { MOST_QUOTED = 60, MOST_CALLERS = 4 };

static source_span site_of(const cel_scope *scope, cel_span span) {
  const cel_source *source = scope->source;
  if (span.begin == span.end && span.begin > 0) // the end of the text
    span.begin--;
  return vocabulary_text_site(scope->check->translator->report->sources, source->value,
                              source->holder, source->offset + span.begin, span.end - span.begin);
}

// Where an operator made the string, the caret cannot be inside it.
static void add_context(const cel_scope *scope, cel_span span) {
  report *diagnostics = scope->check->translator->report;
  source_span site = site_of(scope, span);
  source_span whole = td_value_site(scope->source->value, scope->source->holder);
  ag_str rest = ag_str_slice(scope->source->text, span.begin, span.begin + MOST_QUOTED);
  if (site.begin == whole.begin && site.end == whole.end && rest.size > 0)
    report_note(diagnostics, (source_span){0}, "at '%.*s'", AG_STR_ARGS(rest));
  for (int i = 0; scope->call && i < MOST_CALLERS; i++, scope = scope->caller)
    report_note(diagnostics, site_of(scope->caller, scope->call->focus), "in this call of '%.*s'",
                AG_STR_ARGS(scope->call->text));
}

const cel_value *cel_refuse(const cel_scope *scope, cel_span span, const ag_suggestion *guess,
                            const char *format, ...) {
  cel_check *check = scope->check;
  if (check->translator->limit.size == 0) {
    va_list arguments;
    va_start(arguments, format);
    report_error_list(check->translator->report, site_of(scope, span), format, arguments);
    va_end(arguments);
    if (guess)
      report_suggestion(check->translator->report, site_of(scope, span), guess);
    add_context(scope, span);
  }
  check->has_failed = true;
  return cel_unknown(check, cel_plain(CEL_DYN));
}

void cel_warn(const cel_scope *scope, cel_span span, const char *text) {
  report_warning(scope->check->translator->report, site_of(scope, span), "%s", text);
  add_context(scope, span);
}

const char *cel_way_to_write(ag_str word) {
  static const struct {
    const char *words, *way;
  } habits[] = {
      {"len length count strlen", "; CEL writes size(x)"},
      {"max", "; CEL writes math.greatest(a, b)"},
      {"min", "; CEL writes math.least(a, b)"},
      {"abs", "; CEL writes math.abs(x)"},
      {"any", "; CEL writes list.exists(x, condition)"},
      {"True False", "; CEL writes true and false"},
      {"type getType", "; an operand or result already stands for its type"},
      {"dtype elementType element_type getElementType", "; the element type is x.element"},
      {"ndim getRank", "; the rank is x.rank"},
      {"dims getShape getDimSize", "; the sizes are x.shape"},
      {"i1 i8 i16 i32 i64 f16 bf16 f32 f64 I1 I8 I16 I32 I64 F16 BF16 F32 F64",
       "; a type is tested as in F32(t) or string(t) == 'f32'"},
      {"NULL nullptr None", "; has(name) tests whether something is there"},
  };
  for (size_t i = 0; i < AG_COUNT(habits); i++)
    if (ag_is_any_of(word, habits[i].words))
      return habits[i].way;
  return "";
}

const cel_value *cel_give_up(const cel_scope *scope, ag_str reason) {
  cel_check *check = scope->check;
  const pred_gap *gap = translator_gap(check->translator, check->holder, reason, AG_STR(""), false);
  check->gaps = translator_and(check->translator, check->gaps, pred_unknown(check->pool, gap));
  return cel_unknown(check, cel_plain(CEL_DYN));
}
