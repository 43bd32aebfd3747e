"""A match between two players, with its Elo."""

from collections.abc import Callable, Sequence

from . import _core
from ._bulk import random_games
from ._core import Game, Searcher
from ._values import Error, MatchResult, Scoring, Size

Player = Searcher | Callable[[Game], str]


def _random_openings(count: int, size: Size, handicap: int, moves: int, seed: int) -> list[Game]:
    """Up to `count`, of which none is a mirror image of another."""
    found: dict[int, Game] = {}
    for actions in random_games(4 * count + 100, size, handicap=handicap, seed=seed).actions:
        game = Game(size, handicap=handicap, passes="manual")
        for action in actions[:moves]:
            if action >= 0:
                game.play(_core.to_move(action, size))
        if not game.is_over():
            found.setdefault(game.canonical()[0].position_hash(), game)
        if len(found) == count:
            break
    return list(found.values())


def match(
    first: Player,
    second: Player,
    games: int = 100,
    *,
    size: Size = 8,
    handicap: int = 0,
    openings: Sequence[Game] | None = None,
    opening_moves: int = 6,
    seed: int = 0,
    scoring: Scoring = "discs",
    depth: int | None = None,
    nodes: int | None = None,
    time: float | None = None,
) -> MatchResult:
    """Plays each opening twice, with the colors swapped. The result is the first player's.

    A player is a searcher, which gets the limits, or a function from a game to a move. Neither is
    asked for a pass. With no `openings` they are random, and the match is shorter than `games` if
    there are too few.
    """
    if games < 1 or opening_moves < 0:
        raise Error("a match needs at least one game, and no negative number of opening moves")
    if openings is None:
        openings = _random_openings((games + 1) // 2, size, handicap, opening_moves, seed)
    if not openings:
        raise Error("there is no opening to play from")

    def move_of(player: Player, game: Game) -> str | None:
        if isinstance(player, Searcher):
            return player.search(game, depth=depth, nodes=nodes, time=time).move
        return player(game.copy())

    leads = []
    for number in range(min(games, 2 * len(openings))):
        game = openings[number // 2].copy()
        for player in first, second:
            if isinstance(player, Searcher):
                player.reset()
        is_black = number % 2 == 0
        while legal := game.legal_moves():
            player = first if (game.turn == "black") == is_black else second
            game.play("pass" if legal == ["pass"] else str(move_of(player, game)))
        leads.append(game.margin("black" if is_black else "white", scoring))
    return _core.rate_match(leads)
