# shellcheck shell=bash
# check [OPTION...] checks standard input against checks.td, and shows "LINE: MESSAGE" for each
# diagnostic, with its notes under it. The input can use %i, %f and the other values below.
check() {
  {
    echo '%i, %f, %v4, %t, %t1, %t4, %t5, %tq, %t34, %opaque = "x.values"() : () -> (i32, f32,' \
      'vector<4xf32>, tensor<*xf32>, tensor<1xf32>, tensor<4xf32>, tensor<5xf32>, tensor<?xf32>,' \
      'tensor<3x4xf32>, !x.shaped<4xf32>)'
    cat
  } | attrgen verify "$@" --format json "$TESTDIR/checks.td" - | python3 -c '
import json, sys
for fault in map(json.loads, sys.stdin):
    warning = "warning: " * (fault["severity"] == "warning")
    print("%d: %s%s" % (fault["line"] - 1, warning, fault["message"]))
    for note in fault["notes"]:
        if note["message"] != "declared here":
            print("   ", note["message"])'
}
