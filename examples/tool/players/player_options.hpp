#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <reversi/engine.hpp>

#include "tool/support/text.hpp"

namespace reversi::tool {

enum class Searcher : unsigned char {
    engine,
    alpha_beta,
    negamax,
    mcts,
    mcts_trained,
    random,
    most_flips,
};

struct PlayerOptions {
    Searcher searcher = Searcher::engine;
    std::optional<Level> level = std::nullopt;
    std::optional<int> depth = std::nullopt;
    std::optional<std::int64_t> nodes = std::nullopt;
    std::optional<Duration> time = std::nullopt;
    std::optional<std::uint64_t> seed = std::nullopt;
    std::optional<std::size_t> memory = std::nullopt;
    int threads = 1;
    /// In hundredths of a disc.
    int variety = 0;

    [[nodiscard]] bool has_limit() const { return depth || nodes || time; }
    [[nodiscard]] bool can_use_threads() const {
        return searcher != Searcher::negamax && searcher != Searcher::random &&
               searcher != Searcher::most_flips;
    }
    [[nodiscard]] Limits limits() const { return {.depth = depth, .nodes = nodes, .time = time}; }

    /// Sets the option that is `--key` on the command line. False if there is none of that name.
    /// Throws `BadUsage` for a bad value.
    bool set(std::string_view key, std::string_view value);

    /// Throws `BadUsage` for an option that the searcher would have to ignore.
    void require_consistent() const;

    /// The searcher, level and limits as a command line has them: " --searcher mcts --nodes 500".
    [[nodiscard]] std::string strength_flags() const;

    /// "engine (hard)".
    [[nodiscard]] std::string name() const;
};

} // namespace reversi::tool
