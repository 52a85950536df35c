"""What the differential tests share: where the tools are, and how to run them."""
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
ATTRGEN = os.environ.get("ATTRGEN", ROOT / "build" / "attrgen")


def run(*command, stdin=""):
    return subprocess.run([str(word) for word in command], input=stdin, capture_output=True,
                          encoding="utf-8", errors="replace", timeout=600)


def output(*command, stdin=""):
    """The standard output of a command that must succeed."""
    done = run(*command, stdin=stdin)
    if done.returncode:
        sys.exit(f"{command[0]} failed with status {done.returncode}:\n{done.stderr[:2000]}")
    return done.stdout


INCLUDE = Path(output("llvm-config-22", "--includedir").strip())


def parallel(function, items):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(function, items))


def tblgen_records(*arguments, stdin=""):
    return json.loads(output("llvm-tblgen-22", "--dump-json", *arguments, stdin=stdin))


def verify(rules, module, *flags, key=None):
    """attrgen's errors for the text `module`: a list for each line, or each line and `key`."""
    done = run(ATTRGEN, "verify", "--format", "json", *flags, rules, "-", stdin=module)
    if done.returncode not in (0, 1):
        sys.exit(f"attrgen verify {rules} failed:\n{done.stderr[:2000]}")
    errors = {}
    for diagnostic in map(json.loads, done.stdout.splitlines()):
        if diagnostic["severity"] == "error":
            place = (diagnostic["line"], diagnostic.get(key)) if key else diagnostic["line"]
            errors.setdefault(place, []).append(diagnostic["message"])
    if done.returncode != bool(errors):
        sys.exit(f"attrgen verify {rules} gave {len(errors)} errors and status {done.returncode}")
    return errors


def finish(summary, problems):
    """Prints the outcome and exits, with status 1 if there are problems."""
    for problem in problems[:int(os.environ.get("SHOW", 30))]:
        print(" ", problem)
    print(f"{summary}: {len(problems)} differences" if problems else f"{summary}: ok")
    sys.exit(bool(problems))
