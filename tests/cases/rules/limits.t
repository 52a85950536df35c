Rules at and past the limits.

  $ . "$TESTDIR/setup.sh"
  $ chain() { echo "defvar d0 = $2;"; for ((i = 0; i < $1; i++)); do echo "defvar d$((i + 1)) = ${3//X/d$i};"; done; }
  $ repeat() { for ((i = 0; i < $1; i++)); do printf %s "$2"; done; }

Quantifiers and relations nest 1,000 deep. The words of a message stop after about 2,000 bytes.

  $ { chain 1000 'HasAttr<"top">' 'Some<Parent, X>'; echo 'def R : Rule { let on = ["t.leaf"]; let require = d1000; }'; } | rules
  $ nest() { repeat "$1" '"t.a"() ({'; echo; echo '"t.leaf"() : () -> ()'; repeat $(($1 - 1)) '}) : () -> ()'; echo '}) {top} : () -> ()'; }
  $ nest 1000 | faults
  $ nest 999 | faults | sed -E 's/( that has a parent){100,}/ (and so on)/'
  2: 't.leaf' op must have a parent (and so on) that ... [R]
  $ { chain 1000 Ancestor 'UpTo<X, HasAttr<"stop">>'; echo 'def R : Rule { let on = ["t.leaf"]; let require = No<Reachable<[d1000]>, HasAttr<"top">>; let message = "found"; }'; } | rules
  $ nest 3 | faults
  2: 't.leaf' op found [R]

An explanation goes only so deep, and then names the value that it has reached.

  $ { chain 100 StrAttr 'ArrayAttrOf<X>'; echo 'def R : AttrRule<"a", d100, "{value}">;'; } | rules
  $ echo "\"t.a\"() {a = $(repeat 100 [)7$(repeat 100 ])} : () -> ()" | faults | sed -E 's/\[{20,99}7\]{20,99}/(fewer than 100 arrays)/'
  1: 't.a' op (fewer than 100 arrays) [R]

A condition or a relation that doubles at each level is refused.

  $ { chain 60 'HasAttr<"a">' 'Or<[Every<Parent, X>, No<User, X>]>'; echo 'def R : Rule { let require = d60; }'; } | mistakes
  63:5: error: predicate expands to more than 1000000 operations
  $ { chain 60 Parent 'First<X, Some<X, TruePred>>'; echo 'def R : AttrRule<"a", StrAttr> { let reportAt = d60; }'; } | mistakes
  63:5: error: predicate expands to more than 1000000 operations

An array of symbols costs memory once, however many ops or small modules share it.

  $ rules <<'END'
  > def R : Rule { let on = ["t.case"]; let require = No<Reachable<[Callee]>, HasAttr<"bad">>; let message = "found"; }
  > END
  $ python3 - <<'END'
  > import os, resource, subprocess
  > case, symbol = '"t.case"() {to = #%s} : () -> ()\n', '"t.f"() {sym_name = "f%d"%s} : () -> ()\n'
  > with open("shared.mlir", "w") as out:
  >     out.write("#all = [%s]\n" % ", ".join(f"@f{i}" for i in range(4000)))
  >     out.write("#one = [%s]\n" % ", ".join(f"[@f0, {i}]" for i in range(700)))
  >     out.write("module { %s %s }\n" % ((case % "one").strip(), symbol % (0, ", bad")))
  >     out.write("module { %s %s }\n" % (case % "one", symbol % (0, "")) * 700)
  >     out.write(case % "all" * 4000 + "".join(symbol % (i, "") for i in range(4000)))
  > done = subprocess.run(["attrgen", "verify", "rules.td", "shared.mlir"], capture_output=True, text=True)
  > print(*(line for line in done.stderr.splitlines() if "error:" in line))
  > peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024
  > assert peak < 150 or os.environ.get("SANITIZED"), f"it took {peak} MiB"
  > END
  shared.mlir:3:10: error: 't.case' op found [R]
