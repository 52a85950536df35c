#!/usr/bin/env python3
"""Prints the man page. What it says of each command is that command's --help."""
import re
import subprocess
import sys

HEAD = r""".TH ATTRGEN 1 "" "{version}" "User Commands"
.SH NAME
attrgen \- compile attribute constraints from TableGen to C
.SH SYNOPSIS
.B attrgen
.I COMMAND
.RI [ OPTION ...]
.IR FILE ...
.SH DESCRIPTION
attrgen reads op definitions and rules, written in TableGen as for MLIR's ODS, and turns them into
C predicates and verifiers that link against libattrgen.
It also checks MLIR text and TensorFlow graphs against them directly.
Options may stand anywhere after the command, and \- names standard input.
.SH COMMANDS
"""

TAIL = r""".SH EXIT STATUS
.TP
0
Fine. There may have been warnings.
.TP
1
The input has errors. For diff, the new rules may reject more.
.TP
2
The job could not be done: a wrong command line, a file that cannot be read or written,
no C compiler or, for a command that runs the rules, errors in them.
.SH ENVIRONMENT
.TP
.B ATTRGEN_CC
The C compiler for verify, print, examples and diff, in place of cc: one program, without arguments.
.TP
.B TMPDIR
Where they compile, in place of /tmp. It must allow execution.
.TP
.B XDG_CACHE_HOME
Where verify and print keep compiled rules, in place of \(ti/.cache.
.TP
.B NO_COLOR
If it is set and not empty, diagnostics have no colour.
.SH FILES
.TP
.I share/attrgen/prelude
The .td files that are built into attrgen, for editors and for reading.
"""


def output(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def roff(text: str) -> str:
    escaped = text.replace("\\", r"\e").replace("-", r"\-")
    return re.sub(r"^(?=[.'])", r"\\&", escaped, flags=re.MULTILINE)


def section(help_text: str) -> str:
    usage, about, options, example = help_text.split("\n\n")
    text = f".SS {roff(usage.removeprefix('usage: '))}\n{roff(about)}\n"
    for option, meaning in re.findall(r"^ +(-.*?)\s{2,}(.*)", options, flags=re.MULTILINE):
        text += f".TP\n.B {roff(option)}\n{roff(meaning)}\n"
    return f"{text}.PP\nExample:\n.IP\n.EX\n{roff(example.splitlines()[1].strip())}\n.EE\n"


def main(tool: str) -> None:
    commands = re.findall(r"^  (\w+)  ", output(tool, "--help"), flags=re.MULTILINE)
    sections = "".join(section(output(tool, command, "--help")) for command in commands)
    sys.stdout.write(HEAD.format(version=output(tool, "--version").strip()) + sections + TAIL)


if __name__ == "__main__":
    main(sys.argv[1])
