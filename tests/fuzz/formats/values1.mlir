"d.use"() <{a = #d.numbers<-128, 18446744073709551615, true>}> : () -> ()
"d.use"() <{a = #d.numbers<1, -1, 1000000000000000000000000>}> : () -> ()
"d.use"() <{a = #d<side "left">}> : () -> ()
"d.use"() <{a = #d<side "both\20sides">}> : () -> ()
