# Each program runs the C that attrgen generates from its .td files.
generate = generator(
  attrgen,
  output: ['@BASENAME@.c', '@BASENAME@.h'],
  arguments: ['gen', '@INPUT@', '-o', '@OUTPUT0@', '@EXTRA_ARGS@'],
)
random_sets = custom_target(
  output: ['random.td', 'random_cases.h'],
  command: [find_program('random_sets.py', native: true), '@OUTPUT@'],
)
generate_enums = generator(
  attrgen,
  output: '@BASENAME@.h',
  arguments: ['gen', '--enums-only', '@INPUT@', '-o', '@OUTPUT@'],
)

programs = {
  'accessors': generate.process('typed.td'),
  'builders': generate.process('built.td', extra_args: ['--builders', '-I', meson.current_source_dir()]),
  'hostile_text': generate.process('odd.td'),
  'parameters': [generate.process('../cases/formats/every.td'), files('../cases/formats/every.c')],
  'string_sets': [random_sets[1], generate.process(random_sets[0])],
  'verifier': generate.process('shapes.td', 'policy.td'),
}
harness = static_library('harness', 'harness.c', dependencies: runtime_dep)
foreach name, generated : programs
  program = executable(name, name + '.c', generated, link_with: harness, dependencies: runtime_dep)
  test(name, program, suite: 'generated', timeout: 300)
endforeach

# A header of only enums has look-ups of its own.
standalone_sets = executable(
  'standalone_sets', 'string_sets.c', random_sets[1], generate_enums.process(random_sets[0]),
  link_with: harness,
  dependencies: runtime_dep,
)
test('standalone_sets', standalone_sets, suite: 'generated', timeout: 300)
