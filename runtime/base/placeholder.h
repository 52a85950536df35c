// The placeholders in a rule's message, which the generator checks and the verifier fills.
//
// A placeholder is a word in braces, or '@' and an attribute's name in braces. With both braces
// doubled it is text: {{value}} reads "{value}". Any other brace is text as it stands.
#ifndef AG_BASE_PLACEHOLDER_H
#define AG_BASE_PLACEHOLDER_H

#include <attrgen/base.h>

typedef enum {
  AG_PLACEHOLDER_ATTR,
  AG_PLACEHOLDER_VALUE,
  AG_PLACEHOLDER_INDEX,
  AG_PLACEHOLDER_COUNT,
  AG_PLACEHOLDER_EXPECTED,
  AG_PLACEHOLDER_UNKNOWN, // any other word
  AG_PLACEHOLDER_NAMED,   // {@name}
  AG_PLACEHOLDER_ESCAPED,
  AG_PLACEHOLDER_TEXT,
} ag_placeholder_kind;

// The word of a kind before AG_PLACEHOLDER_UNKNOWN.
ag_str ag_placeholder_word(ag_placeholder_kind kind);

typedef struct {
  ag_placeholder_kind kind;
  ag_str source; // all of it, as written
  ag_str text;   // the word, the attribute's name, or what the text reads
} ag_message_part;

// Takes the next part off the front of `*rest`; false if that is empty. A brace that is text starts
// a part of its own.
bool ag_message_next(ag_str *rest, ag_message_part *part);

// A constraint's summary can hold C++ as `{{expression}}`. If `rest` does, this takes the text
// before it and the expression off `rest`.
bool ag_summary_next(ag_str *rest, ag_str *before, ag_str *expression);

// Whether that expression is the value under test.
bool ag_summary_is_self(ag_str expression);

#endif
