"""Matrix products, tensor contractions and determinants."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from opconform.dtypes import Array, float_format
from opconform.numerics.approx import Approx, accumulate, approx, contract, with_intermediate
from opconform.numerics.kernel_output import NodeInfo, Output, RuleMasks, broadcasts_to, require
from opconform.numerics.precision import growth, overflow_threshold, unit_roundoff


def _of_magnitudes(combine: Callable[..., Array], operands: Sequence[Array]) -> Array:
    """`combine` of the operands' magnitudes, which no partial sum exceeds in any order."""
    return combine(*(np.abs(x.astype(np.float64)) for x in operands))


def overflows(combine: Callable[..., Array], *operands: Array) -> Array:
    """Where some order of adding up integer products leaves the dtype."""
    return _of_magnitudes(combine, operands) >= np.iinfo(operands[0].dtype).max


def _integer_rules(combine: Callable[..., Array], *operands: Array) -> RuleMasks:
    """A partial sum can be past 2^24 where no operand or result is."""
    return {"large-integers": _of_magnitudes(combine, operands) > 2**24, "overflow": overflows(combine, *operands)}


def _compatible(a: Sequence[int], b: Sequence[int]) -> bool:
    return all(m == n or 1 in (m, n) for m, n in zip(reversed(a), reversed(b), strict=False))


def matmul(a: Array, b: Array) -> Output:
    require(a.ndim and b.ndim and a.shape[-1] == b.shape[max(b.ndim - 2, 0)], "the inner lengths must match")
    require(_compatible(a.shape[:-2], b.shape[:-2]), "the batch axes must broadcast")
    rules = {
        "vector": 1 in (a.ndim, b.ndim),
        "batches": max(a.ndim, b.ndim) > 2,
        "batch-broadcast": a.shape[:-2] != b.shape[:-2],
    }
    if a.dtype.kind == "f":
        return Output(approx(a) @ b, rules)
    return Output(a @ b, rules | _integer_rules(np.matmul, a, b))


def gemm(
    a: Array, b: Array, c: Array | None, *, alpha: float, beta: float, transA: int, transB: int, node: NodeInfo
) -> Output:
    require(b.ndim == 2 and (a.ndim == 2 or (a.ndim and not node.before(29))), "A and B must be matrices")
    if transA and a.ndim > 1:
        a = a.swapaxes(-1, -2)
    if transB:
        b = b.T
    require(a.shape[-1] == len(b), "the inner lengths must match")
    shape = (*a.shape[:-1], b.shape[1])
    require(c is None or broadcasts_to(c.shape, shape), "C must broadcast to the result")
    rules: RuleMasks = {"any-rank": a.ndim != 2, "c-broadcast": c is not None and c.shape != shape}
    if a.dtype.kind != "f":
        return _integer_gemm(a, b, np.zeros((), a.dtype) if c is None else c, alpha, beta, rules)
    overridden = {}
    if c is not None and beta == 0:
        rules["beta-zero"], c = ~np.isfinite(c), None
        # A NaN in the result can then only have come from c, of which beta-zero speaks.
        overridden["nan"] = np.isfinite(a).all() and np.isfinite(b).all()
    start = c if c is None or beta == 1 else approx(c) * approx(beta).rounded()
    if alpha == 1:
        return Output(
            contract(np.matmul, a, b, terms=len(b), start=start, unscaled=True, unit="matmul"),
            rules,
            overridden=overridden,
        )
    # alpha may be rounded to the dtype, and applied first or last.
    y = contract(np.matmul, approx(a) * approx(alpha).rounded(), b, terms=len(b), start=start, unit="matmul")
    unscaled = _of_magnitudes(np.matmul, [np.where(np.isfinite(x), x, 0) for x in (a, b)])
    return Output(with_intermediate(y, unscaled), rules, overridden=overridden)


def _integer_gemm(a: Array, b: Array, c: Array, alpha: float, beta: float, rules: RuleMasks) -> Output:
    size = max(abs(alpha), 1) * (np.abs(a.astype(float)) @ np.abs(b.astype(float))) + np.abs(beta * c)
    whole = alpha % 1 == 0 and beta % 1 == 0
    if whole:
        y = np.array(int(alpha)).astype(a.dtype) * (a @ b) + np.array(int(beta)).astype(a.dtype) * c
    else:
        y = (alpha * (a @ b) + beta * c).astype(np.int64)
    overflow = (size >= np.iinfo(a.dtype).max) | (a.dtype.kind == "u" and min(alpha, beta) < 0)
    scaled = (size > 2**24) & ((alpha, beta) != (1, 1)) | (not whole)
    return Output(y, rules | {"overflow": overflow, "integer-scale": scaled})


def grouped_matmul(x: Array, weights: Array, group_indices: Array, bias: Array | None, *, transB: int) -> Approx:
    require((x.ndim, weights.ndim, group_indices.ndim) == (2, 3, 2), "the ranks must be 2, 3 and 2")
    weights = weights.swapaxes(1, 2) if transB else weights
    groups, terms, columns = weights.shape
    require(x.shape == (len(group_indices), terms), "x must be (M, K)")
    require(bias is None or bias.shape == (groups, columns), "bias must be (G, N)")
    require(np.all((group_indices >= 0) & (group_indices < groups)), "an index names no group")
    rows = np.arange(len(x))[:, None]
    start = None if bias is None else bias[group_indices]
    return contract(
        lambda a, b: (a @ b)[group_indices, rows], x, weights, terms=terms, start=start, unscaled=True, unit="matmul"
    )


