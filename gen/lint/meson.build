generator_sources += files('attribute_names.c', 'lint.c', 'logic.c', 'mention.c', 'op_names.c', 'spelling.c')
