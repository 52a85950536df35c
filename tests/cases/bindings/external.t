BindExternal: a C function of any arity that gives a value.

  $ cat >nn.td <<'END'
  > include "attrgen/bindings.td"
  > def NN : Dialect { let name = "nn"; }
  > class Check<string name, code test> : Op<NN, name, [PredOpTrait<"it holds", CPred<test>>]> {
  >   let arguments = (ins Optional<AnyType>:$x, OptionalAttr<AnyAttr>:$a);
  > }
  > def Cost : Check<"cost", "costOf(cast<VectorType>($x.getType()), 2, 0.5) < 3">;
  > def Name : Check<"name", [{ $_op.getLabel("x").starts_with("nn.") == isSet(getAAttr(), true) }]>;
  > def Inner : Check<"inner", "innerOf($x) && innerOf($x).getWidth() == 8">;
  > def Limit : Check<"limit", "$_op.getNumOperands() <= kLimit">;
  > def : BindExternal<"uint8_t costOf(VectorType, int lanes, double scale)", "cost_of">;
  > def : BindExternal<"StringRef Operation::getLabel(StringRef fallback) const", "label_of">;
  > def : BindExternal<"bool isSet(Attribute attr, bool otherwise)", "is_set">;
  > def : BindExternal<"IntegerType innerOf(Value value)", "inner_of">;
  > def : BindExternal<"int kLimit", "limit">;
  > def Narrow : Rule { let on = ["other.*"]; let require = CPred<[{ $_op.getLabel("x") == "x" }]>; }
  > END
  $ attrgen gen nn.td -o nn.c
  $ grep -A1 'Called by' nn.h | grep ';'
  int64_t cost_of(const ag_type *type1, int64_t number2, double real3);
  ag_str label_of(const ag_op *op1, ag_str text2);
  bool is_set(const ag_attr *attr1, bool holds2);
  const ag_type *inner_of(const ag_value *value);
  int64_t limit(void);
  $ cat >nn_impl.c <<'END'
  > #include "nn.h"
  > #include <attrgen/attrgen.h>
  > #include <stdlib.h>
  > int64_t cost_of(const ag_type *type, int64_t lanes, double scale) {
  >   if (ag_type_kind_of(type) != AG_TYPE_VECTOR)
  >     abort();
  >   return (int64_t)((double)(ag_type_width(ag_type_element(type)) * lanes) * scale);
  > }
  > ag_str label_of(const ag_op *op, ag_str fallback) {
  >   return ag_op_operand_count(op) ? ag_op_name(op) : fallback;
  > }
  > bool is_set(const ag_attr *attr, bool otherwise) { return attr ? false : otherwise; }
  > const ag_type *inner_of(const ag_value *value) { return ag_type_element(ag_value_type(value)); }
  > int64_t limit(void) { return 0; }
  > END
  $ attrgen verify nn.td --with nn_impl.c - <<'END' 2>&1 | grep error:
  > %1, %8, %256, %s = "t.t"() : () -> (vector<2xi1>, vector<2xi8>, vector<2xi256>, i8)
  > "nn.cost"(%1) : (vector<2xi1>) -> ()
  > "nn.cost"(%256) : (vector<2xi256>) -> ()
  > "nn.name"(%s) : (i8) -> ()
  > "nn.name"() <{a}> : () -> ()
  > "nn.inner"(%8) : (vector<2xi8>) -> ()
  > "nn.limit"() : () -> ()
  > "other.a"() : () -> ()
  > // Each of the rest fails.
  > "nn.cost"(%8) : (vector<2xi8>) -> ()
  > "nn.cost"(%s) : (i8) -> ()
  > "nn.name"() : () -> ()
  > "nn.inner"(%1) : (vector<2xi1>) -> ()
  > "nn.inner"(%s) : (i8) -> ()
  > "nn.inner"() : () -> ()
  > "nn.limit"(%s) : (i8) -> ()
  > "other.a"(%s) : (i8) -> ()
  > END
  <stdin>:10:1: error: 'nn.cost' op failed to verify that it holds [Cost]
  <stdin>:11:1: error: 'nn.cost' op failed to verify that it holds [Cost]
  <stdin>:12:1: error: 'nn.name' op failed to verify that it holds [Name]
  <stdin>:13:1: error: 'nn.inner' op failed to verify that it holds [Inner]
  <stdin>:14:1: error: 'nn.inner' op failed to verify that it holds [Inner]
  <stdin>:15:1: error: 'nn.inner' op failed to verify that it holds [Inner]
  <stdin>:16:1: error: 'nn.limit' op failed to verify that it holds [Limit]
  <stdin>:17:1: error: 'other.a' op must satisfy ( $_op.getLabel("x") == "x" ) [Narrow]
