// Each op breaks the one check that its function is named after, and StableHLO 1.17 rejects it too.

func.func @abs_C1(%a: tensor<2xcomplex<f32>>) {
  // expected-error @+1 {{the result has the operand's shape}}
  stablehlo.abs %a : (tensor<2xcomplex<f32>>) -> tensor<f32>
  return
}

func.func @abs_C2(%a: tensor<2xf16>) {
  // expected-error @+1 {{the result's elements are the operand's, or their components}}
  stablehlo.abs %a : (tensor<2xf16>) -> tensor<2xf32>
  return
}

func.func @add_C1(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{the operands and the result have one type}}
  stablehlo.add %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return
}

func.func @add_C2(%a: tensor<2xf32>, %b: tensor<2x!quant.uniform<i8:f16, 0.5>>) {
  // expected-error @+1 {{all or none of the operands and the result are quantized}}
  stablehlo.add %a, %b : (tensor<2xf32>, tensor<2x!quant.uniform<i8:f16, 0.5>>) -> tensor<2xf32>
  return
}

func.func @add_C3(%a: tensor<2x2x!quant.uniform<i4:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{there is one storage type}}
  stablehlo.add %a, %b : (tensor<2x2x!quant.uniform<i4:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

func.func @add_C4(%a: tensor<2x2x!quant.uniform<i8:f16, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{there is one expressed type}}
  stablehlo.add %a, %b : (tensor<2x2x!quant.uniform<i8:f16, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

func.func @add_C5(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, %b: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{the result is quantized per axis exactly if an operand is}}
  stablehlo.add %a, %b : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32, 0.5>>
  return
}

func.func @add_C6(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, %b: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{lhs is quantized along the result's axis}}
  stablehlo.add %a, %b : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

func.func @add_C7(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, %b: tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) {
  // expected-error @+1 {{rhs is quantized along the result's axis}}
  stablehlo.add %a, %b : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

func.func @all_gather_C1(%a: tensor<f32>) {
  // expected-error @+1 {{all_gather_dim is an axis of the operands, and is not empty}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<f32>) -> tensor<6xf32>
  return
}

func.func @all_gather_C2(%a: tensor<3xf32>) {
  // expected-error @+1 {{no replica is in two places}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<3xf32>) -> tensor<6xf32>
  return
}

func.func @all_gather_C4(%a: tensor<3xf32>) {
  // expected-error @+1 {{the replicas are numbered from 0, without a gap}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<3xf32>) -> tensor<6xf32>
  return
}

func.func @all_gather_C5(%a: tensor<3xf32>) {
  // expected-error @+1 {{global device ids come with groups and a channel}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = -1, type = 1>} : (tensor<3xf32>) -> tensor<6xf32>
  return
}

func.func @all_gather_C6(%a: tensor<3xf32>) {
  // expected-error @+1 {{each result is some copies of its operand, joined along all_gather_dim}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<3xf32>) -> tensor<f32>
  return
}

func.func @all_gather_V1(%a: tensor<3xf32>) {
  // expected-error @+1 {{each operand has a result of its element type}}
  "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<3xf32>) -> tensor<6xi1>
  return
}

func.func @all_reduce_C1(%a: tensor<3xf32>) {
  // expected-error @+1 {{no replica is in two places}}
  "stablehlo.all_reduce"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @all_reduce_C3(%a: tensor<3xf32>) {
  // expected-error @+1 {{the replicas are numbered from 0, without a gap}}
  "stablehlo.all_reduce"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @all_reduce_C4(%a: tensor<3xf32>) {
  // expected-error @+1 {{global device ids come with groups and a channel}}
  "stablehlo.all_reduce"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 0, type = 1>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @all_reduce_C5(%a: tensor<3xf32>) {
  // expected-error @+1 {{computation combines two scalars}}
  "stablehlo.all_reduce"(%a) ({^a(%x: tensor<i1>, %y: tensor<i1>): stablehlo.return %x : tensor<i1>}) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @all_reduce_C6(%a: tensor<3xf32>) {
  // expected-error @+1 {{the results have the operands' shapes}}
  "stablehlo.all_reduce"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<3xf32>) -> tensor<f32>
  return
}

func.func @all_reduce_C7(%a: tensor<3xf32>) {
  // expected-error @+1 {{the results have the element type that computation gives}}
  "stablehlo.all_reduce"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<3xf32>) -> tensor<3xi1>
  return
}

func.func @all_to_all_C1(%a: tensor<4x3xf32>) {
  // expected-error @+1 {{split_dimension is an axis of the operands}}
  "stablehlo.all_to_all"(%a) {split_dimension = -1, concat_dimension = 1, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4x3xf32>) -> tensor<2x6xf32>
  return
}

func.func @all_to_all_C2(%a: tensor<3xf32>) {
  // expected-error @+1 {{the operands split evenly}}
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<3xf32>) -> tensor<2x6xf32>
  return
}

func.func @all_to_all_C3(%a: tensor<4xf32>) {
  // expected-error @+1 {{concat_dimension is an axis of the operands}}
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> tensor<2x6xf32>
  return
}

func.func @all_to_all_C4(%a: tensor<4x3xf32>) {
  // expected-error @+1 {{split_count is positive}}
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4x3xf32>) -> tensor<2x6xf32>
  return
}

func.func @all_to_all_C5(%a: tensor<4x3xf32>) {
  // expected-error @+1 {{no replica is in two places}}
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 2, replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>} : (tensor<4x3xf32>) -> tensor<2x6xf32>
  return
}

func.func @all_to_all_C7(%a: tensor<4x3xf32>) {
  // expected-error @+1 {{the replicas are numbered from 0, without a gap}}
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 2, replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>} : (tensor<4x3xf32>) -> tensor<2x6xf32>
  return
}

func.func @all_to_all_C8(%a: tensor<4x3xf32>) {
  // expected-error @+1 {{each group has split_count replicas}}
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 1, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4x3xf32>) -> tensor<2x6xf32>
  return
}

func.func @all_to_all_C9(%a: tensor<4x3xf32>) {
  // expected-error @+1 {{the results are the operands, split and joined again}}
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4x3xf32>) -> tensor<2xf32>
  return
}

func.func @async_done_C1(%a: !stablehlo.future<tensor<2xf32>>) {
  // expected-error @+1 {{the result is what the future holds}}
  "stablehlo.async_done"(%a) : (!stablehlo.future<tensor<2xf32>>) -> tensor<f32>
  return
}

func.func @async_start_C3(%a: tensor<f32>) {
  // expected-error @+1 {{body takes the operands}}
  "stablehlo.async_start"(%a) ({^a(%x: tensor<4xf32>): %y = stablehlo.slice %x [0:2] : (tensor<4xf32>) -> tensor<2xf32> stablehlo.return %y : tensor<2xf32>}) : (tensor<f32>) -> !stablehlo.future<tensor<2xf32>>
  return
}

func.func @async_start_C4(%a: tensor<4xf32>) {
  // expected-error @+1 {{the result is a future of what body gives}}
  "stablehlo.async_start"(%a) ({^a(%x: tensor<4xf32>): %y = stablehlo.slice %x [0:2] : (tensor<4xf32>) -> tensor<2xf32> stablehlo.return %y : tensor<2xf32>}) : (tensor<4xf32>) -> !stablehlo.future<tensor<f32>>
  return
}

