#!/usr/bin/env python3
"""usage: rules_scaling.py BUILD_FOLDER [OPS]

Runs examples/tpu/tpu.td on modules of OPS (20,000) and ten times as many ops, in shapes that would
make a naive search of ancestors, peers, callees or devices quadratic. Prints a Markdown table, and
fails if ten times the ops take more than 13 times as long. Each module has one planted fault, which
only a search over all of it can find, and must give exactly that error.
"""
import json
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RUNS = 11
MOST_RATIO = 13
NEST_DEPTH = 1000  # what the reader is sure to take

# Prints the seconds that ag_verify takes on the module in argv[1].
TIMER = r"""
#define _POSIX_C_SOURCE 200809L
#include "tpu.h"
#include <attrgen/attrgen.h>
#include <time.h>

static void ignore(void *user, const ag_diagnostic *diagnostic) {}

int main(int argc, char *argv[]) {
  ag_sink sink = {ignore, NULL};
  ag_op *module = ag_read_file(ag_context_new(NULL), argv[1], &sink);
  ag_verifier *verifier;
  if (!module || ag_verifier_new((const ag_rules *[]){&tpu_rules}, 1, &verifier) != AG_OK)
    return 1;
  struct timespec start, end;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
  ag_status status = ag_verify(verifier, module, &sink);
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
  printf("%f\n", end.tv_sec - start.tv_sec + (end.tv_nsec - start.tv_nsec) / 1e9);
  return status != AG_INVALID;
}
"""

FLOATS = "tensor<4xf32>"
STRINGS = "tensor<!tf_type.string>"
Lines = Iterator[str]


def op(name: str, attrs: str = "") -> str:
    return f'"{name}"() {{{attrs}}} : () -> ()'


def replicated(cluster: str) -> str:
    return (f'_replication_info = "{cluster}", _tpu_replicate = "{cluster}", '
            '_xla_compile_device_type = "TPU"')


def chain(count: int, attrs: str) -> Lines:
    yield f'%0 = "tf.Source"() {{{attrs}}} : () -> {FLOATS}'
    for i in range(1, count):
        yield f'%{i} = "tf.Relu"(%{i - 1}) {{{attrs}}} : ({FLOATS}) -> {FLOATS}'


