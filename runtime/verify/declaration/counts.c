// How many operands, results, regions and successors an op has.
#include "verify/declaration/declaration.h"
#include "verify/job/notes.h"

const char *const ag_part_nouns[AG_PART_COUNT] = {"operand", "result", "region", "successor"};

static void word_successor_count(ag_buffer *out, uint32_t wanted, bool is_exact, size_t found) {
  ag_buffer_format(out, "requires %s%u successor%s but found %zu", is_exact ? "" : "at least ",
                   (unsigned)wanted, is_exact && wanted == 1 ? "" : "s", found);
}

// Returns whether the message has said how many were found.
static bool word_count(ag_buffer *out, ag_part part, uint32_t wanted, bool is_exact, size_t found) {
  if (part == AG_SUCCESSORS) {
    word_successor_count(out, wanted, is_exact, found);
    return true;
  }
  if (is_exact && wanted == 0) {
    ag_buffer_format(out, "requires zero %ss", ag_part_nouns[part]);
    return false;
  }
  if (is_exact && wanted == 1) {
    ag_buffer_format(out, "requires %s %s", part == AG_OPERANDS ? "a single" : "one",
                     ag_part_nouns[part]);
    return false;
  }
  ag_buffer_format(out, "expected %u %s%ss", (unsigned)wanted, is_exact ? "" : "or more ",
                   ag_part_nouns[part]);
  if (part == AG_OPERANDS)
    ag_buffer_format(out, ", but found %zu", found);
  return part == AG_OPERANDS;
}

bool ag_check_count(const ag_declaration *declaration, const ag_op *op, ag_part part) {
  ag_job *job = declaration->run->job;
  const ag_groups *groups = &declaration->groups[part];
  size_t found = ag_part_size(op, part);
  if (ag_groups_fit(groups, found))
    return true;
  ag_buffer *out = ag_finding_begin(job, ag_blame_op(declaration, op));
  if (!word_count(out, part, groups->single_count, groups->single_count == groups->count, found))
    ag_buffer_format(ag_finding_note(job, NULL, (ag_str){0}), "it has %zu", found);
  return ag_finding_end(job);
}
