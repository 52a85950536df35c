generator_sources += files(
  'join.c', 'json.c', 'record.c',
  'check/advice.c', 'check/call.c', 'check/check.c', 'check/declare.c', 'check/expr.c',
  'check/operator.c', 'check/scope.c', 'check/selection.c', 'check/shape.c', 'check/statement.c',
  'check/unknown.c', 'check/weak.c',
  'evaluate/evaluate.c', 'evaluate/instance.c', 'evaluate/run.c',
  'operator/bits.c', 'operator/control.c', 'operator/dag.c', 'operator/list.c', 'operator/number.c',
  'operator/operator.c', 'operator/pattern.c', 'operator/record.c', 'operator/string.c',
  'value/concatenate.c', 'value/store.c', 'value/type.c', 'value/value.c',
)
