// Guessing what a bad device name was meant to be, by mending each of its parts.
#include "device/parse.h"

#include "base/ascii.h"
#include "base/memory.h"
#include "base/suggest.h"

#include <attrgen/str.h>
#include <string.h>

enum { LONGEST_MENDED_NAME = 256 };

static const ag_str keys[] = {AG_STR_INIT("job"), AG_STR_INIT("replica"), AG_STR_INIT("task"),
                              AG_STR_INIT("device")};
static const ag_str usual_types[] = {AG_STR_INIT("CPU"), AG_STR_INIT("GPU"), AG_STR_INIT("TPU")};

// The mended parts so far, in which the fields of the guess lie.
typedef struct {
  char text[4 * LONGEST_MENDED_NAME];
  size_t size;
  ag_device device;
} guess;

// Reads `key:value` into the guess if that is a good part.
static bool try_part(guess *name, ag_str key, ag_str value) {
  size_t size = key.size + 1 + value.size;
  if (size > sizeof name->text - name->size)
    return false;
  char *part = name->text + name->size;
  memcpy(part, key.data, key.size);
  part[key.size] = ':';
  for (size_t i = 0; i < value.size; i++) {
    // Only a job is likely to be called by a host's name; elsewhere a '-' may be a sign.
    bool joins = (value.data[i] == '-' || value.data[i] == '.') && ag_str_equal(key, keys[0]);
    part[key.size + 1 + i] = (char)(joins ? '_' : value.data[i]);
  }
  ag_device device = name->device;
  if (ag_device_read_part((ag_str){part, size}, &device))
    return false;
  name->device = device;
  name->size += size;
  return true;
}

// The member of the list that `word` is but for its case, or NULL.
static const ag_str *find_word(const ag_str words[], size_t count, ag_str word) {
  for (size_t i = 0; i < count; i++)
    if (ag_equal_ignoring_case(words[i], word))
      return &words[i];
  return NULL;
}

static bool looks_like_type(ag_str word) {
  for (size_t i = 0; i < word.size; i++)
    if (!ag_is_upper(word.data[i]) && word.data[i] != '_')
      return false;
  return true;
}

static bool mend_part(guess *name, ag_str part) {
  ag_str value = part;
  ag_str key = ag_device_split(&value, ':');
  const ag_str *known = find_word(keys, AG_COUNT(keys), key);
  if (known)
    return try_part(name, *known, value);
  if (ag_str_equal(key, AG_STR("physical_device")))
    return try_part(name, AG_STR("device"), value);
  const ag_str *type = find_word(usual_types, AG_COUNT(usual_types), key);
  if (type || (value.size > 0 && looks_like_type(key))) {
    if (!try_part(name, AG_STR("device"), part))
      return false;
    name->device.type = type ? *type : name->device.type;
    return true;
  }
  ag_suggestion near = ag_suggest(key);
  for (size_t i = 0; i < AG_COUNT(keys); i++)
    ag_suggest_consider(&near, keys[i]);
  return near.found && try_part(name, near.best, value);
}

static bool mend(guess *name, ag_str text) {
  char packed[LONGEST_MENDED_NAME];
  ag_str rest = {packed, 0};
  for (size_t i = 0; i < text.size; i++)
    if ((unsigned char)text.data[i] > ' ')
      packed[rest.size++] = text.data[i];
  while (rest.size > 0) {
    ag_str part = ag_device_split(&rest, '/');
    part.size -= ag_str_ends_with(part, AG_STR(":"));
    if (part.size > 0 && !mend_part(name, part))
      return false;
  }
  // A number that wrapped round would print with a sign, which does not read back.
  return name->device.replica >= 0 && name->device.task >= 0 && name->device.id >= 0;
}

size_t ag_device_suggest(ag_str text, char *buffer, size_t capacity) {
  guess name = {0};
  ag_device parsed;
  if (text.size > LONGEST_MENDED_NAME || ag_device_parse(text, &parsed) || !mend(&name, text))
    name.device = (ag_device){0};
  return ag_device_format(&name.device, buffer, capacity);
}
