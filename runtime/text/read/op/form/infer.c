// The types that an op's text leaves out: constants, copies, and the values of expressions.
//
// An expression makes a new type by printing its parts and reading the text, so it can build all
// that text can spell, and the reader refuses what is malformed. That is slow, but is done once for
// each set of inputs.
#include "base/link.h"
#include "ir/print/print.h"
#include "ir/value/declared.h"
#include "text/read/op/form/form.h"
#include "text/read/value/parameter.h"
#include "text/read/value/type.h"

#include <attrgen/elements.h>
#include <inttypes.h>

AG_LINKABLE(inference);

enum { LONGEST_TEXT = 1 << 20 };

static const ag_term *after(const ag_term *term) { return term + 1 + term->inner; }

static const ag_type *type_in(const ag_attr *value) {
  const ag_type *type = NULL;
  ag_attr_get_type(value, &type);
  return type;
}

static const ag_attr *of_type(ag_reader *reader, const ag_type *type) {
  return type ? ag_attr_new_type(reader->context, type) : NULL;
}

static bool is_list(const ag_attr *value) {
  return ag_attr_has_kind(value, AG_ATTR_ARRAY) || ag_attr_has_kind(value, AG_ATTR_DENSE_ARRAY);
}

static const ag_attr *item_of(ag_reader *reader, const ag_attr *list, int64_t index) {
  int64_t number = 0;
  if (index < 0 || (uint64_t)index >= ag_attr_count(list))
    return NULL;
  if (ag_attr_has_kind(list, AG_ATTR_ARRAY))
    return ag_attr_item(list, (size_t)index);
  return ag_attr_get_integer_element(list, (uint64_t)index, &number)
             ? ag_attr_new_i64(reader->context, number)
             : NULL;
}

// ---- Text

static void print_value(ag_buffer *text, const ag_attr *value) {
  int64_t number = 0;
  if (text->size > LONGEST_TEXT)
    return;
  if (ag_attr_has_kind(value, AG_ATTR_STRING))
    ag_buffer_add(text, ag_attr_text(value));
  else if (ag_attr_get_integer(value, &number))
    ag_buffer_format(text, "%" PRId64, number);
  else if (!ag_attr_has_kind(value, AG_ATTR_ARRAY))
    ag_append_attr(text, value, LONGEST_TEXT);
  for (size_t i = 0; ag_attr_has_kind(value, AG_ATTR_ARRAY) && i < ag_attr_count(value); i++) {
    ag_buffer_add_text(text, i ? ", " : "");
    print_value(text, ag_attr_item(value, i));
  }
}

// Gives the buffer back. The reader's caches point into what it reads, so that must last.
static const char *keep_text(ag_form *self, ag_buffer *text) {
  ag_reader *reader = self->parser.reader;
  if (text->size > LONGEST_TEXT)
    ag_scan_fail(&reader->in, self->draft->at, "an inferred type is longer than %d bytes",
                 LONGEST_TEXT);
  char *kept = ag_reader_memory(reader, !text->failed) &&
                       ag_reader_imply(reader, self->draft->at, text->size / AG_BYTES_PER_PART)
                   ? ag_reader_allocate(reader, text->size + 1)
                   : NULL;
  if (kept)
    memcpy(kept, ag_buffer_text(text).data, text->size);
  ag_buffer_free(text);
  return kept;
}

static const ag_attr *parse_text(ag_form *self, ag_buffer *text) {
  ag_reader *reader = self->parser.reader;
  const char *kept = keep_text(self, text);
  const ag_attr *value = kept ? ag_parse_fallback(reader, kept) : NULL;
  if (kept && !value)
    reader->in.error.at = self->draft->at;
  return type_in(value) ? value : NULL;
}

static const ag_attr *parse_pieces(ag_form *self, const ag_attr *const pieces[], size_t count) {
  ag_buffer text = {.allocator = self->parser.reader->context->allocator};
  for (size_t i = 0; i < count; i++)
    print_value(&text, pieces[i]);
  return parse_text(self, &text);
}

