generator_sources += files(
  'builder.c', 'conflict.c', 'constraint.c', 'defaults.c', 'enums.c', 'model.c', 'op.c',
  'op_class.c', 'rule.c', 'rule/functions.c', 'rule/message.c', 'rule/reach.c', 'rule/words.c',
  'sets.c', 'signature.c', 'specialise.c', 'traits.c', 'unchecked.c', 'value.c',
)
