// How the wrapper calls C; not for use elsewhere. A part of gomoku.hpp.

#ifndef GOMOKU_DETAIL_HPP
#define GOMOKU_DETAIL_HPP

#include <algorithm>
#include <chrono>
#include <memory>
#include <string>
#include <vector>

#include "result.hpp"

namespace gomoku {

namespace detail {

template <class Enum>
constexpr int32_t code(Enum member) {
    return static_cast<int32_t>(member);
}

/// Calls a C function whose last argument receives a Raw, and makes a T of that.
template <class T, class Raw = T, class Function, class... Arguments>
Result<T> fetch(Function function, Arguments... arguments) {
    Raw raw{};
    if (GomokuStatus status = function(arguments..., &raw)) return Error(status);
    return T(raw);
}

/// Calls a C function whose last arguments receive a list or text, asking for the length first.
template <class T, class Raw = typename T::value_type, class Function, class... Arguments>
Result<T> list(Function function, Arguments... arguments) {
    size_t count = 0;
    if (GomokuStatus status = function(arguments..., nullptr, 0, &count)) return Error(status);
    std::vector<Raw> raw(count + 1);
    if (GomokuStatus status = function(arguments..., raw.data(), raw.size(), &count))
        return Error(status);
    return T(raw.data(), raw.data() + count);
}

/// As list(), for a getter that fails only for NULL.
template <class T, class Raw = T, class... Arguments>
std::vector<T> items(Arguments... arguments) {
    return list<std::vector<T>, Raw>(arguments...).value_or({});
}

template <class... Arguments>
std::string text(Arguments... arguments) {
    return list<std::string>(arguments...).value_or({});
}

/// Gives `call` the text as C's string, unless C would see only a part of it.
template <class Call>
auto with_text(const std::string &text, Call call) -> decltype(call("")) {
    if (text.find('\0') == text.npos) return call(text.c_str());
    return Error(GOMOKU_ERROR_INVALID_ARGUMENT, "the text holds a NUL");
}

inline std::optional<GomokuPoint> any_point(GomokuPoint point) {
    return point.x < 0 ? std::nullopt : std::optional<GomokuPoint>(point);
}

inline uint32_t ms(std::chrono::milliseconds time) {
    return static_cast<uint32_t>(
        std::clamp<std::chrono::milliseconds::rep>(time.count(), 1, UINT32_MAX));
}

/// Owns a C handle.
template <class Raw, void (*Free)(Raw *)>
class Handle {
public:
    explicit Handle(Raw *owned) : raw_(owned, Free) {}
    Raw *get() { return raw_.get(); }
    const Raw *get() const { return raw_.get(); }

private:
    std::unique_ptr<Raw, void (*)(Raw *)> raw_;
};

/// A Handle that copies.
template <class Raw, void (*Free)(Raw *), GomokuStatus (*Clone)(const Raw *, Raw **)>
struct Value : Handle<Raw, Free> {
    explicit Value(Raw *owned) : Handle<Raw, Free>(owned) {}
    explicit Value(const Raw &other) : Value(fetch<Raw *>(Clone, &other).value()) {}
    Value(const Value &other) : Value(fetch<Raw *>(Clone, other.get()).value_or(nullptr)) {}
    Value(Value &&) noexcept = default;
    Value &operator=(const Value &other) { return *this = Value(other); }
    Value &operator=(Value &&) noexcept = default;
};

} // namespace detail
} // namespace gomoku

#endif // GOMOKU_DETAIL_HPP
