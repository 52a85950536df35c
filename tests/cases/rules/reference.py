"""The vocabulary's meaning, written as plainly as it can be, with no index and no memo.

Each function builds one term of attrgen.td: its TableGen text and what it means. The meaning of a
relation is a list of ops; of a condition, a bool; and of a constraint, None if it holds and else
the innermost value that failed with its index.
"""
import fnmatch
import json
import re
from collections import namedtuple

Term = namedtuple("Term", "text meaning")
Symbol = namedtuple("Symbol", "path")
Fault = namedtuple("Fault", "value index")
Value = namedtuple("Value", "name type owner")


class Op:
    def __init__(self, name, attrs, parent):
        self.name, self.attrs, self.parent = name, attrs, parent
        self.operands, self.results = [], []
        self.regions = []  # each a list of blocks, each a pair of arguments and ops
        self.line = 0

    def children(self):
        return [op for region in self.regions for _, ops in region for op in ops]


def term(name, *arguments):
    """Decorates a meaning with the text `name<arguments>`."""
    def spell(argument):
        if isinstance(argument, list):
            return "[" + ", ".join(map(spell, argument)) + "]"
        return argument.text if isinstance(argument, Term) else json.dumps(argument)
    text = f"{name}<{', '.join(map(spell, arguments))}>" if arguments else name
    return lambda meaning: Term(text, meaning)


# ---- Relations

def ancestors(op):
    return [op.parent] + ancestors(op.parent) if op.parent else []


def descendants(op):
    return [inner for child in op.children() for inner in [child] + descendants(child)]


def module_of(ops):
    return next(op for op in ops if op.name == "builtin.module")


def members(module):
    return [op for op in descendants(module) if module_of(ancestors(op)) is module]


def users(op):
    everyone = descendants(([op] + ancestors(op))[-1])
    return [user for user in everyone if any(value in op.results for value in user.operands)]


def references(value):
    if isinstance(value, dict):
        value = [value[key] for key in sorted(value)]
    if isinstance(value, list):
        return [symbol for item in value for symbol in references(item)]
    return [value] if isinstance(value, Symbol) else []


def resolve(scope, path):
    if not path:
        return [scope]
    named = [op for op in scope.children() if op.attrs.get("sym_name") == path[0]]
    return resolve(named[0], path[1:]) if named else []


def callees(op):
    scope = module_of([op] + ancestors(op))
    return [found for symbol in references(op.attrs) for found in resolve(scope, symbol.path)]


Itself = Term("Itself", lambda op: [op])
Parent = Term("Parent", lambda op: ancestors(op)[:1])
Ancestor = Term("Ancestor", ancestors)
Descendant = Term("Descendant", descendants)
Producer = Term("Producer", lambda op: [value.owner for value in op.operands])
User = Term("User", users)
Callee = Term("Callee", callees)


def Peer(ours, theirs):
    @term("Peer", ours, theirs)
    def relation(op):
        if ours not in op.attrs:
            return []
        return [other for other in members(module_of(ancestors(op) or [op]))
                if other is not op and other.attrs.get(theirs) == op.attrs[ours]]
    return relation


def First(base, test):
    return term("First", base, test)(lambda op: list(filter(test.meaning, base.meaning(op)))[:1])


def UpTo(base, test):
    @term("UpTo", base, test)
    def relation(op):
        ops = base.meaning(op)
        return ops[:next((i for i, other in enumerate(ops) if test.meaning(other)), len(ops))]
    return relation


def Reachable(steps):
    @term("Reachable", steps)
    def relation(op):
        found, front = [], [op]
        while front:
            reached = {other for at in front for step in steps for other in step.meaning(at)}
            front = sorted(reached - set(found), key=lambda other: other.line)
            found += front
        return found
    return relation


# ---- Attribute constraints

def leaf(name, *arguments):
    """Decorates a test of a value and its op as a constraint that blames the value itself."""
    return lambda test: term(name, *arguments)(
        lambda value, op: None if test(value, op) else Fault(value, None))


def of_string(test, name, *arguments):
    return leaf(name, *arguments)(lambda value, op: isinstance(value, str) and test(value))


def first_fault(tests, op):
    """The first fault among triples of a constraint, a value and its index."""
    for constraint, value, index in tests:
        fault = constraint.meaning(value, op)
        if fault:
            return fault if fault.index is not None else Fault(fault.value, index)
    return None


def container(kind, parts, name, *arguments):
    """A constraint on the `parts` of a value of `kind`, which is at fault if they are None."""
    @term(name, *arguments)
    def constraint(value, op):
        tests = parts(value) if isinstance(value, kind) else None
        return Fault(value, None) if tests is None else first_fault(tests, op)
    return constraint


