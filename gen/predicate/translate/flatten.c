// Expands Pred records to text and parses it.
#include "predicate/translate/flatten.h"

#include "predicate/translate/translator.h"

#include <attrgen/str.h>

flat_kind flat_kind_of(const pred_translator *self, const td_record *predicate) {
  static const struct {
    ag_str name;
    flat_kind kind;
  } combiners[] = {
      {AG_STR_INIT("PredCombinerAnd"), FLAT_AND},
      {AG_STR_INIT("PredCombinerOr"), FLAT_OR},
      {AG_STR_INIT("PredCombinerNot"), FLAT_NOT},
      {AG_STR_INIT("PredCombinerSubstLeaves"), FLAT_SUBSTITUTION},
      {AG_STR_INIT("PredCombinerConcat"), FLAT_CONCAT},
  };
  if (td_derives_from(predicate, self->leaf_class))
    return FLAT_LEAF;
  ag_str name = td_name(td_field_record(predicate, "kind"));
  for (size_t i = 0; i < AG_COUNT(combiners); i++) {
    flat_kind kind = combiners[i].kind;
    if (ag_str_equal(name, combiners[i].name) &&
        (kind == FLAT_AND || kind == FLAT_OR || td_count(td_field(predicate, "children")) == 1))
      return kind;
  }
  return FLAT_MEANINGLESS;
}

static void add_bytes(ag_buffer *buffer, const void *bytes, size_t size) {
  ag_buffer_add(buffer, (ag_str){bytes, size});
}

static const flat_substitution *intern(pred_translator *self, flat_substitution change) {
  const flat_substitution *outer = change.outer;
  if (change.pattern.size == 0 || !translator_add_text(self, change.replacement.size))
    return outer;
  ag_buffer key = {.allocator = &memory_or_exit};
  add_bytes(&key, (const void *)&outer, sizeof outer);
  add_bytes(&key, &change.pattern.size, sizeof change.pattern.size);
  ag_buffer_add(&key, change.pattern);
  ag_buffer_add(&key, change.replacement);
  flat_substitution *known = ag_map_get(&self->substitutions, ag_buffer_text(&key));
  if (!known) {
    known = memory_copy(&self->arena, &change, sizeof change);
    *ag_map_at(&self->substitutions, ag_arena_copy(&self->arena, ag_buffer_text(&key))) = known;
  }
  ag_buffer_free(&key);
  return known;
}

const flat_substitution *flat_substitute(pred_translator *self, const td_record *subst_leaves,
                                         const flat_substitution *outer) {
  return intern(self, (flat_substitution){td_field_string(subst_leaves, "pattern"),
                                          td_field_string(subst_leaves, "replacement"), outer});
}

ag_str pred_fill_parameters(ag_arena *arena, ag_str text, pred_parameters parameters) {
  size_t count = parameters.count;
  if (count == 0)
    return text;
  ag_buffer out = {.allocator = &memory_or_exit};
  while (text.size > 0) {
    size_t index = text.size > 1 && text.data[0] == '$' ? (size_t)(text.data[1] - '0') : SIZE_MAX;
    if (ag_str_strip_prefix(&text, AG_STR("$0..."))) {
      for (size_t i = 0; i < count; i++)
        ag_buffer_format(&out, "%s%.*s", i ? ", " : "", AG_STR_ARGS(parameters.items[i]));
      continue;
    }
    bool is_parameter = index < count && index <= 9;
    ag_buffer_add(&out, is_parameter ? parameters.items[index] : ag_str_slice(text, 0, 1));
    text = ag_str_slice(text, is_parameter ? 2 : 1, SIZE_MAX);
  }
  return memory_take(arena, &out);
}

const flat_substitution *flat_parameters(pred_translator *self) {
  static const char *const patterns[] = {"$0...", "$0", "$1", "$2", "$3", "$4",
                                         "$5",    "$6", "$7", "$8", "$9"};
  const pred_scope *scope = self->scope;
  const flat_substitution *all = NULL;
  for (size_t i = AG_COUNT(patterns); scope->parameters.count > 0 && i-- > 0;) {
    ag_str pattern = ag_str_of(patterns[i]);
    ag_str text = pred_fill_parameters(&self->arena, pattern, scope->parameters);
    all = intern(self, (flat_substitution){pattern, text, all});
  }
  return all;
}

