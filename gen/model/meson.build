generator_sources += files()
generator_sources += files('rule.c', 'rule_functions.c', 'rule_message.c', 'rule_reach.c', 'rule_words.c')
