#!/usr/bin/env python3
"""Checks that the includes of the given files follow the arrows of docs/architecture.md.

An arrow joins two layers, as in `verify -> ir`, or two folders of one layer, as in
`ir/op -> ir/value`. A folder that no arrow names counts as part of the folder above it.
"""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = re.compile(r'^\s*#include "([\w/]+)/', re.MULTILINE)


def read_arrows():
    arrows = {}
    page = (ROOT / "docs/architecture.md").read_text()
    for chain in re.findall(r"(?m)^    ([\w/, ]+ -> .*)", page):
        steps = [step.split(", ") for step in chain.split(" -> ")]
        for users, used in zip(steps, steps[1:]):
            for user in users:
                arrows.setdefault(user, set()).update(used)
    return arrows


def reach(arrows, layer):
    return {layer}.union(*(reach(arrows, used) for used in arrows.get(layer, ())))


def nearest_named(arrows, folder):
    named = set(arrows).union(*arrows.values())
    while "/" in folder and folder not in named:
        folder = folder.rpartition("/")[0]
    return folder


def faults(arrows, path):
    if path.parts[0] == "tests":
        return
    folder = re.sub(r"^(gen|runtime)/", "", path.parent.as_posix())
    for included in sorted(set(INCLUDE.findall(path.read_text()))):
        user, used = folder.split("/")[0], included.split("/")[0]
        if user == used:
            user, used = nearest_named(arrows, folder), nearest_named(arrows, included)
            if "/" not in user or "/" not in used:
                continue
        if used not in reach(arrows, user):
            yield f"{path}: {user} may not include from {used}"


if __name__ == "__main__":
    all_arrows = read_arrows()
    found = [fault for name in sys.argv[1:] for fault in faults(all_arrows, Path(name))]
    sys.exit("\n".join(found) or 0)
