"""Making text safe."""

import re

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]+")


def one_line(text: object) -> str:
    """Without line breaks, or the escape codes that a terminal would obey."""
    return _CONTROL.sub(" ", str(text))
