// The games of one sitting: whose turn it is, the computer's thinking and the score. No SDL here.

#pragma once

#include <gomoku.hpp>
#include <random>

class Match {
public:
    explicit Match(gomoku::Engine engine) : engine_(std::move(engine)) { new_game(); }

    const gomoku::Game &game() const { return game_; }
    bool against_computer() const { return mode_ == gomoku::Mode::computer; }
    int level() const { return engine_.level(); }
    bool is_thinking() const { return engine_.is_searching(); }
    bool can_play(gomoku::Point point) const { return !is_thinking() && game_.is_legal(point); }
    std::optional<int> score() const { return game_.score(mode_); }
    int best_score() const { return best_score_; }

    void new_game() {
        engine_.cancel();
        engine_.set_seed(std::random_device()()).value();
        game_ = gomoku::Game();
    }

    void switch_mode() {
        mode_ = against_computer() ? gomoku::Mode::two_players : gomoku::Mode::computer;
        best_score_ = 0;
        new_game();
    }

    void next_level() { engine_.set_level(level() % GOMOKU_LEVEL_MAX + 1).value(); }

    void play(gomoku::Point point) {
        if (!can_play(point)) return;
        place(point);
        // The search runs on its own thread, within the limit that the level sets.
        if (is_computers_turn() && !game_.is_over()) {
            engine_.start(game_, gomoku::Limits::none()).value();
        }
    }

    // Goes back to a person's turn.
    void undo() {
        engine_.cancel();
        while (game_.undo() && is_computers_turn()) continue;
    }

    // Call once a frame. It never waits.
    void update() {
        if (!is_thinking()) return;
        if (auto found = engine_.poll().value()) place(found->best_move);
    }

    std::string status() const {
        if (is_thinking()) return "Thinking...";
        if (!game_.is_over())
            return against_computer() ? "Your move" : side(game_.to_move()) + " to move";
        if (game_.winner() == gomoku::Color::none) return "A draw";
        if (!against_computer()) return side(game_.winner()) + " wins";
        return game_.winner() == gomoku::Color::black ? "You win" : "The computer wins";
    }

private:
    static std::string side(gomoku::Color color) {
        return color == gomoku::Color::black ? "Black" : "White";
    }

    bool is_computers_turn() const {
        return against_computer() && game_.to_move() == gomoku::Color::white;
    }

    void place(gomoku::Point point) {
        game_.play(point).value();
        best_score_ = std::max(best_score_, score().value_or(0));
    }

    gomoku::Engine engine_;
    gomoku::Game game_;
    gomoku::Mode mode_ = gomoku::Mode::computer;
    int best_score_ = 0;
};
