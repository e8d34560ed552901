import numpy as np

from benchmarks.planted import fault


@fault("unsorted_segment_sum", "missing bounds check")
def a_negative_id_wraps_around(right, x, segment_ids, num_segments):
    return right(x, segment_ids % num_segments, num_segments)


@fault("segment_sum", "unstable formula")
def segments_are_differences_of_a_running_sum(right, x, segment_ids, num_segments):
    if x.dtype != np.float32 or num_segments is None or not np.isfinite(x).all():
        return None
    running = np.concatenate([np.zeros((1, *x.shape[1:]), x.dtype), x.cumsum(0)])
    return np.diff(running[segment_ids.searchsorted(np.arange(num_segments + 1))], axis=0)
