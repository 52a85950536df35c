// Finished TableGen records, for reading. This is all that later layers see of the language.
//
// Everything lives as long as its td_records and never changes. Every function is total: it accepts
// NULL, and a value of another kind or an index out of range gives NULL, zero or an empty string.
// So look-ups chain: td_string(td_field(td_record_of(td_field(op, "opDialect")), "name")).
// Records can refer to each other in a cycle, so a walk over them needs a limit.
#ifndef RECORDS_RECORD_H
#define RECORDS_RECORD_H

#include "grammar/report.h"

typedef struct td_records td_records;
typedef struct td_class td_class;
typedef struct td_record td_record;
typedef struct td_value td_value;

typedef LIST(const td_record *) td_record_list;

// Parses and evaluates `file`, which belongs to `sources`, with `macros` defined. Returns NULL if
// `diagnostics` then has errors. `sources` must outlive the result.
td_records *td_evaluate(source_set *sources, const source_file *file, const char *const *macros,
                        size_t macro_count, report *diagnostics);
void td_records_free(td_records *records);

// The records of one or more files that share a source set, as one. The result owns the files.
// A record that several of them have in the same form counts once. Other records may share a name,
// and a class stands for the class of that name in each file.
td_records *td_join_files(td_records *const files[], size_t count);

// Evaluates the embedded file `name` on its own, and gives the result to `records` to own; NULL if
// there is no such file. Its records are not among `records`, but a class stands for the class of
// that name in both, and their td_index goes on where that of `records` ends.
const td_records *td_evaluate_embedded(const td_records *records, ag_str name, report *diagnostics);

// ---- All records

// Every record, anonymous ones too, in the order in which they were finished.
size_t td_record_count(const td_records *records);
const td_record *td_record_at(const td_records *records, size_t index);

const td_record *td_find_record(const td_records *records, ag_str name);
const td_class *td_find_class(const td_records *records, const char *name);

// Whether the main file that made `record` has this class, whatever the files joined to it have.
bool td_file_has_class(const td_record *record, const char *name);

// The records that derive from the class, in the order of td_record_at.
td_record_list td_instances(const td_records *records, const char *class_name, ag_arena *arena);

// ---- One record

// The name has a NUL after it. That of an anonymous record is "anonymous_N".
ag_str td_name(const td_record *record);

// Whether it comes from `def : C<1>` or from the value `C<1>`.
bool td_is_anonymous(const td_record *record);

// Whether the user chose its whole name: it is not anonymous, and no unnamed `defm` made it.
bool td_has_own_name(const td_record *record);

// Whether one of the files given to td_join_files, with all that it includes, made both records.
bool td_share_a_file(const td_record *a, const td_record *b);

// Whether it comes from the value `C<1>`. Equal values are one record.
bool td_is_inline(const td_record *record);

// Its index for td_record_at, by which arrays can hold something for each record.
size_t td_index(const td_record *record);

// Whether it derives from the class. With the class in hand, no names are compared.
bool td_is_a(const td_record *record, const char *class_name);
bool td_derives_from(const td_record *record, const td_class *ancestor);

// Ancestors come before their class and parents from left to right, so the last is a direct parent.
size_t td_superclass_count(const td_record *record);
const td_class *td_superclass_at(const td_record *record, size_t index);
ag_str td_class_name(const td_class *ancestor);

// The value of a field, in constant time. NULL if the record has no such field.
const td_value *td_field(const td_record *record, const char *name);

// Reports an error if td_field has ever given a value that holds a TD_UNRESOLVED. Such a value
// reads as empty, so nothing that was concluded from it can be trusted.
void td_check_reads(const td_records *records, report *diagnostics);

// Shorthands for td_string(td_field(...)) and the like.
ag_str td_field_string(const td_record *record, const char *name);
int64_t td_field_int(const td_record *record, const char *name);
const td_record *td_field_record(const td_record *record, const char *name);

// The name of the class whose declaration or `let` gave the field its value. It is empty if the
// record itself did, or has no such field.
ag_str td_field_setter(const td_record *record, const char *name);

// The template argument at `index` that the record gives to an ancestor. NULL if it has no such
// ancestor, or if no field that it takes from that class depends on the arguments.
const td_value *td_argument(const td_record *record, const char *class_name, size_t index);

// The fields in the order of their declaration.
size_t td_field_count(const td_record *record);
ag_str td_field_name_at(const td_record *record, size_t index);
const td_value *td_field_at(const td_record *record, size_t index);

// ---- Where things were written

// The name in its `def`, or the `C<...>` that first made it.
source_span td_span(const td_record *record);

// The best place to show a user: the outermost `defm` that made the record or else td_span, and if
// that is in a base file, the same for the record that first needed it, and so on.
source_span td_site(const td_record *record);

// The literal, name or operator that made the value. Passing through template arguments, fields and
// lists keeps it: an element of `cases` in AnyStrAttrOf<["A", "B"]> points at the user's "A".
// The span of a string literal includes its quotes or brackets.
source_span td_value_span(const td_value *value);

// td_value_span if that is in one of the user's files, and otherwise td_site of `holder`.
source_span td_value_site(const td_value *value, const td_record *holder);

// ---- Values

typedef enum td_kind {
  TD_UNSET, // `?`, and the kind of NULL
  TD_BIT,
  TD_INT,
  TD_BITS,
  TD_STRING, // code too
  TD_LIST,
  TD_DAG,
  TD_RECORD,
  TD_UNRESOLVED // only in a `field` or an inline record: it depends on something unset
} td_kind;

td_kind td_kind_of(const td_value *value);

// The number in a bit, an int, or bits that are all set and fit.
int64_t td_int(const td_value *value);

// The bytes of a string. They need not have a NUL after them; `data` is never NULL.
ag_str td_string(const td_value *value);

const td_record *td_record_of(const td_value *value);

// The elements of a list or the arguments of a dag.
size_t td_count(const td_value *value);
const td_value *td_at(const td_value *value, size_t index);

const td_value *td_dag_operator(const td_value *dag);

// The name of an argument, without its `$`, as a string value with a span. NULL if it has none.
const td_value *td_dag_name_at(const td_value *dag, size_t index);

// Adds the value as TableGen prints it, with strings not escaped.
void td_print(ag_buffer *out, const td_value *value);

#endif
