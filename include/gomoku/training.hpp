// Positions as arrays, many games at once, and self-play. A part of gomoku.hpp.

#ifndef GOMOKU_TRAINING_HPP
#define GOMOKU_TRAINING_HPP

#include "engine.hpp"

namespace gomoku {

/// What the side to move observes, as [GOMOKU_PLANES][size][size].
inline std::vector<float> planes(const Game &game) {
    std::vector<float> values(size_t(GOMOKU_PLANES * game.size() * game.size()));
    gomoku_game_write_planes(game.get(), values.data(), values.size());
    return values;
}

inline std::vector<uint8_t> legal_mask(const Game &game) {
    std::vector<uint8_t> values(size_t(game.size() * game.size()));
    gomoku_game_write_legal_mask(game.get(), values.data(), values.size());
    return values;
}

/// Each `write_` fills an array or a vector of the caller's, which must be long enough.
class VectorEnv : public detail::Handle<GomokuVectorEnv, gomoku_vector_env_free> {
public:
    using Handle::Handle;
    static Result<VectorEnv> create(size_t count, const Game &start = {}, uint64_t seed = 0) {
        return detail::fetch<VectorEnv, GomokuVectorEnv *>(gomoku_vector_env_new, count,
                                                           start.get(), seed);
    }
    size_t count() const { return gomoku_vector_env_count(get()); }
    Result<Game> game(size_t index) const {
        return detail::fetch<Game, GomokuGame *>(gomoku_vector_env_game, get(), index);
    }
    std::optional<Game> finished_game(size_t index) const {
        auto raw = detail::fetch<GomokuGame *>(gomoku_vector_env_finished_game, get(), index);
        return raw && *raw ? std::optional<Game>(*raw) : std::nullopt;
    }
    void reset() { gomoku_vector_env_reset(get()); }
    void set_seed(uint64_t seed) { gomoku_vector_env_set_seed(get(), seed); }
    template <class Ints>
    Result<> step(const Ints &actions) {
        return gomoku_vector_env_step(get(), std::data(actions), std::size(actions));
    }
    template <class Ints>
    Result<> write_random_actions(Ints &out) {
        return gomoku_vector_env_write_random_actions(get(), std::data(out), std::size(out));
    }
    template <class Floats>
    Result<> write_planes(Floats &out) const {
        return gomoku_vector_env_write_planes(get(), std::data(out), std::size(out));
    }
    template <class Floats>
    Result<> write_final_planes(Floats &out) const {
        return gomoku_vector_env_write_final_planes(get(), std::data(out), std::size(out));
    }
    template <class Bytes>
    Result<> write_legal_masks(Bytes &out) const {
        return gomoku_vector_env_write_legal_masks(get(), std::data(out), std::size(out));
    }
    template <class Floats>
    Result<> write_rewards(Floats &out) const {
        return gomoku_vector_env_write_rewards(get(), std::data(out), std::size(out));
    }
    template <class Bytes>
    Result<> write_dones(Bytes &out) const {
        return gomoku_vector_env_write_dones(get(), std::data(out), std::size(out));
    }
};

/// A position of self-play, with the move that the search chose and what came of it.
struct Sample {
    size_t game;
    size_t moves_before;
    Evaluation evaluation;
    Color to_move;
    Point point;
    int outcome; ///< For the side that moved: 1, 0 or -1.
    Sample(const GomokuSample &raw)
        : game(raw.game),
          moves_before(raw.moves_before),
          evaluation(raw.evaluation),
          to_move(Color(raw.to_move)),
          point(raw.point),
          outcome(raw.outcome) {}
};

/// Finished games of the engine against itself. Each `write_` is as for VectorEnv.
class SelfPlay : public detail::Handle<GomokuSelfPlay, gomoku_self_play_free> {
public:
    using Handle::Handle;
    size_t game_count() const { return gomoku_self_play_game_count(get()); }
    Result<Game> game(size_t index) const {
        return detail::fetch<Game, GomokuGame *>(gomoku_self_play_game, get(), index);
    }
    std::vector<Sample> samples() const {
        return detail::items<Sample, GomokuSample>(gomoku_self_play_samples, get());
    }
    template <class SignedBytes>
    Result<> write_boards(SignedBytes &out) const {
        return gomoku_self_play_write_boards(get(), std::data(out), std::size(out));
    }
    template <class Floats>
    Result<> write_planes(Floats &out) const {
        return gomoku_self_play_write_planes(get(), std::data(out), std::size(out));
    }
    template <class Bytes>
    Result<> write_legal_masks(Bytes &out) const {
        return gomoku_self_play_write_legal_masks(get(), std::data(out), std::size(out));
    }
};

/// Many searches, shared among `options.threads` engines.
struct Batch {
    Limits limits;
    EngineOptions options = {};
    size_t random_moves = 4;

    Result<SelfPlay> self_play(const Game &start, size_t count,
                               const CountProgress &report = {}) const {
        const GomokuEngineOptions raw = options.raw();
        detail::Callback<CountProgress, size_t, size_t> callback{report, limits, true};
        return callback.run<SelfPlay, GomokuSelfPlay *>(gomoku_batch_self_play, &raw, start.get(),
                                                        count, random_moves);
    }

    /// After a stop there are fewer results than games.
    Result<std::vector<SearchResult>> analyze_many(const std::vector<Game> &games,
                                                   const CountProgress &report = {}) const {
        const GomokuEngineOptions raw = options.raw();
        std::vector<const GomokuGame *> handles;
        for (const Game &game : games) handles.push_back(game.get());
        const auto analyze = [&](auto raw_limits, auto call, void *user_data,
                                 std::vector<SearchResult> *results) {
            std::vector<GomokuSearchResult *> found(games.size());
            const GomokuStatus status = gomoku_batch_analyze_many(
                &raw, handles.data(), handles.size(), raw_limits, call, user_data, found.data());
            for (GomokuSearchResult *owned : found) {
                if (owned) results->emplace_back(detail::OwnedResult(owned).get());
            }
            return status;
        };
        detail::Callback<CountProgress, size_t, size_t> callback{report, limits, true};
        return callback.run<std::vector<SearchResult>, std::vector<SearchResult>>(analyze);
    }
};

} // namespace gomoku

#endif // GOMOKU_TRAINING_HPP
