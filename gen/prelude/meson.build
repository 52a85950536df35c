generator_sources += custom_target(
  output: 'prelude.c',
  depfile: 'prelude.d',
  command: [embed, 'prelude', 'prelude/prelude.h', meson.current_source_dir(), '*.td', '@OUTPUT@', '@DEPFILE@'],
)
