// Writes what each placeholder stands for. Each function is false if the fault does not say.
#include "verify/rule/message.h"

#include "base/placeholder.h"
#include "ir/print/print.h"
#include "verify/builtin/vocabulary.h"
#include "verify/job/shown.h"

#include <attrgen/op.h>

static bool add_string(ag_buffer *out, ag_str text) {
  ag_buffer_add(out, ag_str_slice(text, 0, AG_MESSAGE_MAX_VALUE));
  if (text.size > AG_MESSAGE_MAX_VALUE)
    ag_buffer_add_text(out, "...");
  return true;
}

static bool add_integer(ag_buffer *out, int64_t number) {
  ag_buffer_format(out, "%lld", (long long)number);
  return true;
}

static bool add_attr(ag_buffer *out, const ag_attr *attr) {
  ag_str text;
  if (ag_attr_get_string(attr, &text))
    return add_string(out, text);
  if (attr)
    ag_append_attr(out, attr, AG_MESSAGE_MAX_VALUE);
  return attr != NULL;
}

static bool add_value(ag_buffer *out, const ag_fault *fault) {
  switch (fault->value_kind) {
  case AG_FAULT_STRING: return add_string(out, fault->text);
  case AG_FAULT_INTEGER: return add_integer(out, fault->integer);
  default: return add_attr(out, fault->attr);
  }
}

static bool has_elements(const ag_fault *fault) {
  return fault->value_kind == AG_FAULT_ATTR && ag_has_elements(fault->attr);
}

static bool add_count(ag_buffer *out, const ag_fault *fault) {
  if (fault->value_kind == AG_FAULT_STRING)
    return add_integer(out, (int64_t)fault->text.size);
  return has_elements(fault) && add_integer(out, (int64_t)ag_attr_count(fault->attr));
}

// An integer that a list was compared with is a count, and reads better without its type.
static bool add_expected(ag_buffer *out, const ag_fault *fault) {
  int64_t count = 0;
  if (has_elements(fault) && ag_attr_get_integer(fault->expected, &count))
    return add_integer(out, count);
  return add_attr(out, fault->expected);
}

static bool add_part(ag_buffer *out, const ag_message_part *part, const ag_op *op,
                     const ag_fault *fault) {
  switch (part->kind) {
  case AG_PLACEHOLDER_ATTR: return fault->attribute.data && add_string(out, fault->attribute);
  case AG_PLACEHOLDER_VALUE: return add_value(out, fault);
  case AG_PLACEHOLDER_INDEX: return fault->has_index && add_integer(out, (int64_t)fault->index);
  case AG_PLACEHOLDER_COUNT: return add_count(out, fault);
  case AG_PLACEHOLDER_EXPECTED: return add_expected(out, fault);
  case AG_PLACEHOLDER_NAMED: return add_attr(out, ag_op_attr(op, part->text));
  case AG_PLACEHOLDER_UNKNOWN: return false;
  default: ag_buffer_add(out, part->text); return true;
  }
}

void ag_message_fill(ag_buffer *out, ag_str message, const ag_op *op, const ag_fault *fault) {
  if (!AG_MESSAGES)
    return;
  for (ag_message_part part; message.size > 0;)
    if (!ag_take_expression(out, &message, fault) && ag_message_next(&message, &part) &&
        !add_part(out, &part, op, fault))
      ag_buffer_add_text(out, "<none>");
}
