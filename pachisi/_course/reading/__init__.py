"""Reading an answer as the exact values that it states. Text is parsed and never run as code.

A text passes through `notation`, `tokens`, `sentences` and `arithmetic`, in that order.
"""

from .answers import MAX_LENGTH, given_in_code, read, read_letter, second_readings
from .arithmetic import MAX_BITS, MAX_DEGREE, P, UnreadableError
from .stated import Reading

__all__ = [
    "MAX_BITS",
    "MAX_DEGREE",
    "MAX_LENGTH",
    "P",
    "Reading",
    "UnreadableError",
    "given_in_code",
    "read",
    "read_letter",
    "second_readings",
]
