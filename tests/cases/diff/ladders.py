"""Runs `attrgen diff` on each step of ladders.txt, up and down, and prints the wrong verdicts."""
import json
import subprocess
import sys

steps = []
for ladder in open(sys.argv[1]).read().split("\n\n"):
    rungs = [(height, constraint) for height, line in enumerate(ladder.splitlines())
             if not line.startswith("#")
             for constraint in line.split(" = ")]
    for low, high in zip(rungs, rungs[1:]):
        steps += [(low[1], high[1], "proved"),
                  (high[1], low[1], "proved" if low[0] == high[0] else "breaking")]
for side, path in enumerate(["old.td", "new.td"]):
    with open(path, "w") as out:
        out.write('include "attrgen.td"\ninclude "attrgen/cel.td"\n')
        out.write('def D : Dialect { let name = "d"; }\n')
        for i, step in enumerate(steps):
            out.write(f'def Op{i} : Op<D, "n{i}"> {{ let arguments = (ins {step[side]}:$a); }}\n')
done = subprocess.run(["attrgen", "diff", "--format", "json", "old.td", "new.td"],
                      capture_output=True, text=True)
assert done.returncode == 1, done.stderr
verdicts = {finding["op"]: finding["verdict"]
            for finding in map(json.loads, done.stdout.splitlines())}
for i, (old, new, expected) in enumerate(steps):
    if verdicts.get(f"d.n{i}", "proved") != expected:
        print(f"{old} -> {new}: {verdicts.get(f'd.n{i}', 'proved')}")
