"""The places in a backend's source code that its messages name."""

import re

PLACE = re.compile(r"([\w+./-]+\.(?:c|cc|cpp|cu|h|hpp|rs))(?::|, line |\()(\d+)")
_PLACE_OF_A_PANIC = re.compile(f"panicked at {PLACE.pattern}")
# A line of glog or Abseil that is not marked as fatal or an error. The mark may have been cut off with its start.
_ROUTINE_LOG_LINE = re.compile(r"^(?!.*([FE]\d{4} |: [FE] )).*:\d+\] .*", re.MULTILINE)


def crash_place(message: str) -> tuple[str, str] | None:
    """The file and the line at which a worker died, if it named them."""
    # A Rust panic that cannot unwind ends in a second one, which is always in the same place.
    places = _PLACE_OF_A_PANIC.findall(message)[:1] or PLACE.findall(_ROUTINE_LOG_LINE.sub("", message))
    return places[-1] if places else None
