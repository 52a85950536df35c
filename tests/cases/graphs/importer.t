What TensorFlow's importer asks of a graph as a whole. TensorFlow 2.19.1 gives the same verdicts,
for functions when it calls them.

  $ . "$TESTDIR/setup.sh"
  $ cat >>ops.pbtxt <<'END'
  > op { name: "Variable" output_arg { name: "ref" type: DT_FLOAT is_ref: true } }
  > op { name: "Assign" input_arg { name: "ref" type: DT_FLOAT is_ref: true } input_arg { name: "value" type: DT_FLOAT } }
  > op { name: "Merge" input_arg { name: "inputs" type: DT_FLOAT number_attr: "N" } attr { name: "N" type: "int" }
  >      output_arg { name: "output" type: DT_FLOAT } }
  > op { name: "NextIteration" input_arg { name: "data" type: DT_FLOAT } output_arg { name: "output" type: DT_FLOAT } }
  > op { name: "Old" deprecation { version: 13 explanation: "Use 'New'." } }
  > op { name: "Parse" input_arg { name: "keys" type: DT_INT32 number_attr: "N" } input_arg { name: "rest" type_list_attr: "L" }
  >      output_arg { name: "keys" type: DT_STRING number_attr: "N" } output_arg { name: "values" type_list_attr: "L" }
  >      attr { name: "N" type: "int" default_value { i: 1 } }
  >      attr { name: "L" type: "list(type)" default_value { list { type: [DT_FLOAT, DT_INT32] } } } }
  > END
  $ attrgen import ops.pbtxt >tensorflow.td
  $ cat >rules.td <<'END'
  > include "tensorflow.td"
  > def Narrow : TF_Op<"Narrow", [PredOpTrait<"x and y agree", CPred<"$x.getType() == $y.getType()">>]> {
  >   let arguments = (ins F32Tensor:$x, GraphTensor<>:$y);
  > }
  > def NoStrings : Rule { let on = ["tf.*"]; let require = Neg<HasValueOfType<TensorOf<[TF_Str]>>>; }
  > END
  $ attrgen gen --main rules.td -o checker.c
  $ pkg-config --cflags --libs attrgen-graphdef | xargs cc checker.c -o checker

`node NAME OP INPUTS ATTRIBUTE...` writes a node. `check` adds the float `x` and the integer `k`.

  $ node() {
  >   local input attr
  >   echo -n "${field:-node} { name: '$1' op: '$2'"
  >   for input in $3; do echo -n " input: '$input'"; done
  >   for attr in "${@:4}"; do echo -n " attr { key: '${attr%%=*}' value { ${attr#*=} } }"; done
  >   echo ' }'
  > }
  $ check() {
  >   { node x Placeholder '' 'dtype=type: DT_FLOAT'; node k Placeholder '' 'dtype=type: DT_INT32'; cat; } |
  >     ./checker - "$@" 2>&1 | sed -n 's/^<stdin>[0-9:]* \(error\|warning\|note: did\)/\1/p'
  > }
  $ float='T=type: DT_FLOAT' int='T=type: DT_INT32'

An edge has the type that the op declares: a fixed one, an attribute's, or the attribute's default.

  $ { node a Identity k "$int"; node b Identity a "$float"; } | check
  error: input 0 of 'b' is 'a', of type DT_INT32, but 'input' of Identity takes DT_FLOAT, as attribute 'T' says
  $ node a Split 'x x' "$float" 'num_split=i: 2' | check
  error: input 0 of 'a' is 'x', of type DT_FLOAT, but 'split_dim' of Split takes DT_INT32
  $ { node a LeakyRelu k; node b LeakyRelu x; node c Identity b "$int"; } | check
  error: input 0 of 'a' is 'k', of type DT_INT32, but 'features' of LeakyRelu takes DT_FLOAT, as attribute 'T' says
  error: input 0 of 'c' is 'b', of type DT_FLOAT, but 'input' of Identity takes DT_INT32, as attribute 'T' says
  $ node a AddN 'x k x' "$float" 'N=i: 3' | check
  error: input 1 of 'a' is 'k', of type DT_INT32, but 'inputs' of AddN takes DT_FLOAT, as attribute 'T' says
  $ { node a Parse 'k x k'; node b Parse 'k k x'; node c Identity a:2 "$int"; } | check | grep -v NoStrings
  error: input 1 of 'b' is 'k', of type DT_INT32, but 'rest' of Parse takes DT_FLOAT, as attribute 'L' says
  error: input 2 of 'b' is 'x', of type DT_FLOAT, but 'rest' of Parse takes DT_INT32, as attribute 'L' says

