// Dialects and ops, with their regions and successors.

def ins;
def outs;
def region;
def successor;

class Dialect {
  string name = ?;
  string summary = ?;
  string description = ?;
  // Where the C++ names in this dialect's predicates are looked up.
  string cppNamespace = name;

  // For C++ generators only.
  list<string> dependentDialects = [];
  dag discardableAttrs = (ins);
  code extraClassDeclaration = "";
  bit hasCanonicalizer = false;
  bit hasConstantMaterializer = false;
  bit hasNonDefaultDestructor = false;
  bit hasOperationAttrVerify = false;
  bit hasOperationInterfaceFallback = false;
  bit hasRegionArgAttrVerify = false;
  bit hasRegionResultAttrVerify = false;
  bit isExtensible = false;
  bit useDefaultAttributePrinterParser = false;
  bit useDefaultTypePrinterParser = false;
  bit usePropertiesForAttributes = true;
}

class Trait;

class OpDocGroup {
  string summary = ?;
  string description = ?;
}
class OpBuilder<dag p, code b = ""> {
  dag dagParams = p;
  code body = b;
}
class CArg<string ty, string value = ""> {
  string type = ty;
  string defaultValue = value;
}
class Deprecated<string reason> { string odsDeprecated = reason; }
class CppDeprecated<string reason> { string odsCppDeprecated = reason; }
class DeprecatedOpBuilder<string reason, dag p, code b = "">
    : OpBuilder<p, b>, CppDeprecated<reason>;

// The op named "<dialect>.<mnemonic>".
class Op<Dialect dialect, string mnemonic, list<Trait> props = []> {
  Dialect opDialect = dialect;
  string opName = mnemonic;
  string summary = "";
  string description = "";
  dag arguments = (ins); // operands, attributes and properties
  dag results = (outs);
  dag regions = (region);
  dag successors = (successor);
  list<Trait> traits = props;
  // Checks written in C++. attrgen lists them as not checked.
  bit hasVerifier = false;
  bit hasRegionVerifier = false;

  // For C++ generators only.
  string assemblyFormat = ?;
  list<OpBuilder> builders = ?;
  string cppNamespace = dialect.cppNamespace;
  code extraClassDeclaration = ?;
  code extraClassDefinition = ?;
  bit hasCanonicalizeMethod = false;
  bit hasCanonicalizer = false;
  bit hasCustomAssemblyFormat = false;
  bit hasFolder = false;
  OpDocGroup opDocGroup = ?;
  bit skipDefaultBuilders = false;
  bit useCustomPropertiesEncoding = false;
}

// Mix-ins that set an op's arguments or results.
class Arguments<dag args> { dag arguments = args; }
class Results<dag rets> { dag results = rets; }

// A constraint together with a description of the argument or result that it applies to.
class OpVariableDecorator;
class OpVariable<Constraint varConstraint, string desc = "",
                 list<OpVariableDecorator> varDecorators = []> {
  Constraint constraint = varConstraint;
  string summary = desc;
  list<OpVariableDecorator> decorators = varDecorators;
}
class Arg<Constraint constraint, string desc = "", list<OpVariableDecorator> decorators = []>
    : OpVariable<constraint, desc, decorators>;
class Res<Constraint constraint, string desc = "", list<OpVariableDecorator> decorators = []>
    : OpVariable<constraint, desc, decorators>;

class Region<Pred condition, string descr = ""> : RegionConstraint<condition, descr>;
class Prelude_Blocks<string test, string bound, int count> : Region<
    CPred<"::llvm::" # test # "($_self, " # count # ")">,
    "region with " # bound # count # " blocks">;

def AnyRegion : Region<TruePred, "any region">;
class SizedRegion<int numBlocks> : Prelude_Blocks<"hasNItems", "", numBlocks> {
  int blocks = numBlocks;
}
class MinSizedRegion<int numBlocks> : Prelude_Blocks<"hasNItemsOrMore", "at least ", numBlocks>;
class MaxSizedRegion<int numBlocks> : Prelude_Blocks<"hasNItemsOrLess", "at most ", numBlocks>;
class VariadicRegion<Region region> : Region<region.predicate, region.summary>;

class Successor<Pred condition, string descr = ""> : SuccessorConstraint<condition, descr>;
def AnySuccessor : Successor<TruePred, "any successor">;
class VariadicSuccessor<Successor successor> : Successor<successor.predicate, successor.summary>;
