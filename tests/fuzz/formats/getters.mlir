!byte = i8
%0 = "t.make"() : () -> !d.ptr<!d.ptr<tuple<i8, !d.token>>>
%1 = "d.load"(%0) : (!d.ptr<!d.ptr<tuple<i8, !d.token>>>) -> !d<ptr<tuple<i8, !d<token>> in 0x0>>
%2 = "t.make"() : () -> !d.ptr<!byte>
%3 = "d.load"(%2) : (!d.ptr<!byte>) -> i8
"d.pool"() <{window = #d.window<size = 1>}> : () -> ()
