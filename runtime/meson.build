# The core needs no operating system.
core_sources = []
runtime_sources = files('graphdef/file/foreign.c', 'graphdef/file/formats.c')
# Of all those, what runs once for a file or a fault, or reads what is rare, is built for size.
cold_sources = runtime_sources
foreach layer : ['base', 'ir', 'device', 'text', 'verify', 'driver']
  subdir(layer)
endforeach
runtime_sources += core_sources

# Padding before jump targets, and a second unwind entry for each function with a cold path, would
# make a static program 5% larger.
compact_args = meson.get_compiler('c').get_supported_arguments(
  '-fno-align-jumps', '-fno-reorder-blocks-and-partition',
)
library_options = {
  'include_directories': [public_includes, private_includes],
  'gnu_symbol_visibility': 'hidden',
  'c_args': ['-fno-semantic-interposition', '-ffunction-sections', '-fdata-sections'] + compact_args,
}

assert(freestanding or get_option('messages'), '-Dmessages=false needs -Dfreestanding=true')
if freestanding
  runtime_library = static_library(
    'attrgen', core_sources,
    include_directories: [public_includes, private_includes],
    c_args: [
      '-ffunction-sections', '-fdata-sections', '-DAG_FREESTANDING=1',
      '-DAG_MESSAGES=@0@'.format(get_option('messages').to_int()),
    ],
    install: not meson.is_subproject(),
  )
  runtime_dep = declare_dependency(link_with: runtime_library, include_directories: public_includes)
  meson.override_dependency('attrgen', runtime_dep)
  if not meson.is_subproject()
    install_subdir('include/attrgen', install_dir: get_option('includedir'))
  endif
  subdir_done()
endif

usual_sources = runtime_sources
cold_library = []
if get_option('optimization') in ['2', '3']
  usual_sources = []
  foreach source : runtime_sources
    usual_sources += source in cold_sources ? [] : source
  endforeach
  cold_library = static_library(
    'cold', cold_sources,
    override_options: 'optimization=s',
    pic: true,
    kwargs: library_options,
  )
endif

threads = dependency('threads')
runtime_libraries = both_libraries(
  'attrgen', usual_sources,
  link_whole: cold_library,
  dependencies: threads,
  version: meson.project_version(),
  install: not meson.is_subproject(),
  kwargs: library_options,
)
runtime_library = runtime_libraries.get_static_lib()
runtime_dep = declare_dependency(
  link_with: runtime_library,
  include_directories: public_includes,
  dependencies: threads,
)
meson.override_dependency('attrgen', runtime_dep)

tool_runtime_library = runtime_library
if tool_is_native
  tool_runtime_library = static_library(
    'attrgen-native', runtime_sources,
    native: true,
    kwargs: library_options,
  )
endif

subdir('graphdef')
