// StableHLO 1.17 accepts each of these ops.

func.func @abs(%a: tensor<2xcomplex<f32>>) {
  stablehlo.abs %a : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
  return
}

func.func @add(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  stablehlo.add %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @add_2(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, %b: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  stablehlo.add %a, %b : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

func.func @multiply(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  stablehlo.multiply %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @tanh(%a: tensor<2xf32>) {
  stablehlo.tanh %a {result_accuracy = #stablehlo.result_accuracy<ulps = 1, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @convert(%a: tensor<2xf32>) {
  stablehlo.convert %a : (tensor<2xf32>) -> tensor<2xi8>
  return
}

func.func @uniform_quantize(%a: tensor<2xf32>) {
  stablehlo.uniform_quantize %a : (tensor<2xf32>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return
}

func.func @uniform_dequantize(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  stablehlo.uniform_dequantize %a : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2xf32>
  return
}

func.func @negate(%a: tensor<?x2xf32, #stablehlo.bounds<4, ?>>) {
  stablehlo.negate %a : (tensor<?x2xf32, #stablehlo.bounds<4, ?>>) -> tensor<3x2xf32>
  return
}

func.func @clamp(%a: tensor<f32>, %b: tensor<2xf32>, %c: tensor<2xf32>) {
  stablehlo.clamp %a, %b, %c : (tensor<f32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @compare(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  stablehlo.compare LT, %a, %b, FLOAT : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  return
}

func.func @complex(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  stablehlo.complex %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xcomplex<f32>>
  return
}

func.func @is_finite(%a: tensor<2xf32>) {
  stablehlo.is_finite %a : (tensor<2xf32>) -> tensor<2xi1>
  return
}

func.func @reduce_precision(%a: tensor<2xf32>) {
  stablehlo.reduce_precision %a, format = e5m2 : (tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @select(%a: tensor<2xi1>, %b: tensor<2xf32>, %c: tensor<2xf32>) {
  stablehlo.select %a, %b, %c : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @constant() {
  "stablehlo.constant"() {value = dense<1> : tensor<2xi32>} : () -> tensor<2xi32>
  return
}

func.func @iota() {
  stablehlo.iota dim = 1 : tensor<2x3xi32>
  return
}

func.func @dynamic_iota(%a: tensor<1xi32>) {
  stablehlo.dynamic_iota %a, dim = 0 : (tensor<1xi32>) -> tensor<?xi32>
  return
}

func.func @rng(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<1xi64>) {
  stablehlo.rng %a, %b, %c, distribution = NORMAL : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<2xf32>
  return
}

func.func @rng_bit_generator(%a: tensor<2xui64>) {
  stablehlo.rng_bit_generator %a, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<3xui32>)
  return
}

func.func @bitcast_convert(%a: tensor<2xf32>) {
  stablehlo.bitcast_convert %a : (tensor<2xf32>) -> tensor<2x4xi8>
  return
}

func.func @broadcast_in_dim(%a: tensor<2x1xf32>) {
  stablehlo.broadcast_in_dim %a, dims = [0, 2] : (tensor<2x1xf32>) -> tensor<2x3x4xf32>
  return
}

func.func @broadcast_in_dim_2(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  stablehlo.broadcast_in_dim %a, dims = [1, 0] : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

func.func @dynamic_broadcast_in_dim(%a: tensor<1x2xf32>, %b: tensor<2xi32>) {
  stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [0, 1] {known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64: 1>} : (tensor<1x2xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  return
}

func.func @concatenate(%a: tensor<2x3xf32>, %b: tensor<2x1xf32>) {
  stablehlo.concatenate %a, %b, dim = 1 : (tensor<2x3xf32>, tensor<2x1xf32>) -> tensor<2x4xf32>
  return
}

func.func @get_dimension_size(%a: tensor<?xf32>) {
  stablehlo.get_dimension_size %a, dim = 0 : (tensor<?xf32>) -> tensor<i32>
  return
}

func.func @pad(%a: tensor<3xf32>, %b: tensor<f32>) {
  stablehlo.pad %a, %b, low = [1], high = [-1], interior = [1] : (tensor<3xf32>, tensor<f32>) -> tensor<5xf32>
  return
}

func.func @dynamic_pad(%a: tensor<3xf32>, %b: tensor<f32>, %c: tensor<1xi32>, %d: tensor<1xi32>, %e: tensor<1xi32>) {
  stablehlo.dynamic_pad %a, %b, %c, %d, %e : (tensor<3xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

func.func @reshape(%a: tensor<2x3xf32>) {
  stablehlo.reshape %a : (tensor<2x3xf32>) -> tensor<6xf32>
  return
}

func.func @reshape_2(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  stablehlo.reshape %a : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<1x2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

func.func @dynamic_reshape(%a: tensor<6xf32>, %b: tensor<2xi32>) {
  stablehlo.dynamic_reshape %a, %b : (tensor<6xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return
}

func.func @reverse(%a: tensor<2x3xf32>) {
  stablehlo.reverse %a, dims = [0, 1] : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @transpose(%a: tensor<2x3xf32>) {
  stablehlo.transpose %a, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return
}

func.func @transpose_2(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  stablehlo.transpose %a, dims = [1, 0] : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

func.func @slice(%a: tensor<6xf32>) {
  stablehlo.slice %a [1:6:2] : (tensor<6xf32>) -> tensor<3xf32>
  return
}

func.func @dynamic_slice(%a: tensor<2x3xf32>, %b: tensor<i32>, %c: tensor<i32>) {
  stablehlo.dynamic_slice %a, %b, %c, sizes = [1, 2] : (tensor<2x3xf32>, tensor<i32>, tensor<i32>) -> tensor<1x2xf32>
  return
}

func.func @dynamic_update_slice(%a: tensor<2x3xf32>, %b: tensor<1x2xf32>, %c: tensor<i32>, %d: tensor<i32>) {
  stablehlo.dynamic_update_slice %a, %b, %c, %d : (tensor<2x3xf32>, tensor<1x2xf32>, tensor<i32>, tensor<i32>) -> tensor<2x3xf32>
  return
}

func.func @gather(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>) {
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1, 4>} : (tensor<5x3x4xf32>, tensor<7x2xi32>) -> tensor<7x4xf32>
  return
}

func.func @gather_2(%a: tensor<3x3x4xf32>, %b: tensor<3x3xi32>) {
  "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 2>} : (tensor<3x3x4xf32>, tensor<3x3xi32>) -> tensor<3x3x2xf32>
  return
}

func.func @dynamic_gather(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<3xi32>) {
  "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<3xi32>) -> tensor<7x?xf32>
  return
}

func.func @scatter(%a: tensor<5x3x4xf32>, %b: tensor<7x2xi32>, %c: tensor<7x4xf32>) {
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>} : (tensor<5x3x4xf32>, tensor<7x2xi32>, tensor<7x4xf32>) -> tensor<5x3x4xf32>
  return
}

func.func @scatter_2(%a: tensor<3x3x4xf32>, %b: tensor<3x3xi32>, %c: tensor<3x3x2xf32>) {
  "stablehlo.scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>} : (tensor<3x3x4xf32>, tensor<3x3xi32>, tensor<3x3x2xf32>) -> tensor<3x3x4xf32>
  return
}

func.func @dot_general(%a: tensor<2x3x4xf32>, %b: tensor<2x4x5xf32>) {
  stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, HIGH] : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  return
}

func.func @dot_general_2(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  stablehlo.dot_general %a, %b, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return
}

func.func @dot_general_3(%a: tensor<2x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  stablehlo.dot_general %a, %b, contracting_dims = [1] x [1] : (tensor<2x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32, 0.5>>
  return
}

func.func @dot_general_4(%a: tensor<2xf32>, %b: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2xf32>, tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<f32>
  return
}

func.func @convolution(%a: tensor<2x9x4xf32>, %b: tensor<3x2x6xf32>) {
  stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 0]], lhs_dilate = [1], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1, feature_group_count = 2} : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x3x6xf32>
  return
}

func.func @convolution_2(%a: tensor<4x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  stablehlo.convolution(%a, %b) dim_numbers = [b, f]x[o, i]->[f, b], window = {} {batch_group_count = 2, feature_group_count = 1} : (tensor<4x2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

func.func @convolution_3(%a: tensor<1x2xf32>, %b: tensor<2x3xf32>) {
  "stablehlo.convolution"(%a, %b) {dimension_numbers = #stablehlo.conv<raw input_feature_dimension = 1, kernel_output_feature_dimension = 1, output_feature_dimension = 1>, batch_group_count = 1, feature_group_count = 1} : (tensor<1x2xf32>, tensor<2x3xf32>) -> tensor<1x3xf32>
  return
}

func.func @cholesky(%a: tensor<3x3xf32>) {
  stablehlo.cholesky %a, lower = true : (tensor<3x3xf32>) -> tensor<3x3xf32>
  return
}

func.func @triangular_solve(%a: tensor<3x3xf32>, %b: tensor<3x2xf32>) {
  "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose ADJOINT>} : (tensor<3x3xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return
}

func.func @fft(%a: tensor<8xf32>) {
  stablehlo.fft %a, type = RFFT, length = [8] : (tensor<8xf32>) -> tensor<5xcomplex<f32>>
  return
}

func.func @fft_2(%a: tensor<2x2x2x5xcomplex<f32>>) {
  stablehlo.fft %a, type = IRFFT, length = [2, 2, 8] : (tensor<2x2x2x5xcomplex<f32>>) -> tensor<2x2x2x8xf32>
  return
}

func.func @batch_norm_grad(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<2x3xf32>) {
  "stablehlo.batch_norm_grad"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

func.func @batch_norm_inference(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>, %d: tensor<3xf32>, %e: tensor<3xf32>) {
  "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

func.func @batch_norm_training(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<3xf32>) {
  "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  return
}

func.func @map(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  "stablehlo.map"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {dimensions = array<i64: 0>} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @reduce(%a: tensor<2x3x4xf32>, %b: tensor<f32>) {
  stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [0, 2] : (tensor<2x3x4xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

func.func @reduce_window(%a: tensor<6xf32>, %b: tensor<f32>) {
  "stablehlo.reduce_window"(%a, %b) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, base_dilations = array<i64: 1>, window_dilations = array<i64: 1>, padding = dense<1> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

func.func @select_and_scatter(%a: tensor<6xf32>, %b: tensor<3xf32>, %c: tensor<f32>) {
  "stablehlo.select_and_scatter"(%a, %b, %c) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>, padding = dense<0> : tensor<1x2xi64>} : (tensor<6xf32>, tensor<3xf32>, tensor<f32>) -> tensor<6xf32>
  return
}

func.func @sort(%a: tensor<4xf32>) {
  "stablehlo.sort"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}) {dimension = -1} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

func.func @if(%a: tensor<i1>) {
  "stablehlo.if"(%a) ({%x = stablehlo.iota dim = 0 : tensor<2xi32> stablehlo.return %x : tensor<2xi32>}, {%x = stablehlo.iota dim = 0 : tensor<2xi32> stablehlo.return %x : tensor<2xi32>}) : (tensor<i1>) -> tensor<2xi32>
  return
}

func.func @case(%a: tensor<i32>) {
  "stablehlo.case"(%a) ({%x = stablehlo.iota dim = 0 : tensor<2xi32> stablehlo.return %x : tensor<2xi32>}, {%x = stablehlo.iota dim = 0 : tensor<2xi32> stablehlo.return %x : tensor<2xi32>}) : (tensor<i32>) -> tensor<2xi32>
  return
}

func.func @while(%a: tensor<2xf32>) {
  "stablehlo.while"(%a) ({^a(%x: tensor<2xf32>): %p = stablehlo.constant dense<true> : tensor<i1> stablehlo.return %p : tensor<i1>}, {^a(%x: tensor<2xf32>): stablehlo.return %x : tensor<2xf32>}) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @optimization_barrier(%a: tensor<2xf32>) {
  "stablehlo.optimization_barrier"(%a) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

func.func @tuple(%a: tensor<2xf32>) {
  "stablehlo.tuple"(%a) : (tensor<2xf32>) -> tuple<tensor<2xf32>>
  return
}

func.func @get_tuple_element(%a: tuple<tensor<2xf32>>) {
  stablehlo.get_tuple_element %a[0] : (tuple<tensor<2xf32>>) -> tensor<2xf32>
  return
}

func.func @custom_call(%a: tensor<2x3xf32>) {
  stablehlo.custom_call @f(%a) {api_version = 4 : i32, backend_config = {}, operand_layouts = [dense<[1, 0]> : tensor<2xindex>], result_layouts = [dense<[0, 1]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @all_gather(%a: tensor<3xf32>) {
  "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<3xf32>) -> tensor<6xf32>
  return
}

func.func @all_reduce(%a: tensor<3xf32>) {
  "stablehlo.all_reduce"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @all_to_all(%a: tensor<4x3xf32>) {
  "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4x3xf32>) -> tensor<2x6xf32>
  return
}

func.func @reduce_scatter(%a: tensor<6x2xf32>) {
  "stablehlo.reduce_scatter"(%a) ({^a(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32>}) {scatter_dimension = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (tensor<6x2xf32>) -> tensor<3x2xf32>
  return
}

func.func @collective_broadcast(%a: tensor<3xf32>) {
  "stablehlo.collective_broadcast"(%a) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @collective_permute(%a: tensor<3xf32>) {
  "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1], [1, 2]]> : tensor<2x2xi64>} : (tensor<3xf32>) -> tensor<3xf32>
  return
}

func.func @async_start(%a: tensor<4xf32>) {
  "stablehlo.async_start"(%a) ({^a(%x: tensor<4xf32>): %y = stablehlo.slice %x [0:2] : (tensor<4xf32>) -> tensor<2xf32> stablehlo.return %y : tensor<2xf32>}) : (tensor<4xf32>) -> !stablehlo.future<tensor<2xf32>>
  return
}

func.func @async_done(%a: !stablehlo.future<tensor<2xf32>>) {
  "stablehlo.async_done"(%a) : (!stablehlo.future<tensor<2xf32>>) -> tensor<2xf32>
  return
}

func.func @partition_id() {
  stablehlo.partition_id : tensor<ui32>
  return
}

func.func @infeed(%a: !stablehlo.token) {
  "stablehlo.infeed"(%a) {layout = [[0]]} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)
  return
}

func.func @send(%a: tensor<2xf32>, %b: !stablehlo.token) {
  "stablehlo.send"(%a, %b) {channel_handle = #stablehlo.channel_handle<handle = 5, type = 2>, is_host_transfer = true} : (tensor<2xf32>, !stablehlo.token) -> !stablehlo.token
  return
}

func.func @recv(%a: !stablehlo.token) {
  "stablehlo.recv"(%a) {channel_handle = #stablehlo.channel_handle<handle = 5, type = 1>} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)
  return
}

func.func @broadcast(%a: tensor<2xf32>) {
  stablehlo.broadcast %a, sizes = [3] : (tensor<2xf32>) -> tensor<3x2xf32>
  return
}

func.func @dot(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  stablehlo.dot %a, %b, precision = [HIGHEST, HIGHEST] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

func.func @real_dynamic_slice(%a: tensor<4xf32>, %b: tensor<1xi32>, %c: tensor<1xi32>, %d: tensor<1xi32>) {
  stablehlo.real_dynamic_slice %a, %b, %c, %d : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

func.func @set_dimension_size(%a: tensor<4x2xf32>, %b: tensor<i32>) {
  stablehlo.set_dimension_size %a, %b, dim = 0 : (tensor<4x2xf32>, tensor<i32>) -> tensor<?x2xf32, #stablehlo.bounds<4, ?>>
  return
}
