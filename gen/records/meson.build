generator_sources += files(
  'check.c', 'check_call.c', 'check_operator.c', 'check_selection.c', 'concatenate.c', 'declare.c',
  'evaluate.c', 'expr.c', 'instance.c', 'json.c', 'operator.c', 'operator_bits.c',
  'operator_control.c', 'operator_dag.c', 'operator_list.c', 'operator_number.c',
  'operator_record.c', 'operator_string.c', 'pattern.c', 'record.c', 'run.c', 'scope.c', 'shape.c',
  'statement.c', 'store.c', 'type.c', 'value.c',
)
