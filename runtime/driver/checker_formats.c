// A checker's own `main`, for rule sets with custom assembly. The driver reads by the formats that
// a rule set points to, so it gets copies that point to these.
#include "base/link.h"
#include "driver/check.h"

#include <attrgen/tables.h>

AG_LINK(forms);

int ag_checker_main_with_formats(int argc, char *argv[], const ag_formats *const formats[],
                                 size_t count, const ag_graph_readers *graphs) {
  ag_rules *copies = ag_allocate(NULL, count + 1, sizeof *copies);
  const ag_rules **sets = ag_allocate(NULL, count + 1, sizeof(const ag_rules *));
  for (size_t i = 0; copies && sets && i < count; i++) {
    copies[i] = formats[i]->abi == AG_ABI ? *formats[i]->rules : (ag_rules){.abi = formats[i]->abi};
    copies[i].formats = formats[i];
    sets[i] = &copies[i];
  }
  int status = copies && sets
                   ? ag_checker_main(argc, argv, sets, count, graphs)
                   : (int)ag_console_error("checker", "%s", ag_status_text(AG_OUT_OF_MEMORY));
  ag_free(NULL, (void *)sets);
  ag_free(NULL, copies);
  return status;
}
