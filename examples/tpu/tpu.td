// What TensorFlow's TPU bridge expects of a module. rules.mlir shows each rule failing:
//
//   attrgen verify --expect tpu.td rules.mlir
include "attrgen.td"

//===- Words the rules share ----------------------------------------------===//

def IsModule   : OpIs<["builtin.module"]>;
def IsFunction : OpIs<["func.func"]>;
def IsIsland   : OpIs<["tf_executor.island"]>;
def IsLaunch   : OpIs<["tf_device.launch"]>;
def IsCluster  : OpIs<["tf_device.cluster"]>;
def IsMetadata : OpIs<["tf.TPUReplicateMetadata"]>;
def IsHostTransfer
    : OpIs<["tf.XlaSendToHost", "tf.XlaRecvFromHost", "tf._XlaHostComputeMlir"]>;

def RunsOnHost  : HasAttr<"_xla_outside_compilation", StrAttr>;
def MayFallBack : HasAttr<"allow_soft_placement", ConstBoolAttrTrue>;
def UsesStrings
    : HasValueOfType<TensorOf<[OpaqueType<"tf_type", "string", "string">]>>;

def ItsModule   : First<Ancestor, IsModule>;
def ItsFunction : First<Ancestor, IsFunction>;
def ItsLaunch   : First<Ancestor, IsLaunch>;

//===- Ops with attributes of their own: plain ODS ------------------------===//

def TF_Dialect : Dialect { let name = "tf"; }

def TF_XlaAllReduceOp : Op<TF_Dialect, "XlaAllReduce"> {
  let arguments = (ins
    AnyTensor:$input,
    AnyTensor:$group_assignment,
    AnyStrAttrOf<["Min", "Max", "Mul", "Add", "Mean"]>:$reduce_op,
    AnyStrAttrOf<["CrossReplica", "CrossReplicaAndPartition"]>:$mode);
  let results = (outs AnyTensor:$output);
}

def TF_BiasAddGradOp : Op<TF_Dialect, "BiasAddGrad"> {
  let arguments = (ins
    AnyTensor:$out_backprop,
    DefaultValuedOptionalStrAttr<AnyStrAttrOf<["NHWC", "NCHW"]>, "NHWC">:$data_format);
  let results = (outs AnyTensor:$output);
}

//===- Attributes of ops that are declared elsewhere ----------------------===//

let on = ["tf.Conv2D", "tf.DepthwiseConv2dNative"] in
def ConvPadding
    : RequiredAttrRule<"padding", AnyStrAttrOf<["SAME", "VALID", "EXPLICIT"]>>;

let on = ["tf.Const"] in
def ConstValue : RequiredAttrRule<"value">;

let on = ["tf_device.cluster_func"] in {
  def CoresPerReplica : RequiredAttrRule<"num_cores_per_replica", I64Attr>;
  def SpmdFlag        : AttrRule<"use_spmd_for_xla_partitioning", BoolAttr>;
}

//===- Markers that any op may carry --------------------------------------===//

def HostClusterName : AttrRule<"_xla_outside_compilation", StrAttr>;
def XlaClusterName  : AttrRule<"_XlaCluster", NonEmptyStrAttr>;
def CompiledKernel  : AttrRule<"_XlaCompiledKernel", BoolAttr>;
def HostMemory      : AttrRule<"_input_hostmem", I64ArrayAttr>;
def TokenInputs     : AttrRule<"_xla_token_input_nodes", StrArrayAttr>;
def Colocation      : AttrRule<"_class", ArrayAttrOf<StrStartsWith<"loc:@">>>;

def CompileDeviceType : AttrRule<"_xla_compile_device_type",
    AnyStrAttrOf<["CPU", "GPU", "TPU", ""]>,
    "cannot be compiled for '{value}': '{attr}' must be CPU, GPU, TPU or empty">;

def ParallelIds : AttrRule<"_parallel_execution_ids",
    StrListOf<StrPairOf<StrMatches<"[pr][0-9]*">, StrMatches<"[0-9]+">>>,
    "has '{value}' in '{attr}', which must be a list such as p0:1,r2:0">;

def AttrMap : AttrRule<"attr_map",
    ConfinedAttr<NonEmptyStrAttr, [StrListOf<StrPairOf<StrAttr, StrAttr>>]>,
    "'{attr}' must list pairs such as 0:transpose_a in a composite function, "
    "but has '{value}'"> {
  let when     = Some<ItsFunction, HasAttr<"tf_quant.composite_function">>;
  let reportAt = ItsFunction;
  let opPrefix = false;
}

//===- Devices ------------------------------------------------------------===//

