nn_rules = custom_target(
  input: 'nn.td',
  output: ['nn.c', 'nn.h'],
  depfile: 'nn.d',
  command: [attrgen, 'gen', '--builders', '@INPUT@', '-o', '@OUTPUT0@', '-d', '@DEPFILE@'],
)
firmware_sources = [files('main.c', 'check.c'), nn_rules]

# An ordinary build only compiles it, with this project's warnings.
if not freestanding
  static_library('firmware', firmware_sources, dependencies: runtime_dep)
endif

# For qemu's mps2-an386 board. Output and the exit status go to the host by semihosting.
firmware_options = {
  'dependencies': runtime_dep,
  'c_args': ['-ffunction-sections', '-fdata-sections'],
  'link_args': [
    '-ffunction-sections', '-fdata-sections', '--oslib=semihost', '--crt0=hosted',
    '-Wl,--defsym=__flash=0,--defsym=__flash_size=0x400000',
    '-Wl,--defsym=__ram=0x20000000,--defsym=__ram_size=0x10000',
  ],
}
