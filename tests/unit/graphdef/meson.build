if with_graphdef
  unit_tests += files('graph_reader.c')
endif
