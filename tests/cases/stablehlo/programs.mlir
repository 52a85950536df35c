// Checks that look beyond one op, and the syntax that valid.mlir does not use.

func.func private @double(tensor<2xf32>) -> tensor<2xf32>

func.func @calls(%x: tensor<2xf32>, %y: tensor<3xf32>) -> tensor<2xf32> {
  %0 = call @double(%x) : (tensor<2xf32>) -> tensor<2xf32>
  // expected-error @+1 {{@triple is a function}}
  call @triple(%x) : (tensor<2xf32>) -> tensor<2xf32>
  // expected-error @+1 {{@double takes these operands}}
  call @double(%y) : (tensor<3xf32>) -> tensor<2xf32>
  // expected-error @+1 {{@double gives these results}}
  call @double(%x) : (tensor<2xf32>) -> tensor<?xf32>
  stablehlo.composite "my.double" %x {decomposition = @double} : (tensor<2xf32>) -> tensor<2xf32>
  // expected-error @+1 {{name is that of an op in a namespace}}
  stablehlo.composite "double" %x {decomposition = @double} : (tensor<2xf32>) -> tensor<2xf32>
  // expected-error @+1 {{decomposition names a function}}
  stablehlo.composite "my.triple" %x {decomposition = @triple} : (tensor<2xf32>) -> tensor<2xf32>
  // expected-error @+1 {{the decomposition takes the inputs}}
  stablehlo.composite "my.double" %y {decomposition = @double} : (tensor<3xf32>) -> tensor<2xf32>
  // expected-error @+1 {{the decomposition gives the results}}
  stablehlo.composite "my.double" %x {decomposition = @double} : (tensor<2xf32>) -> tensor<3xf32>
  // expected-error @+1 {{it returns what its function declares}}
  return %y : tensor<3xf32>
}

func.func @constants(%x: tensor<2xf32>, %zero: tensor<f32>, %any: tensor<1xi32>) {
  %three = stablehlo.constant dense<3> : tensor<1xi32>
  %minus = arith.constant dense<-1> : tensor<1xi32>
  stablehlo.dynamic_iota %three, dim = 0 : (tensor<1xi32>) -> tensor<3xi32>
  stablehlo.dynamic_iota %any, dim = 0 : (tensor<1xi32>) -> tensor<4xi32>
  // expected-error @+1 {{the result has the shape that is asked for}}
  stablehlo.dynamic_iota %three, dim = 0 : (tensor<1xi32>) -> tensor<4xi32>
  // expected-error @+1 {{which holds the operand's elements}}
  stablehlo.dynamic_reshape %x, %three : (tensor<2xf32>, tensor<1xi32>) -> tensor<?xf32>
  // expected-error @+1 {{which suits the operand}}
  stablehlo.dynamic_broadcast_in_dim %x, %three, dims = [0] : (tensor<2xf32>, tensor<1xi32>) -> tensor<?xf32>
  // expected-error @+1 {{the result has the shape that is asked for}}
  stablehlo.rng %zero, %zero, %three, distribution = UNIFORM : (tensor<f32>, tensor<f32>, tensor<1xi32>) -> tensor<2xf32>
  stablehlo.dynamic_pad %x, %zero, %three, %minus, %three : (tensor<2xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<7xf32>
  // expected-error @+1 {{the result has the padded shape}}
  stablehlo.dynamic_pad %x, %zero, %three, %minus, %three : (tensor<2xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<8xf32>
  // expected-error @+1 {{no interior padding is negative}}
  stablehlo.dynamic_pad %x, %zero, %any, %any, %minus : (tensor<2xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

func.func @quantized(%x: tensor<2xf32>) {
  stablehlo.constant() <{value = dense<1> : tensor<i8>}> : () -> tensor<!quant.uniform<i8<-127:127>:f32, 0.5:3>>
  // expected-error @+1 {{zero points can be stored}}
  stablehlo.uniform_quantize %x : (tensor<2xf32>) -> tensor<2x!quant.uniform<u4:f32, 0.5:16>>
  // expected-error @+1 {{scales are positive}}
  stablehlo.uniform_quantize %x : (tensor<2xf32>) -> tensor<2x!quant.uniform<i8:f32, -0.5>>
  return
}

// -----

sdy.mesh @mesh = <["x"=2, "y"=2]>

func.func @short_forms(%x: tensor<4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x", ?}p1], replicated={"y"}>},
                       %n: tensor<4xi32>, %flag: tensor<i1>, %token: !stablehlo.token) {
  %zero = stablehlo.constant {note} dense<0.0> : tensor<f32>
  %none = stablehlo.constant dense<0> : tensor<i32>
  stablehlo.select %flag, %x, %x : tensor<i1>, tensor<4xf32>
  stablehlo.complex %x, %x : tensor<4xcomplex<f32>>
  stablehlo.tuple %x, %n : tuple<tensor<4xf32>, tensor<4xi32>>
  stablehlo.optimization_barrier %x, %n : tensor<4xf32>, tensor<4xi32>
  stablehlo.optimization_barrier()
  stablehlo.after_all %token, %token : !stablehlo.token
  stablehlo.reduce(%x init: %zero), (%n init: %none) across dimensions = [0]
      : (tensor<4xf32>, tensor<4xi32>, tensor<f32>, tensor<i32>) -> (tensor<f32>, tensor<i32>)
      reducer(%a: tensor<f32> loc("a"), %b: tensor<f32>) (%i: tensor<i32>, %j: tensor<i32>) {
    %sum = stablehlo.add %a, %b : tensor<f32>
    stablehlo.return %sum, %j : tensor<f32>, tensor<i32>
  } loc("reduce")
  stablehlo.while(%more = %flag, %value = %x) : tensor<i1>, tensor<4xf32> attributes {note} cond {
    stablehlo.return %more : tensor<i1>
  } do {
    %next = chlo.erf %value : tensor<4xf32> -> tensor<4xf32>
    stablehlo.return %more, %next : tensor<i1>, tensor<4xf32>
  }
  chlo.top_k(%x, k = 2) : tensor<4xf32> -> (tensor<2xf32>, tensor<2xi32>)
  // expected-error @+1 {{the last axis has k elements or more}}
  chlo.top_k(%x, k = 5) : tensor<4xf32> -> (tensor<5xf32>, tensor<5xi32>)
  sdy.sharding_constraint %x <@mesh, [{"x"}]> : tensor<4xf32>
  sdy.manual_computation(%x) in_shardings=[<@mesh, [{"x"}]>] out_shardings=[<@mesh, [{"x"}]>] manual_axes={"x"}
      (%part: tensor<2xf32>) {
    sdy.return %part : tensor<2xf32>
  } : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

// expected-error @+1 {{it ends in a return}}
func.func @unfinished(%x: tensor<f32>) -> tensor<f32> {
  %0 = stablehlo.abs %x : tensor<f32>
}
