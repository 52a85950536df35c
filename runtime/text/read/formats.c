// A program that gives formats to a context may go on to read any form of op. The built-in forms
// need less of the reader.
#include "base/config.h"
#include "base/link.h"
#include "ir/value/declared.h"

AG_LINK(codec);
#if AG_READS_FILES
AG_LINK(forms);
#endif

ag_status ag_context_use_formats(ag_context *context, const ag_formats *formats) {
  return ag_context_add_formats(context, formats);
}
