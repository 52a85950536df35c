"""The C of each of MLIR's op files compiles without a warning, and so does its header as C++."""
import tempfile
from pathlib import Path

from ods import op_files
from peers import ATTRGEN, ROOT, finish, output, parallel, run

FLAGS = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror",
         "-I", ROOT / "runtime/include"]


def complaints(file):
    with tempfile.TemporaryDirectory() as folder:
        source, user = Path(folder, "ops.c"), Path(folder, "user.cpp")
        output(ATTRGEN, "gen", "--partial", "--builders", *file.flags, file.path, "-o", source)
        user.write_text('#include "ops.h"\n')
        commands = [("gcc", "-std=c11", "-O2", "-c", source, "-o", Path(folder, "ops.o")),
                    ("clang", "-std=c11", "-fsyntax-only", source),
                    ("g++", "-std=c++11", "-fsyntax-only", user)]
        return [f"{file.path.name}, {command[0]}: {done.stderr[:600]}" for command in commands
                if (done := run(*command, *FLAGS)).returncode]


if __name__ == "__main__":
    results = parallel(complaints, op_files())
    finish(f"C of {len(results)} files", [problem for found in results for problem in found])
