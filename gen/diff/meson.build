generator_sources += files('change.c', 'compare.c', 'confirm.c', 'names.c', 'value.c')