static const ag_attr *inner_type(ag_form *self, const ag_type *type) {
  ag_dialect_parts parts;
  if (!ag_type_get_dialect_parts(type, &parts))
    return NULL;
  size_t start = 0;
  for (size_t i = 0; i < parts.body.size && ag_is_one_of(parts.body.data[i], "0123456789? x"); i++)
    start = parts.body.data[i] == 'x' ? i + 1 : start;
  ag_buffer text = {.allocator = self->parser.reader->context->allocator};
  ag_buffer_add(&text, ag_str_slice(parts.body, start, parts.body.size));
  return parse_text(self, &text);
}

static const ag_attr *sizes_text(ag_reader *reader, const ag_attr *shape, const ag_attr *scalable) {
  ag_buffer text = {.allocator = reader->context->allocator};
  bool fits = is_list(shape);
  for (int64_t i = 0, size = 0; fits && (uint64_t)i < ag_attr_count(shape); i++) {
    fits = ag_attr_get_integer(item_of(reader, shape, i), &size);
    if (size == AG_DYNAMIC)
      ag_buffer_add_text(&text, "?x");
    else
      ag_buffer_format(&text,
                       ag_attr_signed_value(item_of(reader, scalable, i)) ? "[%" PRId64 "]x"
                                                                          : "%" PRId64 "x",
                       size);
  }
  const ag_attr *result = ag_reader_memory(reader, !text.failed) && fits
                              ? ag_attr_new_string(reader->context, ag_buffer_text(&text))
                              : NULL;
  ag_buffer_free(&text);
  return result;
}

// ---- Parts of a type

static const ag_attr *list_types(ag_reader *reader, const ag_type *type, size_t count,
                                 const ag_type *(*at)(const ag_type *, size_t)) {
  size_t base = reader->stacks.attrs.count;
  for (size_t i = 0; i < count; i++) {
    const ag_attr *item = of_type(reader, at(type, i));
    AG_STACK(reader, attrs, item);
  }
  return ag_pop_list(reader, base);
}

static const ag_attr *list_scalable(ag_reader *reader, const ag_type *type) {
  size_t base = reader->stacks.attrs.count;
  for (size_t i = 0; i < ag_type_shape(type).rank; i++) {
    const ag_attr *item = ag_attr_new_i64(reader->context, ag_type_is_scalable_dimension(type, i));
    AG_STACK(reader, attrs, item);
  }
  return ag_pop_list(reader, base);
}

static const ag_attr *part_of(ag_reader *reader, const ag_term *term, const ag_type *type) {
  ag_context *context = reader->context;
  ag_shape shape = ag_type_shape(type);
  int64_t count = 0;
  bool is_function = ag_type_has_kind(type, AG_TYPE_FUNCTION);
  switch (term->kind) {
  case AG_TERM_HAS_KIND: return ag_attr_new_i64(context, term->number >> ag_type_kind_of(type) & 1);
  case AG_TERM_ELEMENT:
    return of_type(reader, term->number && !ag_type_is_shaped(type) ? type : ag_type_element(type));
  case AG_TERM_SHAPE:
    return ag_type_has_rank(type) ? ag_attr_new_integer_list(context, shape.dimensions, shape.rank)
                                  : NULL;
  case AG_TERM_SCALABLE: return list_scalable(reader, type);
  case AG_TERM_ELEMENT_COUNT:
    return ag_type_get_element_count(type, &count) ? ag_attr_new_i64(context, count) : NULL;
  case AG_TERM_WIDTH:
    return ag_type_width(type) ? ag_attr_new_i64(context, ag_type_width(type)) : NULL;
  case AG_TERM_INPUTS:
    return is_function ? list_types(reader, type, ag_type_input_count(type), ag_type_input) : NULL;
  case AG_TERM_RESULTS:
    return is_function ? list_types(reader, type, ag_type_result_count(type), ag_type_result)
                       : NULL;
  default:
    return ag_type_has_kind(type, AG_TYPE_TUPLE)
               ? list_types(reader, type, ag_type_member_count(type), ag_type_member)
               : NULL;
  }
}

