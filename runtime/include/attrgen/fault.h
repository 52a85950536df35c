/* How a generated predicate says why it is false. Programs need none of this.
 *
 * A predicate's last argument is a fault, which is NULL while the verifier only wants a verdict.
 * After a failure the verifier calls the predicate again with a fault, and the test that fails
 * notes what it knows on its way out:
 *
 *     if (!is_padding(item, fault))
 *       return ag_fault_at_value(fault, item) || ag_fault_at_index(fault, index);
 *
 * So every function here returns false, but for ag_show_item, and does nothing if the fault is
 * NULL. A predicate that returns true must leave no note. Any change to a meaning changes AG_ABI.
 */
#ifndef ATTRGEN_FAULT_H
#define ATTRGEN_FAULT_H

#include <attrgen/str.h>
#include <attrgen/tables.h>

AG_BEGIN_DECLARATIONS

/* ---- What is to blame. Of two notes of one kind, the first and so innermost counts. ---- */

AG_API bool ag_fault_at_attribute(ag_fault *fault, ag_str name);
AG_API bool ag_fault_at_value(ag_fault *fault, const ag_attr *value); /* NULL if it is absent */
AG_API bool ag_fault_at_integer(ag_fault *fault, int64_t value);
AG_API bool ag_fault_at_index(ag_fault *fault, int64_t index);
AG_API bool ag_fault_at_entry(ag_fault *fault, ag_str key);
AG_API bool ag_fault_expect(ag_fault *fault, const ag_attr *expected);
AG_API bool ag_fault_expect_device(ag_fault *fault, ag_str text);

/* Suggests the case of `set` that is nearest to `text`, if any is near. */
AG_API bool ag_fault_suggest(ag_fault *fault, ag_str text, const ag_set *set);

/* Unlike the others here, this is a whole test: whether `attr` is a string that `set` holds. If it
 * is another string, the nearest case is suggested. */
AG_API bool ag_set_admits(const ag_attr *attr, ag_fault *fault, const ag_set *set);

/* ---- Alternatives ---- */

/* Moves the notes so far to a slot, which the alternatives that follow must not use themselves. */
AG_API bool ag_fault_set_aside(ag_fault *fault, int64_t slot);

/* Takes the slot's notes back, unless the latest got further: deeper into the value, then further
 * along it, then to a nearer suggestion. The values that both show are kept. */
AG_API bool ag_fault_prefer(ag_fault *fault, int64_t slot);

/* ---- Values to show, as in "lo is 371". With a NULL label, each is an item of a list. ---- */

AG_API AG_COLD bool ag_show_bool(ag_fault *fault, const char *label, bool value);
AG_API AG_COLD bool ag_show_int(ag_fault *fault, const char *label, int64_t value);
AG_API AG_COLD bool ag_show_unsigned(ag_fault *fault, const char *label, int64_t bits);
AG_API AG_COLD bool ag_show_size(ag_fault *fault, const char *label,
                                 int64_t size); /* AG_DYNAMIC is ? */
AG_API AG_COLD bool ag_show_float(ag_fault *fault, const char *label, double value);
AG_API AG_COLD bool ag_show_string(ag_fault *fault, const char *label, ag_str value);
AG_API AG_COLD bool ag_show_attr(ag_fault *fault, const char *label, const ag_attr *value);
AG_API AG_COLD bool ag_show_type(ag_fault *fault, const char *label, const ag_type *value);
AG_API AG_COLD bool ag_show_words(ag_fault *fault, const char *label, ag_str words);

/* A list follows its label. ag_show_item is the condition of the loop over its items, and becomes
 * false early if the list is long. */
AG_API AG_COLD bool ag_show_label(ag_fault *fault, const char *label);
AG_API AG_COLD bool ag_show_item(ag_fault *fault, int64_t index, int64_t count);

/* The value shown last is a loop's variable; or it fills {label} in the message and is no note. */
AG_API AG_COLD bool ag_show_as_position(ag_fault *fault);
AG_API AG_COLD bool ag_show_in_message(ag_fault *fault);

/* Where the lists shown first differ. A negative index says nothing. */
AG_API AG_COLD bool ag_show_difference(ag_fault *fault, int64_t index);

AG_END_DECLARATIONS

#endif
