# The IR is at the top, and its passes are in pass/. translate/ turns records into the IR, with the
# help of cpp/ for what is written in C++ and of vocabulary/ for the classes of attrgen.td.
generator_sources += files(
  'pool.c',
  'pred.c',
  'primitive.c',
  'show.c',
  'pass/junction.c',
  'pass/notes.c',
  'pass/satisfy.c',
  'pass/simplify.c',
  'pass/unknown.c',
  'translate/flatten.c',
  'translate/part.c',
  'translate/translate.c',
  'translate/translator.c',
  'vocabulary.c',
  'vocabulary/attr.c',
  'vocabulary/op.c',
  'vocabulary/relation.c',
)
subdir('cpp')
