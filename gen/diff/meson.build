generator_sources += files(
  'change.c', 'compare.c', 'confirm.c', 'form.c', 'names.c', 'show.c', 'value.c',
)
