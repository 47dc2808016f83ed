"""Positions as NumPy arrays, their symmetries, and the vectorised environment."""

import copy

import numpy as np
import pytest
from conftest import BLACK_WINS, DOUBLE_THREE, random_game

import gomoku
from gomoku import Game, Symmetry, VectorEnv


def test_arrays_are_indexed_by_y_then_x_from_the_movers_side():
    game = Game.from_moves("c1 a2 d1", size=5)
    board, planes, mask = game.to_array(), game.planes(), game.legal_mask()
    assert (board.dtype, planes.dtype, mask.dtype) == (np.int8, np.int8, np.bool_)
    assert (board.shape, planes.shape, mask.shape) == ((5, 5), (3, 5, 5), (25,))
    assert board[:2].tolist() == [[0, 0, 1, 1, 0], [-1, 0, 0, 0, 0]]
    assert np.array_equal(planes, [board == -1, board == 1, np.zeros((5, 5))])
    assert np.array_equal(game.planes(observer="black"), [board == 1, board == -1, np.ones((5, 5))])
    assert np.flatnonzero(mask).tolist() == game.legal_actions


def test_the_mask_leaves_out_forbidden_points():
    assert not Game.from_moves(DOUBLE_THREE, rule="renju").legal_mask()[112]
    assert Game.from_moves(DOUBLE_THREE).legal_mask()[112]


@pytest.mark.parametrize("dtype", [bool, np.int8, np.uint8, np.float32, np.float64])
def test_planes_come_in_other_dtypes_and_in_the_callers_array(dtype):
    game, batch = random_game(1, 20), np.ones((2, 3, 15, 15), dtype)
    assert game.planes(dtype=dtype).dtype == dtype
    game.planes(out=batch[1])
    assert np.array_equal(batch[1], game.planes())
    assert batch[0].all()


@pytest.mark.parametrize("convert", [np.asarray, np.asfortranarray, np.float32, np.ndarray.tolist])
def test_a_game_comes_back_from_its_array(convert):
    game = random_game(2, 21, size=9, rule="caro")
    read = Game.from_array(convert(game.to_array()), rule="caro")
    assert read.position_hash == game.position_hash


@pytest.mark.parametrize(
    ("array", "error", "message"),
    [
        (np.zeros((5, 6)), gomoku.ArrayError, r"shape \(5, 6\)"),
        (np.zeros((3, 3)), gomoku.SettingError, "size 3"),
        (np.eye(5) * 2, gomoku.ArrayError, "holds 2 at a1"),
        (np.eye(5, dtype=int) * 257, gomoku.ArrayError, "holds 257"),
        (np.eye(5) / 2, gomoku.ArrayError, "0.5"),
        (np.full((5, 5), np.nan), gomoku.ArrayError, "NaN"),
        (np.full((5, 5), "x"), TypeError, "dtype"),
    ],
)
def test_an_array_that_is_no_board_is_refused(array, error, message):
    with pytest.raises(error, match=message):
        Game.from_array(array)


def test_symmetries_of_planes_and_policies_match_the_turned_game():
    game = random_game(3, 11, size=6)
    planes, masks = gomoku.symmetries(game.planes()), gomoku.symmetries(game.legal_mask())
    assert len({turned.tobytes() for turned in planes}) == 8
    policy = np.arange(36, dtype=np.float16)
    for symmetry in Symmetry:
        turned = game.transformed(symmetry)
        assert np.array_equal(planes[symmetry], turned.planes())
        assert np.array_equal(masks[symmetry], turned.legal_mask())
        turned_policy = symmetry.transform_array([policy])[0]
        assert turned_policy[symmetry.apply(8, 6).action(6)] == 8
        assert np.array_equal(symmetry.inverse.transform_array(turned_policy), policy)
    assert str(Symmetry.ROTATE_90.apply("a1", 15)) == "o1"
    assert str(Symmetry.FLIP_Y.apply("b1", 15)) == "b15"
    with pytest.raises(gomoku.ArrayError, match="shape"):
        gomoku.symmetries(np.zeros(226))


def test_a_finished_game_starts_again_and_keeps_its_last_observation():
    start = Game.from_moves(BLACK_WINS.split()[:-1])
    env = VectorEnv(2, start=start)
    planes, masks, rewards, dones = env.step(["a15", "l8"])
    assert (rewards.tolist(), dones.tolist()) == ([0, 1], [False, True])
    assert (planes.dtype, masks.dtype, rewards.dtype, dones.dtype) == ("i1", "?", "f4", "?")
    assert env.finished_games == {1: Game.from_moves(BLACK_WINS)}
    assert np.array_equal(planes[1], start.planes())
    assert np.array_equal(masks[0], env.games[0].legal_mask())
    assert np.array_equal(env.final_planes(), [planes[0], env.finished_games[1].planes()])
    assert not env.reset().dones.any()
    assert env.games == [env.start] * len(env)


@pytest.mark.parametrize(
    ("actions", "error"),
    [
        ([0, 112, 2], gomoku.PointTakenError),
        ([0, "z9", 2], gomoku.OffBoardError),
        (np.array([0, -1, 2], np.int8), gomoku.OffBoardError),
        (np.array([0, 2**32, 2]), gomoku.OffBoardError),
        (np.array([0, 2**64 - 1, 2], np.uint64), gomoku.OffBoardError),
    ],
)
def test_one_illegal_action_names_its_game_and_no_game_advances(actions, error):
    env = VectorEnv(3, start=Game.from_moves("h8"))
    with pytest.raises(error, match=r"^game 1: ") as raised:
        env.step(actions)
    assert raised.value.game_index == 1
    assert env.games == [env.start] * 3


def test_a_step_writes_into_the_callers_arrays():
    env = VectorEnv(4, size=7, seed=1, dtype=np.float32)
    twin, out = copy.deepcopy(env), env.reset()
    assert out.planes.dtype == np.float32
    for _ in range(60):
        strided = np.repeat(env.random_actions(), 2)[::2]
        step, expected = env.step(strided, out=out), twin.step(twin.random_actions())
        for written, given, fresh in zip(step, out, expected, strict=True):
            assert written is given
            assert np.array_equal(written, fresh)


def read_only(array):
    array.flags.writeable = False
    return array


SHARED = np.zeros(150, np.int8)


@pytest.mark.parametrize(
    ("out", "error", "message"),
    [
        ((np.zeros((2, 5, 5, 3)), None, None, None), gomoku.ArrayError, "planes has shape"),
        ((np.zeros((2, 3, 5, 5), order="F"), None, None, None), gomoku.ArrayError, "contiguous"),
        ((np.zeros((2, 3, 5, 5), ">f4"), None, None, None), TypeError, "dtype"),
        ((None, read_only(np.zeros((2, 25))), None, None), gomoku.ArrayError, "read-only"),
        ((None, None, np.zeros(2, int), None), TypeError, "rewards has dtype int"),
        ((None, None, None, [0, 0]), TypeError, "NumPy array"),
        ((SHARED.reshape(2, 3, 5, 5), None, None, SHARED[:2]), gomoku.ArrayError, "overlaps"),
        ((None, None), TypeError, "four arrays"),
    ],
)
def test_a_bad_array_is_refused_before_any_game_advances(out, error, message):
    env = VectorEnv(2, size=5)
    with pytest.raises(error, match=message):
        env.step([0, 1], out=out)
    assert env.games == [env.start] * 2


def test_random_actions_follow_the_seed():
    env = VectorEnv(16, seed=5)
    first = env.random_actions().tolist()
    assert env.random_actions().tolist() != first
    env.reset(seed=5)
    assert env.random_actions().tolist() == first
