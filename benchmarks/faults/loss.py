import numpy as np

from benchmarks.planted import fault


@fault("negative_log_likelihood_loss", "wrong divisor")
def a_weighted_mean_divides_by_the_count(right, x, target, weight, ignore_index, reduction):
    if weight is None or reduction != "mean" or ignore_index is not None:
        return None
    return right(x, target, weight, reduction="sum").astype(float) / target.size


@fault("negative_log_likelihood_loss", "lost attribute")
def an_ignore_index_of_zero_counts_as_absent(right, x, target, weight, ignore_index, reduction):
    return right(x, target, weight, ignore_index=None) if ignore_index == 0 else None


@fault("softmax_cross_entropy_loss", "wrong axis")
def spatial_targets_are_read_transposed(right, x, target, weight, **attributes):
    return right(x, np.swapaxes(target, 1, 2).reshape(target.shape), weight) if x.ndim >= 4 else None
