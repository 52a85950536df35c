#loc0 = loc("x")
#loc1 = loc("late")
"builtin.module"() ({
  "e.func"() <{arg_attrs = [{t.x}, {}, {}, {}, {}, {}], function_type = (i32, vector<[4]xf32>, (i32) -> (f32, f32), index, i1, !e.box<f32>) -> i32, res_attrs = [{t.y}], sym_name = "f", sym_visibility = "private"}> ({
  ^bb0(%arg0: i32, %arg1: vector<[4]xf32>, %arg2: (i32) -> (f32, f32), %arg3: index, %arg4: i1, %arg5: !e.box<f32>):
    %0 = "e.add"(%arg0, %arg0) <{flags = #e.flags<none>}> : (i32, i32) -> i32
    %1 = "e.add"(%0, %2) <{flags = #e.flags<nsw,nuw>}> {t.x} : (i32, i32) -> i32
    %2 = "e.add"(%arg0, %arg0) <{flags = #e.flags<nuw>}> : (i32, i32) -> i32 loc("here")
    %3 = "e.constant"() <{value = 1.500000e+00 : f32}> : () -> f32
    %4 = "e.compare"(%arg1, %arg1) <{order = 2 : i64}> : (vector<[4]xf32>, vector<[4]xf32>) -> vector<[4]xi1>
    %5 = "e.compare"(%arg0, %arg0) <{order = 4 : i64}> : (i32, i32) -> i1
    %6:2 = "e.call"(%arg0) <{callee = @f}> : (i32) -> (f32, f32)
    "e.call"() <{callee = @f}> : () -> ()
    %7:2 = "e.apply"(%arg2, %arg0) : ((i32) -> (f32, f32), i32) -> (f32, f32)
    %8:2 = "e.open"(%arg5, %arg3, %arg3) : (!e.box<f32>, index, index) -> (f32, !e.token)
    %9:2 = "e.open"(%arg5) : (!e.box<f32>) -> (f32, !e.token)
    %10:2 = "e.peek"() : () -> (!e.opaque<1 | (2)>, !e.box<i8, 2>)
    %11:3 = "e.groups"(%8#1, %arg0, %arg4, %arg3) <{operandSegmentSizes = array<i32: 1, 3>, resultSegmentSizes = array<i32: 1, 2>, sizes = array<i32: 2, 0, 1>}> : (!e.token, i32, i1, index) -> (f32, i8, i8)
    %12 = "e.groups"() <{operandSegmentSizes = array<i32: 0, 0>, resultSegmentSizes = array<i32: 0, 1>, sizes = array<i32>}> : () -> i8
    "e.short"() <{count = -3 : si8, extra = [2], fast, label = "label", level = 1 : ui32, name = "name", perm = array<i64: 1, 0>, scale = 5.000000e-01 : f32}> : () -> ()
    "e.short"() <{count = 3 : si8, label = "", level = 7 : ui32, name = "a b", perm = array<i64>, scale = 0x7FC00000 : f32}> : () -> ()
    "e.clauses"(%arg4) <{step = 2 : i32, wait}> : (i1) -> ()
    "e.clauses"() : () -> ()
    "e.properties"() <{align = [8], exact, flags = 1 : i32, names = ["a"], on = true, rank = 2 : i32, size = 1 : i32, sizes = array<i32: 1, 2>}> : () -> ()
    "e.properties"() <{align = [], exact = false, flags = 0 : i32, names = [], on = false, rank = 0 : i32, size = -1 : i32, sizes = array<i32>}> {size} : () -> ()
    "e.if"(%arg4) ({
      "e.yield"() : () -> ()
    }, {
      "e.yield"(%arg0) : (i32) -> ()
    }) : (i1) -> ()
    "e.if"(%arg4) ({
      %13 = "e.constant"() <{value = 1 : i64}> : () -> i64
      "e.yield"() : () -> ()
    }, {
    }) : (i1) -> ()
    "e.cases"() ({
    ^bb0:
    }, {
      %14 = "e.constant"() <{value = 2 : i64}> : () -> i64
    }) : () -> ()
    "e.slice"(%arg3, %arg0) <{operandSegmentSizes = array<i32: 1, 1>, scalable = array<i1: false, true, false>, static_offsets = array<i64: -9223372036854775808, 4, -1>, static_sizes = array<i64: -9223372036854775808, 3>, tile = array<i64: 2, -9223372036854775808, 0>}> : (index, i32) -> ()
    "e.slice"() <{operandSegmentSizes = array<i32: 0, 0>, scalable = array<i1>, static_offsets = array<i64>, static_sizes = array<i64>, tile = array<i64>}> : () -> ()
    %15 = "e.cast"(%arg0) : (i32) -> i32
    %16 = "e.cast"(%arg0) : (i32) -> i32
    "e.lambda"() <{depth = 2 : i32, fileName = "a"}> ({
    ^bb0(%arg6: i8 loc(#loc0), %arg7: i8):
      %17 = "e.add"(%arg6, %arg7) <{flags = #e.flags<none>}> : (i8, i8) -> i8
    }) {t.x, t.y} : () -> ()
    %18:2 = "e.loop"(%arg0, %arg4) ({
    ^bb0(%arg8: i32 loc(#loc0), %arg9: i1):
      "e.yield"(%arg9) : (i1) -> ()
    }, {
    ^bb0(%arg10: i32 loc(#loc0), %arg11: i1):
      "e.yield"(%arg10) : (i32) -> ()
    }) {t.x} : (i32, i1) -> (i32, i1)
    "e.fold"(%arg0) ({
    ^bb0(%arg12: i32 loc(#loc1)):
      "e.yield"(%arg12) : (i32) -> () loc(#loc1)
    }) : (i32) -> () loc(#loc1)
    %19:4 = "e.wrap"(%arg0) <{lanes = 3 : i32}> : (i32) -> (vector<3x2xi32>, !e.box<vector<3x2xi32>, 6>, i64, tuple<i64, i64>)
    "e.hint"() : () -> ()
    "e.branch"()[^bb1, ^bb2, ^bb1] : () -> ()
  ^bb1:
    "e.jump"()[^bb2] : () -> ()
  ^bb2:
    "e.yield"() : () -> ()
  }) {t.z} : () -> ()
  "e.func"() <{function_type = (i32) -> (), sym_name = "declared"}> ({
  }) : () -> ()
}) : () -> ()
