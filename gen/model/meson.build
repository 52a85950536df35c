generator_sources += files()
generator_sources += files('rule.c', 'rule_functions.c', 'rule_message.c', 'rule_reach.c', 'rule_words.c')
generator_sources += files(
  'builder.c',
  'conflict.c',
  'constraint.c',
  'defaults.c',
  'enums.c',
  'model.c',
  'op.c',
  'op_class.c',
  'sets.c',
  'signature.c',
  'specialise.c',
  'traits.c',
  'unchecked.c',
  'value.c',
)
