"""Reading and verifying IR, against MLIR."""
import json
import random
import re
import statistics
import sys
from pathlib import Path

from measure import compare, elapsed_in_turn, heading, in_turn, run, run_small
from sides import HERE, attrgen_program, dialect, mlir_harness, module, workload

OPS = 200_000
MOBILENET = HERE / "mobilenet.td"


def check_both_find(rules, path, lines):
    """Exits unless each side reports exactly `lines`."""
    ours = run(attrgen_program(rules), "--format", "json", path, status=1).stdout
    theirs = run(mlir_harness(rules), "each", path, status=1).stderr
    found = {"attrgen": [json.loads(line)["line"] for line in ours.splitlines()],
             "MLIR": sorted(map(int, re.findall(r"(?m)^\S+:(\d+):\d+: error", theirs)))}
    for side, reported in found.items():
        if reported != lines:
            sys.exit(f"{side} reports lines {reported} of {path}, not {lines}")


def check_planted_faults():
    path = workload("planted.mlir", "module", 100, 20_000, "--bad", 50)
    planted = re.findall(r"line (\d+)", Path(f"{path}.faults").read_text())
    check_both_find(dialect(100), path, list(map(int, planted)))
    spoilt = Path("spoilt.mlir")
    spoilt.write_text((HERE / "mobilenet_v2.mlir").read_text().replace('"VALID"', '"VAILD"'))
    lines = enumerate(spoilt.read_text().splitlines(), 1)
    check_both_find(MOBILENET, spoilt, [number for number, line in lines if "VAILD" in line])


def mobilenets(copies):
    first, *function, last = (HERE / "mobilenet_v2.mlir").read_text().strip().splitlines(True)
    function = "".join(function)
    bodies = (function.replace('sym_name = "', f'sym_name = "copy{i}') for i in range(copies))
    Path("mobilenets.mlir").write_text(first + "".join(bodies) + last)
    return "mobilenets.mlir"


def constants(count, floats):
    numbers = random.Random(1)
    with open("constants.mlir", "w") as out:
        for i in range(count):
            data, tensor = numbers.randbytes(4 * floats).hex().upper(), f"tensor<{floats}xf32>"
            print(f'%{i} = "tf.Const"() <{{value = dense<"0x{data}"> : {tensor}}}> : () ->', tensor,
                  file=out)
    return out.name


def compare_processes(work, rules, path):
    times = in_turn([attrgen_program(rules), path], [mlir_harness(rules), "check", path])
    compare(f"{work} ({Path(path).stat().st_size / 1e6:.0f} MB)", *times)


def compare_inside(rules, path):
    commands = ([attrgen_program(rules, HERE / "harness.c"), path],
                [mlir_harness(rules), "figures", path])
    sizes, times = ([], []), ([], [])
    for _ in range(5):
        for side, command in enumerate(commands):
            size, *seconds = (float(word) / OPS for word in run_small(*command).stdout.split())
            sizes[side].append(size)
            times[side].extend(seconds)
    compare("Verify only, an op", *map(statistics.median, times))
    compare("IR an op, without the input text", *map(statistics.median, sizes),
            "{:.0f} bytes".format)


def against_mlir():
    check_planted_faults()
    rules = dialect(100)
    heading("Work", "attrgen", "MLIR", "Ratio")
    compare_processes(f"Read and verify {OPS:,} ops", rules, module(OPS))
    compare_processes("Read and verify MobileNetV2, 300 times", MOBILENET, mobilenets(300))
    compare_processes("Read and verify 200 dense constants", MOBILENET, constants(200, 65536))
    compare_inside(rules, module(OPS))
    compare("Stripped checker for 100 ops", attrgen_program(rules).stat().st_size,
            mlir_harness(rules).stat().st_size, lambda size: f"{size / 1000:,.0f} kB")


def custom_assembly():
    rules = workload("custom.td", "dialect", 100, "--custom")
    long = workload("custom.mlir", "module", 100, OPS, "--custom")
    spoilt = Path("spoilt-custom.mlir")
    spoilt.write_text(workload("few-custom.mlir", "module", 100, 2000, "--custom").read_text()
                      .replace('"VALID"', '"VAILD"'))
    lines = enumerate(spoilt.read_text().splitlines(), 1)
    check_both_find(rules, spoilt, [number for number, line in lines if "VAILD" in line])
    heading("Work", "attrgen", "MLIR", "Ratio")
    compare_processes(f"{OPS:,} ops with 3 to 8 attributes", rules, long)
    compare_processes(f"{5 * OPS:,} short ops like those of `arith`", rules,
                      workload("scalars.mlir", "scalars", 100, 5 * OPS))


def threads():
    command = [attrgen_program(dialect(100)), *[module(20_000)] * 40]
    heading("Work", "`-j 2`", "`-j 1`", "Ratio")
    compare("40 files of 20,000 ops", *elapsed_in_turn([*command, "-j2"], command))
