Each line of holds.txt is a check that is true of the op below, and so its negation is false. Each line
of errors.txt ends in an error, so that neither it nor its negation holds, and each of unknown.txt ends
unknown, so that both pass.

  $ . "$TESTDIR/setup.sh"
  $ checks() {
  >   grep -v '^$' "$TESTDIR/$1.txt" | while IFS= read -r check; do
  >     printf 'def : Check<"%s", [{ %s }]>;\n' "$1" "$check" "not $1" "!($check)"
  >   done
  > }
  $ { cat "$TESTDIR/everything.td"; checks holds; checks errors; checks unknown; } | rules
  $ attrgen verify rules.td "$TESTDIR/everything.mlir" >out 2>&1
  $ grep -E "(warning: (holds|unknown|not unknown)|[0-9]: error: )" out
  [1]
  $ for kind in 'not holds' errors 'not errors'; do
  >   echo $(($(grep -c . "$TESTDIR/${kind#not }.txt") - $(grep -c "warning: $kind" out)))
  > done
  0
  0
  0
