What `attrgen import` writes after its fixed start.

  $ . "$TESTDIR/setup.sh"
  $ after() { sed -n "/^\/\/===- $1/,\$p"; }
  $ attrgen import ops.pbtxt >tensorflow.td
  $ after Sets <tensorflow.td | grep .
  //===- Sets of data types -------------------------------------------------===//
  // 'T' of Conv2D, and 1 more.
  def TF_AnyFloat : TF_TypeOf<[TF_Float16, TF_Bfloat16, TF_Float32, TF_Float64]>;
  //===- Sets of strings ----------------------------------------------------===//
  // 'data_format' of Conv2D, and 1 more.
  def TF_DataFormat : AnyStrAttrOf<["NHWC", "NCHW"]>;
  // 'padding' of Conv2D.
  def TF_Padding : AnyStrAttrOf<["SAME", "VALID"]>;
  //===- Ops ----------------------------------------------------------------===//
  def TF_PlaceholderOp : TF_Op<"Placeholder"> {
    let arguments = (ins
      TF_Derived<TF_AnyType>:$dtype,
      TF_Default<TF_ShapeAttr, "#tf_type.shape<*>">:$shape);
    let results = (outs GraphTensor<"dtype">:$output);
  }
  def TF_ConstOp : TF_Op<"Const"> {
    let arguments = (ins
      TF_TensorAttr:$value,
      TF_Derived<TF_AnyType>:$dtype);
    let results = (outs GraphTensor<"dtype">:$output);
  }
  def TF_IdentityOp : TF_Op<"Identity"> {
    let arguments = (ins
      GraphTensor<"T">:$input,
      TF_Derived<TF_AnyType>:$T);
    let results = (outs GraphTensor<"T">:$output);
  }
  def TF_NoOpOp : TF_Op<"NoOp"> {
  }
  def TF_Conv2DOp : TF_Op<"Conv2D"> {
    let summary = "Slides a filter over a batch of images.";
    let arguments = (ins
      GraphTensor<"T">:$input,
      GraphTensor<"T">:$filter,
      TF_Derived<TF_AnyFloat>:$T,
      ConfinedAttr<I64ArrayAttr, [ArrayMinCount<4>]>:$strides,
      TF_Padding:$padding,
      DefaultValuedOptionalStrAttr<TF_DataFormat, "NHWC">:$data_format,
      DefaultValuedOptionalAttr<I64ArrayAttr, "{1, 1, 1, 1}">:$dilations);
    let results = (outs GraphTensor<"T">:$output);
  }
  def TF_BiasAddOp : TF_Op<"BiasAdd"> {
    let arguments = (ins
      GraphTensor<"T">:$value,
      GraphTensor<"T">:$bias,
      TF_Derived<TF_AnyType>:$T,
      DefaultValuedOptionalStrAttr<TF_DataFormat, "NHWC">:$data_format);
    let results = (outs GraphTensor<"T">:$output);
  }
  def TF_LeakyReluOp : TF_Op<"LeakyRelu"> {
    let arguments = (ins
      GraphTensor<"T">:$features,
      DefaultValuedOptionalAttr<F32Attr, "0.2f">:$alpha,
      GraphDefaultType<TF_AnyFloat, "DT_FLOAT">:$T);
    let results = (outs GraphTensor<"T">:$activations);
  }
  def TF_AddNOp : TF_Op<"AddN", [TF_InputCount<"$N">]> {
    let arguments = (ins
      GraphTensors<"N", "T">:$inputs,
      TF_Derived<ConfinedAttr<I64Attr, [IntMinValue<1>]>>:$N,
      TF_Derived<TF_AnyType>:$T);
    let results = (outs GraphTensor<"T">:$sum);
  }
  def TF_SplitOp : TF_Op<"Split"> {
    let arguments = (ins
      GraphTensor<"DT_INT32">:$split_dim,
      GraphTensor<"T">:$value,
      TF_Derived<ConfinedAttr<I64Attr, [IntMinValue<1>]>>:$num_split,
      TF_Derived<TF_AnyType>:$T);
    let results = (outs GraphTensors<"num_split", "T">:$output);
  }
  def TF_PartitionedCallOp : TF_Op<"PartitionedCall", [TF_InputCount<"$Tin.size()">]> {
    let arguments = (ins
      GraphTensorList<"Tin">:$args,
      TF_Derived<ArrayAttrOf<TF_AnyType>>:$Tin,
      TF_Derived<ArrayAttrOf<TF_AnyType>>:$Tout,
      TF_FuncAttr:$f);
    let results = (outs GraphTensorList<"Tout">:$output);
  }
  #endif // TENSORFLOW_TD

