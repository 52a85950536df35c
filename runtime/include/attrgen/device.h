/* TensorFlow's device names, such as /job:worker/replica:0/task:1/device:GPU:0.

   Verdicts, fields and canonical forms are those of TensorFlow 2.19. Nothing here needs a context
   or allocates. */
#ifndef ATTRGEN_DEVICE_H
#define ATTRGEN_DEVICE_H

#include <attrgen/base.h>

AG_BEGIN_DECLARATIONS

/* A field is unset if the name leaves it out or gives `*`. Strings are then empty. Otherwise they
   point into the parsed text or at constants. */
typedef struct {
  ag_str job, type;
  int32_t replica, task, id;
  bool has_replica, has_task, has_id;
} ag_device;

/* Leaves `out` alone if the text is no device name. "" and "/" are names that set nothing. */
AG_API bool ag_device_parse(ag_str text, ag_device *out);

typedef struct {
  ag_str part;        /* the bad part, within the text, with its slash: "/job:my-job" */
  const char *reason; /* a constant that says what was expected there */
} ag_device_error;

/* Says why the text is no device name. Returns false if it is one. */
AG_API bool ag_device_get_error(ag_str text, ag_device_error *out);

/* Like snprintf, these two write what fits and a NUL, and return the size of the whole text. */

/* The canonical form: job, replica, task, then /device:TYPE:ID, with `*` for an unset id. */
AG_API size_t ag_device_format(const ag_device *device, char *buffer, size_t capacity);
/* The name that a bad one was probably meant to be: /device:GPU:0 for GPU:0 and for
   /physical_device:GPU:0. Returns 0 if the text is valid or nothing suggests itself. */
AG_API size_t ag_device_suggest(ag_str text, char *buffer, size_t capacity);

/* Whether job, replica, task, type and id are all set. */
AG_API bool ag_device_is_full(const ag_device *device);
/* Whether each field set in `pattern` is set to the same in `device`, which is what
   TensorFlow calls IsSpecification. */
AG_API bool ag_device_matches(const ag_device *pattern, const ag_device *device);
/* Whether no field that is set in both differs. */
AG_API bool ag_device_is_compatible(const ag_device *a, const ag_device *b);

AG_END_DECLARATIONS

#endif
