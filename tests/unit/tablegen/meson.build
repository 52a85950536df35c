unit_tests += files('records.c')
