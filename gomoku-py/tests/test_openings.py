"""The opening rules, the engine's turns under them, and the names of Renju's openings."""

import copy
import pickle
from pathlib import Path

import pytest

import gomoku
from gomoku import Game, Opening, OpeningAction, OpeningActionKind, OpeningRule, Point, Record


def opened(rule, actions):
    opening = Opening(rule)
    for action in actions.split(","):
        opening.act(action)
    return opening


HALF_OFFERED = ("soosyrv-8", "h8, h9, h10, swap, h7, declare 2, stay, offer i9")


def test_an_opening_says_who_acts_and_what_they_may_do():
    opening = opened(*HALF_OFFERED)
    turn = opening.turn
    assert (turn.player, turn.color, turn.kinds, turn.count) == ("second", "black", ("offer",), 1)
    assert str(turn) == "the second player (black) is to offer 1 fifth move"
    assert (opening.color_of("first"), opening.player_of("black")) == ("white", "second")
    assert (opening.declared, opening.offers) == (2, (Point(8, 8),))
    assert (opening.game.rule, len(opening.legal_actions)) == ("renju", 225 - 4 - 2)
    assert opening.undo() == OpeningAction(OpeningActionKind.OFFER, Point(8, 8))
    assert (Opening("pro").turn.within, opened("long-pro", "h8, a1").turn.outside) == (1, 7)


def test_an_action_is_text_a_point_or_a_value():
    opening = Opening("swap2", size=9, rule="freestyle")
    for action in ["a1", (1, 1), OpeningAction("place", (2, 2)), OpeningAction("add-two"), 80]:
        opening.act(action)
    assert repr(opening) == "<Opening swap2 [a1, b2, c3, add-two, i9]>"
    assert Opening.resume("swap2", opening.game) == opening


@pytest.mark.parametrize(
    ("action", "error", "code"),
    [
        ("offer g9", gomoku.OpeningError, "symmetrical-offer"),
        ("swap", gomoku.OpeningError, "unexpected-action"),
        ("offer h8", gomoku.PointTakenError, "taken"),
        ("resign", gomoku.ParseError, "unknown-action"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(action, error, code):
    opening = opened(*HALF_OFFERED)
    for call in (opening.check, opening.act):
        with pytest.raises(error) as raised:
            call(action)
        assert raised.value.code == code
    assert opening == opened(*HALF_OFFERED)


@pytest.mark.parametrize("rule", OpeningRule)
def test_the_engine_plays_every_rule_and_a_record_and_a_pickle_keep_it(rule):
    opening, engine = Opening(rule), gomoku.Engine(level=6, seed=1, memory=1 << 20)
    while not opening.is_finished:
        for action in engine.opening_turn(opening):
            opening.act(action)
    assert (opening.turn, opening.game.rule) == (None, rule.usual_rule)
    with pytest.raises(gomoku.OpeningError, match="finished"):
        engine.opening_turn(opening)

    record = Record(opening.game, tags={"event": "Club"})
    assert (record.opening_rule, record.opening()) == (None, None)
    record.set_opening(opening)
    read = Record.read(record.write("sgf"))
    assert (read.opening_rule, read.opening(), read.tags["event"]) == (rule, opening, "Club")
    assert read.tags["rules"] == rule.display_name
    assert pickle.loads(pickle.dumps(opening)) == copy.copy(opening) == opening


def test_a_stored_pickle_of_an_opening_still_opens():
    stored = (Path(__file__).parent / "opening-1.pickle").read_bytes()
    assert pickle.loads(stored) == opened(*HALF_OFFERED)


def test_a_job_gives_the_same_turn():
    opening, job = opened(*HALF_OFFERED), gomoku.Engine().opening_turn_job
    assert job(opening, nodes=900).wait() == gomoku.Engine().opening_turn(opening, nodes=900)


def test_a_game_knows_its_renju_opening():
    name = Game.from_moves("h8 g8 g7").renju_opening
    assert (str(name), name.japanese) == ("D4 Kagetsu", "花月")
    assert Game().renju_opening is None
    named = gomoku.RenjuOpening.all()
    assert [Game.from_moves(it.moves).renju_opening for it in named] == named
    assert len(set(named)) == 26