let on = ["builtin.module"] in {
  defvar notADevice = "lists '{value}' in '{attr}', which is not a device name";

  def DevicesKind : AttrRule<"tf.devices", AnyAttrOf<[ArrayAttr, DictionaryAttr]>,
      "needs an array or a dictionary of devices in '{attr}'">;

  let when = HasAttr<"tf.devices", ArrayAttr> in
  def DevicesAreStrings : AttrRule<"tf.devices", StrArrayAttr,
      "has {value} at index {index} of '{attr}', where a device name belongs">;

  let when = HasAttr<"tf.devices", StrArrayAttr> in
  def DevicesParse : AttrRule<"tf.devices", DeviceList<>, notADevice>;

  let when = HasAttr<"tf.devices", DictionaryAttr> in
  def DeviceKeysParse
      : AttrRule<"tf.devices", DictAttrOf<AnyAttr, DeviceName<>>, notADevice>;
}

let on = ["tf.*"] in {
  let when = No<Ancestor, IsLaunch> in
  def DeviceParses : AttrRule<"device", DeviceName<>,
      "is placed on '{value}', which is not a device name">;

  let when = HasAttr<"device", DeviceName<>> in
  def DeviceExists : AttrRule<"device", DeviceIn<AttrRef<"tf.devices", ItsModule>>,
      "is placed on '{value}', which selects none of the module's 'tf.devices'">;

  def HostCompileOnly : Rule {
    let when    = And<[HasAttr<"_xla_compile_id", StrAttr>,
                       HasAttr<"device", DeviceName<>>,
                       HasAttr<"device", NonEmptyStrAttr>]>;
    let require = HasAttr<"device", DeviceName<["CPU", "GPU"]>>;
    let message = "has '_xla_compile_id', so it belongs on a CPU or GPU, not on '{value}'";
  }
}

// Inside a launch, an op leaves its device open or repeats the launch's.
let on = ["tf.*"], reportAt = ItsLaunch in {
  let when = Some<Ancestor, IsLaunch> in
  def LaunchedDeviceIsString : AttrRule<"device", StrAttr,
      "holds an op whose 'device' is {value} instead of a string">;

  def LaunchedDeviceAgrees : Rule {
    let when    = HasAttr<"device", NonEmptyStrAttr>;
    let require = HasAttr<"device", EqualTo<AttrRef<"device", ItsLaunch>>>;
    let message = "runs on '{expected}' but holds an op placed on '{value}'";
  }
}

let on = ["tf_device.replicate"] in {
  def ReplicaDevices : AttrRule<"devices", DictAttrOf<DeviceList<full = true>>,
      "needs lists of fully specified devices in '{attr}', but has '{value}'">;

  def OneDevicePerReplica : AttrRule<"devices", DictAttrOf<CountIs<AttrRef<"n">>>,
      "has {expected} replicas but a list of devices for {count}">;
}

//===- Replication --------------------------------------------------------===//

def MetadataNamesItsCluster : Rule {
  let on      = ["tf.TPUReplicateMetadata"];
  let when    = Neg<HasAttr<"_tpu_replicate">>;
  let require = HasAttr<"_replication_info", NonEmptyStrAttr>;
  let message = "must name its cluster in '{attr}'";
}

let when = Neg<IsMetadata> in {
  defvar notAName = "needs the name of a cluster in '{attr}', not '{value}'";

  def ReplicationInfo       : AttrRule<"_replication_info", NonEmptyStrAttr, notAName>;
  def LegacyReplicationInfo : AttrRule<"_tpu_replicate", NonEmptyStrAttr, notAName>;
}

def ReplicationMarkersPair : Rule {
  defvar markers = [HasAttr<"_replication_info", StrAttr>,
                    HasAttr<"_xla_compile_device_type", StrAttr>];
  let when    = And<[Or<markers>, Neg<IsMetadata>,
                     Some<Parent, Some<Descendant, IsMetadata>>]>;
  let require = And<markers>;
  let message = "needs a string '{attr}' too: a replicated op names both its cluster "
                "and its type of device";
}

def ClusterHasMetadata : Rule {
  let on       = ["tf.*"];
  let when     = And<[Neg<IsMetadata>, HasAttr<"_replication_info", NonEmptyStrAttr>]>;
  let require  = Some<Peer<"_replication_info">, IsMetadata>;
  let message  = "no 'tf.TPUReplicateMetadata' describes the cluster '{@_replication_info}'";
  let severity = AsWarning;
  let reportAt = Parent;
  let opPrefix = false;
}

// Metadata names a cluster in either attribute, until the bridge makes an op of the cluster.
def StatusNamesACluster : Rule {
  defvar status = "_tpu_compilation_status";
  defvar IsFormed = OpIs<["tf_device.cluster", "tf_device.cluster_func"]>;

  let on      = ["tf.TPUCompilationResult"];
  let when    = HasAttr<status>;
  let require = Or<[Some<Peer<status, "_replication_info">, Or<[IsMetadata, IsFormed]>>,
                    Some<Peer<status, "_tpu_replicate">, IsMetadata>]>;
  let message = "reports on '{@_tpu_compilation_status}', which is no cluster of this module";
}

