#pragma once

#include <reversi/reversi.hpp>

#include <chrono>
#include <cstdint>

#include "watch.hpp"

namespace bindings {

using ResultValue = Value<"SearchResult">;

inline Value<"RatedMove"> to_python(const RatedMove& rated) {
    return Value<"RatedMove">::of(to_string(rated.move), rated.score, names_of(rated.line),
                                  rated.visits, rated.prior, rated.mean_value);
}

inline auto to_python(const std::vector<RatedMove>& moves) {
    return each(moves, [](const RatedMove& rated) { return to_python(rated); });
}

inline ResultValue to_python(const SearchResult& result, Color turn) {
    return ResultValue::of(name_of(result.move), result.score, names_of(result.line), result.depth,
                           result.nodes, std::chrono::duration<double>{result.time}.count(),
                           Choice<StopReason, "StopReason">{result.reason}, to_python(result.moves),
                           result.from_book, ColorName{turn});
}

/// A time that has run out is a limit like any other, so it may be negative.
inline std::chrono::nanoseconds duration_of(const char* name, double seconds) {
    require_range(name, seconds, -1e9, 1e9);
    return std::chrono::round<std::chrono::nanoseconds>(std::chrono::duration<double>{seconds});
}

inline Limits limits_of(std::optional<int> depth, std::optional<std::int64_t> nodes,
                        std::optional<double> time, const StopArgument& stop) {
    Limits limits{depth, nodes, std::nullopt, watch(stop)};
    if (time)
        limits.time = duration_of("time", *time);
    return limits;
}

/// The base class of the searchers in Python. It is also a searcher to the library.
class Searcher : public OneAtATime {
public:
    Searcher() = default;
    Searcher(const Searcher&) = delete;
    Searcher& operator=(const Searcher&) = delete;
    virtual ~Searcher() = default;

    virtual SearchResult search(const DynamicBoard& board, const Limits& limits) = 0;
    virtual SearchResult analyze(const DynamicBoard& board, const Limits& limits, int count) = 0;
    virtual void reset() = 0;
    /// Raises an error if it cannot serve that size.
    virtual void require_size(Size /*size*/) const {}
};

} // namespace bindings
