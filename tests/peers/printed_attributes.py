#!/usr/bin/env python3
"""Seeded random numbers, elements, affine maps and locations print as mlir-opt prints them."""
import random
import re
import struct

from peers import ATTRGEN, finish, output

WIDTHS = {"f4E2M1FN": 4, "f6E2M3FN": 6, "f6E3M2FN": 6, "f8E3M4": 8, "f8E4M3": 8, "f8E4M3FN": 8,
          "f8E4M3FNUZ": 8, "f8E4M3B11FNUZ": 8, "f8E5M2": 8, "f8E5M2FNUZ": 8, "f8E8M0FNU": 8,
          "bf16": 16, "f16": 16, "tf32": 19, "f32": 32, "f64": 64}


def float_encodings(chance):
    for name, width in WIDTHS.items():
        values = range(1 << width) if width <= 8 else (
            chance.getrandbits(width) for _ in range(3000))
        yield from (f"0x{value:X} : {name}" for value in values)


def float_literals(chance):
    for name in [*WIDTHS, "f80", "f128"]:
        for _ in range(600):
            reach = chance.choice([1, 3, 6, 12, 45, 330])
            if WIDTHS.get(name, 8) < 8:  # MLIR makes no sense of an infinity that the type lacks
                reach = min(reach, 300)
            digits = chance.randrange(10 ** chance.choice([0, 1, 3, 5, 8, 16, 25]))
            sign = "" if name == "f8E8M0FNU" else chance.choice(["", "-"])
            literal = f"{sign}{chance.randrange(10)}.{digits}e{chance.randint(-reach, reach)}"
            yield f"{literal} : {name}"
        for _ in range(200):  # few bits, so that many lie halfway between two values of the type
            bits = chance.randint(1023 - 20, 1023 + 20) << 52 | chance.getrandbits(4) << 48
            yield f"{struct.unpack('d', struct.pack('Q', bits))[0]:.17e} : {name}"


def integer(chance, sign, width):
    bits = chance.getrandbits(chance.choice([width, chance.randint(1, width)]))
    return bits if sign == "u" else bits - (bits >> (width - 1) << width)


def integers(chance):
    for _ in range(3000):
        sign = chance.choice(["", "s", "u"])
        width = chance.choice([1, 2, 7, 8, 33, 63, 64, 65, 127, 128, 129, 1000])
        yield f"{integer(chance, sign, width)} : {sign}i{width}"


def elements(chance):
    def nested(shape, make):
        if not shape:
            return make()
        return "[" + ", ".join(nested(shape[1:], make) for _ in range(shape[0])) + "]"

    for _ in range(500):
        sign, width = chance.choice(["", "s", "u"]), chance.choice([1, 3, 8, 24, 64, 70])
        shape = [chance.choice([1, 2, 3, 6]) for _ in range(chance.randrange(4))]
        literal = nested(shape, lambda: str(integer(chance, sign, width)))
        yield f"dense<{literal}> : tensor<{''.join(f'{n}x' for n in shape)}{sign}i{width}>"


def affine_expression(chance, depth, symbolic=False):
    if depth == 0 or chance.random() < 0.1:
        return chance.choice(["s0", "s1", "0", "1", "2", "4", "-6"] + ["d0", "d1"] * 3 * (
            not symbolic))
    left = affine_expression(chance, depth - 1, symbolic)
    operator = chance.choice(["+", "+", "-", "*", "floordiv", "ceildiv", "mod", "remainder"])
    if operator in "+-":
        return f"({left} {operator} {affine_expression(chance, depth - 1, symbolic)})"
    right = chance.choice(["1", "2", "2", "3", "4", "8", "-2", "s0", "(s1 + 1)"])
    if operator == "remainder":
        before = chance.choice(["", "s0 * 4 + "])
        return f"({before}{left} - ({left} floordiv {right}) * {right})"
    if operator == "*" and chance.random() < 0.3:
        left, right = right, left
    return f"({left} {operator} {right})"


def affine_maps(chance):
    for _ in range(6000):
        yield f"affine_map<(d0, d1)[s0, s1] -> ({affine_expression(chance, chance.randint(1, 4))})>"


def location(chance, depth):
    if depth == 0:
        return chance.choice(['unknown', '"a"', '"f":1:2', '"f":1:2 to :3', '"f":1:2 to 3:4'])
    parts = [location(chance, chance.randrange(depth)) for _ in range(chance.randint(2, 4))]
    return chance.choice([f"fused[{', '.join(parts)}]", f"fused<1>[{', '.join(parts)}, \"z\"]",
                          f'"n"({parts[0]})', f"callsite({parts[0]} at {parts[1]})"])


def locations(chance):
    return (f"loc({location(chance, 3)})" for _ in range(1000))


def values_in(module):
    """The value on each op, with aliases written out."""
    aliases = {}

    def expand(text):
        return re.sub(r"#[a-z]+\d*\b", lambda use: aliases[use[0]], text)

    for name, value in re.findall(r"^(#\w+) = (.*)$", module, re.MULTILINE):
        aliases[name] = expand(re.sub(r"^loc\((.*)\)$", r"\1", value))
    values = re.findall(r"\{a = (.*)\} : \(\) -> \(\)", module)
    return [expand(re.sub(r"^#loc\d*$", r"loc(\g<0>)", value)) for value in values]


def main():
    chance = random.Random(1)
    kinds = [float_encodings, float_literals, integers, elements, affine_maps, locations]
    cases = [case for kind in kinds for case in kind(chance)]
    module = "".join(f'"t.op"() {{a = {case}}} : () -> ()\n' for case in cases)
    theirs = values_in(output("mlir-opt-22", "--allow-unregistered-dialect",
                              "--mlir-print-local-scope", stdin=module))
    ours = values_in(output(ATTRGEN, "print", "-", stdin=module))
    finish(f"{len(cases)} printed attributes",
           [f"{case}: MLIR prints {wanted}, attrgen {got}"
            for case, wanted, got in zip(cases, theirs, ours, strict=True) if wanted != got])


if __name__ == "__main__":
    main()
