Graphs against an imported registry.

  $ . "$TESTDIR/setup.sh"
  $ attrgen import ops.pbtxt >tensorflow.td
  $ encode <model.pbtxt >model.pb
  $ attrgen verify tensorflow.td model.pbtxt model.pb

Every fault of a node is reported, at its line. A fault in the edges does not hide the others.

  $ sed 's/"SAME"/"SAEM"/; s/1, 2, 2, 1/1, 2/; s|/device:GPU:0|GPU:0|; s/input: "filter"/input: "filtre"/
  >   s/"alpha"/"alhpa"/; s/"BiasAdd"/"BiassAdd"/' model.pbtxt >faulty.pbtxt
  $ attrgen verify tensorflow.td faulty.pbtxt 2>&1 | grep -v 'declared here'
  faulty.pbtxt:27:10: error: input 'filtre' names a node that does not exist
    input: "filtre"
           ^
  faulty.pbtxt:27:10: note: in node 'conv' of function 'main'
  faulty.pbtxt:27:10: note: did you mean 'filter'?
  faulty.pbtxt:31:15: error: 'tf.Conv2D' op attribute 'padding' failed to satisfy constraint: string attribute whose value is SAME, or VALID [TF_Conv2DOp]
    attr { key: "padding" value { s: "SAEM" } }
                ^
  faulty.pbtxt:31:15: note: in node 'conv' of function 'main'
  faulty.pbtxt:31:15: note: got "SAEM"
  faulty.pbtxt:31:15: note: did you mean "SAME"?
  faulty.pbtxt:30:15: error: 'tf.Conv2D' op attribute 'strides' failed to satisfy constraint: 64-bit integer array attribute with at least 4 elements [TF_Conv2DOp]
    attr { key: "strides" value { list { i: [1, 2] } } }
                ^
  faulty.pbtxt:30:15: note: in node 'conv' of function 'main'
  faulty.pbtxt:30:15: note: got [1, 2]
  faulty.pbtxt:28:11: error: 'tf.Conv2D' op attribute 'device' failed to satisfy constraint: device name [TF_Device]
    device: "GPU:0"
            ^
  faulty.pbtxt:28:11: note: in node 'conv' of function 'main'
  faulty.pbtxt:28:11: note: got "GPU:0"
  faulty.pbtxt:28:11: note: in "GPU:0": expected '/' at the start
  faulty.pbtxt:28:11: note: did you mean "/device:GPU:0"?
  faulty.pbtxt:63:5: warning: 'tf.BiassAdd' op is not declared in dialect 'tf' [undeclared-op]
      node_def {
      ^
  faulty.pbtxt:63:5: note: in node 'add' of function 'activate'
  faulty.pbtxt:63:5: note: did you mean 'tf.BiasAdd'?
  faulty.pbtxt:75:19: warning: 'tf.LeakyRelu' op has undeclared attribute 'alhpa' [TF_LeakyReluOp]
        attr { key: "alhpa" value { f: 0.1 } }
                    ^
  faulty.pbtxt:75:19: note: in node 'relu' of function 'activate'
  faulty.pbtxt:75:19: note: did you mean 'alpha'?
  4 errors and 2 warnings
  $ encode <faulty.pbtxt | attrgen verify tensorflow.td - --format json | grep alhpa | cut -d, -f1-10
  {"file":"<stdin>","line":null,"column":null,"severity":"warning","message":"'tf.LeakyRelu' op has undeclared attribute 'alhpa'","rule":"TF_LeakyReluOp","op":"tf.LeakyRelu","attribute":"alhpa","node":"relu","function":"activate"

The rest uses a checker built beforehand, which takes the same inputs.

  $ attrgen gen --main tensorflow.td -o checker.c
  $ pkg-config --cflags --libs attrgen-graphdef | xargs cc checker.c -o checker
  $ mkdir saved; { echo 'meta_graphs { graph_def {'; cat model.pbtxt; echo '} }'; } |
  >   encode SavedModel >saved/saved_model.pb
  $ ./checker saved model.pbtxt
  $ pkg-config --cflags --libs attrgen | xargs cc checker.c -o plain
  $ ./plain model.pb
  plain: error: cannot read 'model.pb': it is a TensorFlow graph, and this program was built without libattrgen-graphdef
  [2]

The rules of ValidateNodeDef. Each line is an op, its inputs, and its attributes.

  $ check() {
  >   { echo 'node { name: "x" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } } }'
  >     echo "node { name: 'n' op: '$1' input: [$2]"
  >     for attr in "${@:3}"; do echo "attr { key: '${attr%%=*}' value { ${attr#*=} } }"; done
  >     echo '}'
  >   } | ./checker - 2>&1 | sed -n 's/^.* \(error\|warning\): /\1: /p'
  > }
  $ float='T=type: DT_FLOAT'
  $ check Identity '"x", "^x"' "$float" '_marker=i: 1'
  $ check Identity '"x"'
  error: 'tf.Identity' op requires attribute 'T' [TF_IdentityOp]
  $ check Identity '"x"' "$float" 'extra=i: 1'
  warning: 'tf.Identity' op has undeclared attribute 'extra' [TF_IdentityOp]
  $ check Identity '' 'T=s: "float"'
  error: 'tf.Identity' op attribute 'T' failed to satisfy constraint: data type attribute [TF_IdentityOp]
  error: 'tf.Identity' op requires a single operand [TF_IdentityOp]
  $ for type in 'type: DT_INVALID' 'type: DT_FLOAT_REF' 'type: 77' '' 'list { type: DT_FLOAT }'; do
  >   check Identity '"x"' "T=$type"
  > done | uniq -c
        5 error: 'tf.Identity' op attribute 'T' failed to satisfy constraint: data type attribute [TF_IdentityOp]
  $ check LeakyRelu '"x"' 'T=type: DT_STRING' 'alpha=i: 1' | grep -v 'input 0'
  error: 'tf.LeakyRelu' op attribute 'T' failed to satisfy constraint: type attribute whose value is f16, or bf16, or f32, or f64 [TF_LeakyReluOp]
  error: 'tf.LeakyRelu' op attribute 'alpha' failed to satisfy constraint: 32-bit float attribute [TF_LeakyReluOp]
  $ check Const '' 'dtype=type: DT_QINT8' 'value=tensor { dtype: DT_QINT8 }'
  $ check Const '' 'dtype=type: DT_STRING' 'value=tensor { dtype: DT_STRING }'
  $ check Const '' 'dtype=type: DT_FLOAT' 'value=shape {}'
  error: 'tf.Const' op attribute 'value' failed to satisfy constraint: tensor attribute [TF_ConstOp]
  $ check Placeholder '' 'dtype=type: DT_FLOAT' 'shape=list { i: 1 }'
  error: 'tf.Placeholder' op attribute 'shape' failed to satisfy constraint: shape attribute [TF_PlaceholderOp]

Attributes give the number of inputs. Without a value, a list is empty.

  $ check AddN '"x", "x"' "$float" 'N=i: 2'
  $ check AddN '"x"' "$float" 'N=i: 2'
  error: 'tf.AddN' op failed to verify that the number of inputs is N [TF_AddNOp]
  $ check AddN '"x"' "$float" 'N=i: 0'
  error: 'tf.AddN' op attribute 'N' failed to satisfy constraint: 64-bit signless integer attribute whose minimum value is 1 [TF_AddNOp]
  $ check PartitionedCall '' 'Tin=' 'Tout=' 'f=func { name: "Identity" attr { key: "T" value { i: 1 } } }'
  $ check PartitionedCall '"x"' 'Tin=' 'Tout=' 'f=func { name: "Identity" }'
  error: 'tf.PartitionedCall' op failed to verify that the number of inputs is Tin.size() [TF_PartitionedCallOp]
  $ check PartitionedCall '' 'Tin=' 'Tout=list { type: [DT_FLOAT, DT_INVALID] }' 'f=s: "f"'
  error: 'tf.PartitionedCall' op attribute 'Tout' failed to satisfy constraint: array of data type attribute [TF_PartitionedCallOp]
  error: 'tf.PartitionedCall' op attribute 'f' failed to satisfy constraint: function attribute [TF_PartitionedCallOp]

A call of a library function may have any attributes.

  $ sed 's/op: "PartitionedCall"/op: "activate"/' model.pbtxt | ./checker - --strict

Rules of your own see producers, users and callees.

  $ cp "$ROOT/examples/tensorflow/deployment.td" .
  $ cat >>deployment.td <<'END'
  > def Used : Rule { let on = ["tf.Const"]; let require = Some<User, OpIs<["tf.*"]>>; }
  > END
  $ sed 's/GPU/CPU/; s/input: "filter"/input: "images"/; s/func { name: "activate"/func { name: "act"/' \
  >   model.pbtxt >moved.pbtxt
  $ attrgen verify deployment.td model.pb moved.pbtxt 2>&1 | grep 'error'
  moved.pbtxt:8:1: error: 'tf.Const' op must have a user that is 'tf.*' [Used]
  moved.pbtxt:28:11: error: 'tf.Conv2D' op must be placed on a GPU, not on '/device:CPU:0' [ConvolutionsRunOnGpu]
  moved.pbtxt:23:1: error: 'tf.Conv2D' op has no constant filter; freeze the graph [FiltersAreFrozen]
  moved.pbtxt:33:1: error: 'tf.PartitionedCall' op calls @act, which the library lacks [CallsResolve]
  4 errors and 1 warning

An op declared for MLIR text applies too, but for its types and its unused results.

  $ cat >typed.td <<'END'
  > include "attrgen.td"
  > include "mlir/Interfaces/InferTypeOpInterface.td"
  > def TF : Dialect { let name = "tf"; }
  > def Relu : Op<TF, "LeakyRelu", [SameOperandsAndResultType, AllTypesMatch<["x", "y"]>,
  >                                 PredOpTrait<"it has two results", CPred<"$_op.getNumResults() == 2">>,
  >                                 PredOpTrait<"its slope is 1", CPred<"$slope == 1">>]> {
  >   let arguments = (ins F16Tensor:$x, DefaultValuedAttr<I64Attr, "0">:$slope);
  >   let results = (outs F16Tensor:$y, F16Tensor:$unused);
  > }
  > END
  $ attrgen verify typed.td model.pb 2>&1 | grep 'error'
  model.pb: error: 'tf.LeakyRelu' op failed to verify that its slope is 1 [Relu]
  1 error

The TPU example's rules, as they are.

  $ attrgen verify "$ROOT/examples/tpu/tpu.td" - <<'END' 2>&1 | grep -o '\[[A-Za-z]*\]$\|in node.*'
  > node { name: "a" op: "A" device: "/job:my-job" }
  > node { name: "b" op: "B" attr { key: "_xla_outside_compilation" value { i: 1 } } }
  > node { name: "c" op: "C" input: "a" attr { key: "_xla_outside_compilation" value { s: "0" } }
  >   attr { key: "_xla_map_outside_compilation" value { b: true } } }
  > END
  [DeviceParses]
  in node 'a' of function 'main'
  [HostClusterName]
  in node 'b' of function 'main'
  [MappedInputsAreSharded]
  in node 'c' of function 'main'

With TF_MLIR, what follows from types may be absent, and the dialect's own attributes are known.

  $ cat >model.mlir <<'END'
  > %x = "tf.Placeholder"() {device = "", shape = #tf_type.shape<2>} : () -> tensor<2xf32>
  > %y = "tf.AddN"(%x, %x) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  > "tf.PartitionedCall"(%y) <{f = #tf_type.func<@f, {}>}> : (tensor<2xf32>) -> ()
  > "tf.WhileRegion"() <{is_stateless = true}> ({ "tf.Yield"() : () -> () }) : () -> ()
  > END
  $ attrgen verify tensorflow.td -D TF_MLIR model.mlir
  $ echo '%z = "tf.BiasAdd"(%x, %y) <{data_format = "HWC"}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>' >>model.mlir
  $ attrgen verify tensorflow.td -D TF_MLIR model.mlir 2>&1 | grep error
  model.mlir:5:29: error: 'tf.BiasAdd' op attribute 'data_format' failed to satisfy constraint: string attribute whose value is NHWC, or NCHW [TF_BiasAddOp]
  1 error

The dialect's own ops and attributes are known even to --strict, and it has a few more that are optional.

  $ cat >>ops.pbtxt <<'END'
  > op { name: "StringFormat" attr { name: "template" type: "string" default_value { s: "%s" } } }
  > op { name: "InfeedDequeueTuple" }
  > op { name: "XlaHostCompute" attr { name: "shape_inference_graph" type: "func" } }
  > op { name: "XlaSparseDenseMatmulWithCsrInput" attr { name: "quantization_config_low" type: "float" } }
  > op { name: "Capture" input_arg { name: "x" type_list_attr: "Tin" }
  >   attr { name: "Tin" type: "list(type)" default_value { list {} } } }
  > END
  $ attrgen import ops.pbtxt >more.td
  $ attrgen verify more.td -D TF_MLIR --strict - <<'END' 2>&1 | grep '^<stdin>.*error'
  > "tf.StringFormat"() <{strtemplate = "{}"}> : () -> ()
  > "tf.InfeedDequeueTuple"() <{layouts = [[0]]}> : () -> ()
  > "tf.PartitionedCall"() <{f = @f, arg_attrs = [], res_attrs = []}> : () -> ()
  > "tf.XlaHostCompute"() : () -> ()
  > "tf.XlaSparseDenseMatmulWithCsrInput"() : () -> ()
  > "tf.IfrtCall"() <{program_id = 1}> : () -> ()
  > "tf.LoadTPUEmbeddingADAMParametersGradAccumDebug"() : () -> ()
  > "tf._TPUDeviceOrdinalPlaceholder"() : () -> ()
  > "tf.StringFormat"() <{strtemplate = 1}> : () -> ()
  > "tf.IfrtCalls"() : () -> ()
  > END
  <stdin>:9:23: error: 'tf.StringFormat' op attribute 'strtemplate' failed to satisfy constraint: string attribute [TF_FormatTemplate]
  <stdin>:10:1: error: 'tf.IfrtCalls' op is not declared in dialect 'tf' [undeclared-op]

A graph needs those attributes. It may leave out a list of types whose default is empty.

  $ attrgen verify more.td - <<'END' 2>&1 | grep '^<stdin>.*error'
  > node { name: "a" op: "XlaHostCompute" }
  > node { name: "b" op: "Capture" }
  > node { name: "c" op: "Capture" input: "d" }
  > node { name: "d" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } } }
  > END
  <stdin>:1:1: error: 'tf.XlaHostCompute' op requires attribute 'shape_inference_graph' [TF_XlaHostComputeOp]
  <stdin>:3:1: error: 'tf.Capture' op failed to verify that the number of inputs is Tin.size() [TF_CaptureOp]
