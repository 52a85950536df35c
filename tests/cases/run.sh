#!/usr/bin/env bash
# usage: run.sh BUILD_FOLDER [CRAM OPTION...] TRANSCRIPT_OR_FOLDER...
# Transcripts find attrgen and the build's cc on PATH, the build's libraries through pkg-config, the
# source in $ROOT and the build in $BUILD. $SANITIZED is empty unless the build has a sanitizer.
set -euo pipefail
BUILD=$(realpath "$1")
ROOT=$(realpath "$(dirname "$0")/../..")
shift
unset ATTRGEN_CC CC CFLAGS LDFLAGS MAKEFLAGS NO_COLOR
export BUILD ROOT PATH=$BUILD:$BUILD/tests/toolchain:$PATH PKG_CONFIG_PATH=$BUILD/meson-uninstalled
export LD_LIBRARY_PATH=$BUILD/runtime:$BUILD/runtime/graphdef
export XDG_CACHE_HOME=$BUILD/cache
SANITIZED=$(grep -o fsanitize "$BUILD/tests/toolchain/cc" || true)
export SANITIZED
exec cram3 --shell=/bin/bash "$@"
