
subdir('firmware')
subdir('own_ir')
subdir('tpu')

# attrgen compiles this file with the StableHLO rules. Here it gets this project's warnings.
static_library('stablehlo-syntax', 'stablehlo/syntax.c', dependencies: runtime_dep)

# builds/ is a project of its own. It is compiled here too, with this project's warnings.
pool_sources = files('builds/main.c')
foreach name : ['nn', 'placement']
  pool_sources += custom_target(
    input: 'builds' / name + '.td',
    output: [name + '.c', name + '.h'],
    depfile: name + '.d',
    command: [attrgen, 'gen', '@INPUT@', '-I', '@CURRENT_SOURCE_DIR@/builds/include', '-o', '@OUTPUT0@', '-d', '@DEPFILE@'],
  )
endforeach
executable('check-pool', pool_sources, dependencies: runtime_dep)
