// What an enum's record says, in any version of ODS. Up to MLIR 20 an enum is an EnumAttrInfo with
// no EnumInfo above it, and has no `bitwidth`.
#ifndef PREDICATE_ENUMERATION_H
#define PREDICATE_ENUMERATION_H

#include "records/record.h"

bool enumeration_is(const td_record *record);
bool enumeration_is_case(const td_record *record);

// Every enum, in the order of td_record_at.
td_record_list enumeration_all(const td_records *records, ag_arena *arena);

// Whether a value is any union of its cases.
bool enumeration_is_flags(const td_record *info);

// In bits; 0 if the record does not say.
unsigned enumeration_width(const td_record *info);

// Whether its `parameterParser` is C++ of the dialect's own, and so may take more than a keyword.
bool enumeration_has_own_parser(const td_record *info);

#endif
