"""Gives the real make and ninja a depfile for each ASCII character in a file's name.

A tool reads a depfile rightly if it sees no work at first, and work once the included file is
newer or gone. Where it does not, attrgen must have warned. Prints the names that it warned of.
"""
import os
import subprocess
from pathlib import Path

NAMES = [f"a{chr(code)}b" for code in range(1, 128) if chr(code) not in "/\n\r\t"
         and not chr(code).isalnum()] + ["aéb", "a(b)", "a:", "a&", "a ", "a\\ b", "a\\;b", "a\\#b"]
COMMANDS = {"Make": ["make", "-rq"], "Ninja": ["ninja", "-n"]}


def has_work(tool: str) -> object:
    """True or False, or None if the tool complains."""
    done = subprocess.run(COMMANDS[tool], capture_output=True, check=False)
    if done.stderr:
        return None
    return done.returncode == 1 if tool == "Make" else b"no work" not in done.stdout


Path("Makefile").write_text("out.c:\n\ttrue\ninclude out.d\n")
Path("build.ninja").write_text(
    "rule r\n command = true\n generator = 1\n depfile = out.d\nbuild out.c: r\n")
misread: dict[str, list[str]] = {tool: [] for tool in COMMANDS}
for name in NAMES:
    literal = name.replace("\\", "\\\\").replace('"', '\\"')
    Path("main.td").write_text(f'include "{literal}"\n', encoding="utf-8")
    Path(name).touch()
    for path in name, "main.td":
        os.utime(path, (1000, 1000))
    warnings = subprocess.run(["attrgen", "gen", "main.td", "-o", "out.c", "-d", "out.d"],
                              capture_output=True, check=True).stderr.decode()
    os.utime("out.c", (2000, 2000))
    at_first = {tool: has_work(tool) for tool in COMMANDS}
    os.utime(name, (3000, 3000))
    when_newer = {tool: has_work(tool) for tool in COMMANDS}
    os.remove(name)
    for tool in COMMANDS:
        is_right = (at_first[tool], when_newer[tool], has_work(tool)) == (False, True, True)
        is_warned_of = f"for {tool}," in warnings
        assert is_right or is_warned_of, (tool, name)
        if is_warned_of and name.isprintable():
            misread[tool].append(name)
for tool, names in misread.items():
    print(f"{tool}:", *names, sep="  ")