static const ag_attr *clone(ag_form *self, const ag_type *type, const ag_attr *element) {
  ag_reader *reader = self->parser.reader;
  ag_context *context = reader->context;
  const ag_type *inner = type_in(element);
  switch (inner ? ag_type_kind_of(type) : AG_TYPE_NONE) {
  case AG_TYPE_RANKED_TENSOR:
    return of_type(reader,
                   ag_type_new_tensor(context, ag_type_shape(type), inner, ag_type_encoding(type)));
  case AG_TYPE_UNRANKED_TENSOR: return of_type(reader, ag_type_new_unranked_tensor(context, inner));
  case AG_TYPE_MEMREF:
    return of_type(reader, ag_type_new_memref(context, ag_type_shape(type), inner,
                                              ag_type_layout(type), ag_type_memory_space(type)));
  case AG_TYPE_UNRANKED_MEMREF:
    return of_type(reader, ag_type_new_unranked_memref(context, inner, ag_type_memory_space(type)));
  case AG_TYPE_VECTOR:
    return parse_pieces(
        self,
        (const ag_attr *[]){ag_attr_new_string(context, AG_STR("vector<")),
                            sizes_text(reader,
                                       part_of(reader, &(ag_term){.kind = AG_TERM_SHAPE}, type),
                                       list_scalable(reader, type)),
                            element, ag_attr_new_string(context, AG_STR(">"))},
        4);
  default: return inner ? element : NULL;
  }
}

static const ag_attr *parameter_of(const ag_term *term, const ag_attr *value) {
  const ag_node *node = type_in(value) ? &type_in(value)->node : &value->node;
  return ag_is_value_of(term->with.def, node) && ag_home_of(node)->def &&
                 ag_home_of(node)->outcome.known >> term->number & 1
             ? ag_parameter_of(node, (size_t)term->number)
             : NULL;
}

// ---- Expressions. NULL means that there is no such value.

static const ag_attr *operate(ag_context *context, int32_t sign, const ag_attr *left,
                              const ag_attr *right) {
  int64_t a = 0, b = 0, result = 0;
  if (!ag_attr_get_integer(left, &a) || !ag_attr_get_integer(right, &b))
    return sign == '=' ? ag_attr_new_i64(context, left == right) : NULL;
  if (sign == '=' || sign == '<')
    return ag_attr_new_i64(context, sign == '=' ? a == b : a < b);
  if (a == AG_DYNAMIC || b == AG_DYNAMIC)
    return ag_attr_new_i64(context, AG_DYNAMIC);
  bool fails = sign == '+'   ? __builtin_add_overflow(a, b, &result)
               : sign == '-' ? __builtin_sub_overflow(a, b, &result)
               : sign == '*' ? __builtin_mul_overflow(a, b, &result)
                             : b == 0;
  return fails ? NULL : ag_attr_new_i64(context, sign == '/' ? a / b : result);
}

static const ag_attr *repeat(ag_form *self, const ag_attr *times, const ag_attr *item) {
  ag_reader *reader = self->parser.reader;
  size_t base = reader->stacks.attrs.count;
  int64_t count = 0;
  if (!ag_attr_get_integer(times, &count) || count < 0 ||
      !ag_reader_imply(reader, self->draft->at, (uint64_t)count))
    return NULL;
  while (count-- > 0 && AG_STACK(reader, attrs, item))
    continue;
  return ag_pop_list(reader, base);
}

static const ag_attr *check(ag_form *self, const ag_term *term, const ag_attr *value) {
  ag_reader *reader = self->parser.reader;
  const ag_constraint *constraint = &self->plan->rules->constraints[term->number];
  if (!ag_type_satisfies(constraint, type_in(value)))
    ag_scan_fail(&reader->in, self->draft->at, "'%s' must be %.*s, but got '%s'", term->with.text,
                 AG_STR_ARGS(constraint->summary), ag_reader_show_type(reader, type_in(value)));
  return value;
}

