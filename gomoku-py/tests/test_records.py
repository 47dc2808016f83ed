"""Records from strings and paths."""

import pickle
import stat

import pytest

import gomoku
from gomoku import Game, Record

SGF = "(;GM[4]SZ[15]RU[Renju]PB[Zoë]RE[B+R];B[hh];W[ig]C[indirect](;B[jf])(;B[aa]))"


@pytest.mark.parametrize("text", [SGF, SGF.encode(), SGF.encode("utf-16"), f"\ufeff{SGF}\r\n"])
def test_a_record_is_read_from_text_or_bytes(text):
    record = Record.read(text)
    game = Game.from_moves("h8i9j10", rule="renju")
    assert record == Record(game, "Zoë", None, "black by resignation", {2: "indirect"})
    assert record.stated_status is gomoku.Status.BLACK


@pytest.mark.parametrize("format", gomoku.Format)
def test_a_saved_record_loads_again(tmp_path, format):
    record, path = Record(Game.from_moves("h8i9j10")), tmp_path / f"game.{format}"
    record.save(path)
    assert Record.load(path) == Record.load(str(path)) == record
    assert path.read_bytes().decode() == record.write(format)
    assert list(tmp_path.iterdir()) == [path]


def test_losses_name_what_a_format_drops_and_what_the_reader_passed_over():
    record = pickle.loads(pickle.dumps(Record.read(SGF)))
    assert record.losses("sgf") == ["variations"]
    assert record.losses("pos") == ["rule", "names", "result", "comments", "variations"]


def test_a_bad_game_among_many_stops_the_reading_unless_it_is_handled(tmp_path):
    path, errors = tmp_path / "games.txt", []
    path.write_text("h8i9\nh8h8\na1b2\n")
    with pytest.raises(gomoku.RecordError, match=r"games.txt: game 2, line 2: move 2 \(h8\)"):
        Record.load_all(path)
    records = Record.load_all(path, size=20, on_error=errors.append)
    assert [record.game for record in records] == [
        Game.from_moves(moves, size=20) for moves in ("h8i9", "a1b2")
    ]
    assert [type(error) for error in errors] == [gomoku.RecordError]
    Record.save_all(records, path, "json")
    assert Record.load_all(path) == records


def test_a_refused_save_keeps_the_old_file_and_a_good_one_its_link_and_mode(tmp_path):
    path, link = tmp_path / "game.sgf", tmp_path / "link.sgf"
    path.write_text("old")
    path.chmod(0o600)
    link.symlink_to(path)
    with pytest.raises(gomoku.RecordError, match="comment on move 3"):
        Record(comments={3: "too far"}).save(link)
    assert path.read_text() == "old"
    Record().save(link)
    assert Record.load(path) == Record()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_file_errors_name_the_file(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"none\.sgf"):
        Record.load(tmp_path / "none.sgf")
    with pytest.raises(FileNotFoundError, match=r"none\.sgf"):
        Record().save(tmp_path / "missing" / "none.sgf")
    with pytest.raises(gomoku.RecordError, match=r"game\.doc: the name tells no format"):
        Record().save(tmp_path / "game.doc")
    with pytest.raises(TypeError, match="load"):
        Record.read(tmp_path)
