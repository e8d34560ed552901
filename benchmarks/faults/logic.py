import numpy as np

from benchmarks.planted import fault


@fault("logical_xor", "wrong broadcast")
def a_single_true_is_taken_as_for_or(right, a, b):
    return a | b if b.size == 1 < a.size else right(a, b)


@fault("logical_not", "vector tail")
def the_tail_past_64_is_copied(right, x):
    return np.where(np.arange(x.size).reshape(x.shape) < max(x.size // 64, 1) * 64, ~x, x)
