# Each file of `unit_tests` defines unit_suite() and becomes one program, build/tests/unit/NAME.
# Files of `unit_support` hold what several suites share.
fs = import('fs')
unit_tests = []
unit_support = files('main.c', 'ration.c')
foreach area : ['base', 'tablegen', 'ir', 'text', 'predicate', 'simplify', 'emit', 'rules', 'graphdef']
  subdir(area)
endforeach

unit_deps = [check, generator_dep]
unit_library = static_library('unit', unit_support, dependencies: unit_deps)
foreach source : unit_tests
  name = fs.stem(source)
  program = executable(name, source, link_with: unit_library, dependencies: unit_deps)
  test(name, program, suite: 'unit', timeout: 300, env: ['CK_TIMEOUT_MULTIPLIER=30'])
endforeach

# This one links generated rules too.
allocation = executable(
  'allocation', 'ir/allocation.c', tpu_rules,
  link_with: unit_library,
  dependencies: unit_deps,
  include_directories: include_directories('../../examples/tpu'),
)
test('allocation', allocation, suite: 'unit', timeout: 300, env: ['CK_TIMEOUT_MULTIPLIER=30'])
