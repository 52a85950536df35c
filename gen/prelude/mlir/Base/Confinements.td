// What ConfinedAttr adds to an attribute: bounds on integers and arrays, and constants.

class AllAttrOf<list<AttrConstraint> constraints> : AttrConstraint<
    And<Prelude_Split<constraints>.predicates>,
    !interleave(Prelude_Split<constraints>.summaries, " and ")>;

def IsNullAttr : AttrConstraint<CPred<"!$_self">, "empty attribute (for optional attributes)">;

//===- Integers ------------------------------------------------------------------------------===//

class Prelude_Int<string test, string words>
    : AttrConstraint<Prelude_As<"IntegerAttr", test>, "whose " # words>;

class IntMinValue<int n> : Prelude_Int<"getInt() >= " # n, "minimum value is " # n>;
class IntMaxValue<int n> : Prelude_Int<"getInt() <= " # n, "maximum value is " # n>;
class IntNEQValue<int n> : Prelude_Int<"getInt() != " # n, "value is not " # n>;
class IntIsOneOf<list<int> values> : AttrConstraint<
    Or<!foreach(value, values, Prelude_As<"IntegerAttr", "getInt() == " # value>)>,
    "whose value is one of {" # !interleave(values, ", ") # "}">;
def IntNonNegative : Prelude_Int<"getValue().isNonNegative()", "value is non-negative">;
def IntPositive : Prelude_Int<"getValue().isStrictlyPositive()", "value is positive">;
def IntPowerOf2 : Prelude_Int<"getValue().isPowerOf2()", "value is a power of two > 0">;
def IntPositivePowerOf2 : AllAttrOf<[IntPositive, IntPowerOf2]>;
class IntValidAlignment<Attr attr> : ConfinedAttr<attr, [IntPositivePowerOf2]>;

//===- Arrays --------------------------------------------------------------------------------===//

class Prelude_Count<string name, string comparison, string words, int n> : AttrConstraint<
    Prelude_As<name, "size() " # comparison # " " # n>, "with " # words # " " # n # " elements">;

class ArrayCount<int n> : Prelude_Count<"ArrayAttr", "==", "exactly", n>;
class ArrayMinCount<int n> : Prelude_Count<"ArrayAttr", ">=", "at least", n>;
class ArrayMaxCount<int n> : Prelude_Count<"ArrayAttr", "<=", "at most", n>;
class DenseArrayCount<int n> : Prelude_Count<"DenseArrayAttr", "==", "exactly", n>;
class DenseArrayMinCt<int n> : Prelude_Count<"DenseArrayAttr", ">=", "at least", n>;
class DenseArrayMaxCt<int n> : Prelude_Count<"DenseArrayAttr", "<=", "at most", n>;

// The integer at `index` exists and passes each of `tests`.
class Prelude_Nth<int index, list<string> tests, string words> : AttrConstraint<
    And<[Prelude_As<"ArrayAttr", "size() > " # index>,
         SubstLeaves<"$_self", "::llvm::cast<::mlir::ArrayAttr>($_self)[" # index # "]",
                     And<!foreach(test, tests, Prelude_As<"IntegerAttr", "getInt() " # test>)>>]>,
    "whose " # index # "-th element must be " # words>;

class IntArrayNthElemEq<int index, int value> : Prelude_Nth<index, ["== " # value], "" # value>;
class IntArrayNthElemMinValue<int index, int min>
    : Prelude_Nth<index, [">= " # min], "at least " # min>;
class IntArrayNthElemMaxValue<int index, int max>
    : Prelude_Nth<index, ["<= " # max], "at most " # max>;
class IntArrayNthElemInRange<int index, int min, int max>
    : Prelude_Nth<index, [">= " # min, "<= " # max], "at least " # min # " and at most " # max>;

// In `p`, `$_self` stands for the values of a dense array.
class Prelude_Values<DenseArrayAttrBase array, Pred p, string words> : AttrConstraint<
    SubstLeaves<"$_self", "::llvm::cast<" # array.storageType # ">($_self).asArrayRef()", p>,
    words>;

class DenseArrayNonNegative<DenseArrayAttrBase arrayType> : Prelude_Values<
    arrayType, Prelude_Each<"$_self", CPred<"$_self >= 0">>, "whose value is non-negative">;
class DenseArrayStrictlyPositive<DenseArrayAttrBase arrayType> : Prelude_Values<
    arrayType, Prelude_Each<"$_self", CPred<"$_self > 0">>, "whose value is positive">;
class DenseArraySorted<DenseArrayAttrBase arrayType> : Prelude_Values<
    arrayType, CPred<"::llvm::is_sorted($_self)">, "should be in non-decreasing order">;
class DenseArrayStrictlySorted<DenseArrayAttrBase arrayType> : Prelude_Values<
    arrayType,
    And<[CPred<"::llvm::is_sorted($_self)">,
         CPred<"std::adjacent_find($_self.begin(), $_self.end()) == $_self.end()">]>,
    "should be in increasing order">;

//===- Constants -----------------------------------------------------------------------------===//

// `val` is a C++ constant.
class ConstantAttr<Attr attribute, string val> : AttrConstraint<
    CPred<"$_self == " # !subst("$0", val, attribute.constBuilderCall)>,
    "constant attribute " # val> {
  Attr attr = attribute;
  string value = val;
}
class ConstantStrAttr<Attr attribute, string val> : ConstantAttr<attribute, "\"" # val # "\"">;
class ConstF32Attr<string val> : ConstantAttr<F32Attr, val>;
def ConstBoolAttrFalse : ConstantAttr<BoolAttr, "false">;
def ConstBoolAttrTrue : ConstantAttr<BoolAttr, "true">;
def ConstUnitAttr : ConstantAttr<UnitAttr, "true">;
