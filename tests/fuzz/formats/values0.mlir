"d.use"() <{a = #d.window< stride=0x2 ,size = 3>}> : () -> ()
"d.use"() <{a = #d.window<size = -3, stride = 1, wraps = false>}> : () -> ()
"d.use"() <{a = #d<window<wraps = 1, size = 0> what follows is ignored> : i32}> : () -> ()
