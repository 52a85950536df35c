unit_tests += files('printing.c')
