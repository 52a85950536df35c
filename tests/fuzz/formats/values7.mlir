"d.use"() <{a = !d.array<i8>}> : () -> ()
"d.use"() <{a = #d.span<0x1 to 2>}> : () -> ()
"d.use"() <{a = #d.order<[b,0 ,1]>}> : () -> ()
"d.use"() <{a = #d.half<1, anything (at all)>}> : () -> ()
