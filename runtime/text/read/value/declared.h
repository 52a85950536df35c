// The attributes and types that an AttrDef or a TypeDef declares.
#ifndef AG_TEXT_READ_VALUE_DECLARED_H
#define AG_TEXT_READ_VALUE_DECLARED_H

#include "ir/value/declared.h"
#include "text/read/reader.h"

#include <attrgen/format_tables.h>

// The value of `def` whose text is `data`, a stretch of the input that starts with the mnemonic and
// that the cursor has passed. If the format gives up, the value keeps the parameters read so far.
static inline const ag_node *ag_parse_declared(ag_reader *reader, const ag_def *def, ag_str data,
                                               const ag_type *type_or_null) {
  return def->formats->codec->parse(reader, def, data, type_or_null);
}

// The value at the cursor, which is written without its `#dialect.mnemonic`. If the format gives
// up, an op's own value ends with its angle brackets. Nothing marks the end of any other, so then
// the scanner has given up too: see ag_gave_up.
static inline const ag_node *ag_parse_stripped(ag_reader *reader, const ag_def *def) {
  return def->formats->codec->parse_stripped(reader, def);
}

#endif
