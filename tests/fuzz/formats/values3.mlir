"d.use"() <{a = #d.file<"", read, left>}> : () -> ()
"d.use"() <{a = #d.map<(x, y) -> (y + x), #d.window<size = 1>>}> : () -> ()
"d.use"() <{a = #d.map<(x)[n] -> (x), [1, 0x0]>}> : () -> ()
"d.use"() <{a = #d<sides[]>}> : () -> ()
