"""The order of a run's depths."""

_RANKS = {"quick": 0, "standard": 1, "deep": 2}


def depth_rank(depth: str) -> int:
    """Higher for a deeper run. A depth that is not known counts as `standard`."""
    return _RANKS.get(depth, _RANKS["standard"])
