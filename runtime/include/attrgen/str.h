/* Comparing, searching and splitting strings. Nothing here allocates: results point into the
   arguments. */
#ifndef ATTRGEN_STR_H
#define ATTRGEN_STR_H

#include <attrgen/base.h>

AG_BEGIN_DECLARATIONS

/* The bytes of `text` before its NUL; empty for NULL. */
AG_API ag_str ag_str_of(const char *text);

AG_API bool ag_str_equal(ag_str a, ag_str b);

/* Negative, zero or positive as `a` sorts before, with or after `b`, by unsigned bytes. */
AG_API int ag_str_compare(ag_str a, ag_str b);

/* The bytes from `begin` up to `end`, both cut to the size of `text`. */
AG_API ag_str ag_str_slice(ag_str text, size_t begin, size_t end);

AG_API bool ag_str_starts_with(ag_str text, ag_str prefix);
AG_API bool ag_str_ends_with(ag_str text, ag_str suffix);

/* Drops `prefix` from `*text` and returns true, or leaves `*text` alone and returns false. */
AG_API bool ag_str_strip_prefix(ag_str *text, ag_str prefix);

/* Whether `part` occurs in `text`. If so, `*offset` is set to its first place. */
AG_API bool ag_str_find(ag_str text, ag_str part, size_t *offset);
AG_API bool ag_str_contains(ag_str text, ag_str part);

/* Whether all of `text` matches `pattern`, in which '*' stands for any run of bytes. */
AG_API bool ag_str_glob(ag_str text, ag_str pattern);

typedef enum ag_split_mode { AG_KEEP_EMPTY, AG_DROP_EMPTY } ag_split_mode;

/* The state of a split. Its fields are private. */
typedef struct ag_splitter {
  ag_str rest, separator;
  ag_split_mode mode;
  bool done;
} ag_splitter;

/* Starts to split `text` at each `separator`. An empty text has no items, and an empty separator
   never splits:

       ag_splitter items = ag_str_split(text, AG_STR(","), AG_KEEP_EMPTY);
       for (ag_str item; ag_splitter_next(&items, &item);)
         ... */
AG_API ag_splitter ag_str_split(ag_str text, ag_str separator, ag_split_mode mode);
/* Sets `*item` to the next item, or returns false after the last. */
AG_API bool ag_splitter_next(ag_splitter *splitter, ag_str *item);

AG_END_DECLARATIONS

#endif
