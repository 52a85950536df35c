driver_sources = files(
  'check.c', 'checker.c', 'checker_formats.c', 'console.c', 'formats.c', 'huge_pages.c', 'input.c',
  'jobs.c', 'options.c',
  'expect/expect.c', 'expect/expectation.c',
  'policy/baseline.c', 'policy/identity.c', 'policy/policy.c',
  'report/json.c', 'report/sarif.c', 'report/tally.c', 'report/transcript.c',
)
runtime_sources += driver_sources
cold_sources += driver_sources
