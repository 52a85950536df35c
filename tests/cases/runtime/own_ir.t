examples/own_ir builds as its README says, and names its own nodes in each fault.

  $ cp "$ROOT"/examples/own_ir/{toy.td,*.c,*.h} .
  $ attrgen gen --builders toy.td -o toy.c
  $ pkg-config --cflags --libs attrgen | xargs cc main.c check.c toy.c -o own-ir
  $ ./own-ir
  conv2: 'toy.conv' op attribute 'strides' failed to satisfy constraint: array of 64-bit signless integer attribute whose value is positive with exactly 2 elements
    got 0 : i64 at index 1
    declared here (toy.td:11)
  join1: 'toy.concat' op attribute 'axis' failed to satisfy constraint: 64-bit signless integer attribute whose value is non-negative
    got -1 : i64
    declared here (toy.td:16)
  join2: 'toy.concat' op attribute 'device' failed to satisfy constraint: CPU or GPU device name
    got "GPU:0"
    in "GPU:0": expected '/' at the start
    did you mean "/device:GPU:0"?
    declared here (toy.td:20)
  3 of 4 nodes have faults
  [1]
