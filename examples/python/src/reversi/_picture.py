"""A position as pixels."""

import numpy as np
from numpy.typing import NDArray

from ._core import Game, to_action
from ._learning import observe

SQUARE = 32
"""Its side in pixels. Video encoders want a multiple of 16."""
FELT, LINE, BLACK, WHITE = (30, 122, 70), (12, 64, 36), (20, 20, 20), (245, 245, 245)
BLOCKED = (90, 90, 90)


def picture(game: Game) -> NDArray[np.uint8]:
    """Red, green and blue, of shape (32 x height, 32 x width, 3), with a dot on each legal move."""
    offsets = np.arange(SQUARE) - (SQUARE - 1) / 2
    distance = np.hypot(offsets[:, None], offsets) / SQUARE
    mover, other = (BLACK, WHITE) if game.turn == "black" else (WHITE, BLACK)

    # An empty square, a legal move, the mover's disc, the other side's, and a blocked square.
    tiles = np.full((5, SQUARE, SQUARE, 3), LINE, np.uint8)
    tiles[:, 1:-1, 1:-1] = FELT
    tiles[1, distance < 0.1] = LINE
    tiles[2, distance < 0.4] = mover
    tiles[3, distance < 0.4] = other
    tiles[4] = BLOCKED

    (mine, theirs), legal = observe(game)
    kinds = legal[:-1].reshape(mine.shape) + 2 * mine + 3 * theirs
    kinds.flat[[to_action(square, game.size) for square in game.variant.blocked]] = 4
    width, height = game.size
    return np.reshape(tiles[kinds].swapaxes(1, 2), (height * SQUARE, width * SQUARE, 3))
