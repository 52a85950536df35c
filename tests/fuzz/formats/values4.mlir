"d.use"() <{a = #d<sides[left, #d<side right>]>}> : () -> ()
"d.use"() <{a = #d.nest<side = right, count = 8 : i32>}> : () -> ()
"d.use"() <{a = #d.nest<count = 8, inner = #d.nest<inner = <>, window = <size = 1>>, any = #d.window<size=1>>}> : () -> ()
"d.use"() <{a = #d.const<0x10 : i32> : f32}> : () -> ()
