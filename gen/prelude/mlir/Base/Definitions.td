// A dialect's own attributes and types. Their builders are for C++ generators only.

class AttrOrTypeBuilder<dag parameters, code bodyCode = "", string returnTypeStr = ""> {
  dag dagParams = parameters;
  code body = bodyCode;
  string returnType = returnTypeStr;
  bit hasInferredContextParam = false;
}
class AttrBuilder<dag parameters, code bodyCode = "", string returnType = "">
    : AttrOrTypeBuilder<parameters, bodyCode, returnType>;
class TypeBuilder<dag parameters, code bodyCode = "", string returnType = "">
    : AttrOrTypeBuilder<parameters, bodyCode, returnType>;
let hasInferredContextParam = true in {
  class AttrBuilderWithInferredContext<dag parameters, code bodyCode = "", string returnType = "">
      : AttrBuilder<parameters, bodyCode, returnType>;
  class TypeBuilderWithInferredContext<dag parameters, code bodyCode = "", string returnType = "">
      : TypeBuilder<parameters, bodyCode, returnType>;
}

class AttrOrTypeDef<string valueType, string name, list<Trait> defTraits, string baseCppClass> {
  string mnemonic = ?;
  string cppClassName = name # valueType;
  dag parameters = (ins);
  string assemblyFormat = ?;
  bit hasCustomAssemblyFormat = false;
  list<Trait> traits = defTraits;

  // For C++ generators only.
  list<AttrOrTypeBuilder> builders = ?;
  string cppBaseClassName = baseCppClass;
  code extraClassDeclaration = "";
  code extraClassDefinition = "";
  bit genAccessors = true;
  bit genMnemonicAlias = false;
  bit genStorageClass = true;
  bit genVerifyDecl = false;
  bit hasStorageCustomConstructor = false;
  bit skipDefaultBuilders = false;
  string storageClass = name # valueType # "Storage";
  string storageNamespace = "detail";
}

// The attribute `#dialect.mnemonic<...>`.
class AttrDef<Dialect dialect, string name, list<Trait> traits = [],
              string baseCppClass = "::mlir::Attribute">
    : DialectAttr<dialect, ?>, AttrOrTypeDef<"Attr", name, traits, baseCppClass> {
  string cppType = dialect.cppNamespace # "::" # cppClassName;
  string attrName = dialect.name # "." # mnemonic;
  let storageType = dialect.cppNamespace # "::" # cppClassName;
  let returnType = dialect.cppNamespace # "::" # cppClassName;
  let convertFromStorage = "$_self";
  let predicate = CPred<"::llvm::isa<" # cppType # ">($_self)">;
}
// The type `!dialect.mnemonic<...>`.
class TypeDef<Dialect dialect, string name, list<Trait> traits = [],
              string baseCppClass = "::mlir::Type">
    : DialectType<dialect, ?>, AttrOrTypeDef<"Type", name, traits, baseCppClass> {
  string typeName = dialect.name # "." # mnemonic;
  let builderCall = !if(!empty(parameters), "$_builder.getType<" # cppType # ">()", "");
  let cppType = dialect.cppNamespace # "::" # cppClassName;
  let predicate = CPred<"::llvm::isa<" # cppType # ">($_self)">;
}

class AttrOrTypeParameter<string type, string desc, string accessorType = ""> {
  string cppType = type;
  string summary = desc;
  string cppAccessorType = !if(!empty(accessorType), type, accessorType);
  string cppStorageType = cppType;
  code allocator = ?;
  code comparator = ?;
  code convertFromStorage = "$_self";
  string defaultValue = ?;
  code parser = ?;
  code printer = ?;
  string syntax = ?;
}
class AttrParameter<string type, string desc, string accessorType = "">
    : AttrOrTypeParameter<type, desc, accessorType>;
class TypeParameter<string type, string desc, string accessorType = "">
    : AttrOrTypeParameter<type, desc, accessorType>;
class SelfAllocationParameter<string type, string desc> : AttrOrTypeParameter<type, desc>;
class APIntParameter<string desc> : AttrOrTypeParameter<"::llvm::APInt", desc>;
class APFloatParameter<string desc> : AttrOrTypeParameter<"::llvm::APFloat", desc>;
class ArrayRefParameter<string arrayOf, string desc = "">
    : AttrOrTypeParameter<"::llvm::ArrayRef<" # arrayOf # ">", desc>;
class ArrayRefOfSelfAllocationParameter<string arrayOf, string desc>
    : ArrayRefParameter<arrayOf, desc>;
class DefaultValuedParameter<string type, string value, string desc = "">
    : AttrOrTypeParameter<type, desc> {
  let defaultValue = value;
}
class OptionalParameter<string type, string desc = "">
    : DefaultValuedParameter<type, type # "()", desc>;
class OptionalArrayRefParameter<string arrayOf, string desc = "">
    : OptionalParameter<"::llvm::ArrayRef<" # arrayOf # ">", desc>;
class StringRefParameter<string desc = "", string value = "">
    : DefaultValuedParameter<"::llvm::StringRef", value, desc>;
class AttributeSelfTypeParameter<string desc, string derivedType = "::mlir::Type",
                                 string typeBuilder = "">
    : DefaultValuedParameter<derivedType, typeBuilder, desc>;

class ArrayOfAttr<Dialect dialect, string name, string attrMnemonic, string eltName,
                  list<Trait> traits = []> : AttrDef<dialect, name, traits> {
  let mnemonic = attrMnemonic;
  let parameters = (ins OptionalArrayRefParameter<eltName>:$value);
  let assemblyFormat = "`[` (`]`) : ($value^ `]`)?";
  let returnType = "::llvm::ArrayRef<" # eltName # ">";
}
