generator_sources += files('dfa.c', 'regex.c', 'regex_parse.c')
