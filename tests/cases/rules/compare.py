"""usage: compare.py SEED RULES MODULES [OPTION OF ATTRGEN...]

Runs random rules on random modules, and prints where attrgen and reference.py disagree. The modules
have cycles of uses and calls, dangling symbols, nested modules and attributes of every wrong kind.
Files go to the current folder.
"""
import json
import random
import re
import subprocess
import sys
from collections import namedtuple
from pathlib import Path

import reference as v

NAMES = ["t.a", "t.b", "t.ab", "u.a"]
PATTERNS = NAMES + ["t.*", "*.a", "t.a*", "builtin.module"]
KEYS = ["k", "l", "m"]
SYMBOLS = ["f", "g", "h"]
DEVICES = ["/device:CPU:0", "/device:GPU", "/job:w", "/job:w/replica:0/task:1/device:GPU:0", "GPU"]
STRINGS = ["", "a", "a", "b", "ab", "a,b", "a,,a", "a:b", "a:1,b:2", ":", "a:b:a"] + DEVICES
TYPES = ["i32", "f32"]

pick = random.choice
Rule = namedtuple("Rule", "on when require report_at key constraint")


def some(make, least, most):
    return [make() for _ in range(random.randint(least, most))]


def choose(depth, leaves, branches):
    return pick(branches if depth > 0 and random.random() < 0.75 else leaves)()


# ---- Modules

def value(depth=2):
    return choose(depth - random.randint(0, 2), [
        lambda: pick(STRINGS), lambda: pick(STRINGS), lambda: random.randint(0, 2),
        lambda: v.Symbol(tuple(some(lambda: pick(SYMBOLS), 1, pick([1, 1, 2])))),
    ], [
        lambda: some(lambda: value(depth - 1), 0, 3),
        lambda: {pick(["a", "b"] + DEVICES): value(depth - 1) for _ in range(pick([0, 1, 2, 3]))},
    ])


def new_values(owner, serials):
    return some(lambda: v.Value(f"%v{next(serials)}", pick(TYPES), owner), 0, 2)


def new_op(name, parent, depth, serials):
    op = v.Op(name, {key: value() for key in KEYS if parent and random.random() < 0.55}, parent)
    if parent and random.random() < 0.5:
        op.attrs["sym_name"] = pick(SYMBOLS)

    def child():
        return new_op("builtin.module" if random.random() < 0.08 else pick(NAMES), op, depth - 1,
                      serials)

    if name == "builtin.module":
        op.regions = [[([], some(child, 0, 3) if parent else some(child, 4, 6))]]
        return op
    op.results = new_values(op, serials)
    if depth > 0 and random.random() < 0.4:
        op.regions = some(lambda: some(lambda: (new_values(op, serials), some(child, 1, 2)), 0, 2),
                          1, 2)
    return op


def connect(op, visible):
    """Gives operands to `op` and all in it, from any value in scope, earlier or later."""
    if op.name == "builtin.module":
        visible = []
    op.operands = some(lambda: pick(visible), 0, 2) if visible else []
    for arguments, ops in (block for region in op.regions for block in region):
        for child in ops:
            connect(child, visible + arguments + [result for o in ops for result in o.results])


def spell(item, in_array=False):
    if isinstance(item, v.Symbol):
        return "::".join("@" + name for name in item.path)
    if isinstance(item, list):
        return "[" + ", ".join(spell(inner, True) for inner in item) + "]"
    if isinstance(item, dict):
        return "{" + ", ".join(f"{key if key.isidentifier() else spell(key)} = {spell(item[key])}"
                               for key in sorted(item)) + "}"
    return f"{item} : i64" if isinstance(item, int) and not in_array else json.dumps(item)


