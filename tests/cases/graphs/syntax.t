Protobuf's text format. What `nodes` and `value` accept, protoc reads the same way.

  $ . "$TESTDIR/setup.sh"
  $ nodes <<'END'
  > # a comment
  > node: <name: 'a', op: "A";>, node: [{name: "b" op: "B" input: []}, <name: "c" op: "C"
  >   input: ["a", 'b'] # another
  > >]; node []
  > END
  %0 = "tf.A"() {device = ""} : () -> tensor<*x!tf_type.unknown> loc("a")
  %1 = "tf.B"() {device = ""} : () -> tensor<*x!tf_type.unknown> loc("b")
  "tf.C"(%0, %1) {device = ""} : (tensor<*x!tf_type.unknown>, tensor<*x!tf_type.unknown>) -> () loc("c")
  $ value 's: "a" '"'b'"' "" "\a\b\f\n\r\t\v\\\?\"\0\12\1234\x4\x41z"'
  "ab\07\08\0C\0A\0D\09\0B\\?\22\00\0AS4\04Az"
  $ value 's: "é\u00e9\u20ac\U0001F600\ud83d\ude00\u0041"'
  "\C3\A9\C3\A9\E2\82\AC\F0\9F\98\80\F0\9F\98\80A"
  $ value 'list { i: [0, 010, 0x1F, - 5, 9223372036854775807] }'
  [0, 8, 31, -5, 9223372036854775807]
  $ value 'list { f: [1, 1., .5, 1e+2, 2.5E-1f, -0, 1e40, Infinity, nan] }'
  [1.000000e+00 : f32, 1.000000e+00 : f32, 5.000000e-01 : f32, 1.000000e+02 : f32, 2.500000e-01 : f32, -0.000000e+00 : f32, 0x7F800000 : f32, 0x7F800000 : f32, 0x7FC00000 : f32]
  $ value 'list { b: [true, True, t, 1, false, False, f, 0, 0x1, 01] }'
  [true, true, true, true, false, false, false, false, true, true]

A field that its message lacks is an error, whatever it holds, and the rest is still read. Those
that attrgen has no use for are read quietly, as is any message in an Any.

  $ errors <<'END'
  > node { name: "a" devise: "" input: "gone" experimental_type { type_id: TFT_PRODUCT } extra: -1.5 more: "x" 'y' op: "A" 99: 0x1 word: WORD list: [1, "a"] none: []
  >   deep { op: "B" deeper <a: 1> } many [{}, <>] [type.example/a.b-c] { x: 1 } [a.b]: 2 }
  > debug_info { node { name: "b" op: "B" } }
  > END
  graph.pbtxt:1:18: error: NodeDef has no field 'devise'
  graph.pbtxt:1:18: note: did you mean 'device'?
  graph.pbtxt:1:86: error: NodeDef has no field 'extra'
  graph.pbtxt:1:98: error: NodeDef has no field 'more'
  graph.pbtxt:1:120: error: NodeDef has no field '99'
  graph.pbtxt:1:128: error: NodeDef has no field 'word'
  graph.pbtxt:1:139: error: NodeDef has no field 'list'
  graph.pbtxt:1:154: error: NodeDef has no field 'none'
  graph.pbtxt:2:3: error: NodeDef has no field 'deep'
  graph.pbtxt:2:34: error: NodeDef has no field 'many'
  graph.pbtxt:2:48: error: NodeDef has no field '[type.example/a.b-c]'
  graph.pbtxt:2:78: error: NodeDef has no field '[a.b]'
  graph.pbtxt:3:14: error: GraphDebugInfo has no field 'node'
  graph.pbtxt:1:36: error: input 'gone' names a node that does not exist
  graph.pbtxt:1:36: note: in node 'a' of function 'main'
  $ echo 'meta_info_def { any_info { [host/a.B] { c: 1 } } } graph_def { node { name: "a" op: "A" } }' |
  >   attrgen print - | only_nodes
  "tf.A"() {device = ""} : () -> () loc("a")

