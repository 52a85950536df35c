# Under sanitizers, the code that the transcripts generate and compile is sanitized too.
flags = get_option('b_coverage') ? ['-lgcov'] : []
if get_option('b_sanitize') != 'none'
  flags += ['-fsanitize=' + get_option('b_sanitize'), '-fno-sanitize-recover=all']
endif
configure_file(
  input: 'cc.sh.in',
  output: 'cc',
  configuration: {
    'compiler': find_program(meson.get_compiler('c').cmd_array()[-1]).full_path(),
    'flags': ' '.join(flags),
  },
)
