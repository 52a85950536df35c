// The part of the coverage report that says which ops' custom assembly can be read.
#ifndef EMIT_DOCUMENT_READABLE_H
#define EMIT_DOCUMENT_READABLE_H

#include "model/model.h"

// Whether the reader knows the op's form without any rules.
typedef bool emit_form_test(ag_str op_name);

// The text is empty if no op has a custom form. The JSON is one object.
void emit_readable_text(ag_buffer *out, ag_arena *arena, const model *,
                        emit_form_test *is_built_in);
void emit_readable_json(ag_buffer *out, ag_arena *arena, const model *,
                        emit_form_test *is_built_in);

#endif
