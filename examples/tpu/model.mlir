// A cluster that logs a number from the host, and a launch on the CPU.
module attributes {tf.devices = ["/job:worker/replica:0/task:0/device:CPU:0",
                                 "/job:worker/replica:0/task:0/device:TPU:0"]} {
  func.func @main(%x: tensor<f32>) -> tensor<f32> {
    %loss = "tf_device.cluster"() ({
      %square = "tf.Square"(%x) : (tensor<f32>) -> tensor<f32>
      %text = "tf.AsString"(%square) : (tensor<f32>) -> tensor<!tf_type.string>
      %line = "tf.StringStrip"(%text) : (tensor<!tf_type.string>) -> tensor<!tf_type.string>
      "tf.PrintV2"(%line) {_xla_outside_compilation = "log"} : (tensor<!tf_type.string>) -> ()
      "tf_device.return"(%square) : (tensor<f32>) -> ()
    }) {allow_soft_placement = false} : () -> tensor<f32>
    %result = "tf_device.launch"() ({
      %root = "tf.Sqrt"(%loss) : (tensor<f32>) -> tensor<f32>
      %copy = "tf.Identity"(%root) {device = ""} : (tensor<f32>) -> tensor<f32>
      "tf_device.return"(%copy) : (tensor<f32>) -> ()
    }) {device = "/device:CPU:0"} : () -> tensor<f32>
    return %result : tensor<f32>
  }
}
