"""What every part of results.json is made of."""

from pydantic import BaseModel, ConfigDict

Scalar = bool | int | float | str
"""A string holds what JSON or JavaScript would lose: nan, inf, -inf, -0.0, and integers past 2^53."""


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)
