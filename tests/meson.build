# These need only the runtime, so a cross build runs them too.
subdir('generated')
if tool_is_native or not check.found()
  subdir_done()
endif

subdir('unit')
subdir('fuzz')
subdir('toolchain')
subdir('cases')
subdir('docs')
subdir('bench')
