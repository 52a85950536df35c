Each kind of AttrValue, read from text and from the binary that protoc makes of that text.

  $ . "$TESTDIR/setup.sh"
  $ value 's: "a\000\377\"b"'
  "a\00\FF\22b"
  $ value 'i: -9223372036854775808'
  -9223372036854775808 : i64
  $ value 'f: 0.1'
  1.000000e-01 : f32
  $ value 'b: false'
  false
  $ value 'shape { dim { size: -1 } dim { size: 2 } dim {} }'
  #tf_type.shape<?x2x0>
  $ value 'shape {}'
  #tf_type.shape<>
  $ value 'shape { unknown_rank: true }'
  #tf_type.shape<*>
  $ value 'placeholder: "T\">"'
  #tf_type.placeholder<"T\22>">
  $ value 'func { name: "a b" }'
  @"a b"

Lists. One of mixed kinds keeps all its items, so that no constraint accepts it.

  $ value 'list { i: [1, -1] }'
  [1, -1]
  $ value 'list { f: [1, 2.5] f: -inf }'
  [1.000000e+00 : f32, 2.500000e+00 : f32, 0xFF800000 : f32]
  $ value 'list { s: "a" b: true shape {} tensor { dtype: DT_BOOL } func { name: "f" } }'
  ["a", true, #tf_type.shape<>, dense<false> : tensor<i1>, @f]
  $ value 'list {}'
  []

Data types, references, and numbers that name no type.

  $ value "list { type: [$(seq -s, 1 33)] }" | fold -s -w 96 | sed 's/ $//'
  [f32, f64, i32, ui8, i16, i8, !tf_type.string, complex<f32>, i64, i1, !tf_type.qint8,
  !tf_type.quint8, !tf_type.qint32, bf16, !tf_type.qint16, !tf_type.quint16, ui16, complex<f64>,
  f16, !tf_type.resource, !tf_type.variant, ui32, ui64, f8E5M2, f8E4M3FN, f8E4M3FNUZ,
  f8E4M3B11FNUZ, f8E5M2FNUZ, si4, ui4, si2, ui2, f4E2M1FN]
  $ value 'list { type: [DT_FLOAT_REF, DT_STRING_REF, DT_INVALID, 77, 100, -1] }'
  [!tf_type.f32ref, !tf_type.stringref, !tf_type.dtype<0>, !tf_type.dtype<77>, !tf_type.dtype<100>, !tf_type.dtype<-1>]

No value is an empty list, or a unit for a marker. Of two entries with one key the last counts. The
attributes of a function stand beside it.

  $ nodes <<'END'
  > node { name: "unset" op: "X" attr { key: "a" value {} } attr { key: "_b" } }
  > node { name: "twice" op: "X" attr { key: "a" value { i: 1 } } attr { key: "a" value { i: 2 } } }
  > node { name: "bound" op: "X" attr { key: "f" value { func { name: "outer"
  >   attr { key: "g" value { list { func { name: "first" }
  >     func { name: "second" attr { key: "T" value { type: DT_HALF } } } } } } } } } }
  > END
  "tf.X"() {_b, a = [], device = ""} : () -> () loc("unset")
  "tf.X"() {a = 2 : i64, device = ""} : () -> () loc("twice")
  "tf.X"() {device = "", f = @outer, f.g = [@first, @second], f.g.1.T = f16} : () -> () loc("bound")

A device is put in its canonical form, unless it is no device. The field hides an attribute of that
name only if it is set.

  $ nodes <<'END'
  > node { name: "a" op: "X" device: "/gpu:1/job:w" }
  > node { name: "b" op: "X" device: "GPU:0" }
  > node { name: "c" op: "X" attr { key: "device" value { s: "/cpu:0" } } }
  > node { name: "d" op: "X" device: "/cpu:1" attr { key: "device" value { i: 1 } } }
  > END
  "tf.X"() {device = "/job:w/device:GPU:1"} : () -> () loc("a")
  "tf.X"() {device = "GPU:0"} : () -> () loc("b")
  "tf.X"() {device = "/cpu:0"} : () -> () loc("c")
  "tf.X"() {device = "/device:CPU:1"} : () -> () loc("d")

Tensors, from each field that can hold their values.

  $ pair() { value "tensor { tensor_shape { dim { size: 2 } } dtype: $1 }"; }
  $ pair 'DT_INT16 tensor_content: "\001\000\377\377"'
  dense<[1, -1]> : tensor<2xi16>
  $ pair 'DT_FLOAT float_val: [1, 2]'
  dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
  $ pair 'DT_DOUBLE double_val: [0.1, 1e300]'
  dense<[1.000000e-01, 1.000000e+300]> : tensor<2xf64>
  $ pair 'DT_INT8 int_val: [-128, 127]'
  dense<[-128, 127]> : tensor<2xi8>
  $ pair 'DT_INT4 int_val: [-8, 7]'
  dense<[-8, 7]> : tensor<2xsi4>
  $ pair 'DT_INT64 int64_val: [-1, 4294967296]'
  dense<[-1, 4294967296]> : tensor<2xi64>
  $ pair 'DT_UINT32 uint32_val: [0, 4294967295]'
  dense<[0, 4294967295]> : tensor<2xui32>
  $ pair 'DT_UINT64 uint64_val: [0, 18446744073709551615]'
  dense<[0, 18446744073709551615]> : tensor<2xui64>
  $ pair 'DT_BOOL bool_val: [true, false]'
  dense<[true, false]> : tensor<2xi1>
  $ pair 'DT_HALF half_val: [15360, 49152]'
  dense<[1.000000e+00, -2.000000e+00]> : tensor<2xf16>
  $ pair 'DT_BFLOAT16 half_val: [16256, 49152]'
  dense<[1.000000e+00, -2.000000e+00]> : tensor<2xbf16>
  $ pair 'DT_FLOAT8_E5M2 float8_val: "\074\300"'
  dense<[1.000000e+00, -2.000000e+00]> : tensor<2xf8E5M2>
  $ pair 'DT_COMPLEX64 scomplex_val: [1, 2, 3, 4]'
  dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,4.000000e+00)]> : tensor<2xcomplex<f32>>
  $ pair 'DT_COMPLEX128 dcomplex_val: [1, 2]'
  dense<(1.000000e+00,2.000000e+00)> : tensor<2xcomplex<f64>>
  $ pair 'DT_STRING string_val: ["a", ""]'
  dense<["a", ""]> : tensor<2x!tf_type.string>

