// Each rule of tpu.td failing, beside IR that it accepts.

func.func @declared_ops(%x: tensor<f32>) {
  %0 = "tf.XlaAllReduce"(%x, %x) {reduce_op = "Add", mode = "CrossReplica"} : (tensor<f32>, tensor<f32>) -> tensor<f32>
  // expected-error @below {{attribute 'reduce_op' failed to satisfy constraint}}
  %1 = "tf.XlaAllReduce"(%x, %x) {reduce_op = "Sum", mode = "CrossReplica"} : (tensor<f32>, tensor<f32>) -> tensor<f32>
  %2 = "tf.BiasAddGrad"(%x) : (tensor<f32>) -> tensor<f32>
  // expected-error @below {{attribute 'data_format' failed to satisfy constraint}}
  %3 = "tf.BiasAddGrad"(%x) {data_format = "NWHC"} : (tensor<f32>) -> tensor<f32>
  return
}

// -----

"tf.Conv2D"() {padding = "SAME"} : () -> ()
// expected-error @below {{attribute 'padding' failed to satisfy constraint}}
"tf.Conv2D"() {padding = "SAEM"} : () -> ()
// expected-error @below {{requires attribute 'value'}}
"tf.Const"() : () -> ()
// expected-error @+2 {{requires attribute 'num_cores_per_replica'}}
// expected-error @+1 {{attribute 'use_spmd_for_xla_partitioning' failed}}
"tf_device.cluster_func"() {use_spmd_for_xla_partitioning = "yes"} : () -> ()

// -----

"tf.NoOp"() {_XlaCluster = "c", _XlaCompiledKernel = true, _class = ["loc:@a"], _input_hostmem = [0],
             _parallel_execution_ids = "p0:1,r2:0", _xla_compile_device_type = "",
             _xla_outside_compilation = "0", _xla_token_input_nodes = ["a"]} : () -> ()
// expected-error @below {{attribute '_xla_outside_compilation' failed}}
"tf.NoOp"() {_xla_outside_compilation = 0} : () -> ()
// expected-error @below {{attribute '_XlaCluster' failed}}
"tf.NoOp"() {_XlaCluster = ""} : () -> ()
// expected-error @below {{attribute '_XlaCompiledKernel' failed}}
"tf.NoOp"() {_XlaCompiledKernel = 1} : () -> ()
// expected-error @below {{attribute '_input_hostmem' failed}}
"tf.NoOp"() {_input_hostmem = [0, "1"]} : () -> ()
// expected-error @below {{attribute '_xla_token_input_nodes' failed}}
"tf.NoOp"() {_xla_token_input_nodes = "a"} : () -> ()
// expected-error @below {{array of string starting with 'loc:@'}}
"tf.NoOp"() {_class = ["loc:@a", "b"]} : () -> ()
// expected-error @below {{cannot be compiled for 'XPU'}}
"tf.NoOp"() {_xla_compile_device_type = "XPU"} : () -> ()
// expected-error @below {{has 'q2' in '_parallel_execution_ids'}}
"tf.NoOp"() {_parallel_execution_ids = "p0:1,q2:0"} : () -> ()

// -----

// expected-error @below {{but has 'transpose_b'}}
func.func @composite() attributes {tf_quant.composite_function} {
  "tf.MatMul"() {attr_map = "0:transpose_a,transpose_b"} : () -> ()
  return
}
func.func @plain() {
  "tf.MatMul"() {attr_map = "anything"} : () -> ()
  return
}

// -----

// expected-error @below {{needs an array or a dictionary of devices}}
module attributes {tf.devices = "/device:CPU:0"} {}
// expected-error @below {{has 7 : i64 at index 1 of 'tf.devices'}}
module attributes {tf.devices = ["/device:CPU:0", 7]} {}
// expected-error @below {{lists 'CPU:1' in 'tf.devices'}}
module attributes {tf.devices = ["/device:CPU:0", "CPU:1"]} {}
// expected-error @below {{lists '/tpu:0' in 'tf.devices'}}
module attributes {tf.devices = {"/cpu:0", "/tpu:0"}} {}

