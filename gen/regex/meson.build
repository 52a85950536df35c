generator_sources += files('cover.c', 'dfa.c', 'nfa.c', 'parse.c', 're2.c', 'regex.c')
