generator_sources += files('compile.c', 'directive.c', 'supply.c', 'synopsis.c')