Mistakes.

  $ while read -r text; do echo "$text" | errors; done <<'END'
  > node { name: "a" op: "A"
  > node { name: "a op: A }
  > node { name: a }
  > node { name "a" }
  > node { extra 1 }
  > node { extra: }
  > node { name: "a" name: "b" }
  > node { name: ["a"] }
  > node { input: ["a" 1] }
  > node [{} {}]
  > node: 1
  > node { name: "a" >
  > node { [a.b { } }
  > node { name: "\q" }
  > node { name: "\xZ" }
  > node { name: "\u12" }
  > node { name: "\ud83d\u0041" }
  > node { name: "\U00110000" }
  > node { name: “a” }
  > node { attr { value { i: 1 s: "a" } } }
  > node { attr { value { i: "1" } } }
  > node { attr { value { i: 1.5 } } }
  > node { attr { value { i: 09 } } }
  > node { attr { value { i: 9223372036854775808 } } }
  > node { attr { value { i: 99999999999999999999 } } }
  > node { attr { value { f: 1e } } }
  > node { attr { value { f: one } } }
  > node { attr { value { f: 010 } } }
  > node { attr { value { list { i [1] } } } }
  > node { attr { value { b: 0x2 } } }
  > node { attr { value { b: yes } } }
  > node { attr { value { type: DT_FLAOT } } }
  > node { attr { value { type: -DT_FLOAT } } }
  > node { attr { value { tensor { double_val: 1.2.3 } } } }
  > node { attr { value { tensor { uint32_val: -1 } } } }
  > versions { producer: 2147483648 }
  > meta_graphs { graph_def { node { name: 1 } } }
  > END
  graph.pbtxt:1:1: error: the file ends before this message is closed
  graph.pbtxt:1:14: error: this string does not end on its line
  graph.pbtxt:1:14: error: expected a string in quotes, but found 'a'
  graph.pbtxt:1:13: error: expected ':', but found '"a"'
  graph.pbtxt:1:14: error: expected ':' or '{', but found '1'
  graph.pbtxt:1:15: error: expected a value, but found '}'
  graph.pbtxt:1:18: error: this NodeDef already has its 'name'
  graph.pbtxt:1:14: error: 'name' takes one value, not a list
  graph.pbtxt:1:20: error: expected ',' or ']', but found '1'
  graph.pbtxt:1:10: error: expected ',' or ']', but found '{'
  graph.pbtxt:1:7: error: expected '{', but found '1'
  graph.pbtxt:1:18: error: expected the name of a field, but found '>'
  graph.pbtxt:1:13: error: expected ']', but found '{'
  graph.pbtxt:1:15: error: invalid escape in a string
  graph.pbtxt:1:15: error: invalid escape in a string
  graph.pbtxt:1:15: error: invalid escape in a string
  graph.pbtxt:1:15: error: invalid escape in a string
  graph.pbtxt:1:15: error: invalid escape in a string
  graph.pbtxt:1:14: error: expected a string in quotes, but found the byte 0xE2
  graph.pbtxt:1:28: error: this AttrValue already has a value, so it takes no 's'
  graph.pbtxt:1:26: error: expected a value without quotes, but found '"1"'
  graph.pbtxt:1:26: error: expected an integer that fits the field, but found '1.5'
  graph.pbtxt:1:26: error: expected an integer that fits the field, but found '09'
  graph.pbtxt:1:26: error: expected an integer that fits the field, but found '9223372036854775808'
  graph.pbtxt:1:26: error: expected an integer that fits the field, but found '99999999999999999999'
  graph.pbtxt:1:26: error: expected a number, but found '1e'
  graph.pbtxt:1:26: error: expected a number, but found 'one'
  graph.pbtxt:1:26: error: expected a number, but found '010'
  graph.pbtxt:1:32: error: expected ':', but found '['
  graph.pbtxt:1:26: error: expected true or false, but found '0x2'
  graph.pbtxt:1:26: error: expected true or false, but found 'yes'
  graph.pbtxt:1:29: error: 'DT_FLAOT' is no DataType; did you mean 'DT_FLOAT'?
  graph.pbtxt:1:30: error: expected an integer, but found 'DT_FLOAT'
  graph.pbtxt:1:44: error: expected a number, but found '1.2.3'
  graph.pbtxt:1:45: error: expected an integer that fits the field, but found '1'
  graph.pbtxt:1:22: error: expected an integer that fits the field, but found '2147483648'
  graph.pbtxt:1:40: error: expected a string in quotes, but found '1'
  $ printf 'node { name:' | errors
  graph.pbtxt:1:13: error: expected a string in quotes, but the file ends
  $ printf 'node { name: "a\\' | errors
  graph.pbtxt:1:14: error: this string does not end on its line

A file as people save it reads the same.

  $ attrgen print model.pbtxt >clean.mlir
  $ { printf '\xef\xbb\xbf'; sed 's/  /\t/g; s/$/\r/' model.pbtxt; } | head -c -2 >'my modèle.pbtxt'
  $ attrgen print 'my modèle.pbtxt' | cmp - clean.mlir
  $ tr '\n' '\r' <model.pbtxt >mac.pbtxt; attrgen print mac.pbtxt | cmp - clean.mlir
  $ iconv -t UTF-16 model.pbtxt | errors
  graph.pbtxt:1:1: error: the file is in UTF-16 or UTF-32; save it as UTF-8

Messages nest 4,096 deep in text. Unknown ones count too.

  $ nest() {
  >   python3 -c "print('node { name: \"n\" op: \"X\"', 'attr { key: \"f\" value { func {' * $1, '}' * (3 * $1 + 1))"
  > }
  $ nest 1365 >deep.pbtxt; attrgen print deep.pbtxt | grep -o @ | wc -l
  1365
  $ nest 1366 | errors
  graph.pbtxt:1:40976: error: messages are nested more than 4096 deep
  $ python3 -c "print('a {' * 1000000)" | errors
  graph.pbtxt:1:12289: error: messages are nested more than 4096 deep
