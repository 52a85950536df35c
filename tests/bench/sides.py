"""Building both sides of a comparison, and their inputs, in the working folder."""
import subprocess
import sys
from functools import cache
from pathlib import Path

from measure import run

HERE = Path(__file__).resolve().parent
BUILD = Path(sys.argv[1]).resolve()
ATTRGEN = BUILD / "attrgen"
LLVM = Path(run("llvm-config-22", "--prefix").stdout.strip())
CC = ["gcc", "-std=c11", "-D_XOPEN_SOURCE=700", "-O2", f"-I{HERE.parents[1]}/runtime/include"]
CXX = ["g++", "-std=c++17", "-O2", "-DNDEBUG", f"-I{LLVM}/include"]
RUNTIME = [BUILD / "runtime/libattrgen.a", "-pthread"]
MLIR_LIBRARIES = [LLVM / f"lib/lib{name}.a" for name in """
    MLIRParser MLIRAsmParser MLIRBytecodeReader MLIRBytecodeOpInterface MLIRInferTypeOpInterface
    MLIRIR MLIRSupport LLVMSupport LLVMDemangle""".split()]


def is_stale(path, *sources):
    return not path.exists() or any(s.stat().st_mtime > path.stat().st_mtime for s in sources)


def workload(name, *arguments):
    """The file that workload.py prints for `arguments`. Its list of faults is in NAME.faults."""
    path = Path(name)
    if is_stale(path, HERE / "workload.py"):
        with open("draft", "w") as out, open(f"{name}.faults", "w") as faults:
            subprocess.run([sys.executable, HERE / "workload.py", *map(str, arguments)],
                           stdout=out, stderr=faults, check=True)
        Path("draft").rename(path)
    return path


def dialect(ops):
    return workload(f"dialect-{ops}.td", "dialect", ops)


def module(instances):
    return workload(f"module-{instances}.mlir", "module", 100, instances)


def mlir_tblgen(rules, what, output):
    run("mlir-tblgen-22", f"-I{LLVM}/include", f"-gen-{what}", rules, "-o", output)


def mlir_harness(rules):
    """The stripped, statically linked harness. It takes minutes to build, so it is kept."""
    folder = Path(f"mlir-{rules.stem}")
    program = folder / "harness"
    sources = [HERE / "mlir_harness.cpp", HERE / "mlir_dialect.cpp"]
    if is_stale(program, rules, HERE / "probe.h", *sources):
        print(f"building MLIR's harness for {rules.name}", file=sys.stderr)
        folder.mkdir(exist_ok=True)
        for what in ("dialect-decls", "dialect-defs", "op-decls", "op-defs"):
            mlir_tblgen(rules, what, folder / f"{what}.inc")
        run(*CXX, f"-I{folder}", *sources, *MLIR_LIBRARIES, "-lz", "-lzstd", "-s",
            "-Wl,--gc-sections", "-o", program)
    return program


@cache
def attrgen_program(rules, *sources):
    """A stripped program with the runtime in it. Without `sources` it is a --main checker."""
    stem = f"{rules.stem}-{sources[0].stem if sources else 'checker'}"
    run(ATTRGEN, "gen", rules, "--prefix", "bench", "-o", f"{stem}.c",
        *([] if sources else ["--main"]))
    run(*CC, f"{stem}.c", *sources, *RUNTIME, "-s", "-Wl,--gc-sections", "-o", stem)
    return Path(stem).resolve()
