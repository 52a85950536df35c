// Passes. attrgen reads them, so that they can stand beside ops, and ignores them.
#ifndef ATTRGEN_MLIR_PASS_PASS_BASE_TD
#define ATTRGEN_MLIR_PASS_PASS_BASE_TD

class Prelude_PassMember<string name, string words> {
  string cppName = name;
  string description = words;
}
class Option<string varName, string arg, string valueType, string default, string desc,
             string additionalFlags = ""> : Prelude_PassMember<varName, desc> {
  string additionalOptFlags = additionalFlags;
  string argument = arg;
  string defaultValue = default;
  string type = valueType;
}
class ListOption<string varName, string arg, string valueType, string desc,
                 string additionalFlags = "">
    : Option<varName, arg, valueType, "", desc, additionalFlags>;
class Statistic<string varName, string statName, string desc> : Prelude_PassMember<varName, desc> {
  string name = statName;
}

class PassBase<string passArg, string base> {
  string argument = passArg;
  string baseClass = base;
  code constructor = "";
  list<string> dependentDialects = [];
  string description = "";
  list<Option> options = [];
  list<Statistic> statistics = [];
  string summary = "";
}
class Pass<string passArg, string operation = ""> : PassBase<passArg, operation>;
class InterfacePass<string passArg, string interface> : PassBase<passArg, interface>;

#endif
