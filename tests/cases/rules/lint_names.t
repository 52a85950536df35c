A name that is legal, but can hardly be meant, gets a warning at its place.

  $ . "$TESTDIR/setup.sh"
  $ cat >ops.td <<'END'
  > include "attrgen/cel.td"
  > def D : Dialect { let name = "neural"; let discardableAttrs = (ins "::mlir::UnitAttr":$fused); }
  > def Conv2DOp : Op<D, "conv2d"> { let arguments = (ins AnyType:$input, I64ArrayAttr:$strides); }
  > def PoolOp : Op<D, "pool"> {
  >   let arguments = (ins AnyStrAttrOf<["SAME", "VALID", "NHWC"]>:$padding, OptionalAttr<StrAttr>:$devices);
  > }
  > def TransposeOp : Op<D, "transpose">;
  > class On<list<string> names> : RequiredAttrRule<"_x"> { let on = names; }
  > class If<Pred p, string name = "*"> : RequiredAttrRule<"_x"> { let on = [name]; let when = p; }
  > END
  $ lint() { { echo 'include "ops.td"' && cat; } | mistakes "$@"; }

Ops, wherever they are named.

  $ lint <<'END'
  > def : On<["neural.pool", "neural.transopse"]>;
  > def : On<["neural.Pool"]>;
  > def : If<Some<Parent, OpIs<["neural.poll"]>>>;
  > def : If<CelPred<"has(op.parent) && op.parent.name == 'neural.poool'">>;
  > def : On<["pool", "PoolOp", "neural", "nueral.pool"]>;
  > def : If<OpIs<["transpose"]>>;
  > def : On<["neural.trnas*"]>;
  > def : On<["neural.(pool|conv2d)", "neural..*", "neural.pool, neural.conv2d"]>;
  > def : If<CelPred<"op.name == 'neural.*'">>;
  > END
  3:26: warning: the op 'neural.transopse' is not declared; did you mean 'neural.transpose'?
  4:11: warning: the op 'neural.Pool' is not declared; did you mean 'neural.pool'?
  5:29: warning: the op 'neural.poll' is not declared; did you mean 'neural.pool'?
  6:56: warning: the op 'neural.poool' is not declared; did you mean 'neural.pool'?
  7:11: warning: 'pool' names no dialect; did you mean 'neural.pool'?
  7:19: warning: 'PoolOp' names no dialect; did you mean 'neural.pool'?
  7:29: warning: 'neural' is a dialect; the pattern for all its ops is 'neural.*'
  7:39: warning: the op 'nueral.pool' is not declared; did you mean 'neural.pool'?
  8:16: warning: 'transpose' names no dialect; did you mean 'neural.transpose'?
  9:11: warning: no declared op matches 'neural.trnas*'; did you mean it to match 'neural.transpose'?
  10:11: warning: '(' stands for itself in the op name 'neural.(pool|conv2d)'; the only wildcard is '*'
  10:35: warning: '.' stands for itself in the op name 'neural..*'; the only wildcard is '*'
  10:48: warning: ',' stands for itself in the op name 'neural.pool, neural.conv2d'; the only wildcard is '*'
  11:31: warning: '*' stands for itself in this 'neural.*'; it is a wildcard only in 'on' and OpIs

Another dialect's op, another number, and an op that stands beside its like are not misspelt. Once the rules
show that a dialect is declared in part, a name must be nearer.

  $ echo 'def : On<["neural.transport"]>;' | lint
  3:11: warning: the op 'neural.transport' is not declared; did you mean 'neural.transpose'?
  $ lint <<'END'
  > def : On<["other.poll", "tneural.pool", "neural.conv3d", "neural.transposeV2", "neural.trans*", "*.pool"]>;
  > def : On<["neural.pool", "neural.spool"]>;
  > def : On<["neural.matmul", "neural.transform", "neural.transport"]>;
  > END

