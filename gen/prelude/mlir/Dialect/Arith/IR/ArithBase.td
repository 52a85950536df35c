// The enums of the arith dialect.
#ifndef ATTRGEN_MLIR_DIALECT_ARITH_IR_ARITH_BASE_TD
#define ATTRGEN_MLIR_DIALECT_ARITH_IR_ARITH_BASE_TD

include "mlir/IR/EnumAttr.td"

def Arith_Dialect : Dialect {
  let name = "arith";
  let cppNamespace = "::mlir::arith";
}

defvar Prelude_FloatOrders = ["EQ", "GT", "GE", "LT", "LE", "NE"];
defvar Prelude_FloatTests = ["AlwaysFalse"] # !foreach(order, Prelude_FloatOrders, "O" # order) #
    ["ORD"] # !foreach(order, Prelude_FloatOrders, "U" # order) # ["UNO", "AlwaysTrue"];
defvar Prelude_IntegerTests = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"];
defvar Prelude_AtomicKinds = ["addf", "addi", "andi", "assign", "maximumf", "maxnumf", "maxs",
    "maxu", "minimumf", "minnumf", "mins", "minu", "mulf", "muli", "ori", "xori"];

class Prelude_NumberedCases<list<string> symbols> {
  list<I64EnumAttrCase> cases = !foreach(i, !range(symbols),
      I64EnumAttrCase<symbols[i], i, !tolower(!subst("Always", "", symbols[i]))>);
}
defset list<I64EnumAttrCase> Prelude_AtomicCases = {
  foreach i = !range(Prelude_AtomicKinds) in {
    defvar kind = Prelude_AtomicKinds[i];
    def ATOMIC_RMW_KIND_ # !toupper(kind) : I64EnumAttrCase<kind, i>;
  }
}

def FASTMATH_NONE : I32BitEnumAttrCaseNone<"none">;
defset list<BitEnumAttrCaseBase> Prelude_FastMathBits = {
  def FASTMATH_REASSOC : I32BitEnumAttrCaseBit<"reassoc", 0>;
  def FASTMATH_NO_NANS : I32BitEnumAttrCaseBit<"nnan", 1>;
  def FASTMATH_NO_INFS : I32BitEnumAttrCaseBit<"ninf", 2>;
  def FASTMATH_NO_SIGNED_ZEROS : I32BitEnumAttrCaseBit<"nsz", 3>;
  def FASTMATH_ALLOW_RECIP : I32BitEnumAttrCaseBit<"arcp", 4>;
  def FASTMATH_ALLOW_CONTRACT : I32BitEnumAttrCaseBit<"contract", 5>;
  def FASTMATH_APPROX_FUNC : I32BitEnumAttrCaseBit<"afn", 6>;
}
def FASTMATH_FAST : I32BitEnumAttrCaseGroup<"fast", Prelude_FastMathBits>;

def Arith_IOFnone : I32BitEnumAttrCaseNone<"none">;
def Arith_IOFnsw : I32BitEnumAttrCaseBit<"nsw", 0>;
def Arith_IOFnuw : I32BitEnumAttrCaseBit<"nuw", 1>;

defset list<I32EnumAttrCase> Prelude_RoundingModes = {
  def Arith_RToNearestTiesToEven : I32EnumAttrCase<"to_nearest_even", 0>;
  def Arith_RDownward : I32EnumAttrCase<"downward", 1>;
  def Arith_RUpward : I32EnumAttrCase<"upward", 2>;
  def Arith_RTowardZero : I32EnumAttrCase<"toward_zero", 3>;
  def Arith_RToNearestTiesAwayFromZero : I32EnumAttrCase<"to_nearest_away", 4>;
}

let cppNamespace = "::mlir::arith" in {
  def Arith_CmpFPredicateAttr
      : I64EnumAttr<"CmpFPredicate", "", Prelude_NumberedCases<Prelude_FloatTests>.cases>;
  def Arith_CmpIPredicateAttr
      : I64EnumAttr<"CmpIPredicate", "", Prelude_NumberedCases<Prelude_IntegerTests>.cases>;
  def AtomicRMWKindAttr : I64EnumAttr<"AtomicRMWKind", "", Prelude_AtomicCases>;
  def Arith_RoundingModeAttr
      : I32EnumAttr<"RoundingMode", "Floating point rounding mode", Prelude_RoundingModes>;

  let genSpecializedAttr = false, printBitEnumPrimaryGroups = true in {
    let separator = "," in
    def FastMathFlags : I32BitEnumAttr<"FastMathFlags", "Floating point fast math flags",
                                       [FASTMATH_NONE] # Prelude_FastMathBits # [FASTMATH_FAST]>;
    let separator = ", " in
    def Arith_IntegerOverflowFlags : I32BitEnumAttr<"IntegerOverflowFlags",
        "Integer overflow arith flags", [Arith_IOFnone, Arith_IOFnsw, Arith_IOFnuw]>;
  }
}

let assemblyFormat = "`<` $value `>`" in {
  def Arith_FastMathAttr : EnumAttr<Arith_Dialect, FastMathFlags, "fastmath">;
  def Arith_IntegerOverflowAttr : EnumAttr<Arith_Dialect, Arith_IntegerOverflowFlags, "overflow">;
}

#endif
