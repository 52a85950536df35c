%f, %d, %u, %i = "x.values"() : () -> (tensor<2x3x4xf32>, tensor<2x?x4xf32>, tensor<*xf32>, ui8)
%0:3 = "t.all"(%f, %d, %u, %i, %f, %i, %d, %u) ({
^entry(%a: i32, %b: tensor<f32>):
  "x.work"() : () -> ()
  "x.yield"(%b) {note = "last"} : (tensor<f32>) -> ()
}, {}, {}) {
  operandSegmentSizes = array<i32: 1, 1, 1, 0, 2, 3>, sizes = array<i32: 1, 0, 2>,
  n = 6, byte = 255 : i8, huge = 18446744073709551615 : ui64, real = 0.5 : f32, yes = true, flag,
  text = "größe: 12", symbol = @f, signature = (i32, f32) -> index, perm = array<i64: 2, 0, 1>,
  ints = [3, 1, 3], words = ["b", "a"], dict = {a = 1, b.c = "x", shape = 5},
  matrix = dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi64>, splat = dense<9> : tensor<2x2xi32>,
  scalar = dense<1.5> : tensor<f32>, number_mode = 4 : i32, mode = #t<mode fast>,
  modes = [#t<mode exact>, #t<mode fast>], loop = 1, other.attr = 3
} : (tensor<2x3x4xf32>, tensor<2x?x4xf32>, tensor<*xf32>, ui8, tensor<2x3x4xf32>, ui8,
     tensor<2x?x4xf32>, tensor<*xf32>) -> (tensor<complex<f64>>, tuple<i1, none>, !x.thing<1>)
