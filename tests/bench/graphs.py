#!/usr/bin/env python3
"""usage: graphs.py BUILD_FOLDER [REGISTRY]

Measures the checking of TensorFlow graphs and prints Markdown tables. REGISTRY is TensorFlow's op
registry. Without it, one of the same size is made up: 1,897 ops with some 5,650 attributes, which
share 124 sets of types and 45 sets of strings.
"""
import os
import random
import sys
import tempfile
from pathlib import Path

from measure import duration, heading, in_turn, peak_mebibytes, row, run

HERE = Path(__file__).resolve().parent
MODEL = HERE / "mobilenet_v2.pb"
OP_COUNT = 1897
WEIGHT_BYTES = 500_000_000

# Inputs of the model's ops.
MODEL_OPS = {"AddV2": 2, "BiasAdd": 2, "Const": 0, "Conv2D": 2, "DepthwiseConv2dNative": 2,
             "Identity": 1, "MatMul": 2, "Mean": 2, "Mul": 2, "NoOp": 0, "Pad": 2,
             "Placeholder": 0, "ReadVariableOp": 1, "Relu6": 1, "Rsqrt": 1, "Softmax": 1, "Sub": 2}
MODEL_ATTRS = {"T": "type", "Tidx": "type", "Tpaddings": "type", "dtype": "type", "shape": "shape",
               "value": "tensor", "strides": "list(int)", "dilations": "list(int)",
               "explicit_paddings": "list(int)", "padding": "string", "data_format": "string",
               "use_cudnn_on_gpu": "bool", "transpose_a": "bool", "transpose_b": "bool",
               "grad_a": "bool", "grad_b": "bool", "keep_dims": "bool"}
ANY_VALUE = {"type": "type: DT_FLOAT", "shape": "shape {}", "tensor": "tensor { dtype: DT_BOOL }",
             "list(int)": "list {}", "string": 's: ""', "bool": "b: true"}


def op_def(name, inputs, attrs):
    arguments = "".join(f' input_arg {{ name: "x{i}" }}' for i in range(inputs))
    return f'op {{ name: "{name}"{arguments} output_arg {{ name: "y" }} {" ".join(attrs)} }}\n'


def attr_def(name, kind, more=""):
    return f'attr {{ name: "{name}" type: "{kind}" {more} }}'


def made_up_registry():
    dice = random.Random(1)
    types = [dice.sample(range(1, 24), dice.randint(1, 19)) for _ in range(124)]
    words = [[f"WORD_{i}_{j}" for j in range(dice.randint(2, 5))] for i in range(45)]
    kinds = [(25, lambda: ("type", f"allowed_values {{ list {{ type: {dice.choice(types)} }} }}")),
             (6, lambda: ("string", f"allowed_values {{ list {{ s: {dice.choice(words)} }} }}")),
             (8, lambda: ("type", "")), (7, lambda: ("list(type)", "has_minimum: true minimum: 1")),
             (11, lambda: ("bool", "default_value { b: true }")), (7, lambda: ("string", "")),
             (10, lambda: ("int", f"default_value {{ i: {dice.randrange(40)} }}")),
             (7, lambda: ("list(int)", "")), (4, lambda: ("float", "default_value { f: 0.5 }")),
             (4, lambda: ("list(shape)", "")), (2, lambda: ("func", ""))]
    weights, makers = zip(*kinds)
    optional = [attr_def(name, kind, f"default_value {{ {ANY_VALUE[kind]} }}")
                for name, kind in MODEL_ATTRS.items()]
    text = "".join(op_def(name, inputs, optional) for name, inputs in MODEL_OPS.items())
    for i in range(OP_COUNT - len(MODEL_OPS)):
        names = dice.sample(range(700), dice.choice([0, 1, 1, 2, 3, 4, 8]))
        attrs = [attr_def(f"a{name}", *dice.choices(makers, weights)[0]()) for name in names]
        if i % 5 == 0:
            attrs.append(attr_def("N", "int") + ' input_arg { name: "list" number_attr: "N" }')
        text += op_def(f"Op{i}", dice.choice([1, 1, 2, 3, 5]), attrs)
    return text


def varint(number):
    return bytes([number & 0x7f | 0x80]) + varint(number >> 7) if number > 0x7f else bytes([number])


