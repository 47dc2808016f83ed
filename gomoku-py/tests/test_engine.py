"""Searches, their limits and settings, and Swap2."""

import copy
import os
import pickle
import subprocess

import numpy as np
import pytest
from conftest import BLACK_WINS, OPEN_THREE, ROOT

import gomoku
from gomoku import Engine, Game, Point


def test_the_same_seed_and_node_limit_give_the_same_game_as_in_rust():
    built = os.environ.get("RUST_FIRST_PROGRAM")
    command = [built] if built else ["cargo", "run", "-q", "--locked", "--example", "first"]
    in_rust = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout
    game, engine = Game.from_moves("h8"), Engine()
    while not game.is_over:
        game.play(engine.best_move(game, nodes=20_000))
    assert in_rust.startswith(f"{game}\nwinner")


def test_a_search_proves_a_win_and_reports_its_progress(engine, quiet):
    found = engine.search(Game.from_moves(OPEN_THREE), nodes=20_000)
    assert str(found.best_move) in ("g8", "k8")
    assert found.best_move == found.line[0] == found.lines[0].first_move
    evaluation = found.evaluation
    assert (evaluation.proven, evaluation.plies, evaluation.estimate) == ("win", 3, None)
    assert pickle.loads(pickle.dumps(found)) == found

    reports = []
    found = engine.search(quiet, depth=np.int8(4), seconds=None, progress=reports.append)
    assert [report.depth for report in reports] == [1, 2, 3, 4]
    assert found.evaluation.proven is None
    assert 0 < found.evaluation.win_chance < 1


def test_analysis_gives_the_best_lines_or_the_moves_asked_for(engine, quiet):
    assert len({line.first_move for line in engine.analyze(quiet, lines=4, depth=2).lines}) == 4
    lines = engine.analyze(quiet, moves=["g9", 1], depth=2).lines
    assert [line.first_move for line in lines] == [Point.parse("g9"), (1, 0)]
    with pytest.raises(gomoku.PointTakenError):
        engine.analyze(quiet, moves=["h8"], depth=2)


@pytest.mark.parametrize(
    "limits",
    [{}, {"seconds": 0}, {"nodes": 0}, {"match_seconds": 1}, {"seconds": 1e999, "depth": 1}],
    ids=str,
)
def test_any_limit_or_none_gives_a_legal_move(engine, quiet, limits):
    assert engine.best_move(quiet, **limits) in quiet.legal_moves


@pytest.mark.parametrize(
    ("limits", "error", "message"),
    [
        ({"seconds": -1}, gomoku.SettingError, "seconds: expected 0 or more"),
        ({"seconds": float("nan")}, gomoku.SettingError, "seconds"),
        ({"seconds": "1"}, TypeError, "seconds: expected a float, not str"),
        ({"nodes": -1}, gomoku.SettingError, "nodes cannot be negative"),
        ({"nodes": 1e6}, TypeError, "nodes: .*float"),
        ({"depth": 2**40}, gomoku.SettingError, "depth is too large"),
        ({"time": 1}, TypeError, "'time': the limits are seconds"),
        ({"stop": True}, TypeError, "StopHandle"),
        ({"progress": 1}, TypeError, "progress"),
    ],
)
def test_a_bad_limit_is_named(engine, quiet, limits, error, message):
    with pytest.raises(error, match=message):
        engine.search(quiet, **limits)


@pytest.mark.parametrize(
    ("name", "value"),
    [("level", 0), ("level", 11), ("seed", -1), ("seed", 2**64), ("threads", 0), ("memory", -1)],
)
def test_a_bad_setting_is_named_and_changes_nothing(engine, name, value):
    before = repr(engine)
    with pytest.raises(gomoku.SettingError, match=name.removesuffix("s")):
        Engine(**{name: value})
    with pytest.raises(gomoku.SettingError):
        setattr(engine, name, value)
    assert repr(engine) == before


def test_settings_can_change_and_a_cleared_engine_is_as_new(engine, quiet):
    engine.search(quiet, nodes=5000)
    engine.level, engine.seed, engine.memory = 5, 2**64 - 1, 2 << 20
    engine.clear()
    assert engine.search(quiet) == eval(repr(engine)).search(quiet)


def test_a_level_draws_a_seed_for_each_game_unless_one_is_given(quiet):
    engine = Engine(level=3, memory=1 << 16)
    found, first = engine.search(quiet), engine.seed
    assert found == Engine(level=3, seed=first, memory=1 << 16).search(quiet)
    assert "seed=None" in repr(engine)
    engine.clear()
    assert len({first, engine.seed, copy.copy(engine).seed, gomoku.random_seed()}) == 4
    engine.seed = 0
    engine.clear()
    assert (engine.seed, engine.is_seed_set, copy.copy(engine).is_seed_set) == (0, True, True)
    engine.seed = None
    assert (engine.seed != 0, engine.is_seed_set, Engine(memory=1 << 16).seed) == (True, False, 0)


def test_batches_at_a_level_repeat_without_a_seed(quiet):
    played = [gomoku.self_play(2, level=1, size=9).games for _ in range(2)]
    chosen = [gomoku.analyze_many([quiet] * 8, level=1).actions.tolist() for _ in range(2)]
    assert (played[0], chosen[0]) == (played[1], chosen[1])


def test_a_finished_game_has_no_best_move(engine):
    with pytest.raises(gomoku.GameOverError):
        engine.best_move(Game.from_moves(BLACK_WINS))


def test_a_started_search_can_be_polled_or_cancelled(engine, quiet):
    with pytest.raises(gomoku.EngineStateError):
        engine.poll()
    engine.start(quiet, stop=gomoku.StopHandle())
    while engine.progress() is None:
        assert engine.poll() is None
    assert engine.is_searching
    with pytest.raises(gomoku.EngineStateError):
        engine.best_move(quiet)
    assert engine.cancel().best_move in quiet.legal_moves
    assert (engine.is_searching, engine.cancel()) == (False, None)


def test_a_sliced_search_runs_only_when_it_is_advanced(engine, quiet):
    engine.start_sliced(quiet, nodes=20_000)
    assert engine.advance(100) is None
    assert engine.advance(10**9) == Engine(memory=engine.memory).search(quiet, nodes=20_000)


def test_swap2_and_balanced_openings_give_stones_to_play(engine):
    opening = engine.swap2(Game(rule="standard"), nodes=5000)
    assert (opening.kind, len(opening.points)) == ("open", 3)
    lopsided = Game.from_moves("h8 a1 i8", rule="standard")
    assert engine.swap2(lopsided, nodes=5000) == gomoku.Swap2Choice("take_black", ())
    game = engine.balanced_opening(4, size=20, rule="caro", nodes=5000)
    assert (len(game.history), game.size, game.rule) == (4, 20, "caro")
