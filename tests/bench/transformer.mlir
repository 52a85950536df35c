module @jit_loss attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<32000x512xf32>, %arg1: tensor<512x1536xf32>, %arg2: tensor<512x2048xf32>, %arg3: tensor<2048x512xf32>, %arg4: tensor<8x128xi32>) -> (tensor<32000x512xf32> {jax.result_info = "result[0]"}, tensor<512x1536xf32> {jax.result_info = "result[1]"}, tensor<512x2048xf32> {jax.result_info = "result[2]"}, tensor<2048x512xf32> {jax.result_info = "result[3]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<8x128xi32>
    %1 = stablehlo.compare LT, %arg4, %0, SIGNED : (tensor<8x128xi32>, tensor<8x128xi32>) -> tensor<8x128xi1>
    %c_0 = stablehlo.constant dense<32000> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<8x128xi32>
    %3 = stablehlo.add %arg4, %2 : tensor<8x128xi32>
    %4 = stablehlo.select %1, %3, %arg4 : tensor<8x128xi1>, tensor<8x128xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<8x128xi32>) -> tensor<8x128x1xi32>
    %6 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 512>}> : (tensor<32000x512xf32>, tensor<8x128x1xi32>) -> tensor<8x128x512xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<8x128x512xf32>, tensor<f32>) -> tensor<8x128xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_1 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %10 = stablehlo.divide %8, %9 : tensor<8x128x1xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x512xf32>
    %12 = stablehlo.subtract %6, %11 : tensor<8x128x512xf32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %13:4 = call @_var(%6, %c_2) : (tensor<8x128x512xf32>, tensor<i32>) -> (tensor<8x128x1xf32>, tensor<8x128x512xf32>, tensor<f32>, tensor<i1>)
    %cst_3 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %15 = stablehlo.add %13#0, %14 : tensor<8x128x1xf32>
    %16 = stablehlo.rsqrt %15 : tensor<8x128x1xf32>
    %17 = stablehlo.divide %16, %15 : tensor<8x128x1xf32>
    %cst_4 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %19 = stablehlo.multiply %18, %17 : tensor<8x128x1xf32>
    %20 = stablehlo.broadcast_in_dim %16, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x512xf32>
    %21 = stablehlo.multiply %12, %20 : tensor<8x128x512xf32>
    %22 = stablehlo.dot_general %21, %arg1, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x128x512xf32>, tensor<512x1536xf32>) -> tensor<8x128x1536xf32>
    %23 = stablehlo.reshape %22 : (tensor<8x128x1536xf32>) -> tensor<8x128x8x192xf32>
    %24 = stablehlo.slice %23 [0:8, 0:128, 0:8, 0:64] : (tensor<8x128x8x192xf32>) -> tensor<8x128x8x64xf32>
    %25 = stablehlo.slice %23 [0:8, 0:128, 0:8, 64:128] : (tensor<8x128x8x192xf32>) -> tensor<8x128x8x64xf32>
    %26 = stablehlo.slice %23 [0:8, 0:128, 0:8, 128:192] : (tensor<8x128x8x192xf32>) -> tensor<8x128x8x64xf32>
    %27 = stablehlo.iota dim = 0 : tensor<128x128xi32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %28 = stablehlo.broadcast_in_dim %c_5, dims = [] : (tensor<i32>) -> tensor<128x128xi32>
    %29 = stablehlo.add %27, %28 : tensor<128x128xi32>
    %30 = stablehlo.iota dim = 1 : tensor<128x128xi32>
    %31 = stablehlo.compare GE, %29, %30, SIGNED : (tensor<128x128xi32>, tensor<128x128xi32>) -> tensor<128x128xi1>
    %32 = stablehlo.dot_general %24, %25, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<8x128x8x64xf32>, tensor<8x128x8x64xf32>) -> tensor<8x8x128x128xf32>
    %cst_6 = stablehlo.constant dense<-1.000000e+09> : tensor<f32>
    %33:2 = call @_where_0(%31, %32, %cst_6) : (tensor<128x128xi1>, tensor<8x8x128x128xf32>, tensor<f32>) -> (tensor<8x8x128x128xf32>, tensor<8x8x128x128xi1>)
    %cst_7 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %34 = stablehlo.reduce(%33#0 init: %cst_7) applies stablehlo.maximum across dimensions = [3] : (tensor<8x8x128x128xf32>, tensor<f32>) -> tensor<8x8x128xf32>
    %cst_8 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %35 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<8x8x128xf32>
    %36 = stablehlo.maximum %35, %34 : tensor<8x8x128xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [0, 1, 2] : (tensor<8x8x128xf32>) -> tensor<8x8x128x1xf32>
    %38 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2, 3] : (tensor<8x8x128x1xf32>) -> tensor<8x8x128x128xf32>
    %39 = stablehlo.subtract %33#0, %38 : tensor<8x8x128x128xf32>
    %40 = stablehlo.exponential %39 : tensor<8x8x128x128xf32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %41 = stablehlo.reduce(%40 init: %cst_9) applies stablehlo.add across dimensions = [3] : (tensor<8x8x128x128xf32>, tensor<f32>) -> tensor<8x8x128xf32>
    %42 = stablehlo.broadcast_in_dim %41, dims = [0, 1, 2] : (tensor<8x8x128xf32>) -> tensor<8x8x128x1xf32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3] : (tensor<8x8x128x1xf32>) -> tensor<8x8x128x128xf32>
    %44 = stablehlo.divide %40, %43 : tensor<8x8x128x128xf32>
    %45 = stablehlo.multiply %42, %42 : tensor<8x8x128x1xf32>
    %cst_10 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %46 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<8x8x128x1xf32>
    %47 = stablehlo.divide %46, %45 : tensor<8x8x128x1xf32>
    %48 = stablehlo.dot_general %26, %44, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<8x128x8x64xf32>, tensor<8x8x128x128xf32>) -> tensor<8x8x64x128xf32>
    %49 = stablehlo.transpose %48, dims = [0, 3, 1, 2] : (tensor<8x8x64x128xf32>) -> tensor<8x128x8x64xf32>
    %50 = stablehlo.reshape %49 : (tensor<8x128x8x64xf32>) -> tensor<8x128x512xf32>
    %51 = stablehlo.add %6, %50 : tensor<8x128x512xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %52 = stablehlo.reduce(%51 init: %cst_11) applies stablehlo.add across dimensions = [2] : (tensor<8x128x512xf32>, tensor<f32>) -> tensor<8x128xf32>
    %53 = stablehlo.broadcast_in_dim %52, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_12 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %54 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %55 = stablehlo.divide %53, %54 : tensor<8x128x1xf32>
    %56 = stablehlo.broadcast_in_dim %55, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x512xf32>
    %57 = stablehlo.subtract %51, %56 : tensor<8x128x512xf32>
    %c_13 = stablehlo.constant dense<0> : tensor<i32>
    %58:4 = call @_var(%51, %c_13) : (tensor<8x128x512xf32>, tensor<i32>) -> (tensor<8x128x1xf32>, tensor<8x128x512xf32>, tensor<f32>, tensor<i1>)
    %cst_14 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %59 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %60 = stablehlo.add %58#0, %59 : tensor<8x128x1xf32>
    %61 = stablehlo.rsqrt %60 : tensor<8x128x1xf32>
    %62 = stablehlo.divide %61, %60 : tensor<8x128x1xf32>
    %cst_15 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %63 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %64 = stablehlo.multiply %63, %62 : tensor<8x128x1xf32>
    %65 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x512xf32>
    %66 = stablehlo.multiply %57, %65 : tensor<8x128x512xf32>
    %67 = stablehlo.dot_general %66, %arg2, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x128x512xf32>, tensor<512x2048xf32>) -> tensor<8x128x2048xf32>
    %68 = stablehlo.multiply %67, %67 : tensor<8x128x2048xf32>
    %69 = stablehlo.multiply %68, %67 : tensor<8x128x2048xf32>
    %70 = stablehlo.multiply %67, %67 : tensor<8x128x2048xf32>
    %cst_16 = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %71 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<8x128x2048xf32>
    %72 = stablehlo.multiply %71, %70 : tensor<8x128x2048xf32>
    %cst_17 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %73 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<8x128x2048xf32>
    %74 = stablehlo.multiply %73, %69 : tensor<8x128x2048xf32>
    %75 = stablehlo.add %67, %74 : tensor<8x128x2048xf32>
    %cst_18 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %76 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<8x128x2048xf32>
    %77 = stablehlo.multiply %76, %75 : tensor<8x128x2048xf32>
    %78 = stablehlo.tanh %77 : tensor<8x128x2048xf32>
    %cst_19 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %79 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<8x128x2048xf32>
    %80 = stablehlo.subtract %79, %78 : tensor<8x128x2048xf32>
    %cst_20 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %81 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<8x128x2048xf32>
    %82 = stablehlo.add %81, %78 : tensor<8x128x2048xf32>
    %cst_21 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %83 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<f32>) -> tensor<8x128x2048xf32>
    %84 = stablehlo.multiply %83, %82 : tensor<8x128x2048xf32>
    %85 = stablehlo.multiply %67, %84 : tensor<8x128x2048xf32>
    %86 = stablehlo.dot_general %85, %arg3, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x128x2048xf32>, tensor<2048x512xf32>) -> tensor<8x128x512xf32>
    %87 = stablehlo.add %51, %86 : tensor<8x128x512xf32>
    %88 = stablehlo.slice %87 [0:8, 0:127, 0:512] : (tensor<8x128x512xf32>) -> tensor<8x127x512xf32>
    %89 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<32000x512xf32>) -> tensor<512x32000xf32>
    %90 = stablehlo.dot_general %88, %89, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<8x127x512xf32>, tensor<512x32000xf32>) -> tensor<8x127x32000xf32>
    %91:2 = call @log_softmax(%90) : (tensor<8x127x32000xf32>) -> (tensor<8x127x32000xf32>, tensor<8x127x1xf32>)
    %92 = stablehlo.slice %arg4 [0:8, 1:128] : (tensor<8x128xi32>) -> tensor<8x127xi32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 1] : (tensor<8x127xi32>) -> tensor<8x127x1xi32>
    %94 = call @take_along_axis(%93) : (tensor<8x127x1xi32>) -> tensor<8x127x1x1xi32>
    %cst_22 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %95 = stablehlo.negate %cst_22 : tensor<f32>
    %cst_23 = stablehlo.constant dense<1.016000e+03> : tensor<f32>
    %96 = stablehlo.divide %95, %cst_23 : tensor<f32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [] : (tensor<f32>) -> tensor<8x127x1xf32>
    %98 = call @take_along_axis_1(%94, %97) : (tensor<8x127x1x1xi32>, tensor<8x127x1xf32>) -> tensor<8x127x32000xf32>
    %99 = call @log_softmax_2(%91#0, %91#1, %98) : (tensor<8x127x32000xf32>, tensor<8x127x1xf32>, tensor<8x127x32000xf32>) -> tensor<8x127x32000xf32>
    %100 = stablehlo.dot_general %99, %88, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<8x127x32000xf32>, tensor<8x127x512xf32>) -> tensor<32000x512xf32>
    %101 = stablehlo.transpose %100, dims = [1, 0] : (tensor<32000x512xf32>) -> tensor<512x32000xf32>
    %102 = stablehlo.dot_general %99, %89, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x127x32000xf32>, tensor<512x32000xf32>) -> tensor<8x127x512xf32>
    %103 = stablehlo.transpose %101, dims = [1, 0] : (tensor<512x32000xf32>) -> tensor<32000x512xf32>
    %cst_24 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %104 = stablehlo.pad %102, %cst_24, low = [0, 0, 0], high = [0, 1, 0], interior = [0, 0, 0] : (tensor<8x127x512xf32>, tensor<f32>) -> tensor<8x128x512xf32>
    %105 = stablehlo.dot_general %104, %85, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x512xf32>, tensor<8x128x2048xf32>) -> tensor<512x2048xf32>
    %106 = stablehlo.transpose %105, dims = [1, 0] : (tensor<512x2048xf32>) -> tensor<2048x512xf32>
    %107 = stablehlo.dot_general %104, %arg3, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x512xf32>, tensor<2048x512xf32>) -> tensor<8x128x2048xf32>
    %108 = stablehlo.multiply %67, %107 : tensor<8x128x2048xf32>
    %109 = stablehlo.multiply %107, %84 : tensor<8x128x2048xf32>
    %cst_25 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %110 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<f32>) -> tensor<8x128x2048xf32>
    %111 = stablehlo.multiply %110, %108 : tensor<8x128x2048xf32>
    %112 = stablehlo.multiply %111, %80 : tensor<8x128x2048xf32>
    %113 = stablehlo.multiply %112, %78 : tensor<8x128x2048xf32>
    %114 = stablehlo.add %112, %113 : tensor<8x128x2048xf32>
    %cst_26 = stablehlo.constant dense<0.797884583> : tensor<f32>
    %115 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<8x128x2048xf32>
    %116 = stablehlo.multiply %115, %114 : tensor<8x128x2048xf32>
    %117 = stablehlo.add %109, %116 : tensor<8x128x2048xf32>
    %cst_27 = stablehlo.constant dense<4.471500e-02> : tensor<f32>
    %118 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<8x128x2048xf32>
    %119 = stablehlo.multiply %118, %116 : tensor<8x128x2048xf32>
    %120 = stablehlo.multiply %119, %72 : tensor<8x128x2048xf32>
    %121 = stablehlo.add %117, %120 : tensor<8x128x2048xf32>
    %122 = stablehlo.dot_general %121, %66, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x2048xf32>, tensor<8x128x512xf32>) -> tensor<2048x512xf32>
    %123 = stablehlo.transpose %122, dims = [1, 0] : (tensor<2048x512xf32>) -> tensor<512x2048xf32>
    %124 = stablehlo.dot_general %121, %arg2, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x2048xf32>, tensor<512x2048xf32>) -> tensor<8x128x512xf32>
    %125 = stablehlo.multiply %57, %124 : tensor<8x128x512xf32>
    %cst_28 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %126 = stablehlo.reduce(%125 init: %cst_28) applies stablehlo.add across dimensions = [2] : (tensor<8x128x512xf32>, tensor<f32>) -> tensor<8x128xf32>
    %127 = stablehlo.reshape %126 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %128 = stablehlo.broadcast_in_dim %61, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x512xf32>
    %129 = stablehlo.multiply %124, %128 : tensor<8x128x512xf32>
    %130 = stablehlo.multiply %127, %64 : tensor<8x128x1xf32>
    %131 = call @_var_3(%58#1, %58#2, %58#3, %130) : (tensor<8x128x512xf32>, tensor<f32>, tensor<i1>, tensor<8x128x1xf32>) -> tensor<8x128x512xf32>
    %132 = stablehlo.add %104, %131 : tensor<8x128x512xf32>
    %133 = stablehlo.negate %129 : tensor<8x128x512xf32>
    %cst_29 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %134 = stablehlo.reduce(%133 init: %cst_29) applies stablehlo.add across dimensions = [2] : (tensor<8x128x512xf32>, tensor<f32>) -> tensor<8x128xf32>
    %135 = stablehlo.reshape %134 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %136 = stablehlo.add %132, %129 : tensor<8x128x512xf32>
    %cst_30 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %137 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %138 = stablehlo.divide %135, %137 : tensor<8x128x1xf32>
    %cst_31 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %139 = stablehlo.reduce(%138 init: %cst_31) applies stablehlo.add across dimensions = [2] : (tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128xf32>
    %140 = stablehlo.broadcast_in_dim %139, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x512xf32>
    %141 = stablehlo.add %136, %140 : tensor<8x128x512xf32>
    %142 = stablehlo.reshape %141 : (tensor<8x128x512xf32>) -> tensor<8x128x8x64xf32>
    %143 = stablehlo.transpose %142, dims = [0, 2, 3, 1] : (tensor<8x128x8x64xf32>) -> tensor<8x8x64x128xf32>
    %144 = stablehlo.dot_general %143, %26, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<8x8x64x128xf32>, tensor<8x128x8x64xf32>) -> tensor<8x8x128x128xf32>
    %145 = stablehlo.dot_general %143, %44, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2], precision = [DEFAULT, DEFAULT] : (tensor<8x8x64x128xf32>, tensor<8x8x128x128xf32>) -> tensor<8x8x64x128xf32>
    %146 = stablehlo.transpose %145, dims = [0, 3, 1, 2] : (tensor<8x8x64x128xf32>) -> tensor<8x128x8x64xf32>
    %147 = stablehlo.broadcast_in_dim %47, dims = [0, 1, 2, 3] : (tensor<8x8x128x1xf32>) -> tensor<8x8x128x128xf32>
    %148 = stablehlo.multiply %144, %147 : tensor<8x8x128x128xf32>
    %149 = stablehlo.multiply %148, %40 : tensor<8x8x128x128xf32>
    %cst_32 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %150 = stablehlo.reduce(%149 init: %cst_32) applies stablehlo.add across dimensions = [3] : (tensor<8x8x128x128xf32>, tensor<f32>) -> tensor<8x8x128xf32>
    %151 = stablehlo.reshape %150 : (tensor<8x8x128xf32>) -> tensor<8x8x128x1xf32>
    %152 = stablehlo.negate %151 : tensor<8x8x128x1xf32>
    %153 = stablehlo.broadcast_in_dim %42, dims = [0, 1, 2, 3] : (tensor<8x8x128x1xf32>) -> tensor<8x8x128x128xf32>
    %154 = stablehlo.divide %144, %153 : tensor<8x8x128x128xf32>
    %cst_33 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %155 = stablehlo.reduce(%152 init: %cst_33) applies stablehlo.add across dimensions = [3] : (tensor<8x8x128x1xf32>, tensor<f32>) -> tensor<8x8x128xf32>
    %156 = stablehlo.broadcast_in_dim %155, dims = [0, 1, 2] : (tensor<8x8x128xf32>) -> tensor<8x8x128x128xf32>
    %157 = stablehlo.add %154, %156 : tensor<8x8x128x128xf32>
    %158 = stablehlo.multiply %157, %40 : tensor<8x8x128x128xf32>
    %159 = call @_where_5(%33#1, %158) : (tensor<8x8x128x128xi1>, tensor<8x8x128x128xf32>) -> tensor<8x8x128x128xf32>
    %160 = stablehlo.dot_general %159, %24, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x8x128x128xf32>, tensor<8x128x8x64xf32>) -> tensor<8x8x128x64xf32>
    %161 = stablehlo.transpose %160, dims = [0, 2, 1, 3] : (tensor<8x8x128x64xf32>) -> tensor<8x128x8x64xf32>
    %162 = stablehlo.dot_general %159, %25, batching_dims = [0, 1] x [0, 2], contracting_dims = [3] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x8x128x128xf32>, tensor<8x128x8x64xf32>) -> tensor<8x8x128x64xf32>
    %163 = stablehlo.transpose %162, dims = [0, 2, 1, 3] : (tensor<8x8x128x64xf32>) -> tensor<8x128x8x64xf32>
    %164 = stablehlo.concatenate %163, %161, %146, dim = 3 : (tensor<8x128x8x64xf32>, tensor<8x128x8x64xf32>, tensor<8x128x8x64xf32>) -> tensor<8x128x8x192xf32>
    %165 = stablehlo.reshape %164 : (tensor<8x128x8x192xf32>) -> tensor<8x128x1536xf32>
    %166 = stablehlo.dot_general %165, %21, contracting_dims = [0, 1] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x1536xf32>, tensor<8x128x512xf32>) -> tensor<1536x512xf32>
    %167 = stablehlo.transpose %166, dims = [1, 0] : (tensor<1536x512xf32>) -> tensor<512x1536xf32>
    %168 = stablehlo.dot_general %165, %arg1, contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<8x128x1536xf32>, tensor<512x1536xf32>) -> tensor<8x128x512xf32>
    %169 = stablehlo.multiply %12, %168 : tensor<8x128x512xf32>
    %cst_34 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %170 = stablehlo.reduce(%169 init: %cst_34) applies stablehlo.add across dimensions = [2] : (tensor<8x128x512xf32>, tensor<f32>) -> tensor<8x128xf32>
    %171 = stablehlo.reshape %170 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %172 = stablehlo.broadcast_in_dim %16, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x512xf32>
    %173 = stablehlo.multiply %168, %172 : tensor<8x128x512xf32>
    %174 = stablehlo.multiply %171, %19 : tensor<8x128x1xf32>
    %175 = call @_var_3(%13#1, %13#2, %13#3, %174) : (tensor<8x128x512xf32>, tensor<f32>, tensor<i1>, tensor<8x128x1xf32>) -> tensor<8x128x512xf32>
    %176 = stablehlo.add %141, %175 : tensor<8x128x512xf32>
    %177 = stablehlo.negate %173 : tensor<8x128x512xf32>
    %cst_35 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %178 = stablehlo.reduce(%177 init: %cst_35) applies stablehlo.add across dimensions = [2] : (tensor<8x128x512xf32>, tensor<f32>) -> tensor<8x128xf32>
    %179 = stablehlo.reshape %178 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %180 = stablehlo.add %176, %173 : tensor<8x128x512xf32>
    %cst_36 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %181 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %182 = stablehlo.divide %179, %181 : tensor<8x128x1xf32>
    %cst_37 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %183 = stablehlo.reduce(%182 init: %cst_37) applies stablehlo.add across dimensions = [2] : (tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128xf32>
    %184 = stablehlo.broadcast_in_dim %183, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x512xf32>
    %185 = stablehlo.add %180, %184 : tensor<8x128x512xf32>
    %cst_38 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %186 = stablehlo.broadcast_in_dim %cst_38, dims = [] : (tensor<f32>) -> tensor<32000x512xf32>
    %187 = "stablehlo.scatter"(%186, %5, %185) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %189 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %189 : tensor<f32>
    }) : (tensor<32000x512xf32>, tensor<8x128x1xi32>, tensor<8x128x512xf32>) -> tensor<32000x512xf32>
    %188 = stablehlo.add %103, %187 : tensor<32000x512xf32>
    return %188, %167, %123, %106 : tensor<32000x512xf32>, tensor<512x1536xf32>, tensor<512x2048xf32>, tensor<2048x512xf32>
  }
  func.func private @_var(%arg0: tensor<8x128x512xf32>, %arg1: tensor<i32>) -> (tensor<8x128x1xf32>, tensor<8x128x512xf32>, tensor<f32>, tensor<i1>) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<8x128x512xf32>, tensor<f32>) -> tensor<8x128xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_0 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %3 = stablehlo.divide %1, %2 : tensor<8x128x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<8x128x1xf32>) -> tensor<8x128x512xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<8x128x512xf32>
    %6 = chlo.square %5 : tensor<8x128x512xf32> -> tensor<8x128x512xf32>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<8x128x512xf32>
    %8 = stablehlo.multiply %7, %5 : tensor<8x128x512xf32>
    %9 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %cst_2 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %10 = stablehlo.subtract %cst_2, %9 : tensor<f32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.reduce(%6 init: %cst_3) applies stablehlo.add across dimensions = [2] : (tensor<8x128x512xf32>, tensor<f32>) -> tensor<8x128xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %13 = stablehlo.broadcast_in_dim %10, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %14 = stablehlo.divide %12, %13 : tensor<8x128x1xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.compare GT, %10, %cst_4, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_5 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %16 = call @_where(%15, %14, %cst_5) : (tensor<i1>, tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128x1xf32>
    return %16, %8, %10, %15 : tensor<8x128x1xf32>, tensor<8x128x512xf32>, tensor<f32>, tensor<i1>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<8x128x1xf32>, %arg2: tensor<f32>) -> tensor<8x128x1xf32> {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<i1>, tensor<8x128x1xf32>
    return %2 : tensor<8x128x1xf32>
  }
  func.func private @_where_0(%arg0: tensor<128x128xi1>, %arg1: tensor<8x8x128x128xf32>, %arg2: tensor<f32>) -> (tensor<8x8x128x128xf32>, tensor<8x8x128x128xi1>) {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [2, 3] : (tensor<128x128xi1>) -> tensor<8x8x128x128xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<8x8x128x128xf32>
    %3 = stablehlo.select %1, %arg1, %2 : tensor<8x8x128x128xi1>, tensor<8x8x128x128xf32>
    return %3, %1 : tensor<8x8x128x128xf32>, tensor<8x8x128x128xi1>
  }
  func.func private @log_softmax(%arg0: tensor<8x127x32000xf32>) -> (tensor<8x127x32000xf32>, tensor<8x127x1xf32>) {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [2] : (tensor<8x127x32000xf32>, tensor<f32>) -> tensor<8x127xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<8x127xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<8x127xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<8x127xf32>) -> tensor<8x127x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<8x127x1xf32>) -> tensor<8x127x32000xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<8x127x32000xf32>
    %6 = stablehlo.exponential %5 : tensor<8x127x32000xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<8x127x32000xf32>, tensor<f32>) -> tensor<8x127xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<8x127xf32>) -> tensor<8x127x1xf32>
    return %6, %8 : tensor<8x127x32000xf32>, tensor<8x127x1xf32>
  }
  func.func private @take_along_axis(%arg0: tensor<8x127x1xi32>) -> tensor<8x127x1x1xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<8x127x1xi32>
    %1 = stablehlo.compare LT, %arg0, %0, SIGNED : (tensor<8x127x1xi32>, tensor<8x127x1xi32>) -> tensor<8x127x1xi1>
    %c_0 = stablehlo.constant dense<32000> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<8x127x1xi32>
    %3 = stablehlo.add %arg0, %2 : tensor<8x127x1xi32>
    %4 = stablehlo.select %1, %3, %arg0 : tensor<8x127x1xi1>, tensor<8x127x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<8x127x1xi32>) -> tensor<8x127x1x1xi32>
    return %5 : tensor<8x127x1x1xi32>
  }
  func.func private @take_along_axis_1(%arg0: tensor<8x127x1x1xi32>, %arg1: tensor<8x127x1xf32>) -> tensor<8x127x32000xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<8x127x32000xf32>
    %1 = "stablehlo.scatter"(%0, %arg0, %arg1) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 3>, unique_indices = false}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %2 = stablehlo.add %arg2, %arg3 : tensor<f32>
      stablehlo.return %2 : tensor<f32>
    }) : (tensor<8x127x32000xf32>, tensor<8x127x1x1xi32>, tensor<8x127x1xf32>) -> tensor<8x127x32000xf32>
    return %1 : tensor<8x127x32000xf32>
  }
  func.func private @log_softmax_2(%arg0: tensor<8x127x32000xf32>, %arg1: tensor<8x127x1xf32>, %arg2: tensor<8x127x32000xf32>) -> tensor<8x127x32000xf32> {
    %0 = stablehlo.negate %arg2 : tensor<8x127x32000xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<8x127x32000xf32>, tensor<f32>) -> tensor<8x127xf32>
    %2 = stablehlo.reshape %1 : (tensor<8x127xf32>) -> tensor<8x127x1xf32>
    %3 = stablehlo.divide %2, %arg1 : tensor<8x127x1xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst_0) applies stablehlo.add across dimensions = [2] : (tensor<8x127x1xf32>, tensor<f32>) -> tensor<8x127xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<8x127xf32>) -> tensor<8x127x32000xf32>
    %6 = stablehlo.multiply %5, %arg0 : tensor<8x127x32000xf32>
    %7 = stablehlo.add %arg2, %6 : tensor<8x127x32000xf32>
    return %7 : tensor<8x127x32000xf32>
  }
  func.func private @_var_3(%arg0: tensor<8x128x512xf32>, %arg1: tensor<f32>, %arg2: tensor<i1>, %arg3: tensor<8x128x1xf32>) -> tensor<8x128x512xf32> {
    %0 = call @_where_4(%arg2, %arg3) : (tensor<i1>, tensor<8x128x1xf32>) -> tensor<8x128x1xf32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %2 = stablehlo.divide %0, %1 : tensor<8x128x1xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %3 = stablehlo.reduce(%2 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x512xf32>
    %5 = stablehlo.multiply %4, %arg0 : tensor<8x128x512xf32>
    %6 = stablehlo.negate %5 : tensor<8x128x512xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_0) applies stablehlo.add across dimensions = [2] : (tensor<8x128x512xf32>, tensor<f32>) -> tensor<8x128xf32>
    %8 = stablehlo.reshape %7 : (tensor<8x128xf32>) -> tensor<8x128x1xf32>
    %cst_1 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %10 = stablehlo.divide %8, %9 : tensor<8x128x1xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.reduce(%10 init: %cst_2) applies stablehlo.add across dimensions = [2] : (tensor<8x128x1xf32>, tensor<f32>) -> tensor<8x128xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1] : (tensor<8x128xf32>) -> tensor<8x128x512xf32>
    %13 = stablehlo.add %5, %12 : tensor<8x128x512xf32>
    return %13 : tensor<8x128x512xf32>
  }
  func.func private @_where_4(%arg0: tensor<i1>, %arg1: tensor<8x128x1xf32>) -> tensor<8x128x1xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<8x128x1xf32>
    %1 = stablehlo.select %arg0, %arg1, %0 : tensor<i1>, tensor<8x128x1xf32>
    return %1 : tensor<8x128x1xf32>
  }
  func.func private @_where_5(%arg0: tensor<8x8x128x128xi1>, %arg1: tensor<8x8x128x128xf32>) -> tensor<8x8x128x128xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<8x8x128x128xf32>
    %1 = stablehlo.select %arg0, %arg1, %0 : tensor<8x8x128x128xi1>, tensor<8x8x128x128xf32>
    return %1 : tensor<8x8x128x128xf32>
  }
}
