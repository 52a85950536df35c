runtime_sources += files(
  'attributes.c', 'builtins.c', 'builtins_text.c', 'declaration.c', 'enums.c', 'findings.c',
  'groups.c', 'job.c', 'keys.c', 'memo.c', 'message.c', 'notes.c', 'parts.c', 'plan.c',
  'reachable.c', 'relation.c', 'rule.c', 'run.c', 'shapes.c', 'structure.c', 'tree.c', 'verifier.c',
  'verify.c', 'vocabulary.c', 'vocabulary_devices.c', 'vocabulary_fault.c',
)
