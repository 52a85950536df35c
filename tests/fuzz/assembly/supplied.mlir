e.func @f(%a: i32, %v: vector<[4]xf32>, %f: (i32) -> (f32, f32), %i: index, %c: i1, %box: !e.box<f32>) {
  cast %a : i32
  cast %a : i32 to i32
  lambda <file_name = "a", depth = 2> {t.x} (%x: i8 loc("x"), %y: i8) { e.add %x, %y : i8 } {t.y}
  loop (%x loc("x") = %a, %y = %c) : i32, i1 attributes {t.x} { e.yield %y : i1 } do { e.yield %x : i32 }
  fold %a : i32 applies e.yield
}
