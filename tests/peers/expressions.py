"""Random TableGen programs, each with one well-typed expression that a template has to resolve."""
import random
import re

PRELUDE = ('class Base { int n = 1; } class Sub<int k> : Base { let n = k; } def a : Base; '
           'def b : Sub<2>; def op; ')
PARAMETERS = "int i, bit t, bits<3> w, string s, list<int> l, list<string> m, dag g, Base r"

# For each type, forms in which <type> stands for an expression of that type. Those before the None
# are leaves, and a name that starts with _ is made unique.
FORMS = {
    "int": ["0", "1", "2", "-3", "i", "late", None, "!add(<int>, <number>, <int>)",
            "!sub(<number>, <int>)", "!mul(<int>, <int>)", "!div(<int>, 2)", "!not(<number>)",
            "!and(<number>, <int>)", "!or(<int>, <number>)", "!xor(<int>, <int>)", "!shl(<int>, 3)",
            "!sra(<int>, 1)", "!srl(<int>, 60)", "!size(<ints>)", "!size(<string>)", "!size(<dag>)",
            "!empty(<strings>)", "!find(<string>, <string>)", "!head(!listconcat(<ints>, l))",
            "!if(<number>, <int>, <int>)", "!cond(<number>: <int>, true: <int>)", "<record>.n",
            "!foldl(<int>, <ints>, _a, _x, !sub(_x, _a))", "!isa<Sub>(<record>)",
            "!exists<Base>(<string>)", "!cast<int>(<bits>)", "!initialized(<string>)"],
    "bit": ["t", None, "!eq(<int>, <number>)", "!ne(<string>, <string>)", "!lt(<int>, <int>)",
            "!ge(<string>, <string>)", "!eq(<record>, <record>)", '!match(<string>, "^a|b$")'],
    "bits": ["w", "0b101", None, "{w{0}, <bit>, 1}", "w{0...2}", "!if(<bit>, <bits>, <bits>)"],
    "number": ["i", None, "<int>", "<bit>", "<bits>"],
    "string": ['""', '"a"', '"b"', "[{ab}]", "s", "NAME", None, "!strconcat(<string>, <string>)",
               "!strconcat(s # <number>, <string>)", "!toupper(<string>)", "!tolower(<string>)",
               "!interleave(<strings>, <string>)", "!interleave(<ints>, <string>)",
               '!subst("a", <string>, <string>)', "!substr(<string>, 0, 2)", "!repr(<dag>)",
               "!repr(<ints>)", "!cast<string>(<number>)", "!if(<number>, <string>, <string>)",
               "!foldl(<string>, <strings>, _a, _x, _x # _a # _x)", "!getdagname(g, 0)"],
    "ints": ["l", "[]<int>", None, "[<int>, <int>]", "!listconcat(<ints>, <ints>)", "l[1...0]",
             "!range(<strings>)", "!range(i, -2, -2)", "!listsplat(<int>, 2)",
             "!listremove(l, [0, 2])", "!filter(_x, <ints>, !lt(_x, <int>))",
             "!foreach(_x, <strings>, !add(!size(_x), <int>))", "!listflatten([<ints>, <ints>])",
             "!tail(!listconcat(l, <ints>))", "!if(<number>, <ints>, <ints>)"],
    "strings": ["m", '["a", [{b}]]', None, "[<string>]", "!listconcat(<strings>, <strings>)",
                "!foreach(_x, <ints>, !strconcat(<string>, s # _x))",
                '!listremove(m, ["a"])'],
    "dag": ["g", "(op)", None, "(op:$o 0, <int>:$x, <string>, <dag>:$y, <bits>)",
            "!con(<dag>, <dag>)", "!setdagop(<dag>, op)",
            "!dag(op, <ints>, ?)", "!dag(op, ?, <strings>)",
            "!setdagopname(<dag>, <string>)", "!setdagarg(!con(g, <dag>), 0, <strings>)",
            '!setdagname(!con(<dag>, g), "x", s)', "!foreach(_x, <dag>, _x)"],
    "record": ["a", "b", "r", None, "!if(<number>, <record>, <record>)", '!cast<Base>("b")',
               "!head([<record>, r])", "!subst(a, b, <record>)"],
}
RESULTS = {"int": "int", "bit": "bit", "bits": "bits<3>", "string": "string", "ints": "list<int>",
           "strings": "list<string>", "dag": "dag", "record": "Base"}


def expression(rng, kind, depth):
    forms = FORMS[kind]
    split = forms.index(None)
    form = rng.choice(forms[split + 1:] if depth > 0 and rng.random() < 0.85 else forms[:split])
    form = re.sub(r"\b_[ax]\b", lambda name: f"{name[0]}{depth}", form)
    holes = r"(?<![\w\]])<(%s)>" % "|".join(FORMS)
    return re.sub(holes, lambda hole: expression(rng, hole[1], depth - 1), form)


def programs(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        kind = rng.choice(list(RESULTS))
        value = expression(rng, kind, rng.randint(2, 4))
        yield (f"{PRELUDE}class C<{PARAMETERS}> {{ int late = 0; {RESULTS[kind]} v = {value}; }} "
               'def d : C<3, 1, 6, "ba", [1, 0], ["", "a"], (op 1:$x), b> { let late = 2; } '
               'def e : C<0, 0, 0, [{}], [2, 2], [], (op ?:$x), a>;')
