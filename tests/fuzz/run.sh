#!/usr/bin/env bash
# usage: run.sh BUILD_FOLDER SECONDS [TARGET...]
# Runs fuzz targets in turn, from their seeds. What they learn and what they find stays in
# BUILD_FOLDER/corpus and BUILD_FOLDER/findings.
set -euo pipefail
build=$1 seconds=$2 here=$(dirname "$0") status=0
shift 2
(($#)) || mapfile -t all < <(basename -a "$here"/*/)
mkdir -p "$build/findings"
for target in "${@:-${all[@]}}"; do
  ninja -C "$build" "tests/fuzz/fuzz-$target"
  mkdir -p "$build/corpus/$target"
  log=$build/findings/$target.log
  if "$build/tests/fuzz/fuzz-$target" -max_total_time="$seconds" -timeout=30 -max_len=4096 \
    -rss_limit_mb=4096 -artifact_prefix="$build/findings/$target-" \
    "$build/corpus/$target" "$here/$target" >"$log" 2>&1; then
    echo "$target: $(tail -n 1 "$log")"
  else
    tail -n 60 "$log"
    echo "$target: FAILED. Once it is mended, keep the input in $here/$target."
    status=1
  fi
done
exit $status
