The types and attributes of every.td, read by their formats.

  $ values() {
  >   sed 's/.*/"t.op"() {a = &} : () -> ()/' | sed '1!s|^|// -----\n|' |
  >     attrgen print --split-input-file "$TESTDIR/every.td" --with "$TESTDIR/every.c" - 2>&1 |
  >     sed -n 's/^  "t.op"() {a = \(.*\)} : () -> ()$/\1/p; s/^<stdin>:[0-9]*:\([0-9]*\): error/\1/p; s/^.*note: /    /p'
  > }

A value is printed in one spelling, without what has its default.

  $ values >printed <<'END'
  > #d.window< stride=0x2 ,size = 3>
  > #d.window<size = -3, stride = 1, wraps = false>
  > #d<window<wraps = 1, size = 0> what follows is ignored> : i32
  > #d.numbers<-128, 18446744073709551615, true>
  > #d.numbers<1, -1, 1000000000000000000000000>
  > #d<side "left">
  > #d<side "both\20sides">
  > #d.access<run | "write| read">
  > #d.access<none|none>
  > #d.file<"a\2Eb", read>
  > #d.file<"", "run|read", right>
  > #d.file<"", read, left>
  > #d.map<(x, y) -> (y + x), []>
  > #d.map<(x)[n] -> (x), [1, 0x0]>
  > #d<sides[]>
  > #d<sides[left, #d<side right>]>
  > #d.nest<side = right, count = 8 : i32>
  > #d.nest<count = 8, inner = #d.nest<inner = <>, window = <size = 1>>, any = #d.window<size=1>>
  > #d.const<0x10 : i32> : f32
  > #d.const<1 : i32> : none
  > !d<token>
  > !d.ptr<!d.ptr< f32 in 0 > in 3>
  > !d.ref<!d.ptr<i8> -> !d.ptr<i8>>
  > !d.lanes<f32()>
  > !d.lanes<f32 (i1, tensor<4 x !d.token>)>
  > #d.gather<index_dim = 0, slice_sizes = [], offset_dims = [1, ?],>
  > !d.array<4 x ? x i8 times 1.0e-2 as "rows">
  > !d.array<i8>
  > #d.span<0x1 to 2>
  > #d.order<[b,0 ,1]>
  > #d.half<1, anything (at all)>
  > END
  $ cat printed
  #d.window<size = 3, stride = 2>
  #d.window<size = -3>
  #d.window<size = 0, wraps = true>
  #d.numbers<-128, 18446744073709551615, -1>
  #d.numbers<1, -1, 1000000000000000000000000>
  #d<side left>
  #d<side "both sides">
  #d.access<edit|run>
  #d.access<none>
  #d.file<"a.b">
  #d.file<"", "read|run", right>
  #d.file<"", read, left>
  #d.map<(d0, d1) -> (d0 + d1), []>
  #d.map<(d0)[s0] -> (d0), [1, 0]>
  #d<sides[]>
  #d<sides[left, right]>
  #d.nest<>
  #d.nest<inner = <window = <size = 1>, inner = <>>, any = #d.window<size = 1>, count = 8 : i64>
  #d.const<16 : i32> : f32
  #d.const<1 : i32>
  !d.token
  !d.ptr<!d.ptr<f32> in 3>
  !d.ref<<i8> -> !d.ptr<i8>>
  !d.lanes<f32()>
  !d.lanes<f32(i1, tensor<4x!d.token>)>
  #d.gather<offset_dims = [1, ?]>
  !d.array<4x?xi8 as rows times 1.000000e-02>
  !d.array<i8>
  #d.span<1 to 2>
  #d.order<[b,0 ,1]>
  #d.half<1, anything (at all)>

What is printed reads back unchanged.

  $ grep '^[#!]' printed >again
  $ values <again | diff again -

