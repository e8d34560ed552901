"""Matrix products and contractions."""

from __future__ import annotations

import torch

from opconform.worker.adapter import Tensor, Unsupported


def gemm(a: Tensor, b: Tensor, c: Tensor | None, *, alpha: float, beta: float, transA: int, transB: int) -> Tensor:
    if a.ndim != 2:
        raise Unsupported("addmm takes matrices")
    if not a.is_floating_point():
        if alpha % 1 or beta % 1:
            raise Unsupported("addmm scales integers by integers")
        alpha, beta = int(alpha), int(beta)
    addend = a.new_zeros(()) if c is None else c
    return torch.addmm(addend, a.T if transA else a, b.T if transB else b, alpha=alpha, beta=beta)


def einsum(*operands: Tensor, equation: str) -> Tensor:
    y = torch.einsum(equation, *operands)
    if y.dtype == torch.int64 != operands[0].dtype:
        raise Unsupported("torch sums narrow integers into int64")
    return y
