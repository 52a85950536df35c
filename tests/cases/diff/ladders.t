Across the vocabulary, a wider constraint is proved harmless and a narrower one has an example.

  $ python3 "$TESTDIR/ladders.py" "$TESTDIR/ladders.txt"
