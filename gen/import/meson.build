if tool_has_graphdef
  generator_sources += files('constraint.c', 'import.c', 'names.c', 'quote.c', 'registry.c', 'sets.c')
  generator_sources += custom_target(
    output: 'preamble.c',
    depfile: 'preamble.d',
    command: [embed, 'preamble', 'import/preamble.h', meson.current_source_dir(), '*.td', '@OUTPUT@', '@DEPFILE@'],
  )
endif
