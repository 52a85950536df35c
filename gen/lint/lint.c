// Runs the lints.
#include "lint/lint.h"

#include "lint/linter.h"

#include <attrgen/str.h>

enum { MOST_STEPS = 4000000 };

// An AttrRule of AnyAttr is how an author says that a name is meant as it is spelt.
static void list_known_names(linter *self) {
  for (size_t i = 0; i < self->all->rules.count; i++) {
    const model_rule *rule = &self->all->rules.items[i];
    if (rule->holds || !rule->constraint || rule->gaps.count)
      continue;
    *ag_map_at(&self->known, rule->attribute) = self;
    for (size_t k = 0; k < rule->on.count; k++)
      *ag_map_at(&self->known, rule->on.items[k]) = self;
  }
}

// `--stage export` would leave out a rule of the stage "exprot". The rarer spelling is blamed.
static void check_stages(linter *self) {
  const model_rules *rules = &self->all->rules;
  typedef struct {
    const model_rule *first;
    size_t uses;
  } stage;
  stage *stages = NEW_ARRAY(self->arena, stage, rules->count);
  size_t count = 0;
  ag_map by_name = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < rules->count; i++) {
    void **place = ag_map_at(&by_name, rules->items[i].stage);
    stage *found = *place = *place ? *place : &stages[count++];
    *found = (stage){found->first ? found->first : &rules->items[i], found->uses + 1};
  }
  ag_map_free(&by_name);
  for (size_t i = 0; i < count && lint_spend(self, count); i++) {
    const model_rule *rule = stages[i].first;
    ag_suggestion guess = ag_suggest(rule->stage);
    for (size_t k = 0; k < count; k++)
      if (stages[k].uses + (k < i) > stages[i].uses)
        lint_consider(&guess, stages[k].first->stage, NEAR_IN_THE_MIDDLE);
    if (guess.found)
      report_warning(self->diagnostics,
                     td_value_site(td_field(rule->record, "stage"), rule->record),
                     "the stage '%.*s' is spelt nearly like another; did you mean '%.*s'?",
                     AG_STR_ARGS(guess.word), AG_STR_ARGS(guess.best));
  }
}

void lint_model(const model *all, const td_records *records, report *diagnostics) {
  const ag_map empty = {.allocator = &memory_or_exit};
  linter self = {all,   records, diagnostics, pred_pool_arena(all->pool),
                 empty, empty,   empty,       MOST_STEPS};
  for (size_t i = 0; i < all->op_count; i++)
    *ag_map_at(&self.ops, all->ops[i].name) = (void *)&all->ops[i];
  list_known_names(&self);
  mention_list mentions = lint_mentions(&self);
  lint_op_names(&self, mentions);
  lint_attribute_names(&self, mentions);
  check_stages(&self);
  self.steps_left = MOST_STEPS;
  lint_logic(&self);
  ag_map_free(&self.ops);
  ag_map_free(&self.known);
  ag_map_free(&self.open);
}
