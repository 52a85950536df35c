// Reading the `{-# ... #-}` section of a file, and keeping what the file holds beside its ops.
#ifndef AG_TEXT_READ_FILE_METADATA_H
#define AG_TEXT_READ_FILE_METADATA_H

#include "text/read/reader.h"

// What follows `{-#`.
void ag_parse_metadata(ag_reader *reader);

// For the end of the file.
void ag_attach_metadata(ag_reader *reader, ag_op *root);

#endif
