// The Markdown reference: each dialect with its ops, the rules in words, and the lists of values.
// Every block starts with the blank line that parts it from the one before.
#include "emit/document/markdown.h"

#include "base/ascii.h"
#include "emit/document/markdown_text.h"
#include "emit/prose.h"
#include "predicate/cel/check.h"

#include <inttypes.h>

// A table cell shows so many cases. For more it refers to their own section.
enum { MOST_CASES_IN_A_CELL = 16 };

typedef struct {
  ag_arena *arena;
  const model *model;
  ag_buffer *out;
} page;

static void add(const page *self, const char *text) { ag_buffer_add_text(self->out, text); }

static void add_heading(const page *self, const char *start, ag_str name) {
  ag_buffer_format(self->out, "\n%s ", start);
  markdown_add_code(self->out, name);
  add(self, "\n");
}

static void add_prose(const page *self, ag_str summary, ag_str description) {
  if (ag_trim(summary).size) {
    add(self, "\n");
    markdown_add_words(self->out, summary);
    add(self, "\n");
  }
  markdown_add_description(self->out, prose_unindented(self->arena, description));
}

// What goes before item `index` of `count` in "a, b or c".
static const char *joint(size_t index, size_t count) {
  return index == 0 ? "" : index + 1 < count ? ", " : " or ";
}

// ---- Values

static void add_strings(const page *self, const model_string_set *set) {
  for (size_t i = 0; i < set->case_count; i++) {
    add(self, joint(i, set->case_count));
    markdown_add_quoted(self->out, set->cases[i]);
  }
}

static void add_enum_cases(const page *self, const model_constraint *constraint) {
  const model_enum *enumeration = constraint->enumeration;
  add(self, enumeration->is_flags ? "any union of " : "");
  for (size_t i = 0; i < enumeration->case_count; i++) {
    add(self, joint(i, enumeration->case_count));
    markdown_add_code(self->out, enumeration->cases[i].spelling);
    if (!constraint->enum_attr)
      ag_buffer_format(self->out, " (%" PRId64 ")", (int64_t)enumeration->cases[i].value);
  }
}

static void add_cases(const page *self, const model_constraint *constraint) {
  const model_string_set *set = constraint->set;
  size_t count = set ? set->case_count : constraint->enumeration->case_count;
  if (count > MOST_CASES_IN_A_CELL) {
    ag_buffer_format(self->out, "the %zu cases of ", count);
    markdown_add_code(self->out, set ? set->name : constraint->enumeration->name);
  } else if (set) {
    add_strings(self, set);
  } else {
    add_enum_cases(self, constraint);
  }
}

static void add_expression(const page *self, const td_record *holder) {
  markdown_add_code(self->out, cel_one_line(self->arena, td_field_string(holder, "expression")));
}

// The expression, if `predicate` is a CelPred.
static void add_check(const page *self, const td_record *predicate) {
  if (!td_is_a(predicate, "AttrgenCelPred"))
    return;
  add(self, ": ");
  add_expression(self, predicate);
}

// A TypeDef or an AttrDef often has no summary, and its name then says more than nothing.
static void add_summary(const page *self, const model_constraint *constraint, ag_str summary) {
  if (summary.size == 0 && constraint->is_titled_by_def)
    markdown_add_code(self->out, constraint->title);
  else
    markdown_add_words(self->out, summary);
}

// The cases of a string set or an enum say more than its summary; those of an array's elements
// say it besides.
static void add_allowed(const page *self, const model_constraint *constraint) {
  bool has_cases = constraint->set || constraint->enumeration;
  if (!has_cases || constraint->element_kind != MODEL_VALUE_ATTR) {
    add_summary(self, constraint, constraint->summary);
    add(self, has_cases ? "; each element: " : "");
  }
  if (constraint->enum_attr) {
    markdown_add_code(self->out,
                      pred_def_synopsis(self->arena, constraint->enum_attr, AG_STR("...")));
    add(self, " with ");
  }
  if (has_cases)
    add_cases(self, constraint);
  add_check(self, constraint->predicate);
}

