// What the fuzz targets of the two graph formats check.
//
// As a graph, with or without a registry, any bytes give an error or a module, whose text can be
// read back and whose attributes all have a place. As a registry, they give an error or TableGen
// that evaluates.
#ifndef TESTS_FUZZ_GRAPH_H
#define TESTS_FUZZ_GRAPH_H

#include "fuzz.h"

#include "import/import.h"
#include "prelude/prelude.h"
#include "records/record.h"

#include <attrgen/attrgen.h>
#include <attrgen/tables.h>
#include <stdlib.h>

static void count_error(void *count, const ag_diagnostic *diagnostic) {
  *(size_t *)count += diagnostic->severity == AG_SEVERITY_ERROR;
}

// A few bytes of a graph may rightly print as many megabytes, which would only slow the search.
static bool add_briefly(void *text, ag_str bytes) {
  ag_buffer_add(text, bytes);
  return ((ag_buffer *)text)->size < 1 << 18;
}

static void check_reads_back(const ag_op *module) {
  ag_buffer text = {0};
  ag_context *context = ag_context_new(NULL);
  if (ag_print_to(module, &(ag_output){add_briefly, &text}) == AG_OK &&
      !ag_read(context, "printed", ag_buffer_text(&text), NULL))
    abort();
  ag_context_free(context);
  ag_buffer_free(&text);
}

static void check_places(ag_op *module) {
  size_t reported = 0;
  for (ag_op *op = module; op; op = ag_walk_next(module, op)) {
    ag_report_options options = {.attribute = ag_op_attr_at(op, 0).name};
    if (ag_op_report(op, &(ag_sink){count_error, &reported}, &options, "is here") != AG_OK)
      abort();
  }
}

// Of rules, the reader needs only the ops' signatures.
static const ag_op_spec graph_ops[] = {
    {{"tf.Const", 8}, .signature = "output_arg{name:'y' type_attr:'dtype'}"},
    {{"tf.Merge", 8},
     .signature = "input_arg{name:'x' type:1 number_attr:'N'} output_arg{name:'y' type:1} "
                  "attr{name:'N' default_value{i:2}}"},
    {{"tf.NextIteration", 16},
     .signature = "input_arg{name:'x' type:1} output_arg{name:'y' type:1 is_ref:true} "
                  "deprecation{version:9}"},
    {{"tf.While", 8},
     .signature = "input_arg{name:'x' type_list_attr:'T'} output_arg{name:'y' type_list_attr:'T'}"},
};
static const ag_rules graph_rules = {AG_ABI, .ops = graph_ops, .op_count = AG_COUNT(graph_ops)};

static void check_graph(ag_str bytes, ag_graph_format format, size_t rule_count) {
  size_t errors = 0;
  ag_context *context = ag_context_new(NULL);
  ag_op *module;
  ag_status status =
      ag_graph_read_with(context, (const ag_rules *[]){&graph_rules}, rule_count, "fuzz", bytes,
                         format, &(ag_sink){count_error, &errors}, &module);
  if (status != (errors ? AG_INVALID : AG_OK) || (!errors && !module))
    abort();
  check_places(module);
  if (!errors)
    check_reads_back(module);
  ag_context_free(context);
}

static void check_evaluates(ag_str tablegen) {
  source_search search = {.embedded = prelude_files, .embedded_count = prelude_file_count};
  source_set *sources = source_set_new(&search);
  report diagnostics = report_to(stderr, sources);
  td_records *records =
      td_evaluate(sources, source_add_text(sources, "fuzz.td", tablegen), NULL, 0, &diagnostics);
  if (!records)
    abort();
  td_records_free(records);
  source_set_free(sources);
}

static void check_registry(ag_str bytes, ag_graph_format format) {
  size_t errors = 0;
  ag_buffer tablegen = {.allocator = &memory_or_exit};
  bool is_imported =
      import_registry("fuzz", bytes, format, &(ag_sink){count_error, &errors}, &tablegen);
  if (is_imported == (errors > 0) || is_imported != (tablegen.size > 0))
    abort();
  if (is_imported)
    check_evaluates(ag_buffer_text(&tablegen));
  ag_buffer_free(&tablegen);
}

static int fuzz_graph(const uint8_t *data, size_t size, ag_graph_format format) {
  for (size_t rule_count = 0; rule_count < 2; rule_count++)
    check_graph((ag_str){(const char *)data, size}, format, rule_count);
  check_registry((ag_str){(const char *)data, size}, format);
  return 0;
}

#endif
