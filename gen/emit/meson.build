generator_sources += files(
  'accessors.c', 'api.c', 'automaton.c', 'constraints.c', 'depfile.c', 'emit.c', 'emitter.c',
  'enums.c', 'expression.c', 'function.c', 'hash.c', 'header.c', 'helper.c', 'layout.c',
  'literal.c', 'lookup.c', 'names.c', 'op_rows.c', 'prose.c', 'rule_rows.c', 'statement.c',
  'tables.c', 'writer.c',
)
generator_sources += files('coverage.c', 'markdown.c', 'markdown_text.c')
generator_sources += files('explain.c')
