Choosing rules by stage and by name.

  $ . "$TESTDIR/setup.sh"
  $ rules <<'END'
  > let on = ["t.op"], opPrefix = false in {
  >   def Always : RequiredAttrRule<"a">;
  >   let stage = "early" in def Early : RequiredAttrRule<"b">;
  >   let stage = "late" in def Late : RequiredAttrRule<"c">;
  >   foreach key = ["d", "e"] in def : RequiredAttrRule<key>;
  > }
  > def Borrowed : Rule { let on = ["t.other"]; let require = RequiredAttrRule<"f">.require; }
  > END
  $ op='"t.op"() : () -> ()'
  $ echo "$op" | faults
  1: requires attribute 'a' [Always]
  1: requires attribute 'b' [Early]
  1: requires attribute 'c' [Late]
  1: requires attribute 'd' [rules.td:6]
  1: requires attribute 'e' [rules.td:6#2]
  $ echo "$op" | faults --stage late
  1: requires attribute 'a' [Always]
  1: requires attribute 'c' [Late]
  1: requires attribute 'd' [rules.td:6]
  1: requires attribute 'e' [rules.td:6#2]
  $ echo "$op" | faults --rule Early --rule 'rules.td:6#2'
  1: requires attribute 'b' [Early]
  1: requires attribute 'e' [rules.td:6#2]
  $ echo "$op" | faults --stage early --rule Late --rule Always
  1: requires attribute 'a' [Always]
  $ attrgen verify rules.td input.mlir --stage erly
  attrgen: error: there is no stage 'erly'
  attrgen: note: did you mean 'early'?
  [2]
  $ attrgen verify rules.td input.mlir --rule always
  attrgen: error: there is no rule 'always'
  attrgen: note: did you mean 'Always'?
  [2]

A rule may come from a multiclass or from a class of the user's.

  $ rules <<'END'
  > multiclass Marker<string key> {
  >   def IsString : AttrRule<key, StrAttr>;
  >   def : Rule { let when = HasAttr<key>; let require = No<Ancestor, HasAttr<key>>; }
  > }
  > defm Host : Marker<"host">;
  > defm : Marker<"cluster">;
  > END
  $ faults <<'END'
  > "t.outer"() ({
  >   "t.inner"() {host = 1, cluster = 2} : () -> ()
  > }) {host = "h", cluster = "c"} : () -> ()
  > END
  2: 't.inner' op attribute 'host' failed to satisfy constraint: string attribute [HostIsString]
  2: 't.inner' op must have no ancestor that has attribute 'host', since it has attribute 'host' [rules.td:6]
  2: 't.inner' op attribute 'cluster' failed to satisfy constraint: string attribute [rules.td:7]
  2: 't.inner' op must have no ancestor that has attribute 'cluster', since it has attribute 'cluster' [rules.td:7#2]

C++ that cannot be translated is an error. With --partial the rest of the rule is checked, and what is
unknown never rejects an op, in `when`, under a negation or in a relation.

  $ rules <<'END'
  > def Unknown : CPred<"isSpecial($_op)">;
  > let on = ["t.op"], opPrefix = false, message = "fails" in {
  >   def Checked : Rule { let require = And<[Unknown, HasAttr<"a">]>; }
  >   def InWhen : Rule { let when = Unknown; let require = HasAttr<"a">; }
  >   def Negated : Rule { let require = No<Parent, Unknown>; }
  >   def InFilter : Rule { let require = Every<First<Ancestor, Unknown>, HasAttr<"a">>; }
  >   def InOwner : Rule { let require = HasAttr<"b", EqualTo<AttrRef<"b", First<Ancestor, Unknown>>>>; }
  >   def InPlace : Rule { let require = HasAttr<"a">; let reportAt = First<Ancestor, Unknown>; }
  > }
  > END
  $ faults <<'END'
  > module attributes {t.b = 2} { "t.op"() {b = 1} : () -> () }
  > END
  rules.td:4:7: error: cannot check rule 'Checked': unknown C++ function 'isSpecial'
  $ attrgen verify rules.td input.mlir --partial 2>&1 | grep error:
  input.mlir:1:31: error: fails [Checked]
  input.mlir:1:31: error: fails [InPlace]