Attributes.

  $ lint <<'END'
  > def : AttrRule<"stride", ArrayAttr> { let on = ["neural.conv2d"]; }
  > def : If<HasAttr<"paddng">, "neural.*">;
  > def : If<HasAttr<"Padding">>;
  > def : If<Some<User, And<[OpIs<["neural.pool"]>, HasAttr<"device">]>>>;
  > def : If<CelPred<"has(op.attrs.pading)">, "neural.pool">;
  > def : If<HasAttr<"input">, "neural.conv2d">;
  > def : If<HasAttr<"neural.fussed">>;
  > def : RequiredAttrRule<"_x", AnyAttr, "has {@paddin}"> { let on = ["neural.pool"]; }
  > def : If<Some<Peer<"_group*">, HasAttr<"_y", HasEntry<"a|b">>>>;
  > def : If<HasAttr<"$padding">>;
  > def : Op<D, "tile"> { let arguments = (ins I64Attr:$count, ConfinedAttr<ArrayAttr, [CountIs<AttrRef<"cuont">>]>:$x); }
  > END
  13:101: warning: 'neural.tile' declares no attribute 'cuont'; did you mean 'count'?
  3:16: warning: 'neural.conv2d' declares no attribute 'stride'; did you mean 'strides'?
  4:18: warning: 'neural.pool' declares no attribute 'paddng'; did you mean 'padding'?
  5:18: warning: 'neural.pool' declares no attribute 'Padding'; did you mean 'padding'?
  6:57: warning: 'neural.pool' declares no attribute 'device'; did you mean 'devices'?
  7:32: warning: 'neural.pool' declares no attribute 'pading'; did you mean 'padding'?
  8:18: warning: 'input' is an operand of 'neural.conv2d', not an attribute
  9:18: warning: the dialect 'neural' declares no attribute 'fussed'; did you mean 'neural.fused'?
  10:46: warning: 'neural.pool' declares no attribute 'paddin'; did you mean 'padding'?
  11:20: warning: '*' stands for itself in '_group*'; an attribute's name is matched exactly
  11:55: warning: '|' stands for itself in 'a|b'; an attribute's name is matched exactly
  12:18: warning: '$' stands for itself in '$padding'; an attribute's name is matched exactly
  $ lint <<'END'
  > def : If<Or<[HasAttr<"device">, HasAttr<"_padding">, HasAttr<"neural.fused">, HasAttr<"neural.other">]>>;
  > def : If<HasAttr<"paddng">, "other.*">;
  > def : If<Some<Parent, HasAttr<"stride">>, "neural.conv2d">;
  > END

Cases of a string set, and stages.

  $ lint <<'END'
  > def : If<HasAttr<"padding", AnyStrAttrOf<["SAME", "VLAID"]>>, "neural.pool">;
  > def : If<CelPred<"padding in ['same', 'VALID']">, "neural.pool">;
  > def : If<HasAttr<"padding", AnyStrAttrOf<["NHWC", "NDHWC"]>>, "neural.pool">;
  > let stage = "exprot" in def : On<["a.a"]>;
  > let stage = "export" in { def : On<["a.b"]>; def : On<["a.c"]>; }
  > let stage = "import" in def : On<["a.d"]>;
  > END
  3:51: warning: the attribute 'padding' is never "VLAID"; did you mean "VALID"?
  4:32: warning: the attribute 'padding' is never "same"; did you mean "SAME"?
  6:13: warning: the stage 'exprot' is spelt nearly like another; did you mean 'export'?

An AttrRule of AnyAttr says that its names are meant. With --Werror a warning stops the build.

  $ lint --Werror <<'END'
  > def : If<HasAttr<"stride">, "neural.conv2d">;
  > def : On<["neural.spool"]>;
  > def : AttrRule<"stride", AnyAttr> { let on = ["neural.spool"]; }
  > END
  $ echo 'include "ops.td" def : On<["neural.spool"]>;' | rules
  $ attrgen gen --Werror rules.td -o never.c
  rules.td:2:28: error: the op 'neural.spool' is not declared; did you mean 'neural.pool'?
  include "ops.td" def : On<["neural.spool"]>;
                             ^~~~~~~~~~~~~~
  [1]
