// More ways to say what a dialect's C++ means. attrgen.td has the bindings for
// classes and for tests of one value; these are for all the rest.

#ifndef ATTRGEN_BINDINGS_TD
#define ATTRGEN_BINDINGS_TD

include "attrgen.td"

// A function, a member or a constant, defined in the C++ that predicates use.
// The definition is an expression, or the statements of a function's body. In
// a member, `$_self` is the object.
//
//   def : BindExpression<"unsigned widthOf(Type type)",
//                        "getElementTypeOrSelf(type).getIntOrFloatBitWidth()">;
//   def : BindExpression<"bool nn::BufferType::isEmpty()", "$_self.getSize() == 0">;
//   def : BindExpression<"int nn::kMaxRank", "6">;
class BindExpression<string declaration, code cppDefinition>
    : CppBinding<declaration> {
  code definition = cppDefinition;
}

// The same, defined in CEL. In a member, `self` is the object.
//
//   def : BindCel<"int64_t countOnes(ShapedType t)", "size(t.shape.filter(d, d == 1))">;
class BindCel<string declaration, code expr> : CppBinding<declaration> {
  code definition = expr;
}

// The same, defined by your C function. The generated header declares it.
//
//   def : BindExternal<"int64_t costOf(Type type, int lanes)", "cost_of">;
class BindExternal<string declaration, string cFunction>
    : CppBinding<declaration> {
  string function = cFunction;
}

// These tell the classes below from a user's own of the same name, in a file
// that does not include this one.
class AttrgenTraitBinding;
class AttrgenVerifierBinding;

// What a native trait or an op interface demands of each op that has it. `name`
// is its C++ name, with as many of the namespaces as you like. In the condition
// and the message, `$0` to `$9` are the trait's parameters and `$0...` is all of
// them. A trait's bindings are checked in order, up to the first that fails.
//
//   def : BindTrait<"HasRank", CPred<"cast<ShapedType>(getType()).getRank() == $0">,
//                   "requires a result of rank $0">;
class BindTrait<string name, Pred condition, string message>
    : AttrgenTraitBinding {
  string cppName = name;
  Pred predicate = condition;
  string summary = message;
  bit opPrefix = true; // start the message with "'name' op "
}

// Your C function stands for the hand-written verifier of an op, an attribute
// or a type. It runs once that has passed all that its def declares.
//
//   def : BindVerifier<"nn.conv", "verify_conv">;
//   def : BindVerifier<"#nn.window", "verify_window">;
//   def : BindVerifier<"!nn.buffer", "verify_buffer">;
class BindVerifier<string name, string cFunction> : AttrgenVerifierBinding {
  string verified = name;
  string function = cFunction;
}

#endif // ATTRGEN_BINDINGS_TD
