"""The ways a call ends without an answer. The first two are IX's, the last two ours."""


class Refusal(ValueError):
    """IX returns an error."""


class Panic(Exception):
    """IX panics."""


class Malformed(ValueError):
    """An argument that Rust's types cannot hold, such as a ragged matrix or a negative count."""


class TooLarge(Exception):
    """Work or memory past a limit of the transcription. The message names the limit."""
