// Reading device names:
//
//   name   = "" | "/" | part+
//   part   = "/job:" (word | "*") | "/replica:" number | "/task:" number
//          | "/device:" (word | "*") [":" number]
//          | ("/cpu:" | "/CPU:" | "/gpu:" | "/GPU:") number
//   word   = letter (letter | digit | "_")*
//   number = digit+ | "*"
//
// Of parts that set the same field the last counts.
#include "device/parse.h"

#include "base/ascii.h"

#include <attrgen/str.h>

static bool is_wildcard(ag_str text) { return text.size == 1 && text.data[0] == '*'; }

static bool read_word(ag_str text, ag_str *out) {
  *out = is_wildcard(text) ? AG_STR("") : text;
  for (size_t i = 1; i < text.size; i++)
    if (!ag_is_word_byte(text.data[i]))
      return false;
  return text.size > 0 && (is_wildcard(text) || ag_is_letter(text.data[0]));
}

// TensorFlow takes what fits 64 bits, and keeps the low 32.
static bool read_number(ag_str text, int32_t *out, bool *is_set) {
  uint64_t value = 0;
  *is_set = !is_wildcard(text);
  for (size_t i = 0; *is_set && i < text.size; i++) {
    unsigned digit = (unsigned)(text.data[i] - '0');
    if (!ag_is_digit(text.data[i]) || value > UINT64_MAX / 10 || value * 10 > UINT64_MAX - digit)
      return false;
    value = value * 10 + digit;
  }
  *out = (int32_t)(uint32_t)value;
  return text.size > 0;
}

ag_str ag_device_split(ag_str *text, char separator) {
  size_t size = 0;
  while (size < text->size && text->data[size] != separator)
    size++;
  ag_str head = ag_str_slice(*text, 0, size);
  *text = ag_str_slice(*text, size + 1, text->size);
  return head;
}

// The functions that read a part, or what follows its first colon, return what is wrong or NULL.

static const char *read_id(ag_str text, ag_device *device) {
  return read_number(text, &device->id, &device->has_id)
             ? NULL
             : "expected a number below 2^64, or '*', as the device's id";
}

static const char *read_device(ag_str text, ag_device *device) {
  ag_str id = text;
  ag_str type = ag_device_split(&id, ':');
  if (!read_word(type, &device->type))
    return "expected a letter and then letters, digits or '_', or else '*', as the device's type";
  return read_id(type.size == text.size ? AG_STR("*") : id, device);
}

const char *ag_device_read_part(ag_str part, ag_device *device) {
  if (part.size == 0)
    return "expected a part after '/'";
  if (ag_str_strip_prefix(&part, AG_STR("device:")))
    return read_device(part, device);
  if (ag_str_strip_prefix(&part, AG_STR("job:")))
    return read_word(part, &device->job)
               ? NULL
               : "expected a letter and then letters, digits or '_', or else '*', as the job";
  if (ag_str_strip_prefix(&part, AG_STR("replica:")))
    return read_number(part, &device->replica, &device->has_replica)
               ? NULL
               : "expected a number below 2^64, or '*', as the replica";
  if (ag_str_strip_prefix(&part, AG_STR("task:")))
    return read_number(part, &device->task, &device->has_task)
               ? NULL
               : "expected a number below 2^64, or '*', as the task";
  if (ag_str_strip_prefix(&part, AG_STR("cpu:")) || ag_str_strip_prefix(&part, AG_STR("CPU:")))
    device->type = AG_STR("CPU");
  else if (ag_str_strip_prefix(&part, AG_STR("gpu:")) || ag_str_strip_prefix(&part, AG_STR("GPU:")))
    device->type = AG_STR("GPU");
  else
    return "expected '/job:', '/replica:', '/task:' or '/device:'";
  return read_id(part, device);
}

static bool read_name(ag_str text, ag_device *device, ag_device_error *error) {
  *device = (ag_device){.job = AG_STR(""), .type = AG_STR("")};
  if (ag_str_equal(text, AG_STR("/")))
    return true;
  for (size_t start = 0, end; start < text.size; start = end) {
    for (end = start + 1; end < text.size && text.data[end] != '/';)
      end++;
    error->part = (ag_str){text.data + start, end - start};
    error->reason =
        text.data[start] == '/'
            ? ag_device_read_part((ag_str){text.data + start + 1, end - start - 1}, device)
            : "expected '/' at the start";
    if (error->reason)
      return false;
  }
  return true;
}

bool ag_device_parse(ag_str text, ag_device *out) {
  ag_device device;
  ag_device_error error;
  if (!read_name(text, &device, &error))
    return false;
  *out = device;
  return true;
}

bool ag_device_get_error(ag_str text, ag_device_error *out) {
  ag_device device;
  ag_device_error error;
  if (read_name(text, &device, &error))
    return false;
  *out = error;
  return true;
}