typedef struct {
  pred_translator *translator;
  flat_text *result;
  ag_buffer text, spare;
  bool leaves_out; // each leaf that is no expression by itself
  bool in_lambda;
} expander;

// Applies one substitution to the text from `begin` on.
static void replace(expander *self, size_t begin, const flat_substitution *change) {
  ag_str tail = ag_str_slice(ag_buffer_text(&self->text), begin, SIZE_MAX);
  size_t at = 0;
  if (!ag_str_find(tail, change->pattern, &at))
    return;
  self->spare.size = 0;
  do {
    ag_buffer_add(&self->spare, ag_str_slice(tail, 0, at));
    ag_buffer_add(&self->spare, change->replacement);
    tail = ag_str_slice(tail, at + change->pattern.size, SIZE_MAX);
  } while (translator_add_text(self->translator, at + change->replacement.size) &&
           ag_str_find(tail, change->pattern, &at));
  ag_buffer_add(&self->spare, tail);
  self->text.size = begin;
  ag_buffer_add(&self->text, ag_buffer_text(&self->spare));
}

static void add_piece(expander *self, const td_record *record, ag_str text,
                      const flat_substitution *change) {
  size_t begin = self->text.size;
  LIST_PUSH(&self->translator->scratch, &self->result->pieces,
            (flat_piece){.begin = begin, .record = record});
  if (!translator_add_text(self->translator, text.size))
    return;
  ag_buffer_add(&self->text, text);
  for (; change && translator_step(self->translator); change = change->outer)
    replace(self, begin, change);
}

// The syntax of `text`, or NULL with `*problem` set.
static const cpred_node *parse(pred_translator *self, ag_arena *arena, ag_str text,
                               ag_str *problem) {
  *problem = self->limit;
  if (self->limit.size)
    return NULL;
  cpred_error error;
  const cpred_node *syntax = cpred_parse(arena, text, &error);
  if (error.past_limit)
    translator_stop(self, ag_arena_copy(&self->arena, error.message));
  if (!syntax)
    *problem = memory_format(arena, "cannot parse the C++: %s", error.message.data);
  return syntax;
}

static void leave_out(expander *self, ag_str problem) {
  flat_piece *piece = &self->result->pieces.items[self->result->pieces.count - 1];
  piece->problem = problem;
  self->text.size = piece->begin;
  ag_buffer_add_text(&self->text, "(" FLAT_UNREAD ")");
}

static void add_leaf(expander *self, const td_record *leaf, const flat_substitution *change) {
  size_t begin = self->text.size;
  add_piece(self, leaf, td_field_string(leaf, "predExpr"), change);
  ag_str problem;
  if (self->leaves_out &&
      !parse(self->translator, &self->translator->scratch,
             ag_str_slice(ag_buffer_text(&self->text), begin, SIZE_MAX), &problem))
    leave_out(self, problem);
}

static void expand(expander *self, const td_record *predicate, const flat_substitution *change);

static void add_child(expander *self, const char *before, const td_value *child,
                      const flat_substitution *change, const char *after) {
  ag_buffer_add_text(&self->text, before);
  expand(self, td_record_of(child), change);
  ag_buffer_add_text(&self->text, after);
}

static void add_operand(expander *self, const char *before, const td_value *child,
                        const flat_substitution *change) {
  if (!self->in_lambda) {
    add_child(self, before, child, change, ")");
    return;
  }
  ag_buffer_add_text(&self->text, before);
  LIST_PUSH(&self->translator->scratch, &self->result->pieces,
            (flat_piece){self->text.size, td_record_of(child), .is_operand = true, change});
  translator_add_text(self->translator, sizeof FLAT_OPERAND);
  ag_buffer_add_text(&self->text, FLAT_OPERAND ")");
}

