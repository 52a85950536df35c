core_sources += files(
  'device.c',
  'parse.c',
  'suggest.c',
)
cold_sources += files('suggest.c')
