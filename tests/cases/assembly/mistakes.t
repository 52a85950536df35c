A format that mlir-tblgen would refuse gets a warning at its place. The op keeps its generic form.

  $ format() { cat >x.td <<END
  > include "mlir/IR/OpBase.td"
  > include "attrgen/formats.td"
  > def D : Dialect { let name = "d"; }
  > def X : Op<D, "x", [$2]> { let arguments = (ins AnyType:\$a, Optional<I1>:\$b, AnyAttr:\$n); let results = (outs AnyType:\$r); $3
  > let assemblyFormat = "$1"; }
  > $4
  > END
  > }
  $ format '$a $b attr-dict type($a) type($rr)'
  $ attrgen print x.td - <<'END'
  > %0 = "t.one"() : () -> i1
  > "d.x"(%0) <{n}> : (i1) -> i1
  > END
  x.td:5:53: warning: cannot follow the format of 'd.x': nothing is called 'rr'
  let assemblyFormat = "$a $b attr-dict type($a) type($rr)"; }
                                                      ^~~
  "builtin.module"() ({
    %0 = "t.one"() : () -> i1
    %1 = "d.x"(%0) <{n}> : (i1) -> i1
  }) : () -> ()
  $ echo 'd.x %0' | attrgen print x.td - 2>&1 | grep error:
  <stdin>:1:1: error: cannot read this 'd.x': its format has a mistake

  $ warn() {
  >   format "$@"
  >   attrgen gen x.td -o x.c 2>&1 | sed -n "s/warning: cannot follow the format of 'd.x': //p; /warning:/p; /error:/p"
  > }
  $ types='type($a) type($r)'
  $ warn "\$a \$b attr-dict $types"
  $ warn "\$a \$b $types"
  x.td:5:23: it has no attr-dict
  $ warn "\$a \$b attr-dict attr-dict $types"
  x.td:5:39: 'attr-dict' is read twice
  $ warn "\$a attr-dict $types"
  x.td:5:23: it does not read the operand 'b'
  $ warn "\$a \$a \$b attr-dict $types"
  x.td:5:26: 'a' is read twice
  $ warn "\$a operands attr-dict $types"
  x.td:5:26: 'operands' overlaps with what is read before it
  $ warn "\$a \$b attr-dict $types type(results)"
  x.td:5:57: 'type(results)' overlaps with what is read before it
  $ warn "\$a \$b attr-dict $types type(\$a)"
  x.td:5:57: 'a' has its type read twice
  $ warn "\$a \$b \$r attr-dict $types"
  x.td:5:29: results stand only in type(...) or functional-type(...)
  $ warn "\$a \$b attr-dict $types type(\$n)"
  x.td:5:62: 'n' is no operand or result, so it has no type to read
  $ warn '$a $b attr-dict type($a)'
  x.td:5:23: it does not give the type of the result 'r', and no trait or builder does
  $ warn '$a $b attr-dict type($r)'
  x.td:5:23: it does not give the type of the operand 'a', and no trait or builder does
  $ warn '$a $b attr-dict functional-type($a)'
  x.td:5:39: 'functional-type' takes 2 arguments
  $ warn "(\$a^)? \$b attr-dict $types"
  x.td:5:24: 'a' is neither optional nor variadic, so it cannot be left out
  $ warn "\$a \$b (\`n\` \$n^)? attr-dict $types"
  x.td:5:34: 'n' is required, so it cannot decide whether something is there
  $ warn "\$a (\`b\` \$b)? attr-dict $types"
  x.td:5:26: this group needs an anchor, such as $name^
  $ warn "\$a \$b (type(\$b)^)? attr-dict $types"
  x.td:5:30: 'b' cannot start an optional group with its type
  $ warn "\$a \$b oilist(\`n\` \$n) attr-dict $types"
  x.td:5:40: 'n' is required, so it cannot decide whether something is there
  $ warn "\$a oilist(\`b\` \$b) \`b\` attr-dict $types"
  x.td:5:41: 'b' is also a clause of the oilist before it
  $ warn "\$a \$b \$n attr-dict \`:\` $types"
  x.td:5:29: 'n' has no known type, so it would take the ':' that follows it
  $ warn "\$a \$b \`=>\` attr-dict $types"
  x.td:5:29: a literal must be one keyword or punctuation mark
  $ warn "\$a \`|\` \$b attr-dict $types"
  x.td:5:26: mlir-tblgen refuses the literal '|'
  $ warn "qualified(\$a) \$b attr-dict $types"
  x.td:5:23: 'qualified' takes an attribute or a type(...)
  $ warn "\$a \$b fields(\$n) attr-dict $types"
  x.td:5:29: 'fields' is for supplied formats; mlir-tblgen refuses it here
  $ warn "\$a \$b params attr-dict $types"
  x.td:5:29: 'params' is for types and attributes only
  $ warn "custom<F>(ref(\$a)) \$a \$b attr-dict $types"
  x.td:5:37: 'a' is referred to before it is read
  $ warn "\$a \$b $types attr-dict \$body" '' 'let regions = (region AnyRegion:$body);'
  x.td:5:47: 'attr-dict' would take the '{' of the region after it; use attr-dict-with-keyword
  $ warn "\$a \$b $types attr-dict" '' 'let regions = (region AnyRegion:$body);'
  x.td:5:23: it does not read the region 'body'

An operand's type follows only from one that is written. Results may follow from any, if none is.

  $ same='AllTypesMatch<["a", "b"]>, AllTypesMatch<["b", "r"]>'
  $ warn '$a $b attr-dict type($r)' "$same"
  x.td:5:23: it does not give the type of the operand 'a', and no trait or builder does
  $ warn '$a $b attr-dict type($a)' "$same"

What is supplied is checked too.

  $ fine="\$a \$b attr-dict $types"
  $ warn "$fine" '' '' 'def : OpFormat<"d.y", "">;'
  x.td:6:1: warning: this format is not used, since nothing is called 'd.y'
  $ warn "$fine" '' '' 'def : OpFormat<"d.x", "type(results)">;'
  x.td:6:24: it does not read the operand 'a'
  $ warn "$fine" '' '' 'def : OpFormat<"d.x", "$a arguments($a)">;'
  x.td:6:37: 'a' is no region
  $ warn "$fine" '' '' 'def : OpFormat<"d.x", "signature($n)">;'
  x.td:6:24: 'signature' takes the attributes for the function's type, its arguments and its results, and then its body
  $ warn "$fine" '' '' 'def : InferredType<"d.x", "b", "twice($a)">;'
  x.td:6:32: warning: cannot follow this InferredType: a type needs the C++ 'twice'; a BindExpression or an InferredType can stand in for that
  $ warn "$fine" '' '' 'def : InferredType<"d.x", "b", "$c">;'
  x.td:6:32: warning: cannot follow this InferredType: nothing is called 'c'
  $ warn "$fine" '' '' 'def : InferredType<"d.x", "bb", "$a">;'
  x.td:6:1: warning: this format is not used, since nothing is called 'd.x:$bb'
  $ warn '$a $b attr-dict' '' '' 'def : InferredType<"d.x", "a", "$r">; def : InferredType<"d.x", "r", "$a">;'
  x.td:5:23: it does not give the type of the operand 'a', and no trait or builder does
  $ warn "$fine" '' '' 'def : TypeInference<"d.x", ["c"], "infer">;'
  x.td:5:23: its TypeInference cannot be given 'c'