func.func @batch_norm_grad_C1(%a: tensor<2xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<2xf32>) {
  // expected-error @+1 {{feature_index is an axis of the operand}}
  "stablehlo.batch_norm_grad"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2xf32>) -> (tensor<2xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

func.func @batch_norm_grad_C2(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<2x3xf16>) {
  // expected-error @+1 {{the operands and results have one element type}}
  "stablehlo.batch_norm_grad"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf16>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

func.func @batch_norm_grad_C3(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<3xf32>) {
  // expected-error @+1 {{the gradients have the operand's shape}}
  "stablehlo.batch_norm_grad"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

func.func @batch_norm_grad_C4(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<2x3xf32>) {
  // expected-error @+1 {{the statistics and their gradients have one shape}}
  "stablehlo.batch_norm_grad"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 0} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

func.func @batch_norm_grad_C5(%a: tensor<2x3xf32>, %b: tensor<1xf32>, %c: tensor<?xf32>, %d: tensor<?xf32>, %e: tensor<2x3xf32>) {
  // expected-error @+1 {{scale has an element for each feature}}
  "stablehlo.batch_norm_grad"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<1xf32>, tensor<?xf32>, tensor<?xf32>, tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<?xf32>, tensor<?xf32>)
  return
}

func.func @batch_norm_inference_C1(%a: tensor<2xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<3xf32>) {
  // expected-error @+1 {{feature_index is an axis of the operand}}
  "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

func.func @batch_norm_inference_C2(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf16>, %d: tensor<3xf32>, %e: tensor<3xf32>) {
  // expected-error @+1 {{the operands and results have one element type}}
  "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf16>, tensor<3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

func.func @batch_norm_inference_C3(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<3xf32>) {
  // expected-error @+1 {{scale has an element for each feature}}
  "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 0} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

func.func @batch_norm_inference_C4(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<2xf32>, %d: tensor<3xf32>, %e: tensor<3xf32>) {
  // expected-error @+1 {{offset is as long as scale}}
  "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<2xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

func.func @batch_norm_inference_C5(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<2xf32>, %e: tensor<3xf32>) {
  // expected-error @+1 {{mean is as long as scale and offset}}
  "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

func.func @batch_norm_inference_C6(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<2xf32>) {
  // expected-error @+1 {{variance is as long as the others}}
  "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2xf32>) -> tensor<2x3xf32>
  return
}

func.func @batch_norm_inference_C7(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<3xf32>) {
  // expected-error @+1 {{the result has the operand's type}}
  "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

func.func @batch_norm_training_C1(%a: tensor<2xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>) {
  // expected-error @+1 {{feature_index is an axis of the operand}}
  "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

func.func @batch_norm_training_C2(%a: tensor<2x3xf16>, %b: tensor<3xf32>, %c: tensor<3xf32>) {
  // expected-error @+1 {{the operands and results have one element type}}
  "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf16>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

func.func @batch_norm_training_C3(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>) {
  // expected-error @+1 {{scale has an element for each feature}}
  "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.5 : f32, feature_index = 0} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

func.func @batch_norm_training_C4(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<2xf32>) {
  // expected-error @+1 {{offset is as long as scale}}
  "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<2xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

func.func @batch_norm_training_C5(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>) {
  // expected-error @+1 {{batch_mean has an element for each feature}}
  "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<2xf32>, tensor<3xf32>)
  return
}

func.func @batch_norm_training_C6(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>) {
  // expected-error @+1 {{batch_var has an element for each feature}}
  "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<4xf32>)
  return
}

func.func @batch_norm_training_C7(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>) {
  // expected-error @+1 {{the output has the operand's type}}
  "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

func.func @bitcast_convert_C1(%a: tensor<2xf32>) {
  // expected-error @+1 {{a last axis makes up for a change of width}}
  stablehlo.bitcast_convert %a : (tensor<2xf32>) -> tensor<2xi8>
  return
}

func.func @bitcast_convert_C2(%a: tensor<2xcomplex<f32>>) {
  // expected-error @+1 {{both or neither of the operand and the result are complex}}
  stablehlo.bitcast_convert %a : (tensor<2xcomplex<f32>>) -> tensor<2x4xi8>
  return
}

func.func @bounds_V1(%a: tensor<4x2xf32>, %b: tensor<i32>) {
  // expected-error @+1 {{bounds are given for each axis, and limit only dynamic ones}}
  stablehlo.set_dimension_size %a, %b, dim = 0 : (tensor<4x2xf32>, tensor<i32>) -> tensor<1x2xf32, #stablehlo.bounds<4, ?>>
  return
}

func.func @broadcast_V1(%a: tensor<2xf32>) {
  // expected-error @+1 {{the result has the new axes and then the operand's}}
  stablehlo.broadcast %a, sizes = [3] : (tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @broadcast_in_dim_C1(%a: tensor<2x1xi1>) {
  // expected-error @+1 {{the result has the operand's element type}}
  stablehlo.broadcast_in_dim %a, dims = [0, 2] : (tensor<2x1xi1>) -> tensor<2x3x4xf32>
  return
}

func.func @broadcast_in_dim_C2(%a: tensor<2x1xf32>) {
  // expected-error @+1 {{each axis of the operand has a broadcast dimension}}
  stablehlo.broadcast_in_dim %a, dims = [0] : (tensor<2x1xf32>) -> tensor<2x3x4xf32>
  return
}

func.func @broadcast_in_dim_C3(%a: tensor<2x1xf32>) {
  // expected-error @+1 {{the broadcast dimensions are axes of the result}}
  stablehlo.broadcast_in_dim %a, dims = [0, 2] : (tensor<2x1xf32>) -> tensor<2x3xf32>
  return
}

func.func @broadcast_in_dim_C4(%a: tensor<2x1xf32>) {
  // expected-error @+1 {{no broadcast dimension is repeated}}
  stablehlo.broadcast_in_dim %a, dims = [0, 0] : (tensor<2x1xf32>) -> tensor<2x3x4xf32>
  return
}

func.func @broadcast_in_dim_C5(%a: tensor<1x2xf32>) {
  // expected-error @+1 {{each size of the operand is 1 or is kept}}
  stablehlo.broadcast_in_dim %a, dims = [0, 2] : (tensor<1x2xf32>) -> tensor<2x3x4xf32>
  return
}

func.func @broadcast_in_dim_C6(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{the quantization follows its axis}}
  stablehlo.broadcast_in_dim %a, dims = [0, 1] : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

func.func @case_C4(%a: tensor<i32>) {
  // expected-error @+1 {{the results have the branches' types}}
  "stablehlo.case"(%a) ({%x = stablehlo.iota dim = 0 : tensor<2xi32> stablehlo.return %x : tensor<2xi32>}, {%x = stablehlo.iota dim = 0 : tensor<2xi32> stablehlo.return %x : tensor<2xi32>}) : (tensor<i32>) -> tensor<i32>
  return
}

func.func @case_I1(%a: tensor<1xi32>) {
  // expected-error @+1 {{index is a scalar}}
  "stablehlo.case"(%a) ({%x = stablehlo.iota dim = 0 : tensor<2xi32> stablehlo.return %x : tensor<2xi32>}, {%x = stablehlo.iota dim = 0 : tensor<2xi32> stablehlo.return %x : tensor<2xi32>}) : (tensor<1xi32>) -> tensor<2xi32>
  return
}

func.func @cholesky_C1(%a: tensor<3x3xf32>) {
  // expected-error @+1 {{the result has the type of a}}
  stablehlo.cholesky %a, lower = true : (tensor<3x3xf32>) -> tensor<3xf32>
  return
}

func.func @cholesky_C2(%a: tensor<3xf32>) {
  // expected-error @+1 {{a holds matrices}}
  stablehlo.cholesky %a, lower = true : (tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @cholesky_C3(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{the matrices are square}}
  stablehlo.cholesky %a, lower = true : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @clamp_C1(%a: tensor<1xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>) {
  // expected-error @+1 {{min is a scalar or has the operand's shape}}
  stablehlo.clamp %a, %b, %c : (tensor<1xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @clamp_C2(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<2xf32>) {
  // expected-error @+1 {{max is a scalar or has the operand's shape}}
  stablehlo.clamp %a, %b, %c : (tensor<f32>, tensor<f32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @clamp_C3(%a: tensor<f32>, %b: tensor<2xi1>, %c: tensor<2xi1>) {
  // expected-error @+1 {{min and max have the operand's element type}}
  stablehlo.clamp %a, %b, %c : (tensor<f32>, tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return
}

func.func @clamp_C4(%a: tensor<f32>, %b: tensor<2xf32>, %c: tensor<2xf32>) {
  // expected-error @+1 {{the result has the operand's type}}
  stablehlo.clamp %a, %b, %c : (tensor<f32>, tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return
}

func.func @collective_broadcast_C1(%a: tensor<3xf32>) {
  // expected-error @+1 {{no replica is in two places}}
  "stablehlo.collective_broadcast"(%a) {replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @collective_broadcast_C2(%a: tensor<3xf32>) {
  // expected-error @+1 {{no replica is negative}}
  "stablehlo.collective_broadcast"(%a) {replica_groups = dense<[[-1, 1]]> : tensor<1x2xi64>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @collective_broadcast_C3(%a: tensor<3xf32>) {
  // expected-error @+1 {{the results have the data's types}}
  "stablehlo.collective_broadcast"(%a) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<3xf32>) -> tensor<f32>
  return
}

func.func @collective_permute_C2(%a: tensor<3xf32>) {
  // expected-error @+1 {{no source is repeated}}
  "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1], [0, 2]]> : tensor<2x2xi64>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @collective_permute_C3(%a: tensor<3xf32>) {
  // expected-error @+1 {{no target is repeated}}
  "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1], [1, 1]]> : tensor<2x2xi64>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @collective_permute_C4(%a: tensor<3xf32>) {
  // expected-error @+1 {{no replica is negative}}
  "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[-1, 1], [1, 2]]> : tensor<2x2xi64>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @collective_permute_C5(%a: tensor<3xf32>) {
  // expected-error @+1 {{the result has the operand's type}}
  "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1], [1, 2]]> : tensor<2x2xi64>} : (tensor<3xf32>) -> tensor<f32>
  return
}

func.func @compare_C1(%a: tensor<2xf32>, %b: tensor<2xi8>) {
  // expected-error @+1 {{the operands have one element type}}
  stablehlo.compare LT, %a, %b, FLOAT : (tensor<2xf32>, tensor<2xi8>) -> tensor<2xi1>
  return
}

func.func @compare_C2(%a: tensor<f32>, %b: tensor<f32>) {
  // expected-error @+1 {{the operands and the result have one shape}}
  stablehlo.compare LT, %a, %b, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<2xi1>
  return
}

func.func @complex_C1(%a: tensor<2xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{the operands have one type}}
  stablehlo.complex %a, %b : (tensor<2xf32>, tensor<f32>) -> tensor<2xcomplex<f32>>
  return
}

func.func @complex_C2(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{the result has the operands' shape}}
  stablehlo.complex %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<complex<f32>>
  return
}

func.func @complex_C3(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{the operands are the result's components}}
  stablehlo.complex %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xcomplex<f64>>
  return
}

func.func @concatenate_C1(%a: tensor<2x3xf32>, %b: tensor<2x1xi1>) {
  // expected-error @+1 {{the inputs have one element type}}
  stablehlo.concatenate %a, %b, dim = 1 : (tensor<2x3xf32>, tensor<2x1xi1>) -> tensor<2x4xf32>
  return
}

func.func @concatenate_C2(%a: tensor<2x3xf32>, %b: tensor<2x1xf32>) {
  // expected-error @+1 {{the inputs differ in shape only along dimension}}
  stablehlo.concatenate %a, %b, dim = 0 : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x4xf32>
  return
}

func.func @concatenate_C4(%a: tensor<3xf32>, %b: tensor<2x1xf32>) {
  // expected-error @+1 {{dimension is an axis of the inputs}}
  stablehlo.concatenate %a, %b, dim = 1 : (tensor<3xf32>, tensor<2x1xf32>) -> tensor<2x4xf32>
  return
}

func.func @concatenate_C5(%a: tensor<2x3xf32>, %b: tensor<2x1xf32>) {
  // expected-error @+1 {{the result has the inputs' element type}}
  stablehlo.concatenate %a, %b, dim = 1 : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x4xi1>
  return
}

func.func @concatenate_C6(%a: tensor<2x3xf32>, %b: tensor<2x1xf32>) {
  // expected-error @+1 {{the result is as long as all the inputs together}}
  stablehlo.concatenate %a, %b, dim = 1 : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2xf32>
  return
}

func.func @constant_C1() {
  // expected-error @+1 {{the result has the value's type}}
  "stablehlo.constant"() {value = dense<1> : tensor<2xi32>} : () -> tensor<i32>
  return
}

func.func @convert_C1(%a: tensor<2xf32>) {
  // expected-error @+1 {{the result has the operand's shape}}
  stablehlo.convert %a : (tensor<2xf32>) -> tensor<i8>
  return
}

func.func @convolution_C1(%a: tensor<1x2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{the operands have one rank, of at least 2}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<raw input_feature_dimension = 1, kernel_output_feature_dimension = 1, output_feature_dimension = 1>, batch_group_count = 1, feature_group_count = 1} : (tensor<1x2xf32>, tensor<2xf32>) -> tensor<1x3xf32>
  return
}

func.func @convolution_C2(%a: tensor<2x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @+1 {{each spatial dimension has a stride}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2, 0], pad = [[1, 0]], lhs_dilate = [1], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x3x6xf32>
  return
}

func.func @convolution_C3(%a: tensor<2x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @+1 {{the strides are positive}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [-1], pad = [[1, 0]], lhs_dilate = [1], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x3x6xf32>
  return
}

func.func @convolution_C5(%a: tensor<2x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @+1 {{each spatial dimension has a dilation of lhs}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]], lhs_dilate = [1, 0], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x3x6xf32>
  return
}

func.func @convolution_C6(%a: tensor<2x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @+1 {{the dilations of lhs are positive}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]], lhs_dilate = [0], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x3x6xf32>
  return
}

func.func @convolution_C7(%a: tensor<2x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @+1 {{each spatial dimension has a dilation of rhs}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]], lhs_dilate = [1], rhs_dilate = [2, 2], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x3x6xf32>
  return
}

func.func @convolution_C8(%a: tensor<2x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @+1 {{the dilations of rhs are positive}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]], lhs_dilate = [1], rhs_dilate = [0], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x3x6xf32>
  return
}

func.func @convolution_C10(%a: tensor<1x2xf32>, %b: tensor<2x3xf32>) {
  // expected-error @+1 {{the batch divides into its groups}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<raw input_feature_dimension = 1, kernel_output_feature_dimension = 1, output_feature_dimension = 1>, batch_group_count = 2, feature_group_count = 1} : (tensor<1x2xf32>, tensor<2x3xf32>) -> tensor<1x3xf32>
  return
}

func.func @convolution_C11(%a: tensor<2x9x3xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @+1 {{the input features divide into their groups}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]], lhs_dilate = [1], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<2x9x3xf32>, tensor<3x2x6xf32>) -> tensor<2x3x6xf32>
  return
}

func.func @convolution_C12(%a: tensor<2x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @+1 {{lhs has N - 2 spatial dimensions}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, 1, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]], lhs_dilate = [1], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x3x6xf32>
  return
}

func.func @convolution_C13(%a: tensor<1x2xf32>, %b: tensor<2x3xf32>) {
  // expected-error @+1 {{each axis of lhs has one role}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<raw input_feature_dimension = 0, kernel_output_feature_dimension = 1, output_feature_dimension = 1>, batch_group_count = 1, feature_group_count = 1} : (tensor<1x2xf32>, tensor<2x3xf32>) -> tensor<1x3xf32>
  return
}

func.func @convolution_C14(%a: tensor<1x1xf32>, %b: tensor<2x3xf32>) {
  // expected-error @+1 {{the kernel takes one group of input features}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<raw input_feature_dimension = 1, kernel_output_feature_dimension = 1, output_feature_dimension = 1>, batch_group_count = 1, feature_group_count = 1} : (tensor<1x1xf32>, tensor<2x3xf32>) -> tensor<1x3xf32>
  return
}

func.func @convolution_C15(%a: tensor<4x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{the output features divide into the batch groups}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, f]x[o, i]->[f, b], window = {} {batch_group_count = 4, feature_group_count = 1} : (tensor<4x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

func.func @convolution_C16(%a: tensor<2x9x4xf32>, %b: tensor<3x2x5xf32>) {
  // expected-error @+1 {{the output features divide into the feature groups}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]], lhs_dilate = [1], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<2x9x4xf32>, tensor<3x2x5xf32>) -> tensor<2x3x6xf32>
  return
}

func.func @convolution_C18(%a: tensor<1x2xf32>, %b: tensor<2x3xf32>) {
  // expected-error @+1 {{each axis of rhs has one role}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<raw input_feature_dimension = 1, kernel_output_feature_dimension = 0, output_feature_dimension = 1>, batch_group_count = 1, feature_group_count = 1} : (tensor<1x2xf32>, tensor<2x3xf32>) -> tensor<1x3xf32>
  return
}

func.func @convolution_C19(%a: tensor<2x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @+1 {{the result has N - 2 spatial dimensions}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, 1, f], window = {stride = [2], pad = [[1, 0]], lhs_dilate = [1], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x3x6xf32>
  return
}

func.func @convolution_C20(%a: tensor<1x2xf32>, %b: tensor<2x3xf32>) {
  // expected-error @+1 {{each axis of the result has one role}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<raw input_feature_dimension = 1, kernel_output_feature_dimension = 1, output_feature_dimension = 0>, batch_group_count = 1, feature_group_count = 1} : (tensor<1x2xf32>, tensor<2x3xf32>) -> tensor<1x3xf32>
  return
}

func.func @convolution_C21(%a: tensor<1x2xf32>, %b: tensor<2x3xf32>) {
  // expected-error @+1 {{there is a feature group}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<raw input_feature_dimension = 1, kernel_output_feature_dimension = 1, output_feature_dimension = 1>, batch_group_count = 1, feature_group_count = 0} : (tensor<1x2xf32>, tensor<2x3xf32>) -> tensor<1x3xf32>
  return
}

func.func @convolution_C22(%a: tensor<1x2xf32>, %b: tensor<2x3xf32>) {
  // expected-error @+1 {{there is a batch group}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<raw input_feature_dimension = 1, kernel_output_feature_dimension = 1, output_feature_dimension = 1>, batch_group_count = 0, feature_group_count = 1} : (tensor<1x2xf32>, tensor<2x3xf32>) -> tensor<1x3xf32>
  return
}

func.func @convolution_C23(%a: tensor<4x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{features and batches are not both grouped}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, f]x[o, i]->[f, b], window = {} {batch_group_count = 2, feature_group_count = 2} : (tensor<4x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

func.func @convolution_C25(%a: tensor<2x9x4xf32>, %b: tensor<3x2x6xf32>) {
  // expected-error @+1 {{the result has the output features of each window of each batch}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]], lhs_dilate = [1], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x3x6xf32>
  return
}

func.func @convolution_C26(%a: tensor<1x2xf32>, %b: tensor<2x3xf32>) {
  // expected-error @+1 {{the result has the operands' rank}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<raw input_feature_dimension = 1, kernel_output_feature_dimension = 1, output_feature_dimension = 1>, batch_group_count = 1, feature_group_count = 1} : (tensor<1x2xf32>, tensor<2x3xf32>) -> tensor<1xf32>
  return
}

func.func @convolution_C27(%a: tensor<4x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2xi1>) {
  // expected-error @+1 {{the operands have one element type}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, f]x[o, i]->[f, b], window = {} {batch_group_count = 2, feature_group_count = 1} : (tensor<4x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2xi1>) -> tensor<2x2xi1>
  return
}

func.func @convolution_C28(%a: tensor<4x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{rhs alone is quantized, or lhs and the result are too, or nothing is}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, f]x[o, i]->[f, b], window = {} {batch_group_count = 2, feature_group_count = 1} : (tensor<4x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2xi1>
  return
}

func.func @convolution_C29(%a: tensor<4x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) {
  // expected-error @+1 {{rhs is quantized along its output features}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, f]x[o, i]->[f, b], window = {} {batch_group_count = 2, feature_group_count = 1} : (tensor<4x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

func.func @convolution_C30(%a: tensor<4x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{the result is quantized along its features}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, f]x[o, i]->[f, b], window = {} {batch_group_count = 2, feature_group_count = 1} : (tensor<4x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

func.func @convolution_C31(%a: tensor<4x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i4:f32, 0.5>>) {
  // expected-error @+1 {{the operands have one storage type}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, f]x[o, i]->[f, b], window = {} {batch_group_count = 2, feature_group_count = 1} : (tensor<4x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i4:f32, 0.5>>) -> tensor<2x2x!quant.uniform<i4:f32, 0.5>>
  return
}

func.func @convolution_C32(%a: tensor<4x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f16, 0.5>>) {
  // expected-error @+1 {{there is one expressed type}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, f]x[o, i]->[f, b], window = {} {batch_group_count = 2, feature_group_count = 1} : (tensor<4x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f16, 0.5>>) -> tensor<2x2x!quant.uniform<i8:f16, 0.5>>
  return
}

func.func @convolution_C33(%a: tensor<4x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32, 0.5:1>>) {
  // expected-error @+1 {{the result is quantized per tensor if rhs is}}
  stablehlo.convolution(%a, %b) dim_numbers = [b, f]x[o, i]->[f, b], window = {} {batch_group_count = 2, feature_group_count = 1} : (tensor<4x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

func.func @convolution_C34(%a: tensor<1x2xf32>, %b: tensor<2x3x!quant.uniform<i8:f16, 0.5>>) {
  // expected-error @+1 {{rhs expresses the element type of lhs and the result}}
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<raw input_feature_dimension = 1, kernel_output_feature_dimension = 1, output_feature_dimension = 1>, batch_group_count = 1, feature_group_count = 1} : (tensor<1x2xf32>, tensor<2x3x!quant.uniform<i8:f16, 0.5>>) -> tensor<1x3xf32>
  return
}

func.func @custom_call_I4(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{backend_config is a dictionary for the typed FFI, and otherwise a string}}
  stablehlo.custom_call @f(%a) {api_version = 0 : i32, backend_config = {}, operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0, 1]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @custom_call_I7(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{an alias joins an operand and a result of one type}}
  stablehlo.custom_call @f(%a) {api_version = 4 : i32, backend_config = {}, operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0, 1]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<2x3xf32>) -> tensor<2x3xi1>
  return
}

func.func @custom_call_V2(%a: tensor<2xf32>) {
  // expected-error @+1 {{each operand and result has a layout, which orders its axes}}
  stablehlo.custom_call @f(%a) {api_version = 4 : i32, backend_config = {}, operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0, 1]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @dot_V1(%a: tensor<2x3xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{the operands are vectors or matrices that can be multiplied}}
  stablehlo.dot %a, %b, precision = [HIGHEST, HIGHEST] : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return
}

func.func @dot_V2(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{the result has the product's shape}}
  stablehlo.dot %a, %b, precision = [HIGHEST, HIGHEST] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<f32>
  return
}

func.func @dot_V3(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{there is at most a precision for each operand}}
  stablehlo.dot %a, %b, precision = [HIGH, HIGHEST, HIGHEST] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

func.func @dot_general_C1(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5xf32>) {
  // expected-error @+1 {{the batching dimensions come in pairs}}
  stablehlo.dot_general %a, %b, batching_dims = [0, 0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, HIGH] : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return
}

func.func @dot_general_C2(%a: tensor<2xf32>, %b: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{the contracting dimensions come in pairs}}
  stablehlo.dot_general %a, %b, contracting_dims = [0, 0] x [0] : (tensor<2xf32>, tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<f32>
  return
}

func.func @dot_general_C3(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5xf32>) {
  // expected-error @+1 {{no dimension of lhs is repeated}}
  stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [0] x [1], precision = [DEFAULT, HIGH] : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return
}

func.func @dot_general_C4(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5xf32>) {
  // expected-error @+1 {{no dimension of rhs is repeated}}
  stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [2] x [0], precision = [DEFAULT, HIGH] : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return
}

func.func @dot_general_C5(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5xf32>) {
  // expected-error @+1 {{lhs has its batching dimensions}}
  stablehlo.dot_general %a, %b, batching_dims = [-1] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, HIGH] : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return
}

func.func @dot_general_C6(%a: tensor<f32>, %b: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{lhs has its contracting dimensions}}
  stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<f32>, tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<f32>
  return
}

func.func @dot_general_C7(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5xf32>) {
  // expected-error @+1 {{rhs has its batching dimensions}}
  stablehlo.dot_general %a, %b, batching_dims = [0] x [-1], contracting_dims = [2] x [1], precision = [DEFAULT, HIGH] : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return
}

func.func @dot_general_C8(%a: tensor<2xf32>, %b: tensor<!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{rhs has its contracting dimensions}}
  stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2xf32>, tensor<!quant.uniform<i8:f32, 0.5>>) -> tensor<f32>
  return
}

func.func @dot_general_C9(%a: tensor<2x3x4xf32>, %b: tensor<4x5xf32>) {
  // expected-error @+1 {{paired batching dimensions have one size}}
  stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, HIGH] : (tensor<2x3x4xf32>, tensor<4x5xf32>) -> tensor<2x3x5xf32>
  return
}

func.func @dot_general_C10(%a: tensor<1xf32>, %b: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{paired contracting dimensions have one size}}
  stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<1xf32>, tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<f32>
  return
}

func.func @dot_general_C11(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5xf32>) {
  // expected-error @+1 {{there is at most a precision for each operand}}
  stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, HIGH, HIGH] : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return
}

func.func @dot_general_C12(%a: tensor<2x2xf32>, %b: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{the result has the batching dimensions, and then the operands' free ones}}
  stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2x2xf32>, tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<f32>
  return
}

func.func @dot_general_C14(%a: tensor<2x!quant.uniform<i8:f16, 0.5>>, %b: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{rhs alone is quantized, or lhs and the result are too, or nothing is}}
  stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2x!quant.uniform<i8:f16, 0.5>>, tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<f32>
  return
}

func.func @dot_general_C15(%a: tensor<2xf32>, %b: tensor<2x!quant.uniform<i8:f32, 0.5:1>>) {
  // expected-error @+1 {{the zero points of rhs are 0}}
  stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2xf32>, tensor<2x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<f32>
  return
}

func.func @dot_general_C16(%a: tensor<2x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{rhs is not quantized along a contracting dimension}}
  stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<2x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32, 0.5>>
  return
}

func.func @dot_general_C17(%a: tensor<2x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i4:f32, 0.5>>) {
  // expected-error @+1 {{the operands have one storage type}}
  stablehlo.dot_general %a, %b, contracting_dims = [1] x [1] : (tensor<2x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i4:f32, 0.5>>) -> tensor<2x2x!quant.uniform<i8:f32, 0.5>>
  return
}

func.func @dot_general_C18(%a: tensor<2x2x!quant.uniform<i8:f16, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{there is one expressed type}}
  stablehlo.dot_general %a, %b, contracting_dims = [1] x [1] : (tensor<2x2x!quant.uniform<i8:f16, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f16, 0.5>>
  return
}

func.func @dot_general_C20(%a: tensor<2xf32>, %b: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{rhs expresses the element type of lhs and the result}}
  stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2xf32>, tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<i8>
  return
}

func.func @dot_general_C21(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{an algorithm comes with the default precision}}
  stablehlo.dot_general %a, %b, contracting_dims = [0] x [0], precision = [DEFAULT, HIGH], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return
}

func.func @dot_general_C22(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{lhs has a component}}
  stablehlo.dot_general %a, %b, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 0, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return
}

func.func @dot_general_C23(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{rhs has a component}}
  stablehlo.dot_general %a, %b, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 0, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return
}

func.func @dot_general_C24(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{there is a primitive operation}}
  stablehlo.dot_general %a, %b, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 0, allow_imprecise_accumulation = false> : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return
}

func.func @dot_general_V1(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{some hardware has the algorithm}}
  stablehlo.dot_general %a, %b, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = true> : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return
}

func.func @dynamic_broadcast_in_dim_C1(%a: tensor<1x2xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{the result has the operand's element type}}
  stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [0, 1] {known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64: 1>} : (tensor<1x2xf32>, tensor<2xi32>) -> tensor<?x2xi1>
  return
}

func.func @dynamic_broadcast_in_dim_C2(%a: tensor<1x2xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{each axis of the operand has a broadcast dimension}}
  stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [0] {known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64: 1>} : (tensor<1x2xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  return
}

func.func @dynamic_broadcast_in_dim_C3(%a: tensor<1x2xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{the broadcast dimensions are axes of the result}}
  stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [0, 1] {known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64: 1>} : (tensor<1x2xf32>, tensor<2xi32>) -> tensor<2xf32>
  return
}

func.func @dynamic_broadcast_in_dim_C4(%a: tensor<1x2xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{no broadcast dimension is repeated}}
  stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [0, 0] {known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64: 1>} : (tensor<1x2xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  return
}

func.func @dynamic_broadcast_in_dim_C5(%a: tensor<1x2xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{each size of the operand is 1 or is kept}}
  stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [0, 1] {known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64: 1>} : (tensor<1x2xf32>, tensor<2xi32>) -> tensor<?x1xf32>
  return
}

func.func @dynamic_broadcast_in_dim_C8(%a: tensor<1x2xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{no known dimension is repeated}}
  stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [0, 1] {known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64: 0>} : (tensor<1x2xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  return
}

func.func @dynamic_broadcast_in_dim_C9(%a: tensor<1x2xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{the dimensions that expand are axes of the operand}}
  stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [0, 1] {known_expanding_dimensions = array<i64: -1>, known_nonexpanding_dimensions = array<i64: 1>} : (tensor<1x2xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  return
}

func.func @dynamic_broadcast_in_dim_C10(%a: tensor<1x2xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{the dimensions that do not expand are axes of the operand}}
  stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [0, 1] {known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64: 2>} : (tensor<1x2xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  return
}

func.func @dynamic_gather_C1(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<3xi32>) {
  // expected-error @+1 {{each axis of the operand is an offset, collapsed or batching dimension}}
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1], start_index_map = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<3xi32>) -> tensor<7x?xf32>
  return
}

func.func @dynamic_gather_C2(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<3xi32>) {
  // expected-error @+1 {{index_vector_dim is an axis of start_indices, or one past the last}}
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = -1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<3xi32>) -> tensor<7x?xf32>
  return
}

func.func @dynamic_gather_C3(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<3xi32>) {
  // expected-error @+1 {{start_index_map is as long as an index vector}}
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<3xi32>) -> tensor<7x?xf32>
  return
}

func.func @dynamic_gather_C5(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<3xi32>) {
  // expected-error @+1 {{offset_dims holds axes of the result}}
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<3xi32>) -> tensor<7x?xf32>
  return
}

func.func @dynamic_gather_C6(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<3xi32>) {
  // expected-error @+1 {{collapsed_slice_dims is ascending}}
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 0], start_index_map = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<3xi32>) -> tensor<7x?xf32>
  return
}

func.func @dynamic_gather_C7(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<3xi32>) {
  // expected-error @+1 {{collapsed_slice_dims holds axes of the operand}}
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [-1, 1], start_index_map = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<3xi32>) -> tensor<7x?xf32>
  return
}

func.func @dynamic_gather_C9(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<3xi32>) {
  // expected-error @+1 {{no indexed dimension is repeated}}
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 0], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<3xi32>) -> tensor<7x?xf32>
  return
}

