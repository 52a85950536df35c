"d.use"() <{a = !d.lanes<f32()>}> : () -> ()
"d.use"() <{a = !d.lanes<f32 (i1, tensor<4 x !d.token>)>}> : () -> ()
"d.use"() <{a = #d.gather<index_dim = 0, slice_sizes = [], offset_dims = [1, ?],>}> : () -> ()
"d.use"() <{a = !d.array<4 x ? x i8 times 1.0e-2 as "rows">}> : () -> ()
