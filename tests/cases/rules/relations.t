Relations and conditions. Each rule here fails on the op marked `from`, and is reported at the first op
of its relation. reference.t covers their combinations.

  $ . "$TESTDIR/setup.sh"
  $ rules <<'END'
  > class Show<OpRelation relation> : Rule {
  >   let when = Some<relation, TruePred>;
  >   let require = Neg<HasAttr<"from">>;
  >   let reportAt = relation;
  >   let message = "found";
  > }
  > def Marked : HasAttr<"mark">;
  > foreach r = [Itself, Parent, Ancestor, Descendant, Producer, User, Callee] in {
  >   def First # r : Show<r>;
  >   def Marked # r : Show<First<r, Marked>>;
  > }
  > def FirstPeer : Show<Peer<"ours", "theirs">>;
  > def MarkedPeer : Show<First<Peer<"ours", "theirs">, Marked>>;
  > END
  $ faults <<'END'
  > "t.outer"() ({
  > ^bb0(%argument: i32):
  >   %0 = "t.producer"() : () -> i32
  >   "t.inner"() ({
  >     "t.early_user"(%1#1) : (i32) -> ()
  >     %1:2 = "t.op"(%0, %argument) ({
  >       "t.child"() ({
  >         "t.grandchild"() {mark} : () -> ()
  >       }) : () -> ()
  >       "t.second_child"() {mark} : () -> ()
  >     }) {a = @missing, b = [{c = @f}], d = @nested::@g, from, ours = 1, theirs = 1} : (i32, i32) -> (i32, i32)
  >     "t.late_user"(%1#0) {mark, theirs = 1 : i32} : (i32) -> ()
  >   }) : () -> ()
  > }) {mark} : () -> ()
  > "t.f"() {sym_name = "f", theirs = 1} : () -> ()
  > module @nested {
  >   "t.g"() {mark, sym_name = "g", theirs = 1} : () -> ()
  > }
  > "t.peer"() {mark, theirs = 1} : () -> ()
  > END
  1: 't.outer' op found [MarkedAncestor]
  1: 't.outer' op found [MarkedProducer]
  3: 't.producer' op found [FirstProducer]
  4: 't.inner' op found [FirstParent]
  4: 't.inner' op found [FirstAncestor]
  5: 't.early_user' op found [FirstUser]
  6: 't.op' op found [FirstItself]
  7: 't.child' op found [FirstDescendant]
  8: 't.grandchild' op found [MarkedDescendant]
  12: 't.late_user' op found [MarkedUser]
  15: 't.f' op found [FirstCallee]
  15: 't.f' op found [FirstPeer]
  17: 't.g' op found [MarkedCallee]
  19: 't.peer' op found [MarkedPeer]

Where there is no such op, Every and No hold, Some does not, and the fault stays at the op.

  $ rules <<'END'
  > let on = ["builtin.module"], reportAt = Parent in {
  >   def EveryParent : Rule { let require = Every<Parent, OpIs<["t.x"]>>; }
  >   def NoParent : Rule { let require = No<Parent, TruePred>; }
  >   def SomeParent : Rule { let require = Some<Parent, TruePred>; }
  > }
  > END
  $ faults <<'END'
  > module {}
  > END
  rules.td:5:7: warning: no 'builtin.module' can satisfy both this rule and rule 'NoParent'
  1: 'builtin.module' op must have a parent [SomeParent]

Recursion ends, and an op on a cycle reaches itself.

  $ rules <<'END'
  > def NoRecursion : Rule {
  >   let on = ["func.func"];
  >   let require = No<Reachable<[Descendant, Callee]>, HasAttr<"loop">>;
  >   let message = "{@sym_name} reaches the loop";
  > }
  > def NoCycle : Rule { let require = No<Reachable<[Producer]>, HasAttr<"cycle">>; }
  > END
  $ faults <<'END'
  > func.func @a() attributes {loop} { func.call @b() : () -> () return }
  > func.func @b() { func.call @a() : () -> () return }
  > func.func @c() { func.call @c() : () -> () func.call @dangling() : () -> () return }
  > %0 = "t.a"(%1) {cycle} : (i32) -> i32
  > %1 = "t.b"(%0) : (i32) -> i32
  > %2 = "t.c"(%2) : (i32) -> i32
  > END
  1: 'func.func' op a reaches the loop [NoRecursion]
  2: 'func.func' op b reaches the loop [NoRecursion]
  4: 't.a' op must have no op (reached through producers) that has attribute 'cycle' [NoCycle]
  5: 't.b' op must have no op (reached through producers) that has attribute 'cycle' [NoCycle]

Patterns, types and regions.

  $ rules <<'END'
  > let opPrefix = false, message = "fails" in {
  >   let on = ["a.*.c", "*x*y", "b.?"] in def Named : RequiredAttrRule<"never">;
  >   let on = ["v.*"] in def Typed : Rule { let require = HasValueOfType<TensorOf<[F32]>>; }
  >   let on = ["r.*"] in def Regions : Rule { let require = RegionsAre<SizedRegion<1>>; }
  > }
  > END
  $ faults <<'END'
  > "a..c"() : () -> ()
  > "a.c"() : () -> ()
  > "x.xyy"() : () -> ()
  > "b.b"() : () -> ()
  > %0 = "v.result"() : () -> tensor<f32>
  > "v.operand"(%0) : (tensor<f32>) -> ()
  > %1 = "v.other"() : () -> f32
  > "r.none"() : () -> ()
  > "r.one"() ({^a:}) : () -> ()
  > "r.empty"() ({^a:}, {}) : () -> ()
  > END
  rules.td:3:30: warning: '?' stands for itself in the op name 'b.?'; the only wildcard is '*'
  1: fails [Named]
  3: fails [Named]
  7: fails [Typed]
  10: fails [Regions]
