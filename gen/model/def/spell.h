// From C++ that builds a constant to the IR's text of it.
#ifndef MODEL_DEF_SPELL_H
#define MODEL_DEF_SPELL_H

#include "model/builder.h"

// The attribute or type that `cpp` builds, as in `$_builder.getI32IntegerAttr(1)`. Empty if it is
// not understood.
ag_str model_spell(model_builder *builder, ag_str cpp, ag_str cpp_namespace);

typedef enum { MODEL_SPELL_SCALAR, MODEL_SPELL_LIST, MODEL_SPELL_DENSE } model_spelling;

// The same for a plain C++ value, or a list of them. `type` is that of a number, or empty for a
// string.
ag_str model_spell_constant(model_builder *builder, ag_str cpp, ag_str cpp_namespace, ag_str type,
                            model_spelling spelling);

// Sets `*text` to the attribute that holds the parameter when it is left out, or leaves it empty if
// that is null. False if the default is not understood.
bool model_spell_default(model_builder *builder, const pred_def *def,
                         const pred_parameter *parameter, ag_str *text);

#endif
