project('check-pool', 'c')

# An installed attrgen, or else the one of subprojects/attrgen.wrap.
runtime = dependency('attrgen')
attrgen = find_program('attrgen', native: true)

sources = ['main.c']
foreach name : ['nn', 'placement']
  sources += custom_target(
    input: name + '.td',
    output: [name + '.c', name + '.h'],
    depfile: name + '.d',
    command: [attrgen, 'gen', '@INPUT@', '-I', '@CURRENT_SOURCE_DIR@/include', '-o', '@OUTPUT0@', '-d', '@DEPFILE@'],
  )
endforeach

executable('check-pool', sources, dependencies: runtime)
