// Replacing a file whole or not at all. Each function returns 0 or an errno.
#ifndef AG_BASE_REPLACE_H
#define AG_BASE_REPLACE_H

#include <attrgen/str.h>

// How the name of a draft starts.
#define AG_DRAFT_PREFIX ".attrgen-"

// Writes all of `text` to the open `file` and closes it. A negative `file` gives the current errno.
int ag_file_write_and_close(int file, ag_str text);

// Writes `text` to a new file beside `target`, with the permissions that `target` has or would get.
// `*draft` is its path, for free(). After a failure there is no such file, and `*draft` is NULL.
// No other thread may create a file meanwhile.
int ag_file_write_draft(const char *target, ag_str text, char **draft);

// Makes the regular file at `path` hold `text`, by renaming a draft.
int ag_file_replace(const char *path, ag_str text);

#endif
