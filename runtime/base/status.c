// The words for each status.
#include <attrgen/base.h>

const char *ag_status_text(ag_status status) {
  switch (status) {
  case AG_OK: return "no error";
  case AG_INVALID: return "the input has errors";
  case AG_OUT_OF_MEMORY: return "out of memory";
  case AG_INVALID_ARGUMENT: return "invalid argument";
  case AG_LIMIT_EXCEEDED: return "the IR is too large or too deeply nested";
  case AG_WRONG_ABI: return "the rules were generated for another version of the runtime";
  case AG_UNKNOWN_NAME: return "no such rule or stage";
  case AG_WRITE_FAILED: return "the output could not be written";
  }
  return "unknown status";
}