_TERM = re.compile(r"[a-zA-Z]*(\.\.\.)?[a-zA-Z]*")


def _label_lengths(terms: Sequence[str], operands: Sequence[Array]) -> tuple[dict[str, int], list[tuple[int, ...]]]:
    """The length of each label, and the shape that each ellipsis stands for."""
    lengths: dict[str, int] = {}
    spans = []
    for term, x in zip(terms, operands, strict=True):
        head, dots, tail = term.partition("...")
        end = x.ndim - len(tail)
        require(end >= len(head) if dots else end == len(head), f"the term {term!r} does not fit rank {x.ndim}")
        for label, length in zip(head + tail, x.shape[: len(head)] + x.shape[end:], strict=True):
            require(lengths.setdefault(label, length) == length, f"the label {label} has two lengths")
        if dots:
            spans.append(x.shape[len(head) : end])
    require(all(len(a) == len(b) and _compatible(a, b) for a in spans for b in spans), "the ellipses must agree")
    return lengths, spans


def einsum(*operands: Array, equation: str, node: NodeInfo) -> Output:
    tidy = equation.replace(" ", "")
    left, arrow, output = tidy.partition("->")
    terms = left.split(",")
    require(len(terms) == len(operands) and all(map(_TERM.fullmatch, [*terms, output])), "one term for each operand")
    lengths, spans = _label_lengths(terms, operands)
    uses = Counter(left)
    kept = list(output.replace("...", "")) if arrow else [label for label in lengths if uses[label] == 1]
    require(len(set(kept)) == len(kept) and set(kept) <= set(lengths), "output labels must be distinct input labels")
    require(not arrow or ("..." in output) == bool(spans), "an ellipsis must appear in the output")
    rules: RuleMasks = {
        "implicit-output": not arrow,
        "ellipsis": bool(spans),
        "ellipsis-broadcast": len(set(spans)) > 1,
        "implicit-ellipsis": not arrow and bool(spans),
        "diagonal": any(term.count(label) > 1 for term in terms for label in lengths),
        "lone-label": any(sum(label in term for term in terms) == 1 for label in lengths.keys() - kept),
        "upper-case": equation != equation.lower(),
        "spaces": tidy != equation,
        "many-operands": len(operands) > 2,
    }

    def combine(*arrays: Array) -> Array:
        # Planning the order costs more than a small contraction does.
        return np.einsum(tidy, *arrays, optimize=math.prod(lengths.values()) > 10**5)

    if operands[0].dtype.kind != "f":
        return Output(combine(*operands), rules | _integer_rules(combine, *operands))
    summed = math.prod(length for label, length in lengths.items() if label not in kept)
    if len(operands) == 1:
        return Output(accumulate(combine, operands[0], terms=summed, unscaled=True), rules)
    if len(operands) == 2 and not rules["lone-label"]:
        return Output(contract(combine, *operands, terms=summed, unscaled=True, unit="matmul"), rules)
    return Output(_in_stages(combine, operands, summed, node.dtype), rules)


def _in_stages(combine: Callable[..., Array], operands: Sequence[Array], terms: int, dtype: str) -> Approx:
    """A contraction whose sums may be multiplied again, with its operands taken in any order."""
    form = float_format(dtype)
    # A term of 0 causes no rounding.
    roundings = combine(*(1.0 * (x != 0) for x in operands)) + len(operands) + 1
    error = growth(roundings) * combine(*map(np.abs, operands)) + terms * form.smallest_normal
    # No intermediate result, or weight of one, is larger than this.
    largest_step = combine(*(np.maximum(np.abs(x), 1) for x in operands))
    error = np.where(
        largest_step + error <= overflow_threshold(), error + largest_step * form.smallest_normal * form.eps, np.inf
    )
    return Approx(combine(*operands), error)


def det(x: Array, *, node: NodeInfo) -> Output:
    require(x.ndim >= 2 and x.shape[-1] == x.shape[-2], "the matrices must be square")
    return Output(Approx(np.linalg.det(x), _det_error(x, node.dtype)), {"batches": x.ndim > 2})


def _det_error(x: Array, dtype: str) -> Array:
    order, u, form = x.shape[-1], unit_roundoff(), float_format(dtype)
    finite = np.isfinite(x)
    finite_x = np.where(finite, x, 0)
    singular = np.linalg.svd(finite_x, compute_uv=False)
    # Elimination with pivoting is exact for a nearby matrix, whose singular values have moved this far at most.
    moved = singular + 2 * order * u * singular[..., :1]
    size = moved.prod(-1)
    error = size - singular.prod(-1)
    # Libraries also go through the logarithms of the pivots, or expand small matrices into cofactors.
    error += 2 * u * size * np.abs(np.log(np.where(moved > 0, moved, 1))).sum(-1)
    if order <= 4:
        error += order * u * np.abs(finite_x).sum(-1).prod(-1)
    largest_step = np.maximum(moved, 1).prod(-1)
    usable = finite.all((-1, -2)) & (largest_step * order <= overflow_threshold())
    return np.where(usable, error + largest_step * form.smallest_normal, np.inf)
