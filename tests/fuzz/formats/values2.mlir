"d.use"() <{a = #d.access<run | "write| read">}> : () -> ()
"d.use"() <{a = #d.access<none|none>}> : () -> ()
"d.use"() <{a = #d.file<"a\2Eb", read>}> : () -> ()
"d.use"() <{a = #d.file<"", "run|read", right>}> : () -> ()
