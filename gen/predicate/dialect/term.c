// Building terms, and folding those that are constant.
#include "predicate/dialect/term.h"

#include <attrgen/str.h>
#include <inttypes.h>

static const pred_term *keep(ag_arena *arena, pred_term term) {
  term.size += !term.size;
  return memory_copy(arena, &term, sizeof term);
}

const pred_term *pred_term_text(ag_arena *arena, ag_str text) {
  return keep(arena, (pred_term){AG_TERM_TEXT, .text = ag_arena_copy(arena, text)});
}

const pred_term *pred_term_number(ag_arena *arena, int64_t number) {
  return number < INT32_MIN || number > INT32_MAX
             ? pred_term_unknown(arena, "the number %" PRId64 " has more than 32 bits", number)
             : keep(arena, (pred_term){AG_TERM_NUMBER, .number = (int32_t)number});
}

const pred_term *pred_term_unknown(ag_arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  ag_str reason = memory_format_list(arena, format, arguments);
  va_end(arguments);
  return keep(arena, (pred_term){AG_TERM_UNKNOWN, .text = reason});
}

ag_str pred_term_constant(const pred_term *term) {
  return term->kind == AG_TERM_PARSE && term->count == 1 && term->operands[0]->kind == AG_TERM_TEXT
             ? term->operands[0]->text
             : AG_STR("");
}

// How an AG_TERM_PARSE prints the term, or NULL if that is not known yet.
static ag_str printed(ag_arena *arena, const pred_term *term) {
  if (term->kind == AG_TERM_NUMBER)
    return memory_format(arena, "%" PRId32, term->number);
  return term->kind == AG_TERM_TEXT          ? term->text
         : pred_term_constant(term).size > 0 ? pred_term_constant(term)
                                             : (ag_str){0};
}

static ag_str join(ag_arena *arena, ag_str first, ag_str second) {
  return memory_format(arena, "%.*s%.*s", AG_STR_ARGS(first), AG_STR_ARGS(second));
}

// Joins the constant pieces that stand side by side. Returns how many pieces are left.
static size_t join_pieces(ag_arena *arena, const pred_term **pieces, size_t count) {
  enum { LONGEST = 4096 };
  size_t kept = 0;
  for (size_t i = 0; i < count; i++) {
    ag_str text = printed(arena, pieces[i]);
    if (text.data && kept > 0 && pieces[kept - 1]->kind == AG_TERM_TEXT &&
        text.size + pieces[kept - 1]->text.size <= LONGEST)
      text = join(arena, pieces[--kept]->text, text);
    pieces[kept++] = text.data ? pred_term_text(arena, text) : pieces[i];
  }
  return kept;
}

// NULL unless all sizes are numbers.
static const pred_term *constant_sizes(ag_arena *arena, const pred_term *shape) {
  ag_str text = AG_STR("");
  for (size_t i = 0; i < shape->count; i++) {
    if (shape->operands[i]->kind != AG_TERM_NUMBER)
      return NULL;
    text = memory_format(arena, "%.*s%" PRId32 "x", AG_STR_ARGS(text), shape->operands[i]->number);
  }
  return shape->kind == AG_TERM_LIST ? pred_term_text(arena, text) : NULL;
}

const pred_term *pred_term_new(ag_arena *arena, pred_term term) {
  const pred_term **operands = NEW_ARRAY(arena, const pred_term *, term.count + 1);
  for (size_t i = 0; i < term.count; i++)
    if ((operands[i] = term.operands[i])->kind == AG_TERM_UNKNOWN)
      return operands[i];
  const pred_term *sizes =
      term.kind == AG_TERM_SIZES && term.count == 1 ? constant_sizes(arena, operands[0]) : NULL;
  if (sizes)
    return sizes;
  term.operands = operands;
  term.count = term.kind == AG_TERM_PARSE ? join_pieces(arena, operands, term.count) : term.count;
  term.size = 1;
  for (size_t i = 0; i < term.count; i++)
    term.size += operands[i]->size;
  term.is_list |= term.kind == AG_TERM_TYPES || term.kind == AG_TERM_LIST ||
                  term.kind == AG_TERM_REPEAT || term.kind >= AG_TERM_INPUTS;
  if (term.size > AG_MAX_TERMS || term.count > AG_MAX_TERM_OPERANDS)
    return pred_term_unknown(arena, "the expression for a type is too large");
  return keep(arena, term);
}

