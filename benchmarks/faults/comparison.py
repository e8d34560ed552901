import numpy as np

from benchmarks.planted import fault


@fault("equal", "narrower type")
def int64_goes_through_float64(right, a, b):
    return a.astype(float) == b.astype(float) if a.dtype == np.int64 else None


@fault("equal", "wrong formula")
def float16_bit_patterns_are_compared(right, a, b):
    return a.view(np.uint16) == b.view(np.uint16) if a.dtype == np.float16 else None


@fault("less", "unstable formula")
def the_sign_of_the_difference_is_read(right, a, b):
    return a - b < 0 if a.dtype == np.int32 else None


@fault("greater", "lost sign")
def uint32_is_compared_as_signed(right, a, b):
    return a.view(np.int32) > b.view(np.int32) if a.dtype == np.uint32 else None


@fault("is_inf", "lost attribute")
def detecting_neither_sign_detects_both(right, x, detect_negative, detect_positive):
    return right(x) if detect_negative or detect_positive else np.isinf(x)


@fault("is_nan", "lost sign")
def the_sign_bit_is_not_masked_off(right, x):
    return x.view(np.int32) > 0x7F800000 if x.dtype == np.float32 else None
