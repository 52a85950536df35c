Mistakes in rules are found in the .td file, at their place, and all in one run.

  $ . "$TESTDIR/setup.sh"

Placeholders.

  $ rules <<'END'
  > def A : AttrRule<"a", StrAttr, "has \"{valeu}\"">;
  > END
  $ attrgen gen rules.td -o rules.c
  rules.td:2:39: error: unknown placeholder '{valeu}'
  def A : AttrRule<"a", StrAttr, "has \"{valeu}\"">;
                                        ^~~~~~~
  rules.td:2:39: note: did you mean 'value'?
  [1]
  $ mistakes <<'END'
  > def A : AttrRule<"a", StrAttr, "{device}">;
  > def B : AttrRule<"a", StrAttr, "at {index}, not {expected}">;
  > def C : RequiredAttrRule<"a", AnyAttr, "{attr} is {value}">;
  > def D : Rule { let require = OpIs<["t.a"]>; let message = "{attr} " "{count}"; }
  > def E : AttrRule<"a", StrAttr, "is {value and {@}">;
  > def F : Rule { let when = HasAttr<"a">; let require = Some<User, HasAttr<"b">>; let message = "{attr}"; }
  > END
  2:33: error: unknown placeholder '{device}'
  3:36: error: this rule can never fill '{index}': 'require' tests no elements of an array, dictionary or list
  3:49: error: this rule can never fill '{expected}': 'require' has no EqualTo, CountIs or DeviceIn
  4:51: error: this rule can never fill '{value}': no value is to blame when 'require' fails
  5:60: error: this rule can never fill '{attr}': no attribute is to blame when 'require' fails
  5:70: error: this rule can never fill '{count}': no value is to blame when 'require' fails
  6:36: error: this placeholder is never closed
  6:47: error: this placeholder needs an attribute's name
  7:96: error: this rule can never fill '{attr}': no attribute is to blame when 'require' fails

Regular expressions.

  $ rules <<'END'
  > def A : AttrRule<"a", StrMatches<"a\\.(b|[0-9)">>;
  > END
  $ attrgen gen rules.td -o rules.c
  rules.td:2:42: error: bad regular expression, at byte 7: this '[' is never closed
  def A : AttrRule<"a", StrMatches<"a\\.(b|[0-9)">>;
                                           ^
  [1]
  $ mistakes <<'END'
  > def A : AttrRule<"a", StrMatches<[{x\d+}]>>;
  > def B : AttrRule<"a", StrMatches<"[ab]*a[ab]{12}">>;
  > def C : AttrRule<"a", StrMatches<"a^b">>;
  > def D : AttrRule<"a", StrMatches<"[:digit:]">>;
  > def E : AttrRule<"a", StrMatches<"a" # "(">>;
  > END
  2:37: error: bad regular expression, at byte 2: POSIX has no \d; write [0-9]
  3:35: error: bad regular expression, at byte 1: matching it would take more than 4096 states
  4:34: error: no string matches this regular expression
  5:35: warning: in a regular expression, at byte 1: a character class needs two pairs of brackets, as in [[:digit:]]
  6:41: error: bad regular expression, at byte 2: this '(' is never closed

Constraints that nothing satisfies.

  $ mistakes <<'END'
  > def A : AttrRule<"a", AnyStrAttrOf<[]>>;
  > def B : AttrRule<"a", AnyStrAttrOf<["x", "y", "x"]>>;
  > def C : AttrRule<"a", ConfinedAttr<StrAttr, [ArrayMinCount<1>]>>;
  > def D : AttrRule<"a", ConfinedAttr<I64Attr, [IntMinValue<2>, IntMaxValue<1>]>>;
  > def E : AttrRule<"a", ConfinedAttr<AnyStrAttrOf<["x"]>, [AnyStrAttrOf<["y"]>]>>;
  > def F : AttrRule<"a", StrListOf<I64Attr>>;
  > def G : AttrRule<"a", DictAttrOf<AnyAttr, BoolAttr>>;
  > def H : AttrRule<"a", StrListOf<StrAttr, "">>;
  > def I : AttrRule<"a", StrPairOf<StrAttr, StrAttr, "">>;
  > def J : AttrRule<"a", DeviceName<["GPU", "GPU:0"]>>;
  > def K : AttrRule<"", StrAttr>;
  > def L : AttrRule<"a", HasEntry<"">>;
  > def M : AttrRule<"a", EqualTo<AttrRef<"">>>;
  > def N : AttrRule<"a", ConfinedAttr<StrAttr, [CountIs<AttrRef<"n">>]>>;
  > def O : AttrRule<"a", ConfinedAttr<I64Attr, [DeviceIn<AttrRef<"all">>]>>;
  > def P : AttrRule<"a", ArrayAttrOf<ConfinedAttr<I64Attr, [StrContains<"x">]>>>;
  > END
  2:36: error: the set of strings is empty
  3:47: error: the case "x" is repeated
  7:33: error: the pieces of a string are strings, so none can satisfy '64-bit signless integer attribute'
  8:43: error: the keys of a dictionary are strings, so none can satisfy 'bool attribute'
  9:42: error: the separator cannot be empty
  10:51: error: the separator cannot be empty
  11:42: error: no device has the type "GPU:0"; a type is a word, such as "GPU"
  12:18: error: the name of an attribute cannot be empty
  13:32: error: the name of an attribute cannot be empty
  14:39: error: the name of an attribute cannot be empty
  4:5: error: nothing satisfies a constraint in rule 'C': its parts apply to different kinds of value
  5:5: error: nothing satisfies a constraint in rule 'D': no number is within its bounds
  6:5: error: nothing satisfies a constraint in rule 'E': no string passes all of its parts
  15:5: error: nothing satisfies a constraint in rule 'N': its parts apply to different kinds of value
  16:5: error: nothing satisfies a constraint in rule 'O': its parts apply to different kinds of value
  17:5: error: nothing satisfies a constraint in rule 'P': its parts apply to different kinds of value

