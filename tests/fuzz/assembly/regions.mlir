e.func @f(%a: i32, %v: vector<[4]xf32>, %f: (i32) -> (f32, f32), %i: index, %c: i1, %box: !e.box<f32>) {
  if %c {} else { yield %a : i32 }
  if %c { constant 1 }
  cases {}, { e.constant 2 }
  slice [%i, [4], -1] 2x?x0 (%a : i32, 3)
  slice [] [] ()
}
