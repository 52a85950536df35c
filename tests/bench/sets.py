"""Looking a string up in a set, against ODS's chain of comparisons, gperf and re2c."""
import random
import statistics
from pathlib import Path

from measure import duration, heading, ratio, row, run
from sides import ATTRGEN, CC, CXX, HERE, RUNTIME

PARTS = """MIN MAX HALF LEFT RIGHT RELU TANH SUM MEAN SCALED FIRST EVEN ZERO UP AWAY SIGN BIT NCHW
           NHWC VECT""".split()
REAL_SETS = {3: "SAME VALID EXPLICIT",
             8: "bilinear nearest bicubic area lanczos3 lanczos5 gaussian mitchellcubic"}

SOURCES = {
    "chain.cpp": """#include "llvm/ADT/StringRef.h"
        extern "C" int chain(const char *text, size_t size) {
          llvm::StringRef value(text, size);
          return (value == WORDS) - 1;
        }""",
    "gperf.gperf": """%{\n#include <string.h>\n%}\n%%\nWORDS\n%%
        int gperf(const char *text, size_t size) { return (in_word_set(text, size) != 0) - 1; }""",
    "re2c.re": r"""#include <stddef.h>
        int re2c(const char *text, size_t size) {
          const unsigned char *YYCURSOR = (const void *)text, *YYMARKER;
          /*!re2c re2c:yyfill:enable = 0; re2c:define:YYCTYPE = "unsigned char";
            (WORDS) "\x00" { return ((const char *)YYCURSOR == text + size + 1) - 1; }
            * { return -1; } */
        }""",
    "set.td": 'include "attrgen.td"\ndef Word : AnyStrAttrOf<[WORDS]>;',
    "linked.c": """#include "set.c"
        int linked(const char *text, size_t size) { return set_word_parse((ag_str){text, size}); }
        """,
    "alone.c": """#include "alone.h"
        int alone(const char *text, size_t size) { return set_word_parse((ag_str){text, size}); }
        """,
}
SEPARATORS = {"chain.cpp": " || value == ", "gperf.gperf": "\n", "re2c.re": " | "}


def members_of(size, numbers):
    words = set(REAL_SETS.get(size, "").split())
    while len(words) < size:
        words.add("_".join(numbers.sample(PARTS, numbers.choice([1, 2, 2, 3]))))
    return sorted(words)


def near_miss(members, numbers):
    while True:
        word = numbers.choice(members)
        i = numbers.randrange(len(word))
        word = numbers.choice([word[:i] + numbers.choice("AEXaex") + word[i + 1:], word + "_",
                               word[:-1], "_".join(numbers.sample(PARTS, 2))])
        if word not in members:
            return word


def build(members):
    for name, text in SOURCES.items():
        words = SEPARATORS.get(name, ", ").join(f'"{word}"' for word in members)
        Path(name).write_text(text.replace("WORDS", words) + "\n")
    run("gperf", "-l", "-C", "gperf.gperf", "--output-file", "gperf.c")
    run("re2c", "re2c.re", "-o", "re2c.c")
    run(ATTRGEN, "gen", "set.td", "-o", "set.c")
    run(ATTRGEN, "gen", "--enums-only", "--prefix", "set", "set.td", "-o", "alone.h")
    run(*CXX, "-DLLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING", "-c", "chain.cpp")
    run(*CC, HERE / "lookups.c", "gperf.c", "re2c.c", "linked.c", "alone.c", "chain.o", *RUNTIME,
        "-o", "lookups")


def against_others():
    heading("Cases", "attrgen", "With `--enums-only`", "ODS's `==` chain", "gperf", "re2c",
            "Ratio to the best")
    for size in (3, 8, 32, 256):
        numbers = random.Random(size)
        members = members_of(size, numbers)
        build(members)
        words = numbers.choices(members, k=1024)
        words += [near_miss(members, numbers) for _ in range(1024)]
        rounds = run("./lookups", input="\n".join(words)).stdout.splitlines()
        *others, linked, alone = (statistics.median(map(float, column)) / 1e9
                                  for column in zip(*map(str.split, rounds)))
        row(size, *map(duration, (linked, alone, *others)),
            f"{ratio(linked, min(others))} and {ratio(alone, min(others))}")
