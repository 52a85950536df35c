# NAME.c is a libFuzzer target, and NAME/ holds its seeds and the inputs that once broke it.
# `assembly` is formats.c with a dialect of ops.
# Without the `fuzzers` option a target is linked with replay.c, and is a test.
fuzz_targets = []
fuzz_targets += 'assembly'
fuzz_targets += 'cel'
fuzz_targets += 'device'
fuzz_targets += 'formats'
fuzz_targets += 'mlir_text'
fuzz_targets += 'regex'
fuzz_targets += 'tablegen'
fuzz_targets += 'predicate'
if with_graphdef
  fuzz_targets += ['graph_binary', 'graph_text']
endif

generated_sources = {
  'assembly': [
    custom_target(
      input: '../cases/assembly/every.td',
      output: ['every_op_rules.c', 'every_op_rules.h'],
      command: [attrgen, 'gen', '@INPUT@', '--prefix', 'every', '-o', '@OUTPUT0@'],
    ),
    files('../cases/assembly/every.c'),
  ],
  'formats': [
    custom_target(
      input: '../cases/formats/every.td',
      output: ['every_rules.c', 'every_rules.h'],
      command: [attrgen, 'gen', '@INPUT@', '--prefix', 'every', '-o', '@OUTPUT0@'],
    ),
    files('../cases/formats/every.c'),
  ],
  'mlir_text': custom_target(
    input: 'mlir_text.td',
    output: ['mlir_text_rules.c', 'mlir_text_rules.h'],
    depfile: 'mlir_text_rules.d',
    command: [
      attrgen, 'gen', '@INPUT@', '-I', meson.project_source_root(), '--prefix', 'mlir_text',
      '-o', '@OUTPUT0@', '-d', '@DEPFILE@',
    ],
  ),
}

foreach name : fuzz_targets
  program = executable(
    'fuzz-' + name, (name == 'assembly' ? 'formats' : name) + '.c', generated_sources.get(name, []),
    get_option('fuzzers') ? [] : 'replay.c',
    link_args: get_option('fuzzers') ? '-fsanitize=fuzzer' : [],
    dependencies: generator_dep,
  )
  if not get_option('fuzzers')
    test('replay-' + name, program, args: meson.current_source_dir() / name, suite: 'fuzz', timeout: 300)
  endif
endforeach