A malformed value is an error at its column.

  $ values <<'END'
  > #d.window<size = 3, strid = 2>
  > #d.window<stride = 2>
  > #d.window<size = 3, size = 3>
  > #d.window<size = 3,>
  > #d.window<size = "3">
  > #d.window<size = 1, wraps = 2>
  > #d.window
  > #d.numbers<128, 0, 0>
  > #d.numbers<1, 18446744073709551616, 0>
  > #d<side lfet>
  > #d.access<"none|read">
  > #d.file<name>
  > #d.file<"", read|run>
  > #d.map<(x) -> (x), array<i32: 1>>
  > #d.map<() -> (), #d.window<size = 1>>
  > #d.nest<inner = <window = <size = 1.5>>>
  > #d.nest<window = #d<side left>>
  > #d.const<1 : i64>
  > !d.ptr<3>
  > !d.lanes<i32()>
  > !d.array<*xi8>
  > !d.array<i8 as a as b>
  > #d.span<1, 2>
  > #d.order<[0, 1]>
  > #d.order<[b, x]>
  > #d.half<x, y>
  > END
  35: duplicate or unknown struct parameter name: strid
      did you mean 'stride'?
  35: struct is missing required parameter: size
      this attribute is written #d.window<size = SIZE, (stride = STRIDE)?, (wraps = WRAPS)?>
  35: duplicate or unknown struct parameter name: size
      this attribute is written #d.window<size = SIZE, (stride = STRIDE)?, (wraps = WRAPS)?>
  34: expected a parameter name in struct
      this attribute is written #d.window<size = SIZE, (stride = STRIDE)?, (wraps = WRAPS)?>
  32: expected integer value
      this attribute is written #d.window<size = SIZE, (stride = STRIDE)?, (wraps = WRAPS)?>
  43: integer value too large
      this attribute is written #d.window<size = SIZE, (stride = STRIDE)?, (wraps = WRAPS)?>
  24: expected '<'
      this attribute is written #d.window<size = SIZE, (stride = STRIDE)?, (wraps = WRAPS)?>
  26: integer value too large
      this attribute is written #d.numbers<SMALL, LARGE, ANY>
  29: integer value too large
      this attribute is written #d.numbers<SMALL, LARGE, ANY>
  23: expected ::d::Side to be one of: left, right, both sides
      did you mean 'left'?
  25: expected ::d::Access to be one of: none, read, write, run, edit
      this attribute is written #d.access<VALUE>
  23: expected string
      this attribute is written #d.file<NAME(, MODE(, SIDE)?)?>
  31: expected '>'
      this attribute is written #d.file<NAME(, MODE(, SIDE)?)?>
  33: expected '['
      this attribute is written #d.map<MAP, ORDER>
  32: invalid kind of attribute specified
      the parameter 'order' is of the C++ class ::mlir::DenseI32ArrayAttr
  49: expected integer value
      this attribute is written #d.window<size = SIZE, (stride = STRIDE)?, (wraps = WRAPS)?>
  32: invalid kind of attribute specified
      the parameter 'window' is of the C++ class WindowAttr
  24: failed to verify 'bits': 32-bit signless integer attribute
      this attribute is written #d.const<BITS>
  22: expected non-function type
      this type is written !d.ptr<POINTEE( in SPACE)?>
  24: invalid kind of type specified
      the parameter 'element' is of the C++ class ::mlir::FloatType
  24: expected dimensions
      this type is written !d.array<SHAPE ELEMENT (as LAYOUT)? (times SCALE)?>
  32: `as` clause can appear at most once in the expansion of the oilist directive
      this type is written !d.array<SHAPE ELEMENT (as LAYOUT)? (times SCALE)?>
  24: expected 'to'
      this attribute is written #d.span<LOW to HIGH>
  29: the batch dimension is missing
      this attribute is written #d.order<...>
  28: expected 'b' or one of at most 8 numbers
      this attribute is written #d.order<...>
  23: expected integer value
      this attribute is written #d.half<KNOWN, SECRET>

