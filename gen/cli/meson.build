cli_sources = files(
  'cache.c', 'compile.c', 'coverage.c', 'diff.c', 'doc.c', 'examples.c', 'gen.c', 'import.c', 'interrupt.c', 'load.c', 'main.c', 'output.c',
  'print.c', 'recall.c', 'records.c', 'verify.c', 'workshop.c',
)
cli_sources += custom_target(
  output: 'headers.c',
  depfile: 'headers.d',
  command: [embed, 'header', 'cli/headers.h', meson.project_source_root() / 'runtime/include/attrgen', '*.h', '@OUTPUT@', '@DEPFILE@'],
)
