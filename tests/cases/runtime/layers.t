The core of the runtime can be embedded anywhere: it needs nothing of the readers or the driver, and
no signals, threads or options. A member of the static library is named after its path.

  $ needs() {
  >   nm -A -g "$BUILD/runtime/libattrgen.a" | grep -E "[:/]($1)_[a-z_0-9]*\.c\.o:" |
  >     awk '$(NF - 1) == "U" { used[$NF] } $(NF - 1) != "U" { defined[$NF] }
  >          END { for (name in used) if (!(name in defined)) print name }' | sort
  > }
  $ hosted='^_*(sig|sysv_signal|bsd_signal|raise|pthread_|thrd_|mtx_|getopt|opt(arg|ind))'
  $ needs 'base|ir|device|verify' >core
  $ grep -x calloc core
  calloc
  $ grep -E -e '^ag_' -e "$hosted" core
  [1]

The same search finds them in the driver.

  $ needs driver | grep -E "$hosted" | grep -oE 'signal|pthread_create|getopt' | sort -u
  getopt
  pthread_create
  signal

The driver knows the readers only through their list.

  $ nm -A -u "$BUILD/runtime/libattrgen.a" |
  >   grep -E 'ag_(read|graph_|[a-z_]*(mlir|graph)_format)' | grep -o 'driver_[a-z]*' | sort -u
  driver_formats
  $ grep -iE 'mlir|graph|saved_?model|\.pb' "$TESTDIR/../../../runtime/driver/input.c"
  [1]
