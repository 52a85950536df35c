// Interning the names of ops and of their attributes.
#include "ir/context/name.h"

#include "base/hash.h"
#include "ir/context/context.h"

#include <string.h>

static bool matches(const void *item, const void *wanted) {
  const ag_name *name = item;
  const ag_str *text = wanted;
  return name->text.size == text->size &&
         (text->size == 0 || memcmp(name->text.data, text->data, text->size) == 0);
}

const ag_name *ag_name_find(const ag_context *context, ag_str text) {
  if (!context)
    return NULL;
  return ag_table_find(&context->names, ag_hash_text(context->seed, text), matches, &text);
}

static const ag_name *add(ag_context *context, ag_str text) {
  const ag_attr *string = ag_attr_new_string(context, text);
  ag_name *name = ag_context_allocate(context, sizeof *name);
  if (!name)
    return NULL;
  *name = (ag_name){.context = context, .text = ag_attr_text(string), .string = string};
  name->id = ag_table_add(context, &context->names, name, ag_hash_text(context->seed, text));
  return name->id ? name : NULL;
}

const ag_name *ag_name_intern(ag_context *context, ag_str text) {
  if (!ag_context_require(context, text.data || text.size == 0))
    return NULL;
  const ag_name *found = ag_name_find(context, text);
  return found ? found : add(context, text);
}
