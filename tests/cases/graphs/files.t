Which reader takes a file.

  $ . "$TESTDIR/setup.sh"
  $ attrgen print model.pbtxt >model.mlir
  $ encode <model.pbtxt >model.pb
  $ same() { attrgen print "$@" | cmp - model.mlir; }

The content tells text from binary, and a graph from MLIR where the name does not.

  $ cp model.pbtxt text.pb; same text.pb
  $ cp model.pb binary.pbtxt; same binary.pbtxt
  $ cp model.pb frozen; same frozen
  $ same - <model.pb
  $ same - <model.pbtxt
  $ printf '\n#a = 1\n\n"t.node"() : () -> ()' | attrgen print - | grep -c t.node
  1
  $ cp model.pbtxt graph.mlir; same graph.mlir --input-format pbtxt
  $ attrgen print graph.mlir 2>/dev/null
  [1]
  $ attrgen print model.pbtxt --input-format pb
  model.pbtxt: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 5, no field starts like this
  1 error
  [1]

A SavedModel is its folder or its file, binary or text, with or without a schema version.

  $ mkdir binary text empty
  $ { echo 'meta_graphs { graph_def {'; cat model.pbtxt; echo '} }'; } >text/saved_model.pbtxt
  $ encode SavedModel <text/saved_model.pbtxt >unversioned.pb
  $ printf '\x08\x01' | cat - unversioned.pb >binary/saved_model.pb
  $ same binary; same binary/; same binary/saved_model.pb; same text; same unversioned.pb
  $ attrgen print empty
  attrgen: error: cannot read 'empty': it is a folder, and holds no saved_model.pb
  [2]

A MetaGraphDef is what a checkpoint keeps in its .meta file.

  $ { echo 'meta_info_def { tensorflow_version: "2.19.1" } graph_def {'; cat model.pbtxt; echo '}'
  >   echo 'saver_def { version: V2 } collection_def { key: "k" value { bytes_list { value: "\377" } } }'
  > } >meta.txt
  $ encode MetaGraphDef <meta.txt >model.meta
  $ same model.meta; same - <model.meta; same meta.txt

A library alone is a graph.

  $ sed -n '/^library/,$p' model.pbtxt | encode | attrgen print --input-format pb - | grep -c '"tf\.'
  3

Unknown fields of each wire type are skipped, as is a known number with another wire type, and messages that are joined merge.

  $ printf '\x78\x01\x79abcdefgh\x7a\x01a\x7b\x08\x01\x7b\x7c\x7c\x7dabcd\x20\x01' | cat model.pb - >more.pb
  $ same more.pb
  $ echo 'library { function { signature { name: "other" } } }' | encode | cat model.pb - >more.pb
  $ attrgen print more.pb | grep -o 'sym_name = "[a-z]*"'
  sym_name = "main"
  sym_name = "activate"
  sym_name = "other"

Numbers in a list may be packed, or not, or both.

  $ one='\x00\x00\x80\x3f'
  $ printf "\x0a\x25\x0a\x01n\x12\x01X\x2a\x1d\x0a\x01v\x12\x18\x0a\x16\x22\x04$one\x25$one\x22\x00\x22\x04$one\x18\x81\x01" >mixed.pb
  $ attrgen print mixed.pb | only_nodes
  "tf.X"() {device = "", v = [129, 1.000000e+00 : f32, 1.000000e+00 : f32, 1.000000e+00 : f32]} : () -> () loc("n")
  $ printf '\x0a\x21\x0a\x01n\x12\x01X\x2a\x19\x0a\x01v\x12\x14\x42\x12\x08\x03\x12\x04\x12\x02\x08\x04\x3a\x03\x01\x81\x01\x38\x03\x3a\x01\x04' >mixed.pb
  $ attrgen print mixed.pb | only_nodes
  "tf.X"() {device = "", v = dense<[1, 129, 3, 4]> : tensor<4xi32>} : () -> () loc("n")