No values stand for zeros, the last for all that follow, and those past the end are ignored.

  $ sized() { value "tensor { tensor_shape { dim { size: $1 } } dtype: $2 }"; }
  $ sized 4000000000000 'DT_FLOAT'
  dense<0.000000e+00> : tensor<4000000000000xf32>
  $ sized 4000000000000 'DT_STRING string_val: "x"'
  dense<"x"> : tensor<4000000000000x!tf_type.string>
  $ sized 4 'DT_INT32 int_val: [1, 2]'
  dense<[1, 2, 2, 2]> : tensor<4xi32>
  $ sized 3 'DT_COMPLEX64 scomplex_val: [1, 2, 3, 4]'
  dense<[(1.000000e+00,2.000000e+00), (3.000000e+00,4.000000e+00), (3.000000e+00,4.000000e+00)]> : tensor<3xcomplex<f32>>
  $ sized 3 'DT_STRING string_val: ["a", "b"]'
  dense<["a", "b", "b"]> : tensor<3x!tf_type.string>
  $ sized 2 'DT_FLOAT float_val: [1, 2, 3]'
  dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
  $ sized 0 'DT_FLOAT float_val: 1'
  dense<> : tensor<0xf32>

What `dense` cannot hold, or could only by growing far past the file, keeps its type.

  $ sized 2 'DT_QINT8 tensor_content: "ab"'
  dense_resource<__elided__> : tensor<2x!tf_type.qint8>
  $ sized 1 'DT_STRING tensor_content: "\001a"'
  dense_resource<__elided__> : tensor<1x!tf_type.string>
  $ sized 4000000000000 'DT_INT32 int_val: [1, 2]'
  dense_resource<__elided__> : tensor<4000000000000xi32>
  $ sized 4000000000000 'DT_STRING string_val: ["a", "b"]'
  dense_resource<__elided__> : tensor<4000000000000x!tf_type.string>

A tensor that TensorFlow could not load is an error.

  $ errors <<'END'
  > node { name: "short" op: "X" attr { key: "v" value { tensor {
  >   dtype: DT_FLOAT tensor_shape { dim { size: 2 } } tensor_content: "abcd" } } } }
  > node { name: "unknown" op: "X" attr { key: "v" value { tensor {
  >   dtype: DT_FLOAT tensor_shape { dim { size: -1 } } } } } }
  > node { name: "overflowing" op: "X" attr { key: "v" value { tensor {
  >   dtype: DT_FLOAT tensor_shape { dim { size: 0x100000000 } dim { size: 0x100000000 } } } } } }
  > node { name: "quantised" op: "X" attr { key: "v" value { tensor { dtype: DT_QINT16 tensor_content: "a" } } } }
  > node { name: "strings" op: "X" attr { key: "v" value { tensor { dtype: DT_STRING tensor_content: "\002a" } } } }
  > node { name: "replaced" op: "X" attr { key: "v" value { tensor { dtype: DT_FLOAT tensor_content: "a" } } } attr { key: "v" } }
  > node { name: "keyless" op: "X" attr { value { i: 1 } } }
  > END
  graph.pbtxt:1:42: error: attribute 'v' holds 4 bytes, which is not the size of a tensor<2xf32>
  graph.pbtxt:1:42: note: in node 'short' of function 'main'
  graph.pbtxt:3:44: error: attribute 'v' holds a tensor whose size is unknown or too large
  graph.pbtxt:3:44: note: in node 'unknown' of function 'main'
  graph.pbtxt:5:48: error: attribute 'v' holds a tensor whose size is unknown or too large
  graph.pbtxt:5:48: note: in node 'overflowing' of function 'main'
  graph.pbtxt:7:46: error: attribute 'v' holds 1 bytes, which is not the size of a tensor<!tf_type.qint16>
  graph.pbtxt:7:46: note: in node 'quantised' of function 'main'
  graph.pbtxt:8:44: error: attribute 'v' holds 2 bytes, which is not the size of a tensor<!tf_type.string>
  graph.pbtxt:8:44: note: in node 'strings' of function 'main'
  graph.pbtxt:10:32: warning: an attribute has no name
  graph.pbtxt:10:32: note: in node 'keyless' of function 'main'
