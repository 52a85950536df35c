tpu_rules = custom_target(
  input: 'tpu.td',
  output: ['tpu.c', 'tpu.h'],
  depfile: 'tpu.d',
  command: [attrgen, 'gen', '@INPUT@', '-o', '@OUTPUT0@', '-d', '@DEPFILE@'],
)
tpu_opt = executable('tpu-opt', 'main.c', 'passes.c', tpu_rules, dependencies: runtime_dep)
