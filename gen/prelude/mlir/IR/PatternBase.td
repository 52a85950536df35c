// Rewrite patterns. attrgen reads them, so that they can stand beside ops, and ignores them.
#ifndef ATTRGEN_MLIR_IR_PATTERN_BASE_TD
#define ATTRGEN_MLIR_IR_PATTERN_BASE_TD

include "mlir/IR/OpBase.td"

// The operators that have a meaning of their own in a pattern.
def addBenefit;
def either;
def location;
def replaceWithValue;
def returnType;
def variadic;

class Pattern<dag source, list<dag> results, list<dag> preds = [],
              list<dag> supplemental_results = [], dag benefitAdded = (addBenefit 0)> {
  dag benefitDelta = benefitAdded;
  list<dag> constraints = preds;
  list<dag> resultPatterns = results;
  dag sourcePattern = source;
  list<dag> supplementalPatterns = supplemental_results;
}
class Pat<dag pattern, dag result, list<dag> preds = [], list<dag> supplemental_results = [],
          dag benefitAdded = (addBenefit 0)>
    : Pattern<pattern, [result], preds, supplemental_results, benefitAdded>;

class NativeCodeCall<string expr, int returns = 1> {
  string expression = expr;
  int numReturns = returns;
}
class NativeCodeCallVoid<string expr> : NativeCodeCall<expr, 0>;
def ConstantLikeMatcher : NativeCodeCall<"">;
def HasNoUseOf : Constraint<CPred<"$_self.use_empty()">, "has no use">;

#endif
