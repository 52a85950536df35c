"""attrgen gives the records that llvm-tblgen gives for every .td file of MLIR that stands alone."""
import re

import peers
from language import difference, records

ANONYMOUS = re.compile(r"anonymous_\d+")


class Unnumbered:
    """Rewrites records so that an anonymous one is known by its contents, not by its number."""

    def __init__(self, table):
        self.table, self.digests = table, {}

    def digest(self, name):
        if name not in self.digests:
            self.digests[name] = hash(repr(self.record(name)))
        return self.digests[name]

    def value(self, value):
        if isinstance(value, str):
            return ANONYMOUS.sub("anonymous", value)
        if isinstance(value, list):
            return [self.value(item) for item in value]
        if not isinstance(value, dict):
            return value
        if value["kind"] == "def":
            return self.digest(value["def"]) if ANONYMOUS.fullmatch(value["def"]) else value["def"]
        if value["kind"] == "dag":
            return self.value([value["operator"], value.get("name"), value["args"]])
        return "unresolved"

    def record(self, name):
        return {key: self.value(value) for key, value in self.table[name].items() if key != "!locs"}

    def named(self):
        return {name: self.record(name) for name in self.table
                if name[0] != "!" and not ANONYMOUS.search(name)}


def compare(path):
    arguments = ("-I", peers.INCLUDE, "-I", path.parent, path)
    theirs = records("llvm-tblgen-22", "--dump-json", *arguments, source="")
    if not isinstance(theirs, dict):
        return None
    ours = records(peers.ATTRGEN, "records", *arguments, source="")
    if not isinstance(ours, dict):
        return f"{path.name}: {ours.stderr[:300]}"
    problem = difference(Unnumbered(ours).named(), Unnumbered(theirs).named())
    return f"{path.name}: {problem}" if problem else ""


if __name__ == "__main__":
    found = peers.parallel(compare, sorted((peers.INCLUDE / "mlir").rglob("*.td")))
    compared = [problem for problem in found if problem is not None]
    problems = list(filter(None, compared))
    if len(compared) < 0.8 * len(found):
        problems.append(f"llvm-tblgen read only {len(compared)} of {len(found)} files")
    peers.finish(f"{len(compared)} files", problems)
