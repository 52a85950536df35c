# Each folder holds cram transcripts: commands, each with the output that it must give.
cram = find_program('run.sh')
foreach area : run_command('sh', '-c', 'cd "$1" && ls -d */', 'sh', meson.current_source_dir(), check: true).stdout().split()
  test(
    'cases-' + area.strip('/'), cram,
    args: [meson.project_build_root(), meson.current_source_dir() / area],
    depends: [attrgen, runtime_libraries],
    suite: 'cases',
    timeout: 1200,
  )
endforeach
