"""usage: jax_side.py [MODULE.mlir]

Prints the processor seconds that jaxlib takes to read and verify the module, on one thread, or ends
with status 1 if it is invalid. Without a module, it prints transformer.mlir. It needs JAX.
"""
import sys
import time
from pathlib import Path

import jax
import jax.numpy as jnp
from jax._src.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir

BATCH, TOKENS, WIDTH, HEADS, WORDS = 8, 128, 512, 8, 32000


def normal(x):
    return (x - x.mean(-1, keepdims=True)) * jax.lax.rsqrt(x.var(-1, keepdims=True) + 1e-6)


def loss(weights, tokens):
    """Of a transformer with one layer."""
    embedding, attention, up, down = weights
    x = embedding[tokens]
    q, k, v = jnp.split((normal(x) @ attention).reshape(BATCH, TOKENS, HEADS, -1), 3, axis=-1)
    scores = jnp.where(jnp.tri(TOKENS, dtype=bool), jnp.einsum("bqhd,bkhd->bhqk", q, k), -1e9)
    x += jnp.einsum("bhqk,bkhd->bqhd", jax.nn.softmax(scores), v).reshape(x.shape)
    x += jax.nn.gelu(normal(x) @ up) @ down
    chances = jax.nn.log_softmax(x[:, :-1] @ embedding.T)
    return -jnp.take_along_axis(chances, tokens[:, 1:, None], axis=-1).mean()


def print_gradient():
    shapes = [(WORDS, WIDTH), (WIDTH, 3 * WIDTH), (WIDTH, 4 * WIDTH), (4 * WIDTH, WIDTH)]
    weights = [jax.ShapeDtypeStruct(shape, jnp.float32) for shape in shapes]
    tokens = jax.ShapeDtypeStruct((BATCH, TOKENS), jnp.int32)
    print(jax.jit(jax.grad(loss)).lower(weights, tokens).as_text(), end="")


def print_seconds(path):
    text = Path(path).read_text()
    with make_ir_context() as context:
        context.enable_multithreading(False)
        start = time.process_time()
        module = ir.Module.parse(text)  # verifies too
        print(time.process_time() - start)
        del module


if __name__ == "__main__":
    print_seconds(sys.argv[1]) if sys.argv[1:] else print_gradient()
