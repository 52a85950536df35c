generator_sources += files('edge.c', 'examples.c', 'part.c', 'search.c')
