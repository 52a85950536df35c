// The table of the traits that the runtime checks, and the list of those that check nothing.
#include "model/op/builtin_traits.h"

#include "grammar/members.h"

#include <attrgen/str.h>

const char model_isolated[] = "AG_OP_ISOLATED", model_no_terminator[] = "AG_OP_NO_TERMINATOR",
           model_symbol_table[] = "AG_OP_SYMBOL_TABLE";

bool model_has_flag(const model_op *op, const char *op_flag) {
  for (size_t i = 0; i < op->trait_count; i++)
    if (op->traits[i].op_flag == op_flag)
      return true;
  return false;
}

static const char first[] = "AG_TRAIT_FIRST", last[] = "AG_TRAIT_LAST";
static const char on_values[] = "AG_TRAIT_READS_VALUES | AG_TRAIT_LOCAL",
                  on_attrs[] = "AG_TRAIT_READS_ATTRS";

static const model_trait_method is_optional = {
    "isOptionalSymbol", {"return false;"}, .lapses = "return true;"};
static const model_trait_method is_declaration = {
    "isDeclaration",
    {"return isExternal();", "return getBody().empty();"},
    "return false;",
    .lapses_without = true};
static const model_trait_method argument_types = {
    "getArgumentTypes", .applies = {"return getFunctionType().getInputs();"}};
static const model_trait_method result_types = {
    "getResultTypes", .applies = {"return getFunctionType().getResults();"}};
static const model_trait_method verify_type = {.name = "verifyType"};
static const model_trait_method verify_body = {"verifyBody", .lapses = "return success();"};
static const model_trait_method is_compatible = {.name = "isCompatibleReturnTypes"};

static const model_trait_row rows[] = {
    {"Elementwise", "ag_trait_elementwise", .flags = on_values},
    {"FunctionOpInterface", .methods = {&verify_type}},
    {"FunctionOpInterface", "ag_trait_argument_attrs", on_attrs, .methods = {&argument_types}},
    {"FunctionOpInterface", "ag_trait_result_attrs", on_attrs, .methods = {&result_types}},
    {"FunctionOpInterface", "ag_trait_function_body", on_attrs,
     .methods = {&verify_body, &argument_types}},
    {"HasOnlyGraphRegion", "ag_trait_graph_regions", .flags = last},
    {"HasParent", "ag_trait_has_parent", first, .names_ops = true},
    {"IsIsolatedFromAbove", .op_flag = model_isolated},
    {"NoRegionArguments", "ag_trait_no_region_arguments", .flags = first},
    {"NoTerminator", .op_flag = model_no_terminator},
    {"ResultsBroadcastableShape", "ag_trait_broadcastable", .flags = on_values},
    {"SameOperandsAndResultRank", "ag_trait_same_rank", .flags = on_values},
    {"SameOperandsAndResultShape", "ag_trait_same_shape", .flags = on_values},
    {"SameOperandsAndResultType", "ag_trait_same_type", .flags = on_values},
    {"SameOperandsShape", "ag_trait_same_operand_shape", .flags = on_values},
    {"SingleBlock", "ag_trait_single_block", .flags = first},
    {"SingleBlockImplicitTerminator", "ag_trait_implicit_terminator", last, .names_ops = true},
    {"SymbolOpInterface", "ag_trait_symbol_named", on_attrs, .methods = {&is_optional}},
    {"SymbolOpInterface", "ag_trait_symbol_attrs", .flags = on_attrs},
    {"SymbolOpInterface", "ag_trait_symbol_defined", on_attrs, .methods = {&is_declaration}},
    {"SymbolOpInterface", "ag_trait_symbol_place", .flags = on_attrs},
    {"SymbolTable", "ag_trait_symbol_table", last, .op_flag = model_symbol_table},
};

const model_trait_row model_inferred_types_row = {
    "InferTypeOpInterface", "ag_trait_inferred_types",
    "AG_TRAIT_LAST | AG_TRAIT_READS_VALUES | AG_TRAIT_LOCAL", .methods = {&is_compatible}};

