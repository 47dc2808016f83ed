"""Plays pbrain-gomoku through pygomo-lib, a Gomocup client that is not part of this project."""

import sys
import threading
import time
import unittest

from pygomo import BoardPosition, EngineClient, Move
from pygomo.board import BitBoard

ENGINE = sys.argv.pop(1)


def position(*names):
    """The stones in playing order, with the engine to move."""
    stones = BoardPosition()
    for number, name in enumerate(names):
        stones.add_move(Move(name), 1 + (len(names) - number) % 2)
    return stones


class Client(unittest.TestCase):
    def engine(self, size=15, turn_ms=30):
        engine = self.enterContext(EngineClient(ENGINE))
        self.assertTrue(engine.start(size))
        engine.set_time(turn_time_ms=turn_ms, match_time_ms=0)
        engine.set_memory(64 << 20)
        return engine

    def test_two_engines_play_a_whole_game_by_the_clients_referee(self):
        engines = [self.engine(), self.engine()]
        board = BitBoard()
        reply = engines[0].begin()
        for number in range(1, 226):
            self.assertTrue(board.place(reply.move))
            if board.check_win(reply.move) or number == 225:
                break
            reply = engines[number % 2].turn(reply.move)
        self.assertGreaterEqual(number, 9)

    def test_it_takes_a_five_and_the_client_reads_its_message(self):
        five = position("a1", "a3", "b1", "b3", "c1", "c3", "d1", "d3")
        reply = self.engine(size=20).board(five)
        self.assertEqual(reply.move, Move("e1"))
        self.assertTrue(reply.eval.is_winning())
        self.assertEqual(reply.pv, [Move("e1")])

    def test_about_takeback_and_restart(self):
        engine = self.engine()
        self.assertIn('name="gomoku"', engine.about())
        self.assertTrue(engine.takeback(engine.turn("h8").move))
        self.assertTrue(engine.takeback("h8"))
        self.assertIsNotNone(engine.turn("h8"))
        self.assertTrue(engine.restart())
        self.assertIsNotNone(engine.begin())

    def test_the_three_best_moves(self):
        engine = self.engine(turn_ms=200)
        engine.board(position("h8", "i9", "j7"), start_thinking=False)
        reply = engine.nbest(3)
        firsts = [info.pv[0] for info in reply.all_info]
        self.assertEqual((len(set(firsts)), firsts[0]), (3, reply.move))

    def test_a_stop_ends_a_long_search(self):
        engine = self.engine(turn_ms=600_000)
        threading.Timer(0.5, engine.stop).start()
        started = time.monotonic()
        self.assertIsNotNone(engine.board(position("h8", "i9", "j7"), timeout=30))
        self.assertGreater(time.monotonic() - started, 0.4)


# The client leaves its pipes open, which is not ours to report.
unittest.main(warnings="ignore")
