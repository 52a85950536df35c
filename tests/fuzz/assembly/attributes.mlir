e.func @f(%a: i32, %v: vector<[4]xf32>, %f: (i32) -> (f32, f32), %i: index, %c: i1, %box: !e.box<f32>) {
  short @name -3 0.5 "label" [1, 0] fast [2] attributes {level = 1 : ui32}
  short @"a b" 3 0x7FC00000 "" [] slow
  clauses wait by 2 if %c
  clauses
  properties 1 exact wrap<nsw> 8 [1, 2] ["a"] <{rank = 2 : i32}>
  properties -1 none [] [] <{on = false, rank = 0 : i32}> {size}
}