// The bundled base declares interfaces by name alone, so their records cannot tell.
static const char *const inert[] = {
    "AffineScope",
    "AlignmentAttrOpInterface",
    "AlwaysSpeculatableImplTrait",
    "ArgAndResultAttrsOpInterface",
    "AutomaticAllocationScope",
    "CallOpInterface",
    "CallableOpInterface",
    "ConditionallySpeculatable",
    "ConstantLike",
    "DerivedAttributeOpInterface",
    "DestructurableAccessorOpInterface",
    "DestructurableAllocationOpInterface",
    "DistinctObjectsTrait",
    "FirstAttrDerivedResultType",
    "HasRecursiveMemoryEffects",
    "IndexingMapOpInterface",
    "InferIntRangeInterface",
    "InferShapedTypeOpAdaptor",
    "InferShapedTypeOpInterface",
    "InferStridedMetadataOpInterface",
    "InferTensorType",
    "InferTypeOpAdaptor",
    "IsCommutative",
    "IsIdempotent",
    "IsInvolution",
    "MemRefsNormalizable",
    "MemoryEffectOpInterface",
    "MemorySpaceCastConsumerOpInterface",
    "OpAsmOpInterface",
    "ParallelCombiningOpInterface",
    "PartialReductionOpInterface",
    "PromotableAllocationOpInterface",
    "PromotableMemOpInterface",
    "PromotableOpInterface",
    "RecursivelySpeculatableImplTrait",
    "RegionBranchTerminatorOpInterface",
    "RegionKindInterface",
    "ReifyRankedShapedTypeOpInterface",
    "ReturnLike",
    "RuntimeVerifiableOpInterface",
    "SafeMemorySlotAccessOpInterface",
    "Scalarizable",
    "SelectLikeOpInterface",
    "SubsetInsertionOpInterface",
    "Tensorizable",
    "TilingInterface",
    "ValueBoundsOpInterface",
    "VectorTransferOpInterface",
    "VectorUnrollOpInterface",
    "Vectorizable",
    "ViewLikeOpInterface",
};

model_trait_rows model_rows_of_trait(ag_str name) {
  model_trait_rows found = {0};
  for (size_t i = 0; i < AG_COUNT(rows); i++)
    if (ag_str_equal(name, ag_str_of(rows[i].name)) && found.count++ == 0)
      found.items = &rows[i];
  return found;
}

bool model_trait_is_inert(ag_str name) {
  for (size_t i = 0; i < AG_COUNT(inert); i++)
    if (ag_str_equal(name, ag_str_of(inert[i])))
      return true;
  return false;
}

// ---- The methods that an op defines

// Whether a trait declares the method for the op, as DeclareOpInterfaceMethods does.
static bool is_declared_by(td_record_list traits, ag_str name) {
  for (size_t i = 0; i < traits.count; i++) {
    const td_value *methods = td_field(traits.items[i], "alwaysOverriddenMethods");
    for (size_t k = 0; k < td_count(methods); k++)
      if (ag_str_equal(td_string(td_at(methods, k)), name))
        return true;
    ag_str members = td_field_string(traits.items[i], "extraConcreteClassDeclaration");
    if (members_find(members, name).is_declared)
      return true;
  }
  return false;
}

// `body` may be NULL.
static bool has_body(const class_member *own, const char *body) {
  return body && own->overloads == 1 && members_start_with(own->parameters, AG_STR("()")) &&
         members_start_with(ag_str_slice(own->body, 1, own->body.size), ag_str_of(body));
}

static model_row_fit fit_of_method(const model_trait_method *method, const td_record *op,
                                   td_record_list traits) {
  ag_str name = ag_str_of(method->name);
  class_member own = members_find(td_field_string(op, "extraClassDeclaration"), name);
  if (!own.is_declared && is_declared_by(traits, name))
    return MODEL_ROW_OVERRIDDEN;
  if (!own.is_declared)
    return method->lapses_without ? MODEL_ROW_LAPSES : MODEL_ROW_APPLIES;
  for (size_t i = 0; i < AG_COUNT(method->applies); i++)
    if (has_body(&own, method->applies[i]))
      return MODEL_ROW_APPLIES;
  return has_body(&own, method->lapses) ? MODEL_ROW_LAPSES : MODEL_ROW_OVERRIDDEN;
}

model_row_fit model_fit_of_row(const model_trait_row *row, const td_record *op,
                               td_record_list traits, const char **method) {
  for (size_t i = 0; i < AG_COUNT(row->methods) && row->methods[i]; i++) {
    *method = row->methods[i]->name;
    model_row_fit fit = fit_of_method(row->methods[i], op, traits);
    if (fit != MODEL_ROW_APPLIES)
      return fit;
  }
  return MODEL_ROW_APPLIES;
}
