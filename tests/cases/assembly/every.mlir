!signature = (i32) -> (f32, f32)
e.func private @f(%a: i32 {t.x}, %v: vector<[4]xf32>, %f: !signature, %i: index, %c: i1,
                  %box: !e.box<f32>) -> (i32 {t.y}) attributes {t.z} {
  %0 = add %a, %a : i32
  %1 = e.add %0, %later flags<nuw, nsw> {t.x} : i32
  %later = e.add %a, %a flags<nsw> {flags = #e.flags<nuw>} : i32 loc("here")
  %2 = constant 1.5 : f32
  %3 = compare lt, %v, %v : vector<[4]xf32>
  %4 = compare "gt", %a, %a : i32
  %5:2 = call @f(%a) : !signature
  call @f() : () -> ()
  %6:2 = apply %f(%a) : !signature
  %7, %token = open %box[%i, %i] : <f32>
  open %box[] : !e.box<f32, 1>
  peek : <1 | (2)>, !e.box<i8, 2>
  groups after %token (%a, %c), (), (%i) : (i32, i1), (), (index) -> f32 and i8, i8
  groups : and i8
  short @name -3 0.5 "label" [1, 0] fast [2] attributes {level = 1 : ui32}
  short @"a b" 3 0x7FC00000 "" [] slow
  clauses wait by 2 if %c
  clauses
  properties 1 exact wrap<nsw> 8 [1, 2] ["a"] <{rank = 2 : i32}>
  properties -1 none [] [] <{on = false, rank = 0 : i32}> {size}
  if %c {} else { yield %a : i32 }
  if %c { constant 1 }
  cases {}, { e.constant 2 }
  slice [%i, [4], -1] 2x?x0 (%a : i32, 3)
  slice [] [] ()
  cast %a : i32
  cast %a : i32 to i32
  lambda <file_name = "a", depth = 2> {t.x} (%x: i8 loc("x"), %y: i8) { e.add %x, %y : i8 } {t.y}
  loop (%x loc("x") = %a, %y = %c) : i32, i1 attributes {t.x} { e.yield %y : i1 } do { e.yield %x : i32 }
  fold %a : i32 applies e.yield loc(#late)
  wrap %a by 3 : i32
  hint
  branch ^one or ^two, ^one
^one:
  jump ^two
^two:
  yield
}
e.func @declared(i32)
#late = loc("late")
