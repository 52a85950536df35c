// The classes for the files in dialects/, which bind the C++ of MLIR's own
// dialects. Each file is named after a C++ namespace, and is evaluated on its
// own when a predicate first looks into that namespace. So its defs cannot
// collide with a user's, and cost nothing to those who do not need them.
//
// Evaluating ODS's base again would double the time of a small run, so the
// classes that users know stand here again. They mean the same, except that
// their C++ is read like the definition of a builtin: it can also call the
// forms and the runtime's primitives, and it writes every name in full.

class Bundled<string name> { string cppName = name; }

class BindType<string name, string type> : Bundled<name> { string spelling = type; }
class BindAttr<string name, string attr> : Bundled<name> { string spelling = attr; }
class BindExpression<string declaration, code cpp> : Bundled<declaration> {
  code definition = cpp;
}

// The class holds the types for which `cpp` is true.
class BundledTypes<string name, code cpp> : Bundled<name> { code test = cpp; }

// MLIR gives the interface to the types for which `has` is true. Any project
// can give it to its own types too, so a type of a dialect passes unless
// `lacks` is true of it. A user's list of the types replaces all this.
class BundledInterface<string name, code has, code lacks = "false">
    : BundledTypes<name, has # " || (is_of_a_dialect($_self) && !(" # lacks # ") && unseen())">;

// MLIR gives the interface to no builtin attribute. An attribute of a dialect
// passes, as a type does.
class BundledAttrInterface<string name> : Bundled<name> {
  code test = "is_of_a_dialect($_self) && unseen()";
}
