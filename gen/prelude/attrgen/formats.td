// Formats for what a dialect reads with hand-written C++. Each names what it is for, so it can
// stand in a file of your own, beside a dialect that you cannot change.
//
// They are written like an assemblyFormat, and may also use:
//
//   fields($a, `key` $b)  `name = value` pairs in any order. Each may be left out, and a comma may
//                         end them. A name is its parameter's in snake_case, unless a literal gives
//                         it. `fields(params)` stands for all parameters.
//   oilist(`a` $a | ...)  clauses in any order, as in an op's format
//   keyword($a)           a string that needs no quotes
//   sizes($a)             integers that may be `?`
//   shape($a)             a list of integers that is written `4x?x`
//   arguments($region)    `%a: i32, %b: f32`, the arguments of an op's region
//   signature($type, $arg_attrs, $res_attrs, $body)
//                         `(%a: i32 {...}) -> f32`, as a function has it
//
// Any parameter may stand in an optional group. One that is left out and has no default is zero,
// empty or null.
#ifndef ATTRGEN_FORMATS_TD
#define ATTRGEN_FORMATS_TD

// These tell the classes below from a user's own of the same name, in a file that does not include
// this one.
class AttrgenFormat<string name> { string suppliedFor = name; }
class AttrgenParser;

// What follows the mnemonic of an attribute or a type. It replaces the def's own format, if any.
//
//   def : TypeFormat<"emitc.array", "`<` shape($shape) $elementType `>`">;
class AttrFormat<string name, string text> : AttrgenFormat<name> { string format = text; }
class TypeFormat<string name, string text> : AttrgenFormat<name> { string format = text; }

// What follows the name of an op. It replaces the op's own format, if any.
//
//   def : OpFormat<"d.lambda", "`(` arguments($body) `)` $body attr-dict `:` type($result)">;
class OpFormat<string name, string text> : AttrgenFormat<name> {
  string format = text;
  string defaultDialect = ""; // what getDefaultDialect() gives, if the op's def does not show it
}

// The type of the op's result or operand `name`, where its format does not give it. `cpp` is like
// the transformer of a TypesMatchWith. In it `$a` is the type of an operand or a result, or the
// value of an attribute.
//
//   def : InferredType<"d.splat", "result", "VectorType::get({$lanes}, $input)">;
class InferredType<string op, string name, code cpp> : AttrgenFormat<op # ":$" # name> {
  code expression = cpp;
}

// A parameter with a `parser` of its own or of a C++ type that attrgen does not know, which the
// format calls `$_self`. `name` is the parameter's def or class, or its C++ type. If `type` is
// given, the parameter is read as that C++ type.
//
//   def : ParameterFormat<"StableHLO_Dims", "`[` (sizes($_self)^)? `]`">;
class ParameterFormat<string name, string text, string type = ""> : AttrgenFormat<name> {
  string format = text;
  string cppType = type;
}

// The directive `custom<name>`, as a format whose variables are its `arguments`.
//
//   def : CustomFormat<"Range", ["low", "high"], "$low `to` $high">;
class CustomFormat<string name, list<string> arguments, string text> : AttrgenFormat<name> {
  list<string> argumentNames = arguments;
  string format = text;
}

// The directive `custom<name>`, as your C function `void cFunction(ag_parser *)`. See
// <attrgen/formats.h>.
class CustomParser<string name, string cFunction> : AttrgenFormat<name>, AttrgenParser {
  string function = cFunction;
}

// Your C function `void cFunction(ag_parser *)` gives types that the op's format does not. It is
// called at the end of the format. Its arguments are what `names` stand for: the types of an
// operand or a result, or an attribute.
class TypeInference<string op, list<string> names, string cFunction> : CustomParser<op, cFunction> {
  list<string> argumentNames = names;
}

#endif // ATTRGEN_FORMATS_TD
