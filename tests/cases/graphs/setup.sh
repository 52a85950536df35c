# shellcheck shell=bash
# What the transcripts of this folder start with. They are skipped without libattrgen-graphdef.
[ -e "$BUILD/runtime/graphdef/tensorflow.pb-c.h" ] || exit 80
cp "$ROOT"/examples/tensorflow/*.pbtxt .

# Text to binary, by protobuf's own parser and encoder. The argument is the message.
encode() {
  protoc-c --proto_path="$ROOT/runtime/graphdef" --encode="ag_tf.${1:-GraphDef}" tensorflow.proto
}

# The nodes of the IR on standard input.
only_nodes() { grep '"tf\.' | sed 's/^ *//'; }

# Prints the nodes of the text graph on standard input, and says so if its binary form reads otherwise.
nodes() {
  cat >graph.pbtxt
  attrgen print graph.pbtxt >text.mlir || return
  encode "$@" <graph.pbtxt >graph.pb
  attrgen print graph.pb | cmp - text.mlir
  only_nodes <text.mlir
}

# Prints the attribute that the given AttrValue becomes.
value() {
  echo "node { name: 'n' op: 'X' attr { key: 'v' value { $1 } } }" | nodes GraphDef |
    sed 's/.* v = \(.*\)} : () -> () .*/\1/'
}

# Prints the errors in the text graph on standard input, without their source lines.
errors() {
  cat >graph.pbtxt
  attrgen print graph.pbtxt 2>&1 >/dev/null | grep '^graph.pbtxt'
}
