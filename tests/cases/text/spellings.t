Dialect values that nothing declares are equal if their tokens are. The reader shows it, since it
refuses a use whose type is not that of the definition.

  $ cat >aliases.mlir <<'END'
  > !byte = i8 // a comment
  > !again = !byte
  > !row = vector<4 x !again>
  > #long = ["a string that is long enough for the key to hold only its address", 0x10]
  > #map = affine_map<(d0) -> (d0 + 1)>
  > !p = !t.p<!row>
  > END
  $ compare() {
  >   while IFS='|' read -r a b; do
  >     printf '%%0 = "t.a"() : () -> %b\n"t.b"(%%0) : (%b) -> ()\n// -----\n' "$a" "$b" | cat aliases.mlir -
  >   done >pairs.mlir
  >   attrgen print --split-input-file pairs.mlir 2>log | grep -c '"t.b"' | sed 's/$/ equal/'
  >   grep -c 'error: .*expects different type' log | sed 's/$/ different/'
  > }

  $ compare <<'END'
  > !t.a<1,2>|!t.a< 1 ,\t2 >
  > !t.a<1, // one\r\n 2>|!t<a<1, 2> // two\n >
  > !t.a<0.01>|!t.a<1.000000e-02>
  > !t.a<-120.5>|!t.a<- 00.12050E+3>
  > !t.a<100.>|!t.a<1.0e2>
  > !t.a<0.0>|!t.a<0.000e-7>
  > !t.a<0x10, 0xfF>|!t.a<16, 0255>
  > !t.a<"A\\n">|!t.a<"\\41\\0a">
  > !t.a<4xi8>|!t.a<4 x i8>
  > !t.a<?x0x[4]x*xf32>|!t.a<? x 0 x [ 4 ] x * x f32>
  > !t.a<0x4xi8, 0xf32>|!t.a<0 x 4 x i8, 0 x f32>
  > !t.a<(i8)->i8>|!t.a<(!byte) -> !again>
  > !t.a<!t.p<vector<4xi8>>>|!t.a<!p>
  > !t.a<#long>|!t.a<["a string that is long enough for the key to hold only its addres\\73",16]>
  > !t.a<#map>|!t.a<affine_map<(d0)->(d0+1)>>
  > tensor<2x!t.a<1>, #t.b<1.0> : i8>|tensor<2x!t.a< 1>, #t.b<1.00> : !byte>
  > END
  16 equal
  0 different

  $ compare <<'END'
  > !t.a<1>|!u.a<1>
  > !t.a<a b>|!t.a<ab>
  > !t.a<1 2>|!t.a<12>
  > !t.a<1>|!t.a<1.0>
  > !t.a<0.0>|!t.a<-0.0>
  > !t.a<0.1>|!t.a<0.10000000000000001>
  > !t.a<10.1>|!t.a<1.01>
  > !t.a<0.1>|!t.a<1.0>
  > !t.a<1.0e99999999999999999999>|!t.a<1.0e99999999999999999998>
  > !t.a<18446744073709551616>|!t.a<0>
  > !t.a<1.10.2>|!t.a<1.1.2>
  > !t.a<07ab>|!t.a<7ab>
  > !t.a<"a b">|!t.a<"a  b">
  > !t.a<"a">|!t.a<a>
  > !t.a<http://a>|!t.a<http://b>
  > !t.a<0x4xi8>|!t.a<4xi8>
  > !t.a<2x0x3>|!t.a<2x3>
  > !t.a<#tf_type.shape<0x3>>|!t.a<#tf_type.shape<3>>
  > !t.a<!byte>|!t.a<i16>
  > !t.a<!byte<>>|!t.a<i8<>>
  > !t.a<m x>|!t<a m x>
  > tensor<i8, #t.b<1> : i8>|tensor<i8, #t.b<1> : i16>
  > END
  0 equal
  22 different

A value is printed as the file first spelt it, with the aliases that this needs.

  $ echo '"t.a"() {a = #t.a<!again, 0x10>, b = #t.a<i8,16>, c = !t.a<i8, 16>} : () -> ()' |
  >   cat aliases.mlir - | attrgen print -
  !again = i8
  "builtin.module"() ({
    "t.a"() {a = #t.a<!again, 0x10>, b = #t.a<!again, 0x10>, c = !t.a<i8, 16>} : () -> ()
  }) : () -> ()

Aliases are never written out, so they may double as often as they like.

  $ { echo '#a0 = #t.a<>'; for i in $(seq 3000); do echo "#a$i = #t.a<#a$((i - 1)), #a$((i - 1))>"; done; } >deep.mlir
  $ echo '"t.a"() {a = #a3000, b = #t.a<#a2999,#a2999>} : () -> ()' | cat deep.mlir - | attrgen print - | grep '"t.a"'
    "t.a"() {a = #t.a<#a2999, #a2999>, b = #t.a<#a2999, #a2999>} : () -> ()
