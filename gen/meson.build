foreach layer : ['records', 'predicate', 'model', 'emit']
  subdir(layer)
endforeach

generator_library = static_library(
  'generator', generator_sources,
  include_directories: private_includes,
  dependencies: runtime_dep,
)
generator_dep = declare_dependency(
  link_with: generator_library,
  include_directories: private_includes,
  dependencies: runtime_dep,
)
