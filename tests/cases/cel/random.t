Generated C agrees with folded constants, on expressions that have every kind of outcome.

  $ python3 "$TESTDIR/random_checks.py" 1 100
  ? error false true