Rules that would never run, or never fail.

  $ mistakes <<'END'
  > def A : Rule { let when = HasAttr<"a">; let require = Or<[HasAttr<"b">, HasAttr<"a">]>; }
  > let require = HasAttr<"z"> in {
  >   def B : Rule { let on = []; }
  >   def C : Rule { let on = ["t.a", ""]; }
  >   def D : Rule { let when = And<[HasAttr<"a", StrAttr>, Neg<HasAttr<"a">>]>; }
  >   def E : Rule { let when = And<[HasAttr<"a", StrAttr>, HasAttr<"a", I64Attr>]>; }
  >   def F : Rule { let when = And<[OpIs<["t.a"]>, OpIs<["t.b"]>]>; }
  >   def G : Rule { let on = ["t.*"]; let when = OpIs<["u.*", "v.a"]>; }
  >   def H : Rule { let on = ["t.a", "t.b"]; let when = Neg<OpIs<["t.a", "t.b"]>>; }
  >   def I : Rule { let on = ["t.a"]; let when = Neg<OpIs<["t.*"]>>; }
  >   def J : Rule { let when = Some<Parent, Or<[]>>; }
  >   def K : Rule { let when = And<[Some<User, HasAttr<"a">>, No<User, HasAttr<"a">>]>; }
  >   def L : Rule { let on = ["t.*a"]; let when = OpIs<["*.b"]>; }
  >   def Fine : Rule { let on = ["t.*"]; let when = OpIs<["*.a"]>; }
  > }
  > END
  2:55: warning: 'require' holds whenever 'when' does, so the rule can never fail
  4:27: error: 'on' names no op, so the rule would never run; ["*"] names every op
  5:35: error: the name of an op cannot be empty
  6:29: error: 'when' can never hold, so the rule would never run
  7:29: error: 'when' can never hold, so the rule would never run
  8:29: error: 'when' can never hold, so the rule would never run
  9:47: error: 'when' can never hold for an op that 'on' names, so the rule would never run
  10:54: error: 'when' can never hold for an op that 'on' names, so the rule would never run
  11:47: error: 'when' can never hold for an op that 'on' names, so the rule would never run
  12:29: error: 'when' can never hold, so the rule would never run
  13:29: error: 'when' can never hold, so the rule would never run
  14:48: error: 'when' can never hold for an op that 'on' names, so the rule would never run

Fields and relations that make no sense.

  $ mistakes <<'END'
  > def Sibling : OpRelation;
  > def AsRemark : RuleSeverity;
  > def A : Rule;
  > def B : Rule { let require = StrAttr.predicate; }
  > def C : Rule { let require = NonEmptyStrAttr.predicate; }
  > def D : Rule { let require = Some<Sibling, TruePred>; }
  > def E : AttrRule<"a", StrAttr> { let reportAt = Sibling; let severity = AsRemark; }
  > def F : Rule { let require = Some<Reachable<[]>, TruePred>; }
  > def G : Rule { let require = Some<Reachable<[UpTo<Reachable<[User]>, HasAttr<"a">>]>, TruePred>; }
  > def H : Rule { let require = Some<Peer<"">, TruePred>; }
  > def I : Rule { let require = BoundPred<"opIs($_op)", (with)>; }
  > def J : Rule { let require = BoundPred<"opIs($_op, $names)", (with 1:$names)>; }
  > def K : AttrRule<?, StrAttr>;
  > def L : AttrRule<"a", ?>;
  > def M : AttrRule<"a", StrAttr> { let on = ?; let when = ?; let reportAt = ?; let message = ?; }
  > END
  4:5: error: this rule does not set 'require'
  5:5: error: 'StringAttr' is a test for an attribute, but is used on an op
  6:5: error: an attribute constraint is applied to what is no attribute; to test an op's attribute, use HasAttr
  7:35: error: this relation has no meaning; make one with Peer, First, UpTo or Reachable
  8:73: error: 'severity' must be AsError or AsWarning
  8:49: error: this relation has no meaning; make one with Peer, First, UpTo or Reachable
  9:45: error: Reachable needs at least one relation to step along
  10:46: error: a step of Reachable cannot be UpTo of another Reachable, which could not be checked in linear time
  11:40: error: the name of an attribute cannot be empty
  12:5: error: 'opIs' takes 2 arguments, not 1
  13:68: error: argument 2 of 'opIs' must be a list of strings
  14:18: error: expected a string, but this is not set
  15:23: error: expected a record, but this is not set
  16:43: error: 'on' names no op, so the rule would never run; ["*"] names every op
  16:5: error: this rule does not set 'when'
  16:5: error: this rule does not set 'reportAt'

A mistake in what several rules share is reported once.

  $ mistakes <<'END'
  > def Name : StrMatches<"[a-z">;
  > def A : AttrRule<"a", Name>;
  > def B : AttrRule<"b", ArrayAttrOf<Name>, "{value} at {index}">;
  > def C : AttrRule<"c", Name, "{value}">;
  > END
  2:24: error: bad regular expression, at byte 1: this '[' is never closed
