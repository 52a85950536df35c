// The faults that a job has found. They are worded at once, and wait until the walk is over to be
// sorted into input order and given places.
//
//     ag_buffer_add_text(ag_finding_begin(job, blame), "the message");
//     ag_buffer_add_text(ag_finding_note(job, NULL, no_name), "a note");
//     return ag_finding_end(job);
#ifndef AG_VERIFY_JOB_FINDINGS_H
#define AG_VERIFY_JOB_FINDINGS_H

#include "base/buffer.h"
#include "ir/context/context.h"
#include "verify/job/suspects.h"
#include "verify/job/verifier.h"

#include <attrgen/str.h>
#include <attrgen/tables.h>

struct ag_job;

// How many bytes of a type a message quotes, and of a value a note.
enum { AG_QUOTED_TYPE_LIMIT = 4096, AG_QUOTED_VALUE_LIMIT = 200 };

typedef struct ag_blame {
  const ag_check *check; // NULL for an op or a key that nothing declares
  const char
      *rule;       // without a check, what to call the rule; NULL for an undeclared op or attribute
  const ag_op *op; // where the fault is reported
  ag_str attribute;         // the one at fault, or empty
  const ag_node *malformed; // the value at fault in it, whose mistake a reader may have placed
  ag_position position;     // if not 0, where the fault is; that is not at the op
  bool is_foreign;          // that attribute is another op's
  const char *reads;        // the declared names that the check read, if they are known
  uint32_t line;            // in the check's .td file; 0 for that of the check itself
  bool is_warning;
  bool is_bare;   // the message does not start with "'name' op "
  bool is_shared; // several checks may find this one fault
} ag_blame;

typedef struct ag_findings {
  bool is_silent;     // nobody will read them
  bool *failed_rules; // or NULL
  bool has_error;
  const ag_op *latest_cause; // the op that the walk was at when one was last begun
  ag_suspects suspects;

  AG_VECTOR(struct ag_finding *) all;
  const ag_op *visited; // the op that the walk is at
  bool is_unsorted;     // something was reported at another
  ag_map *texts, *distinct;

  ag_blame blame;                 // of the finding being written
  struct ag_finding *open;        // it, once its message is complete, unless it is a repeat
  struct ag_kept_note *open_note; // the note being written, if any
  bool has_message;
  ag_buffer text; // of that note, or else of the message
} ag_findings;

// Starts a finding. The caller adds the message to the buffer.
AG_COLD ag_buffer *ag_finding_begin(struct ag_job *job, ag_blame blame);

// Starts a note, which stands at `attribute` of `op`, at `op`, or nowhere if that is NULL.
ag_buffer *ag_finding_note(struct ag_job *job, const ag_op *op, ag_str attribute);

// Returns false, for a check to return in turn.
bool ag_finding_end(struct ag_job *job);

// A whole finding without notes.
bool ag_fail(struct ag_job *job, ag_blame blame, const char *format, ...) AG_PRINTF(3, 4);

// Adds `text` between single quotes.
void ag_add_quoted(ag_buffer *out, ag_str text);

// Sends the findings to `sink`, and gives the verdict of the job.
ag_status ag_findings_deliver(struct ag_job *job, const ag_sink *sink);

#endif
