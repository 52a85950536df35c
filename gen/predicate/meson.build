generator_sources += files('dfa.c', 'regex.c', 'regex_parse.c')
generator_sources += files('junction.c', 'pool.c', 'pred.c', 'satisfy.c', 'simplify.c', 'unknown.c')

generator_sources += files('primitive.c')
