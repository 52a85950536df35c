# shellcheck shell=bash
# A copy of examples/builds under a path with a space, and what each way to build it must do.
cp -r "$ROOT/examples/builds" 'my project'
cd 'my project' || exit

# exercise PROGRAM BUILD_COMMAND...
exercise() {
  local program=$1 build=("${@:2}")
  rebuild() {
    sleep 0.05 # file times are coarser than the clock
    touch ../before
    sleep 0.05
    "$@"
    "${build[@]}" >../log 2>&1 || cat ../log
    find . -newer ../before \( -name 'nn.[ch]' -o -name 'placement.[ch]' -o -name nn.o -o -name '*nn.c.o' \) |
      sed 's|.*/||; s/.*\.o$/object/' | sort | xargs echo rewritten:
  }
  rebuild true
  "$program" VALID /device:GPU:0
  "$program" FULL /device:CPU:0 2>&1 | grep -o "error: .* failed"
  rebuild touch include/padding.td
  rebuild sed -i 's/"VALID"/&, "FULL"/' include/padding.td
  "$program" FULL /device:GPU:0
}
