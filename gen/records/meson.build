generator_sources += files(
  'check.c', 'check/call.c', 'check/operator.c', 'check/selection.c', 'concatenate.c', 'declare.c',
  'evaluate.c', 'expr.c', 'instance.c', 'join.c', 'json.c', 'operator.c', 'operator/bits.c',
  'operator/control.c', 'operator/dag.c', 'operator/list.c', 'operator/number.c',
  'operator/record.c', 'operator/string.c', 'pattern.c', 'record.c', 'run.c', 'scope.c', 'shape.c',
  'statement.c', 'store.c', 'type.c', 'unknown.c', 'value.c', 'weak.c',
)
