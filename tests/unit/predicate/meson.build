unit_tests += files('constants.c')
