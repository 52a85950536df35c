generator_sources += files(
  'explain.c', 'flatten.c', 'junction.c', 'pool.c', 'pred.c', 'primitive.c', 'satisfy.c',
  'simplify.c', 'translate.c', 'translator.c', 'unknown.c', 'vocabulary.c', 'vocabulary/attr.c',
  'vocabulary/op.c', 'vocabulary/relation.c',
)
subdir('cpp')