AnyAttr = leaf("AnyAttr")(lambda value, op: True)
I64Attr = leaf("I64Attr")(lambda value, op: isinstance(value, int))
StrAttr = of_string(lambda text: True, "StrAttr")
NonEmptyStrAttr = of_string(bool, "NonEmptyStrAttr")


def AnyStrAttrOf(cases):
    return of_string(lambda text: text in cases, "AnyStrAttrOf", cases)


def StrMatches(pattern):
    return of_string(lambda text: re.fullmatch(pattern, text), "StrMatches", pattern)


def StrStartsWith(prefix):
    return of_string(lambda text: text.startswith(prefix), "StrStartsWith", prefix)


def StrContains(part):
    return of_string(lambda text: part in text, "StrContains", part)


def StrListOf(element, separator):
    def parts(text):
        return [(element, piece, i) for i, piece in enumerate(text.split(separator)) if text]
    return container(str, parts, "StrListOf", element, separator)


def StrPairOf(key, value, separator):
    def parts(text):
        halves = text.split(separator)
        return [(key, halves[0], None), (value, halves[1], None)] if len(halves) == 2 else None
    return container(str, parts, "StrPairOf", key, value, separator)


def ArrayAttrOf(element):
    return container(list, lambda items: [(element, item, i) for i, item in enumerate(items)],
                     "ArrayAttrOf", element)


def DictAttrOf(value, key):
    def parts(entries):
        return [test for i, name in enumerate(sorted(entries))
                for test in [(key, name, i), (value, entries[name], i)]]
    return container(dict, parts, "DictAttrOf", value, key)


def HasEntry(name, value):
    def parts(entries):
        return [(value, entries[name], None)] if name in entries else None
    return container(dict, parts, "HasEntry", name, value)


def ConfinedAttr(base, more):
    return container(object, lambda value: [(test, value, None) for test in [base] + more],
                     "ConfinedAttr", base, more)


def device(text):
    """The fields that a device name sets, for names whose parts are in order. Else None."""
    match = isinstance(text, str) and re.fullmatch(
        r"(?:/job:(\w+))?(?:/replica:(\d+))?(?:/task:(\d+))?(?:/device:(\w+)(?::(\d+))?)?", text)
    return {i: field for i, field in enumerate(match.groups()) if field} if match else None


def DeviceName(types, full):
    def test(text):
        fields = device(text)
        return (fields is not None and (not types or fields.get(3) in types)
                and (not full or len(fields) == 5))
    return of_string(test, "DeviceName", types, full)


def AttrRef(name, relation):
    @term("AttrRef", name, relation)
    def reference(op):
        return next((owner.attrs.get(name) for owner in relation.meaning(op)), None)
    return reference


def comparison(name, reference, test):
    @leaf(name, reference)
    def constraint(value, op):
        other = reference.meaning(op)
        return other is None or test(value, other)
    return constraint


def EqualTo(reference):
    return comparison("EqualTo", reference, lambda value, other: value == other)


def count(value):
    return len(value) if isinstance(value, (list, dict)) else None


def CountIs(reference):
    return comparison("CountIs", reference, lambda value, other: count(value) is not None
                      and count(value) == (other if isinstance(other, int) else count(other)))


def DeviceIn(reference):
    def test(value, other):
        listed = map(device, other if isinstance(other, (list, dict)) else [])
        return device(value) is not None and any(
            fields is not None and device(value).items() <= fields.items() for fields in listed)
    return comparison("DeviceIn", reference, test)


# ---- Conditions on an op

TruePred = Term("TruePred", lambda op: True)


def OpIs(names):
    return term("OpIs", names)(lambda op: any(fnmatch.fnmatchcase(op.name, n) for n in names))


def HasAttr(name, constraint):
    return term("HasAttr", name, constraint)(
        lambda op: name in op.attrs and not constraint.meaning(op.attrs[name], op))


def HasValueOfType(name):
    return term("HasValueOfType", Term(name.upper(), None))(
        lambda op: any(value.type == name for value in op.operands + op.results))


def RegionsAre(blocks):
    return term("RegionsAre", term("SizedRegion", blocks)(None))(
        lambda op: all(len(region) == blocks for region in op.regions))


def Neg(test):
    return term("Neg", test)(lambda op: not test.meaning(op))


def And(tests):
    return term("And", tests)(lambda op: all(test.meaning(op) for test in tests))


def Or(tests):
    return term("Or", tests)(lambda op: any(test.meaning(op) for test in tests))


def Some(relation, test):
    return term("Some", relation, test)(lambda op: any(map(test.meaning, relation.meaning(op))))


def Every(relation, test):
    return term("Every", relation, test)(lambda op: all(map(test.meaning, relation.meaning(op))))


def No(relation, test):
    return term("No", relation, test)(lambda op: not any(map(test.meaning, relation.meaning(op))))
