"""Layouts for matrix products, contractions and determinants."""

import string

import numpy as np

from opconform import dtypes
from opconform.cases.draw import Draw, Layout
from opconform.dtypes import Array


def _sides(draw: Draw) -> tuple[int, int, int]:
    """M, K and N: distinct, equal, with a 1 or a 0 among them, or around the sizes of tiles."""
    kind = draw.pick("sides", ("distinct",) * 3 + ("equal", "equal", "unit", "unit", "long", "long", "tiles", "empty"))
    sides = draw.rng.sample(range(2, 7), 3)
    if kind == "equal":
        sides = sides[:1] * 3
    elif kind == "tiles":
        sides = [draw.long_length(f"tile {index}", 33) for index in range(3)]
    elif kind != "distinct":
        side = draw.pick("side", (0, 1, 1, 2))
        sides[side] = draw.long_length(most=1025) if kind == "long" else int(kind == "unit")
    return sides[0], sides[1], sides[2]


def matmul(draw: Draw) -> Layout:
    m, k, n = _sides(draw)
    kinds = ("matrices", "matrices", "batches", "batches", "left batched", "right batched", "both ways", "both ways")
    kind = draw.pick("operands", kinds)
    rank = 0 if kind == "matrices" else draw.pick("batch rank", (1, 1, 2, 2, 3))
    left = right = tuple(draw.rng.randint(2, 3 if m * k * n < 500 else 2) for _ in range(rank))
    if kind == "left batched":
        right = draw.broadcastable(left)
    elif kind == "right batched":
        left = draw.broadcastable(right)
    elif kind == "both ways":
        turn = draw.rng.randrange(2)
        left, right = (tuple(n if (i + turn) % 2 == side else 1 for i, n in enumerate(left)) for side in (0, 1))
    vector = draw.pick("vector", ("neither",) * 6 + ("a", "b", "ab"))
    return Layout([(k,) if vector in ("a", "ab") else (*left, m, k), (k,) if "b" in vector else (*right, k, n)])


def gemm(draw: Draw) -> Layout:
    m, k, n = _sides(draw)
    rank = draw.pick("rank", (1, 2, 3, 4)) if draw.opset >= 29 else 2
    leading = (*(draw.rng.randint(1, 3) for _ in range(rank - 2)), m)[: rank - 1]
    a = (*leading[:-1], k, m) if draw.attributes["transA"] and rank > 1 else (*leading, k)
    b = (n, k) if draw.attributes["transB"] else (k, n)
    c = draw.broadcastable((*leading, n)) if draw.pick("c", (True, True, True, False)) else None
    unscaled = dtypes.is_integer(draw.dtype) and draw.flag("unscaled")
    return Layout([a, b, c], {"alpha": None, "beta": None} if unscaled else {})


def grouped_matmul(draw: Draw) -> Layout:
    m, k, n = _sides(draw)
    groups, chosen = draw.pick("groups", (1, 2, 3, 5)), draw.pick("selections", (1, 1, 2, 2, 3, 3, 0))
    weights = (groups, n, k) if draw.attributes["transB"] else (groups, k, n)
    bias = (groups, n) if draw.given("bias") else None
    return Layout([(m, k), weights, lambda rng: rng.integers(0, groups, (m, chosen)), bias])


_COMMON_EQUATIONS = (
    *("ij,jk->ik", "bij,bjk->bik", "bhqd,bhkd->bhqk", "bhqk,bkhd->bqhd", "i,i->", "i,j->ij", "ij,ij->ij"),
    *("ij->ji", "ijk->kij", "ij->j", "ij->", "ii->", "ii->i", "bii->b", "ij,jk,kl->il", "ij,->ij"),
)


