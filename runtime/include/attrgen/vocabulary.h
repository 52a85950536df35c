/* What the classes of attrgen.td call when a verifier runs, and the record of why one was false.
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

/* ---- Faults ---- */

typedef enum {
  AG_FAULT_NO_VALUE,
  AG_FAULT_STRING,  /* `text`: a string attribute, a piece of one, or a dictionary's key */
  AG_FAULT_INTEGER, /* `integer`: an element of a dense array */
  AG_FAULT_ATTR     /* `attr`: any other */
} ag_fault_value_kind;

/* Why a predicate was false. All zero when nothing is known; strings that are not known have no
 * `data`. It points into the IR and the rules only. */
struct ag_fault {
  const ag_op *related; /* the op to blame and the owner of `attribute`, if it is another op */
  ag_str attribute;     /* the name of the attribute at fault */
  bool is_missing;      /* that attribute is absent */

  ag_fault_value_kind value_kind; /* of the innermost value that failed */
  ag_str text;
  int64_t integer;
  const ag_attr *attr;

  bool has_index;
  size_t index;            /* of that value in the innermost array, dictionary or list around it */
  ag_str entry;            /* the key of the innermost dictionary entry around it */
  const ag_attr *expected; /* what it was compared with */
  bool is_device;          /* `text` should be a device name; it may be one of the wrong sort */
  ag_str suggestion;       /* an allowed string that is near `text` */
  ag_str message;          /* to be used in place of the rule's */

  size_t depth, suggestion_cost; /* for ag_fault_prefer */
};

/* Blames `related`, unless that is NULL, for what `explain` finds on it. The run keeps the answer,
   since many ops may fail through one relative. `explain` may be NULL. */
AG_API void ag_fault_at_op(ag_fault *fault, ag_run *run, const ag_op *related,
                           void (*explain)(ag_run *run, const ag_op *op, ag_fault *fault));

/* An explanation calls these on its way in, from the op to the innermost value. */
AG_API void ag_fault_at_attribute(ag_fault *fault, ag_str name);
AG_API void ag_fault_at_value(ag_fault *fault, const ag_attr *value);
AG_API void ag_fault_at_integer(ag_fault *fault, int64_t value);
AG_API void ag_fault_at_index(ag_fault *fault, int64_t index);
AG_API void ag_fault_at_entry(ag_fault *fault, ag_str key);
AG_API void ag_fault_expect(ag_fault *fault, const ag_attr *expected);
AG_API void ag_fault_expect_device(ag_fault *fault, ag_str text);

/* Suggests the one of `cases` that is nearest to `text`, if any is near. */
AG_API void ag_fault_suggest(ag_fault *fault, ag_str text, const ag_str *cases, size_t count);

/* Of two alternatives that both failed, leaves in `fault` the one that got further: deeper into the
 * value, then further along it, then to a nearer suggestion. A tie keeps `fault`. */
AG_API void ag_fault_prefer(ag_fault *fault, const ag_fault *other);

AG_END_DECLARATIONS

#endif
