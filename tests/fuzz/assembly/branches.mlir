e.func @f(%a: i32, %v: vector<[4]xf32>, %f: (i32) -> (f32, f32), %i: index, %c: i1, %box: !e.box<f32>) {
  wrap %a by 3 : i32
  hint
  branch ^one or ^two, ^one
^one:
  jump ^two
^two:
  yield
}
