  $ . "$TESTDIR/setup.sh"

Presence goes alphabetically. Values go as declared, or alphabetically on an op without properties.

  $ check <<'END'
  > "t.attributes"() <{zeta = 2, alpha = 2, flag}> : () -> ()
  > "t.attributes"() : () -> ()
  > "t.attributes"() <{zeta = 1, alpha = 3}> : () -> ()
  > "t.attributes"() {zeta = 1, alpha = 3} : () -> ()
  > END
  2: 't.attributes' op requires attribute 'alpha'
  2: 't.attributes' op requires attribute 'zeta'
  3: 't.attributes' op attribute 'zeta' failed to satisfy constraint: 64-bit signless integer attribute whose minimum value is 2
      got 1 : i64
  3: 't.attributes' op attribute 'alpha' failed to satisfy constraint: 64-bit signless integer attribute whose maximum value is 2
      got 3 : i64
  4: 't.attributes' op attribute 'alpha' failed to satisfy constraint: 64-bit signless integer attribute whose maximum value is 2
      got 3 : i64
  4: 't.attributes' op attribute 'zeta' failed to satisfy constraint: 64-bit signless integer attribute whose minimum value is 2
      got 1 : i64

A property hides an attribute of its name, and the two places add up.

  $ check <<'END'
  > "t.attributes"() <{zeta = 2}> {alpha = 2} : () -> ()
  > "t.attributes"() <{zeta = 2, alpha = 2}> {zeta = 1} : () -> ()
  > "t.attributes"() <{zeta = 2}> {zeta = 2} : () -> ()
  > "t.attributes"() <{zeta = 2}> {alpha = 3} : () -> ()
  > "t.attributes"() <1> {zeta = 2, alpha = 2} : () -> ()
  > END
  3: 't.attributes' op requires attribute 'alpha'
  4: 't.attributes' op attribute 'alpha' failed to satisfy constraint: 64-bit signless integer attribute whose maximum value is 2
      got 3 : i64
  5: invalid properties 1 : i64 for op t.attributes: expected DictionaryAttr to set properties

Attributes are checked whatever else is wrong. Notes find the element, the line and the location.

  $ check <<'END'
  > "t.attributes"(%i) <{zeta = 2, alpha = 2, list = [1, "two"]}> : (i32) -> ()
  > "t.attributes"() <{zeta = 2,
  >                    alpha = 3}> : () -> () loc("model.py":7:1)
  > END
  1: 't.attributes' op requires zero operands
      it has 1
  1: 't.attributes' op attribute 'list' failed to satisfy constraint: 64-bit integer array attribute
      got "two" at index 1
  2: 't.attributes' op attribute 'alpha' failed to satisfy constraint: 64-bit signless integer attribute whose maximum value is 2
      the attribute is here
      got 3 : i64
      the op comes from loc("model.py":7:1)

A misspelt key is pointed out from both sides. Strictness makes an error of the warning.

  $ check <<'END'
  > "t.attributes"() <{zeta = 2, alhpa = 2}> : () -> ()
  > "t.attributes"() {zeta = 2, alpha = 2, other} : () -> ()
  > "t.atributes"() : () -> ()
  > END
  1: 't.attributes' op requires attribute 'alpha'
      found 'alhpa'; did you mean 'alpha'?
  1: warning: 't.attributes' op has undeclared property 'alhpa'
      did you mean 'alpha'?

  $ check --strict <<'END'
  > "t.attributes"() <{zeta = 2, alpha = 2, lsit = []}> : () -> ()
  > "t.attributes"() {zeta = 2, alpha = 2, other} : () -> ()
  > "t.atributes"() : () -> ()
  > "other.op"() <{any}> : () -> ()
  > END
  1: 't.attributes' op has undeclared property 'lsit'
      did you mean 'list'?
  3: 't.atributes' op is not declared in dialect 't'
      did you mean 't.attributes'?

A Property counts only in <{...}>.

  $ check <<'END'
  > "t.properties"() <{plain = 1 : i32, level = 0}> : () -> ()
  > "t.properties"() <{plain = 1 : i32}> {level = 0} : () -> ()
  > END
  1: 't.properties' op property 'level' failed to satisfy constraint: positive
      got 0 : i64

