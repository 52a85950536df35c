#!/usr/bin/env python3
"""Checks that the includes of the given files follow the arrows of docs/architecture.md."""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = re.compile(r'^\s*#include "(\w+)/', re.MULTILINE)


def read_arrows():
    arrows = {}
    page = (ROOT / "docs/architecture.md").read_text()
    for chain in re.findall(r"(?m)^    ([\w, ]+ -> .*)", page):
        steps = [step.split(", ") for step in chain.split(" -> ")]
        for users, used in zip(steps, steps[1:]):
            for user in users:
                arrows.setdefault(user, set()).update(used)
    return arrows


def reach(arrows, layer):
    return {layer}.union(*(reach(arrows, used) for used in arrows.get(layer, ())))


def faults(arrows, path):
    top, *rest = path.parts
    if top == "tests":
        return
    layer = rest[0] if top in ("gen", "runtime") else top
    for used in set(INCLUDE.findall(path.read_text())) - reach(arrows, layer):
        yield f"{path}: {layer} may not include from {used}"


if __name__ == "__main__":
    all_arrows = read_arrows()
    found = [fault for name in sys.argv[1:] for fault in faults(all_arrows, Path(name))]
    sys.exit("\n".join(found) or 0)
