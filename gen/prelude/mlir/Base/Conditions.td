// Conditions that relate an op's operands, results and attributes to one another.

//===- By name -------------------------------------------------------------------------------===//

class Prelude_OfShape<string name, string getter>
    : StrFunc<"::llvm::cast<::mlir::ShapedType>($" # name # ".getType())." # getter # "()">;
class Rank<string name> : Prelude_OfShape<name, "getRank">;
class Shape<string name> : Prelude_OfShape<name, "getShape">;
class ElementCount<string name> : Prelude_OfShape<name, "getNumElements">;
class ElementType<string name> : StrFunc<"getElementTypeOrSelf($" # name # ")">;

// `values` are C++ expressions.
class AnyPred<list<string> values> : Or<!foreach(value, values, CPred<value>)>;
class AllMatchPred<list<string> values> : And<!foreach(i, !range(1, !size(values)),
    CPred<"(" # !head(values) # ") == (" # values[i] # ")">)>;
class AllMatch<list<string> values, string summary> : PredOpTrait<summary, AllMatchPred<values>>;

// `operator` is C++ in which `$_self` stands for each of `names` in turn.
class Prelude_Apply<list<string> names, string operator> {
  list<string> values = !foreach(name, names, !subst("$_self", "$" # name, operator));
}
class AllMatchSameOperatorPred<list<string> names, string operator>
    : AllMatchPred<Prelude_Apply<names, operator>.values>;
class AnyMatchOperatorPred<list<string> names, string operator>
    : AnyPred<Prelude_Apply<names, operator>.values>;
class AllMatchSameOperatorTrait<list<string> names, string operator, string summary> : PredOpTrait<
    "all of {" # !interleave(names, ", ") # "} have same " # summary,
    AllMatchSameOperatorPred<names, operator>> {
  list<string> values = names;
}
class AnyMatchOperatorTrait<list<string> names, string operator, string summary> : PredOpTrait<
    "any of {" # !interleave(names, ", ") # "} has " # summary,
    AnyMatchOperatorPred<names, operator>> {
  list<string> values = names;
}

class AllTypesMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, "$_self.getType()", "type">;
class AllTypeIDsMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, "$_self.getType().getTypeID()", "type IDs">;
class AllRanksMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, Rank<"_self">.result, "rank">;
class AllShapesMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, Shape<"_self">.result, "shape">;
class AllElementCountsMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, ElementCount<"_self">.result, "element count">;
class AllElementTypesMatch<list<string> names>
    : AllMatchSameOperatorTrait<names, ElementType<"_self">.result, "element type">;

class TypeIsPred<string name, Type type>
    : SubstLeaves<"$_self", "$" # name # ".getType()", type.predicate>;
class ElementTypeIsPred<string name, Type type> : And<[
    SubstLeaves<"$_self", "$" # name # ".getType()", IsShapedTypePred>,
    SubstLeaves<"$_self", ElementType<name>.result, type.predicate>]>;
class TypeIs<string name, Type type>
    : PredOpTrait<"'" # name # "' is " # type.summary, TypeIsPred<name, type>>;
class ElementTypeIs<string name, Type type>
    : PredOpTrait<"'" # name # "' is " # type.summary, ElementTypeIsPred<name, type>>;

// `transform` is C++ that turns the type of `lhsArg`, as `$_self`, into that of `rhsArg`.
class TypesMatchWith<string summary, string lhsArg, string rhsArg, string transform,
                     string comparator = "std::equal_to<>()">
    : PredOpTrait<summary, CPred<
          comparator # "(" # !subst("$_self", "$" # lhsArg # ".getType()", transform) #
          ", $" # rhsArg # ".getType())">> {
  string lhs = lhsArg;
  string rhs = rhsArg;
  string transformer = transform;
}
class RangedTypesMatchWith<string summary, string lhsArg, string rhsArg, string transform>
    : TypesMatchWith<summary, lhsArg, rhsArg, transform, "llvm::equal">;
// Also holds when either value is absent.
class OptionalTypesMatchWith<string summary, string lhsArg, string rhsArg, string transform,
                             string comparator = "std::equal_to<>()">
    : TypesMatchWith<summary, lhsArg, rhsArg, transform,
                     "!$" # lhsArg # " || !$" # rhsArg # " || " # comparator>;

// The variadic `elementsArg` has one value for each element of `shapedArg`, and of its type.
class ShapedTypeMatchesElementCountAndTypes<string shapedArg, string elementsArg> : PredOpTrait<
    "shaped type '" # shapedArg # "' matches '" # elementsArg # "' element count and types",
    And<[CPred<ElementCount<shapedArg>.result # " == $" # elementsArg # ".getTypes().size()">,
         Prelude_Each<"$" # elementsArg # ".getTypes()",
                      CPred<"$_self == " # ElementType<shapedArg>.result>>]>> {
  string shaped = shapedArg;
  string elements = elementsArg;
}

class Prelude_TypesAre<list<string> names, list<Type> types>
    : And<!foreach(i, !range(names), TypeIsPred<names[i], types[i]>)> {
  assert !eq(!size(names), !size(types)), "there must be one type for each operand";
}
class InputMatchesTypes<list<string> inputArgs, list<Type> allowedTypes> : PredOpTrait<
    "operands {" # !interleave(inputArgs, ", ") # "} match expected types",
    Prelude_TypesAre<inputArgs, allowedTypes>>;
class InputAddressIsCombinationOf<list<string> inputArgs, list<list<Type>> allowedCombinations,
                                  string description = "">
    : PredOpTrait<!if(!empty(description), "operands {" # !interleave(inputArgs, ", ") #
                      "} match one of the allowed type combinations", description),
                  Or<!foreach(types, allowedCombinations, Prelude_TypesAre<inputArgs, types>)>>;

//===- By position ---------------------------------------------------------------------------===//

// `side` is "Operand" or "Result".
class Prelude_At<string side, int index> {
  string type = "$_op.get" # side # "(" # index # ").getType()";
  string element = "getElementTypeOrSelf($_op.get" # side # "(" # index # "))";
  Pred isShaped = And<[CPred<"$_op.getNum" # side # "s() > " # index>,
                       SubstLeaves<"$_self", type, IsShapedTypePred>]>;
}
class Prelude_Operand<int index> : Prelude_At<"Operand", index>;
class Prelude_Result<int index> : Prelude_At<"Result", index>;

// About the operands at these positions.
class TCopVTEtIs<int idx, Type type> : And<[
    Prelude_Operand<idx>.isShaped,
    SubstLeaves<"$_self", Prelude_Operand<idx>.element, type.predicate>]>;
class TCopVTEtAreSameAt<list<int> indices>
    : AllMatchPred<!foreach(index, indices, Prelude_Operand<index>.element)>;
class TCopVTEtIsSameAs<int i, int j>
    : And<[Prelude_Operand<i>.isShaped, Prelude_Operand<j>.isShaped, TCopVTEtAreSameAt<[i, j]>]>;

// About result `i` and operand `j`.
class TCOpResIsShapedTypePred<int i, int j>
    : And<[Prelude_Result<i>.isShaped, Prelude_Operand<j>.isShaped]>;
class TCresIsSameAsOpBase<int i, int j>
    : CPred<Prelude_Result<i>.type # " == " # Prelude_Operand<j>.type>;
class TCresVTEtIsSameAsOpBase<int i, int j>
    : CPred<Prelude_Result<i>.element # " == " # Prelude_Operand<j>.element>;
class TCresVTEtIsSameAsOp<int i, int j>
    : And<[TCOpResIsShapedTypePred<i, j>, TCresVTEtIsSameAsOpBase<i, j>]>;
class TCOpIsBroadcastableToRes<int opId, int resId> : And<[
    TCOpResIsShapedTypePred<opId, resId>,
    CPred<"::mlir::OpTrait::util::getBroadcastedType(" # Prelude_Operand<opId>.type # ", " #
          Prelude_Result<resId>.type # ")">]>;
