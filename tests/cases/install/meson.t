With an installed attrgen.

  $ (. "$TESTDIR/setup.sh" && . "$TESTDIR/example.sh" && meson setup out >/dev/null &&
  >  exercise out/check-pool ninja -C out)
  rewritten: nn.c nn.h object placement.c placement.h
  padding is case 1
  error: 'nn.pool' op attribute 'padding' failed
  error: 'nn.pool' op attribute 'device' failed
  rewritten:
  rewritten: nn.c nn.h object
  padding is case 2
