"d.use"() <{a = #d.const<1 : i32> : none}> : () -> ()
"d.use"() <{a = !d<token>}> : () -> ()
"d.use"() <{a = !d.ptr<!d.ptr< f32 in 0 > in 3>}> : () -> ()
"d.use"() <{a = !d.ref<!d.ptr<i8> -> !d.ptr<i8>>}> : () -> ()
