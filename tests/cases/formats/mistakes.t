A format that attrgen cannot follow gets a warning at its place. The def's values stay text.

  $ start() { cat >x.td <<'END'
  > include "mlir/IR/OpBase.td"
  > include "mlir/IR/AttrTypeBase.td"
  > include "attrgen/formats.td"
  > def D : Dialect { let name = "d"; let cppNamespace = "::d"; }
  > def P : AttrDef<D, "P"> { let mnemonic = "pair"; let parameters = (ins "int":$first, "int":$second);
  > END
  > }
  $ format() { start; printf 'let assemblyFormat = "%s"; }\n%s\n' "$1" "${2-}" >>x.td; }
  $ warn() { format "$@"; attrgen gen x.td -o x.c 2>&1 | grep -E 'warning|error|did you'; }
  $ format '`<` $first `,` $secnd `>`'
  $ echo '"t.op"() {a = #d.pair<anything>} : () -> ()' | attrgen print x.td -
  x.td:6:38: warning: cannot follow the format of '#d.pair': nothing is called 'secnd'; did you mean 'second'?
  let assemblyFormat = "`<` $first `,` $secnd `>`"; }
                                       ^~~~~~
  "builtin.module"() ({
    "t.op"() {a = #d.pair<anything>} : () -> ()
  }) : () -> ()

  $ warn '`<` $first'
  x.td:6:23: warning: cannot follow the format of '#d.pair': it does not read 'second'
  $ warn '$first $first $second'
  x.td:6:30: warning: cannot follow the format of '#d.pair': 'first' is read twice
  $ warn '`<` params `>'
  x.td:6:34: warning: cannot follow the format of '#d.pair': this literal has no closing backquote
  $ warn '`<<` params'
  x.td:6:23: warning: cannot follow the format of '#d.pair': a literal must be one keyword or punctuation mark
  $ warn '$first (`,` $second)?'
  x.td:6:30: warning: cannot follow the format of '#d.pair': this group needs an anchor, such as $name^
  $ warn '$first^ $second'
  x.td:6:23: warning: cannot follow the format of '#d.pair': an anchor must stand in an optional group
  $ warn 'struct($first, $first, $second)'
  x.td:6:23: warning: cannot follow the format of '#d.pair': this has 'first' twice
  $ warn 'params attr-dict'
  x.td:6:30: warning: cannot follow the format of '#d.pair': 'attr-dict' is for ops only
  $ warn '$first : $second'
  x.td:6:30: warning: cannot follow the format of '#d.pair': unexpected ':', expecting end of format; a literal stands between backquotes
  $ warn 'params junk'
  x.td:6:30: warning: cannot follow the format of '#d.pair': 'junk' is no directive; a literal stands between backquotes
  $ warn params 'def : AttrFormat<"d.pair", "keyword($first) $second">;'
  x.td:7:37: warning: cannot follow the format of '#d.pair': 'first' is of the wrong type for its directive
  $ warn 'fields(params)'
  x.td:6:23: warning: cannot follow the format of '#d.pair': 'fields' is for supplied formats; mlir-tblgen refuses it here
  $ warn 'qualified(params)'
  x.td:6:23: warning: cannot follow the format of '#d.pair': 'qualified' takes a parameter
  $ warn '$first `/` $second'
  x.td:6:30: warning: cannot follow the format of '#d.pair': mlir-tblgen refuses the literal '/'
  $ warn '(params'
  x.td:6:30: warning: cannot follow the format of '#d.pair': unexpected end of format, expecting ')'
  $ warn "$(printf '(%.0s' {1..100})"
  x.td:6:87: warning: cannot follow the format of '#d.pair': groups and directives nest more than 64 deep

A predicate on one of its parameters then passes, and needs no --partial.

  $ format '`<` $first `>`' 'def A : Op<D, "a", [PredOpTrait<"one", CPred<"$p.getFirst() == 1">>]> { let arguments = (ins P:$p); }'
  $ echo '"d.a"() <{p = #d.pair<1>}> : () -> ()' | attrgen verify x.td - 2>/dev/null
  $ attrgen coverage x.td 2>/dev/null | tail -n 2
  Lenient where the IR's text may not say enough:
  x.td:7:21: condition 'one' of 'd.a'

A mistake in a supplied format gets a warning too, and so does one that is supplied for nothing.

  $ warn 'custom<Both>($first, $second)' 'def : CustomFormat<"Both", ["a"], "$a">;'
  x.td:6:23: warning: cannot follow the format of '#d.pair': the CustomFormat for this takes 1 argument
  $ warn 'custom<Both>(params)' 'def : CustomFormat<"Both", ["a"], "custom<Both>($a)">;'
  x.td:7:36: warning: cannot follow the format of '#d.pair': supplied formats nest more than 16 deep
  $ warn 'custom<Both>(params)' 'def : CustomFormat<"Boht", ["a"], "$a">;'
  x.td:7:1: warning: this format is not used, since nothing is called 'Boht'
  x.td:7:1: note: did you mean 'Both'?
  $ warn 'params' 'def : AttrFormat<"d.piar", "params">;'
  x.td:7:1: warning: this format is not used, since nothing is called 'd.piar'
  x.td:7:1: note: did you mean 'd.pair'?
  $ warn 'params' 'def : AttrFormat<"d.pair", "params">; def : AttrFormat<"d.pair", "$first">;'
  x.td:7:39: error: 'd.pair' is given two formats
  $ warn 'custom<Both>(params)' 'def : CustomParser<"Both", "not a name">;'
  x.td:7:28: error: 'not a name' is not the name of a C function

A dialect can ask for warnings about mnemonics that it does not declare. Those that a constraint
knows are not meant.

  $ cat >y.td <<'END'
  > include "attrgen.td"
  > include "mlir/IR/AttrTypeBase.td"
  > def D : Dialect, WarnOfUnknown { let name = "d"; let cppNamespace = "::d"; }
  > def Token : TypeDef<D, "Token"> { let mnemonic = "token"; }
  > def : BindType<"d::HandleType", "d.handle">;
  > def A : Op<D, "a"> { let results = (outs Type<CPred<"isa<HandleType>($_self)">>:$r); }
  > END
  $ echo '%0:3 = "t.op"() : () -> (!d.token, !d.handle<1>, !d.tokne)' | attrgen verify y.td - 2>&1 | grep -E 'warning:|note:'
  <stdin>:1:8: warning: type 'tokne' is not declared in dialect 'd' [undeclared-value]
  <stdin>:1:8: note: did you mean 'token'?
