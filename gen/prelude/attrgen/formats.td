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
//
// Any parameter may stand in an optional group. One that is left out and has no default is zero,
// empty or null.
#ifndef ATTRGEN_FORMATS_TD
#define ATTRGEN_FORMATS_TD

class SuppliedFormat<string name> { string suppliedFor = name; }

// What follows the mnemonic of an attribute or a type. It replaces the def's own format, if any.
//
//   def : TypeFormat<"emitc.array", "`<` shape($shape) $elementType `>`">;
class AttrFormat<string name, string text> : SuppliedFormat<name> { string format = text; }
class TypeFormat<string name, string text> : SuppliedFormat<name> { string format = text; }

// A parameter with a `parser` of its own or of a C++ type that attrgen does not know, which the
// format calls `$_self`. `name` is the parameter's def or class, or its C++ type. If `type` is
// given, the parameter is read as that C++ type.
//
//   def : ParameterFormat<"StableHLO_Dims", "`[` (sizes($_self)^)? `]`">;
class ParameterFormat<string name, string text, string type = ""> : SuppliedFormat<name> {
  string format = text;
  string cppType = type;
}

// The directive `custom<name>`, as a format whose variables are its `arguments`.
//
//   def : CustomFormat<"Range", ["low", "high"], "$low `to` $high">;
class CustomFormat<string name, list<string> arguments, string text> : SuppliedFormat<name> {
  list<string> argumentNames = arguments;
  string format = text;
}

// The directive `custom<name>`, as your C function `void cFunction(ag_parser *)`. See
// <attrgen/formats.h>.
class CustomParser<string name, string cFunction> : SuppliedFormat<name> {
  string function = cFunction;
}

#endif // ATTRGEN_FORMATS_TD
