generator_sources += files()
