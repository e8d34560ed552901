"""A backend as the user names it: `NAME[,key=value...]`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from opconform.errors import OpconformError

_LIBRARY_OPTIONS = ("custom_ops",)
_DEVICE_OPTIONS = ("device", "provider", "target")


@dataclass(frozen=True)
class BackendChoice:
    text: str
    name: str
    label: str
    """What reports call it."""
    python: str | None
    options: Mapping[str, str]

    @property
    def is_users_own(self) -> bool:
        """A module or a command, and not a backend that ships with opconform."""
        return ":" in self.name

    @property
    def uses_device(self) -> bool:
        """Whether it names something other than the processor to run on, for itself or for a route's runtime."""
        places = [value for key, value in self.options.items() if key.removeprefix("runtime.") in _DEVICE_OPTIONS]
        return any(not place.lower().startswith(("cpu", "llvm")) for place in places)

    @property
    def may_run_other_code(self) -> bool:
        """Whether it names a program or a library, or passes on settings that might."""
        has_open_options = any("." in key or key in _LIBRARY_OPTIONS for key in self.options)
        return bool(self.python) or self.is_users_own or has_open_options


def parse_choice(text: str) -> BackendChoice:
    # A command or a value may hold commas of its own, so only `,key=` starts an option.
    name, *pairs = (part.strip() for part in re.split(r",(?=\s*[A-Za-z_][\w.-]*=)", text))
    options = dict(pair.split("=", 1) for pair in pairs)
    if len(options) < len(pairs):
        raise OpconformError(f"-b {text}: an option is given twice. Keep one.")
    if ":" not in name:
        if "," in name:
            raise OpconformError(f"-b {text}: options are key=value. For several backends, repeat -b.")
        name = name.lower()
    python, label = options.pop("python", None), options.pop("as", None)
    label = label or ",".join([name, *(f"{key}={value}" for key, value in options.items())])
    return BackendChoice(text, name, label, python, options)