// -----

module attributes {tf.devices = ["/job:w/device:CPU:0", "/job:w/device:TPU:0"]} {
  "tf.NoOp"() {device = "/cpu:0"} : () -> ()
  // expected-error @below {{is placed on 'TPU:0', which is not a device name}}
  "tf.NoOp"() {device = "TPU:0"} : () -> ()
  // expected-error @below {{is placed on '/device:TPU:1', which selects none}}
  "tf.NoOp"() {device = "/device:TPU:1"} : () -> ()
  // expected-error @below {{belongs on a CPU or GPU, not on '/device:TPU:0'}}
  "tf.NoOp"() {_xla_compile_id = "0", device = "/device:TPU:0"} : () -> ()
}

// -----

// expected-error @+2 {{holds an op whose 'device' is 0 : i64 instead of a string}}
// expected-error @+1 {{runs on '/device:CPU:0' but holds an op placed on '/device:GPU:0'}}
"tf_device.launch"() ({
  "tf.NoOp"() {device = ""} : () -> ()
  "tf.NoOp"() {device = "/device:CPU:0"} : () -> ()
  "tf.NoOp"() {device = 0} : () -> ()
  "tf.NoOp"() {device = "/device:GPU:0"} : () -> ()
}) {device = "/device:CPU:0"} : () -> ()

// -----

"tf_device.replicate"() {devices = {CORE_0 = ["/job:w/replica:0/task:0/device:TPU:0"]}, n = 1 : i32} : () -> ()
// expected-error @+2 {{needs lists of fully specified devices in 'devices', but has '/device:TPU:0'}}
// expected-error @+1 {{has 2 replicas but a list of devices for 1}}
"tf_device.replicate"() {devices = {CORE_0 = ["/device:TPU:0"]}, n = 2 : i32} : () -> ()

// -----

// expected-warning @below {{no 'tf.TPUReplicateMetadata' describes the cluster 'b'}}
func.func @replication() {
  "tf.TPUReplicateMetadata"() {_replication_info = "a"} : () -> ()
  // expected-error @below {{must name its cluster in '_replication_info'}}
  "tf.TPUReplicateMetadata"() : () -> ()
  "tf.NoOp"() {_replication_info = "a", _xla_compile_device_type = "TPU"} : () -> ()
  "tf.NoOp"() {_replication_info = "b", _xla_compile_device_type = "TPU"} : () -> ()
  // expected-error @below {{needs the name of a cluster in '_replication_info', not ''}}
  "tf.NoOp"() {_replication_info = "", _xla_compile_device_type = "TPU"} : () -> ()
  // expected-error @below {{needs the name of a cluster in '_tpu_replicate', not '1 : i64'}}
  "tf.NoOp"() {_tpu_replicate = 1} : () -> ()
  // expected-error @below {{needs a string '_xla_compile_device_type' too}}
  "tf.NoOp"() {_replication_info = "a"} : () -> ()
  "tf.TPUCompilationResult"() {_tpu_compilation_status = "a"} : () -> ()
  // expected-error @below {{reports on 'c', which is no cluster of this module}}
  "tf.TPUCompilationResult"() {_tpu_compilation_status = "c"} : () -> ()
  return
}

// -----

"tf.TPUReplicateMetadata"() {_tpu_replicate = "hard"} : () -> ()
"tf.TPUCompilationResult"() {_tpu_compilation_status = "hard"} : () -> ()
"tf.TPUReplicateMetadata"() {_tpu_replicate = "soft", allow_soft_placement = true} : () -> ()
%0 = "tf.AsString"() {_tpu_replicate = "soft"} : () -> tensor<!tf_type.string>
// expected-error @below {{uses strings, which XLA cannot compile, in the cluster 'hard'}}
%1 = "tf.AsString"() {_tpu_replicate = "hard"} : () -> tensor<!tf_type.string>

