// Hints, solutions and reviews. A part of gomoku.hpp.

#ifndef GOMOKU_COACH_HPP
#define GOMOKU_COACH_HPP

#include "game.hpp"

namespace gomoku {

// Each has the values of the C constants of the same names.
// clang-format off
enum class Attack : int32_t { fours, threats };
enum class Verdict : int32_t { unknown, win, none };
enum class Mark : int32_t { none, losing_move, missed_win, mistake };
enum class Reason : int32_t {
    wins_now, blocks_four, stops_open_three, makes_double_threat, starts_forced_win, builds };
// clang-format on

struct Hint {
    Point point;
    Reason reason;
    int moves;        ///< For a forced win, how many of one's own moves it takes.
    std::string text; ///< The reason in English.
    explicit Hint(GomokuHint raw)
        : point(raw.point),
          reason(Reason(raw.reason)),
          moves(raw.moves),
          text(detail::text(gomoku_hint_text, raw)) {}
};

class Solution : public detail::Handle<GomokuSolution, gomoku_solution_free> {
public:
    using Handle::Handle;
    Verdict verdict() const { return Verdict(gomoku_solution_verdict(get())); }
    std::vector<Point> line() const { return detail::items<Point>(gomoku_solution_line, get()); }
    uint64_t nodes() const { return gomoku_solution_nodes(get()); }
    auto elapsed() const {
        return std::chrono::duration<double, std::milli>(gomoku_solution_elapsed_ms(get()));
    }
    size_t proof_len() const { return gomoku_solution_proof_len(get()); }
    Result<> proof_check(const Game &game) const {
        return gomoku_solution_proof_check(get(), game.get());
    }
    std::optional<Point> proof_next_move(const Game &game) const {
        return detail::any_point(gomoku_solution_proof_next_move(get(), game.get()));
    }
};

struct ReviewedMove {
    size_t number;
    Move played;
    double black_win_chance;
    Mark mark;
    bool missed_win;
    std::optional<Point> better;
    std::vector<Point> better_line;
};

struct Review {
    std::vector<ReviewedMove> moves;
    std::optional<ReviewedMove> losing_move;

    /// Copies a review and frees it.
    explicit Review(GomokuReview *owned) {
        const detail::Handle<GomokuReview, gomoku_review_free> owner(owned);
        for (const auto &raw : detail::items<GomokuReviewedMove>(gomoku_review_moves, owned)) {
            moves.push_back({raw.number, raw.played, raw.black_win_chance, Mark(raw.mark),
                             raw.missed_win, detail::any_point(raw.better),
                             detail::items<Point>(gomoku_review_better_line, owned, moves.size())});
            if (raw.number == gomoku_review_losing_move(owned)) losing_move = moves.back();
        }
    }
};

inline std::string text(Mark mark) { return detail::text(gomoku_mark_text, detail::code(mark)); }

} // namespace gomoku

#endif // GOMOKU_COACH_HPP
