#!/usr/bin/env bash
# usage: run.sh CHECK.ELF [without-messages]
# Runs the firmware under qemu, and holds it to expected.txt and to its budgets.
set -euo pipefail
elf=$1
expected=$(cat "$(dirname "$0")/expected.txt")
[[ ${2:-} != without-messages ]] || expected=$(grep -v '^ ' <<<"$expected")

echo "== $elf"
status=0
output=$(timeout 60 qemu-system-arm -M mps2-an386 -nographic -semihosting -kernel "$elf" \
  </dev/null 2>&1) || status=$?
output+=$'\n'$(arm-none-eabi-size "$elf" | awk 'NR == 2 { print "flash:", $1 + $2, "bytes" }')
echo "$output"
((status == 0))
diff -u <(echo "$expected") <(grep -v ' bytes$' <<<"$output")

within() {
  local bytes
  bytes=$(sed -n "s/^$1: \([0-9]*\) bytes$/\1/p" <<<"$output")
  ((bytes > 0 && bytes <= $2)) || {
    echo "$1 is not within its budget of $2 bytes" >&2
    exit 1
  }
}
within flash 32000
within heap 8000
within stack 4000

if arm-none-eabi-nm "$elf" | grep -wE 'malloc|calloc|realloc|free|sbrk'; then
  echo "the firmware links the C library's heap" >&2
  exit 1
fi
