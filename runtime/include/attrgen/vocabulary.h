/* What the classes of attrgen.td call when a verifier runs.
 *
 * This is for generated code; any change to a layout or a meaning here changes AG_ABI. Every
 * predicate is total: an attribute may be NULL or of any kind. */
#ifndef ATTRGEN_VOCABULARY_H
#define ATTRGEN_VOCABULARY_H

#include <attrgen/str.h>
#include <attrgen/tables.h>

AG_BEGIN_DECLARATIONS

/* ---- Strings ---- */

/* A regular expression, compiled. No match can be reached from state 0. */
typedef struct ag_automaton {
  const uint8_t *class_of; /* 256 entries: bytes that no state tells apart share a class */
  const uint16_t *next;    /* next[state * class_count + class] */
  const bool *accepting;   /* by state */
  uint16_t class_count, start;
} ag_automaton;

/* Whether all of `text` matches. */
AG_API bool ag_automaton_matches(const ag_automaton *automaton, ag_str text);

/* A walk over the pieces of a string. Only `index` may be read. */
typedef struct ag_pieces {
  size_t index; /* of the piece given last */
  ag_splitter splitter;
  bool has_one_left;
  uint64_t attr[6];
} ag_pieces;

/* Starts on the pieces of `text` between separators, empty ones included. An empty text has none.
 * With an empty separator there is always one piece, the whole text:
 *
 *     ag_pieces pieces = ag_pieces_of(text, AG_STR(","));
 *     for (const ag_attr *piece; (piece = ag_pieces_next(&pieces)) != NULL;)
 *       ... */
AG_API ag_pieces ag_pieces_of(ag_str text, ag_str separator);

/* The next piece as a string attribute, or NULL. It lives in `pieces` until the next call and is
 * not interned, so its address says nothing about its value. */
AG_API const ag_attr *ag_pieces_next(ag_pieces *pieces);

/* Whether `separator` occurs exactly once in `text`; and what stands before and after it. */
AG_API bool ag_vocabulary_is_pair(ag_str text, ag_str separator);
AG_API ag_str ag_vocabulary_pair_key(ag_str text, ag_str separator);
AG_API ag_str ag_vocabulary_pair_value(ag_str text, ag_str separator);

/* ---- Devices ---- */

AG_API bool ag_vocabulary_is_device_name(ag_str text);

/* Whether `text` is a device name that gives job, replica, task, type and id. */
AG_API bool ag_vocabulary_is_full_device_name(ag_str text);

/* The type that `text` gives; empty if it gives none or is no device name. */
AG_API ag_str ag_vocabulary_device_type(ag_str text);

/* ---- Comparisons with another attribute, which must be an interned one ---- */

AG_API bool ag_vocabulary_is_equal_to(const ag_attr *attr, const ag_attr *other);

/* Whether `attr` has as many elements as `other` has or, if that is an integer, says. Arrays, dense
 * arrays, dictionaries and elements attributes have elements. */
AG_API bool ag_vocabulary_count_is(const ag_attr *attr, const ag_attr *other);

/* Whether `attr` is a device name that selects one of the strings of the array `devices`, or one of
 * the keys of that dictionary. The run keeps an index of each list. */
AG_API bool ag_run_device_in(ag_run *run, const ag_attr *attr, const ag_attr *devices);

AG_END_DECLARATIONS

#endif
