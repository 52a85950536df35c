A whole graph as IR.

  $ . "$TESTDIR/setup.sh"
  $ attrgen print model.pbtxt
  "builtin.module"() ({
    "func.func"() <{function_type = () -> (), sym_name = "main"}> ({
      "tf_executor.graph"() ({
        %0 = "tf.Placeholder"() {device = "", dtype = f32, shape = #tf_type.shape<?x8x8x1>} : () -> tensor<*xf32> loc("images")
        %1 = "tf.Const"() {device = "", dtype = f32, value = dense<[[[[5.000000e-01, -5.000000e-01]]]]> : tensor<1x1x1x2xf32>} : () -> tensor<*xf32> loc("filter")
        %2 = "tf.Conv2D"(%0, %1) {T = f32, device = "/device:GPU:0", padding = "SAME", strides = [1, 2, 2, 1]} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*x!tf_type.unknown> loc("conv")
        "tf.PartitionedCall"(%2) {Tin = [f32], Tout = [f32], device = "", f = @activate} : (tensor<*x!tf_type.unknown>) -> () loc("output")
        "tf_executor.fetch"() : () -> ()
      }) : () -> ()
      "func.return"() : () -> ()
    }) : () -> ()
    "func.func"() <{function_type = (tensor<*xf32>) -> tensor<*x!tf_type.unknown>, sym_name = "activate", sym_visibility = "private"}> ({
    ^bb0(%arg0: tensor<*xf32>):
      %3 = "tf_executor.graph"() ({
        %4 = "tf.Const"() {device = "", dtype = f32, value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>} : () -> tensor<*xf32> loc("bias")
        %5 = "tf.BiasAdd"(%arg0, %4) {T = f32, data_format = "NHWC", device = ""} : (tensor<*xf32>, tensor<*xf32>) -> tensor<*x!tf_type.unknown> loc("add")
        %6 = "tf.LeakyRelu"(%5) {alpha = 1.000000e-01 : f32, device = ""} : (tensor<*x!tf_type.unknown>) -> tensor<*x!tf_type.unknown> loc("relu")
        "tf_executor.fetch"(%6) : (tensor<*x!tf_type.unknown>) -> ()
      }) : () -> tensor<*x!tf_type.unknown>
      "func.return"(%3) : (tensor<*x!tf_type.unknown>) -> ()
    }) : () -> ()
  }) {tf.versions = {bad_consumers = [], min_consumer = 0 : i32, producer = 2129 : i32}} : () -> ()

Nodes may come in any order and form cycles. A node has the results that are used. Control inputs
are no operands.

  $ nodes <<'END' | sed 's/ : (.*loc/ loc/'
  > node { name: "merge" op: "Merge" input: "start" input: "next:0" input: "^last" }
  > node { name: "switch" op: "Switch" input: "merge" input: "merge:1" }
  > node { name: "next" op: "NextIteration" input: "switch:1" }
  > node { name: "start" op: "Source" }
  > node { name: "last" op: "NoOp" input: "^start" input: "^last" }
  > END
  %0:2 = "tf.Merge"(%3, %2) {_control_inputs = ["last"], device = ""} loc("merge")
  %1:2 = "tf.Switch"(%0#0, %0#1) {device = ""} loc("switch")
  %2 = "tf.NextIteration"(%1#1) {device = ""} loc("next")
  %3 = "tf.Source"() {device = ""} loc("start")
  "tf.NoOp"() {_control_inputs = ["start", "last"], device = ""} loc("last")

In a function an edge names an output. Without the op's signature, outputs are numbered as they are
first used. A node whose op is a function is a call, and has that function's results.

  $ cat >functions.pbtxt <<'END'
  > node { name: "call" op: "main" attr { key: "T" value { type: DT_INT8 } } }
  > library { function {
  >   signature { name: "main" is_stateful: true
  >     input_arg { name: "x" type_attr: "T" }
  >     output_arg { name: "y" type_attr: "T" } output_arg { name: "z" type: DT_BOOL } }
  >   attr { key: "_noinline" value { b: true } }
  >   arg_attr { key: 0 value { attr { key: "_name" value { s: "x" } } } }
  >   arg_attr { key: 7 value {} }
  >   node_def { name: "parse" op: "Parse" input: "x" attr { key: "N" value { i: 3 } } }
  >   node_def { name: "use" op: "Use" input: ["parse:values:1", "parse:sizes:0", "parse:values:0", "^x"] }
  >   ret { key: "z" value: "parse:sizes:0" }
  >   ret { key: "y" value: "x" }
  >   control_ret { key: "use" value: "use" }
  > } }
  > END
  $ attrgen print functions.pbtxt | sed 's/tensor<\*x!tf_type.unknown>/?/g'
  "builtin.module"() ({
    "func.func"() <{function_type = () -> (), sym_name = "main_0"}> ({
      "tf_executor.graph"() ({
        %0:2 = "tf.LegacyCall"() {T = i8, device = "", f = @main} : () -> (tensor<*xi8>, tensor<*xi1>) loc("call")
        "tf_executor.fetch"() : () -> ()
      }) : () -> ()
      "func.return"() : () -> ()
    }) : () -> ()
    "func.func"() <{arg_attrs = [{tf._name = "x"}], function_type = (?) -> (?, ?), sym_name = "main", sym_visibility = "private"}> ({
    ^bb0(%arg0: ?):
      %1:2 = "tf_executor.graph"() ({
        %2:3 = "tf.Parse"(%arg0) {N = 3 : i64, device = ""} : (?) -> (?, ?, ?) loc("parse")
        "tf.Use"(%2#1, %2#2, %2#0) {_control_inputs = ["x"], device = ""} : (?, ?, ?) -> () loc("use")
        "tf_executor.fetch"(%arg0, %2#2) : (?, ?) -> ()
      }) : () -> (?, ?)
      "func.return"(%1#0, %1#1) : (?, ?) -> ()
    }) {tf._noinline = true, tf.signature.is_stateful} : () -> ()
  }) : () -> ()

A SavedModel describes the ops that it uses, so their results are exact and typed.

  $ described() {
  >   echo 'meta_graphs { meta_info_def { stripped_op_list { op { name: "Parse"
  >     output_arg { name: "sizes" type: DT_INT32 is_ref: true }
  >     output_arg { name: "values" type_attr: "T" number_attr: "N" }
  >     output_arg { name: "rest" type_list_attr: "Trest" }
  >     attr { name: "T" type: "type" default_value { type: DT_HALF } }
  >     attr { name: "Trest" type: "list(type)" default_value { list { type: DT_STRING } } }
  >   } } } graph_def {'; cat; echo '} }'
  > }
  $ described <functions.pbtxt | nodes SavedModel | tail -n 2
  %2:5 = "tf.Parse"(%arg0) {N = 3 : i64, device = ""} : (tensor<*x!tf_type.unknown>) -> (tensor<*x!tf_type.int32ref>, tensor<*xf16>, tensor<*xf16>, tensor<*xf16>, tensor<*x!tf_type.string>) loc("parse")
  "tf.Use"(%2#2, %2#0, %2#1) {_control_inputs = ["x"], device = ""} : (tensor<*xf16>, tensor<*x!tf_type.int32ref>, tensor<*xf16>) -> () loc("use")
  $ sed 's/values:1/values:3/; s/parse:sizes:0",/parse:size:0",/' functions.pbtxt | described | errors
  graph.pbtxt:17:44: error: input 'parse:values:3' names an output that its node does not have
  graph.pbtxt:17:44: note: in node 'use' of function 'main'
  graph.pbtxt:17:62: error: input 'parse:size:0' names an output that its node does not have
  graph.pbtxt:17:62: note: in node 'use' of function 'main'

A count that is missing, or out of all proportion, leaves the results to the edges.

  $ for count in 'placeholder: "N"' 'i: 4000000000'; do
  >   sed "s/i: 3/$count/" functions.pbtxt | described | nodes SavedModel | grep -o '^.*"tf.Parse"'
  > done
  %2:3 = "tf.Parse"
  %2:3 = "tf.Parse"

Each meta graph is a module, and its nodes say which one they are in.

  $ nodes SavedModel <<'END'
  > meta_graphs { meta_info_def { tags: ["serve", "gpu"] } graph_def { node { name: "a" op: "A" } } }
  > meta_graphs { graph_def { node { name: "a" op: "B" } } }
  > END
  "tf.A"() {device = ""} : () -> () loc("a"("meta graph 0: serve, gpu"))
  "tf.B"() {device = ""} : () -> () loc("a"("meta graph 1"))
  $ grep -c builtin.module text.mlir
  3
  $ echo 'meta_graphs {}' | cat graph.pbtxt - >more.pbtxt; errors <more.pbtxt
  graph.pbtxt:3:1: error: meta graph 2 has no graph

Every fault of a graph's structure is reported, with its line, node and function.

  $ cat >faults.pbtxt <<'END'
  > node { name: "weights" op: "A" }
  > node { name: "weights" op: "B" }
  > node { name: "c" op: "C" input: "wieghts" input: "^gone" }
  > node { name: "d" op: "D" input: "^c" input: "c" }
  > node { name: "e" op: "E" input: ["", "c:", "c:x", "c:out:0", "^c:0"] }
  > node { name: "f" op: "F" input: "c:99999999999999999999" }
  > node { name: "g" }
  > node { name: "h" op: "\033[2J" }
  > node { op: "I" }
  > library {
  >   function {
  >     signature { name: "f" input_arg { name: "images" }
  >       output_arg { name: "a" } output_arg { name: "b" } output_arg { name: "c" } }
  >     node_def { name: "n" op: "N" input: "imags" input: "n:a:b:0" }
  >     ret { key: "a" value: "weights:output:0" }
  >     ret { key: "c" value: "^n" }
  >     control_ret { key: "k" value: "k" }
  >   }
  >   function { signature { name: "f" } }
  >   function {}
  > }
  > END
  $ errors <faults.pbtxt
  graph.pbtxt:2:14: error: duplicate node name 'weights'
  graph.pbtxt:2:14: note: in node 'weights' of function 'main'
  graph.pbtxt:3:33: error: input 'wieghts' names a node that does not exist
  graph.pbtxt:3:33: note: in node 'c' of function 'main'
  graph.pbtxt:3:33: note: did you mean 'weights'?
  graph.pbtxt:3:50: error: input '^gone' names a node that does not exist
  graph.pbtxt:3:50: note: in node 'c' of function 'main'
  graph.pbtxt:4:45: error: input 'c' follows a control input
  graph.pbtxt:4:45: note: in node 'd' of function 'main'
  graph.pbtxt:5:34: error: input '' is not NODE, NODE:INDEX or ^NODE
  graph.pbtxt:5:34: note: in node 'e' of function 'main'
  graph.pbtxt:5:38: error: input 'c:' is not NODE, NODE:INDEX or ^NODE
  graph.pbtxt:5:38: note: in node 'e' of function 'main'
  graph.pbtxt:5:44: error: input 'c:x' is not NODE, NODE:INDEX or ^NODE
  graph.pbtxt:5:44: note: in node 'e' of function 'main'
  graph.pbtxt:5:51: error: input 'c:out:0' is not NODE, NODE:INDEX or ^NODE
  graph.pbtxt:5:51: note: in node 'e' of function 'main'
  graph.pbtxt:5:62: error: input '^c:0' is not NODE, NODE:INDEX or ^NODE
  graph.pbtxt:5:62: note: in node 'e' of function 'main'
  graph.pbtxt:6:33: error: input 'c:99999999999999999999' gives the graph more outputs than a file of its size may have
  graph.pbtxt:6:33: note: in node 'f' of function 'main'
  graph.pbtxt:7:1: error: the node has no op
  graph.pbtxt:7:1: note: in node 'g' of function 'main'
  graph.pbtxt:8:1: error: the node's op is not a name
  graph.pbtxt:8:1: note: in node 'h' of function 'main'
  graph.pbtxt:9:1: error: a 'I' node has no name
  graph.pbtxt:9:1: note: in function 'main'
  graph.pbtxt:14:41: error: input 'imags' names a node that does not exist
  graph.pbtxt:14:41: note: in node 'n' of function 'f'
  graph.pbtxt:14:41: note: did you mean 'images'?
  graph.pbtxt:14:56: error: input 'n:a:b:0' is not ARGUMENT, NODE:OUTPUT:INDEX or ^NODE
  graph.pbtxt:14:56: note: in node 'n' of function 'f'
  graph.pbtxt:15:27: error: result 'weights:output:0' names a node that does not exist
  graph.pbtxt:15:27: note: in function 'f'
  graph.pbtxt:11:3: error: no 'ret' gives the output 'b'
  graph.pbtxt:11:3: note: in function 'f'
  graph.pbtxt:16:27: error: result '^n' is not ARGUMENT, NODE:OUTPUT:INDEX or ^NODE
  graph.pbtxt:16:27: note: in function 'f'
  graph.pbtxt:17:35: error: control result 'k' names a node that does not exist
  graph.pbtxt:17:35: note: in function 'f'
  graph.pbtxt:19:3: error: duplicate function name 'f'
  graph.pbtxt:20:3: error: a function has no name

Each suggestion costs a pass over the nodes, so there are only so many.

  $ for i in $(seq 40); do echo "node { name: 'node$i' op: 'X' input: 'nod$i' }"; done | errors |
  >   grep -o 'does not exist\|did you mean' | sort | uniq -c
       32 did you mean
       40 does not exist

A binary file has no lines, and says the same.

  $ encode <faults.pbtxt >faults.pb
  $ attrgen print faults.pb 2>&1 | head -n 5
  faults.pb: error: duplicate node name 'weights'
  faults.pb: note: in node 'weights' of function 'main'
  faults.pb: error: input 'wieghts' names a node that does not exist
  faults.pb: note: in node 'c' of function 'main'
  faults.pb: note: did you mean 'weights'?
  $ attrgen print faults.pb 2>&1 | tail -n 1; attrgen print faults.pb 2>/dev/null
  21 errors
  [1]
