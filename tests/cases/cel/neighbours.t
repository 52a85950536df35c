A check can look at the ops that define its operands, and at those that symbols name.

  $ . "$TESTDIR/setup.sh"
  $ rules <<'END'
  > def Kinded : AttrDef<T, "Kinded"> {
  >   let mnemonic = "kinded";
  >   let parameters = (ins "int":$type);
  >   let assemblyFormat = "`<` $type `>`";
  > }
  > def Fill : Op<T, "fill", [CelOpTrait<"it has the sizes",
  >     "op.producers[0].name != 't.sizes' || result.shape == op.producers[0].attrs.value">]> {
  >   let arguments = (ins AnyType:$sizes);
  >   let results = (outs AnyRankedTensor);
  > }
  > def Call : Op<T, "call", [CelOpTrait<"it gives what @{callee} does",
  >     "results == op.lookup(callee).attrs.function_type.results">]> {
  >   let arguments = (ins FlatSymbolRefAttr:$callee);
  >   let results = (outs Variadic<AnyType>);
  > }
  > def Sizes : Op<T, "sizes", [CelOpTrait<"it has the value's type", "result == value.type && kinded.type == 1">]> {
  >   let arguments = (ins ElementsAttr:$value, Kinded:$kinded);
  >   let results = (outs AnyType);
  > }
  > END

An op's only results are called `result` or `results` if they have no name. An attribute's `type` is a
parameter only where its own def has one.

  $ verify <<'END'
  > func.func private @f() -> i32
  > func.func @main(%any: tensor<1xi64>) {
  >   %two = "t.sizes"() {value = dense<2> : tensor<1xi64>, kinded = #t.kinded<1>} : () -> tensor<1xi64>
  >   "t.sizes"() {value = dense<2> : tensor<1xi64>, kinded = #t.kinded<1>} : () -> tensor<1xi8>
  >   "t.fill"(%two) : (tensor<1xi64>) -> tensor<2xf32>
  >   "t.fill"(%two) : (tensor<1xi64>) -> tensor<3xf32>
  >   "t.fill"(%any) : (tensor<1xi64>) -> tensor<3xf32>
  >   "t.call"() {callee = @f} : () -> i32
  >   "t.call"() {callee = @f} : () -> i64
  >   return
  > }
  > module { "t.call"() {callee = @f} : () -> i32 }
  > END
  4: error: 't.sizes' op failed to verify that it has the value's type
  4: note: result is tensor<1xi8>, and value.type is tensor<1xi64>
  6: error: 't.fill' op failed to verify that it has the sizes
  6: note: op.producers[0].name is "t.sizes", result.shape is [3], and op.producers[0].attrs.value is [2]
  9: error: 't.call' op failed to verify that it gives what @f does
  9: note: results is [i64], and op.lookup(callee).attrs.function_type.results is [i32]; they differ at index 0
  12: error: 't.call' op failed to verify that it gives what @f does
  12: note: the check ended in an error: there is no 'f', in op.lookup(callee).attrs.function_type.results
  12: note: results is [i32]

A nested reference is followed. Elements whose values the text does not list are unknown, so they break no
check, and bring no rule to bear.

  $ rules <<'END'
  > def Call : Op<T, "call", [CelOpTrait<"it calls a function", "op.lookup(f).name == 'func.func'">]> {
  >   let arguments = (ins SymbolRefAttr:$f);
  > }
  > def Const : Op<T, "const", [CelOpTrait<"all are positive", "value.all(x, x > 0)">]> {
  >   let arguments = (ins ElementsAttr:$value);
  > }
  > def : Rule { let when = CelPred<"op.attrs.value == [0]">; let require = HasAttr<"zero">; }
  > END
  $ verify <<'END' | grep 'error'
  > module @m { func.func private @f() }
  > "t.call"() {f = @m::@f} : () -> ()
  > "t.call"() {f = @m::@g} : () -> ()
  > "t.const"() {value = dense_resource<__elided__> : tensor<1xi32>} : () -> ()
  > "t.const"() {value = sparse<[[0]], [1]> : tensor<1xi32>} : () -> ()
  > "t.const"() {value = dense<0> : tensor<1xi32>} : () -> ()
  > END
  3: error: 't.call' op failed to verify that it calls a function
  3: note: the check ended in an error: there is no 'g', in op.lookup(f).name
  6: error: 't.const' op failed to verify that all are positive
  6: error: 't.const' op requires attribute 'zero'
