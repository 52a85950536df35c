"""MLIR's own op files as the differential tests see them, and mlir-opt's verdict on one op."""
import json
import re
from functools import cached_property

from peers import ATTRGEN, HERE, INCLUDE, output, run, tblgen_records

TYPES = """i1 i8 i16 i32 i64 si32 ui8 index f16 bf16 f32 f64 f8E5M2 none complex<f32> complex<i32>
    tuple<i32> tuple<tuple<f32>> vector<f32> vector<4xi1> vector<4xi32> vector<4xf32> vector<2xf16>
    vector<2x4xf32> vector<[4]xf32> tensor<f32> tensor<4xi1> tensor<4xi32> tensor<4xindex>
    tensor<4xf32> tensor<1xf32> tensor<?xf32> tensor<2x4xf32> tensor<1x1x1x1xf32> tensor<*xf32>
    memref<f32> memref<4xi32> memref<4xf32> memref<?x4xf32> memref<*xf32>""".split()
VALUES = ["unit", "true", "1.0 : f32", "1.0", '""', '"x"', '"x" : i32', "@a", "@a::@b", "i32",
          "tensor<f32>", "() -> ()", "[]", "[1]", "[1, 2]", "[1, 2, 3]", "[1 : i32]", '["x"]',
          "[@a]", "[{}]", "[true]", "[[1]]", "[i32]", "[1.0 : f32]", "{}", "array<i32: 1>",
          "array<i32: 0>", "array<i64>", "array<i64: 1, 1>", "array<i64: 1, 2>",
          "array<i64: 2, -1, 0, 4>", "array<i1: true>", "dense<1> : tensor<2xi64>",
          "dense<1> : tensor<2xi32>", "dense<1> : tensor<2xindex>", "dense<1.0> : tensor<2xf32>",
          "affine_map<(d0) -> (d0)>", "1 : i8", "1 : i16", "1 : ui32", "1 : si32", "1 : index",
          "-2147483648 : i32", "4294967295 : ui32", "-9223372036854775808 : i64",
          *(f"{number} : {kind}" for number in range(-1, 5) for kind in ("i32", "i64"))]
MISSPELT = "no_such_case"
CRASH = "mlir-opt crashed"
# Attributes that only mlir-opt rejects: a graph type, which it prints as a function type and cannot
# read back, and a default that breaks its own constraint.
KNOWN_DIFFERENCES = {("spirv.ARM.Graph", "function_type"),
                     ("transform.structured.pack_greedily", "static_matmul_packed_sizes")}


class OpFile:
    """One of MLIR's op files, with the records that llvm-tblgen finds in it."""

    def __init__(self, name):
        self.path = INCLUDE / name
        self.flags = ("-I", INCLUDE, "-I", self.path.parent)

    @cached_property
    def records(self):
        return tblgen_records(*self.flags, self.path)

    @cached_property
    def coverage(self):
        return json.loads(output(ATTRGEN, "coverage", "--format", "json", *self.flags, self.path))

    def get(self, reference):
        return self.records[reference["def"]]

    def instances(self, class_name):
        return [self.records[name] for name in self.records["!instanceof"].get(class_name, [])]

    def op_name(self, op):
        return f"{self.get(op['opDialect'])['name']}.{op['opName']}"

    def entries(self, op, dag, class_name):
        """(name, constraint) for the entries of one of the op's dags that are of a class."""
        for reference, name in op[dag]["args"]:
            record = self.get(reference)
            if is_a(record, "OpVariable"):
                record = self.get(record["constraint"])
            if is_a(record, class_name) and not is_a(record, "DerivedAttr"):
                yield name or "", record

    def predicate_text(self, reference):
        predicate = self.get(reference)
        children = map(self.predicate_text, predicate.get("children", []))
        return predicate.get("predExpr", "") + "".join(children)

    def own_values(self, attribute):
        """The numbers in a constraint, their neighbours, and the first cases of its enum."""
        text = self.predicate_text(attribute["predicate"])
        while attribute.get("baseAttr") and "enum" not in attribute:
            attribute = self.get(attribute["baseAttr"])
        enum = self.get(attribute["enum"]) if "enum" in attribute else attribute
        cases = [self.get(case) for case in enum.get("enumerants") or []][:3]
        forms = {"`<` $value `>`": "#{}.{}<{}>", "$value": "#{}<{} {}>"}
        if "enum" in attribute and attribute["assemblyFormat"] in forms:
            dialect = self.get(attribute["dialect"])["name"]
            return [forms[attribute["assemblyFormat"]].format(dialect, attribute["mnemonic"], word)
                    for word in [case["str"] for case in cases] + [MISSPELT]]
        numbers = [int(n) for n in re.findall(r"(?:[<>=]=|[<>]) (\d{1,9})\b", text)[:3]]
        return [f"{number + step} : {kind}" for number in numbers + [c["value"] for c in cases]
                for step in (0, -1, 1) for kind in ("i32", "i64")]


def is_a(record, class_name):
    return class_name in record["!superclasses"]


def op_files(stems=()):
    """The op files with these names, or all of them."""
    files = map(OpFile, (HERE / "op_files.txt").read_text().split())
    return [file for file in files if not stems or file.path.stem in stems]


def first_errors(lines, registered_only=False):
    """For each line, read as a file of its own: mlir-opt's first error, None, or CRASH."""
    done = run("mlir-opt-22", "--split-input-file", "--mlir-disable-threading",
               f"--allow-unregistered-dialect={int(not registered_only)}",
               "--mlir-print-op-generic", "--mlir-print-op-on-diagnostic=false",
               stdin="\n// -----\n".join(lines))
    if done.returncode not in (0, 1):
        half = len(lines) // 2
        return [error for part in (lines[:half], lines[half:])
                for error in first_errors(part, registered_only)] if half else [CRASH]
    errors = {}
    for line, message in re.findall(r"(?m)<stdin>:(\d+)(?: offset :\d+)?:\d+: error: (.*)",
                                    done.stderr):
        errors.setdefault(int(line) // 2, message.strip())
    printed = done.stdout.split("// -----")
    return [errors.get(index, None if printed[index].strip() else "rejected without a message")
            for index in range(len(lines))]
