// Warns of names and patterns that are meant to match an op, and will not.
#include "base/ascii.h"
#include "lint/linter.h"
#include "model/rule/parts.h"

#include <attrgen/str.h>

enum { SHORTEST_STEM = 4 };

static ag_str mnemonic_of(ag_str name) {
  return ag_str_slice(name, lint_dialect_of(name).size + 1, name.size);
}

static bool is_strange_op(linter *self, const mention *found) {
  return (found->kind == MENTION_OP || found->kind == MENTION_OP_TEXT) &&
         !ag_map_get(&self->ops, found->name) && !ag_str_equal(found->name, AG_STR("*")) &&
         lint_spend(self, self->all->op_count + found->siblings.count);
}

// The op of the same dialect whose mnemonic starts nearly as `name` does, or is nearly the same.
// No one lists an op beside its own misspelling, so siblings do not count.
static const model_op *nearest_op(const linter *self, const mention *found, ag_str name,
                                  bool is_stem, nearness limit) {
  ag_str dialect = lint_dialect_of(name);
  ag_suggestion guess = ag_suggest(mnemonic_of(name));
  const model_op *nearest = NULL;
  for (const model_op *op = self->all->ops; op && op < self->all->ops + self->all->op_count; op++)
    for (size_t k = 0; k < (is_stem ? 3 : 1) && ag_str_equal(op->dialect->name, dialect); k++) {
      ag_str candidate =
          ag_str_slice(op->mnemonic, 0, is_stem ? guess.word.size + 1 - k : SIZE_MAX);
      nearest = lint_consider(&guess, candidate, limit) ? op : nearest;
    }
  return nearest && !model_names_have(found->siblings, nearest->name) ? nearest : NULL;
}

// For "pool", "PoolOp" or "NN.pool", the op "nn.pool". Dialects such as mhlo and chlo share many
// mnemonics, so a dialect's name must be very near.
static const model_op *op_in_other_words(const linter *self, ag_str name) {
  ag_str dialect = lint_dialect_of(name);
  for (const model_op *op = self->all->ops; op && op < self->all->ops + self->all->op_count; op++) {
    ag_suggestion guess = ag_suggest(dialect);
    if (dialect.size == name.size
            ? ag_str_equal(op->mnemonic, name) || ag_str_equal(op->def_name, name)
            : ag_str_equal(op->mnemonic, mnemonic_of(name)) &&
                  lint_consider(&guess, op->dialect->name, NEAR_IN_THE_MIDDLE))
      return op;
  }
  return NULL;
}

static bool matches_an_op(const linter *self, ag_str pattern) {
  for (size_t i = 0; i < self->all->op_count; i++)
    if (ag_str_glob(self->all->ops[i].name, pattern))
      return true;
  return false;
}

static void check_pattern(linter *self, const mention *found) {
  ag_str pattern = found->name, stem = pattern;
  (void)ag_str_find(pattern, AG_STR("*"), &stem.size);
  if (matches_an_op(self, pattern) || stem.size + 1 < pattern.size ||
      mnemonic_of(stem).size < SHORTEST_STEM)
    return;
  const model_op *meant = nearest_op(self, found, stem, true, NEAR_BY_A_SLIP);
  if (meant)
    report_warning(self->diagnostics, lint_site(self, found),
                   "no declared op matches '%.*s'; did you mean it to match '%s'?",
                   AG_STR_ARGS(pattern), meant->name.data);
}

static void check_name(linter *self, const mention *found) {
  ag_str name = found->name, dialect = lint_dialect_of(name);
  nearness limit = ag_map_get(&self->open, dialect) ? NEAR_BY_A_SLIP : NEAR_LOOSELY;
  bool is_bare = dialect.size == name.size, has_dialect = model_find_dialect(self->all, dialect);
  const model_op *meant = has_dialect && !is_bare ? nearest_op(self, found, name, false, limit)
                                                  : op_in_other_words(self, name);
  if (meant && is_bare)
    report_warning(self->diagnostics, lint_site(self, found),
                   "'%.*s' names no dialect; did you mean '%s'?", AG_STR_ARGS(name),
                   meant->name.data);
  else if (meant)
    report_warning(self->diagnostics, lint_site(self, found),
                   "the op '%.*s' is not declared; did you mean '%s'?", AG_STR_ARGS(name),
                   meant->name.data);
  else if (has_dialect && mnemonic_of(name).size == 0)
    report_warning(self->diagnostics, lint_site(self, found),
                   "'%.*s' is a dialect; the pattern for all its ops is '%.*s.*'",
                   AG_STR_ARGS(dialect), AG_STR_ARGS(dialect));
}

// The first byte that shows `name` to be a regular expression or a list, or 0.
static char stray_byte(ag_str name) {
  for (size_t i = 0; i < name.size; i++)
    if (ag_is_one_of(name.data[i], "?[(|\\^+{, "))
      return name.data[i];
  return (char)(ag_str_contains(name, AG_STR("..*")) ? '.' : 0);
}

void lint_op_names(linter *self, mention_list mentions) {
  const mention *end = LIST_END(&mentions);
  for (const mention *found = mentions.items; found < end; found++)
    if (is_strange_op(self, found) && !rule_is_pattern(found->name) &&
        !nearest_op(self, found, found->name, false, NEAR_LOOSELY))
      *ag_map_at(&self->open, lint_dialect_of(found->name)) = self;
  for (const mention *found = mentions.items; found < end; found++) {
    if (!is_strange_op(self, found) || ag_map_get(&self->known, found->name))
      continue;
    if (stray_byte(found->name))
      report_warning(self->diagnostics, lint_site(self, found),
                     "'%c' stands for itself in the op name '%.*s'; the only wildcard is '*'",
                     stray_byte(found->name), AG_STR_ARGS(found->name));
    else if (!rule_is_pattern(found->name))
      check_name(self, found);
    else if (found->kind == MENTION_OP)
      check_pattern(self, found);
    else
      report_warning(self->diagnostics, lint_site(self, found),
                     "'*' stands for itself in this '%.*s'; it is a wildcard only in 'on' and OpIs",
                     AG_STR_ARGS(found->name));
  }
}
