// What attrgen adds to ODS: more attribute constraints, conditions on an op and
// its relatives, and rules that apply to any op. It works on top of the bundled
// mlir/IR/OpBase.td and on top of MLIR's own.
#ifndef ATTRGEN_TD
#define ATTRGEN_TD

include "mlir/IR/OpBase.td"

//===- Bound predicates ---------------------------------------------------===//

// A CPred in which each `$name` stands for a value of the dag. The values never
// become part of the text, so they may hold any bytes:
//
//   class OneOf<list<string> cases>
//       : BoundPred<"isOneOf($_self, $cases)", (with cases:$cases)>;
def with;
class BoundPred<code expr, dag v> : CPred<expr> { dag bindings = v; }

//===- Relations: from one op to a sequence of ops ------------------------===//

// `predicate` says that an op has such a relative. `attrgenWords` names one in a
// message: a noun and what follows it, where {field} stands for that field.
class OpRelation {
  Pred predicate = ?;
  string attrgenWords = "op";
}
class BoundRelation<code expr, dag v = (with), string words = "op"> : OpRelation {
  let predicate = BoundPred<expr, v>;
  let attrgenWords = words;
}

// Ancestors come innermost first and descendants in pre-order, both without the
// op itself. The producer of an operand is its op, or the owner of its block.
// Callees are the ops that the op's symbol references name.
def Itself     : BoundRelation<"hasItself($_op)", (with), "op (itself)">;
def Parent     : BoundRelation<"hasParent($_op)", (with), "parent">;
def Ancestor   : BoundRelation<"hasAncestor($_op)", (with), "ancestor">;
def Descendant : BoundRelation<"hasDescendant($_op)", (with), "descendant">;
def Producer   : BoundRelation<"hasProducer($_op)", (with), "producer">;
def User       : BoundRelation<"hasUser($_op)", (with), "user">;
def Callee     : BoundRelation<"hasCallee($_op)", (with), "callee">;

// Other ops of the nearest module whose attribute `theirs` equals our `ours`.
class Peer<string ours, string theirs = ours>
    : BoundRelation<"hasPeer($_op, $ours, $theirs)", (with ours:$ours, theirs:$theirs)> {
  string ourKey = ours;
  string theirKey = theirs;
  let attrgenWords = "peer (whose '{theirKey}' equals its '{ourKey}')";
}

// The first op of `r` that satisfies `p`.
class First<OpRelation r, Pred p>
    : BoundRelation<"hasFirst($_op, $base, $filter)", (with r:$base, p:$filter)> {
  OpRelation base = r;
  Pred filter = p;
  let attrgenWords = "{base} (the first{filter})";
}

// The ops of `r` that come before the first one that satisfies `p`.
class UpTo<OpRelation r, Pred p>
    : BoundRelation<"hasUpTo($_op, $base, $filter)", (with r:$base, p:$filter)> {
  OpRelation base = r;
  Pred filter = p;
  let attrgenWords = "{base} (up to one{filter})";
}

// The ops one or more steps away along any of `rs`. Cycles are harmless.
class Reachable<list<OpRelation> rs>
    : BoundRelation<"hasReachable($_op, $steps)", (with rs:$steps)> {
  list<OpRelation> steps = rs;
  let attrgenWords = "op (reached through {steps})";
}

// An attribute of the first op of `r`.
class AttrRef<string name, OpRelation r = Itself> {
  string attrName = name;
  OpRelation owner = r;
}

//===- Strings ------------------------------------------------------------===//
// Every attribute constraint is false on an attribute of another kind.

// One of `cases`, byte for byte. Generated code gets an enum of them.
class AnyStrAttrOf<list<string> cases> : StringBasedAttr<
    BoundPred<"isOneOf($_self, $cases)", (with cases:$cases)>,
    "string attribute whose value is " # !interleave(cases, ", or ")> {
  list<string> values = cases;
}

// The whole string matches a POSIX extended regular expression.
class StrMatches<string re, string what = "string matching '" # re # "'">
    : StringBasedAttr<
        BoundPred<"matchesRegex($_self, $regex)", (with re:$regex)>, what> {
  string regex = re;
}

class StrStartsWith<string s> : StringBasedAttr<
    BoundPred<"startsWithText($_self, $text)", (with s:$text)>,
    "string starting with '" # s # "'"> {
  string text = s;
}