// -----

"tf.TPUCompilationResult"() {_tpu_compilation_status = "formed"} : () -> ()
"tf_device.cluster"() ({}) {_replication_info = "formed"} : () -> ()

// -----

"tf_device.cluster"() ({
  "tf.IfRegion"() ({
    %0 = "tf.AsString"() : () -> tensor<!tf_type.string>
    // expected-error @below {{is marked for the host inside an op that runs there already}}
    "tf.NoOp"() {_xla_outside_compilation = "b"} : () -> ()
  }) {_xla_outside_compilation = "a"} : () -> ()
  // expected-error @below {{uses strings, which a TPU cannot hold}}
  %1 = "tf.AsString"() : () -> tensor<!tf_type.string>

  %sharded = "tf.Source"() {_XlaSharding = ""} : () -> tensor<f32>
  %whole = "tf.Source"() : () -> tensor<f32>
  "tf.Sink"(%sharded) {_xla_map_outside_compilation, _xla_outside_compilation = "a"} : (tensor<f32>) -> ()
  // expected-error @below {{each input from the device needs '_XlaSharding'}}
  "tf.Sink"(%whole) {_xla_map_outside_compilation, _xla_outside_compilation = "a"} : (tensor<f32>) -> ()
  // expected-error @below {{'_xla_is_lifted_arg' can only be true, not false}}
  "tf.NoOp"() {_xla_is_lifted_arg = false, _xla_outside_compilation = "a"} : () -> ()
}) : () -> ()

// -----

func.func @transfers() {
  "mhlo.if"() ({
    "tf.XlaSendToHost"() : () -> ()
  }) : () -> ()
  "tf_device.cluster"() ({
    // expected-error @below {{only 'mhlo.if' and 'mhlo.while' may enclose it}}
    "tf.XlaSendToHost"() : () -> ()
  }) : () -> ()
  "mhlo.while"() ({
    // expected-error @below {{the regions around it must have one block each}}
    "tf.XlaRecvFromHost"() : () -> ()
  ^next:
    "mhlo.return"() : () -> ()
  }) : () -> ()
  return
}
func.func @recursive() {
  "tf.PartitionedCall"() {f = @recursive} : () -> ()
  "tf.PartitionedCall"() {f = @transfers} : () -> ()
  return
}
func.func @main() {
  "tf.MyCall"() {f = @nowhere} : () -> ()
  // expected-error @below {{leads to a transfer to or from the host}}
  "tf.MyCall"() {f = @recursive} : () -> ()
  return
}

// -----

// expected-error @below {{holds a 'tf.ReduceDataset', so its body must be one block}}
func.func @two_blocks() {
  "tf.ReduceDataset"() : () -> ()
  return
^next:
  return
}

// -----

%0 = "tf_executor.island"() ({}) : () -> tensor<f32>
"tf_executor.fetch"(%0) : (tensor<f32>) -> ()
// expected-error @below {{uses an island's result}}
"tf.Sink"(%0) : (tensor<f32>) -> ()

// -----

func.func @lite(%x: tensor<4x!quant.uniform<i8:f32, 0.5>>) {
  "mhlo.custom_call"() {backend_config = {}, call_target_name = "custom_call.f"} : () -> ()
  // expected-error @below {{calls 'custom_call.f' without a dictionary in 'backend_config'}}
  "mhlo.custom_call"() {backend_config = "", call_target_name = "custom_call.f"} : () -> ()
  %0 = "tfl.reshape"(%x) : (tensor<4x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x2x!quant.uniform<i8:f32, 0.5>>
  // expected-error @below {{must keep the element type, and so the scale, of its operand}}
  %1 = "tfl.reshape"(%x) : (tensor<4x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x2x!quant.uniform<i8:f32, 0.25>>
  return
}
