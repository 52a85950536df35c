// Static functions: their parameters, their local names, and merging those that come out equal.
#include "emit/c/predicate/function.h"

#include "predicate/cel/value/operation.h"

#include "base/ascii.h"

#include <attrgen/str.h>

#include <string.h>

static const struct {
  const char *type, *name;
} sorts[] = {
    [PRED_SORT_BOOL] = {"bool ", "holds"},
    [PRED_SORT_INT] = {"int64_t ", "number"},
    [PRED_SORT_FLOAT] = {"double ", "real"},
    [PRED_SORT_STRING] = {"ag_str ", "text"},
    [PRED_SORT_ATTR] = {"const ag_attr *", "attr"},
    [PRED_SORT_TYPE] = {"const ag_type *", "type"},
    [PRED_SORT_VALUE] = {"const ag_value *", "value"},
    [PRED_SORT_OP] = {"const ag_op *", "op"},
    [PRED_SORT_REGION] = {"const ag_region *", "region"},
    [PRED_SORT_BLOCK] = {"const ag_block *", "block"},
    [PRED_SORT_DATUM] = {"ag_datum ", "datum"},
    [PRED_SORT_BUDGET] = {"ag_budget *", "budget"},
    [PRED_SORT_STATIC] = {"bool ", "shown"}, // the only such function shows a list
};

const char *function_type_of(pred_sort sort) { return sorts[sort].type; }
const char *function_noun_of(pred_sort sort) { return sorts[sort].name; }

function function_begin(emitter *unit, pred_sort result) {
  function code = {.unit = unit, .body = writer_new(), .result = result};
  code.locals = names_new_scope(unit->arena);
  code.body.depth = 1;
  return code;
}

const char *function_local(function *code, const char *wanted) {
  const char *name;
  do
    name = names_take(&code->locals, wanted);
  while (names_is_taken(&code->unit->names, name));
  return name;
}

const char *function_take(function *code, const char *type, const char *wanted) {
  const char *name = function_local(code, wanted);
  LIST_PUSH(code->unit->arena, &code->parameters, (function_parameter){type, name});
  return name;
}

void function_take_variable(function *code, const pred *variable, const char *wanted) {
  const char *noun = sorts[variable->sort].name;
  const char *name = function_take(code, sorts[variable->sort].type, wanted);
  function_bind(code, (function_binding){.node = variable, .name = name, .noun = noun});
}

void function_bind(function *code, function_binding binding) {
  LIST_PUSH(code->unit->arena, &code->bindings, binding);
}

// A note is written inside loops that it stands around, and may bind their variables anew.
const function_binding *function_binding_of(const function *code, const pred *node) {
  if (cel_is_payment(node) || (node->count == 0 && node->kind != PRED_VARIABLE))
    return NULL;
  for (size_t i = code->bindings.count; i-- > 0;) {
    const pred *bound = code->bindings.items[i].node;
    if (bound == node)
      return &code->bindings.items[i];
    if (bound->kind == PRED_VARIABLE && pred_mentions(node, bound))
      break;
  }
  return NULL;
}

// What follows the literal, comment, member's name, word or single byte at `at`.
static const char *after_token(const char *at) {
  if (*at == '"') {
    for (at++; *at != '"'; at++)
      at += *at == '\\';
    return at + 1;
  }
  if (at[0] == '/' && at[1] == '*')
    return strstr(at, "*/") + 2;
  if (at[0] == '-' && at[1] == '>')
    at++;
  else if (*at != '.' && !ag_is_word_byte(*at))
    return at + 1;
  do
    at++;
  while (ag_is_word_byte(*at));
  return at;
}

static bool mentions(const char *body, const char *name) {
  ag_str word = ag_str_of(name);
  for (const char *at = body, *end; *at; at = end) {
    end = after_token(at);
    if (ag_str_equal((ag_str){at, (size_t)(end - at)}, word))
      return true;
  }
  return false;
}

void function_unbind(function *code, size_t count) {
  ag_buffer *text = &code->body.text;
  while (code->bindings.count > count) {
    const function_binding *last = &code->bindings.items[--code->bindings.count];
    if (last->end == 0 || mentions(ag_buffer_text(text).data + last->end, last->name))
      continue;
    memmove(text->data + last->start, text->data + last->end, text->size - last->end);
    text->size -= last->end - last->start;
  }
}

static const char *parameter_list(function *code) {
  text_list list = {0};
  for (size_t i = 0; i < code->parameters.count; i++) {
    const function_parameter *parameter = &code->parameters.items[i];
    LIST_PUSH(code->unit->arena, &list,
              emitter_format(code->unit, "%s%s", parameter->type, parameter->name));
  }
  return list.count ? emitter_join(code->unit, &list, ", ") : "void";
}

static void define(function *code, const char *name, const char *parameters, ag_str comment) {
  writer *file = &code->unit->file;
  writer_blank(file);
  if (comment.size)
    writer_comment(file, comment);
  writer_open(file, "static %s%s(%s) {", sorts[code->result].type, name, parameters);
  for (size_t i = 0; i < code->parameters.count; i++)
    if (!mentions(ag_buffer_text(&code->body.text).data, code->parameters.items[i].name))
      writer_line(file, "(void)%s;", code->parameters.items[i].name);
  writer_append(file, &code->body);
  writer_close(file, "}");
}

const char *function_end(function *code, function_title title) {
  emitter *unit = code->unit;
  const char *parameters = parameter_list(code);
  const char *identity = emitter_format(unit, "function %s(%s)%s", sorts[code->result].type,
                                        parameters, ag_buffer_text(&code->body.text).data);
  const char *name = emitter_find(unit, identity);
  if (!name) {
    name = emitter_name(unit, title.role, title.subject);
    emitter_record(unit, identity, name);
    define(code, name, parameters, title.comment);
  }
  ag_buffer_free(&code->body.text);
  names_free_scope(&code->locals);
  return name;
}
