# libattrgen-graphdef. A cross build looks for protobuf-c twice: for the host's library, and for
# the copy that goes into the tool.
graphdef_feature = get_option('graphdef')
protoc = find_program('protoc-c', native: true, required: graphdef_feature)
protobuf = dependency('libprotobuf-c', required: graphdef_feature)
tool_protobuf = protobuf
if tool_is_native
  tool_protobuf = dependency('libprotobuf-c', native: true, required: graphdef_feature)
endif
with_graphdef = protoc.found() and protobuf.found()
tool_has_graphdef = protoc.found() and tool_protobuf.found()

tool_graphdef_dep = declare_dependency()
if not with_graphdef and not tool_has_graphdef
  subdir_done()
endif

messages = custom_target(
  input: 'tensorflow.proto',
  output: ['tensorflow.pb-c.c', 'tensorflow.pb-c.h'],
  command: [protoc, '--proto_path=' + meson.current_source_dir(), '--c_out=@OUTDIR@', '@PLAINNAME@'],
)
graphdef_sources = files(
  'body.c', 'graph.c',
  'check/call.c', 'check/callee.c', 'check/cycle.c', 'check/library.c', 'check/node.c',
  'check/placeholder.c', 'check/types.c',
  'file/document.c',
  'node/edges.c', 'node/signature.c',
  'protobuf/message.c', 'protobuf/text_format.c', 'protobuf/token.c', 'protobuf/wire.c',
  'value/attrs.c', 'value/data_type.c', 'value/importer.c', 'value/tensor.c',
) + [messages]
graphdef_flag = '-DAG_WITH_GRAPHDEF'
graphdef_options = library_options + {'c_args': [library_options['c_args'], graphdef_flag]}

if with_graphdef
  # It calls functions that the shared runtime hides, so its own shared form holds a private copy
  # of those. The runtime has no mutable globals, so the two copies cannot disagree.
  graphdef_libraries = both_libraries(
    'attrgen-graphdef', graphdef_sources,
    dependencies: protobuf,
    link_with: runtime_library,
    link_args: meson.get_compiler('c').get_supported_link_arguments('-Wl,--exclude-libs,ALL'),
    version: meson.project_version(),
    install: not meson.is_subproject(),
    kwargs: graphdef_options,
  )
  graphdef_dep = declare_dependency(
    compile_args: graphdef_flag,
    link_with: graphdef_libraries.get_static_lib(),
    dependencies: [runtime_dep, protobuf],
  )
  meson.override_dependency('attrgen-graphdef', graphdef_dep)
endif

if tool_has_graphdef
  if tool_is_native
    tool_graphdef_library = static_library(
      'attrgen-graphdef-native', graphdef_sources,
      dependencies: tool_protobuf,
      native: true,
      kwargs: graphdef_options,
    )
  else
    tool_graphdef_library = graphdef_libraries.get_static_lib()
  endif
  tool_graphdef_dep = declare_dependency(
    compile_args: graphdef_flag,
    sources: messages[1],
    link_with: tool_graphdef_library,
    dependencies: tool_protobuf,
  )
endif
