// What the kernels and shape functions of convolution, pooling and batch normalisation ask of their
// attributes. An op registry says none of this. Limits of one device, such as a CPU's lack of some
// dilations, are left out. XLA does not use these kernels, and takes a little more. A stride or a
// window of 0 is always refused here, though average pooling overlooks some.
//
// This file needs TensorFlow's whole registry, imported as tensorflow.td.
//
// The rules run in order, and one that fails stops the later ones that read the same attribute. So
// `strides[0]` is read only once `strides` is known to be long enough.
include "tensorflow.td"
include "attrgen/cel.td"

assert !exists<Op>("TF_Conv3DOp"),
       "tensorflow.td must be imported from TensorFlow's whole registry";

defvar Convolutions2D = [
    "tf.Conv2D", "tf.Conv2DBackpropFilter", "tf.Conv2DBackpropInput"];
defvar Convolutions3D = [
    "tf.Conv3D", "tf.Conv3DBackpropFilterV2", "tf.Conv3DBackpropInputV2"];
defvar DepthwiseConvolutions = [
    "tf.DepthwiseConv2dNative", "tf.DepthwiseConv2dNativeBackpropFilter",
    "tf.DepthwiseConv2dNativeBackpropInput"];
defvar Convolutions = Convolutions2D # Convolutions3D # DepthwiseConvolutions;
defvar SpatialPools = [
    "tf.AvgPool3D", "tf.AvgPool3DGrad", "tf.MaxPool3D", "tf.MaxPool3DGrad", "tf.MaxPoolGrad"];
defvar Pools = SpatialPools # ["tf.AvgPool", "tf.AvgPoolGrad", "tf.MaxPool"];

// A data format has a letter for each dimension: N is the batch, and C the channels. In
// NCHW_VECT_C, the attributes are those of NCHW.
def : CelFunction<"rank_of", ["format"], "format.contains('D') ? 5 : 4">;
def : CelFunction<"channels_of", ["format"], "format.indexOf('C')">;

class Check<code check, string words> : Rule {
  let require = CelPred<check>;
  let message = words;
}

// `name` is a list with a positive number for each dimension.
multiclass Window<string name> {
  def Length : Check<"size(" # name # ") == rank_of(data_format)",
      "needs {rank_of(data_format)} numbers in '" # name # "', one for each dimension of {data_format}">;
  def Positive : Check<name # ".all(n, n > 0)", "needs positive numbers in '" # name # "'">;
  def Batch : Check<name # "[0] == 1", "needs a 1 in '" # name # "' for the batch">;
}

class SkipsChannels<string name> : Check<name # "[channels_of(data_format)] == 1",
    "needs a 1 in '" # name # "' for the channels, which {data_format} has at index {channels_of(data_format)}">;

//===- Strides, dilations and windows -------------------------------------===//

let on = Convolutions # Pools in
defm Strides : Window<"strides">;
let on = Convolutions # SpatialPools in
def StridesChannels : SkipsChannels<"strides">;

let on = DepthwiseConvolutions in
def DepthwiseStrides : Check<"strides[data_format.indexOf('H')] == strides[data_format.indexOf('W')]",
    "needs the same stride for the height and the width">;

let on = Convolutions2D # Convolutions3D # ["tf.DepthwiseConv2dNative"] in {
  defm Dilations : Window<"dilations">;
  def DilationsChannels : SkipsChannels<"dilations">;
}

let on = Pools in
defm Ksize : Window<"ksize">;
let on = SpatialPools # ["tf.AvgPool"] in
def KsizeChannels : SkipsChannels<"ksize">;

let on = ["tf.MaxPool"] in
def PoolsSpaceOrChannels : Check<
    [{cel.bind(c, channels_of(data_format),
               ksize[c] == 1 || (ksize[c] == strides[c] && ksize.product() == ksize[c]))}],
    "can pool channels only with a stride of the window's size, and a window of one pixel">;

//===- Padding ------------------------------------------------------------===//

defvar Padded = Convolutions2D # DepthwiseConvolutions # ["tf.MaxPool"];

let on = Padded in
def PaddingsUnused : Check<"padding == 'EXPLICIT' || size(explicit_paddings) == 0",
    "cannot have 'explicit_paddings', as its padding is {padding}">;

let on = Padded # ["tf.MaxPoolGrad"], when = CelPred<"padding == 'EXPLICIT'"> in {
  def PaddingsLength : Check<"size(explicit_paddings) == 8",
      "needs 8 numbers in 'explicit_paddings', two for each dimension">;
  def PaddingsNotNegative : Check<"explicit_paddings.all(n, n >= 0)",
      "cannot have a negative number in 'explicit_paddings'">;
  def PaddingsInSpace : Check<
      "explicit_paddings.all(i, n, n == 0 || !(i / 2 in [0, channels_of(data_format)]))",
      "cannot pad the batch or the channels of {data_format}">;
}

//===- Batch normalisation ------------------------------------------------===//

// A graph's tensors have no rank, so these can fail only in TensorFlow's MLIR.
let on = ["tf.FusedBatchNorm", "tf.FusedBatchNormV2", "tf.FusedBatchNormV3",
          "tf.FusedBatchNormGrad", "tf.FusedBatchNormGradV2", "tf.FusedBatchNormGradV3"] in {
  def NormalisedRank : Check<"x.rank == rank_of(data_format)",
      "needs an input of rank {rank_of(data_format)} for {data_format}">;
  def ScalePerChannel : Check<"scale.shape == [x.shape[channels_of(data_format)]]",
      "needs one scale for each channel of {data_format}">;
}
