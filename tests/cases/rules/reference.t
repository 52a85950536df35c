Random rules on random modules give the faults that a plain reading of the vocabulary gives: the same
ops, places and placeholders. For a longer search, run compare.py with other seeds.

  $ python3 -B "$TESTDIR/compare.py" 1 200 10
