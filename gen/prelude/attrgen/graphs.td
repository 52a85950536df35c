// What a node of a TensorFlow graph does not say about itself: how many inputs
// and outputs it has, and of which data types. `attrgen import` writes these
// classes, and the graph reader follows them. In MLIR text, each stands for
// tensors of any type.
//
//   def SplitOp : Op<TF_Dialect, "Split">, GraphOp {
//     let arguments = (ins GraphTensor<"DT_INT32">:$axis, GraphTensor<"T">:$value,
//                          I64Attr:$num_split, TypeAttr:$T);
//     let results = (outs GraphTensors<"num_split", "T">:$output);
//   }

#ifndef ATTRGEN_GRAPHS_TD
#define ATTRGEN_GRAPHS_TD

include "attrgen.td"

// Tells GraphOp from a user's own class of that name, in a file that does not
// include this one.
class AttrgenGraphOp;

// An op whose operands and results are declared with the classes below.
class GraphOp : AttrgenGraphOp {
  // A graph of this GraphDef version or a later one may not use the op.
  int removedInVersion = ?;
  string removalAdvice = "";
}

// Marks a trait that checks the number of inputs. The graph reader counts them
// for an op that has no such trait.
class AttrgenGraphInputCount;

// What the classes below have in common. `name` is TensorFlow's name for the input
// or output, if that is not its name in the declaration.
class AttrgenGraphPort<string type, string count, string types, bit ref, string name> {
  string portType = type;
  string portCount = count;
  string portTypes = types;
  bit portIsRef = ref;
  string portName = name;
}

// One tensor. `type` is a data type, as in "DT_INT32", or the attribute that
// holds one; without it, any type will do. With `ref`, it is a reference.
class GraphTensor<string type = "", bit ref = 0, string name = "">
    : TypeAlias<AnyTensor>, AttrgenGraphPort<type, "", "", ref, name>;

// As many tensors of one type as the attribute `count` says.
class GraphTensors<string count, string type = "", bit ref = 0, string name = "">
    : Variadic<AnyTensor>, AttrgenGraphPort<type, count, "", ref, name>;

// A tensor for each data type in the attribute `types`.
class GraphTensorList<string types, bit ref = 0, string name = "">
    : Variadic<AnyTensor>, AttrgenGraphPort<"", "", types, ref, name>;

// Several of the above as one operand or result, since an op can have only one
// list of each: GraphGroup<(ins GraphTensors<"N", "T">:$keys, ...)>.
class GraphGroup<dag ports> : Variadic<AnyTensor> {
  dag groupPorts = ports;
}

// An attribute that may be absent, and then holds this data type, or this list.
class GraphDefaultType<Attr attr, string type> : OptionalAttr<attr> {
  string defaultDataType = type;
}
class GraphDefaultTypes<Attr attr, list<string> types> : OptionalAttr<attr> {
  list<string> defaultDataTypes = types;
}

def AttrgenGraphDataTypes {
  list<string> names = [
      "DT_FLOAT", "DT_DOUBLE", "DT_INT32", "DT_UINT8", "DT_INT16", "DT_INT8", "DT_STRING",
      "DT_COMPLEX64", "DT_INT64", "DT_BOOL", "DT_QINT8", "DT_QUINT8", "DT_QINT32", "DT_BFLOAT16",
      "DT_QINT16", "DT_QUINT16", "DT_UINT16", "DT_COMPLEX128", "DT_HALF", "DT_RESOURCE",
      "DT_VARIANT", "DT_UINT32", "DT_UINT64", "DT_FLOAT8_E5M2", "DT_FLOAT8_E4M3FN",
      "DT_FLOAT8_E4M3FNUZ", "DT_FLOAT8_E4M3B11FNUZ", "DT_FLOAT8_E5M2FNUZ", "DT_INT4", "DT_UINT4",
      "DT_INT2", "DT_UINT2", "DT_FLOAT4_E2M1FN"];
}

#endif // ATTRGEN_GRAPHS_TD
