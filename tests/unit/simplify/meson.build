unit_tests += files('equivalence.c', 'simplified_forms.c')
unit_support += files('toy.c')