Equal values are one value, between a definition and its use and in predicates. Every malformed
value is reported, once for each place, and the ops around it are still checked.

  $ verify() { attrgen verify "$TESTDIR/every.td" --with "$TESTDIR/every.c" "$@" 2>&1 | grep -E '^<stdin>.*(error|warning)|did you'; }
  $ verify - <<'END'
  > !byte = i8
  > %0 = "t.make"() : () -> !d.ptr<!d.ptr<!byte in 0>>
  > %1 = "d.load"(%0) : (!d.ptr<!d.ptr<i8>>) -> !d<ptr<i8 in 0x0>>
  > %2 = "d.load"(%0) : (!d.ptr<!d.ptr<i8>>) -> !d.ptr<i8 in 1>
  > %3 = "t.make"() : () -> tensor<2x!d.array<4xi8 times 0.01>>
  > "t.use"(%3) : (tensor<2x!d.array<4 x i8 times 1.0e-02>>) -> ()
  > "d.pool"() <{window = #d.window<size = 1>}> : () -> ()
  > "d.pool"() <{window = #d.window<size = 0>}> : () -> ()
  > "d.pool"() <{window = #d.window<stride = 9>}> : () -> ()
  > "d.pool"() <{window = #d.window<stride = 9>}> : () -> ()
  > "d.use"() <{a = #d.windo<size = 1>}> : () -> ()
  > %4 = "t.make"() : () -> tensor<!d.ptr<!byte in x>>
  > #used = #d<side up>
  > #unused = #d.window<size = 1.5>
  > "d.use"() <{a = [#used]}> : () -> ()
  > // Enough text follows for the reader to look in its caches. Enough text follows for the reader
  > // to look in its caches. Enough text follows for the reader to look in its caches.
  > END
  <stdin>:14:28: error: expected integer value [malformed-value]
  <stdin>:4:6: error: 'd.load' op failed to verify that the result is the pointee [LoadOp]
  <stdin>:8:1: error: 'd.pool' op failed to verify that the windows leave no gaps [PoolOp]
  <stdin>:9:43: error: struct is missing required parameter: size [PoolOp]
  <stdin>:10:43: error: struct is missing required parameter: size [PoolOp]
  <stdin>:12:48: error: expected integer value [malformed-value]
  <stdin>:15:13: error: expected ::d::Side to be one of: left, right, both sides [UseOp]

The report names the op and the attribute.

  $ echo '"d.use"() <{a = #d<side up>}> : () -> ()' | attrgen verify "$TESTDIR/every.td" --with "$TESTDIR/every.c" --format json - 2>/dev/null | grep -oE '"(op|attribute|rule)":"[^"]*"'
  "rule":"UseOp"
  "op":"d.use"
  "attribute":"a"

A mnemonic that nothing declares is treated as an undeclared op is.

  $ verify --strict - <<'END'
  > "d.use"() <{a = [#d.nest<any = #d.windo<size = 1>>]}> : () -> ()
  > %0 = "t.make"() : () -> tensor<!d.tokn>
  > "d.use"() <{a = #other.thing}> : () -> ()
  > END
  <stdin>:1:13: error: attribute 'windo' is not declared in dialect 'd' [undeclared-value]
  <stdin>:1:13: note: did you mean 'window'?
  <stdin>:2:6: error: type 'tokn' is not declared in dialect 'd' [undeclared-value]
  <stdin>:2:6: note: did you mean 'token'?

Values nest within the reader's limit. Aliases may build one that would be vast if it were written
out.

  $ nested() { python3 -c "print('\"d.use\"() <{a = #d.nest' + '<inner = ' * $1 + '<>' + '>' * $1 + '}> : () -> ()')"; }
  $ { nested 2000; nested 100000; python3 -c "
  > print('#a0 = 0')
  > for i in range(3000): print(f'#a{i + 1} = #d.nest<any = [#a{i}, #a{i}]>')
  > print('\"d.use\"() <{a = #a3000}> : () -> ()')"; } | verify -
  <stdin>:2:18447: error: attributes and types nest more than 2048 levels deep [UseOp]

Coverage lists what is not read.

  $ attrgen coverage "$TESTDIR/every.td" | sed -n 's/.*every.td:[0-9:]* //p; /^parameters/p'
  parameters          41        40         1           0    97.5%
  part of parameter 'secret' of '#d.half': unknown C++ class 'd::Secret'
