e.func @f(%a: i32, %v: vector<[4]xf32>, %f: (i32) -> (f32, f32), %i: index, %c: i1, %box: !e.box<f32>) {
  %0 = add %a, %a : i32
  %1 = e.add %0, %later flags<nuw, nsw> {t.x} : i32
  %later = e.add %a, %a flags<nsw> {flags = #e.flags<nuw>} : i32 loc("here")
  %2 = constant 1.5 : f32
  %3 = compare lt, %v, %v : vector<[4]xf32>
  %4 = compare "gt", %a, %a : i32
  %5:2 = call @f(%a) : (i32) -> (f32, f32)
  call @f() : () -> ()
  %6:2 = apply %f(%a) : (i32) -> (f32, f32)
}