Lists with defaults are counted too.

  $ node a Parse 'k x' | check | grep -v NoStrings
  error: 'a' gives 2 inputs to 'Parse', which takes 3

Inputs are counted whatever other conditions the op has.

  $ cat >own.td <<'END'
  > include "attrgen/graphs.td"
  > def TF : Dialect { let name = "tf"; }
  > def Sum : Op<TF, "Sum", [PredOpTrait<"it has no region", CPred<"$_op.getNumRegions() == 0">>]>, GraphOp {
  >   let arguments = (ins GraphTensors<"N">:$inputs, I64Attr:$N);
  > }
  > END
  $ echo 'node { name: "a" op: "Sum" attr { key: "N" value { i: 2 } } }' >own.pbtxt
  $ attrgen verify own.td own.pbtxt 2>&1 | grep -o 'error: .*'
  error: 'a' gives 0 inputs to 'Sum', which takes 2

A reference may stand for its value, but not the reverse.

  $ { node v Variable; node a Assign 'v v'; node b Assign 'x x'; } | check
  error: input 0 of 'b' is 'x', of type DT_FLOAT, but 'ref' of Assign takes DT_FLOAT_REF

Attributes give the number of outputs.

  $ { node s Split 'k x' "$float" 'num_split=i: 2'; node a Identity s:1 "$float"; node b Identity s:2 "$float"; } | check
  error: input 's:2' names an output that its node does not have
  $ { node a NoOp; node b Identity a "$float"; } | check
  error: input 'a' names an output that its node does not have

Constraints, conditions and rules see the types. A type that is not known is no fault.

  $ { node a Narrow 'x x'; node b Narrow 'k k'; node c Narrow 'x k'; } | check
  error: 'tf.Narrow' op operand #0 must be tensor of 32-bit float values, but got 'tensor<*xi32>' [Narrow]
  error: 'tf.Narrow' op failed to verify that x and y agree [Narrow]
  $ node a Parse 'k x k' | check
  error: 'tf.Parse' op must not have an operand or result of this type (tensor of string values) [NoStrings]
  $ { node a Custom; node b Narrow 'a k'; node c Identity a:5 "$int"; } | check
  warning: 'tf.Custom' op is not declared in dialect 'tf' [undeclared-op]

Names.

  $ for name in .a 'a>b/c-d_e' 1 _a 'a b' 'a>' 'a>_b' é; do node "$name" NoOp; done | check | cut -d, -f1
  error: '_a' cannot be the name of a node
  error: 'a b' cannot be the name of a node
  error: 'a>' cannot be the name of a node
  error: 'a>_b' cannot be the name of a node
  error: '\xc3\xa9' cannot be the name of a node (esc)

