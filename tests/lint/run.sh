#!/usr/bin/env bash
# usage: run.sh BUILD_FOLDER FILE...
# Gives each file to the checkers of its language, and fails if any of them objects.
set -uo pipefail
build=$1
layered=() formatted=() compiled=() standalone=() shell=() python=() typed=() pages=()
for file in "${@:2}"; do
  [[ ! -L $file ]] || continue # what it links to is checked in its own place
  case $file in
  *.[chly]) layered+=("$file") ;;&
  *.c | *.h | *.cpp) formatted+=("$file") ;;&
  *.c)
    if grep -qF "/$file\"" "$build/compile_commands.json"; then
      compiled+=("$file")
    else
      standalone+=("$file")
    fi
    ;;
  *.sh | *.sh.in | *.bash | dev | .ci/run) shell+=("$file") ;;
  *.md) pages+=("$file") ;;
  *.py) python+=("$file") ;;&
  tests/*) ;;
  *.py) typed+=("$file") ;;
  esac
done

status=0
# check COMMAND... -- FILE...
check() {
  local command=()
  while [[ $1 != -- ]]; do command+=("$1") && shift; done
  (($# == 1)) || printf '%s\0' "${@:2}" | xargs -0 "${command[@]}" 2>&1 |
    sed '/ warnings\{0,1\} generated\.$/d' || status=1
}

check "$(dirname "$0")/includes.py" -- "${layered[@]}"
"$(dirname "$0")/cycles.py" "$build" || status=1
check clang-format --dry-run --Werror -- "${formatted[@]}"
# The analyzer follows each function's paths until it has used a budget of steps. With its
# usual budget, which is ten times this one, it takes about four times as long.
budget=(--extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=22500})
# Clang refuses the flags that only GCC has.
mkdir -p "$build/tidy"
sed -E 's/ -fno-(align-jumps|reorder-blocks-and-partition)//g' "$build/compile_commands.json" \
  >"$build/tidy/compile_commands.json"
check -n 1 -P "$(nproc)" clang-tidy --quiet -p "$build/tidy" "${budget[@]}" -- "${compiled[@]}"
check "$(dirname "$0")/links.py" -- "${pages[@]}"
check shellcheck -- "${shell[@]}"
check flake8 --max-line-length 100 -- "${python[@]}"
check mypy --strict --no-error-summary --cache-dir "$build/mypy" -- "${typed[@]}"
for file in "${standalone[@]}"; do
  echo "$file: no target of the build compiles this file, so clang-tidy cannot check it"
  status=1
done
exit $status
