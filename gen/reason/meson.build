generator_sources += files('claim.c', 'dialect.c', 'import.c', 'sample.c', 'trait.c', 'trial.c')
