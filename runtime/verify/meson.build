runtime_sources += files()

runtime_sources += files('builtins.c', 'builtins_text.c')
runtime_sources += files('message.c', 'vocabulary.c', 'vocabulary_fault.c')