Nothing else is taken for a graph.

  $ refuse() { printf "$1" >bad.pb; attrgen print bad.pb 2>&1 | head -n 1; }
  $ refuse ''
  bad.pb:1:1: error: the file is empty, so it is not a GraphDef or a SavedModel
  $ refuse '# nothing\n'
  bad.pb:1:1: error: this is not a GraphDef or a SavedModel, or it is one without nodes
  $ refuse 'name: "a Caffe model" layer { type: "Convolution" }'
  bad.pb:1:1: error: this is not a GraphDef or a SavedModel, or it is one without nodes
  $ refuse '\x22\x02\x08\x01'
  bad.pb: error: this is not a GraphDef or a SavedModel, or it is one without nodes
  $ refuse '\x08\x07\x12\x07pytorch'
  bad.pb: error: this is not a GraphDef or a SavedModel but an ONNX model
  $ refuse '\x0a\x07\x12\x05\x0a\x03abc'
  bad.pb: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 6, a field runs past the end of its message
  $ refuse '\x89PNG\r\n\x1a\n'
  bad.pb: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 0, a field runs past the end of the file
  $ refuse '\x00\x00\x00\x00'
  bad.pb: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 0, no field starts like this
  $ refuse '\x0a\x03\x0a\x05a'
  bad.pb: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 2, a field runs past the end of its message
  $ refuse '\x0a\x02\x08\x01'
  bad.pb: error: this is not a GraphDef or a SavedModel, or it is one without nodes
  $ refuse '\x18\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01'
  bad.pb: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 0, a number is longer than ten bytes
  $ refuse '\x7b\x08\x01'
  bad.pb: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 3, a field runs past the end of its message
  $ refuse '\x18\x01\x7c'
  bad.pb: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 2, no field starts like this
  $ refuse '\x0a\x09\x2a\x07\x12\x05\x0a\x03\x22\x01a'
  bad.pb: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 8, a list of numbers ends in part of one
  $ head -c 100 model.pb >cut.pb; attrgen print cut.pb
  cut.pb: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 74, a field runs past the end of the file
  1 error
  [1]
  $ head -c 100 binary/saved_model.pb >cut.pb; attrgen print cut.pb
  cut.pb: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 2, a field runs past the end of the file
  1 error
  [1]
  $ encode OpList <ops.pbtxt >ops.pb; attrgen print ops.pb
  ops.pb: error: this is not a GraphDef or a SavedModel but an op registry (an OpList), which 'attrgen import' takes
  1 error
  [1]
  $ attrgen print ops.pbtxt 2>&1 | head -n 1
  ops.pbtxt:1:1: error: this is not a GraphDef or a SavedModel but an op registry (an OpList), which 'attrgen import' takes

Damage is found in the fields that attrgen has no use for too. Names must be UTF-8, and a group
must end as it began.

  $ node='\x0a\x01x\x12\x01X'
  $ refuse "\x0a\x0b$node\x32\x03\x0a\x7fw"
  bad.pb: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 10, a field runs past the end of its message
  $ refuse "\x0a\x0b$node\x32\x03\x0a\x01\xff"
  bad.pb: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 10, ExperimentalDebugInfo.original_node_names is not UTF-8
  $ refuse "\x0a\x06$node\x7b\x74"
  bad.pb: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 9, no field starts like this
  $ refuse "\x0a\x86\x80\x80\x80\x80\x00$node"
  bad.pb: error: this is not a GraphDef or a SavedModel, or it is damaged: at byte 0, a tag or a length is longer than five bytes

Other formats are named, whatever the file is called.

  $ for start in '\x1c\0\0\0TFL3' '\x89HDF\r\n\x1a\n' 'PK\3\4' '\x1f\x8b\x08' 'version https://git-lfs.github.com/spec/v1\n'; do
  >   printf "$start" | attrgen print - 2>&1 | head -n 1 | sed 's/.* but //'
  > done
  a TensorFlow Lite model
  an HDF5 file, such as a Keras .h5 model; export it as a SavedModel
  a ZIP archive, such as a Keras or PyTorch model
  a file compressed with gzip
  a Git LFS pointer; run 'git lfs pull' to fetch the file
  $ printf 'PK\3\4' >model.keras; attrgen print model.keras 2>&1 | head -n 1
  model.keras: error: this is not a GraphDef or a SavedModel but a Keras model; export it as a SavedModel

Nested attributes repeat the name around them, which is bounded.

  $ python3 -c "print('node { name: \"n\" op: \"X\" attr { key: \"' + 'k' * 100000 + '\" value { func {',
  >   *('attr { key: \"%d\" }' % i for i in range(1000)), '} } } }')" | errors
  graph.pbtxt:1:103318: error: the names of nested attributes pass the size of the file by 16777216 bytes
  graph.pbtxt:1:103318: note: in node 'n' of function 'main'
