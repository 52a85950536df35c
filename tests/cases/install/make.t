  $ . "$TESTDIR/setup.sh" && . "$TESTDIR/example.sh"
  $ exercise ./check-pool make -j2
  rewritten: nn.c nn.h object placement.c placement.h
  padding is case 1
  error: 'nn.pool' op attribute 'padding' failed
  error: 'nn.pool' op attribute 'device' failed
  rewritten:
  rewritten: nn.c nn.h object
  padding is case 2
  $ make
  make: 'check-pool' is up to date.

A deleted output is made again.

  $ rm nn.c placement.h
  $ make -s -j2 && ls nn.c placement.h
  nn.c
  placement.h