def ItsMetadata : First<Peer<"_tpu_replicate">, IsMetadata>;

def NoStringsUnderXla : Rule {
  let on      = ["tf.*"];
  let when    = Or<[And<[Some<ItsMetadata, Neg<MayFallBack>>, Neg<RunsOnHost>]>,
                    And<[Some<ItsMetadata, TruePred>,
                         HasAttr<"device", StrContains<"TPU">>]>]>;
  let require = Or<[Neg<UsesStrings>,
                    OpIs<["tf.Const", "tf.Assert", "tf.Identity", "tf.While",
                          "tf.*PartitionedCall"]>]>;
  let message = "uses strings, which XLA cannot compile, in the cluster '{@_tpu_replicate}'";
}

//===- Outside compilation ------------------------------------------------===//

def HostOpsDoNotNest : Rule {
  let when    = RunsOnHost;
  let require = No<Ancestor, RunsOnHost>;
  let message = "is marked for the host inside an op that runs there already";
}

def MappedInputsAreSharded : Rule {
  let when    = And<[RunsOnHost, HasAttr<"_xla_map_outside_compilation">]>;
  let require = Every<Producer, Or<[RunsOnHost, HasAttr<"_XlaSharding", StrAttr>]>>;
  let message = "is mapped over shards, so each input from the device needs '_XlaSharding'";
}

def CompilableOrOnHost : Rule {
  let on      = ["tf.*"];
  let when    = And<[UsesStrings, Neg<OpIs<["tf.Assert"]>>,
                     Some<First<Ancestor, IsCluster>, Neg<MayFallBack>>]>;
  let require = Or<[RunsOnHost, Some<UpTo<Ancestor, IsCluster>, RunsOnHost>]>;
  let message = "uses strings, which a TPU cannot hold; mark it for the host, or set "
                "'allow_soft_placement' on its cluster";
}

let when = RunsOnHost in
def LiftedArgIsTrue : AttrRule<"_xla_is_lifted_arg", ConstBoolAttrTrue,
    "runs on the host, where '{attr}' can only be true, not {value}">;

//===- Structure ----------------------------------------------------------===//

let when = IsHostTransfer, stage = "legalize" in {
  defvar Enclosing = UpTo<Ancestor, IsFunction>;

  def TransferUnderControlFlow : Rule {
    let require = Every<Enclosing, OpIs<["mhlo.if", "mhlo.while"]>>;
    let message = "talks to the host, so only 'mhlo.if' and 'mhlo.while' may enclose it";
  }
  def TransferUnderSingleBlocks : Rule {
    let require = Every<Enclosing, RegionsAre<SizedRegion<1>>>;
    let message = "talks to the host, so the regions around it must have one block each";
  }
}

def TransferCalledByKnownOps : Rule {
  let stage   = "export";
  let when    = Some<Callee, Some<Reachable<[Descendant, Callee]>, IsHostTransfer>>;
  let require = OpIs<["tf.PartitionedCall", "tf.StatefulPartitionedCall",
                      "tf.LegacyCall", "tf.XlaCallModule"]>;
  let message = "leads to a transfer to or from the host, which only a known call may do";
}

def ReduceDatasetInOneBlock : Rule {
  let on      = ["func.func"];
  let when    = Some<Descendant, OpIs<["tf.ReduceDataset"]>>;
  let require = RegionsAre<SizedRegion<1>>;
  let message = "holds a 'tf.ReduceDataset', so its body must be one block";
}

def IslandUsersTakeControl : Rule {
  let when    = Some<Producer, IsIsland>;
  let require = Or<[OpIs<["tf_executor.*"]>, Some<Ancestor, IsIsland>]>;
  let message = "uses an island's result, so it must be an executor op or lie in an island";
}

//===- TensorFlow Lite ----------------------------------------------------===//

def CustomCallWasLegalized : Rule {
  let stage   = "lite";
  let on      = ["mhlo.custom_call"];
  let when    = HasAttr<"call_target_name", StrStartsWith<"custom_call.">>;
  let require = HasAttr<"backend_config", DictionaryAttr>;
  let message = "calls '{@call_target_name}' without a dictionary in '{attr}'";
}

// Any ODS predicate on an op can be a requirement.
def SameScale : Rule {
  let stage   = "lite";
  let on      = ["tfl.reshape"];
  let require = TCresVTEtIsSameAsOp<0, 0>;
  let message = "must keep the element type, and so the scale, of its operand";
}
