import numpy as np

from benchmarks.planted import fault, honest


@fault("prelu", "wrong broadcast")
def slope_cycles_along_the_buffer(right, x, slope):
    return right(x, np.resize(slope, x.shape)) if slope.size else None


@fault("prelu", "unstable formula")
def both_branches_are_multiplied_by_masks(right, x, slope):
    return x * (x >= 0).astype(x.dtype) + slope * x * (x < 0).astype(x.dtype)


@fault("clip", "narrower type")
def int64_bounds_go_through_float64(right, x, low, high):
    if x.dtype != np.int64:
        return None
    return right(x, *(b if b is None else b.astype(np.float64).clip(-9e18, 9e18).astype(x.dtype) for b in (low, high)))


@fault("dense_bincount", "missing bounds check")
def values_past_size_leak_into_the_next_row(right, x, size, weights, binary_output):
    if x.ndim != 2 or weights is not None:
        return None
    flat = (x + np.arange(len(x))[:, None] * size).ravel()
    return right(flat, size * len(x), None).reshape(len(x), int(size))


@fault("left_shift", "narrower type")
def the_amount_is_masked_to_five_bits(right, x, amount):
    return right(x, amount & amount.dtype.type(31))


@fault("right_shift", "lost sign")
def the_shift_is_logical(right, x, amount):
    unsigned = f"u{x.itemsize}"
    return (x.view(unsigned) >> amount.view(unsigned)).astype(x.dtype)


@fault("tile", "wrong order")
def the_last_axis_repeats_each_element(right, x, repeats):
    return np.repeat(right(x, np.append(repeats[:-1], 1)), repeats[-1], axis=-1) if x.ndim else None


@honest("bincount", "other order")
def weights_are_added_backwards_in_their_own_dtype(right, x, size, weights):
    if weights is None:
        return None
    counts, kept = np.zeros(int(size), weights.dtype), (x >= 0) & (x < size)
    np.add.at(counts, x[kept][::-1], weights[kept][::-1])
    return counts
