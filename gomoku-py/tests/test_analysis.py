"""Blocked points, balancing moves and pondering."""

import os
import pickle

import pytest

import gomoku


def opened():
    game = gomoku.Game()
    game.play("h8")
    game.play("i9")
    return game


def test_every_search_keeps_off_blocked_points():
    game, engine = opened(), gomoku.Engine(memory=1 << 20)
    limits = {"nodes": 300, "blocked": range(1, 225)}
    engine.start_sliced(game, **limits)
    results = [
        engine.advance(1000),
        engine.search(game, **limits),
        engine.analyze(game, **limits),
        engine.balancing_moves(game, **limits),
        engine.search_job(game, **limits).wait(),
        engine.analyze_job(game, **limits).wait(),
        engine.balancing_moves_job(game, **limits).wait(),
    ]
    assert {found.best_move for found in results} == {engine.best_move(game, **limits), (0, 0)}
    assert results[0].best_move == (0, 0)
    with pytest.raises(gomoku.SettingError, match="every move"):
        engine.search(game, blocked=range(225))
    with pytest.raises(TypeError, match="blocked"):
        engine.hint(game, blocked=["a1"])


def test_balancing_moves_come_near_the_target():
    depths = []
    found = gomoku.Engine().balancing_moves(
        opened(), stones=2, target=-150, depth=3, progress=lambda it: depths.append(it.depth)
    )
    assert abs(found.evaluation.estimate + 150) < 80
    assert (depths, [line.depth for line in found.lines]) == ([1, 2, 3], [3] * 4)
    assert pickle.loads(pickle.dumps(found)) == found
    with pytest.raises(gomoku.SettingError, match="1 stone or 2, not 3"):
        gomoku.Engine().balancing_moves(opened(), stones=3)


def test_a_search_goes_on_from_the_pondering():
    game, engine = opened(), gomoku.Engine()
    expected = engine.ponder_sliced(game, depth=5)
    while engine.advance_pondering(1000):
        assert engine.is_pondering
    game.play(expected)
    assert engine.search(game, nodes=0).depth == 5
    assert not engine.is_pondering
    assert gomoku.Engine(level=3).ponder(game) is None


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_fork_does_not_wait_for_the_pondering_thread():
    game, engine = opened(), gomoku.Engine()
    engine.ponder(game)
    if (child := os.fork()) == 0:
        os._exit(engine.search(game, depth=2).depth)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 2
    engine.stop_pondering()
    assert not engine.is_pondering
