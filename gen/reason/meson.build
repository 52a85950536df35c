generator_sources += files('claim.c', 'dialect.c', 'import.c', 'trait.c', 'trial.c')
