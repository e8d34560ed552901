"""What the frameworks' conversions have in common."""

from __future__ import annotations

from opconform.worker.adapter import Unsupported


def plain_conversion(to: str, saturate: bool, round_mode: str) -> None:
    """Declines what a cast with no options cannot be asked for."""
    if to.startswith("float8") and saturate:
        raise Unsupported("the cast has no option to saturate")
    if to == "float8_e8m0fnu" and round_mode != "nearest":
        raise Unsupported("the cast has no option to round up or down")