def _terms(draw: Draw) -> tuple[list[str], str]:
    """The labels of each operand, and of the output."""
    if draw.pick("equation", ("common", "random", "random")) == "common":
        left, _, output = draw.rng.choice(_COMMON_EQUATIONS).partition("->")
        return left.split(","), output
    count = draw.pick("operands", (1, 2, 2, 2, 3))
    terms = [draw.rng.sample("abcde", draw.rng.randint(1, 3)) for _ in range(count)]
    if draw.pick("diagonal", (False, False, False, True)):
        term = draw.rng.choice(terms)
        term.insert(draw.rng.randint(0, len(term)), draw.rng.choice(term))
    used = sorted({label for term in terms for label in term})
    return ["".join(term) for term in terms], "".join(draw.rng.sample(used, draw.rng.randint(0, min(len(used), 4))))


def einsum(draw: Draw) -> Layout:
    terms, output = _terms(draw)
    labels = sorted(set("".join(terms)))
    kind = draw.pick("lengths", ("distinct",) * 3 + ("equal",) * 3 + ("unit", "unit", "long", "long", "empty"))
    lengths = dict(zip(labels, draw.rng.sample((2, 3, 4, 5, 2), len(labels)), strict=True))
    if kind == "equal":
        lengths = dict.fromkeys(labels, draw.rng.randint(2, 3))
    elif kind != "distinct":
        lengths[draw.rng.choice(labels)] = draw.long_length(most=33) if kind == "long" else int(kind == "unit")
    shapes = [tuple(lengths[label] for label in term) for term in terms]

    dots = draw.pick("ellipsis", ("none",) * 5 + ("first", "anywhere", "broadcast"))
    if dots != "none":
        span = tuple(draw.rng.randint(2, 3) for _ in range(draw.pick("ellipsis rank", (0, 1, 1, 2))))
        for index, term in enumerate(terms):
            if index == 0 or draw.rng.random() < 0.8:
                at = 0 if dots == "first" else draw.rng.randint(0, len(term))
                own = tuple(1 if dots == "broadcast" and draw.rng.random() < 0.5 else n for n in span)
                terms[index], shapes[index] = (
                    f"{term[:at]}...{term[at:]}",
                    shapes[index][:at] + own + shapes[index][at:],
                )
        at = 0 if dots == "first" else draw.rng.randint(0, len(output))
        output = f"{output[:at]}...{output[at:]}"

    gap = " " * draw.pick("spaces", (0, 0, 0, 0, 1))
    implicit = draw.pick("implicit", (False, False, True)) and all(terms)
    equation = f",{gap}".join(terms) + ("" if implicit else f"{gap}->{gap}{output}")
    # New names put the alphabet's order at odds with the order of appearance, which an implicit output must ignore.
    alphabet = "abcABC" if draw.pick("upper case", (False,) * 4 + (True,)) else string.ascii_lowercase
    names = dict(zip(map(ord, labels), draw.rng.sample(alphabet, len(labels)), strict=True))
    return Layout(shapes, {"equation": equation.translate(names)})


def det(draw: Draw) -> Layout:
    """Matrices of the value classes, or with a structure that tests the pivoting."""
    order = draw.pick("order", (1, 2, 2, 3, 3, 4, 4, 5, 6, 8, 9, 17, 0))
    leading = () if draw.flag("single") else tuple(draw.length(1, 3) for _ in range(draw.length(1, 2)))
    shape = (*leading, order, order)
    kind = draw.pick("structure", ("values", "values", "shuffled triangle", "small pivot", "singular", "near identity"))

    def matrices(rng: np.random.Generator) -> Array:
        x = rng.standard_normal(shape)
        if kind == "shuffled triangle":
            return rng.permutation(np.triu(x / 2, 1) + np.eye(order) * rng.uniform(0.5, 2, order), axis=-2)
        if kind == "small pivot":
            x[..., :1, :1] *= 2.0**-22
        elif kind == "singular":
            x[..., -1:, :] = 2 * x[..., :1, :]
        return np.eye(order) + x / 8 if kind == "near identity" else x

    return Layout([shape if kind == "values" else matrices])