static void add_junction(expander *self, bool is_and, const td_value *children,
                         const flat_substitution *change) {
  size_t count = td_count(children);
  if (count == 0)
    ag_buffer_add_text(&self->text, is_and ? "true" : "false");
  else if (count == 1)
    add_child(self, "", td_at(children, 0), change, "");
  for (size_t i = 0; count > 1 && i < count; i++)
    add_operand(self, i == 0 ? "(" : is_and ? "&&(" : "||(", td_at(children, i), change);
}

static void add_concat(expander *self, const td_record *concat, const td_value *child,
                       const flat_substitution *change) {
  ag_str prefix = td_field_string(concat, "prefix");
  bool was_in_lambda = self->in_lambda;
  self->in_lambda |= ag_str_contains(prefix, AG_STR("{"));
  add_piece(self, concat, prefix, change);
  add_child(self, "", child, change, "");
  add_piece(self, concat, td_field_string(concat, "suffix"), change);
  self->in_lambda = was_in_lambda;
}

static void expand(expander *self, const td_record *predicate, const flat_substitution *change) {
  pred_translator *translator = self->translator;
  if (!translator_enter_record(translator))
    return;
  flat_kind kind = flat_kind_of(translator, predicate);
  const td_value *children = kind == FLAT_LEAF ? NULL : td_field(predicate, "children");
  switch (kind) {
  case FLAT_LEAF: add_leaf(self, predicate, change); break;
  case FLAT_AND:
  case FLAT_OR: add_junction(self, kind == FLAT_AND, children, change); break;
  case FLAT_NOT: add_child(self, "!(", td_at(children, 0), change, ")"); break;
  case FLAT_SUBSTITUTION:
    add_child(self, "", td_at(children, 0), flat_substitute(translator, predicate, change), "");
    break;
  case FLAT_CONCAT: add_concat(self, predicate, td_at(children, 0), change); break;
  case FLAT_MEANINGLESS:
    add_piece(self, predicate, AG_STR(""), NULL);
    leave_out(self, AG_STR("a Pred must be a CPred or combine other Preds"));
    break;
  }
  translator_leave_record(translator);
}

static flat_text *new_text(ag_arena *arena, const td_record *record) {
  flat_text *result = NEW(arena, flat_text);
  LIST_PUSH(arena, &result->pieces, (flat_piece){.record = record});
  return result;
}

static const flat_text *expand_and_parse(pred_translator *self, const td_record *predicate,
                                         const flat_substitution *change, bool leaves_out,
                                         bool in_lambda) {
  flat_text *result = new_text(&self->scratch, predicate);
  const ag_buffer empty = {.allocator = &memory_or_exit};
  expander work = {self, result, empty, empty, leaves_out, in_lambda};
  expand(&work, predicate, change);
  ag_buffer_free(&work.spare);
  result->syntax =
      parse(self, &self->scratch, memory_take(&self->scratch, &work.text), &result->problem);
  return result;
}

const flat_text *flat_expand(pred_translator *self, const td_record *predicate,
                             const flat_substitution *substitutions, bool in_lambda) {
  const flat_text *whole = expand_and_parse(self, predicate, substitutions, false, in_lambda);
  // One leaf that we cannot read must not take the others in its Concat with it.
  return whole->syntax ? whole : expand_and_parse(self, predicate, substitutions, true, in_lambda);
}

flat_text *flat_parse_in(pred_translator *self, ag_arena *arena, ag_str text,
                         const td_record *record) {
  flat_text *result = new_text(arena, record);
  translator_add_text(self, text.size);
  result->syntax = parse(self, arena, text, &result->problem);
  return result;
}

const flat_text *flat_parse(pred_translator *self, ag_str text, const td_record *record) {
  return flat_parse_in(self, &self->scratch, text, record);
}

const flat_piece *flat_piece_at(flat_place place) {
  const flat_piece *pieces = place.text->pieces.items;
  size_t low = 0, high = place.text->pieces.count;
  while (high - low > 1) {
    size_t middle = low + (high - low) / 2;
    if (pieces[middle].begin <= place.offset)
      low = middle;
    else
      high = middle;
  }
  return &pieces[low];
}
