e.func @f(%a: i32, %v: vector<[4]xf32>, %f: (i32) -> (f32, f32), %i: index, %c: i1, %box: !e.box<f32>) {
  %7, %token = open %box[%i, %i] : <f32>
  open %box[] : !e.box<f32, 1>
  peek : <1 | (2)>, !e.box<i8, 2>
  groups after %token (%a, %c), (), (%i) : (i32, i1), (), (index) -> f32 and i8, i8
  groups : and i8
}
