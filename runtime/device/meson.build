core_sources += files(
  'device.c',
  'parse.c',
  'suggest.c',
)