Colocation, and the shapes of outputs.

  $ node a NoOp '' '_class=list { s: ["loc:@x", "other", "loc:@X"] }' | check
  error: 'a' is colocated with 'X', which does not exist
  note: did you mean 'x'?
  $ node a NoOp '' '_class=s: "loc:@x"' | check
  error: attribute '_class' must be a list of strings
  $ node a Identity x "$float" '_output_shapes=list {}' | check
  error: attribute '_output_shapes' has shapes for 0 of the node's 1 outputs
  $ node a Identity x "$float" '_output_shapes=list { shape {} shape { dim { size: -2 } } }' | check
  $ big='dim { size: 0x100000000 }'
  $ for shape in 'dim { size: -2 }' 'unknown_rank: true dim {}' "$big $big" "dim { size: -1 } $big $big" \
  >   "$(printf 'dim {} %.0s' $(seq 255))"; do
  >   node a Placeholder '' 'dtype=type: DT_FLOAT' "shape=shape { $shape }" | check
  > done
  error: attribute 'shape' holds a shape that has a size below -1
  error: attribute 'shape' holds a shape that has dimensions and an unknown rank
  error: attribute 'shape' holds a shape that has 2^63 elements or more
  error: attribute 'shape' holds a shape that has more than 254 dimensions
  $ node a Const '' 'dtype=type: DT_FLOAT' 'value=tensor { dtype: DT_HALF }' | check
  error: attribute 'value' holds a tensor of DT_HALF, but 'dtype' is DT_FLOAT

A cycle must be a loop, which has one way in.

  $ loop() { node m Merge "$1" "N=i: $(wc -w <<<"$1")"; node a Identity m "$float"; node n "$2" a "${@:3}"; }
  $ loop 'x n' NextIteration | check
  $ loop 'x n' Identity "$float" | check
  error: input 'm' closes a cycle that is no loop from NextIteration to Merge: 'm' -> 'a' -> 'n' -> 'm'
  $ loop n NextIteration | check
  error: the Merge of a loop needs one input that is no NextIteration, and has 0
  $ loop 'x x n' NextIteration | check
  error: the Merge of a loop needs one input that is no NextIteration, and has 2
  $ node a NoOp ^a | check
  error: input '^a' closes a cycle that is no loop from NextIteration to Merge: 'a' -> 'a'
  $ for i in $(seq 0 19); do node n$i NoOp ^n$(((i + 1) % 20)); done | check
  error: input '^n0' closes a cycle that is no loop from NextIteration to Merge: 'n0' -> 'n19' -> 'n18' -> 'n17' -> 'n16' -> 'n15' -> 'n14' -> 'n13' -> 'n12' -> ... -> 'n0'

Versions.

  $ { node a Old; echo 'versions { producer: 12 min_consumer: 2129 bad_consumers: 5 }'; } | check
  $ { node a Old; echo 'versions { producer: 13 min_consumer: 2130 bad_consumers: 2129 }'; } | check
  error: the graph's 'min_consumer' is 2130, and TensorFlow 2.19 has version 2129
  error: the graph's 'bad_consumers' has 2129, the version of TensorFlow 2.19
  error: the op 'Old' was removed in GraphDef version 13, and this graph has version 13: Use 'New'.
  $ echo 'versions { producer: -1 }' | check
  error: the graph's 'producer' version is negative

Outside a function a placeholder gets no value.

  $ node a LeakyRelu x 'alpha=placeholder: "A"' 'T=placeholder: "T"' | check
  warning: attribute 'alpha' is a placeholder for 'A', outside any function
  error: attribute 'T' is a placeholder for 'T', outside any function

`library SIGNATURE RESULT` makes a function `f` of the nodes on standard input.

  $ inner() { field=node_def node "$@"; }
  $ library() { echo "library { function { signature { name: 'f' $1 }"; cat; echo "ret { key: 'r' value: '$2' } } }"; }
  $ plain='input_arg { name: "a" type: DT_FLOAT } output_arg { name: "r" type: DT_FLOAT }'
  $ split() { inner i Const '' 'dtype=type: DT_INT32' 'value=tensor { dtype: DT_INT32 }'; inner s Split 'i:output a' "$float" 'num_split=i: 2'; }

