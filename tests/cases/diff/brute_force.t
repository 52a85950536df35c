The solver gives no wrong proof and no wrong witness for random constraints. Other seeds and larger
numbers make a longer test.

  $ python3 "$TESTDIR/brute_force.py" 1 56 150 2> log || cat log
