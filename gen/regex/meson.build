generator_sources += files('cover.c', 'dfa.c', 'nfa.c', 'parse.c', 'regex.c')