func.func @dynamic_gather_C10(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<3xi32>) {
  // expected-error @+1 {{start_index_map holds axes of the operand}}
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [-1, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<3xi32>) -> tensor<7x?xf32>
  return
}

func.func @dynamic_gather_C11(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<2xi32>) {
  // expected-error @+1 {{each axis has a slice size}}
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<2xi32>) -> tensor<7x?xf32>
  return
}

func.func @dynamic_gather_C13(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<3xi32>) {
  // expected-error @+1 {{the result has a slice for each index vector}}
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<3xi32>) -> tensor<7xf32>
  return
}

func.func @dynamic_gather_C14(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<3xi32>) {
  // expected-error @+1 {{the result has the operand's element type}}
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<3xi32>) -> tensor<7x?xi1>
  return
}

func.func @dynamic_iota_C1(%a: tensor<1xi32>) {
  // expected-error @+1 {{iota_dimension is an axis of the result}}
  stablehlo.dynamic_iota %a, dim = 0 : (tensor<1xi32>) -> tensor<i32>
  return
}

func.func @dynamic_pad_C1(%a: tensor<3xf32>, %b: tensor<f32>, %c: tensor<1xi32>, %d: tensor<1xi32>, %e: tensor<1xi32>) {
  // expected-error @+1 {{the operand, the padding and the result have one element type}}
  stablehlo.dynamic_pad %a, %b, %c, %d, %e : (tensor<3xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi1>
  return
}

func.func @dynamic_pad_C2(%a: tensor<3xf32>, %b: tensor<f32>, %c: tensor<1xi32>, %d: tensor<1xi32>, %e: tensor<1xi32>) {
  // expected-error @+1 {{each axis has its padding}}
  stablehlo.dynamic_pad %a, %b, %c, %d, %e : (tensor<3xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<f32>
  return
}

func.func @dynamic_reshape_C1(%a: tensor<6xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{the result has the operand's element type}}
  stablehlo.dynamic_reshape %a, %b : (tensor<6xf32>, tensor<2xi32>) -> tensor<?x?xi1>
  return
}

func.func @dynamic_reshape_C2(%a: tensor<6xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{the number of elements stays the same}}
  stablehlo.dynamic_reshape %a, %b : (tensor<6xf32>, tensor<2xi32>) -> tensor<3x3xf32>
  return
}

func.func @dynamic_reshape_C4(%a: tensor<6xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{output_shape has a size for each axis}}
  stablehlo.dynamic_reshape %a, %b : (tensor<6xf32>, tensor<2xi32>) -> tensor<?xf32>
  return
}

func.func @dynamic_slice_C1(%a: tensor<2x3xi1>, %b: tensor<i32>, %c: tensor<i32>) {
  // expected-error @+1 {{the result has the operand's element type}}
  stablehlo.dynamic_slice %a, %b, %c, sizes = [1, 2] : (tensor<2x3xi1>, tensor<i32>, tensor<i32>) -> tensor<1x2xf32>
  return
}

func.func @dynamic_slice_C2(%a: tensor<2x3xf32>, %b: tensor<i32>, %c: tensor<i32>) {
  // expected-error @+1 {{each axis has a start and a size}}
  stablehlo.dynamic_slice %a, %b, %c, sizes = [1] : (tensor<2x3xf32>, tensor<i32>, tensor<i32>) -> tensor<1x2xf32>
  return
}

func.func @dynamic_slice_C4(%a: tensor<2x3xf32>, %b: tensor<i32>, %c: tensor<i32>) {
  // expected-error @+1 {{the slice fits in the operand}}
  stablehlo.dynamic_slice %a, %b, %c, sizes = [1, 4] : (tensor<2x3xf32>, tensor<i32>, tensor<i32>) -> tensor<1x2xf32>
  return
}

func.func @dynamic_slice_C5(%a: tensor<2x3xf32>, %b: tensor<i32>, %c: tensor<i32>) {
  // expected-error @+1 {{the result has the slice's shape}}
  stablehlo.dynamic_slice %a, %b, %c, sizes = [1, 2] : (tensor<2x3xf32>, tensor<i32>, tensor<i32>) -> tensor<1xf32>
  return
}

func.func @dynamic_update_slice_C1(%a: tensor<2x3xf32>, %b: tensor<1x2xf32>, %c: tensor<i32>, %d: tensor<i32>) {
  // expected-error @+1 {{the result has the operand's type}}
  stablehlo.dynamic_update_slice %a, %b, %c, %d : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<i32>, tensor<i32>) -> tensor<2xf32>
  return
}

