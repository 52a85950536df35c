A registry that version 1.0 imported has no signatures, and checks what it did then. released.td is
the example's registry as that version wrote it, and must stay as it is.

  $ . "$TESTDIR/setup.sh"
  $ sed 's/"SAME"/"SAEM"/; s/input: "filter"//; s/"alpha"/"alhpa"/; s/input: "conv"/& &/
  >   s/input: "add:output:0"/input: "add:output:1"/' model.pbtxt >faulty.pbtxt

Types, unused results, placeholders and the graph as a whole are not checked.

  $ cat >lenient.pbtxt <<'END'
  > node { name: "_k" op: "Placeholder" attr { key: "dtype" value { type: DT_INT32 } } }
  > node { name: "a" op: "LeakyRelu" input: "_k" input: "^a" attr { key: "_class" value { list { s: "loc:@gone" } } } }
  > node { name: "b" op: "AddN" input: "a" attr { key: "T" value { placeholder: "T" } } attr { key: "N" value { placeholder: "N" } } }
  > END
  $ cp "$TESTDIR/released.td" tensorflow.td
  $ attrgen verify tensorflow.td model.pbtxt lenient.pbtxt faulty.pbtxt 2>&1 | grep 'error\|warning'
  faulty.pbtxt:31:15: error: 'tf.Conv2D' op attribute 'padding' failed to satisfy constraint: string attribute whose value is SAME, or VALID [TF_Conv2DOp]
  faulty.pbtxt:23:1: error: 'tf.Conv2D' op expected 2 operands, but found 1 [TF_Conv2DOp]
  faulty.pbtxt:33:1: error: 'tf.PartitionedCall' op failed to verify that the number of inputs is Tin.size() [TF_PartitionedCallOp]
  faulty.pbtxt:63:5: error: 'tf.BiasAdd' op requires one result [TF_BiasAddOp]
  faulty.pbtxt:75:19: warning: 'tf.LeakyRelu' op has undeclared attribute 'alhpa' [TF_LeakyReluOp]
  4 errors and 1 warning
