project(
  'attrgen', 'c',
  version: '1.1.0',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized', 'pkgconfig.relocatable=true'],
)

# In a cross build the runtime is for the host and the tool for the build machine, with a runtime
# of its own. Otherwise there is one runtime.
freestanding = get_option('freestanding')
tool_is_native = meson.is_cross_build() and not freestanding
add_languages('c', native: true, required: tool_is_native)
foreach native : tool_is_native ? [false, true] : [false]
  add_project_arguments(
    '-Wshadow', '-Wconversion', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla',
    '-D_XOPEN_SOURCE=700', '-D_FILE_OFFSET_BITS=64',
    language: 'c',
    native: native,
  )
endforeach

public_includes = include_directories('runtime/include')
private_includes = include_directories('.', 'gen', 'runtime')

subdir('runtime')

# A freestanding build has no tool of its own.
if freestanding
  if get_option('tests').allowed()
    attrgen = find_program('attrgen', native: true)
    subdir('examples/firmware')
    executable('check.elf', firmware_sources, kwargs: firmware_options)
  endif
  subdir_done()
endif

generator_sources = []
subdir('grammar')
subdir('gen')

# `verify` loads generated code, which finds the whole runtime among the tool's exports.
attrgen = executable(
  'attrgen', cli_sources,
  c_args: '-DATTRGEN_VERSION="@0@"'.format(meson.project_version()),
  dependencies: [generator_dep, dependency('dl', native: tool_is_native)],
  link_whole: tool_runtime_library,
  export_dynamic: true,
  native: tool_is_native,
  install: not tool_is_native and not meson.is_subproject(),
)
meson.override_find_program('attrgen', attrgen)

if not meson.is_subproject()
  subdir('gen/install')
endif

if get_option('tests').allowed()
  check = dependency('check', required: get_option('tests').enabled() and not tool_is_native)
  subdir('examples')
  subdir('tests')
endif