def many_clusters(ops: int) -> Lines:
    for i in range(ops // 10):
        yield '"tf_device.cluster"() ({'
        yield from chain(8, replicated(f"c{i}"))
        yield op("tf.TPUReplicateMetadata", replicated(f"c{i}"))
        yield "}) : () -> ()"
    yield op("tf.TPUCompilationResult", '_tpu_compilation_status = "none"')


def one_block(ops: int) -> Lines:
    yield from chain(ops, replicated("c"))
    yield f'%s = "tf.AsString"() {{{replicated("c")}}} : () -> {STRINGS}'
    yield op("tf.TPUReplicateMetadata", replicated("c"))


def deep_nesting(ops: int) -> Lines:
    """One nest, whose depth grows with its size."""
    depth = min(ops // 200, NEST_DEPTH)
    yield '"func.func"() <{function_type = () -> (), sym_name = "main"}> ({'
    yield '"mhlo.if"() ({'
    for level in range(depth):
        yield '"mhlo.while"() ({'
        for i in range(ops // depth // 2):
            yield op("tf.XlaSendToHost", 'device = "/device:CPU:0"')
            yield f'%s{level}_{i} = "tf.AsString"() : () -> {STRINGS}'
    yield op("tf.NoOp", '_xla_outside_compilation = "inner"')
    yield from ["}) : () -> ()"] * depth
    yield '}) {_xla_outside_compilation = "outer"} : () -> ()'
    yield "}) : () -> ()"


def call_chain(ops: int) -> Lines:
    """Each function calls the next and the first. Only the last talks to the host."""
    count = ops // 4
    for i in range(count):
        yield f"func.func @f{i}() {{"
        yield op("tf.PartitionedCall", "f = @f0")
        yield op("tf.PartitionedCall", f"f = @f{i + 1}") if i + 1 < count else op(
            "tf.XlaSendToHost")
        yield "return }"
    yield op("tf.MyCall", "f = @f0")


def many_devices(ops: int) -> Lines:
    names = [f"/job:worker/replica:0/task:{i // 8}/device:TPU:{i % 8}" for i in range(4096)]
    yield f"module attributes {{tf.devices = {json.dumps(names)}}} {{"
    for i in range(ops):
        name = names[i * 7 % len(names)]
        yield op("tf.NoOp", f'device = "{name if i % 2 else name[name.index("/task"):]}"')
    yield op("tf.NoOp", 'device = "/device:TPU:8"')
    yield "}"


SHAPES: list[tuple[str, Callable[[int], Lines], str]] = [
    ("Many clusters", many_clusters, "StatusNamesACluster"),
    ("One block", one_block, "NoStringsUnderXla"),
    ("Deep nesting", deep_nesting, "HostOpsDoNotNest"),
    ("A chain of calls", call_chain, "TransferCalledByKnownOps"),
    ("4,096 devices", many_devices, "DeviceExists"),
]


def build_programs(build: Path, work: Path) -> None:
    (work / "timer.c").write_text(TIMER)
    for name, options, sources in ("checker", ["--main"], []), ("timer", [], [work / "timer.c"]):
        subprocess.run([build / "attrgen", "gen", ROOT / "examples/tpu/tpu.td", *options, "-o",
                        work / "tpu.c"], check=True)
        subprocess.run(["cc", "-O2", "-I", ROOT / "runtime/include", work / "tpu.c", *sources,
                        build / "runtime/libattrgen.a", "-pthread", "-o", work / name], check=True)


def seconds_in_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_once(work: Path, module: Path, rule: str) -> tuple[float, float]:
    """The processor seconds of the whole checker, and of ag_verify alone."""
    start = seconds_in_children()
    done = subprocess.run([work / "checker", "--format", "json", module], stdout=subprocess.PIPE)
    whole = seconds_in_children() - start
    if [json.loads(line)["rule"] for line in done.stdout.splitlines()] != [rule]:
        sys.exit(f"expected one fault of {rule}, but got:\n{done.stdout.decode()[:2000]}")
    return whole, float(subprocess.check_output([work / "timer", module]))


def measure(work: Path, shape: Callable[[int], Lines], rule: str,
            ops: int) -> list[tuple[float, float]]:
    """For the checker and for ag_verify, the median times on the small and the large module."""
    small, large = work / "small.mlir", work / "large.mlir"
    small.write_text("\n".join(shape(ops)))
    large.write_text("\n".join(shape(10 * ops)))
    runs = [time_once(work, small, rule) + time_once(work, large, rule) for _ in range(RUNS)]
    medians = [statistics.median(column) for column in zip(*runs)]
    return list(zip(medians[:2], medians[2:]))


def main(build: str, size: str = "20000") -> int:
    ops = int(size)
    print(f"| Shape | Checker, {ops:,} ops | {10 * ops:,} ops | Ratio "
          f"| `ag_verify`, {ops:,} ops | {10 * ops:,} ops | Ratio |\n|---|" + "--:|" * 6)
    missed = []
    with tempfile.TemporaryDirectory() as folder:
        build_programs(Path(build), Path(folder))
        for title, shape, rule in SHAPES:
            times = measure(Path(folder), shape, rule, ops)
            print(f"| {title} |" + "".join(
                f" {small * 1e3:.1f} ms | {large * 1e3:.1f} ms | {large / small:.1f} |"
                for small, large in times))
            if any(large > MOST_RATIO * small for small, large in times):
                missed.append(title)
    if missed:
        print(f"\nMore than {MOST_RATIO} times as long: {', '.join(missed)}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
