// A model's ops and rules as a Markdown reference.
#ifndef EMIT_DOCUMENT_MARKDOWN_H
#define EMIT_DOCUMENT_MARKDOWN_H

#include "model/model.h"

// `origin` is the name of the .td file. The text lives in `arena`.
ag_str emit_markdown(ag_arena *arena, const model *, const char *origin);

#endif
