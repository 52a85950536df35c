# logic/ solves circuits, string/ and ir/ say what strings and IR are in them, encode/ turns
# predicates into circuits, and witness/ writes solutions as text.
generator_sources += files(
  'conflict.c', 'plain.c', 'solve.c',
  'encode/builtin.c', 'encode/datum.c', 'encode/encode.c', 'encode/field.c', 'encode/list.c', 'encode/scalar.c',
  'ir/cell.c', 'ir/equal.c', 'ir/facts.c', 'ir/relative.c',
  'logic/circuit.c', 'logic/double.c', 'logic/effort.c', 'logic/loop.c', 'logic/sat.c', 'logic/word.c',
  'string/automaton.c', 'string/device.c', 'string/language.c', 'string/text.c',
  'witness/op.c', 'witness/value.c',
)
