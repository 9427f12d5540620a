"""The functions that rules name to combine their parts' values. None refuses the combination."""

from . import amounts, times
from .registry import BUILDERS, Fields, fields, merge

__all__ = ["BUILDERS", "Fields", "amounts", "fields", "merge", "times"]
