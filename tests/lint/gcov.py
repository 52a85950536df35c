#!/usr/bin/env python3
"""Reports line and branch coverage by top folder, and fails if lines fall short of the goal."""
import json
import subprocess
import sys
from pathlib import Path

GOALS = {"grammar/": 90, "gen/": 90, "runtime/": 95}


def percent(files, kind):
    return 100 * sum(f[f"{kind}_covered"] for f in files) / sum(f[f"{kind}_total"] for f in files)


def main(build):
    report = build / "coverage"
    report.mkdir(exist_ok=True)
    subprocess.run(["gcovr", "-j2", "--root", ".", *(f"--filter={folder}" for folder in GOALS),
                    "--gcov-ignore-parse-errors", "--html-details", report / "index.html",
                    "--txt", report / "missed.txt", "--json-summary", report / "summary.json",
                    build], check=True)
    files = json.loads((report / "summary.json").read_text())["files"]
    falls_short = False
    print(f"{'':10}{'lines':>8}{'goal':>6}{'branches':>10}")
    for folder, goal in GOALS.items():
        inside = [f for f in files if f["filename"].startswith(folder)]
        lines = percent(inside, "line")
        falls_short |= lines < goal
        print(f"{folder:10}{lines:7.1f}%{goal:5}%{percent(inside, 'branch'):9.1f}%")
    print(f"File by file: {report}/index.html and {report}/missed.txt")
    return falls_short


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
