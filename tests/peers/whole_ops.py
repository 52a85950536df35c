#!/usr/bin/env python3
"""Changes one thing at a time in whole ops of MLIR's dialects, and compares the first error.

usage: whole_ops.py [--all | FILE_STEM...]      SEED=N in the environment gives other changes
"""
import os
import random
import re
import sys
from collections import Counter
from dataclasses import dataclass, replace

from ods import CRASH, KNOWN_DIFFERENCES, MISSPELT, TYPES, VALUES, first_errors, is_a, op_files
from peers import finish, parallel, verify

USUAL = ["ArithOps", "AsyncOps", "BufferizationOps", "ComplexOps", "ControlFlowOps", "FuncOps",
         "IndexOps", "MathOps", "MemRefOps", "PtrOps", "SCFOps", "ShapeOps", "TensorOps",
         "VectorOps"]
TRIES, CHANGES = 6, 24  # for each op: guesses at a valid instance, and changes to the best one
END = '"t.end"() : () -> ()'
REGIONS = ["", "^bb0:", END, f"^bb0(%in: i32): {END}", f"{END} ^bb1: {END}",
           '"t.use"(%outer) : (i32) -> ()']
# The messages of the checks that ODS makes before it runs traits and hand-written verifiers.
EARLY = re.compile(
    r"'\S+' op (requires (zero|one|a single) (regions?|results?|operands?)$"
    r"|expected \d+ (or more )?(regions$|results$|operands, but found)"
    r"|requires (at least )?\d+ successors? but|requires attribute '\w+'$"
    r"|(attribute|property) '\w+' failed to satisfy constraint: |(operand|result) #\d+ must be .*, "
    r"but got '|(operand|result) group starting at|region #\d+ .*failed to verify constraint"
    r"|\w+ count \(\d+\) does not match|'\w+' attribute cannot have negative)")
# What MLIR asks of all ops, and attrgen does not.
COMMON = re.compile(r"no terminator|empty block|expects graph region")
TRAIT = re.compile(
    r"'\S+' op (requires the same \w+( type)? for all operands and results$"
    r"|requires all operands to have the same type$|expects region #\d+ to have 0 or 1 blocks"
    r"|expects a non-empty block|expects regions to end with|if an? \w+ is non-scalar"
    r"|all non-scalar operands|must be the last operation in the parent block|expects parent op "
    r"|using value defined outside|operands don't have|result type .*(different rank|broadcast)"
    r"|region( #\d+)? should have no arguments)")


@dataclass(frozen=True)
class Instance:
    name: str
    operands: tuple  # a tuple of types for each declared group
    results: tuple
    attributes: tuple  # (name, value), with None for an absent one
    regions: tuple
    successors: int
    segments: tuple  # the names of the attributes that hold the sizes of the groups
    miscount: int = 0  # added to the first of those sizes
    is_last: bool = True
    property: str = ""  # "name = value"

    def __str__(self):
        operands = [kind for group in self.operands for kind in group]
        results = [kind for group in self.results for kind in group]
        sizes = [f"{key} = array<i32: {self.sizes(key)}>" for key in self.segments]
        entries = [f"{name} = {value}" for name, value in self.attributes if value] + sizes
        arguments = ["%outer: i32"] + [f"%a{i}: {kind}" for i, kind in enumerate(operands)]
        op = "".join([
            f"%r:{len(results)} = " if results else "",
            f'"{self.name}"({", ".join(f"%a{i}" for i in range(len(operands)))})',
            f"[{', '.join(['^next'] * self.successors)}]" if self.successors else "",
            f" <{{{self.property}}}>" if self.property else "",
            f" ({', '.join('{%s}' % body for body in self.regions)})" if self.regions else "",
            f" {{{', '.join(entries)}}} : ({', '.join(operands)}) -> ({', '.join(results)})",
            "" if self.is_last else f" {END}", f" ^next: {END}" if self.successors else ""])
        return f'"t.wrap"() ({{^entry({", ".join(arguments)}): {op}}}) : () -> ()'

    def sizes(self, key):
        groups = self.operands if key.startswith("operand") else self.results
        return ", ".join(str(len(group) + self.miscount * (i == 0))
                         for i, group in enumerate(groups))


def with_item(items, index, item):
    return items[:index] + (item,) + items[index + 1:]


