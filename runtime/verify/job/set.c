// Testing an attribute against a set of strings. The source of any enum refers to this, so it must
// link nothing else of the verifier.
#include "verify/job/fault.h"

bool ag_fault_suggest(ag_fault *fault, ag_str text, const ag_set *set) {
  if (fault && text.size > 0) {
    fault->suggestion.text = text;
    fault->suggestion.set = set;
  }
  return false;
}

bool ag_set_admits(const ag_attr *attr, ag_fault *fault, const ag_set *set) {
  ag_str text = ag_attr_text(attr);
  return ag_attr_has_kind(attr, AG_ATTR_STRING) &&
         (ag_set_find(text, set) >= 0 || ag_fault_suggest(fault, text, set));
}