def write_op(op, lines):
    def join(values, form):
        return ", ".join(form.format(name=name, type=kind) for name, kind, _ in values)

    lines.append(join(op.results, "{name}") + " = " * bool(op.results)
                 + f'"{op.name}"({join(op.operands, "{name}")})')
    op.line = len(lines)
    op.attrs["line"] = str(op.line)
    for i, region in enumerate(op.regions):
        lines[-1] += "}, {" if i else " ({"
        for number, (arguments, ops) in enumerate(region):
            lines.append(f"^b{number}({join(arguments, '{name}: {type}')}):")
            for child in ops:
                write_op(child, lines)
    lines[-1] += ("}) " * bool(op.regions) + spell(op.attrs)
                  + f" : ({join(op.operands, '{type}')}) -> ({join(op.results, '{type}')})")


def new_module(path):
    module, lines = new_op("builtin.module", None, 3, iter(range(1 << 30))), []
    connect(module, [])
    write_op(module, lines)
    Path(path).write_text("\n".join(lines) + "\n")
    return module


# ---- Rules

def single_step():
    return pick([v.Parent, v.Producer, v.User, v.Callee, v.Peer(pick(KEYS), pick(KEYS))])


def relation(depth, is_ordered=False):
    """Where order matters, Reachable gets no step that it counts as several."""
    def step():
        chosen = single_step() if is_ordered else relation(depth - 1)
        return v.Itself if chosen.text.startswith("UpTo") and "Reachable" in chosen.text else chosen

    return choose(depth, [single_step, single_step,
                          lambda: pick([v.Itself, v.Ancestor, v.Descendant, v.Descendant])], [
        lambda: v.First(relation(depth - 1, True), condition(depth - 1)),
        lambda: v.UpTo(relation(depth - 1, True), condition(depth - 1)),
        lambda: v.Reachable(some(step, 1, 3)),
    ])


def compared(kinds):
    return pick(kinds)(v.AttrRef(pick(KEYS), relation(random.randint(0, 1), True)))


def of_string(depth):
    return choose(depth, [
        lambda: pick([v.StrAttr, v.NonEmptyStrAttr, v.StrStartsWith("a"), v.StrContains(":")]),
        lambda: v.AnyStrAttrOf(random.sample(sorted(set(STRINGS)), random.randint(1, 5))),
        lambda: v.StrMatches(pick(["[ab]*", "(a|[0-9]+)?", ".*:.+"])),
        lambda: v.DeviceName(pick([[], ["GPU"], ["CPU", "GPU"]]), random.random() < 0.3),
        lambda: v.ConfinedAttr(v.StrAttr, [compared([v.EqualTo, v.DeviceIn])]),
    ], [
        lambda: v.StrListOf(of_string(depth - 1), pick([",", ":", ",,"])),
        lambda: v.StrPairOf(of_string(depth - 1), of_string(depth - 1), pick([":", ","])),
    ])


def attr(depth):
    """A constraint that is an Attr, which ArrayAttrOf and ConfinedAttr ask for."""
    return choose(depth, [lambda: pick([v.AnyAttr, v.I64Attr]), lambda: of_string(depth)], [
        lambda: of_string(depth),
        lambda: v.ArrayAttrOf(attr(depth - 1)),
        lambda: v.DictAttrOf(constraint(depth - 1), of_string(0)),
        lambda: v.HasEntry(pick(["a", "b"]), constraint(depth - 1)),
        lambda: v.ConfinedAttr(attr(depth - 1), [constraint(depth - 1)]),
    ])


def constraint(depth):
    return compared([v.EqualTo, v.CountIs, v.DeviceIn]) if random.random() < 0.2 else attr(depth)


def condition(depth):
    return choose(depth, [
        lambda: v.OpIs(random.sample(PATTERNS, random.randint(1, 2))),
        lambda: v.HasAttr(pick(KEYS), v.AnyAttr),
        lambda: v.HasAttr(pick(KEYS), constraint(depth) if depth > 0 else v.StrAttr),
        lambda: pick([v.HasValueOfType(pick(TYPES)), v.RegionsAre(random.randint(1, 2))]),
    ], [
        lambda: v.Neg(condition(depth - 1)),
        lambda: pick([v.And, v.Or])(some(lambda: condition(depth - 1), 2, 3)),
    ] + 3 * [lambda: pick([v.Some, v.Every, v.No])(relation(depth - 1), condition(depth - 1))])


