  $ cat > nn.td <<'END'
  > include "attrgen.td"
  > include "mlir/IR/EnumAttr.td"
  > def NN : Dialect { let name = "nn"; let summary = "Layers"; }
  > def Padding : AnyStrAttrOf<["SAME", "VALID"]>;
  > def Mode : I32EnumAttr<"Mode", "a mode", [I32EnumAttrCase<"Max", 0, "max">, I32EnumAttrCase<"Mean", 1, "mean">]>;
  > def Fast : I32BitEnum<"Fast", "", [I32BitEnumCaseBit<"Fuse", 0, "fuse">, I32BitEnumCaseBit<"Flush", 4, "flush">]>;
  > def FastAttr : EnumAttr<NN, Fast, "fast"> { let assemblyFormat = "`<` $value `>`"; }
  > def NN_PoolOp : Op<NN, "pool", [AllElementTypesMatch<["input", "output"]>]> {
  >   let summary = "Pools a `tensor`";
  >   let description = [{
  >     Takes the largest
  >     or the mean:
  > 
  >     - of each window,
  >       padded;
  >     - of `input`.
  > 
  >     ```mlir
  >     %0 = "nn.pool"(%x) <{padding = "SAME"}>
  >     ```
  >   }];
  >   let arguments = (ins
  >     AnyTensor:$input, Variadic<Index>:$sizes,
  >     Arg<Padding, "How to treat the edge">:$padding,
  >     DefaultValuedAttr<Mode, "Mode::Mean">:$mode,
  >     OptionalAttr<FastAttr>:$fast,
  >     OptionalAttr<TypedArrayAttrBase<Padding, "one for each axis">>:$paddings,
  >     AnyStrAttrOf<!foreach(i, !range(17), "" # i)>:$level,
  >     BoolProp:$in_place);
  >   let results = (outs AnyTensor:$output);
  >   let hasVerifier = 1;
  > }
  > def NN_YieldOp : Op<NN, "yield", [Terminator, ParentOneOf<["PoolOp", "ModuleOp"]>]> {
  >   let arguments = (ins Optional<I32>);
  >   let regions = (region SizedRegion<1>:$body);
  >   let successors = (successor AnySuccessor:$next);
  > }
  > def Placed : AttrRule<"device", DeviceName<>>;
  > let on = ["nn.*"] in def Named : RequiredAttrRule<"name", NonEmptyStrAttr>;
  > def Flat : Rule {
  >   let on = ["nn.pool", "tf.*"];
  >   let when = HasAttr<"cluster">;
  >   let require = No<Ancestor, HasAttr<"cluster">>;
  >   let message = "nests cluster {@cluster}";
  >   let severity = AsWarning;
  >   let stage = "late";
  > }
  > END
  $ attrgen doc nn.td
  # Reference of `nn.td`
  
  ## Dialect `nn`
  
  Layers
  
  ### `nn.pool`
  
  Pools a `tensor`
  
  Takes the largest or the mean:
  
  - of each window, padded;
  - of `input`.
  
  ```mlir
  %0 = "nn.pool"(%x) <{padding = "SAME"}>
  ```
  
  | Attribute | Required | Default | Allowed values | Description |
  |---|---|---|---|---|
  | `padding` | yes |  | `"SAME"` or `"VALID"` | How to treat the edge |
  | `mode` | no | `mean` | `max` (0) or `mean` (1) |  |
  | `fast` | no |  | `#nn.fast<...>` with any union of `fuse` or `flush` |  |
  | `paddings` | no |  | one for each axis; each element: `"SAME"` or `"VALID"` |  |
  | `level` | yes |  | the 17 cases of `pool_level` |  |
  
  | Property | Required | Default | Allowed values |
  |---|---|---|---|
  | `in_place` | no |  | boolean |
  
  | Operand | Count | Must be |
  |---|---|---|
  | `input` | one | tensor of any type values |
  | `sizes` | any number | index |
  
  | Result | Count | Must be |
  |---|---|---|
  | `output` | one | tensor of any type values |
  
  Also required:
  
  - all of {input, output} have same element type
  
  Not checked: verifier `hasVerifier`.
  
  ### `nn.yield`
  
  | Operand | Count | Must be |
  |---|---|---|
  | `#0` | none or one | 32-bit signless integer |
  
  | Region | Count | Must be |
  |---|---|---|
  | `body` | one | region with 1 blocks |
  
  | Successor | Count | Must be |
  |---|---|---|
  | `next` | one | any successor |
  
  Also required:
  
  - trait `IsTerminator`
  - trait `HasParent`: `nn.pool` or `builtin.module`
  
  ## Rules
  
  ### `Placed`
  
  Every op may have the attribute `device`, which must be: device name.
  
  - Error: `attribute 'device' failed to satisfy constraint: device name`
  
  ### `Named`
  
  Every op named `nn.*` must have the attribute `name`, which must be: non-empty string attribute.
  
  - Error: `attribute 'name' failed to satisfy constraint: non-empty string attribute`
  
  ### `Flat`
  
  Every op named `nn.pool` or `tf.*` that has attribute 'cluster' should have no ancestor that has attribute 'cluster'.
  
  - Warning: `nests cluster {@cluster}`
  - Stage: `late`
  
  ## String sets
  
  ### `Padding`
  
  `"SAME"` or `"VALID"`.
  
  ### `pool_level`
  
  `"0"`, `"1"`, `"2"`, `"3"`, `"4"`, `"5"`, `"6"`, `"7"`, `"8"`, `"9"`, `"10"`, `"11"`, `"12"`, `"13"`, `"14"`, `"15"` or `"16"`.
  
  ## Enums
  
  ### `Mode`
  
  a mode
  
  | Case | Value |
  |---|---|
  | `max` | 0 |
  | `mean` | 1 |
  
  ### `Fast`
  
  | Flag | Value |
  |---|---|
  | `fuse` | 0x1 |
  | `flush` | 0x10 |

Users' text stays text:

  $ cat > odd.td <<'END'
  > include "attrgen.td"
  > def T : Dialect { let name = "t"; let summary = "# no heading"; }
  > def A : Op<T, "a`|b"> {
  >   let summary = "1. <b>bold</b> [a](link) *x* _y_ snake_case &amp; ``z`` \\";
  >   let description = [{
  >     <script>
  >     ===
  > 
  >     | a | b |
  >     | - | - |
  > 
  >         indented ``` code
  > 
  >     12. item `a``b`
  >     ```<x>
  >     never closed
  >   }];
  >   let arguments = (ins AnyStrAttrOf<["a|b", "`", "", "a\"\\\n\tb"]>:$set,
  >                        Attr<TruePred, "two\nlines | cell">:$other);
  > }
  > END
  $ attrgen doc odd.td
  # Reference of `odd.td`
  
  ## Dialect `t`
  
  \# no heading
  
  ### <code>t.a\`&#124;b</code>
  
  1\. \<b\>bold\</b\> \[a\](link) \*x\* \_y\_ snake_case \&amp; \`\`z\`\` \\
  
  \<script\> ===
  
  ```
  | a | b |
  | - | - |
  ```
  
  ````
      indented ``` code
  ````
  
  12. item `a`<code>b</code>
  
  ```
  never closed
  ```
  
  | Attribute | Required | Default | Allowed values |
  |---|---|---|---|
  | `set` | yes |  | <code>"a&#124;b"</code>, <code>"\`"</code>, `""` or `"a\22\5C\0A\09b"` |
  | `other` | yes |  | two lines &#124; cell |
  $ printf 'include "attrgen.td"\ndef : AttrRule<"\033[2J\377", StrAttr>;\n' | attrgen doc - | grep Every
  Every op may have the attribute `\1B[2J\FF`, which must be: string attribute.

A def that has no summary is shown by its name.

  $ cat > bare.td <<'END'
  > include "attrgen.td"
  > def D : Dialect { let name = "d"; }
  > def Buf : TypeDef<D, "Buf"> { let mnemonic = "buf"; }
  > def Tag : AttrDef<D, "Tag"> { let mnemonic = "tag"; }
  > def F : Op<D, "f"> { let arguments = (ins Buf:$x, Tag:$tag); }
  > END
  $ attrgen doc bare.td | grep '^| `'
  | `tag` | yes |  | `Tag` |
  | `x` | one | `Buf` |
