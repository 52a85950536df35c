  $ . "$TESTDIR/setup.sh"

Constraints on regions, named or not.

  $ check <<'END'
  > "t.sized"() ({^a:}, {}, {^a:}) : () -> ()
  > "t.sized"() ({}, {"x.end"() : () -> () ^b: "x.end"() : () -> ()}, {^a:}, {}) : () -> ()
  > END
  2: 't.sized' op region #0 ('first') failed to verify constraint: region with 1 blocks
  2: 't.sized' op region #1 failed to verify constraint: region with at most 1 blocks
  2: 't.sized' op region #3 ('rest') failed to verify constraint: region with at least 1 blocks

SingleBlock and its implicit terminator.

  $ check <<'END'
  > "t.single"() ({}, {"x.end"() : () -> ()}) : () -> ()
  > "t.single"() ({^a:}, {"x.end"() : () -> () ^b: "x.end"() : () -> ()}) : () -> ()
  > "t.graph"() ({^a:}) : () -> ()
  > "t.implicit"() ({}, {"t.yield"() : () -> ()}) : () -> ()
  > "t.implicit"() ({"x.end"() : () -> ()}) : () -> ()
  > "t.implicit"() ({^a:}) : () -> ()
  > END
  2: 't.single' op expects a non-empty block
  2: 't.single' op expects region #1 to have 0 or 1 blocks
  5: 't.implicit' op expects regions to end with 't.yield', found 'x.end'
      in custom textual format, the absence of terminator implies 't.yield'
  6: 't.implicit' op expects a non-empty block

NoRegionArguments and Terminator.

  $ check <<'END'
  > "t.no_arguments"() ({^a(%x: i32): "t.yield"() : () -> ()}) : () -> ()
  > "t.no_arguments"() ({}, {^a(%x: i32): "t.yield"() : () -> ()}) : () -> ()
  > "t.no_arguments"() ({"t.yield"() : () -> () "t.yield"() : () -> ()}) : () -> ()
  > END
  1: 't.no_arguments' op region should have no arguments
  2: 't.no_arguments' op region #1 should have no arguments
  3: 't.yield' op must be the last operation in the parent block

Parents.

  $ check <<'END'
  > "t.graph"() ({"t.child"() : () -> () "t.lodger"() : () -> ()}) : () -> ()
  > "t.single"() ({"t.child"() : () -> () "t.lodger"() : () -> ()}) : () -> ()
  > "t.lodger"() : () -> ()
  > END
  2: 't.child' op expects parent op 't.graph'
      its parent is 't.single'
  3: 't.lodger' op expects parent op to be one of 't.graph, t.single'
      its parent is 'builtin.module'

IsolatedFromAbove reaches through other ops. Each user is reported once.

  $ check <<'END'
  > "t.isolated"() ({
  > ^a(%x: i32):
  >   "x.holder"() ({
  >     "x.use"(%x) : (i32) -> ()
  >     "x.use"(%i, %i) : (i32, i32) -> ()
  >   }) : () -> ()
  >   "t.isolated"() ({ "x.use"(%x) : (i32) -> () }) : () -> ()
  > }) : () -> ()
  > "x.holder"() ({ "x.use"(%i) : (i32) -> () }) : () -> ()
  > END
  5: 'x.use' op using value defined outside the region
      required by region isolation constraints
  7: 'x.use' op using value defined outside the region
      required by region isolation constraints

A parallel op has one region, and a graph region has at most one block.

  $ check <<'END'
  > "t.parallel"() ({}) : () -> ()
  > "t.parallel"() ({}, {}) : () -> ()
  > "t.unordered"() ({ ^a: }, { "t.yield"() : () -> () ^b: "t.yield"() : () -> () }) : () -> ()
  > END
  2: 't.parallel' op requires one region
      op.getNumRegions() is 2
  3: 't.unordered' op expects graph region #1 to have 0 or 1 blocks