func.func @dynamic_update_slice_C2(%a: tensor<2x3xf32>, %b: tensor<1x2xi1>, %c: tensor<i32>, %d: tensor<i32>) {
  // expected-error @+1 {{the update has the operand's element type}}
  stablehlo.dynamic_update_slice %a, %b, %c, %d : (tensor<2x3xf32>, tensor<1x2xi1>, tensor<i32>, tensor<i32>) -> tensor<2x3xf32>
  return
}

func.func @dynamic_update_slice_C3(%a: tensor<2xf32>, %b: tensor<1x2xf32>, %c: tensor<i32>, %d: tensor<i32>) {
  // expected-error @+1 {{the update has the operand's rank}}
  stablehlo.dynamic_update_slice %a, %b, %c, %d : (tensor<2xf32>, tensor<1x2xf32>, tensor<i32>, tensor<i32>) -> tensor<2xf32>
  return
}

func.func @dynamic_update_slice_C5(%a: tensor<2x3xf32>, %b: tensor<1x2xf32>, %c: tensor<i32>, %d: tensor<i8>) {
  // expected-error @+1 {{the starts have one type}}
  stablehlo.dynamic_update_slice %a, %b, %c, %d : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<i32>, tensor<i8>) -> tensor<2x3xf32>
  return
}

