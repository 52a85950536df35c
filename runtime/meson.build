runtime_sources = []
foreach layer : ['base', 'ir', 'device', 'text', 'verify', 'driver']
  subdir(layer)
endforeach

runtime_library = static_library(
  'attrgen', runtime_sources,
  include_directories: [public_includes, private_includes],
  gnu_symbol_visibility: 'hidden',
)
runtime_dep = declare_dependency(link_with: runtime_library, include_directories: public_includes)
