examples/tpu. Each of its rules fails somewhere in its test file, or --expect would name it.

  $ cp "$ROOT"/examples/tpu/*.{td,mlir} .
  $ attrgen verify --expect tpu.td rules.mlir

The model is valid only after the passes.

  $ attrgen verify tpu.td model.mlir 2>&1 | grep error:
  model.mlir:7:15: error: 'tf.AsString' op uses strings, which a TPU cannot hold; mark it for the host, or set 'allow_soft_placement' on its cluster [CompilableOrOnHost]
  model.mlir:8:15: error: 'tf.StringStrip' op uses strings, which a TPU cannot hold; mark it for the host, or set 'allow_soft_placement' on its cluster [CompilableOrOnHost]
  $ tpu_opt=$BUILD/examples/tpu/tpu-opt
  $ "$tpu_opt" model.mlir >placed.mlir
  $ grep -oE '"tf\.[A-Za-z0-9]+"\([^)]*\)( \{.*\})?' placed.mlir
  "tf.Square"(%arg0)
  "tf.AsString"(%1) {_xla_outside_compilation = "auto"}
  "tf.StringStrip"(%2) {_xla_outside_compilation = "auto"}
  "tf.PrintV2"(%3) {_xla_outside_compilation = "log"}
  "tf.Sqrt"(%0) {device = "/device:CPU:0"}
  "tf.Identity"(%5) {device = "/device:CPU:0"}
  $ attrgen verify tpu.td placed.mlir

A mark spreads from inside a host op's region, and to the op that holds a block, whose own ops then lose
their marks. It stops at the cluster. A nested launch keeps its device.

  $ cat >regions.mlir <<'END'
  > !s = tensor<!tf_type.string>
  > %outside = "tf.Outside"() : () -> !s
  > "tf_device.cluster"() ({
  >   %before = "tf.Before"(%outside) : (!s) -> !s
  >   "tf.WhileRegion"() ({
  >   ^bb0(%carried: !s):
  >     "tf.Marked"(%carried) {_xla_outside_compilation = "a"} : (!s) -> ()
  >     "tf.Beside"(%before) : (!s) -> ()
  >   }) : () -> ()
  > }) : () -> ()
  > "tf_device.launch"() ({
  >   "tf_device.launch"() ({ "tf.Inner"() : () -> () }) {device = "/gpu:0"} : () -> ()
  >   "tf.Outer"() : () -> ()
  > }) {device = "/cpu:0"} : () -> ()
  > END
  $ "$tpu_opt" regions.mlir
  "builtin.module"() ({
    %0 = "tf.Outside"() : () -> tensor<!tf_type.string>
    "tf_device.cluster"() ({
      %1 = "tf.Before"(%0) {_xla_outside_compilation = "auto"} : (tensor<!tf_type.string>) -> tensor<!tf_type.string>
      "tf.WhileRegion"() ({
      ^bb0(%arg0: tensor<!tf_type.string>):
        "tf.Marked"(%arg0) : (tensor<!tf_type.string>) -> ()
        "tf.Beside"(%1) : (tensor<!tf_type.string>) -> ()
      }) {_xla_outside_compilation = "auto"} : () -> ()
    }) : () -> ()
    "tf_device.launch"() ({
      "tf_device.launch"() ({
        "tf.Inner"() {device = "/gpu:0"} : () -> ()
      }) {device = "/gpu:0"} : () -> ()
      "tf.Outer"() {device = "/cpu:0"} : () -> ()
    }) {device = "/cpu:0"} : () -> ()
  }) : () -> ()

An op that names another device is left for the rules to find, and nothing is printed.

  $ sed 's/{device = ""}/{device = "\/device:TPU:0"}/' model.mlir >conflict.mlir
  $ "$tpu_opt" conflict.mlir
  conflict.mlir:12:15: error: 'tf_device.launch' op runs on '/device:CPU:0' but holds an op placed on '/device:TPU:0' [LaunchedDeviceAgrees]
      %result = "tf_device.launch"() ({
                ^
  conflict.mlir:14:37: note: raised by 'tf.Identity'
        %copy = "tf.Identity"(%root) {device = "/device:TPU:0"} : (tensor<f32>) -> tensor<f32>
                                      ^
  conflict.mlir:12:15: note: got "/device:TPU:0"
  conflict.mlir:12:15: note: compared with "/device:CPU:0"
  tpu.td:130: note: declared here
  [1]
  $ "$tpu_opt" missing.mlir
  missing.mlir: error: cannot read 'missing.mlir': No such file or directory
  [1]