func.func @fft_C1(%a: tensor<f32>) {
  // expected-error @+1 {{the operand has the transform's dimensions}}
  stablehlo.fft %a, type = RFFT, length = [8] : (tensor<f32>) -> tensor<5xcomplex<f32>>
  return
}

func.func @fft_C2(%a: tensor<8xf32>) {
  // expected-error @+1 {{the element types suit the kind of transform}}
  stablehlo.fft %a, type = RFFT, length = [8] : (tensor<8xf32>) -> tensor<5xf16>
  return
}

func.func @fft_C3(%a: tensor<2x2x2x5xcomplex<f32>>) {
  // expected-error @+1 {{the transform has 1 to 3 dimensions}}
  stablehlo.fft %a, type = IRFFT, length = [2, 2, 8, 0] : (tensor<2x2x2x5xcomplex<f32>>) -> tensor<2x2x2x8xf32>
  return
}

func.func @fft_C4(%a: tensor<8xf32>) {
  // expected-error @+1 {{the operand's last axes suit fft_length}}
  stablehlo.fft %a, type = RFFT, length = [0] : (tensor<8xf32>) -> tensor<5xcomplex<f32>>
  return
}

func.func @fft_C5(%a: tensor<8xf32>) {
  // expected-error @+1 {{the shape stays the same, but for the last axis of a real transform}}
  stablehlo.fft %a, type = RFFT, length = [8] : (tensor<8xf32>) -> tensor<complex<f32>>
  return
}

func.func @gather_C1(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{each axis of the operand is an offset, collapsed or batching dimension}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], start_index_map = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1, 4>} : (tensor<5x3x4xf32>, tensor<7x2xi32>) -> tensor<7x4xf32>
  return
}

func.func @gather_C2(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{index_vector_dim is an axis of start_indices, or one past the last}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = -1>, slice_sizes = array<i64: 1, 1, 4>} : (tensor<5x3x4xf32>, tensor<7x2xi32>) -> tensor<7x4xf32>
  return
}

func.func @gather_C3(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{start_index_map is as long as an index vector}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1, 4>} : (tensor<5x3x4xf32>, tensor<7x2xi32>) -> tensor<7x4xf32>
  return
}

func.func @gather_C5(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{offset_dims holds axes of the result}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1, 4>} : (tensor<5x3x4xf32>, tensor<7x2xi32>) -> tensor<7x4xf32>
  return
}

func.func @gather_C6(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{no collapsed or batching dimension is repeated}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 0], start_index_map = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1, 4>} : (tensor<5x3x4xf32>, tensor<7x2xi32>) -> tensor<7x4xf32>
  return
}

func.func @gather_C7(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{collapsed_slice_dims is sorted}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [1, 0], start_index_map = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1, 4>} : (tensor<5x3x4xf32>, tensor<7x2xi32>) -> tensor<7x4xf32>
  return
}

func.func @gather_C8(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{collapsed_slice_dims holds axes of the operand}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [-1, 1], start_index_map = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1, 4>} : (tensor<5x3x4xf32>, tensor<7x2xi32>) -> tensor<7x4xf32>
  return
}

func.func @gather_C9(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{a collapsed dimension has a slice size of at most 1}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2, 4>} : (tensor<5x3x4xf32>, tensor<7x2xi32>) -> tensor<7x4xf32>
  return
}

func.func @gather_C10(%a: tensor<3x3x4xf32>, %b: tensor<3x3xi32>) {
  // expected-error @+1 {{operand_batching_dims is sorted}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [2], operand_batching_dims = [0, -1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2>} : (tensor<3x3x4xf32>, tensor<3x3xi32>) -> tensor<3x3x2xf32>
  return
}

func.func @gather_C11(%a: tensor<3x3x4xf32>, %b: tensor<3x3xi32>) {
  // expected-error @+1 {{operand_batching_dims holds axes of the operand}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [2], operand_batching_dims = [-1, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2>} : (tensor<3x3x4xf32>, tensor<3x3xi32>) -> tensor<3x3x2xf32>
  return
}

func.func @gather_C12(%a: tensor<3x3x4xf32>, %b: tensor<3x3xi32>) {
  // expected-error @+1 {{a batching dimension has a slice size of at most 1}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 2, 1>} : (tensor<3x3x4xf32>, tensor<3x3xi32>) -> tensor<3x3x2xf32>
  return
}

func.func @gather_C13(%a: tensor<3x3x4xf32>, %b: tensor<3x3xi32>) {
  // expected-error @+1 {{no batching dimension of start_indices is repeated}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 0], start_index_map = [2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2>} : (tensor<3x3x4xf32>, tensor<3x3xi32>) -> tensor<3x3x2xf32>
  return
}

func.func @gather_C14(%a: tensor<3x3x4xf32>, %b: tensor<3x3xi32>) {
  // expected-error @+1 {{start_indices_batching_dims holds axes of start_indices}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 2], start_index_map = [2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2>} : (tensor<3x3x4xf32>, tensor<3x3xi32>) -> tensor<3x3x2xf32>
  return
}

func.func @gather_C16(%a: tensor<3x3x4xf32>, %b: tensor<3x3xi32>) {
  // expected-error @+1 {{the batching dimensions come in pairs}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [2], operand_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2>} : (tensor<3x3x4xf32>, tensor<3x3xi32>) -> tensor<3x3x2xf32>
  return
}

func.func @gather_C17(%a: tensor<2x3x4xf32>, %b: tensor<3x3xi32>) {
  // expected-error @+1 {{paired batching dimensions have one size}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2>} : (tensor<2x3x4xf32>, tensor<3x3xi32>) -> tensor<3x3x2xf32>
  return
}

func.func @gather_C18(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{no indexed or batching dimension is repeated}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1, 4>} : (tensor<5x3x4xf32>, tensor<7x2xi32>) -> tensor<7x4xf32>
  return
}

func.func @gather_C19(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{start_index_map holds axes of the operand}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [-1, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1, 4>} : (tensor<5x3x4xf32>, tensor<7x2xi32>) -> tensor<7x4xf32>
  return
}

func.func @gather_C20(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{each axis has a slice size}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>) -> tensor<7x4xf32>
  return
}

func.func @gather_C21(%a: tensor<5x3x3xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{a slice fits in the operand}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1, 4>} : (tensor<5x3x3xf32>, tensor<7x2xi32>) -> tensor<7x4xf32>
  return
}

func.func @gather_C22(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{the result has a slice for each index vector}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1, 4>} : (tensor<5x3x4xf32>, tensor<7x2xi32>) -> tensor<4xf32>
  return
}

func.func @gather_C23(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>) {
  // expected-error @+1 {{the result has the operand's element type}}
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1, 4>} : (tensor<5x3x4xf32>, tensor<7x2xi32>) -> tensor<7x4xi1>
  return
}

func.func @get_dimension_size_C1(%a: tensor<f32>) {
  // expected-error @+1 {{dimension is an axis of the operand}}
  stablehlo.get_dimension_size %a, dim = 0 : (tensor<f32>) -> tensor<i32>
  return
}

func.func @get_dimension_size_V1(%a: tensor<?xf32>) {
  // expected-error @+1 {{the result is a scalar}}
  stablehlo.get_dimension_size %a, dim = 0 : (tensor<?xf32>) -> tensor<1xi32>
  return
}

