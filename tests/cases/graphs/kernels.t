The example's rules on convolution, pooling and batch normalisation, over a registry that has each op
that they name.

  $ . "$TESTDIR/setup.sh"
  $ cp "$ROOT/examples/tensorflow/kernels.td" .
  $ list() { echo "attr { name: '$1' type: 'list(int)' default_value { list { i: [$2] } } }"; }
  $ word() { echo "attr { name: '$1' type: 'string' default_value { s: '$2' } }"; }
  $ for op in $(grep -o '"tf\.[A-Za-z0-9]*' kernels.td | cut -d. -f2 | sort -u); do
  >   ones=1,1,1,1 format=NHWC
  >   case $op in *3D*) ones=1,1,1,1,1 format=NDHWC;; esac
  >   echo "op { name: '$op'"; word data_format $format; word padding VALID
  >   list strides $ones; list dilations $ones; list ksize $ones; list explicit_paddings
  >   case $op in Fused*) echo 'input_arg { name: "x" } input_arg { name: "scale" }';; esac
  >   echo '}'
  > done | attrgen import - >tensorflow.td
  $ node() {
  >   echo -n "node { name: '$((++count))' op: '$1'"
  >   for attr in "${@:2}"; do
  >     case $attr in *=[A-Z]*) value="s: '${attr#*=}'";; *) value="list { i: [${attr#*=}] }";; esac
  >     echo -n " attr { key: '${attr%%=*}' value { $value } }"
  >   done
  >   echo ' }'
  > }
  $ { node Conv2D strides=1,2,3,1 dilations=1,2,2,1 padding=EXPLICIT explicit_paddings=0,0,1,2,3,4,0,0
  >   node Conv2D strides=1,1,2,2 data_format=NCHW padding=EXPLICIT explicit_paddings=0,0,0,0,1,1,1,1
  >   node Conv3D strides=1,1,2,2,2 data_format=NCDHW
  >   node MaxPool ksize=1,1,1,2 strides=1,1,1,2
  >   node MaxPool ksize=1,1,2,2 strides=1,1,2,2 data_format=NCHW_VECT_C
  >   node MaxPoolGrad explicit_paddings=-1
  >   echo 'node { name: "open" op: "Conv2D" attr { key: "strides" value { placeholder: "S" } } }'
  > } >good.pbtxt

One mistake gives one error.

  $ { node Conv2D strides=
  >   node Conv3D strides=1,1,1,1
  >   node Conv2D strides=1,0,1,1
  >   node Conv2DBackpropInput strides=2,1,1,1
  >   node Conv2D strides=1,2,2,1 data_format=NCHW
  >   node Conv2D dilations=1,1,1,2
  >   node DepthwiseConv2dNative strides=1,1,2,1
  >   node AvgPool ksize=1,2,2,2
  >   node MaxPool3D ksize=1,2,2,1
  >   node MaxPool ksize=1,2,2,2 strides=1,1,1,2
  >   node Conv2D explicit_paddings=0,0
  >   node Conv2D padding=EXPLICIT
  >   node MaxPool padding=EXPLICIT explicit_paddings=0,0,-1,0,0,0,0,0
  >   node MaxPoolGrad padding=EXPLICIT explicit_paddings=0,0,0,0,0,0,0,1
  > } >bad.pbtxt
  $ cat >norm.mlir <<'END'
  > %x, %s = "t.input"() : () -> (tensor<?x8x8x3xf32>, tensor<3xf32>)
  > "tf.FusedBatchNormV3"(%x, %s) : (tensor<?x8x8x3xf32>, tensor<3xf32>) -> ()
  > "tf.FusedBatchNormV3"(%x, %s) {data_format = "NDHWC"} : (tensor<?x8x8x3xf32>, tensor<3xf32>) -> ()
  > "tf.FusedBatchNormV3"(%x, %s) {data_format = "NCHW"} : (tensor<?x8x8x3xf32>, tensor<3xf32>) -> ()
  > END
  $ attrgen verify kernels.td good.pbtxt bad.pbtxt norm.mlir 2>&1 | sed -n 's/:[0-9]*: error//p'
  bad.pbtxt:1: 'tf.Conv2D' op needs 4 numbers in 'strides', one for each dimension of NHWC [StridesLength]
  bad.pbtxt:2: 'tf.Conv3D' op needs 5 numbers in 'strides', one for each dimension of NDHWC [StridesLength]
  bad.pbtxt:3: 'tf.Conv2D' op needs positive numbers in 'strides' [StridesPositive]
  bad.pbtxt:4: 'tf.Conv2DBackpropInput' op needs a 1 in 'strides' for the batch [StridesBatch]
  bad.pbtxt:5: 'tf.Conv2D' op needs a 1 in 'strides' for the channels, which NCHW has at index 1 [StridesChannels]
  bad.pbtxt:6: 'tf.Conv2D' op needs a 1 in 'dilations' for the channels, which NHWC has at index 3 [DilationsChannels]
  bad.pbtxt:7: 'tf.DepthwiseConv2dNative' op needs the same stride for the height and the width [DepthwiseStrides]
  bad.pbtxt:8: 'tf.AvgPool' op needs a 1 in 'ksize' for the channels, which NHWC has at index 3 [KsizeChannels]
  bad.pbtxt:9: 'tf.MaxPool3D' op needs 5 numbers in 'ksize', one for each dimension of NDHWC [KsizeLength]
  bad.pbtxt:10: 'tf.MaxPool' op can pool channels only with a stride of the window's size, and a window of one pixel [PoolsSpaceOrChannels]
  bad.pbtxt:11: 'tf.Conv2D' op cannot have 'explicit_paddings', as its padding is VALID [PaddingsUnused]
  bad.pbtxt:12: 'tf.Conv2D' op needs 8 numbers in 'explicit_paddings', two for each dimension [PaddingsLength]
  bad.pbtxt:13: 'tf.MaxPool' op cannot have a negative number in 'explicit_paddings' [PaddingsNotNegative]
  bad.pbtxt:14: 'tf.MaxPoolGrad' op cannot pad the batch or the channels of NHWC [PaddingsInSpace]
  norm.mlir:3: 'tf.FusedBatchNormV3' op needs an input of rank 5 for NDHWC [NormalisedRank]
  norm.mlir:4: 'tf.FusedBatchNormV3' op needs one scale for each channel of NCHW [ScalePerChannel]

With a registry that lacks those ops, the rules would check nothing.

  $ echo 'op { name: "A" }' | attrgen import - >tensorflow.td
  $ attrgen verify kernels.td good.pbtxt 2>&1 | grep -m 1 error
  kernels.td:13:8: error: assertion failed: tensorflow.td must be imported from TensorFlow's whole registry