A condition waits for the types and, if it reads them, for the attributes.

  $ check <<'END'
  > "t.conditions"(%t4, %t4) <{axis = 0}> : (tensor<4xf32>, tensor<4xf32>) -> ()
  > "t.conditions"(%t4, %t5) <{axis = 1}> : (tensor<4xf32>, tensor<5xf32>) -> ()
  > "t.conditions"(%t4, %t5) : (tensor<4xf32>, tensor<5xf32>) -> ()
  > "t.conditions"(%t4, %f) <{axis = 1}> : (tensor<4xf32>, f32) -> ()
  > END
  2: 't.conditions' op failed to verify that all of {a, b} have same type
      a is tensor<4xf32>, and b is tensor<5xf32>
  2: 't.conditions' op failed to verify that the axis is below the rank
      axis is 1, and a.getRank() is 1, where a is tensor<4xf32>
  3: 't.conditions' op requires attribute 'axis'
  3: 't.conditions' op failed to verify that all of {a, b} have same type
      a is tensor<4xf32>, and b is tensor<5xf32>
  4: 't.conditions' op operand #1 must be ranked tensor of any type values, but got 'f32'

Enums in every spelling that MLIR reads.

  $ check <<'END'
  > "t.enums"() <{side = #t<side left>, edge = #t.edge< "right" >}> : () -> ()
  > "t.enums"() <{any = #t<turn( to=left )>}> : () -> ()
  > "t.enums"() <{edge = #t<edge<left>>, access = #t.access<read | write>}> : () -> ()
  > "t.enums"() <{rights = #t.rights<"read, write">, access = #t.access<"r\65ad">}> : () -> ()
  > END

And in some that it refuses, at any depth.

  $ check <<'END'
  > "t.enums"() <{side = #t<side lfet>}> : () -> ()
  > "t.enums"() <{side = #t.side<left>}> : () -> ()
  > "t.enums"() <{edge = #t<edge left>}> : () -> ()
  > "t.enums"() <{edge = #t.edge<left right>}> : () -> ()
  > "t.enums"() <{access = #t.access<read|exec>}> : () -> ()
  > "t.enums"() <{access = #t.access<"read|">}> : () -> ()
  > "t.enums"() <{side = #t.edge<left>}> : () -> ()
  > "t.enums"() <{any = [1, {a = #t<side up>}]}> : () -> ()
  > END
  1: expected ::t::Side to be one of: left, right
      got #t<side lfet>
      did you mean 'left'?
  2: expected valid keyword or string
      got #t.side<left>
      this attribute is written #t<side VALUE>
  3: expected '<'
      got #t<edge left>
      this attribute is written #t.edge<VALUE>
  4: expected '>'
      got #t.edge<left right>
      this attribute is written #t.edge<VALUE>
  5: expected ::t::Access to be one of: none, read, write
      got #t.access<read|exec>
      this attribute is written #t.access<VALUE>
  6: expected ::t::Access to be one of: none, read, write
      got #t.access<"read|">
      this attribute is written #t.access<VALUE>
  7: 't.enums' op attribute 'side' failed to satisfy constraint: a side
      got #t.edge<left>
  8: expected ::t::Side to be one of: left, right
      got #t<side up>
      this attribute is written #t<side VALUE>

A derived attribute may be anything, in either place.

  $ check --strict <<'END'
  > "t.derived"() <{size = []}> {size = 1} : () -> ()
  > END

An op with many properties keeps them sorted. MLIR's message about one of them quotes them all.

  $ echo "\"t.segments\"() <{$(echo {q..a}, ) \"b c\" = 1, operandSegmentSizes = 1}> : () -> ()" | check | sed -n 1p
  1: invalid properties {a, b, "b c" = 1 : i64, c, d, e, f, g, h, i, j, k, l, m, n, o, operandSegmentSizes = 1 : i64, p, q} for op t.segments: expected DenseI32ArrayAttr for key `value`
