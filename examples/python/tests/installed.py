"""Run by `check` in each new environment: the package is whole, and plays."""

import sys
from importlib import metadata
from pathlib import Path

import reversi

folder = Path(reversi.__file__).parent
assert folder.is_relative_to(sys.prefix), folder
assert (folder / "py.typed").exists()
assert (folder / "_core.pyi").exists()
assert any(file.name == "LICENSE" for file in metadata.files("reversi"))
assert metadata.version("reversi") == reversi.__version__

game = reversi.Game.parse("f5")
game.play(reversi.Engine("medium").search(game).move)
assert reversi.perft(reversi.Game(), 4) == 244
assert reversi.Environment(2).legal.sum() == 8
print("It plays:", game.transcript())