static ag_str integer_text(const page *self, const model_constraint *constraint,
                           model_value_kind kind, int64_t number) {
  if (kind == MODEL_VALUE_BOOL)
    return number ? AG_STR("true") : AG_STR("false");
  for (size_t i = 0; constraint->enumeration && i < constraint->enumeration->case_count; i++)
    if (constraint->enumeration->cases[i].value == (uint64_t)number)
      return constraint->enumeration->cases[i].spelling;
  return kind == MODEL_VALUE_UNSIGNED ? memory_format(self->arena, "%" PRIu64, (uint64_t)number)
                                      : memory_format(self->arena, "%" PRId64, number);
}

static void add_default_value(const page *self, const model_constraint *constraint,
                              model_value_kind kind, const model_default *value) {
  switch (value->kind) {
  case MODEL_DEFAULT_NONE: break;
  case MODEL_DEFAULT_OPAQUE: markdown_add_code(self->out, ag_trim(value->text)); break;
  case MODEL_DEFAULT_STRING: markdown_add_quoted(self->out, value->string); break;
  case MODEL_DEFAULT_INTEGER:
    markdown_add_code(self->out, integer_text(self, constraint, kind, value->integer));
    break;
  case MODEL_DEFAULT_FLOAT:
    markdown_add_code(self->out, value->text.size ? ag_trim(value->text)
                                                  : memory_format(self->arena, "%g", value->real));
    break;
  case MODEL_DEFAULT_LIST:
    add(self, "\\[");
    for (size_t i = 0; i < value->element_count; i++) {
      add(self, i ? ", " : "");
      add_default_value(self, constraint, constraint->element_kind, &value->elements[i]);
    }
    add(self, "\\]");
  }
}

// ---- Ops

// The last column is there only if some row has a description.
static void start_table(const page *self, const char *head, size_t columns, bool is_described) {
  ag_buffer_format(self->out, "\n| %s |%s\n", head, is_described ? " Description |" : "");
  for (size_t i = 0; i < columns + is_described; i++)
    add(self, "|---");
  add(self, "|\n");
}

static void end_row(const page *self, ag_str description, bool is_described) {
  if (is_described) {
    add(self, " | ");
    markdown_add_words(self->out, description);
  }
  add(self, " |\n");
}

static void add_attributes(const page *self, const char *noun, const model_attribute *attributes,
                           size_t count) {
  bool is_described = false;
  for (size_t i = 0; i < count; i++)
    is_described |= attributes[i].description.size > 0;
  if (count)
    start_table(self,
                memory_format(self->arena, "%s | Required | Default | Allowed values", noun).data,
                4, is_described);
  for (size_t i = 0; i < count; i++) {
    const model_attribute *attribute = &attributes[i];
    const model_constraint *constraint = attribute->constraint;
    add(self, "| ");
    markdown_add_code(self->out, attribute->name);
    add(self, attribute->is_required || attribute->rejects_absence ? " | yes | " : " | no | ");
    add_default_value(self, constraint, constraint->value_kind, &attribute->default_value);
    add(self, " | ");
    add_allowed(self, constraint);
    end_row(self, attribute->description, is_described);
  }
}

static void add_groups(const page *self, const char *noun, const model_groups *groups) {
  static const char *const counts[] = {[MODEL_SINGLE] = "one",
                                       [MODEL_OPTIONAL] = "none or one",
                                       [MODEL_VARIADIC] = "any number",
                                       [MODEL_NESTED] = "any number of groups"};
  bool is_described = false;
  for (size_t i = 0; i < groups->count; i++)
    is_described |= groups->groups[i].description.size > 0;
  if (groups->count)
    start_table(self, memory_format(self->arena, "%s | Count | Must be", noun).data, 3,
                is_described);
  for (size_t i = 0; i < groups->count; i++) {
    const model_group *group = &groups->groups[i];
    ag_str summary = group->constraint->summary;
    ag_str_strip_prefix(&summary, AG_STR("variadic of "));
    add(self, "| ");
    markdown_add_code(self->out,
                      group->name.size ? group->name : memory_format(self->arena, "#%zu", i));
    ag_buffer_format(self->out, " | %s | ", counts[group->arity]);
    add_summary(self, group->constraint, summary);
    add_check(self, group->constraint->predicate);
    end_row(self, group->description, is_described);
  }
}