In a function an edge names an output. Without an index it stands for all tensors of that output.

  $ { split; inner _n AddN 's:output a:0 ^s:output ^a' "$float" 'N=i: 3'; } | library "$plain" _n:sum | check
  $ for input in s i:0 s:output:2 s:output:01 s:out:0 a:1 s:output i:output; do
  >   { split; inner n Identity $input "$float"; } | library "$plain" a | check
  > done
  error: input 's' is not ARGUMENT, NODE:OUTPUT:INDEX or ^NODE
  note: did you mean 's:output:0'?
  error: input 'i:0' is not ARGUMENT, NODE:OUTPUT:INDEX or ^NODE
  note: did you mean 'i:output:0'?
  error: input 's:output:2' names an output that its node does not have
  error: input 's:output:01' is not ARGUMENT, NODE:OUTPUT:INDEX or ^NODE
  error: input 's:out:0' names an output that its node does not have
  note: did you mean 's:output:0'?
  error: input 'a:1' names an output that its node does not have
  error: 'tf.Identity' op requires a single operand [TF_IdentityOp]
  error: input 0 of 'n' is 'i:output', of type DT_INT32, but 'input' of Identity takes DT_FLOAT, as attribute 'T' says
  $ { split; inner n BiasAdd s:output "$float"; } | library "$plain" a | check
  error: input 's:output' is a list of 2 tensors, which runs past the end of 'value'
  $ for result in s:output i:output:0; do split | library "$plain" $result | check; done
  error: result 's:output' is a list of 2 tensors, but the output 'r' is one
  error: result 'i:output:0' is of type DT_INT32, but the output 'r' takes DT_FLOAT
  $ inner a NoOp | library "$plain input_arg { name: 'a' }" a | check
  error: duplicate argument name 'a'
  error: the node 'a' has the name of an argument
  $ inner n Identity n:output:0 "$float" | library "$plain" a | check
  error: input 'n:output:0' closes a cycle that is no loop from NextIteration to Merge: 'n' -> 'n'

A call is held to the function's signature.

  $ generic='input_arg { name: "a" type_attr: "T" number_attr: "N" } output_arg { name: "r" type_attr: "T" }
  >   attr { name: "T" type: "type" allowed_values { list { type: [DT_FLOAT, DT_HALF] } } }
  >   attr { name: "N" type: "int" has_minimum: true minimum: 1 default_value { i: 2 } }'
  $ inner n AddN a 'T=placeholder: "T"' 'N=i: 2' | library "$generic" n:sum:0 >generic.txt
  $ call() { { node c f "$@"; cat generic.txt; } | check; }
  $ call 'x x' "$float"
  $ call 'x k' "$float"
  error: input 1 of 'c' is 'k', of type DT_INT32, but 'a' of f takes DT_FLOAT, as attribute 'T' says
  $ call x "$float"
  error: 'c' gives 1 input to 'f', which takes 2
  $ call 'k k' "$int"
  error: attribute 'T' of 'f' does not allow 'DT_INT32'
  $ call '' 'N=i: 0'
  error: 'f' requires attribute 'T'
  error: attribute 'N' of 'f' must be at least 1
  $ call 'x x' 'T=list {}'
  error: attribute 'T' of 'f' must be of the kind 'type'
  $ { node c f x; library 'input_arg { name: "a" type_attr: "Q" }' a </dev/null; } | check
  error: the signature of 'f' does not give the type or the length of 'a'

A placeholder stands for an attribute that the function declares, or that a call gives it.

  $ sed -i 's/placeholder: "T"/placeholder: "U"/' generic.txt
  $ call 'x x' "$float"
  error: attribute 'T' is a placeholder for 'U', which is no attribute of the function
  $ call 'x x' "$float" 'U=type: DT_FLOAT'

A function in an attribute is needed only when the node runs, so faults there are warnings.

  $ named() { { node c PartitionedCall "$1" "f=func { name: '$2' }" "Tin=list { type: [$3] }" "Tout=list { type: [$4] }"
  >   library "$plain" a </dev/null; } | check; }
  $ named x f DT_FLOAT DT_FLOAT
  $ named x F DT_FLOAT DT_FLOAT
  warning: attribute 'f' names the function 'F', which the library lacks
  note: did you mean 'f'?
  $ named k f DT_INT32 ''
  warning: input 0 of 'f' is of type DT_FLOAT, but attribute 'Tin' lists DT_INT32
  warning: 'f' has 1 output, but attribute 'Tout' lists 0