def field(number, *parts):
    if isinstance(parts[0], int):
        return varint(number << 3) + varint(parts[0])
    return b"".join([varint(number << 3 | 2), varint(sum(map(len, parts))), *parts])


def node(name, op, inputs, **attrs):
    return field(1, field(1, name.encode()), field(2, op.encode()),
                 *(field(3, source.encode()) for source in inputs),
                 *(field(5, field(1, key.encode()), field(2, attrs[key])) for key in attrs))


def frozen_graph(path, tensors, data_field):
    """`data_field` is 4 for tensor_content, 5 for float_val and 13 for half_val."""
    size = WEIGHT_BYTES // tensors
    block, dtype, count = random.Random(1).randbytes(1000), 1, size // 4
    if data_field == 13:  # small weights of each sign, which take two bytes and three
        block, dtype, count = (varint(0x2345) + varint(0xa345)) * 200, 19, size * 2 // 5
    with path.open("wb") as out:
        for i in range(tensors):
            data = (varint(128 + i) + block[2:]) * (size // len(block))
            tensor = field(8, field(1, dtype), field(2, field(2, field(1, count))),
                           field(data_field, data))
            out.write(node(f"w{i}", "Const", [], dtype=field(6, dtype), value=tensor))
    return path


def chain(path, count):
    nodes = (node(f"block{i // 10}/add{i}", "AddV2", [f"block{(i - 1) // 10}/add{i - 1}", "x"],
                  T=field(6, 1)) for i in range(1, count))
    sources = [node(name, "Placeholder", [], dtype=field(6, 1)) for name in ("x", "block0/add0")]
    path.write_bytes(b"".join([*sources, *nodes]))
    return path


def build_checker(build, rules, checker):
    run(build / "attrgen", "gen", "--main", rules, "-o", checker.with_suffix(".c"))
    run("cc", "-O2", "-DAG_WITH_GRAPHDEF", "-I", HERE.parents[1] / "runtime/include",
        checker.with_suffix(".c"), build / "runtime/graphdef/libattrgen-graphdef.a",
        build / "runtime/libattrgen.a", "-lprotobuf-c", "-pthread", "-o", checker)


def main(build, registry, work):
    rules, checker = work / "tensorflow.td", work / "checker"
    if not registry:
        registry = work / "ops.pbtxt"
        registry.write_text(made_up_registry())
    rules.write_text(run(build / "attrgen", "import", registry).stdout)
    build_checker(build, rules, checker)

    heading("Work", "Time")
    jobs = {"`attrgen import` of the registry": [build / "attrgen", "import", registry],
            "`attrgen verify` of MobileNetV2, C compilation included":
                [build / "attrgen", "verify", "--no-cache", rules, MODEL],
            "The same, with the rules in the cache": [build / "attrgen", "verify", rules, MODEL],
            "A prebuilt checker on MobileNetV2": [checker, MODEL]}
    for title, seconds in zip(jobs, in_turn(*jobs.values())):
        row(title, duration(seconds))

    heading("Graph, for the prebuilt checker", "File", "Time", "Peak memory", "Times the file")
    graph = work / "graph.pb"
    for title, write in [("One tensor", lambda: frozen_graph(graph, 1, 4)),
                         ("500 tensors", lambda: frozen_graph(graph, 500, 4)),
                         ("500 tensors in `float_val`", lambda: frozen_graph(graph, 500, 5)),
                         ("500 tensors in `half_val`", lambda: frozen_graph(graph, 500, 13)),
                         ("20,000 nodes, no weights", lambda: chain(graph, 20_000)),
                         ("200,000 nodes, no weights", lambda: chain(graph, 200_000))]:
        size = write().stat().st_size
        peak = peak_mebibytes(checker, graph) * 2**20
        row(title, f"{size / 1e6:.1f} MB", duration(*in_turn([checker, graph], rounds=5)),
            f"{peak / 1e6:.1f} MB", f"{peak / size:.2f}")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory(dir=".") as folder:
        os.environ["XDG_CACHE_HOME"] = str(Path(folder).resolve())
        main(Path(sys.argv[1]), sys.argv[2] if sys.argv[2:] else None, Path(folder).resolve())