func.func @get_tuple_element_C1(%a: tuple<tensor<2xf32>>) {
  // expected-error @+1 {{the tuple has the index}}
  stablehlo.get_tuple_element %a[1] : (tuple<tensor<2xf32>>) -> tensor<2xf32>
  return
}

func.func @get_tuple_element_C2(%a: tuple<tensor<f32>>) {
  // expected-error @+1 {{the result has the element's type}}
  stablehlo.get_tuple_element %a[0] : (tuple<tensor<f32>>) -> tensor<2xf32>
  return
}

func.func @if_C3(%a: tensor<i1>) {
  // expected-error @+1 {{the results have the branches' types}}
  "stablehlo.if"(%a) ({%x = stablehlo.iota dim = 0 : tensor<2xi32> stablehlo.return %x : tensor<2xi32>}, {%x = stablehlo.iota dim = 0 : tensor<2xi32> stablehlo.return %x : tensor<2xi32>}) : (tensor<i1>) -> tensor<i32>
  return
}

func.func @if_I1(%a: tensor<1xi1>) {
  // expected-error @+1 {{pred is a scalar}}
  "stablehlo.if"(%a) ({%x = stablehlo.iota dim = 0 : tensor<2xi32> stablehlo.return %x : tensor<2xi32>}, {%x = stablehlo.iota dim = 0 : tensor<2xi32> stablehlo.return %x : tensor<2xi32>}) : (tensor<1xi1>) -> tensor<2xi32>
  return
}

func.func @infeed_V1(%a: !stablehlo.token) {
  // expected-error @+1 {{each tensor has a layout, which is a list of integers}}
  "stablehlo.infeed"(%a) {layout = [[0]]} : (!stablehlo.token) -> (!stablehlo.token)
  return
}

func.func @iota_C1() {
  // expected-error @+1 {{iota_dimension is an axis of the result}}
  stablehlo.iota dim = 1 : tensor<2xi32>
  return
}

func.func @is_finite_C1(%a: tensor<2xf32>) {
  // expected-error @+1 {{the result has the operand's shape}}
  stablehlo.is_finite %a : (tensor<2xf32>) -> tensor<i1>
  return
}

func.func @map_C1(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{the inputs and the result have one shape}}
  "stablehlo.map"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {dimensions = array<i64: 0>} : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return
}

func.func @map_C3(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{dimensions lists all axes in order}}
  "stablehlo.map"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {dimensions = array<i64: 1>} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @map_C4(%a: tensor<2xi8>, %b: tensor<2xi8>) {
  // expected-error @+1 {{computation takes an element of each input and gives one of the result}}
  "stablehlo.map"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {dimensions = array<i64: 0>} : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  return
}

func.func @multiply_C1(%a: tensor<2xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{the operands and the result have one type}}
  stablehlo.multiply %a, %b : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return
}

func.func @negate_C1(%a: tensor<?x2xf32, #stablehlo.bounds<4, ?>>) {
  // expected-error @+1 {{the result has the operand's type}}
  stablehlo.negate %a : (tensor<?x2xf32, #stablehlo.bounds<4, ?>>) -> tensor<2xf32>
  return
}

func.func @optimization_barrier_C1(%a: tensor<2xf32>) {
  // expected-error @+1 {{the results have the operands' types}}
  "stablehlo.optimization_barrier"(%a) : (tensor<2xf32>) -> tensor<f32>
  return
}

func.func @pad_C1(%a: tensor<3xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{the operand, the padding and the result have one element type}}
  stablehlo.pad %a, %b, low = [1], high = [-1], interior = [1] : (tensor<3xf32>, tensor<f32>) -> tensor<5xi1>
  return
}

func.func @pad_C2(%a: tensor<f32>, %b: tensor<f32>) {
  // expected-error @+1 {{each axis has its padding}}
  stablehlo.pad %a, %b, low = [1], high = [-1], interior = [1] : (tensor<f32>, tensor<f32>) -> tensor<5xf32>
  return
}

func.func @pad_C3(%a: tensor<3xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{no interior padding is negative}}
  stablehlo.pad %a, %b, low = [1], high = [-1], interior = [-1] : (tensor<3xf32>, tensor<f32>) -> tensor<5xf32>
  return
}

func.func @pad_C4(%a: tensor<3xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{the result has the padded shape}}
  stablehlo.pad %a, %b, low = [1], high = [-1], interior = [1] : (tensor<3xf32>, tensor<f32>) -> tensor<f32>
  return
}

func.func @partition_id_V1() {
  // expected-error @+1 {{the result is a scalar}}
  stablehlo.partition_id : tensor<1xui32>
  return
}

func.func @quantized_C12(%a: tensor<2x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>>) {
  // expected-error @+1 {{the quantized axis is one of the tensor's}}
  stablehlo.dot_general %a, %b, contracting_dims = [1] x [1] : (tensor<2x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32, 0.5>>
  return
}

func.func @quantized_C13(%a: tensor<1x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{each slice along the quantized axis has a scale}}
  stablehlo.broadcast_in_dim %a, dims = [1, 0] : (tensor<1x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

func.func @real_dynamic_slice_V1(%a: tensor<4xi1>, %b: tensor<1xi32>, %c: tensor<1xi32>, %d: tensor<1xi32>) {
  // expected-error @+1 {{the result has the operand's element type}}
  stablehlo.real_dynamic_slice %a, %b, %c, %d : (tensor<4xi1>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

func.func @real_dynamic_slice_V2(%a: tensor<f32>, %b: tensor<1xi32>, %c: tensor<1xi32>, %d: tensor<1xi32>) {
  // expected-error @+1 {{each axis has a start, a limit and a stride}}
  stablehlo.real_dynamic_slice %a, %b, %c, %d : (tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

func.func @recv_C5(%a: !stablehlo.token) {
  // expected-error @+1 {{the channel's type suits is_host_transfer}}
  "stablehlo.recv"(%a) {channel_handle = #stablehlo.channel_handle<handle = 5, type = 0>} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)
  return
}

func.func @reduce_C4(%a: tensor<2x3xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{the dimensions are axes of the inputs}}
  stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [0, 2] : (tensor<2x3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

func.func @reduce_C5(%a: tensor<2x3x4xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{no dimension is repeated}}
  stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [0, 0] : (tensor<2x3x4xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

func.func @reduce_C6(%a: tensor<2x3x4xf32>, %b: tensor<i8>) {
  // expected-error @+1 {{body combines two values for each input, which suit its initial value}}
  stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [0, 2] : (tensor<2x3x4xf32>, tensor<i8>) -> tensor<3xf32>
  return
}

func.func @reduce_C7(%a: tensor<2x3x4xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{the results have the axes that are not reduced}}
  stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [0] : (tensor<2x3x4xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

func.func @reduce_C8(%a: tensor<2x3x4xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{the results have the element types that body gives}}
  stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [0, 2] : (tensor<2x3x4xf32>, tensor<f32>) -> tensor<3xi1>
  return
}

func.func @reduce_precision_C1(%a: tensor<2xf32>) {
  // expected-error @+1 {{the result has the operand's type}}
  stablehlo.reduce_precision %a, format = e5m2 : (tensor<2xf32>) -> tensor<f32>
  return
}

func.func @reduce_scatter_C1(%a: tensor<5x2xf32>) {
  // expected-error @+1 {{the operand divides into results}}
  "stablehlo.reduce_scatter"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<5x2xf32>) -> tensor<3x2xf32>
  return
}

func.func @reduce_scatter_C2(%a: tensor<2xf32>) {
  // expected-error @+1 {{scatter_dimension is an axis of the operand, whose rank the result has}}
  "stablehlo.reduce_scatter"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<2xf32>) -> tensor<3x2xf32>
  return
}

func.func @reduce_scatter_C3(%a: tensor<6x2xf32>) {
  // expected-error @+1 {{no replica is in two places}}
  "stablehlo.reduce_scatter"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension = 0, replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<6x2xf32>) -> tensor<3x2xf32>
  return
}

func.func @reduce_scatter_C5(%a: tensor<6x2xf32>) {
  // expected-error @+1 {{the replicas are numbered from 0, without a gap}}
  "stablehlo.reduce_scatter"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension = 0, replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<6x2xf32>) -> tensor<3x2xf32>
  return
}

func.func @reduce_scatter_C6(%a: tensor<6x2xf32>) {
  // expected-error @+1 {{global device ids come with groups and a channel}}
  "stablehlo.reduce_scatter"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 0, type = 1>} : (tensor<6x2xf32>) -> tensor<3x2xf32>
  return
}

func.func @reduce_scatter_C7(%a: tensor<6x2xf32>) {
  // expected-error @+1 {{computation combines two scalars}}
  "stablehlo.reduce_scatter"(%a) ({^a(%x: tensor<i8>, %y: tensor<i8>): stablehlo.return %x : tensor<i8>}) {scatter_dimension = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<6x2xf32>) -> tensor<3x2xf32>
  return
}

func.func @reduce_scatter_C8(%a: tensor<2x6xf32>) {
  // expected-error @+1 {{the result differs from the operand only along scatter_dimension}}
  "stablehlo.reduce_scatter"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<2x6xf32>) -> tensor<3x2xf32>
  return
}

func.func @reduce_scatter_C9(%a: tensor<6x2xf32>) {
  // expected-error @+1 {{the result has the element type that computation gives}}
  "stablehlo.reduce_scatter"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<6x2xf32>) -> tensor<3x2xi1>
  return
}

func.func @reduce_window_C4(%a: tensor<f32>, %b: tensor<f32>) {
  // expected-error @+1 {{the window has a size along each axis}}
  "stablehlo.reduce_window"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, base_dilations = array<i64: 1>, window_dilations = array<i64: 1>, padding = dense<1> : tensor<1x2xi64>} : (tensor<f32>, tensor<f32>) -> tensor<4xf32>
  return
}

func.func @reduce_window_C5(%a: tensor<6xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{the window is not empty}}
  "stablehlo.reduce_window"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 0>, window_strides = array<i64: 2>, base_dilations = array<i64: 1>, window_dilations = array<i64: 1>, padding = dense<1> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

func.func @reduce_window_C6(%a: tensor<6xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{each axis has a stride}}
  "stablehlo.reduce_window"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2, 0>, base_dilations = array<i64: 1>, window_dilations = array<i64: 1>, padding = dense<1> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

func.func @reduce_window_C7(%a: tensor<6xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{the strides are positive}}
  "stablehlo.reduce_window"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 0>, base_dilations = array<i64: 1>, window_dilations = array<i64: 1>, padding = dense<1> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

func.func @reduce_window_C8(%a: tensor<6xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{each axis has a base dilation}}
  "stablehlo.reduce_window"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, base_dilations = array<i64: 1, 0>, window_dilations = array<i64: 1>, padding = dense<1> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

func.func @reduce_window_C9(%a: tensor<6xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{the base dilations are positive}}
  "stablehlo.reduce_window"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, base_dilations = array<i64: 0>, window_dilations = array<i64: 1>, padding = dense<1> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

func.func @reduce_window_C10(%a: tensor<6xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{each axis has a window dilation}}
  "stablehlo.reduce_window"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, base_dilations = array<i64: 1>, window_dilations = array<i64: 1, 0>, padding = dense<1> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

func.func @reduce_window_C11(%a: tensor<6xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{the window dilations are positive}}
  "stablehlo.reduce_window"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, base_dilations = array<i64: 1>, window_dilations = array<i64: 0>, padding = dense<1> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

func.func @reduce_window_C12(%a: tensor<6xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{each axis has a low and a high padding}}
  "stablehlo.reduce_window"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, base_dilations = array<i64: 1>, window_dilations = array<i64: 1>, padding = dense<1> : tensor<1xi64>} : (tensor<6xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

func.func @reduce_window_C13(%a: tensor<6xf32>, %b: tensor<i1>) {
  // expected-error @+1 {{body combines two values for each input, which suit its initial value}}
  "stablehlo.reduce_window"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, base_dilations = array<i64: 1>, window_dilations = array<i64: 1>, padding = dense<1> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<i1>) -> tensor<4xf32>
  return
}