class Op:
    """What a record says of an op, and the instances to try."""

    def __init__(self, file, record, types):
        self.file, self.name, self.types = file, file.op_name(record), types
        self.random = random.Random(self.name + os.environ.get("SEED", ""))
        self.operands = list(file.entries(record, "arguments", "TypeConstraint"))
        self.results = list(file.entries(record, "results", "TypeConstraint"))
        self.attributes = dict(file.entries(record, "arguments", "Attr"))
        self.values = {name: file.own_values(attribute) + VALUES
                       for name, attribute in self.attributes.items()}
        self.properties = dict(file.entries(record, "arguments", "Property"))
        self.regions = list(file.entries(record, "regions", "Region"))
        self.successors = list(file.entries(record, "successors", "Successor"))
        self.traits = list(self.flattened(record["traits"]))
        names = [trait.get("trait") for trait in self.traits]
        self.segments = tuple(f"{side.lower()}SegmentSizes" for side in ("Operand", "Result")
                              if f"AttrSized{side}Segments" in names)
        self.unchecked = [item for item in file.coverage["unchecked"] if item["owner"] == self.name]
        self.wrong_types, self.wrong_values = set(), set()

    def flattened(self, references):
        for trait in map(self.file.get, references):
            yield from self.flattened(trait["traits"]) if is_a(trait, "TraitList") else [trait]

    def uniform(self, kind, attributes=()):
        return Instance(self.name, ((kind,),) * len(self.operands), ((kind,),) * len(self.results),
                        attributes, (END,) * len(self.regions), len(self.successors), self.segments)

    def probes(self):
        """Instances whose faults tell which types and values each slot takes."""
        yield from (self.uniform(kind) for kind in self.types)
        for name, values in self.values.items():
            yield from (self.uniform("i32", ((name, value),)) for value in values)

    def learn(self, probe, messages):
        for message in messages:
            if slot := re.search(r"op (operand|result) #(\d+) must be", message):
                kind = (probe.operands + probe.results)[0][0]
                self.wrong_types.add((slot[1], int(slot[2]), kind))
            if "failed to satisfy constraint" in message:
                self.wrong_values.update(probe.attributes)

    def guess(self):
        """An instance whose slots are each right, with one type wherever that fits."""
        slots = [("operand", i) for i in range(len(self.operands))]
        slots += [("result", i) for i in range(len(self.results))]
        order = self.random.sample(self.types, len(self.types))
        chosen = tuple((next((kind for kind in order if (*slot, kind) not in self.wrong_types),
                             "i32"),) for slot in slots)
        attributes = []
        for name, attribute in self.attributes.items():
            fitting = [value for value in self.values[name]
                       if (name, value) not in self.wrong_values and MISSPELT not in value]
            is_needed = fitting and not attribute["isOptional"] and not attribute["defaultValue"]
            attributes.append((name, self.random.choice(fitting) if is_needed else None))
        return replace(self.uniform("i32", tuple(attributes)), operands=chosen[:len(self.operands)],
                       results=chosen[len(self.operands):])

    def all_changes(self, start):
        for side in ("operands", "results"):
            groups = getattr(start, side)
            for i, group in enumerate(groups):
                others = [(kind,) for kind in self.random.sample(self.types, 6)]
                yield from (replace(start, **{side: with_item(groups, i, other)})
                            for other in others + [(), group * 2])
            if not groups:
                yield replace(start, **{side: (("i32",),)})
        for i, (name, _) in enumerate(start.attributes):
            for value in [None, self.values[name][0], *self.random.sample(self.values[name], 2)]:
                yield replace(start, attributes=with_item(start.attributes, i, (name, value)))
        for name in self.properties:
            for value in ["unit", "true", "[1]", "array<i64: 1>", "1 : i32", "64", '"x"']:
                yield replace(start, property=f"{name} = {value}")
        for i in range(len(start.regions)):
            yield from (replace(start, regions=with_item(start.regions, i, r)) for r in REGIONS)
        yield from (replace(start, regions=r) for r in (start.regions[1:], start.regions + ("",)))
        yield from (replace(start, successors=abs(start.successors + step)) for step in (-1, 1))
        yield from (replace(start, miscount=step) for step in (-2, 1) if start.segments)
        if not start.successors:  # else the file could not be read
            yield replace(start, is_last=False)

    def changes(self, start):
        changes = [change for change in dict.fromkeys(self.all_changes(start)) if change != start]
        return self.random.sample(changes, min(CHANGES, len(changes)))

    def is_declared(self, message):
        """Whether a message is that of a check which the op's record declares."""
        summaries = [record.get("summary") or "" for _, record in self.operands + self.results]
        if wanted := re.search(r"#\d+ must be (.*), but got '", message):
            return wanted[1] in summaries
        if wanted := re.search(r"op failed to verify that (.*)", message):
            return wanted[1] in [trait.get("summary", "").strip() for trait in self.traits]
        return bool(EARLY.match(message) or TRAIT.match(message))

    def admits_missing(self, message):
        """Whether coverage lists a part of the kind that the message is about."""
        part = ("condition" if "failed to verify that" in message else
                "property" if message.startswith("invalid properties") else
                "trait" if TRAIT.match(message) else message.split()[2])
        return any(item["part"] == part and (part not in ("condition", "attribute")
                                             or item["name"].strip() in message)
                   for item in self.unchecked)

    def judge(self, instance, theirs, ours):
        """What the two tools made of one instance: a word for the tally, or None if they differ."""
        ours = [message.split("\n")[0].strip() for message in ours]
        if theirs is None:
            return None if ours else "valid"
        if ours[:1] == [theirs]:
            return "same error"
        if "failed to verify that" in theirs and "<*x" in str(instance) and ours:
            return "other error"  # in MLIR, the shape of an unranked type is undefined
        if instance.property and theirs.startswith("invalid properties"):
            return "other error" if ours or self.admits_missing(theirs) else None
        if any(theirs.startswith("'%s' op attribute '%s'" % known) for known in KNOWN_DIFFERENCES):
            return "known difference"
        if "failed to verify that op must appear in" in theirs:
            return "known difference"  # only C++ knows the traits of the op around it
        if self.is_declared(theirs):
            return "listed as unchecked" if self.admits_missing(theirs) else None
        # C++ of the dialect's own objected. If it did so while verifying, the early checks passed.
        is_verifying = theirs.startswith(f"'{self.name}' op ") and not self.has_structural_cpp()
        if is_verifying and any(map(EARLY.match, ours)):
            return None
        if is_verifying and not ours and not self.unchecked and not COMMON.search(theirs):
            return None  # coverage calls the op complete
        return "crash" if theirs == CRASH else "other error"

    def has_structural_cpp(self):
        names = [item["name"] for item in self.unchecked if item["part"] == "trait"]
        return any(is_a(trait, "StructuralOpTrait") and trait["trait"].startswith(tuple(names))
                   for trait in self.traits)


