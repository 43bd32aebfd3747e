#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include <reversi/engine.hpp>
#include <reversi/learn.hpp>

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

inline constexpr const char* searcher_names =
    "engine|alpha-beta|negamax|mcts|mcts-trained|random|most-flips";
inline constexpr const char* level_names = "easy|medium|hard|expert";

struct BookChoice {
    /// As the user gave it: a file, "built-in" or "none". It is empty if the command chose the
    /// book, which is then left out of the games that it does not fit.
    std::string name;
    Book book;
};

struct WeightsChoice {
    /// The file.
    std::string name;
    LearnedEvaluator evaluator;
};

struct PlayerOptions {
    Searcher searcher = Searcher::engine;
    std::optional<Level> level = std::nullopt;
    std::optional<int> depth = std::nullopt;
    std::optional<std::int64_t> nodes = std::nullopt;
    std::optional<std::chrono::nanoseconds> time = std::nullopt;
    std::optional<std::uint64_t> seed = std::nullopt;
    std::optional<std::size_t> memory = std::nullopt;
    int threads = 1;
    /// In hundredths of a disc.
    int variety = 0;
    /// At most one of this and the level is set.
    std::optional<int> strength = std::nullopt;
    std::optional<BookChoice> book = std::nullopt;
    std::optional<WeightsChoice> weights = std::nullopt;
    Character character = {};

    [[nodiscard]] bool has_level_or_strength() const { return level || strength; }
    [[nodiscard]] bool has_limit() const { return depth || nodes || time; }
    [[nodiscard]] bool is_baseline() const {
        return searcher == Searcher::random || searcher == Searcher::most_flips;
    }
    [[nodiscard]] bool can_use_threads() const {
        return searcher != Searcher::negamax && !is_baseline();
    }
    [[nodiscard]] Limits limits(bool (*stop)() = nullptr) const {
        return {.depth = depth, .nodes = nodes, .time = time, .stop = stop};
    }

    /// Throws `BadUsage` for an option that the searcher would have to ignore.
    void require_consistent() const;

    /// The searcher, level, limits, character and files as a command line has them:
    /// " --searcher mcts --nodes 500".
    [[nodiscard]] std::string strength_flags() const;

    /// "engine (hard)" or "engine (strength 40)".
    [[nodiscard]] std::string name() const;
};

} // namespace reversi::tool