def new_rule():
    on = v.OpIs(random.sample(PATTERNS, 2) if random.random() < 0.3 else ["*"])
    when = condition(2) if random.random() < 0.4 else v.TruePred
    report_at = relation(2, True) if random.random() < 0.3 else v.Itself
    if random.random() < 0.65:
        return Rule(on, when, condition(3), report_at, None, None)
    key, test = pick(KEYS), constraint(3)
    require = v.Or([v.Neg(v.HasAttr(key, v.AnyAttr)), v.HasAttr(key, test)])
    return Rule(on, when, require, report_at, key, test)


def has_index(rule):
    return re.match(r"(ArrayAttrOf|DictAttrOf|StrListOf)<(?!AnyAttr|StrAttr)", rule.constraint.text)


def definition(name, rule):
    """One line. The message says where the rule was run, whatever it is reported at."""
    message = "{@line}"
    if rule.key:
        message += " {attr} {value}" + (" {index}" if has_index(rule) else "")
    return (f"def {name} : Rule {{ let on = {rule.on.text[5:-1]}; let when = {rule.when.text}; "
            f"let require = {rule.require.text}; let reportAt = {rule.report_at.text}; "
            f'let opPrefix = false; let message = "{message}"; }}\n')


def faults(rule, module):
    for op in [module] + v.descendants(module):
        if not rule.on.meaning(op) or not rule.when.meaning(op) or rule.require.meaning(op):
            continue
        message = op.attrs["line"]
        if rule.key:
            bad, index = rule.constraint.meaning(op.attrs[rule.key], op)
            message += f" {rule.key} {bad if isinstance(bad, str) else spell(bad)}"
            message += f" {'<none>' if index is None else index}" if has_index(rule) else ""
        yield (rule.report_at.meaning(op) or [op])[0].line, message


# ---- Comparing

def verify(rules, paths, options):
    """Runs the rules, after taking out those that attrgen calls mistakes. Gives the diagnostics,
    and the rules of which it said that they never run or never fail."""
    idle = {}
    while True:
        Path("random.td").write_text('include "attrgen.td"\n'
                                     + "".join(definition(*item) for item in rules.items()))
        done = subprocess.run(["attrgen", "verify", "--format", "json", *options, "random.td",
                               *paths], capture_output=True, text=True)
        names = list(rules)
        for line in re.findall(r"^random.td:(\d+):.*would never run", done.stderr, re.M):
            idle[names[int(line) - 2]] = rules[names[int(line) - 2]]
        if done.returncode in (0, 1):
            return list(map(json.loads, done.stdout.splitlines())), idle
        mistakes = re.findall(r"^random.td:(\d+):\d+: error: (.*)", done.stderr, re.M)
        if not mistakes or not all(re.search("never|satisf", text) for _, text in mistakes):
            sys.exit(f"status {done.returncode}: {done.stderr[-3000:]}")
        for line, _ in mistakes:
            rules.pop(names[int(line) - 2], None)


def main(seed, rule_count, module_count, *options):
    random.seed(int(seed))
    modules = {f"{i}.mlir": new_module(f"{i}.mlir") for i in range(int(module_count))}
    rules = {f"R{i}": new_rule() for i in range(int(rule_count))}
    diagnostics, idle = verify(rules, list(modules), options)
    found = {(d["rule"], d["file"], d["line"], d["message"]) for d in diagnostics}
    wanted = {(name, path, *fault) for name, rule in {**rules, **idle}.items()
              for path, module in modules.items() for fault in faults(rule, module)}
    for fault in sorted(found ^ wanted)[:10]:
        print("not wanted:" if fault in found else "not found:", *fault)
        print(" ", definition(fault[0], {**rules, **idle}[fault[0]]), end="")
    if len(found) != len(diagnostics):
        print("a fault was reported twice")
    if len({fault[0] for fault in wanted}) < int(rule_count) / 2:
        print("most rules never failed, so little was compared")


if __name__ == "__main__":
    main(*sys.argv[1:])
