# The IR is at the top, and its passes are in pass/. translate/ turns records into the IR, with the
# help of cpp/ for what is written in C++, of cel/ for what is written in CEL, and of vocabulary/ for
# the classes of attrgen.td. dialect/ describes declared types and attributes.
generator_sources += files(
  'enumeration.c', 'ods.c', 'pool.c', 'pred.c', 'primitive.c', 'show.c',
  'cel/check.c',
  'cel/lower/call.c', 'cel/lower/field.c', 'cel/lower/function.c', 'cel/lower/label.c',
  'cel/lower/lower.c', 'cel/lower/macro.c', 'cel/lower/message.c', 'cel/lower/mistake.c',
  'cel/lower/name.c', 'cel/lower/operator.c', 'cel/lower/parameter.c',
  'cel/value/loop.c', 'cel/value/operation.c', 'cel/value/type.c', 'cel/value/value.c',
  'dialect/builtin.c', 'dialect/def.c', 'dialect/parameter.c', 'dialect/term.c',
  'dialect/transformer.c',
  'pass/junction.c', 'pass/locality.c', 'pass/notes.c', 'pass/simplify.c', 'pass/unknown.c',
  'translate/flatten.c', 'translate/part.c', 'translate/translate.c', 'translate/translator.c',
  'vocabulary/attr.c', 'vocabulary/op.c', 'vocabulary/relation.c', 'vocabulary/vocabulary.c',
)
subdir('cpp')
