project(
  'attrgen', 'c',
  version: '1.0.0',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
warnings = ['-Wshadow', '-Wconversion', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla']
foreach native : [false, true]
  add_project_arguments(warnings, '-D_XOPEN_SOURCE=700', language: 'c', native: native)
endforeach

public_includes = include_directories('runtime/include')
private_includes = include_directories('.', 'gen', 'runtime')

subdir('runtime')

generator_sources = []
subdir('grammar')
subdir('gen')

check = dependency('check', required: get_option('tests'))
if check.found()
  subdir('examples')
  subdir('tests')
endif