static void add_names(const page *self, const ag_str *names, size_t count) {
  for (size_t i = 0; i < count; i++) {
    add(self, joint(i, count));
    markdown_add_code(self->out, names[i]);
  }
}

static void add_conditions(const page *self, const model_op *op) {
  if (op->condition_count + op->trait_count)
    add(self, "\nAlso required:\n\n");
  for (size_t i = 0; i < op->condition_count; i++) {
    add(self, "- ");
    markdown_add_words(self->out, op->conditions[i]->summary);
    add_check(self, op->conditions[i]->predicate);
    ag_str words = rule_words_of_checks(self->arena, op->conditions[i]->predicate);
    add(self, words.size ? ": the op must " : "");
    markdown_add_words(self->out, words);
    add(self, "\n");
  }
  for (size_t i = 0; i < op->trait_count; i++) {
    const model_trait *trait = &op->traits[i];
    if (trait->follows)
      continue;
    add(self, "- trait ");
    markdown_add_code(self->out, trait->name);
    add(self, trait->op_name_count ? ": " : "");
    add_names(self, trait->op_names, trait->op_name_count);
    add(self, "\n");
  }
}

static void add_unchecked(const page *self, const model_op *op) {
  for (size_t i = 0; i < op->unchecked_count; i++) {
    const model_unchecked *item = &self->model->unchecked[op->first_unchecked + i];
    ag_buffer_format(self->out, "%s%s%s ",
                     i ? ", " : "\nNot checked: ", item->is_partly_checked ? "part of " : "",
                     model_part_name(item->part));
    if (item->name.size)
      markdown_add_code(self->out, item->name);
    else
      add(self, "without a name");
  }
  add(self, op->unchecked_count ? ".\n" : "");
}

static void add_op(const page *self, const model_op *op) {
  add_heading(self, "###", op->name);
  add_prose(self, op->summary, op->description);
  add_attributes(self, "Attribute", op->attributes, op->attribute_count);
  add_attributes(self, "Property", op->properties, op->property_count);
  add_groups(self, "Operand", &op->operands);
  add_groups(self, "Result", &op->results);
  add_groups(self, "Region", &op->regions);
  add_groups(self, "Successor", &op->successors);
  add_conditions(self, op);
  add_unchecked(self, op);
}

static void add_dialects(const page *self) {
  const model *all = self->model;
  typedef LIST(const model_op *) op_list;
  op_list *ops = NEW_ARRAY(self->arena, op_list, all->dialect_count);
  for (size_t i = 0; i < all->op_count; i++)
    LIST_PUSH(self->arena, &ops[all->ops[i].dialect->index], &all->ops[i]);
  for (size_t i = 0; i < all->dialect_count; i++) {
    add_heading(self, "## Dialect", all->dialects[i]->name);
    add_prose(self, all->dialects[i]->summary, all->dialects[i]->description);
    for (size_t k = 0; k < ops[i].count; k++)
      add_op(self, ops[i].items[k]);
  }
}

// ---- Rules

static void add_requirement(const page *self, const model_rule *rule) {
  const char *must = rule->warns ? "should" : "must";
  if (!rule->constraint) {
    ag_buffer_format(self->out, "%s ", must);
    markdown_add_words(self->out, rule->require_words);
    return;
  }
  bool is_required = td_is_a(td_field_record(rule->record, "require"), "HasAttr");
  ag_buffer_format(self->out, "%s have the attribute ", is_required ? must : "may");
  markdown_add_code(self->out, rule->attribute);
  ag_buffer_format(self->out, ", which %s be: ", must);
  markdown_add_words(self->out, td_field_string(rule->constraint, "summary"));
  add_check(self, td_field_record(rule->constraint, "predicate"));
}