A library may hold one function twice. The order of nodes, and their markers, do not count.

  $ one() { { inner m NoOp; inner n Identity 'a ^a ^m' "$float"; } | library "$plain" a; }
  $ joined() { tr '\n' ' ' | sed 's/} *library {//g' | check; }
  $ { one; { inner n Identity 'a ^m ^a' '_marker=i: 1' "$float"; inner m NoOp; } | library "$plain" a; } | joined
  $ for change in "s/'m' op: 'NoOp'/& device: '\/cpu:0'/" "s/value: 'a'/value: 'n:output'/" 's/signature {/& is_stateful: true/'; do
  >   { one; one | sed "$change"; } | joined
  > done | uniq -c
        3 error: duplicate function name 'f'
  $ one | sed "s/'f'/'NoOp'/" | check
  error: the function 'NoOp' has the name of an op
  $ { one; one | sed "s/'f'/'g'/"; echo "library { gradient { function_name: 'f' gradient_func: 'g' }
  >   gradient { function_name: 'f' gradient_func: 'h' } gradient { function_name: 'g' gradient_func: 'f' } }"; } | joined
  error: a gradient names the function 'h', which the library lacks
  error: 'f' already has the gradient 'g'
  error: every function has a gradient, so the gradients form a cycle

An op that only the file describes is held to that description.

  $ { echo 'meta_info_def { stripped_op_list { op { name: "Custom" input_arg { name: "a" type: DT_INT32 }
  >   attr { name: "mode" type: "string" allowed_values { list { s: "fast" } } } } } } graph_def {'
  >   node x Placeholder '' 'dtype=type: DT_FLOAT'; node c Custom x 'mode=s: "slow"'; echo '}'; } | ./checker - 2>&1 | grep error
  <stdin>:4:54: error: attribute 'mode' of 'Custom' does not allow 'slow'
  <stdin>:4:38: error: input 0 of 'c' is 'x', of type DT_FLOAT, but 'a' of Custom takes DT_INT32
  2 errors and 1 warning

The work for a long signature is bounded by the size of the file.

  $ python3 -c "print('library { function { signature { name: \"f\"', *('input_arg { name: \"a%d\" type: 1 }' % i for i in range(9000)), '} } }',
  >   *('node { name: \"n%d\" op: \"f\" }' % i for i in range(9000)))" | check | grep -v 'gives 0 inputs'
  error: the signatures of the nodes are too long for a file of this size

`print` shows the types if it is given the rules.

  $ attrgen print tensorflow.td model.pbtxt | grep -o 'tf.Conv2D\|-> [^ ]* loc("conv")'
  tf.Conv2D
  -> tensor<*xf32> loc("conv")

Mistakes in the classes are found when generating.

  $ cat >bad.td <<'END'
  > include "tensorflow.td"
  > def Bad : TF_Op<"Bad"> {
  >   let arguments = (ins GraphTensor<"DT_FLAOT">:$a, GraphTensors<"Count", "Tin">:$b, I64Attr:$count,
  >                        GraphDefaultType<TF_AnyType, "f32">:$Tin);
  >   let removedInVersion = 0x100000000;
  > }
  > END
  $ attrgen gen bad.td -o bad.c 2>&1 | grep '^bad.td'
  bad.td:3:48: error: 'DT_FLAOT' is no data type
  bad.td:3:48: note: did you mean 'DT_FLOAT'?
  bad.td:3:81: error: 'tf.Bad' has no attribute 'Count'
  bad.td:3:81: note: did you mean 'count'?
  bad.td:4:60: error: 'f32' is no data type
  bad.td:5:26: error: a GraphDef version has 32 bits
