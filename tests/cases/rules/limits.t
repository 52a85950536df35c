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
