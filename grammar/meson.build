bison = find_program('bison', native: true)
flex = find_program('flex', native: true)

generator_sources += files(
  'c_text.c', 'catalog.c', 'members.c', 'memory.c', 'renamed.c', 'report.c', 'source.c',
)
generator_sources += files('cel/literal.c', 'cel/parse.c')
generator_sources += files('cpred/parse.c', 'cpred/spell.c', 'cpred/token.c')
generator_sources += files('format/parse.c')
generator_sources += files(
  'tablegen/directive.c', 'tablegen/parse.c', 'tablegen/reader.c', 'tablegen/tree.c',
)

# Each grammar has a public header NAME.h, and a folder NAME with its scanner and parser.
foreach name : ['cel', 'cpred', 'format', 'tablegen']
  generator_sources += custom_target(
    input: name / 'parser.y',
    output: [name + '_parser.c', name + '_parser.h'],
    command: [bison, '-Wall', '-Werror', '--header=@OUTPUT1@', '--output=@OUTPUT0@', '@INPUT@'],
  )
  generator_sources += custom_target(
    input: name / 'scanner.l',
    output: [name + '_scanner.c', name + '_scanner.h'],
    command: [flex, '--header-file=@OUTPUT1@', '--outfile=@OUTPUT0@', '@INPUT@'],
  )
endforeach
