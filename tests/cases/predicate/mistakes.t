  $ gen() { { echo 'include "attrgen.td" def D : Dialect { let name = "d"; }'; cat; } > d.td; attrgen gen d.td -o d.c "$@"; }

C++ that cannot be translated is an error at the user's def, with the name to bind.

  $ gen <<'EOF'
  > def IsRef : CPred<"$_self.isa<::mlir::TF::FloatRefType>()">;
  > def A : Op<D, "a"> { let results = (outs TensorOf<[F32, Type<IsRef, "ref">]>:$r); }
  > EOF
  d.td:3:78: error: cannot check result 'r' of 'd.a': unknown C++ class 'mlir::TF::FloatRefType'
  def A : Op<D, "a"> { let results = (outs TensorOf<[F32, Type<IsRef, "ref">]>:$r); }
                                                                               ^~
  d.td:2:5: note: in this C++
  def IsRef : CPred<"$_self.isa<::mlir::TF::FloatRefType>()">;
      ^~~~~
  note: BindType, BindAttr, BindConstraint or BindFunction can say what 'mlir::TF::FloatRefType' means
  note: --partial checks the rest, and 'attrgen coverage' lists what it leaves out
  [1]
  $ ls
  d.td

A test of the wrong sort, and a name that the op does not have, are errors with --partial too.

  $ gen --partial <<'EOF'
  > def A : Op<D, "a"> { let arguments = (ins Attr<F32.predicate>:$x, Attr<AnyInteger.predicate>:$y); }
  > def B : Op<D, "b"> { let results = (outs Type<CPred<"isa<StringAttr>($_self)">>); }
  > def C : Op<D, "c", [AllTypesMatch<["input", "ouput"]>]> {
  >   let arguments = (ins AnyType:$input);
  >   let results = (outs AnyType:$output);
  > }
  > EOF
  d.td:2:5: error: 'isF32' is a member of a type, but is used on an attribute
  def A : Op<D, "a"> { let arguments = (ins Attr<F32.predicate>:$x, Attr<AnyInteger.predicate>:$y); }
      ^
  d.td:2:5: error: 'IntegerType' is a test for a type, but is used on an attribute
  def A : Op<D, "a"> { let arguments = (ins Attr<F32.predicate>:$x, Attr<AnyInteger.predicate>:$y); }
      ^
  d.td:3:5: error: 'StringAttr' is a test for an attribute, but is used on a type
  def B : Op<D, "b"> { let results = (outs Type<CPred<"isa<StringAttr>($_self)">>); }
      ^
  d.td:3:47: note: in this C++
  def B : Op<D, "b"> { let results = (outs Type<CPred<"isa<StringAttr>($_self)">>); }
                                                ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  d.td:4:5: error: the op has nothing named 'ouput'; did you mean 'output'?
  def C : Op<D, "c", [AllTypesMatch<["input", "ouput"]>]> {
      ^
  4 errors
  [1]

In a constraint that no op uses it is only a gap, since no C++ compiler would have seen it.

  $ gen --partial <<'EOF'
  > def Unused : Type<CPred<"isa<StringAttr>($_self)">>;
  > EOF
  d.td: note: not checked, or only in part: 1 constraint; see 'attrgen coverage'

A cast to a kind that the value cannot have is found in any spelling.

  $ for c in 'ArrayMinCount<1>' IntNonNegative 'AttrConstraint<CPred<"$_self.cast<FloatAttr>().getValueAsDouble() > 0">>'; do
  >   echo "def Bad : ConfinedAttr<StrAttr, [$c]>;" | gen 2>&1 | head -1
  > done
  d.td:2:5: error: nothing satisfies constraint 'Bad': its parts apply to different kinds of value
  d.td:2:5: error: nothing satisfies constraint 'Bad': its parts apply to different kinds of value
  d.td:2:5: error: nothing satisfies constraint 'Bad': its parts apply to different kinds of value

Faults in bindings are all reported, each at its place.

  $ gen 2>&1 <<'EOF' | grep error
  > def : BindType<"my type", "d.t">;
  > def : BindType<"T", "!d.t">;
  > def : BindAttr<"A", "">;
  > def : BindAttr<"mlir::IntegerType", "d.a">;
  > def : BindConstraint<"isSmall", SizedRegion<1>>;
  > def Loop : Type<CPred<"isa<Looped>($_self)">>;
  > def : BindConstraint<"Looped", Loop>;
  > def A : Op<D, "a"> { let results = (outs Loop); }
  > EOF
  d.td:2:16: error: 'my type' is not the name of a C++ class or function
  d.td:3:21: error: expected "dialect.mnemonic" or "dialect", found "!d.t"
  d.td:4:21: error: expected "dialect.mnemonic" or "dialect", found ""
  d.td:5:1: error: 'mlir::IntegerType' cannot be bound to an attribute, since it means something else
  d.td:6:1: error: 'isSmall' must be bound to a constraint on an attribute, a type or an op
  d.td:9:5: error: 'Looped' is defined by itself
  6 errors

BindFunction hands the attribute, the type or the op to the user's C.

  $ gen <<'EOF'
  > def : BindFunction<"my::isEven", "is_even">;
  > def : BindFunction<"my::WideType", "is_wide">;
  > def : BindFunction<"isLast", "is_last">;
  > def A : Op<D, "a", [PredOpTrait<"it is last", CPred<"isLast()">>]> {
  >   let arguments = (ins ConfinedAttr<I64Attr, [AttrConstraint<CPred<"::my::isEven($_self)">, "that is even">]>:$n);
  >   let results = (outs TensorOf<[Type<CPred<"isa<my::WideType>($_self)">, "wide">]>);
  > }
  > EOF
  $ cat > mine.c <<'EOF'
  > #include <attrgen/attrgen.h>
  > bool is_even(const ag_attr *attr) { return ag_attr_signed_value(attr) % 2 == 0; }
  > bool is_wide(const ag_type *type) { return ag_type_width(type) > 32; }
  > bool is_last(const ag_op *op) { return !ag_op_next(op); }
  > EOF
  $ attrgen verify d.td --with mine.c - 2>&1 <<'EOF' | grep error:
  > "d.a"() {n = 1} : () -> tensor<f32>
  > "d.a"() {n = 2} : () -> tensor<f64>
  > "d.a"() {n = 2} : () -> tensor<f64>
  > EOF
  <stdin>:1:10: error: 'd.a' op attribute 'n' failed to satisfy constraint: 64-bit signless integer attribute that is even [A]
  <stdin>:1:1: error: 'd.a' op result #0 must be tensor of wide values, but got 'tensor<f32>' [A]
  <stdin>:2:1: error: 'd.a' op failed to verify that it is last [A]
