"""The working memory of the forward and backward passes."""

import numpy as np

from ix_transcription.limits import require_room, table
from ix_transcription.values import Floats

_PANEL_WIDTH = 48


class Trellis:
    """Tables with a row or an entry for each step. With no states, only the scales have any."""

    def __init__(self, length: int, n_states: int) -> None:
        size, shape = length * n_states, (length if n_states else 0, n_states)
        require_room(size)
        # The allocator reuses one block from call to call; several it would fault in afresh.
        forward, backward = np.zeros((2, size + length))
        self.alpha, self.beta = forward[:size].reshape(shape), backward[:size].reshape(shape)
        self.scales, self.log_scales = forward[size:], backward[size:]


def panel(n_states: int, length: int) -> Floats:
    """Three rows for each state, with a column for each step that is worked on side by side."""
    return table(3 * n_states, min(length, _PANEL_WIDTH))
