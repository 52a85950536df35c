generator_sources += files('junction.c', 'pool.c', 'pred.c', 'satisfy.c', 'simplify.c', 'unknown.c')

generator_sources += files('flatten.c', 'primitive.c', 'translate.c', 'translator.c')
subdir('cpp')
generator_sources += files(
  'explain.c', 'vocabulary.c', 'vocabulary_attr.c', 'vocabulary_op.c', 'vocabulary_relation.c',
)
