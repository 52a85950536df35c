Each table lists predicates with values that satisfy them and values that do not.

  $ cd "$TESTDIR"
  $ ./table.py numbers.table
  $ ./table.py attributes.table
  $ ./table.py types.table
  $ ./table.py ops.table
  $ ./table.py records.table
  $ ./table.py idioms.table
  $ ./table.py bindings.table
