"""The reader and printer of MLIR text against mlir-opt.

First, each case of tests/unit/text/cases is held to what its arrow claims (see the README there).
Then cases are changed one token at a time, with a fixed seed: what mlir-opt reads, attrgen must
read and print so that mlir-opt finds it the same.
"""
import random
import re
import sys
from bisect import bisect
from collections import namedtuple
from itertools import accumulate

from peers import ATTRGEN, ROOT, finish, parallel, run

CASES = ROOT / "tests" / "unit" / "text" / "cases"
MARKER = "// -----\n"
BEFORE, AFTER = '"t.op"() {a = [\n', "\n]} : () -> ()\n"
TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"|[%^#!@]?[\w.$]+|->|\S')

Case = namedtuple("Case", "file text arrow result")


def holds_attributes(file):
    return file.parent.name == "attributes"


def read_cases(file):
    pattern = r"(?m)^(?:(?://.*)?\n)*((?:(?![=~!]>).*\n)+)((?:[=~!]>.*\n)+)"
    for text, result in re.findall(pattern, file.read_text(encoding="utf-8")):
        yield Case(file, text[:-1], result[:2], re.sub(r"(?m)^.> ?", "", result)[:-1])


def module_of(case):
    return BEFORE + case.text + AFTER if holds_attributes(case.file) else case.text + "\n"


def mlir_opt(modules):
    """For each module, its generic form, "error LINE:COLUMN: MESSAGE", or "crash"."""
    done = run("mlir-opt-22", "--allow-unregistered-dialect", "--mlir-print-op-generic",
               "--mlir-print-local-scope", "--split-input-file", "--mlir-disable-threading",
               stdin=MARKER.join("\n" + module for module in modules))
    if done.returncode not in (0, 1):
        half = len(modules) // 2
        return mlir_opt(modules[:half]) + mlir_opt(modules[half:]) if half \
            else ["crash"]
    starts = list(accumulate((2 + module.count("\n") for module in modules), initial=1))
    errors = {}
    for line, column, message in re.findall(r"(?m)^<stdin>:(\d+):(\d+): error: (.*)", done.stderr):
        index = bisect(starts, int(line)) - 1
        errors.setdefault(index, f"error {int(line) - starts[index]}:{column}: {message}")
    results = [printed.strip() or errors.get(index, "error")
               for index, printed in enumerate(done.stdout.split(MARKER))]
    assert len(results) == len(modules)
    return results


def as_recorded(case, result):
    """What mlir-opt made of a case, in the form that its file has."""
    if not holds_attributes(case.file):
        return result
    printed = re.search(r'(?s)"t.op"\(\) {a = \[(.*)\]} : \(\) -> \(\)', result)
    return printed[1] if printed else re.sub(r"^error (\d+)", lambda m: f"error {int(m[1]) - 1}",
                                             result)


def failed(result):
    return result.startswith(("error", "crash"))


def arrows(cases):
    """The arrow that each case deserves, with mlir-opt's result."""
    theirs = mlir_opt([module_of(case) for case in cases])
    reread = mlir_opt([module_of(case._replace(text="" if failed(case.result) else case.result))
                       for case in cases])
    for case, result, again in zip(cases, theirs, reread):
        recorded = as_recorded(case, result)
        if failed(case.result) != failed(result) or (not failed(result) and again != result
                                                     and recorded != case.result):
            yield "!>", recorded
        elif failed(result) or holds_attributes(case.file):
            yield "=>" if recorded == case.result else "~>", recorded
        else:
            yield "=>", recorded


def check_arrows(cases):
    for case, (arrow, theirs) in zip(cases, arrows(cases)):
        if arrow != case.arrow:
            yield f"{case.file.name}: {case.text} should have {arrow}; mlir-opt gives {theirs}"


def changed(case, tokens, chance):
    old = chance.choice(list(TOKEN.finditer(case.text)))
    own = chance.choice(TOKEN.findall(case.text))
    new = chance.choice(["", own, own, chance.choice(tokens), f"{old[0]} {own}", f" {old[0]} "])
    return module_of(case._replace(text=case.text[:old.start()] + new + case.text[old.end():]))


def check_changes(modules):
    """Yields a problem, or None, for each module that mlir-opt reads."""
    valid = [pair for pair in zip(modules, mlir_opt(modules)) if not failed(pair[1])]
    ours = parallel(lambda pair: run(ATTRGEN, "print", "-", stdin=pair[0]), valid)
    reread = mlir_opt([done.stdout for done in ours])
    twice = mlir_opt([theirs + "\n" for _, theirs in valid])
    for (module, theirs), done, again, theirs_again in zip(valid, ours, reread, twice):
        if done.returncode:
            yield f"{module} is refused: {done.stderr}"
        else:
            yield None if again in (theirs, theirs_again) else f"{module} becomes {done.stdout}"


def all_cases():
    return [case for file in sorted(CASES.glob("*/*.txt")) if file.name != "executor.txt"
            for case in read_cases(file)]


def some_changes(cases, count, seed):
    chance = random.Random(seed)
    sound = [case for case in cases if case.arrow != "!>" and not failed(case.result)]
    tokens = sorted({token for case in sound for token in TOKEN.findall(case.text)})
    return sorted({changed(chance.choice(sound), tokens, chance) for _ in range(count)})


def main(count=6000, seed=1):
    cases = all_cases()
    changes = list(check_changes(some_changes(cases, count, seed)))
    if len(changes) < count // 10:
        changes.append("mlir-opt read too few of the changed cases")
    finish(f"MLIR syntax, {len(cases)} cases and {len(changes)} valid changes of them",
           list(check_arrows(cases)) + [problem for problem in changes if problem])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