class StrContains<string s> : StringBasedAttr<
    BoundPred<"containsText($_self, $text)", (with s:$text)>,
    "string containing '" # s # "'"> {
  string text = s;
}

def NonEmptyStrAttr : StringBasedAttr<
    BoundPred<"isNonEmptyString($_self)", (with)>, "non-empty string attribute">;

// One string that holds a list. "" is the empty list, and nothing is trimmed.
class StrListOf<AttrConstraint e, string sep = ","> : StringBasedAttr<
    BoundPred<"isListOf($_self, $element, $separator)",
              (with e:$element, sep:$separator)>,
    "'" # sep # "'-separated list of " # e.summary> {
  AttrConstraint element = e;
  string separator = sep;
}

// One string with exactly one separator in it.
class StrPairOf<AttrConstraint k, AttrConstraint v, string sep = ":">
    : StringBasedAttr<
        BoundPred<"isPairOf($_self, $key, $value, $separator)",
                  (with k:$key, v:$value, sep:$separator)>,
        k.summary # ", '" # sep # "' and " # v.summary> {
  AttrConstraint key = k;
  AttrConstraint value = v;
  string separator = sep;
}

//===- Arrays and dictionaries --------------------------------------------===//

class ArrayAttrOf<Attr e> : TypedArrayAttrBase<e, "array of " # e.summary>;

// Each value satisfies `v`, and each key, as a string attribute, `k`.
class DictAttrOf<AttrConstraint v, AttrConstraint k = StrAttr>
    : DictionaryAttrBase<
        BoundPred<"isDictionaryOf($_self, $key, $value)", (with k:$key, v:$value)>,
        "dictionary of " # v.summary> {
  AttrConstraint key = k;
  AttrConstraint value = v;
}

// A dictionary that has the entry `name`, and that entry satisfies `c`.
class HasEntry<string name, AttrConstraint c = AnyAttr> : DictionaryAttrBase<
    BoundPred<"hasEntry($_self, $key, $value)", (with name:$key, c:$value)>,
    "dictionary with '" # name # "'"> {
  string key = name;
  AttrConstraint value = c;
}

//===- Devices ------------------------------------------------------------===//

// A TensorFlow device name. With `types` it must give one of them; with `full`
// it must give job, replica, task, type and id.
class DeviceName<list<string> types = [], bit full = false> : StringBasedAttr<
    BoundPred<"isDeviceName($_self, $types, $full)", (with types:$types, full:$full)>,
    !if(full, "fully specified ", "") #
    !if(!empty(types), "", !interleave(types, " or ") # " ") # "device name"> {
  list<string> deviceTypes = types;
  bit fullySpecified = full;
}

class DeviceList<list<string> types = [], bit full = false>
    : ArrayAttrOf<DeviceName<types, full>>;

//===- Comparisons with another attribute ---------------------------------===//
// They hold when that attribute is absent.

class RefConstraint<AttrRef r, string verb, string test = "isEqualTo">
    : AttrConstraint<BoundPred<test # "($_self, $_op, $ref)", (with r:$ref)>,
                     verb # " '" # r.attrName # "'"> {
  AttrRef ref = r;
}

class EqualTo<AttrRef r> : RefConstraint<r, "equal to", "isEqualTo">;

// The other attribute is an integer, or has elements itself.
class CountIs<AttrRef r> : RefConstraint<r, "with as many elements as", "countIs">;

// Selects one or more of the other array's devices or dictionary's keys.
class DeviceIn<AttrRef r> : RefConstraint<r, "naming a device in", "isDeviceIn">;

//===- Conditions on an op ------------------------------------------------===//
// They are ODS Preds, so And, Or and Neg combine them.

// `attrgenWords` is as for a relation, but starts with "be", "have" or "satisfy".
// Without it, a message gives the name of the def or class.
class OpCondition<code expr = "true", dag v = (with)> : BoundPred<expr, v> {
  string attrgenWords = "";
}

// A '*' in a name stands for any run of characters.
class OpIs<list<string> names>
    : OpCondition<"opIs($_op, $names)", (with names:$names)> {
  list<string> patterns = names;
  let attrgenWords = "be {patterns}";
}

// The op has the attribute `name`, and that attribute satisfies `c`.
class HasAttr<string name, AttrConstraint c = AnyAttr>
    : OpCondition<"hasAttribute($_op, $key, $value)", (with name:$key, c:$value)> {
  string attrName = name;
  AttrConstraint constraint = c;
  let attrgenWords = "have attribute '{attrName}'{constraint}";
}

