// The rest of mlir/Interfaces/InferTypeOpInterface.td. The arguments matter only to C++.

class InferTypeOpAdaptorBase<code additionalDecls = ""> : TraitList<InferTypeOpAdaptor.traits>;
class InferShapedTypeOpAdaptorBase<list<string> overridenMethods = []>
    : TraitList<InferShapedTypeOpAdaptor.traits>;
class InferTensorTypeBase<list<string> overridenMethods = []> : TraitList<InferTensorType.traits>;
class InferTensorTypeAdaptorBase<list<string> overridenMethods = []>
    : TraitList<InferTensorTypeAdaptor.traits>;
