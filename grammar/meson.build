bison = find_program('bison', native: true)
flex = find_program('flex', native: true)

generator_sources += files('c_text.c', 'memory.c')
generator_sources += files('cpred.c', 'cpred_token.c')

# Each grammar NAME has a scanner NAME.l and a parser NAME.y.
foreach name : ['cpred', 'tablegen']
  generator_sources += custom_target(
    input: name + '.y',
    output: [name + '_parser.c', name + '_parser.h'],
    command: [bison, '-Wall', '-Werror', '--header=@OUTPUT1@', '--output=@OUTPUT0@', '@INPUT@'],
  )
  generator_sources += custom_target(
    input: name + '.l',
    output: [name + '_scanner.c', name + '_scanner.h'],
    command: [flex, '--header-file=@OUTPUT1@', '--outfile=@OUTPUT0@', '@INPUT@'],
  )
endforeach

generator_sources += files('report.c', 'source.c')
generator_sources += files(
  'tablegen_directive.c', 'tablegen_parse.c', 'tablegen_reader.c', 'tablegen_tree.c',
)
