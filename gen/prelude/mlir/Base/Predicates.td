// Predicates, and the constraints that pair one with the words for its failure.

class Pred;

// A C++ expression about `$_self`.
class CPred<code pred> : Pred { code predExpr = "(" # pred # ")"; }

class PredCombinerKind;
foreach kind = ["And", "Or", "Not", "SubstLeaves", "Concat"] in
  def PredCombiner # kind : PredCombinerKind;

class CombinedPred<PredCombinerKind k, list<Pred> c> : Pred {
  PredCombinerKind kind = k;
  list<Pred> children = c;
}
class And<list<Pred> children> : CombinedPred<PredCombinerAnd, children>;
class Or<list<Pred> children> : CombinedPred<PredCombinerOr, children>;
class Neg<Pred child> : CombinedPred<PredCombinerNot, [child]>;

// These two work on the text of `child`: one replaces in it, the other wraps it.
class SubstLeaves<string pat, string repl, Pred child>
    : CombinedPred<PredCombinerSubstLeaves, [child]> {
  string pattern = pat;
  string replacement = repl;
}
class Concat<string pre, Pred child, string suf> : CombinedPred<PredCombinerConcat, [child]> {
  string prefix = pre;
  string suffix = suf;
}

defvar TruePred = And<[]>;
defvar FalsePred = Or<[]>;

// `$_self` is of the builtin class `name`.
class Prelude_Is<string name> : CPred<"::llvm::isa<::mlir::" # name # ">($_self)">;
// Seen as the builtin class `name`, `$_self` passes `test`, which starts with a member's name.
class Prelude_As<string name, string test>
    : CPred<"::llvm::cast<::mlir::" # name # ">($_self)." # test>;
// `p` holds for what `getter` of the builtin class `name` returns.
class Prelude_Part<string name, string getter, Pred p>
    : SubstLeaves<"$_self", "::llvm::cast<::mlir::" # name # ">($_self)." # getter, p>;
// `p` holds for each item of the C++ expression `range`.
class Prelude_Each<string range, Pred p> : Concat<
    "::llvm::all_of(" # range # ", [&](auto item) { return ",
    SubstLeaves<"$_self", "item", p>, "; })">;

class Constraint<Pred pred, string desc = ""> {
  Pred predicate = pred;
  string summary = desc;
}
class AttrTypeConstraint<Pred pred, string summary = "", string cppFunctionNameParam = "">
    : Constraint<pred, summary> {
  string cppFunctionName = cppFunctionNameParam;
}
class AttrConstraint<Pred predicate, string summary = "", string cppFunctionNameParam = "">
    : AttrTypeConstraint<predicate, summary, cppFunctionNameParam>;
class TypeConstraint<Pred predicate, string summary = "", string cppTypeParam = "::mlir::Type",
                     string cppFunctionNameParam = "">
    : AttrTypeConstraint<predicate, summary, cppFunctionNameParam> {
  string cppType = cppTypeParam;
}
class PropConstraint<Pred predicate, string summary = "", string interfaceTypeParam = "">
    : Constraint<predicate, summary> {
  string interfaceType = interfaceTypeParam;
}
class RegionConstraint<Pred predicate, string summary = ""> : Constraint<predicate, summary>;
class SuccessorConstraint<Pred predicate, string summary = ""> : Constraint<predicate, summary>;

// The predicates and the summaries of several constraints.
class Prelude_Split<list<Constraint> constraints> {
  list<Pred> predicates = !foreach(c, constraints, c.predicate);
  list<string> summaries = !foreach(c, constraints, c.summary);
}

// Text helpers that dialects use to build their own predicates.
class StrFunc<string r> { string result = r; }
class firstCharToUpper<string str> {
  string ret = !if(!empty(str), "", !toupper(!substr(str, 0, 1)) # !substr(str, 1));
}
class snakeCaseToCamelCase<string str> {
  defvar joint = !find(str, "_");
  string ret = !if(!lt(joint, 0), firstCharToUpper<str>.ret,
      firstCharToUpper<!substr(str, 0, joint)>.ret #
      snakeCaseToCamelCase<!substr(str, !add(joint, 1))>.ret);
}
