#!/usr/bin/env python3
"""usage: random_sets.py RULES.td CASES.h

Writes string sets from a fixed seed, as TableGen and as the table that string_sets.c trusts.
"""
import random
import sys
from itertools import product
from pathlib import Path

# Few letters make near twins. The sizes straddle each point at which the look-up changes its form.
ALPHABETS = [b"ab", b"a\0", bytes(range(1, 256)).replace(b"\r", b"")]
SIZES = [(0, 3), (1, 9), (4, 4), (4, 13), (29, 32), (0, 40), (33, 70)]
COUNTS = [1, 2, 9, 60]
ESCAPES = {ord('"'): b'\\"', ord("\\"): b"\\\\", ord("\n"): b"\\n"}


def make_set(chance, alphabet, sizes, count):
    stem = bytes(chance.choices(alphabet, k=sizes[1]))
    cases = {}
    for _ in range(count):
        case = bytearray(stem[:chance.randint(*sizes)])
        for _ in range(chance.randint(1, 4) if case else 0):
            case[chance.randrange(len(case))] = chance.choice(alphabet)
        cases[bytes(case)] = None
    return list(cases)


def in_tablegen(case):
    return b'"' + b"".join(ESCAPES.get(byte, bytes([byte])) for byte in case) + b'"'


def in_c(case):
    return 'AG_STR_INIT("%s")' % "".join("\\%03o" % byte for byte in case)


def main():
    chance = random.Random(1)
    shapes = [*product(ALPHABETS, SIZES, COUNTS), (ALPHABETS[2], (2, 12), 1000)]
    sets = [make_set(chance, *shape) for shape in shapes]
    sets.append([b"aaaaa", b"baaaaa", b"z" * 40])  # two have an equal size xor first word
    sets.append([b"baaaa", b"aaaaaa"])  # they have an equal size plus first word
    sets += [make_set(chance, ALPHABETS[0], (3, longest), 9) for longest in (8, 20, 24, 28)]
    sets += [[b"a" * size for size in range(width + 1)] for width in (16, 24, 32)]
    # They differ only in the top bytes of two words, so no factor parts their keys.
    pairs = product(range(65, 85), repeat=2)
    sets.append([b"a" * 11 + bytes([x, 97, 97, 97, y]) for x, y in pairs])
    Path(sys.argv[1]).write_bytes(b'include "attrgen.td"\n' + b"".join(
        b"def Set%d : AnyStrAttrOf<[%s]>;\n" % (number, b", ".join(map(in_tablegen, cases)))
        for number, cases in enumerate(sets)))
    Path(sys.argv[2]).write_text("#define SETS(X) \\\n" + "".join(
        "  X(set%d, %s) \\\n" % (number, ", ".join(map(in_c, cases)))
        for number, cases in enumerate(sets)) + "\n")


if __name__ == "__main__":
    main()
