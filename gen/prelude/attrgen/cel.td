// Checks written in CEL, the Common Expression Language.
#ifndef ATTRGEN_CEL_TD
#define ATTRGEN_CEL_TD

include "attrgen.td"

// These tell the classes below from a user's own of the same name, in a file
// that does not include this one.
class AttrgenCelPred;
class AttrgenCelFunction;

// A Pred, for wherever ODS takes one. `self` is the value under test. In a
// condition on an op, `op` and the op's declared names can be used too.
class CelPred<code expr>
    : BoundPred<"holdsInCel($_self, $expression, $base, $message)",
                (with expr:$expression, 0:$base, "":$message)>,
      AttrgenCelPred {
  code expression = expr;
}

// For the classes below. `$base` is a constraint that `self` must satisfy first,
// which gives it a type, and `$message` is what a failure says.
class Prelude_CelPred<code expr, dag context> : CelPred<expr> {
  let bindings = !con((with expr:$expression), context);
}

// A check on an op. A failure reads "failed to verify that SUMMARY". In each of
// these summaries, {expression} stands for its value.
class CelOpTrait<string what, code expr>
    : PredOpTrait<what, Prelude_CelPred<expr, (with 0:$base, what:$message)>>;

// An attribute or a type that satisfies `base` and then the expression.
class CelAttr<Attr base, string what, code expr> : ConfinedAttr<base, []> {
  let predicate = Prelude_CelPred<expr, (with base:$base, what:$message)>;
  let summary = what;
}
class CelType<Type base, string what, code expr> : ConfinedType<base, [], what> {
  let predicate = Prelude_CelPred<expr, (with base:$base, what:$message)>;
}

// A function that every check can call:
//
//   def : CelFunction<"in_range", ["x", "n"], "0 <= x && x < n">;
class CelFunction<string name, list<string> parameters, code expr>
    : AttrgenCelFunction {
  string functionName = name;
  list<string> parameterNames = parameters;
  code expression = expr;
}

#endif // ATTRGEN_CEL_TD
