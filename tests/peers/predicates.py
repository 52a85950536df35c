#!/usr/bin/env python3
"""The verdicts in tests/cases/predicate/*.table are those of the same C++ compiled against MLIR."""
import json
import sys
import tempfile
from pathlib import Path

from peers import HERE, INCLUDE, ROOT, finish, output

TABLES = ROOT / "tests" / "cases" / "predicate"
sys.path.append(str(TABLES))


def trials():
    """(C++ class, predicate, value, verdict) for all that MLIR can be asked."""
    from table import read
    for table in sorted(TABLES.glob("*.table")):
        for case in read(table)[1]:
            if case.kind in ("attr", "type") and not case.text.startswith("= "):
                kind = "Attribute" if case.kind == "attr" else "Type"
                text = case.text.replace("$_", "").replace("ctxt", "builder.getContext()")
                yield from ((kind, text, value, sign == "+")
                            for sign, value in case.values if sign != "!")


def main():
    asked = list(trials())
    predicates = list(dict.fromkeys(trial[:2] for trial in asked))
    libraries = INCLUDE.parent / "lib"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "predicates.inc").write_text(
            "".join(f"PREDICATE({kind}, {text})\n" for kind, text in predicates))
        output("c++", "-std=c++17", "-w", "-DNDEBUG", "-I", folder, "-I", INCLUDE,
               HERE / "predicates.cpp", "-L", libraries, f"-Wl,-rpath,{libraries}", "-lMLIR",
               "-lLLVM", "-o", folder / "peer")
        verdicts = output(folder / "peer", stdin="".join(
            f"{predicates.index(trial[:2])} {trial[2]}\n" for trial in asked)).split()
    finish(f"{len(predicates)} predicates on {len(asked)} values",
           [f"{text}: {value}: MLIR says {verdict}"
            for (_, text, value, wanted), verdict in zip(asked, verdicts, strict=True)
            if verdict != json.dumps(wanted)])


if __name__ == "__main__":
    main()
