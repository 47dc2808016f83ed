// A program of the first release, which today's wrapper must build and run. It never changes.
// It turns the end of a game into a puzzle, and lets a weak engine try to defend it.

#include <gomoku.hpp>

using namespace gomoku;

int main() {
    Record record = *Record::read("(;GM[4]SZ[15]PB[Ada];B[hh];W[ao];B[ih];W[aa];B[jg];W[oo])");
    Game game = record.game();
    for (const char *move : {"j10", "o15"}) game.play(*parse_point(move)).value();

    Engine solver = *Engine::create();
    const Solution solution = *solver.prove(game, Attack::threats, Limits::nodes(1'000'000));
    if (solution.verdict() != Verdict::win || !solution.proof_check(game)) return 1;
    record.set_game(game).value();
    record.set_comment(game.move_count(), "Black to play and win").value();

    EngineOptions options;
    options.level = 3;
    Engine defender = *Engine::create(options);
    while (!game.is_over()) {
        const bool attacks = game.to_move() == Color::black;
        game.play(attacks ? solution.proof_next_move(game).value() : *defender.best_move(game))
            .value();
    }
    if (game.winner() != Color::black || !game.score(Mode::computer)) return 2;

    const Record saved = *Record::read(*record.write(Format::json));
    return saved.name(Color::black) == "Ada" && saved.comment(8) == record.comment(8) ? 0 : 3;
}
