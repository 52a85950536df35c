// The builtins of ops, values, regions and blocks.
#include "predicate/cpp/builtin/library.h"

static const cpp_function operation_members[] = {
    CPP_DEFINE("getOperands", "",
               "as<ValueRange>(range(ag_builtin_operand_count(self),"
               "                     [](auto i) { return ag_builtin_operand(self, i); }))"),
    CPP_DEFINE("getResults", "",
               "as<ValueRange>(range(ag_builtin_result_count(self),"
               "                     [](auto i) { return ag_builtin_result(self, i); }))"),
    CPP_DEFINE("getRegions", "",
               "range(ag_builtin_region_count(self),"
               "      [](auto i) { return ag_builtin_region(self, i); })"),
    CPP_DEFINE("getSuccessors", "",
               "range(ag_builtin_successor_count(self),"
               "      [](auto i) { return ag_builtin_successor(self, i); })"),
    CPP_DEFINE("getNumOperands", "", "unsigned(ag_builtin_operand_count(self))"),
    CPP_DEFINE("getNumResults", "", "unsigned(ag_builtin_result_count(self))"),
    CPP_DEFINE("getNumRegions", "", "unsigned(ag_builtin_region_count(self))"),
    CPP_DEFINE("getNumSuccessors", "", "unsigned(ag_builtin_successor_count(self))"),
    CPP_DEFINE("getOperand", "int64_t index",
               "require(index >= 0 && index < ag_builtin_operand_count(self),"
               "        ag_builtin_operand(self, index))"),
    CPP_DEFINE("getResult", "int64_t index",
               "require(index >= 0 && index < ag_builtin_result_count(self),"
               "        ag_builtin_result(self, index))"),
    CPP_DEFINE("getRegion", "int64_t index", "as<Operation>(self).getRegions()[index]"),
    CPP_DEFINE("getSuccessor", "int64_t index", "as<Operation>(self).getSuccessors()[index]"),
    CPP_DEFINE("getOperandTypes", "", "as<Operation>(self).getOperands().getTypes()"),
    CPP_DEFINE("getResultTypes", "", "as<Operation>(self).getResults().getTypes()"),
    CPP_DEFINE("getAttr", "StringRef name", "attribute_of(self, name)"),
    CPP_DEFINE("getAttrOfType", "StringRef name", "dyn_cast<T>(attribute_of(self, name))"),
    CPP_DEFINE("hasAttr", "StringRef name", "bool(attribute_of(self, name))"),
    CPP_DEFINE("hasAttrOfType", "StringRef name", "isa<T>(attribute_of(self, name))"),
    CPP_NATIVE("hasTrait", "", cpp_native_isa),
    CPP_DEFINE("getName", "", "as<OperationName>(ag_op_name(self))"),
    CPP_DEFINE("getParentOp", "", "ag_op_parent(self)"),
    CPP_DEFINE("getBlock", "", "ag_op_block(self)"),
    CPP_DEFINE("getParentRegion", "", "ag_block_region(ag_op_block(self))"),
    CPP_DEFINE("getContext", "", "MLIRContext{}"),
    CPP_DEFINE("use_empty", "",
               "all_of(as<Operation>(self).getResults(),"
               "       [](auto value) { return value.use_empty(); })"),
    {0},
};

// What the traits for one operand, result or region give an op's own class.
static const cpp_function own_members[] = {
    CPP_DEFINE("getOperation", "", "as<Operation>(self)"),
    CPP_DEFINE("getOperand", "", "self.getOperand(0)"),
    CPP_DEFINE("getResult", "", "self.getResult(0)"),
    CPP_DEFINE("getType", "", "self.getResult(0).getType()"),
    CPP_DEFINE("getRegion", "", "self.getRegion(0)"),
    CPP_DEFINE("getProperties", "", "Properties{}"),
    {0},
};

static const cpp_function name_members[] = {
    CPP_DEFINE("getStringRef", "", "as<StringRef>(self)"),
    {0},
};

static const cpp_function value_members[] = {
    CPP_DEFINE("getType", "", "ag_value_type(self)"),
    CPP_DEFINE("getDefiningOp", "", "defining_op<T>(ag_value_defining_op(self))"),
    CPP_DEFINE("use_empty", "", "ag_builtin_few_uses(self) == 0"),
    CPP_DEFINE("hasOneUse", "", "ag_builtin_few_uses(self) == 1"),
    CPP_CASTING_MEMBERS,
    {0},
};

