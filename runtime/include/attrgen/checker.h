/* A whole command-line checker in one call, for the `main` that `attrgen gen --main` writes. */
#ifndef ATTRGEN_CHECKER_H
#define ATTRGEN_CHECKER_H

#include <attrgen/formats.h>
#include <attrgen/graphdef.h>
#include <attrgen/verify.h>

AG_BEGIN_DECLARATIONS

/* The way to libattrgen-graphdef, which the core runtime does not link. */
typedef struct ag_graph_readers {
  ag_status (*read)(ag_context *context, const char *file_name, ag_str bytes,
                    ag_graph_format format, const ag_sink *sink,
                    ag_op **module); /* ag_graph_read */
  ag_status (*read_with)(ag_context *context, const ag_rules *const rules[], size_t count,
                         const char *file_name, ag_str bytes, ag_graph_format format,
                         const ag_sink *sink, ag_op **module); /* ag_graph_read_with, or NULL */
} ag_graph_readers;

/* Those of libattrgen-graphdef, whose compiler flags define AG_WITH_GRAPHDEF, or else NULL. */
#ifdef AG_WITH_GRAPHDEF
AG_API extern const ag_graph_readers ag_graphdef_readers;
#define AG_GRAPH_READERS (&ag_graphdef_readers)
#else
#define AG_GRAPH_READERS NULL
#endif

/* Checks the files that `argv` names against `rules`, with the options of `attrgen verify`, and
   returns the exit status. It stands for a whole program: unlike the rest of the runtime it prints,
   starts threads, uses getopt's state and takes over SIGBUS, SIGPIPE and SIGXFSZ. Pass
   AG_GRAPH_READERS as `graphs`. */
AG_API int ag_checker_main(int argc, char *argv[], const ag_rules *const rules[], size_t count,
                           const ag_graph_readers *graphs);

/* The same for the rule sets of `formats`, whose ops may then be in their custom assembly. */
AG_API int ag_checker_main_with_formats(int argc, char *argv[], const ag_formats *const formats[],
                                        size_t count, const ag_graph_readers *graphs);

AG_END_DECLARATIONS

#endif
