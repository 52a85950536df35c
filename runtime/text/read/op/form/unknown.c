// Saying what is missing when there is no way to read an op.
#include "base/suggest.h"
#include "text/read/op/form/plan.h"

typedef struct {
  bool is_declared, has_dialect;
  ag_suggestion guess;
} acquaintance;

// A name without a dialect is compared with the mnemonics.
static acquaintance look_in_rules(const ag_context *context, ag_str word, ag_str name) {
  acquaintance found = {.guess = ag_suggest(name)};
  size_t dot = 0;
  bool is_bare = !ag_str_find(word, AG_STR("."), &dot);
  ag_str namesake = {0};
  for (size_t i = 0; i < context->formats.count; i++) {
    const ag_rules *rules = context->formats.items[i]->rules;
    for (const ag_op_spec *op = rules->ops; op && op < rules->ops + rules->op_count; op++) {
      found.is_declared |= ag_str_equal(op->name, name);
      found.has_dialect |= !is_bare && ag_str_starts_with(op->name, ag_str_slice(word, 0, dot + 1));
      ag_suggest_consider(&found.guess, op->name);
      if (is_bare && op->name.size > word.size && ag_str_ends_with(op->name, word) &&
          op->name.data[op->name.size - word.size - 1] == '.')
        namesake = op->name;
    }
  }
  if (namesake.size > 0)
    found.guess = (ag_suggestion){.best = namesake, .found = true};
  return found;
}

void ag_report_unknown_op(ag_reader *reader, ag_str word, ag_str name) {
  ag_scanner *in = &reader->in;
  if (in->at < in->end && (uint8_t)*in->at > '~') // the name goes on in what can be no token
    ag_scan_reject(in, "unexpected character");
  acquaintance known = look_in_rules(reader->context, word, name);
  if (known.is_declared) {
    if (ag_scan_fail(in, word.data, "custom op '%.*s' has no assemblyFormat", AG_QUOTE(name)))
      ag_scan_note(in, NULL, "write it in the generic form, or give it an OpFormat");
  } else if (ag_scan_fail(in, word.data, "custom op '%.*s' is unknown; %s", AG_QUOTE(word),
                          known.has_dialect ? "the rules do not declare it"
                                            : "add the .td file that declares it to the rules")) {
    if (known.guess.found)
      ag_scan_note(in, NULL, "did you mean '%.*s'?", AG_QUOTE(known.guess.best));
    else
      ag_scan_note(in, NULL, AG_OR_CONVERT);
  }
}
