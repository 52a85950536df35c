// The words for an error, as a value.
#include "base/buffer.h"
#include "verify/datum/datum.h"

ag_datum ag_datum_error_text(ag_budget *budget, ag_datum error) {
  ag_buffer words = {0};
  ag_datum_append_error(&words, error);
  ag_datum text = ag_datum_concatenate(budget, ag_datum_string(ag_buffer_text(&words)),
                                       ag_datum_string(AG_STR("")));
  ag_buffer_free(&words);
  return text;
}