static const ag_attr *apply(ag_form *self, const ag_term *term, const ag_attr *const *given) {
  ag_reader *reader = self->parser.reader;
  ag_context *context = reader->context;
  int64_t index = 0;
  switch (term->kind) {
  case AG_TERM_CHECKED: return check(self, term, given[0]);
  case AG_TERM_PARSE: return parse_pieces(self, given, term->count);
  case AG_TERM_SIZES: return sizes_text(reader, given[0], term->count > 1 ? given[1] : NULL);
  case AG_TERM_LIST: return ag_attr_new_array(context, given, term->count);
  case AG_TERM_REPEAT: return repeat(self, given[0], given[1]);
  case AG_TERM_ITEM:
    return ag_attr_get_integer(given[1], &index) ? item_of(reader, given[0], index) : NULL;
  case AG_TERM_LENGTH:
    return is_list(given[0]) ? ag_attr_new_i64(context, (int64_t)ag_attr_count(given[0])) : NULL;
  case AG_TERM_OPERATOR: return operate(context, term->number, given[0], given[1]);
  case AG_TERM_CLONE: return clone(self, type_in(given[0]), given[1]);
  case AG_TERM_PARAMETER: return parameter_of(term, given[0]);
  case AG_TERM_INNER: return inner_type(self, type_in(given[0]));
  case AG_TERM_TYPE:
    return type_in(given[0]) ? given[0] : of_type(reader, ag_attr_type_of(given[0]));
  default: return type_in(given[0]) ? part_of(reader, term, type_in(given[0])) : NULL;
  }
}

// The generator lets no slot depend on itself.
static const ag_holding *settled(ag_form *self, size_t slot) {
  ag_holding *held = &self->held[slot];
  if (self->slots[slot].kind < AG_SLOT_PROPERTY && held->count == 0)
    ag_form_infer(self, slot);
  else if (self->slots[slot].kind >= AG_SLOT_PROPERTY && !self->attrs[slot].entry.value &&
           self->slots[slot].fallback)
    ag_form_hold_attr(self, slot,
                      ag_constant_attr(self->parser.reader, self->slots[slot].fallback));
  return held;
}

static const ag_attr *value_of_slot(ag_form *self, const ag_term *term) {
  ag_reader *reader = self->parser.reader;
  const ag_holding *held = settled(self, (size_t)term->number);
  if (term->kind == AG_TERM_SLOT)
    return held->count > 0 ? of_type(reader, held->parts[0].type)
                           : ag_form_attr(self, (size_t)term->number);
  size_t base = reader->stacks.attrs.count;
  for (size_t i = 0; i < held->count; i++) {
    const ag_attr *item = of_type(reader, held->parts[i].type);
    AG_STACK(reader, attrs, item);
  }
  return ag_pop_list(reader, base);
}

static const ag_attr *evaluate(ag_form *self, const ag_term *term) {
  ag_reader *reader = self->parser.reader;
  const ag_attr *given[AG_MAX_TERM_OPERANDS] = {0};
  int64_t truth = 0;
  switch (term->kind) {
  case AG_TERM_UNKNOWN:
    if (ag_reader_ok(reader))
      ag_scan_fail(&reader->in, self->draft->at, "cannot read this '%.*s': %s",
                   AG_QUOTE(self->plan->form->name), term->with.text);
    return NULL;
  case AG_TERM_NUMBER: return ag_attr_new_i64(reader->context, term->number);
  case AG_TERM_DYNAMIC: return ag_attr_new_i64(reader->context, AG_DYNAMIC);
  case AG_TERM_TEXT: return ag_attr_new_string(reader->context, ag_str_of(term->with.text));
  case AG_TERM_SLOT:
  case AG_TERM_TYPES: return value_of_slot(self, term);
  case AG_TERM_CHOICE:
    return ag_attr_get_integer(evaluate(self, term + 1), &truth)
               ? evaluate(self, truth ? after(term + 1) : after(after(term + 1)))
               : NULL;
  default: break;
  }
  const ag_term *operand = term + 1;
  for (size_t i = 0; i < term->count; i++, operand = after(operand))
    if (!(given[i] = evaluate(self, operand)) || !ag_reader_built(reader, self->draft->at))
      return NULL;
  return apply(self, term, given);
}

// The expression's value, which is kept under the expression and what it reads.
static const ag_attr *recall(ag_form *self, const ag_term *expression) {
  ag_reader *reader = self->parser.reader;
  const void *key[1 + AG_MAX_TERM_OPERANDS] = {expression};
  size_t count = 1;
  for (const ag_term *term = expression; term < after(expression); term++) {
    if (term->kind != AG_TERM_SLOT && term->kind != AG_TERM_TYPES)
      continue;
    const ag_holding *held = settled(self, (size_t)term->number);
    const void *input = term->kind == AG_TERM_SLOT && held->count > 0
                            ? (const void *)held->parts[0].type
                            : value_of_slot(self, term);
    if (count == AG_COUNT(key))
      return evaluate(self, expression);
    key[count++] = input;
  }
  ag_str bytes = {(const char *)key, count * sizeof *key};
  const ag_attr *value = ag_map_get(&reader->inferred, bytes);
  if (value || !(value = evaluate(self, expression)))
    return value;
  bytes = ag_arena_copy(&reader->in.scratch, bytes);
  void **place = bytes.data ? ag_map_at(&reader->inferred, bytes) : NULL;
  return ag_reader_memory(reader, place) ? *place = (void *)value : NULL;
}

