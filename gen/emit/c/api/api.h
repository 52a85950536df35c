// The public names of generated code, all decided before any is printed.
#ifndef EMIT_C_API_API_H
#define EMIT_C_API_API_H

#include "emit/c/unit/emitter.h"

// A string set or an ODS enum, as C sees it. One without cases has no names.
typedef struct {
  const model_string_set *set; // one of these two is NULL
  const model_enum *enumeration;
  const model_enum_case *cases; // a set's cases count from 0
  size_t case_count;
  bool is_plain; // a C enum; flags and numbers past INT32_MAX make it a uint64_t

  const char *stem; // how its names start
  const char *type, *invalid, *case_total, *parse, *name, *of;
  const char **enumerators;
} api_enum;

// The accessors of one attribute or group. `has` and `count` are NULL where they make no sense.
typedef struct {
  const char *get, *has, *count;
  const char *set, *field; // with builders; only an attribute has `set`
} api_accessors;

enum { API_OPERANDS, API_RESULTS, API_REGIONS, API_SUCCESSORS, API_GROUP_KINDS };

typedef struct {
  const char *stem;
  const char *is, *verify;
  const char *fields, *make, *get_fields; // with builders
  api_accessors *attributes;              // then the properties
  api_accessors *groups[API_GROUP_KINDS]; // a group without a name has only a `field`
} api_op;

// A dialect's attribute or type.
typedef struct {
  const char *stem, *is;
  api_accessors *parameters; // all NULL for one that is never read
} api_def;

typedef struct {
  const char *guard, *rules, *formats;
  const char *ops_guard; // of the part of the header with the ops' inline functions
  api_enum *enums;       // the model's sets, then its enums
  size_t enum_count;
  const char **predicates; // by constraint; NULL for one that has none
  const char **aliases;    // the same under the name that its `cppFunctionName` asks for, or NULL
  api_op *ops;
  api_def *defs;
} api_names;

// For EMIT_ENUMS_ONLY, only the guard and the enums get names.
api_names api_decide(emitter *unit);

// An op's attribute or, past those, its property.
const model_attribute *api_attribute(const model_op *op, size_t index);
const model_groups *api_groups(const model_op *op, int kind);

// "operand", "result", "region" or "successor".
const char *api_group_noun(int kind);

// Whether the accessors of an attribute so constrained take an index.
bool api_is_list(const model_constraint *constraint);

// Whether a constraint's test looks beyond the attribute or type, at the op.
bool api_reads_op(const model_constraint *constraint);

#endif
