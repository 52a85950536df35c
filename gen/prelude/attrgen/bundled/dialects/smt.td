// The smt dialect.
include "attrgen/bundled/dialect.td"

def : BindExpression<"bool smt::isAnyNonFuncSMTValueType(Type type)",
                     [{ is_one_of(type, "smt", {"array", "bool", "bv", "int", "sort"}) }]>;
def : BindExpression<"bool smt::isAnySMTValueType(Type type)",
                     [{ smt::isAnyNonFuncSMTValueType(type) || is_spelt(type, "smt", "func") }]>;