// ---- A value of a def

typedef struct {
  ag_arena *arena;
  const pred_def *def;
  const pred_term *const *parameters;
  size_t count;
  LIST(const pred_term *) pieces;
  const format_step *keys; // the latest struct or list of clauses
  bool has_key;            // one of those has been written
  bool has_failed;
} speller;

static void add_text(speller *self, ag_str text) {
  LIST_PUSH(self->arena, &self->pieces, pred_term_text(self->arena, text));
}

static bool has_parameter(const speller *self, const format_step *group) {
  for (const format_step *step = group; step < format_after(group); step++)
    if (step->kind == AG_STEP_SLOT && step->slot < self->count)
      return true;
  return false;
}

static void add_parameter(speller *self, const format_step *step) {
  const pred_term *value = step->slot < self->count ? self->parameters[step->slot] : NULL;
  ag_parameter_kind kind = self->def->parameters[step->slot].kind;
  self->has_failed |= !value || kind == AG_PARAMETER_ENUM || kind > AG_PARAMETER_STRING;
  if (!value)
    return;
  add_text(self, kind == AG_PARAMETER_STRING ? AG_STR("\"") : AG_STR(""));
  LIST_PUSH(self->arena, &self->pieces,
            step->flags & AG_STEP_SHAPE ? PRED_TERM(self->arena, AG_TERM_SIZES, 0, value) : value);
  add_text(self, kind == AG_PARAMETER_STRING ? AG_STR("\" ") : AG_STR(""));
}

// Returns the step to go on with. An optional part is written if a parameter for it is given.
static const format_step *add_step(speller *self, const format_step *step) {
  bool is_word = step->text.size > 0 && step->text.data[0] > '@' && step->text.data[0] != '[';
  switch (step->kind) {
  case AG_STEP_TOKEN:
    add_text(self,
             memory_format(self->arena, is_word ? " %.*s " : "%.*s", AG_STR_ARGS(step->text)));
    break;
  case AG_STEP_SLOT: add_parameter(self, step); break;
  case AG_STEP_STRUCT:
  case AG_STEP_CLAUSES:
    self->keys = step;
    self->has_key = false;
    break;
  case AG_STEP_KEY:
    if (!has_parameter(self, step))
      return format_after(step);
    add_text(self, memory_format(self->arena,
                                 self->keys->kind == AG_STEP_CLAUSES ? " %.*s "
                                 : self->has_key                     ? ", %.*s = "
                                                                     : "%.*s = ",
                                 AG_STR_ARGS(step->text)));
    self->has_key = true;
    break;
  case AG_STEP_IF: return has_parameter(self, step) ? step + 1 : format_after(step);
  case AG_STEP_ELSE: return format_after(step);
  case AG_STEP_CALL:
  case AG_STEP_UNKNOWN: self->has_failed = true; break;
  default: break;
  }
  return step + 1;
}

const pred_term *pred_term_of_def(ag_arena *arena, const pred_def *def,
                                  const pred_term *const *parameters, size_t count) {
  speller self = {arena,
                  def,
                  parameters,
                  count,
                  .keys = def->steps.items,
                  .has_failed = count > def->parameter_count};
  bool is_dotted = pred_def_is_dotted(def) || def->parameter_count == 0;
  add_text(&self, is_dotted ? def->name
                            : memory_format(arena, "!%.*s<%.*s ", AG_STR_ARGS(def->dialect),
                                            AG_STR_ARGS(def->mnemonic)));
  for (const format_step *step = def->steps.items;
       def->parameter_count > 0 && step < LIST_END(&def->steps);)
    step = add_step(&self, step);
  add_text(&self, is_dotted ? AG_STR("") : AG_STR(">"));
  if (self.has_failed)
    return pred_term_unknown(
        arena,
        "no format says how to write the '%s' that it builds; a TypeFormat can stand in for that",
        def->name.data);
  return pred_term_new(
      arena, (pred_term){AG_TERM_PARSE, .operands = self.pieces.items, .count = self.pieces.count});
}
