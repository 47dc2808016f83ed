// Reads and writes game records. A part of gomoku.hpp.

#ifndef GOMOKU_RECORD_HPP
#define GOMOKU_RECORD_HPP

#include <string_view>

#include "game.hpp"

namespace gomoku {

// Each has the values of the C constants of the same names.
// clang-format off
enum class Format : int32_t { pos, psq, sgf, json };
enum class Loss : int32_t {
    size, rule, setup, passes, names, result, comments, variations, times, details };
enum class StatedResult : int32_t {
    none, draw, black, white, black_by_resignation, white_by_resignation,
    black_on_time, white_on_time, black_by_forfeit, white_by_forfeit };
// clang-format on

inline Result<Format> format_from_extension(const std::string &extension) {
    return detail::with_text(extension, [](auto text) {
        return detail::fetch<Format, GomokuFormat>(gomoku_format_from_extension, text);
    });
}

struct ReadOptions {
    int size = 0;
    std::optional<Rule> rule;
    GomokuReadOptions raw() const {
        return {sizeof(GomokuReadOptions), size, rule.has_value(),
                detail::code(rule.value_or(Rule{})), 0};
    }
};

class Record : public detail::Value<GomokuRecord, gomoku_record_free, gomoku_record_clone> {
public:
    using Value::Value;
    explicit Record(const Game &game)
        : Value(detail::fetch<GomokuRecord *>(gomoku_record_new, game.get()).value_or(nullptr)) {}
    static Result<Record> read(std::string_view bytes, const ReadOptions &options = {}) {
        const GomokuReadOptions raw = options.raw();
        return detail::fetch<Record, GomokuRecord *>(gomoku_record_read, bytes.data(), bytes.size(),
                                                     &raw);
    }
    static Result<std::vector<Record>> read_all(std::string_view bytes,
                                                const ReadOptions &options = {}) {
        const GomokuReadOptions raw = options.raw();
        return detail::list<std::vector<Record>, GomokuRecord *>(gomoku_record_read_all,
                                                                 bytes.data(), bytes.size(), &raw);
    }
    Result<std::string> write(Format format) const {
        return detail::list<std::string>(gomoku_record_write, get(), detail::code(format));
    }
    static Result<std::string> write_all(const std::vector<Record> &records, Format format) {
        std::vector<const GomokuRecord *> raw;
        for (const Record &record : records) raw.push_back(record.get());
        return detail::list<std::string>(gomoku_record_write_all, raw.data(), raw.size(),
                                         detail::code(format));
    }
    std::vector<Loss> losses(Format format) const {
        std::vector<Loss> all;
        for (auto raw :
             detail::items<GomokuLoss>(gomoku_record_losses, get(), detail::code(format)))
            all.push_back(Loss(raw));
        return all;
    }

    Game game() const {
        return Game(detail::fetch<GomokuGame *>(gomoku_record_game, get()).value_or(nullptr));
    }
    std::string name(Color side) const {
        return detail::text(gomoku_record_name, get(), detail::code(side));
    }
    Result<> set_name(Color side, const std::string &name) {
        return detail::with_text(name, [&](auto text) {
            return Result<>(gomoku_record_set_name(get(), detail::code(side), text));
        });
    }
    std::string comment(size_t move_number) const {
        return detail::text(gomoku_record_comment, get(), move_number);
    }
    Result<> set_comment(size_t move_number, const std::string &comment) {
        return detail::with_text(comment, [&](auto text) {
            return Result<>(gomoku_record_set_comment(get(), move_number, text));
        });
    }
    Result<> set_game(const Game &game) { return gomoku_record_set_game(get(), game.get()); }
    StatedResult stated_result() const { return StatedResult(gomoku_record_stated_result(get())); }
    Result<> set_stated_result(StatedResult result) {
        return gomoku_record_set_stated_result(get(), detail::code(result));
    }
};

} // namespace gomoku

#endif // GOMOKU_RECORD_HPP
