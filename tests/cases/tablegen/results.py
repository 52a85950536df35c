"""Prints a file of TableGen programs again, with what attrgen makes of each on lines after it.

Those lines start with "=>". To add a test, write the program and a bare "=>", and keep the output.
"""
import json
import re
import subprocess
import sys


def spelt(value):
    if isinstance(value, dict):
        return value["printable"].replace("\n", "\\n")
    if isinstance(value, list):
        return "[" + ", ".join(map(spelt, value)) + "]"
    return "?" if value is None else json.dumps(value, ensure_ascii=False)


def results(source):
    done = subprocess.run(["attrgen", "records", "-"], input=source.strip("\n") + "\n",
                          capture_output=True, encoding="utf-8")
    yield from re.findall(r"(?m)^(?:<stdin>:)?((?:\d+:\d+: )?(?:error|note): .*)", done.stderr)
    if done.returncode != ("error: " in done.stderr):
        yield f"status {done.returncode}: {done.stderr}"
    for name, record in json.loads(done.stdout or "{}").items():
        if not name.startswith("!"):
            fields = [f"{key} = {spelt(value)}" for key, value in record.items() if key[0] != "!"]
            parents = "".join(" " + parent for parent in record["!superclasses"])
            yield name + (parents and " :" + parents) + "".join("; " + field for field in fields)


with open(sys.argv[1], encoding="utf-8") as programs:
    for program in re.split(r"(?m)(?:^=>.*\n)+", programs.read())[:-1]:
        lines = [f"=> {line}".rstrip() + "\n" for line in results(program)] or ["=> no records\n"]
        sys.stdout.buffer.write((program + "".join(lines)).encode())
