embed = find_program('embed.py', native: true)
foreach layer : ['prelude', 'regex', 'records', 'format', 'predicate', 'solve', 'model', 'emit', 'reason', 'lint', 'examples', 'diff', 'import', 'cli']
  subdir(layer)
endforeach

generator_needs = declare_dependency(
  link_with: tool_runtime_library,
  include_directories: [public_includes, private_includes],
  dependencies: [tool_graphdef_dep, dependency('threads', native: tool_is_native)],
)
generator_library = static_library(
  'generator', generator_sources,
  dependencies: generator_needs,
  native: tool_is_native,
)
generator_dep = declare_dependency(link_with: generator_library, dependencies: generator_needs)