static void add_rule(const page *self, const model_rule *rule) {
  add_heading(self, "###", rule->name);
  add(self, "\nEvery op ");
  if (rule->on.count != 1 || !ag_str_equal(rule->on.items[0], AG_STR("*"))) {
    add(self, "named ");
    add_names(self, rule->on.items, rule->on.count);
    add(self, " ");
  }
  if (rule->when_words.size) {
    add(self, "that ");
    markdown_add_words(self->out, rule->when_words);
    add(self, " ");
  }
  add_requirement(self, rule);
  add(self, rule->warns ? ".\n\n- Warning: " : ".\n\n- Error: ");
  markdown_add_code(self->out, rule->message);
  if (rule->stage.size) {
    add(self, "\n- Stage: ");
    markdown_add_code(self->out, rule->stage);
  }
  add(self, rule->gaps.count ? "\n- Not checked in full.\n" : "\n");
}

static void add_function(const page *self, const td_record *function) {
  const td_value *parameters = td_field(function, "parameterNames");
  ag_buffer call = {.allocator = &memory_or_exit};
  ag_buffer_format(&call, "%.*s(", AG_STR_ARGS(td_field_string(function, "functionName")));
  for (size_t i = 0; i < td_count(parameters); i++)
    ag_buffer_format(&call, "%s%.*s", i ? ", " : "", AG_STR_ARGS(td_string(td_at(parameters, i))));
  ag_buffer_add_char(&call, ')');
  add(self, "- ");
  markdown_add_code(self->out, memory_take(self->arena, &call));
  add(self, " is ");
  add_expression(self, function);
  add(self, "\n");
}

// ---- Lists of values

static void add_sets(const page *self) {
  const char *heading = "\n## String sets\n";
  for (size_t i = 0; i < self->model->set_count; i++) {
    const model_string_set *set = self->model->sets[i];
    if (!set->is_named && set->case_count <= MOST_CASES_IN_A_CELL)
      continue;
    add(self, heading);
    heading = "";
    add_heading(self, "###", set->name);
    add(self, "\n");
    add_strings(self, set);
    add(self, ".\n");
  }
}

static void add_enum(const page *self, const model_enum *enumeration) {
  add_heading(self, "###", enumeration->name);
  add_prose(self, enumeration->summary, (ag_str){0});
  start_table(self, enumeration->is_flags ? "Flag | Value" : "Case | Value", 2, false);
  for (size_t i = 0; i < enumeration->case_count; i++) {
    add(self, "| ");
    markdown_add_code(self->out, enumeration->cases[i].spelling);
    if (enumeration->is_flags)
      ag_buffer_format(self->out, " | 0x%" PRIx64 " |\n", enumeration->cases[i].value);
    else
      ag_buffer_format(self->out, " | %" PRId64 " |\n", (int64_t)enumeration->cases[i].value);
  }
}

ag_str emit_markdown(ag_arena *arena, const model *all, const char *origin) {
  ag_buffer out = {.allocator = &memory_or_exit};
  const page self = {arena, all, &out};
  add(&self, "# Reference of ");
  markdown_add_code(&out, ag_str_of(origin));
  add(&self, "\n");
  add_dialects(&self);
  add(&self, all->rules.count ? "\n## Rules\n" : "");
  for (size_t i = 0; i < all->rules.count; i++)
    add_rule(&self, &all->rules.items[i]);
  add(&self, all->cel_functions.count ? "\n## Functions\n\n" : "");
  for (size_t i = 0; i < all->cel_functions.count; i++)
    add_function(&self, all->cel_functions.items[i]);
  add_sets(&self);
  add(&self, all->enum_count ? "\n## Enums\n" : "");
  for (size_t i = 0; i < all->enum_count; i++)
    add_enum(&self, all->enums[i]);
  return memory_take(arena, &out);
}
