  $ . "$TESTDIR/setup.sh"
  $ mkdir out

  $ attrgen gen nn.td -o out/nn.c -d out/nn.d
  $ ls -A out
  nn.c
  nn.d
  nn.h
  $ cat out/nn.d
  out/nn.c: nn.td
  $ attrgen gen nn.td -o out/nn.c -d /dev/stdout --depfile-target 'a stamp' | cat
  a\ stamp: nn.td

A file that would not change is not touched.

  $ touch -d 2001-01-01 out/*
  $ sed -i 's/has an empty name/has no name/' nn.td
  $ attrgen gen nn.td -o out/nn.c -d out/nn.d
  $ find out -type f -newermt 2002-01-01
  out/nn.c

A replaced file keeps its mode, and a link to it stays a link.

  $ chmod 640 out/nn.c
  $ ln -s out/nn.c nn.c
  $ attrgen gen nn.td -o nn.c --header out/nn.h --prefix other
  $ stat -c '%a %F' out/nn.c nn.c
  640 regular file
  777 symbolic link

A chain of links is followed to its end, even if no file is there yet.

  $ mkdir links real
  $ ln -s links/second.h first.h && ln -s ../real/third.h links/second.h
  $ attrgen gen nn.td -o first.c
  $ stat -c %F first.h links/second.h real/third.h
  symbolic link
  symbolic link
  regular file
  $ ln -s nowhere/x.d lost.d && ln -s loop.d loop.d && ln -s new.c same.d
  $ for depfile in lost.d loop.d same.d new/ ''; do attrgen gen nn.td -o new.c -d "$depfile"; done
  attrgen: error: cannot write 'lost.d': No such file or directory
  attrgen: error: cannot write 'loop.d': Too many levels of symbolic links
  attrgen: error: cannot write 'same.d': two outputs have this name
  attrgen: error: cannot write 'new/': Is a directory
  attrgen: error: cannot write '': No such file or directory
  [2]
  $ find . -name 'new*'

A file that is open already keeps what was written before and after, whatever it is called.

  $ ln -s /dev/stdout linked.d
  $ {
  >   echo before
  >   for name in /dev/stdout /dev/stderr /dev/fd/7 /proc/self/fd/1 /proc/thread-self/fd/1 - linked.d; do
  >     attrgen gen nn.td -o first.c -d $name --depfile-target $name
  >   done
  >   echo after
  > } >log 2>&1 7>&1
  $ exec 7>>log && attrgen gen nn.td -o first.c -d /proc/$$/fd/7 && echo last >&7 && exec 7>&-
  $ cat log
  before
  /dev/stdout: nn.td
  /dev/stderr: nn.td
  /dev/fd/7: nn.td
  /proc/self/fd/1: nn.td
  /proc/thread-self/fd/1: nn.td
  -: nn.td
  linked.d: nn.td
  after
  first.c: nn.td
  last
  $ attrgen gen nn.td -o first.c --header /dev/stdout -d /dev/stderr >log 2>&1
  $ tail -n 2 log
  #endif
  first.c: nn.td
  $ attrgen gen nn.td -o first.c -d /dev/fd/7
  attrgen: error: cannot write '/dev/fd/7': Bad file descriptor
  [2]
  $ attrgen gen nn.td -o first.c -d /dev/stdin <log
  attrgen: error: cannot write '/dev/stdin': Bad file descriptor
  [2]
  $ attrgen gen nn.td -o first.c -d /dev/stdout >>nn.td
  attrgen: error: cannot write '/dev/stdout': it is an input
  [2]
  $ attrgen gen nn.td -o first.c -d /dev/stdout >>first.c
  attrgen: error: cannot write '/dev/stdout': two outputs have this name
  [2]

A named pipe stays one.

  $ mkfifo pipe
  $ attrgen gen nn.td -o first.c -d pipe & cat pipe; wait; stat -c %F pipe
  first.c: nn.td
  fifo

If one output cannot be written, or the input is wrong, all stay as they were.

  $ cp -r out before
  $ attrgen gen nn.td -o out/nn.c -d nowhere/nn.d
  attrgen: error: cannot write 'nowhere/nn.d': No such file or directory
  [2]
  $ attrgen gen nn.td -o out/nn.c -d out
  attrgen: error: cannot write 'out': Is a directory
  [2]
  $ attrgen gen nn.td -o out/nn.c -d /dev/full
  attrgen: error: cannot write '/dev/full': No space left on device
  [2]
  $ (ulimit -f 1 && GCOV_PREFIX=. attrgen gen nn.td -o out/nn.c 2>&1) | sed -n 1p
  attrgen: error: cannot write 'out/nn.h': File too large
  $ echo 'def' | attrgen gen - -o out/nn.c 2>/dev/null
  [1]
  $ diff -r before out

An output cannot be an input or another output.

  $ attrgen gen nn.td -o out/nn.c -d out/../nn.td
  attrgen: error: cannot write 'out/../nn.td': it is an input
  [2]
  $ attrgen gen nn.td -o out/nn.c -d out/nn.h
  attrgen: error: cannot write 'out/nn.h': two outputs have this name
  [2]

Runs at the same time leave one whole result.

  $ mkdir shared
  $ for i in 1 2 3 4 5 6 7 8; do attrgen gen nn.td -o shared/nn.c & done; wait
  $ attrgen gen nn.td -o out/nn.c
  $ diff -r -x nn.d out shared

A full disk behind standard output is an error. A closed pipe ends the command without a word.

  $ attrgen records nn.td >/dev/full
  attrgen: error: cannot write to standard output: No space left on device
  [2]
  $ attrgen print good.mlir >/dev/full
  attrgen: error: cannot write to standard output: No space left on device
  [2]
  $ attrgen verify nn.td bad.mlir --format json >/dev/full
  attrgen: error: cannot write to standard output: No space left on device
  [2]
  $ exec {closed}> >(true) && wait $!
  $ attrgen doc nn.td >&$closed
  [2]
