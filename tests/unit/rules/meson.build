unit_tests += files('regex.c')
