// The table of MLIR's former names.
#include "grammar/renamed.h"

#include <attrgen/str.h>

static const struct {
  const char *former;
  const char *current; // NULL: it can be left out
} names[] = {
    // Attributes
    {"BitEnumAttrCase", "I32BitEnumAttrCaseBit"},
    {"BitEnumAttrCaseNone", "I32BitEnumAttrCaseNone"},
    {"Confined", "ConfinedAttr"},
    {"EnumAttrCaseInfo", "EnumCase"},
    {"NonNegativeI32Attr", "ConfinedAttr<I32Attr, [IntNonNegative]>"},
    {"NonNegativeI64Attr", "ConfinedAttr<I64Attr, [IntNonNegative]>"},
    {"PositiveI32Attr", "ConfinedAttr<I32Attr, [IntPositive]>"},
    {"PositiveI64Attr", "ConfinedAttr<I64Attr, [IntPositive]>"},
    {"StrEnumAttr", "AnyStrAttrOf for strings, or EnumAttr"},
    {"StrEnumAttrCase", "a string in AnyStrAttrOf, or I32EnumAttrCase"},
    {"StructAttr", "an AttrDef"},
    {"StructFieldAttr", "a parameter of an AttrDef"},
    // Types
    {"AnyFixedVector", "AnyFixedVectorOfAnyRank"},
    {"AnyScalableVector", "AnyScalableVectorOfAnyRank"},
    {"AnyVector", "AnyVectorOfNonZeroRank"},
    {"FixedVectorOf", "FixedVectorOfAnyRank"},
    {"IsVectorTypePred", "IsVectorOfNonZeroRankTypePred"},
    {"ScalableVectorOf", "ScalableVectorOfAnyRank"},
    {"VectorOf", "VectorOfNonZeroRankOf"},
    // Traits
    {"Broadcastable", "ResultsBroadcastableShape"},
    {"FunctionLike", "FunctionOpInterface"},
    {"NoSideEffect", "Pure, or NoMemoryEffect"},
    {"OpTrait", "Trait"},
    {"OpTraitList", "TraitList"},
    {"PolyhedralScope", "AffineScope"},
    {"RecursiveSideEffects", "RecursiveMemoryEffects"},
    {"SubElementAttrInterface", NULL},
    {"SubElementTypeInterface", NULL},
    // Ops, dialects and passes
    {"FunctionPass", "Pass"},
    {"OpBuilderDAG", "OpBuilder"},
    {"kEmitAccessorPrefix_Both", NULL},
    {"kEmitAccessorPrefix_Prefixed", NULL},
    {"kEmitAccessorPrefix_Raw", NULL},
    {"kEmitFoldAdaptorFolder", NULL},
    {"kEmitRawAttributesFolder", NULL},
    // Fields
    {"cppClassName", "cppType"},
    {"emitAccessorPrefix", NULL},
    {"parser", "hasCustomAssemblyFormat = 1"},
    {"printer", "hasCustomAssemblyFormat = 1"},
    {"typeDescription", "description"},
    {"useFoldAPI", NULL},
    {"verifier", "hasVerifier = 1"},
    // Files. One that has only moved to another folder is found by the catalog.
    {"mlir/Dialect/Arithmetic/IR/ArithmeticBase.td", "mlir/Dialect/Arith/IR/ArithBase.td"},
    {"mlir/Dialect/Quant/QuantOpsBase.td", "mlir/Dialect/Quant/IR/QuantBase.td"},
    {"mlir/IR/SubElementInterfaces.td", NULL},
    {"mlir/Interfaces/CopyOpInterface.td", NULL},
    {"mlir/Interfaces/SideEffects.td", "mlir/Interfaces/SideEffectInterfaces.td"},
};

bool renamed_explain(report *diagnostics, ag_str name) {
  for (size_t i = 0; i < AG_COUNT(names); i++) {
    if (!ag_str_equal(name, ag_str_of(names[i].former)))
      continue;
    report_note(diagnostics, (source_span){0}, "'%s' is from an older MLIR; %s%s", names[i].former,
                names[i].current ? "now write " : "leave it out",
                names[i].current ? names[i].current : "");
    return true;
  }
  return false;
}
