runtime_sources += files()

runtime_sources += files('builtins.c', 'builtins_text.c')
