toy_rules = custom_target(
  input: 'toy.td',
  output: ['toy.c', 'toy.h'],
  depfile: 'toy.d',
  command: [attrgen, 'gen', '--builders', '@INPUT@', '-o', '@OUTPUT0@', '-d', '@DEPFILE@'],
)
executable('own-ir', 'main.c', 'check.c', toy_rules, dependencies: runtime_dep)
