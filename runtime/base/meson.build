runtime_sources += files(
  'arena.c', 'buffer.c', 'excerpt.c', 'file.c', 'hash.c', 'json.c', 'map.c', 'memory.c',
  'placeholder.c', 'set.c', 'status.c', 'str.c', 'suggest.c', 'utf8.c',
)
