// The notes about a bad device name. Only a predicate that expects one links them.
#include "verify/job/notes.h"

#include <attrgen/device.h>

bool ag_fault_expect_device(ag_fault *fault, ag_str text) {
  if (!fault)
    return false;
  fault->depth++;
  if (!fault->device.data)
    fault->device = text;
  return false;
}

void ag_note_device(ag_job *job, ag_str text) {
  ag_device_error error;
  if (!ag_device_get_error(text, &error))
    return;
  ag_buffer *out = ag_finding_note(job, NULL, (ag_str){0});
  ag_buffer_add_text(out, "in ");
  ag_add_string(out, error.part);
  ag_buffer_format(out, ": %s", error.reason);
  if (AG_FREESTANDING) // repairing the name takes 1 kB of code
    return;
  char meant[AG_QUOTED_VALUE_LIMIT];
  size_t size = ag_device_suggest(text, meant, sizeof meant);
  if (size > 0 && size < sizeof meant)
    ag_note_string_meant(job, (ag_str){meant, size});
}
