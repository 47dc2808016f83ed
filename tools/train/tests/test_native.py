"""The part of the trainer that needs no PyTorch."""

import numpy as np
import pytest
from trainer.native import SIZE, Features, Games, window_points

POINTS = SIZE * SIZE


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("games") / "games.bin"
    Games(path, []).play(6, 100, 1)
    return path


def test_a_killed_run_ends_with_the_same_games(saved, tmp_path):
    path = tmp_path / "cut.bin"
    path.write_bytes(saved.read_bytes()[:-5])
    games = Games(path, [])
    assert games.added == 5
    games.play(1, 100, 1)
    assert path.read_bytes() == saved.read_bytes()


def test_another_file_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("not games")
    with pytest.raises(RuntimeError, match="not a file of games"):
        Games(path, [])
    assert path.read_text() == "not games"
    with pytest.raises(RuntimeError, match="too few games"):
        Games(tmp_path / "new.bin", []).batch(1, 0)


def test_a_policy_lies_on_the_choices_and_stones_have_no_rows(saved, tmp_path):
    batch = Games(tmp_path / "new.bin", [saved]).batch(200, 3)
    assert ((batch.policy * batch.choices).sum(1) == 1).all()
    is_stone = (batch.rows == 2 * len(window_points())).all((2, 3))
    assert not (is_stone & batch.choices).any()
    assert np.take_along_axis(is_stone, batch.recent[:, :1], 1).all()
    assert batch.value.min() < -0.5 and batch.value.max() > 0.5


def test_held_out_games_are_not_trained_on(saved, tmp_path):
    games = Games(tmp_path / "new.bin", [saved])
    held_out, rest = (games.batch(500, 0, held_out=held) for held in (True, False))
    assert not {rows.tobytes() for rows in held_out.rows} & {r.tobytes() for r in rest.rows}


def test_feature_sums_agree_with_their_definition():
    dice = np.random.default_rng(0)
    table = dice.integers(-63, 64, (50, 64), np.int8)
    rows = dice.integers(0, 50, (3, POINTS, 2, 4), np.int16)
    weights = dice.integers(-1, 2, (3, POINTS)).astype(np.float32)
    vectors = dice.integers(-3, 4, (3, 128)).astype(np.float32)
    plain = table[rows].sum(3).clip(0, 127).reshape(3, POINTS, 128)
    steps = weights[..., None] * vectors[:, None] * ((plain > 0) & (plain < 127))
    gradient = np.zeros(table.shape)
    np.add.at(gradient, rows, steps.reshape(3, POINTS, 2, 1, 64))

    features = Features(table, rows)
    assert (features.sums(weights) == (weights[..., None] * plain).sum(1)).all()
    assert (features.dots(weights, vectors) == (plain * vectors[:, None]).sum(2) * weights**2).all()
    assert (features.gradient(weights, vectors) == gradient).all()