// ---- Slots

static void add_type(ag_form *self, size_t slot, const ag_type *type, size_t copies) {
  if (!type && ag_reader_ok(self->parser.reader))
    ag_scan_fail(&self->parser.reader->in, self->draft->at,
                 "cannot infer the type of an %s from the types and attributes that are written",
                 self->slots[slot].kind == AG_SLOT_RESULT_TYPES ? "op's result" : "operand");
  while (type && copies-- > 0)
    ag_hold_type(self->parser.reader, &self->held[slot], type);
}

static void copy_types(ag_form *self, size_t slot, size_t copies) {
  size_t other = self->slots[slot].other;
  const ag_holding *source = self->held[other].count ? &self->held[other] : settled(self, other);
  if (self->slots[other].kind >= AG_SLOT_PROPERTY)
    add_type(self, slot, ag_attr_type_of(ag_form_attr(self, other)), copies);
  else if (self->slots[slot].flags & AG_SLOT_INFERS_LIST)
    for (size_t i = 0; i < source->count; i++)
      add_type(self, slot, source->parts[i].type, 1);
  else
    add_type(self, slot, source->count > 0 ? source->parts[0].type : NULL, copies);
}

// The one slot that the types follow from, if they need only its first value. Otherwise SIZE_MAX.
static size_t only_source(const ag_slot *spec) {
  if (spec->flags & AG_SLOT_COPIES)
    return spec->flags & AG_SLOT_INFERS_LIST ? SIZE_MAX : spec->other;
  size_t source = SIZE_MAX;
  for (const ag_term *term = spec->inference; term && term < after(spec->inference); term++) {
    if (term->kind == AG_TERM_TYPES ||
        (term->kind == AG_TERM_SLOT && source != SIZE_MAX && source != (size_t)term->number))
      return SIZE_MAX;
    source = term->kind == AG_TERM_SLOT ? (size_t)term->number : source;
  }
  return source;
}

void ag_form_prepare_inference(ag_form *self, size_t slot) {
  size_t source = only_source(&self->slots[slot]);
  if (source < self->slot_count && self->slots[source].kind < AG_SLOT_PROPERTY)
    self->held[slot].source = &self->held[source];
}

void ag_form_infer(ag_form *self, size_t slot) {
  ag_reader *reader = self->parser.reader;
  const ag_slot *spec = &self->slots[slot];
  ag_holding *held = &self->held[slot];
  size_t copies = spec->flags & AG_SLOT_PAIRED ? self->held[slot - 1].count : 1;
  if ((copies == 0 && !(spec->flags & AG_SLOT_INFERS_LIST)) || !ag_reader_ok(reader))
    return;
  if (spec->flags & AG_SLOT_COPIES) {
    copy_types(self, slot, copies);
  } else if (spec->fallback) {
    held->inferred = ag_constant_type(reader, spec->fallback);
    add_type(self, slot, held->inferred, copies);
  } else if (spec->inference) {
    const ag_attr *value = recall(self, spec->inference);
    if (!ag_attr_has_kind(value, AG_ATTR_ARRAY))
      add_type(self, slot, type_in(value), copies);
    else if (ag_reader_imply(reader, self->draft->at, ag_attr_count(value)))
      for (size_t i = 0; i < ag_attr_count(value); i++)
        add_type(self, slot, type_in(ag_attr_item(value, i)), 1);
    bool is_one = !ag_attr_has_kind(value, AG_ATTR_ARRAY) || !(spec->flags & AG_SLOT_PAIRED);
    if (is_one && held->count == copies && copies > 0 && held->source && held->source->count > 0) {
      held->input = held->source->parts->type;
      held->inferred = held->parts->type;
    }
  }
}
