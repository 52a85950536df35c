#!/usr/bin/env python3
"""usage: random_ops.py WAY [--valid]

Prints 2,000 ops of tests/bench/checks.td. Without --valid, some of their numbers are changed.
"""
import random
import sys

numbers = random.Random(1)


def some(rank, least, most):
    return [numbers.randint(least, most) for _ in range(rank)]


def transpose(shape):
    order = numbers.sample(range(len(shape)), len(shape))
    return [shape], {"permutation": order}, [shape[d] for d in order]


def broadcast(shape):
    kept = numbers.sample(range(len(shape)), numbers.randint(0, len(shape)))
    return [[numbers.choice([1, shape[d]]) for d in kept]], {"dimensions": kept}, shape


def slice_(shape):
    starts, strides = some(len(shape), 0, 1), some(len(shape), 1, 3)
    result = [len(range(*part)) for part in zip(starts, shape, strides)]
    return [shape], {"starts": starts, "limits": shape, "strides": strides}, result


def pad(shape):
    low, high, interior = some(len(shape), -1, 2), some(len(shape), 0, 2), some(len(shape), 0, 2)
    result = [a + n + (n - 1) * gap + b for a, n, gap, b in zip(low, shape, interior, high)]
    return [shape], {"low": low, "high": high, "interior": interior}, result


def concatenate(shape):
    d, count = numbers.randrange(len(shape)), numbers.randint(1, 3)
    return [shape] * count, {"dimension": d}, shape[:d] + [shape[d] * count] + shape[d + 1:]


def spoilt(items, others):
    if "--valid" in sys.argv or numbers.random() < 0.75:
        return items
    at = numbers.randint(0, len(items))
    return items[:at] + [numbers.choice(others)] + items[at + 1:]


def tensor(shape):
    sizes = ["?" if numbers.random() < 0.1 else size for size in spoilt(shape, [0, 1, 2, 7])]
    return f"tensor<{''.join(f'{size}x' for size in sizes)}f32>"


def attribute(value):
    odd = [-1, 0, 1, 3, 2**63 - 1, -2**63]
    if isinstance(value, int):
        return spoilt([value], odd)[0]
    return "array<i64" + ": " * bool(value := spoilt(value, odd)) + str(value)[1:-1] + ">"


for i in range(2000):
    op = numbers.choice([transpose, broadcast, slice_, pad, concatenate])
    inputs, attributes, result = op(some(numbers.randint(1, 4), 1, 5))
    types = ", ".join(map(tensor, inputs))
    operands = ", ".join(f"%x{i}#{n}" for n in range(len(inputs)))
    entries = ", ".join(f"{name} = {attribute(value)}" for name, value in attributes.items())
    print(f'%x{i}:{len(inputs)} = "x.inputs"() : () -> ({types})',
          f'"bench.{op.__name__.rstrip("_")}_{sys.argv[1]}"({operands}) <{{{entries}}}> :',
          f"({types}) -> {tensor(result)}")