// Some operand or result has this type.
class HasValueOfType<TypeConstraint t>
    : OpCondition<"hasValueOfType($_op, $type)", (with t:$type)> {
  TypeConstraint constraint = t;
  let attrgenWords = "have an operand or result of this type{constraint}";
}

// Every region of the op satisfies `r`.
class RegionsAre<Region r>
    : OpCondition<"regionsAre($_op, $region)", (with r:$region)> {
  Region constraint = r;
  let attrgenWords = "have only regions of this kind{constraint}";
}

class OpQuantifier<OpRelation r, Pred p, string test = "holdsForSome">
    : OpCondition<test # "($_op, $relation, $condition)",
                  (with r:$relation, p:$condition)> {
  OpRelation relation = r;
  Pred condition = p;
}
class Some<OpRelation r, Pred p>  : OpQuantifier<r, p, "holdsForSome">;
class Every<OpRelation r, Pred p> : OpQuantifier<r, p, "holdsForEvery">;
class No<OpRelation r, Pred p>    : OpQuantifier<r, p, "holdsForNone">;

//===- Your own C functions -----------------------------------------------===//
// The generated header declares them; `attrgen verify --with FILE.c` links them.

// Decided by `bool name(const ag_attr *)`.
class AttrSatisfies<string name, string what> : Attr<
    BoundPred<"attrSatisfies($_self, $function)", (with name:$function)>, what> {
  string function = name;
}

// Decided by `bool name(const ag_op *)`.
class OpSatisfies<string name>
    : OpCondition<"opSatisfies($_op, $function)", (with name:$function)> {
  string function = name;
  let attrgenWords = "satisfy {function}()";
}

//===- Rules --------------------------------------------------------------===//

class RuleSeverity;
def AsError   : RuleSeverity;
def AsWarning : RuleSeverity;

// Tells these rules from a class named Rule in a file that does without them.
class AttrgenRule;

// Each op named by `on` for which `when` holds must satisfy `require`.
//
// `message` may use {attr}, {value} (the innermost value that failed, a string
// without its quotes), {index} (its position), {count} (its length), {expected}
// (the attribute that it was compared with) and {@name} (that attribute of the
// op). Left empty, it is MLIR's message on an attribute rule, and on any other
// rule the condition in words.
class Rule : AttrgenRule {
  list<string> on = ["*"];
  Pred when = TruePred;
  Pred require = ?;
  string message = "";
  RuleSeverity severity = AsError;
  OpRelation reportAt = Itself; // its first op, or the op itself if it has none
  bit opPrefix = true;          // start the message with "'name' op "
  string stage = "";            // asked for stage S, a verifier runs "" and S
}

// If the attribute is there, it satisfies `c`.
class AttrRule<string name, AttrConstraint c, string msg = ""> : Rule {
  let require = Or<[Neg<HasAttr<name>>, HasAttr<name, c>]>;
  let message = msg;
}

// The attribute is there, and satisfies `c`.
class RequiredAttrRule<string name, AttrConstraint c = AnyAttr, string msg = "">
    : Rule {
  let require = HasAttr<name, c>;
  let message = msg;
}

//===- Dialects -----------------------------------------------------------===//

// Warns, with a suggestion, of ops and attributes that the dialect does not
// declare. Names that start with '_' or that a rule mentions are let through,
// and so are attributes with a dot in their name. But on any op, a near miss of
// a "dialect.key" that a rule mentions gets a warning.
//
//   def TF_Dialect : Dialect, WarnOfUnknown { let name = "tf"; }
class WarnOfUnknown { bit warnOfUnknown = true; }

//===- Bindings: what a C++ name means, where no record says --------------===//

class CppBinding<string name> { string cppName = name; }

// The class is a dialect's type or attribute: "tf_type.string" for that one,
// "quant" for any of the dialect.
class BindType<string name, string type> : CppBinding<name> {
  string spelling = type;
}
class BindAttr<string name, string attr> : CppBinding<name> {
  string spelling = attr;
}

// The class, or the function of one argument, means the constraint.
class BindConstraint<string name, Constraint c> : CppBinding<name> {
  Constraint constraint = c;
}

// Your C function decides it, given the attribute, type or op.
class BindFunction<string name, string cFunction> : CppBinding<name> {
  string function = cFunction;
}

#endif // ATTRGEN_TD
