"""How Python's garbage collector is set in opconform's own processes."""

import atexit
import gc


def collect_seldom() -> None:
    """Cases are many small objects with few cycles, so looking for cycles often is wasted."""
    gc.set_threshold(100_000)
    # A search for cycles on the way out would take a tenth of a short run.
    atexit.register(gc.freeze)


def collect_young() -> None:
    """Frees what a unit left in cycles. Those are few objects, which would not set off a collection, but large ones."""
    gc.collect(1)
