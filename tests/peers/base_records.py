#!/usr/bin/env python3
"""The bundled base declares what MLIR's does: the same names, arguments, fields and summaries."""
import re

from peers import HERE, INCLUDE, ROOT, finish, output, run, tblgen_records

PRELUDE = ROOT / "gen" / "prelude"
# The fields whose values reach a message or decide what is checked.
COMPARED = ["summary", "isOptional", "defaultValue", "trait", "mnemonic", "symbol", "str",
            "bitwidth", "validBits", "separator", "cppInterfaceName", "segmentAttrName"]
# What MLIR added after version 22.
NEWER = {"EnumAttrIsOneOf", "EnumAttrIsNoneOf"}
# The one file that is bundled in part. In MLIR it brings in most of the LLVM dialect.
EXCERPT = "mlir/Dialect/LLVMIR/LLVMOpBase.td"
# Fields in which MLIR's classes keep their own intermediate results.
INTERNAL = {"parseSeparatorFn", "ElementsAttrInterfaceAccessors", "allowedTypeList", "inputArgList",
            "allowedCombinationList"}


def every_file():
    files = sorted(file for file in PRELUDE.glob("mlir/**/*.td")
                   if file.parent.name not in ("Base", "Weak") and file != PRELUDE / EXCERPT)
    includes = "".join(f'include "{file.relative_to(PRELUDE)}"\n' for file in files)
    return includes + (HERE / "samples.td").read_text()


def signatures(base, text):
    """For each class, the types and names of its arguments."""
    printed = output("llvm-tblgen-22", "-I", base, stdin=text)
    heads = re.findall(r"(?m)^class (\w+)(.*)", printed.replace("code ", "string "))
    return {name: re.findall(rf"(?:^<|, )([\w<>]+) {name}:(\w+) = ", rest) for name, rest in heads}


def compare_names(ours, theirs):
    for name in sorted(ours.keys() ^ theirs.keys()):
        if name in ours and not name.startswith("Prelude_") and name not in NEWER:
            yield f"{name} is not in MLIR's base"
        elif name in theirs:
            yield f"{name} is missing"


def compare_record(ours, theirs):
    missing = [field for field in theirs if field not in ours and field not in INTERNAL]
    if missing:
        yield f"{theirs['!name']} ({theirs['!superclasses'][-1]}) lacks the fields {missing}"
    for field in COMPARED:
        if field == "summary" and {"Dialect", "Op"} & set(theirs["!superclasses"]):
            continue  # documentation, which no message quotes
        if field in theirs and ours.get(field) != theirs[field]:
            yield f"{theirs['!name']}.{field} is {ours.get(field)!r}, not {theirs[field]!r}"


def compare_variables(text):
    """llvm-tblgen does not print global variables, so each is looked up."""
    files = [INCLUDE / name for name in re.findall(r'include "(.*)"', text)]
    for name in re.findall(r"(?m)^defvar (\w+)", "".join(file.read_text() for file in files)):
        ours, theirs = (run("llvm-tblgen-22", "-I", base, stdin=f"{text}defvar probe = {name};")
                        for base in (PRELUDE, INCLUDE))
        if ours.returncode and not theirs.returncode:
            yield f"{name} is missing"


def named(records):
    return {name: r for name, r in records.items() if name[0] != "!" and not r["!anonymous"]}


def samples(records):
    lists = [value for field, value in records["Samples"].items() if field[0] != "!"]
    return [records[sample["def"]] for values in lists for sample in values]


def compare_excerpt():
    text = f'include "{EXCERPT}"\n'
    ours, theirs = (named(tblgen_records("-I", base, stdin=text)) for base in (PRELUDE, INCLUDE))
    for name in ours:
        if name.startswith("LLVM_"):
            yield from compare_record(ours[name], theirs[name])


def main():
    text = every_file()
    our_classes, their_classes = (signatures(base, text) for base in (PRELUDE, INCLUDE))
    problems = list(compare_names(our_classes, their_classes))
    problems += [f"{name} takes {arguments}, not {their_classes[name]}"
                 for name, arguments in our_classes.items()
                 if their_classes.get(name, arguments) != arguments]
    problems += [*compare_variables(text), *compare_excerpt()]
    ours, theirs = (tblgen_records("-I", base, stdin=text) for base in (PRELUDE, INCLUDE))
    problems += compare_names(named(ours), named(theirs))
    pairs = [(ours[name], theirs[name]) for name in named(ours) if name in theirs]
    pairs += zip(samples(ours), samples(theirs))
    for pair in pairs:
        problems += compare_record(*pair)
    shared = our_classes.keys() & their_classes.keys()
    finish(f"bundled base, {len(shared)} classes and {len(pairs)} records", problems)


if __name__ == "__main__":
    main()
