A constraint that nothing uses never needs --partial.

  $ . "$TESTDIR/../rules/setup.sh"
  $ cat >base.td <<'END'
  > def T : Dialect { let name = "t"; }
  > def Handle : Type<CPred<"::llvm::isa<::other::HandleType>($_self)">, "handle">;
  > def Never : ConfinedAttr<I64Attr, [IntMinValue<2>, IntMaxValue<1>]>;
  > def Either : AnyTypeOf<[Handle, I32]>;
  > END
  $ said() { rules; attrgen gen rules.td -o rules.c >out 2>&1; echo "exit $?"; grep -e ': error' -e ': warning' out; }
  $ said <<'END'
  > include "base.td"
  > def Mine : Attr<CPred<"isMine($_self)">>;
  > END
  exit 0
  base.td:3:5: warning: nothing satisfies constraint 'Never': no number is within its bounds
  rules.td:3:5: warning: cannot check constraint 'Mine': unknown C++ function 'isMine'
  $ attrgen coverage rules.td 2>/dev/null | sed -n '/^Not checked/,$p'
  Not checked:
  base.td:2:5: constraint 'Handle': unknown C++ class 'other::HandleType'
  rules.td:3:5: constraint 'Mine': unknown C++ function 'isMine'

It does once an op or a rule uses it, directly or not.

  $ said <<'END'
  > include "base.td"
  > def A : Op<T, "a"> { let results = (outs Either:$r); }
  > def R : AttrRule<"n", Never>;
  > END
  exit 1
  base.td:4:5: error: cannot check result 'r' of 't.a': unknown C++ class 'other::HandleType'
  base.td:3:5: error: nothing satisfies constraint 'Never': no number is within its bounds
