#!/usr/bin/env bash
# usage: run.sh BUILD_FOLDER [CRAM OPTION...] TRANSCRIPT_OR_FOLDER...
# Transcripts find attrgen on PATH, the source in $ROOT and the build in $BUILD.
set -euo pipefail
BUILD=$(realpath "$1")
ROOT=$(realpath "$(dirname "$0")/../..")
shift
export BUILD ROOT PATH=$BUILD:$PATH
exec cram3 --shell=/bin/bash "$@"
