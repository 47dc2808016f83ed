"""Threads, processes, Ctrl-C and exceptions in callbacks."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import gomoku
from gomoku import Engine, StopHandle

FOR_EVER = {"seconds": float("inf")}

ENDLESS = {
    "best_move": lambda engine, game: engine.best_move(game, **FOR_EVER),
    "analyze": lambda engine, game: engine.analyze(game, **FOR_EVER),
    "review": lambda engine, game: engine.review(game, **FOR_EVER),
    "self_play": lambda _, game: gomoku.self_play(4, start=game, random_moves=0, **FOR_EVER),
    "analyze_many": lambda _, game: gomoku.analyze_many([game] * 4, **FOR_EVER),
}


@pytest.fixture
def ctrl_c():
    # A shell starts a background job with the signal ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer is Python code, so it fires only if the search has released the GIL.
    timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
    timer.start()
    yield
    timer.cancel()
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_ends_an_endless_call_and_leaves_the_engine_usable(engine, quiet, call, ctrl_c):
    with pytest.raises(KeyboardInterrupt):
        ENDLESS[call](engine, quiet)
    assert engine.search(quiet, depth=3).depth == 3


def test_an_exception_in_a_callback_ends_the_search_and_reaches_the_caller(engine, quiet):
    def fail(*_):
        raise ZeroDivisionError(threading.get_ident())

    with pytest.raises(ZeroDivisionError, match=str(threading.get_ident())):
        engine.search(quiet, progress=fail, **FOR_EVER)
    with pytest.raises(ZeroDivisionError):
        gomoku.self_play(10**6, nodes=100, progress=fail)
    assert engine.search(quiet, depth=3).depth == 3


def test_a_callback_may_read_the_engine_and_change_the_game_but_not_search(engine, quiet):
    def meddle(_):
        assert (engine.seed, engine.is_searching) == (0, True)
        quiet.undo()
        engine.best_move(quiet)

    with pytest.raises(gomoku.EngineStateError):
        engine.search(quiet, depth=2, progress=meddle)


def test_a_second_thread_is_told_that_the_engine_is_busy_and_may_stop_the_search(engine, quiet):
    stop, begun = StopHandle(), threading.Event()
    with ThreadPoolExecutor() as pool:
        first = pool.submit(engine.search, quiet, stop=stop, progress=lambda _: begun.set())
        try:
            assert begun.wait(60)
            with pytest.raises(gomoku.EngineStateError, match="each thread"):
                engine.best_move(quiet)
        finally:
            stop.stop()
    assert stop.is_stopped
    assert first.result().best_move in quiet.legal_moves


def search(engine, game):
    return engine.search(game, nodes=2000)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_engines_games_results_and_errors_cross_between_processes(engine, quiet, method):
    expected = search(engine, quiet)
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.apply_async(search, (engine, quiet)).get(60) == expected
        with pytest.raises(gomoku.PointTakenError):
            pool.apply_async(quiet.play, ("h8",)).get(60)


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
@pytest.mark.parametrize("is_searching", [False, True])
def test_an_engine_inherited_by_fork_works(quiet, is_searching):
    engine = Engine(threads=2)
    search(engine, quiet)
    if is_searching:
        engine.start(quiet, **FOR_EVER)
    child = multiprocessing.get_context("fork").Process(target=search, args=(engine, quiet))
    child.start()
    child.join(60)
    child.kill()
    engine.cancel()
    assert child.exitcode == 0
