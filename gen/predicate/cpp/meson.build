generator_sources += files(
  'arithmetic.c', 'bound.c', 'builtin/attribute.c', 'builtin/dialect.c', 'builtin/language.c',
  'builtin/op.c', 'builtin/range.c', 'builtin/type.c', 'call.c', 'classes.c', 'convert.c',
  'enums.c', 'equality.c', 'evaluate.c', 'forms.c', 'method.c', 'names.c', 'op.c', 'overload.c',
  'parameter.c', 'property.c', 'range.c', 'statement.c', 'value.c',
)
