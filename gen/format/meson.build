generator_sources += files('compile.c', 'directive.c', 'op.c', 'op_check.c', 'supply.c', 'synopsis.c')
