#!/usr/bin/env python3
"""Writes a C table of the files under a folder, which builds them into attrgen."""
import argparse
from pathlib import Path


def byte_rows(data: bytes) -> str:
    rows = (data[start:start + 32] for start in range(0, len(data), 32))
    return "".join("    " + ",".join(map(str, row)) + ",\n" for row in rows)


def table(name: str, header: str, folder: Path, files: list[Path]) -> str:
    text = f'#include "{header}"\n\n'
    entries = ""
    for index, path in enumerate(files):
        data = path.read_bytes()
        text += f"static const unsigned char file_{index}[] = {{\n{byte_rows(data)}    0}};\n"
        entries += (f'    {{"{path.relative_to(folder).as_posix()}", '
                    f"{{(const char *)file_{index}, {len(data)}}}}},\n")
    return (f"{text}\nconst source_embedded {name}_files[] = {{\n{entries}}};\n"
            f"const size_t {name}_file_count = {len(files)};\n")


def escaped(path: Path) -> str:
    return str(path).replace(" ", "\\ ").replace("#", "\\#").replace("$", "$$")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="the table is NAME_files, of NAME_file_count entries")
    parser.add_argument("header", help="where those two are declared")
    parser.add_argument("folder", type=Path)
    parser.add_argument("pattern", help="of the names of the files to take")
    parser.add_argument("output", type=Path)
    parser.add_argument("depfile", type=Path)
    options = parser.parse_args()
    files = sorted(options.folder.rglob(options.pattern))
    options.output.write_text(table(options.name, options.header, options.folder, files))
    # With the folders among the inputs, a new file is noticed too.
    inputs = [*files, options.folder, *sorted(filter(Path.is_dir, options.folder.rglob("*")))]
    options.depfile.write_text(f"{escaped(options.output)}: {' '.join(map(escaped, inputs))}\n")


if __name__ == "__main__":
    main()
