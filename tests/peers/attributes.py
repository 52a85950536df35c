#!/usr/bin/env python3
"""Each attribute constraint of MLIR's dialects gives mlir-opt's verdict and message.

usage: attributes.py [FILE_STEM...]
"""
import sys
from collections import Counter

from ods import KNOWN_DIFFERENCES, MISSPELT, VALUES, first_errors, op_files
from peers import finish, parallel, verify

ACCEPTED = "expected operation name in quotes"


def constraints_of(file):
    """For each distinct constraint: its record, and the (op, attribute) of each of its uses."""
    distinct = {}
    for op in file.instances("Op"):
        for name, record in file.entries(op, "arguments", "Attr"):
            key = file.predicate_text(record["predicate"]), record["summary"]
            distinct.setdefault(key, (record, []))[1].append((file.op_name(op), name))
    return distinct


def agree(value, theirs, ours):
    """None if mlir-opt could not tell, as when its parser rejects the value itself."""
    if theirs.startswith(ACCEPTED):
        return not ours
    if "failed to satisfy constraint" in theirs:
        return ours == [theirs]
    return bool(ours) if MISSPELT in value and "unregistered" not in theirs else None


def compare_file(file, chosen):
    """`chosen` holds (record, uses). Gives those uses that agree and differ, and the problems."""
    trials = [(uses[0], value) for record, uses in chosen
              for value in dict.fromkeys(file.own_values(record) + VALUES)]
    lines = [f'"{op}"() {{{name} = {value}}} : () -> ()' for (op, name), value in trials]
    # mlir-opt checks the attribute while parsing. The stray ] stops it before any other check.
    theirs = first_errors([f"{line} ]" for line in lines], registered_only=True)
    ours = verify(file.path, "\n".join(lines), "--partial", *file.flags, key="attribute")
    listed = {(item["owner"], item["name"]) for item in file.coverage["unchecked"]}
    listed |= KNOWN_DIFFERENCES
    verdicts, problems = {}, []
    for line, ((use, value), wanted) in enumerate(zip(trials, theirs), 1):
        got = [message.split("\n")[0].strip() for message in ours.get((line, use[1]), [])]
        same = agree(value, wanted, got)
        if same is not None:
            verdicts[use] = verdicts.get(use, True) and same
        if same is False and (got or use not in listed):
            problems.append(f"{lines[line - 1]}\n    mlir-opt: {wanted}\n    attrgen: {got}")
    tally = Counter()
    for _, uses in chosen:
        tally[verdicts.get(uses[0])] += len(uses)
    return tally, problems


def main():
    files = op_files(sys.argv[1:])
    first = {}
    for file, constraints in zip(files, parallel(constraints_of, files)):
        for key, (record, uses) in constraints.items():
            first.setdefault(key, (file, record, []))[2].extend(uses)
    results = parallel(
        lambda file: compare_file(file, [rest for home, *rest in first.values() if home is file]),
        list(dict.fromkeys(file for file, _, _ in first.values())))
    tally = sum((counts for counts, _ in results), Counter())
    problems = [problem for _, found in results for problem in found]
    judged = tally[True] + tally[False]
    if not sys.argv[1:] and tally[True] < 0.99 * judged:
        problems.append("fewer than 99% of the uses agree")
    finish(f"attribute constraints ({tally[True]} of {judged} uses agree on every value)", problems)


if __name__ == "__main__":
    main()