func.func @reduce_window_C15(%a: tensor<6xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{the results have an element for each window}}
  "stablehlo.reduce_window"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, base_dilations = array<i64: 1>, window_dilations = array<i64: 1>, padding = dense<1> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

func.func @reduce_window_C16(%a: tensor<6xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{the results have the element types that body gives}}
  "stablehlo.reduce_window"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, base_dilations = array<i64: 1>, window_dilations = array<i64: 1>, padding = dense<1> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<f32>) -> tensor<4xi1>
  return
}

func.func @reduce_window_V1(%a: tensor<6xf32>, %b: tensor<1xf32>) {
  // expected-error @+1 {{body works on scalars, or on parts of a window}}
  "stablehlo.reduce_window"(%a, %b) ({^a(%x: tensor<1xf32>, %y: tensor<1xf32>): stablehlo.return %x : tensor<1xf32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, base_dilations = array<i64: 1>, window_dilations = array<i64: 1>, padding = dense<1> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<1xf32>) -> tensor<4xf32>
  return
}

func.func @reshape_C1(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{the result has the operand's element type}}
  stablehlo.reshape %a : (tensor<2x3xf32>) -> tensor<6xi8>
  return
}

func.func @reshape_C2(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{the number of elements stays the same}}
  stablehlo.reshape %a : (tensor<2x3xf32>) -> tensor<f32>
  return
}

func.func @reshape_C3(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{the quantized axis is neither split nor moved}}
  stablehlo.reshape %a : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

func.func @reverse_C1(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{the result has the operand's type}}
  stablehlo.reverse %a, dims = [0, 1] : (tensor<2x3xf32>) -> tensor<2xf32>
  return
}

func.func @reverse_C2(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{no dimension is repeated}}
  stablehlo.reverse %a, dims = [0, 0] : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @reverse_C3(%a: tensor<2xf32>) {
  // expected-error @+1 {{the dimensions are axes of the operand}}
  stablehlo.reverse %a, dims = [0, 1] : (tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @rng_C1(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<1xi64>) {
  // expected-error @+1 {{the bounds and the result have one element type}}
  stablehlo.rng %a, %b, %c, distribution = NORMAL : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<2xi8>
  return
}

func.func @rng_I3(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<1xi64>) {
  // expected-error @+1 {{shape has a size for each axis}}
  stablehlo.rng %a, %b, %c, distribution = NORMAL : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<f32>
  return
}

func.func @rng_bit_generator_C1(%a: tensor<2xui64>) {
  // expected-error @+1 {{the state keeps its shape}}
  stablehlo.rng_bit_generator %a, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<ui64>, tensor<3xui32>)
  return
}

func.func @scatter_C2(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<7x4xf32>) {
  // expected-error @+1 {{each axis of the inputs is a window, inserted or batching dimension}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<7x4xf32>) -> tensor<5x3x4xf32>
  return
}

func.func @scatter_C4(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<7x4xf32>) {
  // expected-error @+1 {{the updates have a window for each index vector, which fits in the inputs}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<7x4xf32>) -> tensor<5x3x4xf32>
  return
}

func.func @scatter_C8(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<4xf32>) {
  // expected-error @+1 {{update_window_dims holds axes of the updates}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<4xf32>) -> tensor<5x3x4xf32>
  return
}

func.func @scatter_C9(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<7x4xf32>) {
  // expected-error @+1 {{no inserted or batching dimension is repeated}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0, 0], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<7x4xf32>) -> tensor<5x3x4xf32>
  return
}

func.func @scatter_C10(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<7x4xf32>) {
  // expected-error @+1 {{inserted_window_dims is sorted}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [1, 0], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<7x4xf32>) -> tensor<5x3x4xf32>
  return
}

func.func @scatter_C11(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<7x4xf32>) {
  // expected-error @+1 {{inserted_window_dims holds axes of the inputs}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [-1, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<7x4xf32>) -> tensor<5x3x4xf32>
  return
}

func.func @scatter_C12(%a: tensor<3x3x4xf32>, %b: tensor<3x3xi32>, %c: tensor<3x3x2xf32>) {
  // expected-error @+1 {{input_batching_dims is sorted}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], input_batching_dims = [1, 0], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>} : (tensor<3x3x4xf32>, tensor<3x3xi32>, tensor<3x3x2xf32>) -> tensor<3x3x4xf32>
  return
}

func.func @scatter_C13(%a: tensor<3x3x4xf32>, %b: tensor<3x3xi32>, %c: tensor<3x3x2xf32>) {
  // expected-error @+1 {{input_batching_dims holds axes of the inputs}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], input_batching_dims = [-1, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>} : (tensor<3x3x4xf32>, tensor<3x3xi32>, tensor<3x3x2xf32>) -> tensor<3x3x4xf32>
  return
}

func.func @scatter_C14(%a: tensor<3x3x4xf32>, %b: tensor<3x3xi32>, %c: tensor<3x3x2xf32>) {
  // expected-error @+1 {{no batching dimension of scatter_indices is repeated}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 0], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>} : (tensor<3x3x4xf32>, tensor<3x3xi32>, tensor<3x3x2xf32>) -> tensor<3x3x4xf32>
  return
}

func.func @scatter_C15(%a: tensor<3x3x4xf32>, %b: tensor<3xi32>, %c: tensor<3x3x2xf32>) {
  // expected-error @+1 {{scatter_indices_batching_dims holds axes of scatter_indices}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>} : (tensor<3x3x4xf32>, tensor<3xi32>, tensor<3x3x2xf32>) -> tensor<3x3x4xf32>
  return
}

func.func @scatter_C16(%a: tensor<3x3x4xf32>, %b: tensor<3x3xi32>, %c: tensor<3x3x2xf32>) {
  // expected-error @+1 {{index_vector_dim is no batching dimension}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 0>} : (tensor<3x3x4xf32>, tensor<3x3xi32>, tensor<3x3x2xf32>) -> tensor<3x3x4xf32>
  return
}

func.func @scatter_C17(%a: tensor<3x3x4xf32>, %b: tensor<3x3xi32>, %c: tensor<3x3x2xf32>) {
  // expected-error @+1 {{the batching dimensions come in pairs}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], input_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>} : (tensor<3x3x4xf32>, tensor<3x3xi32>, tensor<3x3x2xf32>) -> tensor<3x3x4xf32>
  return
}

func.func @scatter_C18(%a: tensor<2x3x4xf32>, %b: tensor<3x3xi32>, %c: tensor<3x3x2xf32>) {
  // expected-error @+1 {{paired batching dimensions have one size}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>} : (tensor<2x3x4xf32>, tensor<3x3xi32>, tensor<3x3x2xf32>) -> tensor<2x3x4xf32>
  return
}

func.func @scatter_C19(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<7x4xf32>) {
  // expected-error @+1 {{scatter_dims_to_operand_dims is as long as an index vector}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<7x4xf32>) -> tensor<5x3x4xf32>
  return
}

func.func @scatter_C20(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<7x4xf32>) {
  // expected-error @+1 {{no indexed or batching dimension is repeated}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 0], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<7x4xf32>) -> tensor<5x3x4xf32>
  return
}

func.func @scatter_C21(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<7x4xf32>) {
  // expected-error @+1 {{scatter_dims_to_operand_dims holds axes of the inputs}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [-1, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<7x4xf32>) -> tensor<5x3x4xf32>
  return
}

func.func @scatter_C22(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<7x4xf32>) {
  // expected-error @+1 {{index_vector_dim is an axis of scatter_indices, or one past the last}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = -1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<7x4xf32>) -> tensor<5x3x4xf32>
  return
}

func.func @scatter_C23(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<7x4xf32>) {
  // expected-error @+1 {{update_computation combines two scalars for each input}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<i1>, %y: tensor<i1>): stablehlo.return %x : tensor<i1>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<7x4xf32>) -> tensor<5x3x4xf32>
  return
}

func.func @scatter_C24(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<7x4xf32>) {
  // expected-error @+1 {{the results have the inputs' shapes}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<7x4xf32>) -> tensor<3x4xf32>
  return
}

func.func @scatter_C25(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<7x4xf32>) {
  // expected-error @+1 {{the results have the element types that update_computation gives}}
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<7x4xf32>) -> tensor<5x3x4xi1>
  return
}

func.func @select_C1(%a: tensor<2xi1>, %b: tensor<f32>, %c: tensor<f32>) {
  // expected-error @+1 {{pred is a scalar or has the shape of the choices}}
  stablehlo.select %a, %b, %c : (tensor<2xi1>, tensor<f32>, tensor<f32>) -> tensor<f32>
  return
}

func.func @select_C2(%a: tensor<2xi1>, %b: tensor<2xf32>, %c: tensor<2xf32>) {
  // expected-error @+1 {{the choices and the result have one type}}
  stablehlo.select %a, %b, %c : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return
}

func.func @select_and_scatter_C1(%a: tensor<6xi8>, %b: tensor<3xf32>, %c: tensor<f32>) {
  // expected-error @+1 {{source has the operand's element type}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, padding = dense<0> : tensor<1x2xi64>} : (tensor<6xi8>, tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

func.func @select_and_scatter_C2(%a: tensor<6xf32>, %b: tensor<3xf32>, %c: tensor<f32>) {
  // expected-error @+1 {{source has an element for each window}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, padding = dense<0> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

func.func @select_and_scatter_C4(%a: tensor<6xf32>, %b: tensor<3xf32>, %c: tensor<f32>) {
  // expected-error @+1 {{the window has a size along each axis}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_strides = array<i64: 2>, padding = dense<0> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

func.func @select_and_scatter_C5(%a: tensor<6xf32>, %b: tensor<3xf32>, %c: tensor<f32>) {
  // expected-error @+1 {{the window is not empty}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 0>, window_strides = array<i64: 2>, padding = dense<0> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

func.func @select_and_scatter_C6(%a: tensor<6xf32>, %b: tensor<3xf32>, %c: tensor<f32>) {
  // expected-error @+1 {{each axis has a stride}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2, 0>, padding = dense<0> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

func.func @select_and_scatter_C7(%a: tensor<6xf32>, %b: tensor<3xf32>, %c: tensor<f32>) {
  // expected-error @+1 {{the strides are positive}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 0>, padding = dense<0> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

func.func @select_and_scatter_C8(%a: tensor<6xf32>, %b: tensor<3xf32>, %c: tensor<f32>) {
  // expected-error @+1 {{each axis has a low and a high padding}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, padding = dense<0> : tensor<1xi64>} : (tensor<6xf32>, tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

func.func @select_and_scatter_C9(%a: tensor<6xf32>, %b: tensor<3xf32>, %c: tensor<f32>) {
  // expected-error @+1 {{select compares two elements of the operand}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<i8>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, padding = dense<0> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

func.func @select_and_scatter_C10(%a: tensor<6xf32>, %b: tensor<3xf32>, %c: tensor<i1>) {
  // expected-error @+1 {{scatter combines two scalars, which suit init_value}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, padding = dense<0> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<3xf32>, tensor<i1>) -> tensor<6xf32>
  return
}

func.func @select_and_scatter_C11(%a: tensor<6xf32>, %b: tensor<3xf32>, %c: tensor<f32>) {
  // expected-error @+1 {{the result has the operand's shape}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, padding = dense<0> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<3xf32>, tensor<f32>) -> tensor<f32>
  return
}

func.func @select_and_scatter_C12(%a: tensor<6xf32>, %b: tensor<3xf32>, %c: tensor<f32>) {
  // expected-error @+1 {{the result has the element type that scatter gives}}
  "stablehlo.select_and_scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, padding = dense<0> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<3xf32>, tensor<f32>) -> tensor<6xi1>
  return
}

func.func @send_C5(%a: tensor<2xf32>, %b: !stablehlo.token) {
  // expected-error @+1 {{the channel's type suits is_host_transfer}}
  "stablehlo.send"(%a, %b) {channel_handle = #stablehlo.channel_handle<handle = 5, type = 0>, is_host_transfer = true} : (tensor<2xf32>, !stablehlo.token) -> !stablehlo.token
  return
}

func.func @set_dimension_size_V1(%a: tensor<4x2xf32>, %b: tensor<i32>) {
  // expected-error @+1 {{size is a scalar, and dimension is an axis of the operand}}
  stablehlo.set_dimension_size %a, %b, dim = -1 : (tensor<4x2xf32>, tensor<i32>) -> tensor<?x2xf32, #stablehlo.bounds<4, ?>>
  return
}

func.func @set_dimension_size_V2(%a: tensor<2xf32>, %b: tensor<i32>) {
  // expected-error @+1 {{the result differs from the operand only along dimension}}
  stablehlo.set_dimension_size %a, %b, dim = 0 : (tensor<2xf32>, tensor<i32>) -> tensor<?x2xf32, #stablehlo.bounds<4, ?>>
  return
}

func.func @slice_C1(%a: tensor<6xi1>) {
  // expected-error @+1 {{the result has the operand's element type}}
  stablehlo.slice %a [1:6:2] : (tensor<6xi1>) -> tensor<3xf32>
  return
}

func.func @slice_C2(%a: tensor<f32>) {
  // expected-error @+1 {{each axis has a start, a limit and a stride}}
  "stablehlo.async_start"(%a) ({^a(%x: tensor<f32>): %y = stablehlo.slice %x [0:2] : (tensor<f32>) -> tensor<2xf32> stablehlo.return %y : tensor<2xf32>}) : (tensor<f32>) -> !stablehlo.future<tensor<2xf32>>
  return
}

func.func @slice_C3(%a: tensor<5xf32>) {
  // expected-error @+1 {{the slice lies within the operand}}
  stablehlo.slice %a [1:6:2] : (tensor<5xf32>) -> tensor<3xf32>
  return
}

func.func @slice_C5(%a: tensor<6xf32>) {
  // expected-error @+1 {{the result has the slice's shape}}
  stablehlo.slice %a [1:6:2] : (tensor<6xf32>) -> tensor<f32>
  return
}

func.func @sort_C2(%a: tensor<4xf32>) {
  // expected-error @+1 {{the results have the inputs' types}}
  "stablehlo.sort"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}) {dimension = -1} : (tensor<4xf32>) -> tensor<f32>
  return
}

func.func @sort_C4(%a: tensor<f32>) {
  // expected-error @+1 {{dimension is an axis, counted from either end}}
  "stablehlo.sort"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}) {dimension = -1} : (tensor<f32>) -> tensor<f32>
  return
}

func.func @sort_C5(%a: tensor<4xi1>) {
  // expected-error @+1 {{comparator compares two elements of each input}}
  "stablehlo.sort"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}) {dimension = -1} : (tensor<4xi1>) -> tensor<4xi1>
  return
}

func.func @tanh_C1(%a: tensor<2xf32>) {
  // expected-error @+1 {{the result has the operand's type}}
  stablehlo.tanh %a {result_accuracy = #stablehlo.result_accuracy<ulps = 1, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : (tensor<2xf32>) -> tensor<f32>
  return
}

func.func @tanh_V1(%a: tensor<2xf32>) {
  // expected-error @+1 {{tolerances are not negative, and are given only if the mode is TOLERANCE}}
  stablehlo.tanh %a {result_accuracy = #stablehlo.result_accuracy<ulps = -1, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @transpose_C1(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{the result has the operand's element type}}
  stablehlo.transpose %a, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xi1>
  return
}

func.func @transpose_C2(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{permutation has each axis of the operand once}}
  stablehlo.transpose %a, dims = [1] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}

func.func @transpose_C3(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{the result has the permuted shape}}
  stablehlo.transpose %a, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<2xf32>
  return
}

func.func @transpose_C4(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{the quantization follows its axis}}
  stablehlo.transpose %a, dims = [0, 1] : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

func.func @triangular_solve_C1(%a: tensor<3x3xf16>, %b: tensor<3x2xf32>) {
  // expected-error @+1 {{a and b have one element type}}
  "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose ADJOINT>} : (tensor<3x3xf16>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return
}

func.func @triangular_solve_C2(%a: tensor<3x3xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{a and b have one rank, of at least 2}}
  "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose ADJOINT>} : (tensor<3x3xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @triangular_solve_C3(%a: tensor<2x3xf32>, %b: tensor<3x2xf32>) {
  // expected-error @+1 {{a holds a square matrix that suits each matrix of b}}
  "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose ADJOINT>} : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return
}

func.func @triangular_solve_C4(%a: tensor<3x3xf32>, %b: tensor<3x2xf32>) {
  // expected-error @+1 {{the result has the type of b}}
  "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose ADJOINT>} : (tensor<3x3xf32>, tensor<3x2xf32>) -> tensor<2xf32>
  return
}

func.func @triangular_solve_I6(%a: tensor<3x3xf32>, %b: tensor<3x2xf32>) {
  // expected-error @+1 {{transpose_a is valid}}
  "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose TRANSPOSE_INVALID>} : (tensor<3x3xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return
}

func.func @tuple_C1(%a: tensor<2xf32>) {
  // expected-error @+1 {{the result holds the operands' types}}
  "stablehlo.tuple"(%a) : (tensor<2xf32>) -> tuple<tensor<f32>>
  return
}

func.func @uniform_dequantize_C1(%a: tensor<!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{the result has the operand's shape}}
  stablehlo.uniform_dequantize %a : (tensor<!quant.uniform<i8:f32, 0.5>>) -> tensor<2xf32>
  return
}

func.func @uniform_dequantize_C2(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{the result has the expressed type}}
  stablehlo.uniform_dequantize %a : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2xf16>
  return
}

func.func @uniform_quantize_C1(%a: tensor<2xf32>) {
  // expected-error @+1 {{the result has the operand's shape}}
  stablehlo.uniform_quantize %a : (tensor<2xf32>) -> tensor<!quant.uniform<i8:f32, 0.5>>
  return
}

func.func @uniform_quantize_C2(%a: tensor<2xf32>) {
  // expected-error @+1 {{the result expresses what the operand does}}
  stablehlo.uniform_quantize %a : (tensor<2xf32>) -> tensor<2x!quant.uniform<i8:f16, 0.5>>
  return
}

func.func @while_C1(%a: tensor<f32>) {
  // expected-error @+1 {{cond takes the operands and gives a predicate}}
  "stablehlo.while"(%a) ({^a(%x: tensor<2xf32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<2xf32>): stablehlo.return %x : tensor<2xf32>}) : (tensor<f32>) -> tensor<2xf32>
  return
}

func.func @while_C2(%a: tensor<2xf32>) {
  // expected-error @+1 {{body takes and gives the operands' types}}
  "stablehlo.while"(%a) ({^a(%x: tensor<2xf32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<3xf32>): stablehlo.return %x : tensor<3xf32>}) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @while_C3(%a: tensor<2xf32>) {
  // expected-error @+1 {{the results have the operands' types}}
  "stablehlo.while"(%a) ({^a(%x: tensor<2xf32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<2xf32>): stablehlo.return %x : tensor<2xf32>}) : (tensor<2xf32>) -> tensor<f32>
  return
}
