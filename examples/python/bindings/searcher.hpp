#pragma once

#include <reversi/engine.hpp>
#include <reversi/learn.hpp>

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

/// The base class of the searchers in Python.
struct Searcher : OneAtATime {
    explicit Searcher(AnySearcher<DynamicBoard> searcher, Book openings = {},
                      std::optional<LearnedEvaluator> learned = std::nullopt)
        : held(std::move(searcher)), book(std::move(openings)), weights(std::move(learned)) {}

    /// Raises an error if its book or its weights are for another variant.
    void require_fit(const Variant& variant) const {
        value_of(book.fits(variant, held.scoring()));
        if (weights)
            value_of(weights->fits(variant));
    }

    AnySearcher<DynamicBoard> held;
    Book book;
    std::optional<LearnedEvaluator> weights;
};

} // namespace bindings
