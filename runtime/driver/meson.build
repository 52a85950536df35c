runtime_sources += files(
  'check.c', 'checker.c', 'console.c', 'expect.c', 'expectation.c', 'formats.c', 'input.c',
  'jobs.c', 'options.c', 'tally.c', 'transcript.c',
)
