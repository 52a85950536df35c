cli_sources = files(
  'coverage.c', 'diff.c', 'doc.c', 'examples.c', 'gen.c', 'import.c', 'load.c', 'main.c', 'print.c', 'records.c', 'verify.c',
  'compile/cache.c', 'compile/compile.c', 'compile/products.c', 'compile/recall.c', 'compile/workshop.c',
  'system/interrupt.c', 'system/output.c',
)
cli_sources += custom_target(
  output: 'headers.c',
  depfile: 'headers.d',
  command: [embed, 'header', 'cli/compile/headers.h', meson.project_source_root() / 'runtime/include/attrgen', '*.h', '@OUTPUT@', '@DEPFILE@'],
)
