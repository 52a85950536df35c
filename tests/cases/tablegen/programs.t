Each file in programs/ holds small programs with their records or diagnostics.
tests/peers/language.py compares the same programs with llvm-tblgen.

  $ for file in "$TESTDIR"/programs/*.txt; do
  >   python3 "$TESTDIR/results.py" "$file" | diff -u "$file" -
  > done
