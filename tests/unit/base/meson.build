unit_tests += files('containers.c', 'presentation.c', 'strings.c')
