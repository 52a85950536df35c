// Diagnostics for code review tools: --format sarif. The log follows SARIF 2.1.0, and has one run.
#ifndef AG_DRIVER_REPORT_SARIF_H
#define AG_DRIVER_REPORT_SARIF_H

#include "driver/console.h"

#include <attrgen/verify.h>

// Prints the log up to its first result, with the rules that are selected in `verifier`.
ag_exit ag_sarif_open_log(const char *program, const ag_verifier *verifier);

// Appends a comma and one result. The caller drops the comma of the log's first result.
void ag_append_sarif_result(ag_buffer *out, const ag_diagnostic *diagnostic);

// Prints the rest of the log of a run that ends with `status`, which it returns if it can print.
ag_exit ag_sarif_close_log(const char *program, ag_exit status);

#endif