static const cpp_function values_members[] = {
    CPP_DEFINE("getTypes", "", "map_range(self, [](auto value) { return ag_value_type(value); })"),
    CPP_DEFINE("getType", "", "self.getTypes()"),
    {0},
};

// The IR links blocks and ops, so only the first and the last can be had by a pure expression.
#define LINKED(count, first, last)                                                                 \
  CPP_DEFINE("operator ArrayRef", "",                                                              \
             "range(" count "(self), [](auto i) {"                                                 \
             "  return is_constant(i) && i == 0 ? " first                                          \
             "(self) : untranslated(\"a loop over blocks or ops\");"                               \
             "})"),                                                                                \
      CPP_DEFINE("empty", "", "!" first "(self)"),                                                 \
      CPP_DEFINE("front", "", "require(" first "(self), " first "(self))"),                        \
      CPP_DEFINE("back", "", "require(" last "(self), " last "(self))")

static const cpp_function region_members[] = {
    LINKED("ag_builtin_block_count", "ag_region_first_block", "ag_region_last_block"),
    CPP_DEFINE("getBlocks", "", "self"),
    CPP_DEFINE("hasOneBlock", "", "ag_builtin_block_count(self) == 1"),
    CPP_DEFINE("getArguments", "", "ag_region_first_block(self).getArguments()"),
    CPP_DEFINE("getArgumentTypes", "", "self.getArguments().getTypes()"),
    CPP_DEFINE("getNumArguments", "", "ag_region_first_block(self).getNumArguments()"),
    CPP_DEFINE("getArgument", "int64_t index", "self.getArguments()[index]"),
    CPP_DEFINE("getParentOp", "", "ag_region_parent(self)"),
    {0},
};

static const cpp_function block_members[] = {
    LINKED("ag_builtin_op_count", "ag_block_first_op", "ag_block_last_op"),
    CPP_DEFINE("getOperations", "", "self"),
    CPP_DEFINE("getTerminator", "", "self.back()"),
    CPP_DEFINE("getArguments", "",
               "as<ValueRange>(range(ag_builtin_argument_count(self),"
               "                     [](auto i) { return ag_builtin_argument(self, i); }))"),
    CPP_DEFINE("getArgumentTypes", "", "self.getArguments().getTypes()"),
    CPP_DEFINE("getNumArguments", "", "unsigned(ag_builtin_argument_count(self))"),
    CPP_DEFINE("getArgument", "int64_t index", "self.getArguments()[index]"),
    CPP_DEFINE("getParent", "", "ag_block_region(self)"),
    CPP_DEFINE("getParentOp", "", "ag_block_parent(self)"),
    CPP_DEFINE("isEntryBlock", "", "ag_region_first_block(ag_block_region(self)) == self"),
    {0},
};

static const cpp_class classes[] = {
    {.name = "Operation", .kind = CPP_OP, .members = operation_members},
    {.name = "OpState", .base = "Operation", .kind = CPP_OP, .members = own_members},
    {.name = "ModuleOp",
     .base = "Operation",
     .kind = CPP_OP,
     .test = "ag_op_name(self) == \"builtin.module\""},
    {.name = "func::FuncOp",
     .base = "Operation",
     .kind = CPP_OP,
     .test = "ag_op_name(self) == \"func.func\""},
    {.name = "func::ReturnOp",
     .base = "Operation",
     .kind = CPP_OP,
     .test = "ag_op_name(self) == \"func.return\""},
    {.name = "Properties", .kind = CPP_OBJECT},
    {.name = "OperationName", .base = "StringRef", .kind = CPP_STRING, .members = name_members},
    {.name = "Value", .kind = CPP_VALUE, .members = value_members},
    {.name = "OpResult", .base = "Value", .kind = CPP_VALUE, .test = "ag_value_defining_op(self)"},
    {.name = "BlockArgument",
     .base = "Value",
     .kind = CPP_VALUE,
     .test = "self && !ag_value_defining_op(self)"},
    {.name = "ValueRange", .base = "ArrayRef", .kind = CPP_RANGE, .members = values_members},
    {.name = "Region", .kind = CPP_REGION, .members = region_members},
    {.name = "Block", .kind = CPP_BLOCK, .members = block_members},
    {0},
};

const cpp_section cpp_op_section = {"Ops", classes, NULL};