Binary and standard input give the same.

  $ encode OpList <ops.pbtxt >ops.pb
  $ attrgen import ops.pb | cmp - tensorflow.td
  $ attrgen import - <ops.pb | cmp - tensorflow.td
  $ attrgen import - <ops.pbtxt | cmp - tensorflow.td

The names of sets. The most used one gets the short name, and no name is given twice.

  $ set_of() { echo "op { name: '$1' attr { name: '$2' type: '$3' allowed_values { list { $4 } } } }"; }
  $ { set_of Pool padding string 's: ["A", "B", "C"]'
  >   set_of _C padding string 's: ["A", "B"]'
  >   set_of Conv padding string 's: ["B", "A", "A"]'
  >   set_of Odd dialect 'list(string)' 's: "x"'
  >   set_of 'A>B' T type 'type: DT_INT2'
  >   set_of A_B T type 'type: [DT_COMPLEX64, DT_STRING, DT_COMPLEX128]'
  >   set_of Many T type 'type: [1, 3, 4, 5, 6, 8, 9]'
  >   set_of New out_type type 'type: [DT_FLOAT_REF, 77]'
  > } >sets.pbtxt
  $ attrgen import sets.pbtxt >sets.td; after Sets <sets.td | grep '^def'
  def TF_OnlyInt2 : TF_TypeOf<[TF_Int2]>;
  def TF_ComplexOrStr : TF_TypeOf<[TF_Complex64, TF_Str, TF_Complex128]>;
  def TF_ManyTypes : TF_TypeOf<[TF_Float32, TF_Int32, TF_Uint8, TF_Int16, TF_Int8, TF_Complex64,
  def TF_NewOutType : TF_TypeOf<[OpaqueType<"tf_type", "f32ref", "f32ref">,
  def TF_Padding : AnyStrAttrOf<["A", "B"]>;
  def TF_PoolPadding : AnyStrAttrOf<["A", "B", "C"]>;
  def TF_OddDialect : AnyStrAttrOf<["x"]>;
  def TF_PoolOp : TF_Op<"Pool"> {
  def TF__COp : TF_Op<"_C"> {
  def TF_ConvOp : TF_Op<"Conv"> {
  def TF_OddOp : TF_Op<"Odd"> {
  def TF_A_BOp : TF_Op<"A>B"> {
  def TF_A_BOp_2 : TF_Op<"A_B"> {
  def TF_ManyOp : TF_Op<"Many"> {
  def TF_NewOp : TF_Op<"New"> {
  $ grep 'def TF_\(Int\|Uint\)2 ' sets.td
  def TF_Int2 : TypeAlias<SI<2>, "si2">;

Defaults and minimums, of every kind.

  $ attr() { echo "attr { name: '$1' type: '$2' default_value { $3 } $4 }"; }
  $ { echo 'op { name: "Defaults" deprecation { version: 9 explanation: "Use\nanother" }'
  >   attr a int 'i: -9223372036854775808' 'has_minimum: true minimum: -9223372036854775808'
  >   attr b int 'i: -1' 'has_minimum: true minimum: -1'
  >   attr c 'list(float)' 'list { f: [1e-4, 1000, 1e20, 0.33333334, -0.0] }'
  >   attr d float 'f: -inf'
  >   attr e 'list(string)' 'list { s: ["a", "\""] }' 'has_minimum: true minimum: 2'
  >   attr f 'list(bool)' 'list { b: false }'
  >   attr g 'list(type)' 'list { type: DT_HALF }'
  >   attr h 'list(func)' 'list {}'
  >   attr i 'list(tensor)' 'list { tensor { dtype: DT_INT32 int_val: 3 } }'
  >   attr j string 's: ""'
  >   attr k string 'b: true'
  >   attr l 'list(int)' 'i: 1'
  >   echo 'input_arg { name: "a" } input_arg { name: "x" type_list_attr: "g" } }'
  >   echo 'op { name: "Lists" attr { name: "N" type: "int" } attr { name: "L" type: "list(type)" }
  >     input_arg { name: "first" } input_arg { name: "x" number_attr: "N" } input_arg { name: "y" }
  >     input_arg { name: "z" type_list_attr: "L" } output_arg { name: "first" } output_arg { name: "1 st" } }'
  > } >kinds.pbtxt
  $ attrgen import kinds.pbtxt >kinds.td; after Ops <kinds.td | grep .
  //===- Ops ----------------------------------------------------------------===//
  def TF_DefaultsOp : TF_Op<"Defaults"> {
    let removedInVersion = 9;
    let removalAdvice = "Use\nanother";
    let arguments = (ins
      GraphTensor<name = "a">:$a_2,
      GraphTensorList<"g">:$x,
      DefaultValuedOptionalAttr<I64Attr, "-9223372036854775807 - 1">:$a,
      DefaultValuedOptionalAttr<ConfinedAttr<I64Attr, [IntMinValue<-1>]>, "-1">:$b,
      DefaultValuedOptionalAttr<F32ArrayAttr, "{0.0001f, 1000.0f, 1e+20f, 0.33333334f, -0.0f}">:$c,
      TF_Default<F32Attr, "0xFF800000 : f32">:$d,
      DefaultValuedOptionalAttr<ConfinedAttr<StrArrayAttr, [ArrayMinCount<2>]>, "{\"a\", \"\\\"\"}">:$e,
      DefaultValuedOptionalAttr<BoolArrayAttr, "{false}">:$f,
      GraphDefaultTypes<ArrayAttrOf<TF_AnyType>, ["DT_HALF"]>:$g,
      DefaultValuedOptionalAttr<ArrayAttrOf<TF_FuncAttr>, "{}">:$h,
      TF_Default<ArrayAttrOf<TF_TensorAttr>, "[dense<3> : tensor<i32>]">:$i,
      DefaultValuedOptionalStrAttr<StrAttr, "">:$j,
      TF_Default<StrAttr, "true">:$k,
      TF_Default<I64ArrayAttr, "1 : i64">:$l);
  }
  def TF_ListsOp : TF_Op<"Lists", [TF_InputCount<"$N + $L.size() + 2">]> {
    let arguments = (ins
      GraphTensor<>:$first,
      GraphGroup<(ins
          GraphTensors<"N">:$x,
          GraphTensor<>:$y,
          GraphTensorList<"L">:$z)>:$x_to_z,
      TF_Derived<I64Attr>:$N,
      TF_Derived<ArrayAttrOf<TF_AnyType>>:$L);
    let results = (outs
      GraphTensor<name = "first">:$first_2,
      GraphTensor<name = "1 st">:$_1_st);
  }
  #endif // TENSORFLOW_TD

All of these compile without a word, for graphs and for MLIR.

  $ for name in tensorflow sets kinds; do
  >   attrgen gen $name.td -o out.c && pkg-config --cflags attrgen | xargs cc -c -Wall -Wextra -Werror out.c
  >   attrgen gen $name.td -o out.c -D TF_MLIR
  > done

A registry's text stays text, whatever its bytes.

  $ cat >odd.pbtxt <<'END'
  > op { name: "Quo\"te\\*/$_self" summary: "}] \"\n#endif \033[2J \377"
  >   attr { name: "plain" type: "string" default_value { s: "a\\" }
  >     allowed_values { list { s: ["a\\", "\"]>; def X;", "$_self", "\t\n", "größe"] } } }
  >   attr { name: "raw" type: "string" default_value { s: "\r$0" }
  >     allowed_values { list { s: ["\0001", "\r$0", "\377$_self"] } } } }
  > END
  $ attrgen import odd.pbtxt >odd.td; after Sets <odd.td | grep .
  //===- Sets of strings ----------------------------------------------------===//
  // 'plain' of Quo_te_____self.
  def TF_Plain : AnyStrAttrOf<["a\\\\", "\\"]>; def X;", "$_self", "\\t\\n", "gr\xc3\xb6\xc3\x9fe"]>; (esc)
  // 'raw' of Quo_te_____self.
  def TF_Raw : StringBasedAttr<Or<[
      CPred<"::llvm::cast<::mlir::StringAttr>($_self).getValue() == \"\\0001\"">,
      CPred<"::llvm::cast<::mlir::StringAttr>($_self).getValue() == \"\\015\\0440\"">,
      CPred<"::llvm::cast<::mlir::StringAttr>($_self).getValue() == \"\\377\\044_self\"">]>,
      "string attribute whose value is \\001, or \\0D$0, or \\FF$_self">;
  //===- Ops ----------------------------------------------------------------===//
  def TF_Quo_te_____selfOp : TF_Op<"Quo\"te\\*/$_self"> {
    let summary = "}] \"\\0A#endif \\1B[2J \\FF";
    let arguments = (ins
      DefaultValuedOptionalStrAttr<TF_Plain, "a\\\\">:$plain,
      DefaultValuedOptionalStrAttr<TF_Raw, "\\015\\0440">:$raw);
  }
  #endif // TENSORFLOW_TD
  $ check() {
  >   for text in "${@:2}"; do
  >     echo "node { name: '$((++count))' op: 'Quo\"te\\\\*/\$_self' attr { key: '$1' value { s: '$text' } } }"
  >   done | attrgen verify odd.td - --format json | grep -o '"node":"[0-9]*"'
  > }
  $ check plain 'a\\' '"]>; def X;' '$_self' '\t\n' größe a '$0'
  "node":"6"
  "node":"7"
  $ check raw '\0001' '\r$0' '\377$_self' '' '\r' '\377'
  "node":"4"
  "node":"5"
  "node":"6"

What TensorFlow would not register is an error, and nothing is written.

  $ cat >bad.pbtxt <<'END'
  > op { name: "A" attr { name: "x" type: "int" } attr { name: "x" type: "int" } }
  > op { name: "A" attr { name: "a-b" type: "int" } }
  > op { name: "B" input_arg { name: "x" number_attr: "N" } output_arg { name: "y" type_list_attr: "T" }
  >   attr { name: "T" type: "type" } }
  > op { name: "C\r" }
  > op {}
  > END
  $ attrgen import bad.pbtxt 2>errors
  [1]
  $ grep ^bad errors
  bad.pbtxt:1:60: error: attribute 'x' of 'A' is declared twice
  bad.pbtxt:2:12: error: the op 'A' is declared twice
  bad.pbtxt:2:29: error: attribute 'a-b' of 'A' needs a name of letters, digits and '_'
  bad.pbtxt:3:51: error: an argument of 'B' needs an attribute 'N' of the kind 'int'
  bad.pbtxt:3:96: error: an argument of 'B' needs an attribute 'T' of the kind 'list(type)'
  bad.pbtxt:5:1: error: 'C\0D' cannot be the name of an op
  bad.pbtxt:6:1: error: '' cannot be the name of an op

What cannot be checked is a warning.

  $ cat >new.pbtxt <<'END'
  > op { name: "A" attr { name: "x" type: "list(strng)" }
  >   attr { name: "y" type: "int" allowed_values { list { i: 1 } } } }
  > END
  $ attrgen import new.pbtxt 2>errors | after Ops | grep '\$'; grep ^new errors
      ArrayAttr:$x,
      I64Attr:$y);
  new.pbtxt:1:39: warning: attribute 'x' of 'A' is of the unknown kind 'list(strng)', so any value passes
  new.pbtxt:1:39: note: did you mean 'string'?
  new.pbtxt:2:16: warning: attribute 'y' of 'A' has 'allowed_values' that are no list of its strings or types, so they are not checked

Other files.

  $ attrgen import model.pbtxt 2>&1 | head -n 1
  model.pbtxt:1:1: error: this is not an op registry (an OpList) but a GraphDef or a SavedModel, which 'attrgen verify' takes
  $ echo 'node { name: "x" op: "Placeholder" }' | encode | attrgen import -
  <stdin>: error: this is not an op registry (an OpList) but a GraphDef or a SavedModel, which 'attrgen verify' takes
  1 error
  [1]
  $ head -c 50 ops.pb | attrgen import -
  <stdin>: error: this is not an op registry (an OpList), or it is damaged: at byte 0, a field runs past the end of the file
  1 error
  [1]
  $ attrgen import absent.pb
  attrgen: error: cannot read 'absent.pb': No such file or directory
  [2]
  $ attrgen import ops.pb >/dev/full
  attrgen: error: cannot write to standard output: No space left on device
  [2]

A registry is a file, and never a folder.

  $ mkdir folder; attrgen import folder
  attrgen: error: cannot read 'folder': Is a directory
  [2]
