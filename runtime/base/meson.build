core_sources += files(
  'arena.c', 'buffer.c', 'fixed.c', 'format.c', 'hash.c', 'map.c', 'memory.c', 'placeholder.c',
  'set.c', 'status.c', 'str.c', 'suggest.c', 'utf8.c',
)
runtime_sources += files('excerpt.c', 'file.c', 'replace.c', 'json.c')
cold_sources += files('excerpt.c', 'file.c', 'json.c', 'placeholder.c', 'replace.c', 'status.c')
