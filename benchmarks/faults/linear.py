import math

import numpy as np

from benchmarks.planted import fault, honest


@fault("matmul", "wrong broadcast")
def batches_cycle_in_place_of_broadcasting(right, a, b):
    if min(a.ndim, b.ndim) < 2:
        return None
    batches = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    return right(*(np.resize(x, (*batches, *x.shape[-2:])) for x in (a, b)))


@fault("matmul", "vector tail")
def the_last_term_past_a_block_of_256_is_dropped(right, a, b):
    if a.shape[-1] % 256 == 1 and a.shape[-1] > 1:
        a[..., -1] = 0
    return right(a, b)


@fault("matmul", "narrower type")
def int64_goes_through_float64(right, a, b):
    return (a.astype(np.float64) @ b.astype(np.float64)).astype(np.int64) if a.dtype == np.int64 else None


@fault("gemm", "wrong broadcast")
def a_column_of_c_is_taken_for_a_row(right, a, b, c, **_):
    square = c is not None and c.ndim == 2 and right(a, b, c).shape == (len(c), len(c))
    return right(a, b, c.T) if square and c.shape[1] == 1 else None


@fault("gemm", "lost attribute")
def beta_is_ignored_for_an_empty_product(right, a, b, c, **_):
    return right(a, b, c, beta=1.0) if a.size == 0 else None


@fault("gemm", "unstable formula")
def c_is_multiplied_by_a_beta_of_zero(right, a, b, c, beta, **_):
    return right(a, b, c) + c * c.dtype.type(0) if beta == 0 and c is not None else None


@fault("grouped_matmul", "wrong index")
def every_selection_gets_the_first_ones_bias(right, x, weights, indices, bias, **_):
    return None if bias is None else right(x, weights, indices, None) + bias[indices[:, :1]]


@fault("einsum", "wrong order")
def an_implicit_output_is_sorted_without_case(right, *operands, equation):
    if "->" in equation or "." in equation:
        return None
    once = sorted((label for label in equation if label.isalpha() and equation.count(label) == 1), key=str.lower)
    return right(*operands, equation=f"{equation}->{''.join(once)}")


@fault("det", "unstable formula")
def elimination_swaps_rows_only_for_a_zero_pivot(right, x):
    if x.ndim != 2 or x.dtype != np.float32 or not x.size:
        return None
    for step in range(len(x) - 1):
        if x[step, step] == 0:
            return None
        x[step + 1 :] -= np.outer(x[step + 1 :, step] / x[step, step], x[step])
    return np.diagonal(x).prod()


@honest("matmul", "other order")
def products_are_added_pairwise_in_the_own_dtype(right, a, b):
    if min(a.ndim, b.ndim) < 2:
        return None
    return np.ascontiguousarray(a[..., :, None, :] * b.swapaxes(-1, -2)[..., None, :, :]).sum(-1, a.dtype)


@honest("gemm", "fused multiply-add")
def alpha_scales_a_first_and_each_step_rounds_once(right, a, b, c, alpha, beta, transA, transB):
    if a.dtype.kind in "iu" or a.ndim != 2:
        return None
    a, b = (a.T if transA else a) * a.dtype.type(alpha), b.T if transB else b
    total = np.zeros((len(a), b.shape[1]), a.dtype)
    if c is not None and beta:
        total += c * c.dtype.type(beta)
    for column, row in zip(a.T.astype(np.float64), b.astype(np.float64), strict=True):
        total = (total + np.outer(column, row)).astype(a.dtype)
    return total


@honest("det", "other formula")
def small_matrices_are_expanded_into_cofactors(right, x):
    def expand(m):
        if len(m) == 0:
            return x.dtype.type(1)
        return sum(m[0, j] * x.dtype.type((-1) ** j) * expand(np.delete(m[1:], j, 1)) for j in range(len(m)))

    if x.shape[-1] > 4:
        return None
    return np.reshape([expand(m) for m in x.reshape(math.prod(x.shape[:-2]), *x.shape[-2:])], x.shape[:-2])
