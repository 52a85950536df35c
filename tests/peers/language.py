"""attrgen and llvm-tblgen give each small program the same verdict and the same records.

The programs are those of tests/cases/tablegen/programs, and seeded random expressions.
usage: language.py [SEED COUNT]
"""
import json
import re
import sys

import peers
from expressions import programs

FOLDER = peers.ROOT / "tests/cases/tablegen/programs"


def records(*command, source):
    done = peers.run(*command, stdin=source + "\n")
    return json.loads(done.stdout) if done.returncode == 0 else done


def difference(ours, theirs):
    """Where two JSON values differ, or None. What LLVM leaves symbolic matches anything."""
    if isinstance(theirs, dict) and theirs.get("kind") in ("var", "varbit", "complex"):
        return None
    if isinstance(ours, dict) and isinstance(theirs, dict):
        if "!locs" in theirs:  # LLVM leaves out the defm of a def in a loop
            ours = {**ours, "!locs": ours["!locs"][:len(theirs["!locs"])]}
        if ours.keys() != theirs.keys():
            return f"keys {sorted(ours.keys() ^ theirs.keys())}"
        found = ((key, difference(ours[key], theirs[key])) for key in ours)
        return next((f"{key}: {where}" for key, where in found if where), None)
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        return next(filter(None, map(difference, ours, theirs)), None)
    return None if ours == theirs else f"{ours!r:.100} is not {theirs!r:.100}"


def first_error(done):
    return next(iter(re.findall(r"error: (.*)", done.stderr)), f"status {done.returncode}")


def compare(source):
    ours = records(peers.ATTRGEN, "records", "-", source=source)
    theirs = records("llvm-tblgen-22", "--dump-json", source=source)
    if not isinstance(ours, dict) and ours.returncode != 1:
        return f"attrgen ended with status {ours.returncode}"
    if isinstance(ours, dict) and isinstance(theirs, dict):
        return difference(ours, theirs)
    if isinstance(ours, dict):
        return "only llvm-tblgen rejects it: " + first_error(theirs)
    return "only attrgen rejects it: " + first_error(ours) if isinstance(theirs, dict) else None


def check(case):
    source, should_differ = case
    problem = compare(source)
    if should_differ:
        problem = None if problem else "it no longer differs"
    return problem and f"{source}\n    {problem}"


if __name__ == "__main__":
    cases = [(source.strip("\n"), path.stem == "differences")
             for path in sorted(FOLDER.glob("*.txt"))
             for source in re.split(r"(?m)(?:^=>.*\n)+", path.read_text(encoding="utf-8"))[:-1]]
    cases += [(source, False) for source in programs(*map(int, sys.argv[1:] or (1, 300)))]
    peers.finish(f"{len(cases)} programs", list(filter(None, peers.parallel(check, cases))))
