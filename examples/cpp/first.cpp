// The engine plays both sides from h8.

#include <gomoku.hpp>
#include <iostream>

int main() {
    gomoku::Game game; // 15x15, five or more wins
    gomoku::Engine engine = gomoku::Engine::create().value();
    game.play({7, 7}).value();
    while (!game.is_over()) {
        auto found = engine.search(game, gomoku::Limits::nodes(20'000)).value();
        game.play(found.best_move).value();
    }
    std::cout << game.diagram() << "\nwinner: " << static_cast<int>(game.winner()) << "\n";
}
