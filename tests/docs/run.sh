#!/usr/bin/env bash
# usage: run.sh BUILD_FOLDER PAGE.md
# Does what the page shows in a folder that holds only a link to the examples.
set -euo pipefail
here=$(dirname "$0")
transcript=$(mktemp -d)/$(basename "$2" .md).t
trap 'rm -r "$(dirname "$transcript")"' EXIT
{
  echo "  \$ ln -s \"\$ROOT/examples\" ."
  "$here/transcribe.py" "$2"
} >"$transcript"
"$here/../cases/run.sh" "$1" "$transcript"
