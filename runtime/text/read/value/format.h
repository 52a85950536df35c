// Following the steps of a compiled format. The engine takes tokens and makes choices. What a slot
// is, and where its value goes, is up to whoever is being read: see ag_slots.
#ifndef AG_TEXT_READ_VALUE_FORMAT_H
#define AG_TEXT_READ_VALUE_FORMAT_H

#include "text/read/reader.h"

#include <attrgen/format_tables.h>

// Each takes an AG_STEP_SLOT.
typedef struct ag_slots {
  bool (*sees)(ag_parser *parser, const ag_format_step *slot); // whether its value comes next
  void (*read)(ag_parser *parser, const ag_format_step *slot);
  // For ag_parser_get and ag_parser_set. `set` fails at `parser->token` if the value is unfit.
  const ag_attr *(*get)(const ag_parser *parser, const ag_format_step *slot);
  void (*set)(ag_parser *parser, const ag_format_step *slot, const ag_attr *value);
  ag_custom_parser *const *directives; // by ag_directive
} ag_slots;

// The first member of a struct that holds the slots.
struct ag_parser {
  ag_reader *reader;
  const ag_slots *slots;
  const char *op_name;        // where it is written; NULL for a value
  const ag_format_step *call; // of the user's function that is running
  const char *token;          // the one that it last took or refused
};

void ag_follow_format(ag_parser *parser, const ag_format_step *format);

// Follows one step, and returns the one to go on with.
const ag_format_step *ag_follow_step(ag_parser *parser, const ag_format_step *step);

// The slot that is an argument of the running function. NULL after a failure, or with one if there
// is no such slot.
const ag_format_step *ag_parser_slot(ag_parser *parser, size_t argument);

// `token` is a keyword or punctuation.
bool ag_sees_token(ag_scanner *in, const char *token);
bool ag_accept_token(ag_scanner *in, const char *token);
bool ag_expect_token(ag_scanner *in, const char *token);

// Stops the scanner, without an error, at text that only C++ can read. Whoever knows where that
// text ends lets it go on; see ag_parse_declared. `reason` is kept as the scanner's `obstacle`.
void ag_give_up(ag_scanner *in, const char *reason);
static inline bool ag_gave_up(const ag_scanner *in) { return in->status == AG_UNKNOWN_NAME; }

#endif
