# Each .t file is a cram transcript: commands, each with the output that it must give.
cram = find_program('run.sh')
transcripts = run_command('sh', '-c', 'cd "$1" && ls */*.t', 'sh', meson.current_source_dir(), check: true)
foreach transcript : transcripts.stdout().split()
  test(
    transcript, cram,
    args: [meson.project_build_root(), meson.current_source_dir() / transcript],
    depends: [attrgen, runtime_libraries],
    suite: fs.parent(transcript),
    timeout: 1200,
  )
endforeach
