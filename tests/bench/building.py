"""From TableGen to an object file, against mlir-tblgen and g++."""
import re
from pathlib import Path

from measure import compare, duration, elapsed_in_turn, heading, in_turn, row, run
from sides import ATTRGEN, CC, CXX, HERE, LLVM, dialect, mlir_tblgen, workload

VERIFIER = re.compile(
    r"^(?:static )?::llvm::LogicalResult (?:__mlir_ods_local_\w+|\w+::verifyInvariantsImpl)\("
    r".*?^}$", re.MULTILINE | re.DOTALL)
INCLUDES = "".join(f'#include "mlir/{name}.h"\n' for name in (
    "Bytecode/BytecodeOpInterface", "IR/Builders", "IR/Dialect", "IR/OpImplementation"))


def our_object(rules):
    run(ATTRGEN, "gen", rules, "-o", "object.c")
    run(*CC, "-c", "object.c")


def their_object(rules):
    """Compiles the op classes and the verifiers, and none of the rest that ODS generates."""
    mlir_tblgen(rules, "op-decls", "op-decls.inc")
    mlir_tblgen(rules, "op-defs", "op-defs.inc")
    verifiers = "\n".join(VERIFIER.findall(Path("op-defs.inc").read_text()))
    assert verifiers.count("::verifyInvariantsImpl") == rules.read_text().count(': Bench_Op<"')
    Path("verifiers.cpp").write_text(f'{INCLUDES}#define GET_OP_CLASSES\n#include "op-decls.inc"\n'
                                     f"namespace bench {{\n{verifiers}\n}}\n")
    run(*CXX, "-c", "verifiers.cpp")


def compare_objects(work, rules):
    compare(work, *in_turn(lambda: our_object(rules), lambda: their_object(rules), rounds=3))


def against_mlir():
    heading("Work", "attrgen", "MLIR", "Ratio")
    compare_objects("100 ops, `.td` to `-O2` object", dialect(100))
    compare_objects("The same, where no two ops share a string set",
                    workload("own-sets.td", "dialect", 100, "--own-sets"))
    spirv = LLVM / "include/mlir/Dialect/SPIRV/IR/SPIRVOps.td"
    ours = [ATTRGEN, "gen", "--partial", f"-I{LLVM}/include", spirv, "-o", "spirv.c"]
    compare("Generate from `SPIRVOps.td`",
            *in_turn(ours, lambda: mlir_tblgen(spirv, "op-defs", "spirv.inc"), rounds=21))


def one_command():
    heading("Work", "attrgen")
    verify = [ATTRGEN, "verify", HERE / "mobilenet.td", HERE / "mobilenet_v2.mlir"]
    first, second = elapsed_in_turn([*verify, "--no-cache"], verify)
    row("`attrgen verify` of MobileNetV2, C compilation included", duration(first))
    row("The same, with the rules in the cache", duration(second))
