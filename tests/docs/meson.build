# A page that writes a file of its own is run as a test; transcribe.py says how.
pages = run_command(
  'sh', '-c', 'cd "$1" && grep -slE \'^```\w* file=\' README.md docs/*.md docs/*/*.md', 'sh', meson.project_source_root(),
  check: false,
)
foreach page : pages.stdout().split()
  test(
    fs.stem(page), find_program('run.sh'),
    args: [meson.project_build_root(), meson.project_source_root() / page],
    depends: [attrgen, runtime_libraries],
    suite: 'docs',
    timeout: 600,
  )
endforeach

test(
  'builtins-page', find_program('sh'),
  args: [
    '-c', '"$1" | diff "$2" -', 'sh',
    executable('builtins', 'builtins.c', dependencies: generator_dep),
    files('../../docs/reference/builtins.md'),
  ],
  suite: 'docs',
)
