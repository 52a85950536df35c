// The traits and interfaces of MLIR that a predicate can state. The others are
// in the table of gen/model/op/builtin_traits.c.
//
// This file is evaluated on its own, when an op first has a trait of MLIR's
// that the table lacks. So it serves any base, and declares what it needs.

class Pred;
class CPred<code pred> : Pred { code predExpr = pred; }

// As BindTrait. The demands of one trait are checked in the order written, up
// to the first that fails. Their messages are MLIR's.
class Demand<string trait, code condition, string message> {
  string cppName = trait;
  Pred predicate = CPred<condition>;
  string summary = message;
  bit opPrefix = true;
  string omission = ""; // why these demands are not all that MLIR checks
}

class HasOperand<string trait>
    : Demand<trait, "$_op.getNumOperands() > 0", "expected 1 or more operands, but found 0">;

//===- Types that agree ---------------------------------------------------===//

class SameElements<string values> {
  code all = "llvm::all_equal(llvm::map_range($_op.get" # values # "Types(), " #
             "[](mlir::Type type) { return mlir::getElementTypeOrSelf(type); }))";
}

def : Demand<"SameTypeOperands", "llvm::all_equal($_op.getOperandTypes())",
             "requires all operands to have the same type">;

def : HasOperand<"SameOperandsElementType">;
def : Demand<"SameOperandsElementType", SameElements<"Operand">.all,
             "requires the same element type for all operands">;

def : HasOperand<"SameOperandsAndResultElementType">;
def : Demand<"SameOperandsAndResultElementType", "$_op.getNumResults() > 0",
             "expected 1 or more results">;
def : Demand<"SameOperandsAndResultElementType",
             SameElements<"Operand">.all # " && " # SameElements<"Result">.all # [{ &&
               mlir::getElementTypeOrSelf($_op.getOperand(0)) ==
               mlir::getElementTypeOrSelf($_op.getResult(0))}],
             "requires the same element type for all operands and results">;

//===- Kinds of element ---------------------------------------------------===//

// `test` holds for the `element` of each operand or result. MLIR looks inside a
// vector, a tensor, and a tensor of vectors, but not inside a memref.
class ElementsAre<string trait, string values, code test, string message>
    : Demand<trait, "llvm::all_of($_op.get" # values # [{Types(), [](mlir::Type type) {
        auto inner = llvm::isa<mlir::TensorType>(type) ? mlir::getElementTypeOrSelf(type) : type;
        auto element =
            llvm::isa<mlir::VectorType>(inner) ? mlir::getElementTypeOrSelf(inner) : inner;
        return }] # test # "; })", message>;

def : ElementsAre<"OperandsAreFloatLike", "Operand", "llvm::isa<mlir::FloatType>(element)",
                  "requires a float type">;
def : ElementsAre<"OperandsAreSignlessIntegerLike", "Operand", "element.isSignlessIntOrIndex()",
                  "requires an integer or index type">;
def : ElementsAre<"ResultsAreBoolLike", "Result", "element.isInteger(1)",
                  "requires a bool result type">;
def : ElementsAre<"ResultsAreFloatLike", "Result", "llvm::isa<mlir::FloatType>(element)",
                  "requires a floating point type">;
def : ElementsAre<"ResultsAreSignlessIntegerLike", "Result", "element.isSignlessIntOrIndex()",
                  "requires an integer or index type">;

//===- Structure ----------------------------------------------------------===//

def : Demand<"IsTerminator", "$_op.getBlock() && &$_op.getBlock()->back() == &$_op",
             "must be the last operation in the parent block">;

def : Demand<"HasParallelRegion", "$_op.getNumRegions() == 1", "requires one region">;

let omission = "whether two types can be cast is the op's own C++" in
def : Demand<"CastOpInterface", "$_op.getNumResults() > 0",
             "expected at least one result for cast operation">;

let opPrefix = false in {
  def : Demand<"InParallelOpInterface", "$_op.getNumRegions() == 1", "expected single region op">;
  def : Demand<"InParallelOpInterface", "$_op.getRegion(0).hasOneBlock()",
               "expected single block op region">;

  def : Demand<"ShapedDimOpInterface", "$_op.getNumResults() == 1", "expected single op result">;
  def : Demand<"ShapedDimOpInterface", "$_op.getResult(0).getType().isIndex()",
               "expect index result type">;
}
