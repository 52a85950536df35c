// The source files of one run: finding and reading them, and saying where a span lies.
//
// Every inclusion of a file takes the next stretch of one 32-bit range of offsets, so two offsets
// tell the file, the position and the chain of includes that led there.
#ifndef GRAMMAR_SOURCE_H
#define GRAMMAR_SOURCE_H

#include "grammar/memory.h"

// The most text that one run reads, with a file counted each time that it is included.
enum { SOURCE_MAX_BYTES = 64 << 20 };

// The bytes from `begin` up to `end`. A zeroed span is nowhere.
typedef struct source_span {
  uint32_t begin, end;
} source_span;

// A file that is built into the program, under the name by which it is included.
typedef struct source_embedded {
  const char *name;
  ag_str text;
} source_embedded;

// Where included files are looked for: in the working directory, in each of `directories`, and
// last among `embedded`. The files under "mlir/" belong together: if "mlir/IR/OpBase.td" is on
// disk, none of them is taken from `embedded`. The arrays must outlive the set.
typedef struct source_search {
  const char *const *directories;
  size_t directory_count;
  const source_embedded *embedded;
  size_t embedded_count;
} source_search;

// One inclusion of a file. It lives as long as its set.
typedef struct source_file {
  const char *path; // as it was opened, for diagnostics; "<built-in>/NAME" if embedded
  const char *name; // for generated text: as the include spells it, or else the path's last part
  ag_str text;      // without a byte-order mark, lines ending in "\n", and with two NULs after it
  uint32_t offset;  // of the first byte of `text`
  source_span included_at; // nowhere for the main file
  bool is_base; // embedded, or included from "mlir/IR/" or "mlir/Interfaces/": not the user's own
  bool is_weak; // embedded under "mlir/Weak/": a user may declare its names again
  struct source_content *content; // what all inclusions of the file share
} source_file;

typedef struct source_position {
  const source_file *file; // NULL if the span is nowhere; the rest is then zero
  size_t line, column;     // from 1, the column in bytes
  ag_str line_text;        // without its line break
} source_position;

typedef struct source_set source_set;

source_set *source_set_new(const source_search *search);
void source_set_free(source_set *sources);

// These three add a file to the set. The first two return 0 or an errno, which is ENOENT when no
// file is found and EFBIG past SOURCE_MAX_BYTES. A `path` of "-" is standard input.
int source_open(source_set *sources, const char *path, const source_file **out);
int source_include(source_set *sources, ag_str name, source_span at, const source_file **out);
const source_file *source_add_text(source_set *sources, const char *name, ag_str text);

// Adds the embedded file of that name, whatever is on disk. NULL if there is none.
const source_file *source_add_embedded(source_set *sources, ag_str name);

const source_search *source_search_of(const source_set *sources);

// The one of the search's directories, or ".", that holds MLIR's own files. NULL if none does.
const char *source_mlir_directory(const source_set *sources);

// The paths of the files that were read from disk, each once, in the order of reading.
const char *const *source_disk_paths(const source_set *sources, size_t *count);

// Something that the set learnt from the disk. A run that learns all the same has the same result.
typedef struct source_probe {
  const char *path;
  bool is_file;
  ag_str text; // `data` is NULL if the file was only looked for
} source_probe;

const source_probe *source_probes(const source_set *sources, size_t *count);

// Whether the disk would give the same answer now.
bool source_probe_holds(const source_probe *old);

// The file that holds `span`, or NULL.
const source_file *source_file_of(const source_set *sources, source_span span);

// Where `span` begins. It takes logarithmic time, after the first call for a file.
source_position source_locate(const source_set *sources, source_span span);

// Whether `span` is nowhere or in a base file, so that a diagnostic should look for a better place.
bool source_is_base(const source_set *sources, source_span span);

#endif
