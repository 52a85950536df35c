unit_tests += files('constants.c', 'doubles.c')
