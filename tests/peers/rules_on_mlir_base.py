"""attrgen.td on top of MLIR's own base files: llvm-tblgen reads it, and the rules mean the same."""
import os
import sys
import tempfile
from pathlib import Path

from peers import ATTRGEN, INCLUDE, ROOT, finish, output, run

if __name__ == "__main__":
    example = ROOT / "examples" / "tpu"
    output("llvm-tblgen-22", "-I", INCLUDE, "-I", ROOT / "gen" / "prelude", example / "tpu.td")
    done = run(ATTRGEN, "verify", "--expect", "-I", INCLUDE, example / "tpu.td",
               example / "rules.mlir")
    problems = done.stderr.splitlines()
    if done.returncode:
        problems.append(f"attrgen verify --expect ended with status {done.returncode}")
    os.environ["PATH"] = f"{Path(ATTRGEN).resolve().parent}{os.pathsep}{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        problems += output(sys.executable, "-B", ROOT / "tests/cases/rules/compare.py", 2, 300, 10,
                           "-I", INCLUDE).splitlines()
    finish("rules on MLIR's base", problems)
