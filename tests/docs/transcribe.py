#!/usr/bin/env python3
"""Turns a Markdown page into a transcript, so that what the page shows is what happens.

    ```LANGUAGE file=PATH     writes the block to PATH
    ```LANGUAGE append=PATH   adds the block to PATH
    ```LANGUAGE from=PATH     each line of the block, but "...", must end up in PATH
    ```console                runs each "$ " line and compares what is printed

A line "..." in a console block stands for the rest of that command's output. Exit statuses are not
shown in a page, so they are not compared. Other blocks are left alone.
"""
import re
import shlex
import sys
from pathlib import Path

BLOCK = re.compile(r"^```(\w*)(?: (\w+)=(\S+))?\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def command(text):
    return "  $ " + "\n  > ".join(text.splitlines()) + "\n"


def here_document(start, body):
    return command(f"{start} <<'END_OF_BLOCK'\n{body}END_OF_BLOCK")


def session(body):
    for step in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
        typed, printed = re.match(r"((?:.*\\\n)*.*\n)((?s:.*))", step).groups()
        lines = printed.splitlines()
        if lines[-1:] == ["..."]:
            lines.pop()
            yield command(f"{{ {typed}}} >.printed 2>&1; head -n {len(lines)} .printed")
        else:
            yield command(f"{{ {typed}}} || true")
        yield from (f"  {line}{'' if line.isascii() else ' (esc)'}\n" for line in map(shown, lines))


def shown(line):
    return line if line.isascii() else line.encode().decode("latin-1").encode(
        "unicode_escape").decode()


def transcript(page):
    excerpts = []
    for language, use, path, body in BLOCK.findall(page):
        quoted = shlex.quote(path)
        if use in ("file", "append"):
            yield command(f"mkdir -p \"$(dirname {quoted})\"")
            yield here_document(f"cat {'>' if use == 'file' else '>>'}{quoted}", body)
        elif use == "from":
            excerpts.append(here_document(f"grep -vxF -e ... -e '' -f {quoted}", body) + "  [1]\n")
        elif language == "console":
            yield from session(body)
    yield from excerpts


if __name__ == "__main__":
    sys.stdout.writelines(transcript(Path(sys.argv[1]).read_text()))
