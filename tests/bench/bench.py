#!/usr/bin/env python3
"""usage: bench.py BUILD_FOLDER [NAME...]

Runs the benchmarks, or those named, in BUILD_FOLDER/bench, and prints Markdown tables.
"""
import os
import subprocess
import sys
import time

import building
import checks
import running
import scaling
import sets
import stablehlo
from sides import BUILD, HERE


def script(name):
    def run_it():
        print(flush=True)
        if subprocess.run([sys.executable, "-B", HERE / name, BUILD]).returncode:
            sys.exit(1)
    return run_it


BENCHMARKS = {
    "run": running.against_mlir,
    "assembly": running.custom_assembly,
    "threads": running.threads,
    "build": building.against_mlir,
    "verify": building.one_command,
    "sets": sets.against_others,
    "checks": checks.against_c,
    "stablehlo": stablehlo.against_jaxlib,
    "scaling": scaling.tenfold,
    "graphs": script("graphs.py"),
    "rules": script("rules_scaling.py"),
}

if __name__ == "__main__":
    names = sys.argv[2:] or BENCHMARKS
    if set(names) - set(BENCHMARKS):
        sys.exit(f"the benchmarks are: {', '.join(BENCHMARKS)}")
    (BUILD / "bench").mkdir(exist_ok=True)
    os.chdir(BUILD / "bench")
    os.environ["XDG_CACHE_HOME"] = str(BUILD / "bench/cache")
    for name in names:
        start = time.monotonic()
        BENCHMARKS[name]()
        print(f"\n{name} took {time.monotonic() - start:.0f} s", file=sys.stderr)
