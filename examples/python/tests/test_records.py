import gzip
import io
import pickle
from typing import get_args

import pytest

import reversi
from reversi import Game, Record, RecordedMove, StatedResult


def annotated():
    record = Record.from_game(Game.parse("f5d6c3"))
    record.black, record.white, record.event = "Zoë", 'Bo "[x]"', "Open"
    record.moves[1] = RecordedMove("d6", score=-1.5, seconds=2, comment="a } b")
    record.result = StatedResult("white_wins", ending="timeout")
    record.tags.append(("Round", "3"))
    return record


def test_a_record_comes_back_whole():
    record = annotated()
    assert reversi.parse_record(record.to_text("pgn")) == record
    assert pickle.loads(pickle.dumps(record)) == record
    assert record.game() == Game.parse("f5d6c3")


def test_each_format_has_its_name():
    record = Record(moves=[RecordedMove("f5")], scores=[("d6", 1.0)])
    marks = [
        "f5",
        "XXX",
        "D6:",
        "(;GM[Othello]",
        "[Result",
        "GM[2]",
        None,
        "reversi/",
        "<svg",
        "37",
    ]
    for format, mark in zip(get_args(reversi.Format), marks, strict=True):
        if mark:
            assert mark in record.to_text(format)
    assert reversi.parse_record(record.to_text("obf")).scores == [("d6", 1.0)]
    assert reversi.parse_record("8", format="numbers", size=6).game().moves == ["c2"]


def test_files_as_people_save_them(tmp_path):
    text = annotated().to_text("pgn") * 2000
    path = tmp_path / "partie é.pgn"
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert list(reversi.read_records(path)) == [annotated()] * 2000
    assert next(reversi.read_records(str(path))).black == "Zoë"
    with gzip.open(io.BytesIO(gzip.compress(text.encode()))) as file:
        assert sum(1 for _ in reversi.read_records(file)) == 2000


def test_a_bad_game_raises_or_is_handed_over(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text("f5d6\nf5a1\nc4\n")
    with pytest.raises(reversi.Error, match="line 2, column 3: move 2, a1"):
        list(reversi.read_records(path))
    errors = []
    records = reversi.read_records(path, on_error=errors.append)
    assert [record.game().transcript() for record in records] == ["f5d6", "c4"]
    assert len(errors) == 1


def test_what_a_file_raises_reaches_the_caller(tmp_path):
    with pytest.raises(FileNotFoundError):
        list(reversi.read_records(tmp_path / "missing"))
    with pytest.raises(TypeError, match="binary mode"):
        list(reversi.read_records(io.StringIO("f5")))
    cut = gzip.compress(b"f5d6\n" * 100_000)[:-20]
    with gzip.open(io.BytesIO(cut)) as file, pytest.raises(EOFError):
        list(reversi.read_records(file, on_error=print))


def test_a_record_that_was_made_badly_is_refused():
    with pytest.raises(reversi.Error, match="a1"):
        Record(moves=[RecordedMove("a1")]).game()
    with pytest.raises(TypeError, match="a record's black cannot be 5"):
        Record(black=5).to_text("pgn")
    with pytest.raises(reversi.Error, match="the format must be one of"):
        Record().to_text("doc")
