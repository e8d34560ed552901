def halve(x, *, divisor):
    return x / divisor
