  $ . "$TESTDIR/setup.sh"

A symbol has a string for a name, a known visibility and no results. An optional one may lack the name.

  $ check <<'END'
  > "t.symbol"() {sym_name = "a", sym_visibility = "nested"} : () -> ()
  > "t.maybe_symbol"() {sym_visibility = 1} : () -> ()
  > "t.symbol"() : () -> ()
  > "t.maybe_symbol"() {sym_name = @a} : () -> ()
  > "t.symbol"() {sym_name = "a", sym_visibility = "secret"} : () -> (i32)
  > "t.symbol"() {sym_name = "a", sym_visibility = 1} : () -> ()
  > "t.symbol"() {sym_name = "a"} : () -> (i32)
  > "x.undeclared"() ({ "t.symbol"() {sym_name = "a"} : () -> () }) : () -> ()
  > "t.graph"() ({ "t.symbol"() {sym_name = "a"} : () -> () }) : () -> ()
  > END
  3: 't.symbol' op requires string attribute 'sym_name'
  4: 't.maybe_symbol' op requires string attribute 'sym_name'
  5: 't.symbol' op visibility expected to be one of ["public", "private", "nested"], but got "secret"
  6: 't.symbol' op requires visibility attribute 'sym_visibility' to be a string attribute, but got 1 : i64
  7: 't.symbol' op symbols must not have results
  9: 't.symbol' op symbol's parent must have the SymbolTable trait
      its parent is 't.graph'

A table has one block, in which no two ops share a name. Tables around it and beside it do not count.

  $ check <<'END'
  > "t.table"() ({
  >   "t.symbol"() {sym_name = "a"} : () -> ()
  >   "t.table"() ({ "t.symbol"() {sym_name = "a"} : () -> () }) {sym_name = "b"} : () -> ()
  >   "t.table"() ({ "t.symbol"() {sym_name = "a"} : () -> () }) {sym_name = "b"} : () -> ()
  >   "x.undeclared"() {sym_name = "a"} : () -> ()
  >   "x.undeclared"() {sym_name = 1} : () -> ()
  >   "x.undeclared"() {sym_name = 1} : () -> ()
  > }) : () -> ()
  > "t.table"() : () -> ()
  > "t.table"() ({}) : () -> ()
  > END
  4: redefinition of symbol named 'b'
      see existing symbol definition here
  5: redefinition of symbol named 'a'
      see existing symbol definition here
  9: 't.table' op Operations with a 'SymbolTable' must have exactly one region
  10: 't.table' op Operations with a 'SymbolTable' must have exactly one block

A function is a symbol whose body and attributes agree with its type.

  $ function_op() { echo "\"t.function\"() <{sym_name = \"f\", function_type = (i32) -> f32$1}> ({$2}) $3 : () -> ()"; }
  $ { function_op ', arg_attrs = [{x.a}], res_attrs = [{}]' '^a(%x: i32):'
  >   function_op '' '' '{sym_visibility = "private"}'
  >   function_op '' ''
  >   function_op '' '^a:'
  >   function_op '' '^a(%x: f32):'
  >   function_op ', arg_attrs = []' '^a:'
  >   function_op ', arg_attrs = [1]' '^a(%x: i32):'
  >   function_op ', res_attrs = [{a}]' '^a(%x: i32):'
  >   function_op ', res_attrs = [{a}]' '^a(%x: i32):'
  > } | check
  3: 't.function' op symbol declaration cannot have public visibility
  4: 't.function' op entry block must have 1 arguments to match function signature
  5: 't.function' op type of entry block argument #0('f32') must match the type of the corresponding argument in function signature('i32')
  6: 't.function' op expects argument attribute array to have the same number of elements as the number of function arguments, got 0, but expected 1
  7: 't.function' op expects argument attribute dictionary to be a DictionaryAttr, but got `1 : i64`
  8: 't.function' op results may only have dialect attributes
      there is no dialect's name in 'a'
  9: 't.function' op results may only have dialect attributes
      there is no dialect's name in 'a'
