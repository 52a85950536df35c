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

// The same, defined by your C function. The generated header declares it.
//
//   def : BindExternal<"int64_t costOf(Type type, int lanes)", "cost_of">;
class BindExternal<string declaration, string cFunction>
    : CppBinding<declaration> {
  string function = cFunction;
}

// Your C function stands for the op's hand-written verifier. It runs once the
// op has passed all that its def declares.
//
//   def : BindVerifier<"nn.conv", "verify_conv">;
class BindVerifier<string op, string cFunction> {
  string verifiedOp = op;
  string function = cFunction;
}

#endif // ATTRGEN_BINDINGS_TD
