generator_sources += files('dfa.c', 'parse.c', 'regex.c')
