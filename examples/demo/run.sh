#!/usr/bin/env bash
# usage: run.sh BUILD_FOLDER
# Builds a checker from tf.td, and runs it on a model that TensorFlow printed and on a spoilt copy.
# It works in BUILD_FOLDER/demo, where the generated C stays to be read.
set -euo pipefail
here=$(realpath "$(dirname "$0")")
mkdir -p "$1/demo"
cd "$1/demo"
cp "$here/tf.td" "$here/convnet.mlir" .
ln -sfn "$here/../../runtime/include" include

show() {
  printf '\n$ %s\n' "$*"
  "$@" 2>&1
}

show ../attrgen gen tf.td -o tf.c --main
show cc -O2 -I include tf.c ../runtime/libattrgen.a -pthread -o checker
show ./checker convnet.mlir
echo "The model is fine. Now with a misspelt padding, a missing ksize and a bad device:"

sed -e '/"tf.Conv2D"/s/"SAME"/"SAEM"/' \
  -e '/"tf.MaxPool"/s/ksize = [^]]*], //' \
  -e '/"tf.MatMul"/s|device = ""|device = "/physical_device:GPU:0"|' convnet.mlir >spoilt.mlir
status=0
show ./checker spoilt.mlir || status=$?
((status == 1))
