Several threads print what one does, in the same order.

  $ workload() { python3 "$ROOT/tests/bench/workload.py" "$@" 2>/dev/null; }
  $ { workload dialect 10; echo 'include "attrgen.td"
  >   def Placed : Rule { let on = ["bench.Op1"]; let require = Some<Peer<"device">, OpIs<["*2"]>>; }'
  > } >rules.td
  $ for size in 3000 10 500 20 1000 30 40 200; do workload module 10 $size --bad 5 >$size.mlir; done
  $ echo 'broken' >5.mlir
  $ attrgen verify rules.td *.mlir missing.mlir *.mlir >one 2>&1
  [2]
  $ grep -c '\[Bench_Op' one
  80
  $ for jobs in 2 7 0; do attrgen verify rules.td *.mlir missing.mlir *.mlir -j $jobs 2>&1 | cmp - one; done
  $ attrgen verify rules.td *.mlir --max-errors 12 --format json >one
  [1]
  $ attrgen verify rules.td *.mlir --max-errors 12 --format json -j 4 | cmp - one

A long run shows its progress on a terminal, and erases it. This input comes once it has.

  $ mkfifo slow.mlir
  $ (until grep -qs 'checking input' screen; do sleep 0.1; done; workload module 10 1 >slow.mlir) &
  $ script -qfc 'attrgen verify rules.td slow.mlir' screen </dev/null | cat -v | grep -o 'input 1 of 1...^M^\[\[K$'
  input 1 of 1...^M^[[K
