  $ . "$TESTDIR/setup.sh" && . "$TESTDIR/example.sh"
  $ exercise ./check-pool make -j2
  rewritten: nn.c nn.h object placement.c placement.h
  padding is case 1
  'nn.pool' op attribute 'padding' failed 
  'nn.pool' op attribute 'device' failed t
  rewritten:
  rewritten: nn.c nn.h object
  padding is case 2
  $ make
  make: 'check-pool' is up to date.
