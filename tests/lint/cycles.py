#!/usr/bin/env python3
"""cycles.py BUILD: checks that the generator's source files do not call each other in a cycle.

Calls are read from the symbols of the object files. Only a recursive grammar excuses a cycle, so
one must stay inside a folder, and gen/model has none.
"""
import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WITH_SUBFOLDERS = ("grammar/", "gen/records/")
WITHOUT_CYCLES = "gen/model/"


def objects(build):
    for entry in json.loads((build / "compile_commands.json").read_text()):
        if entry["output"].startswith("gen/libgenerator.a.p/"):
            source = (build / entry["file"]).resolve()
            home = build if build in source.parents else ROOT
            yield source.relative_to(home).as_posix(), build / entry["output"]


def read_calls(build):
    homes, uses = {}, defaultdict(set)
    for source, path in objects(build):
        for line in subprocess.check_output(["nm", "-Pg", path], text=True).splitlines():
            name, kind = line.split()[:2]
            if kind == "U":
                uses[source].add(name)
            elif kind == "T":
                homes[name] = source
    return {source: {homes[name] for name in names if name in homes}
            for source, names in uses.items()}


def reach(calls, source):
    found, pending = set(), [source]
    while pending:
        new = calls.get(pending.pop(), set()) - found
        found |= new
        pending += new
    return found


def cycles(calls):
    reached = {source: reach(calls, source) for source in calls}
    return {frozenset(other for other in reached[source] if source in reached.get(other, ()))
            for source in calls if source in reached[source]}


def is_excused(cycle):
    if any(source.startswith(WITHOUT_CYCLES) for source in cycle):
        return False
    return (len({Path(source).parent for source in cycle}) == 1
            or any(all(source.startswith(top) for source in cycle) for top in WITH_SUBFOLDERS))


if __name__ == "__main__":
    graph = read_calls(Path(sys.argv[1]).resolve())
    found = sorted("these files call each other in a cycle: " + " ".join(sorted(cycle))
                   for cycle in cycles(graph) if not is_excused(cycle))
    sys.exit("\n".join(found) or (0 if graph else "no object files were found"))