def dialect_types(file):
    """The types of the file's dialects that have no parameters."""
    return [f"!{file.get(record['dialect'])['name']}.{record['mnemonic']}"
            for record in file.instances("TypeDef")
            if record["mnemonic"] and not record["parameters"]["args"]
            and file.get(record["dialect"])["name"] != "builtin"][:8]


def our_errors(file, trials):
    errors = verify(file.path, "".join(f"{instance}\n" for _, instance in trials), "--partial",
                    *file.flags)
    if len(errors) == 1 < len(trials):
        sys.exit(f"the ops made from {file.path.name} could not be read: {errors}")
    return [errors.get(line + 1, []) for line in range(len(trials))]


def compare_file(file):
    types = TYPES + dialect_types(file)
    ops = [Op(file, record, types) for record in file.instances("Op")]
    probes = [(op, probe) for op in ops for probe in op.probes()]
    for (op, probe), messages in zip(probes, our_errors(file, probes)):
        op.learn(probe, messages)

    guesses = [(op, guess) for op in ops
               for guess in dict.fromkeys(op.guess() for _ in range(TRIES))]
    verdicts = first_errors([str(guess) for _, guess in guesses])
    # An op that only its hand-written verifier rejects still shows every check before that one.
    starts = {op: guess for (op, guess), error in zip(guesses, verdicts)
              if error and error.startswith(f"'{op.name}' op ") and not op.is_declared(error)}
    starts |= {op: guess for (op, guess), error in zip(guesses, verdicts) if error is None}
    changes = [(op, change) for op, start in starts.items() for change in op.changes(start)]
    verdicts += first_errors([str(change) for _, change in changes])

    tally, problems = Counter(ops=len(ops), changed=len(starts)), []
    trials = guesses + changes
    for (op, instance), theirs, ours in zip(trials, verdicts, our_errors(file, trials)):
        if word := op.judge(instance, theirs, ours):
            tally[word] += 1
        else:
            problems.append(f"{instance}\n    mlir-opt: {theirs}\n    attrgen: {ours[:2]}")
    return tally, problems


def main():
    stems = [] if sys.argv[1:] == ["--all"] else sys.argv[1:] or USUAL
    known = [file for file in op_files(stems) if file.path.stem != "VCIXOps"]  # to mlir-opt
    results = parallel(compare_file, known)
    tally = sum((counts for counts, _ in results), Counter())
    problems = [problem for _, found in results for problem in found]
    if not tally["valid"] or not tally["same error"]:
        problems.append("no instance was both made and judged")
    finish("whole ops (" + ", ".join(f"{word}: {n}" for word, n in tally.items()) + ")", problems)


if __name__ == "__main__":
    main()
