// What each level and each strength does.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "../search/budget.hpp"
#include "dial.hpp"
#include "options.hpp"

namespace reversi::inline v1::detail {

inline constexpr int whole_book = 256;

struct Style {
    /// In hundredths of a ply. A style with a depth searches exactly so deep with no guessing, so
    /// that its move does not depend on the tables, nor on how its thinking is sliced. Zero is the
    /// full search.
    int depth = 0;
    /// With a depth, it plays perfectly from this many empties.
    int perfect_from = 0;
    std::uint64_t nodes = no_node_limit;
    /// The most that chance adds to a move's worth, in hundredths of a disc.
    int whim = 0;
    /// Chance also adds up to this much half of the time, up to as much again a quarter of the
    /// time, and so on.
    int lapse = 0;
    /// What each disc flipped adds to a move's worth.
    int greed = 0;
    /// The percentage of a position's estimate that it overlooks.
    int blindness = 0;
    /// It plays from a book for this many moves of a game. A weak player knows none, since a book
    /// would make a master of it until the book ran out.
    int book_moves = 0;
};

inline constexpr std::uint64_t expert_nodes = 4'000'000;
/// For each position of a review, so that a game takes about a second.
inline constexpr std::uint64_t review_nodes = 400'000;

/// Larger boards have more moves to a ply.
constexpr int hard_depth(int squares) noexcept {
    return squares <= 64 ? 600 : squares <= 100 ? 500 : 400;
}

/// To tune these, play each level against the one below with the tool's `match`, on 8x8 and 10x10.
constexpr Style style_of(std::optional<Level> level, int squares) noexcept {
    if (level == Level::easy)
        return {.depth = 100, .whim = 600, .greed = 150, .blindness = 93};
    if (level == Level::medium)
        return {.depth = 200, .perfect_from = 6, .whim = 1200};
    if (level == Level::hard)
        return {.depth = hard_depth(squares), .perfect_from = 14, .whim = 100};
    if (level == Level::expert)
        return {.nodes = expert_nodes, .whim = 30, .book_moves = whole_book};
    return {.whim = 2, .book_moves = whole_book};
}

/// Precondition: the strength is from 0 to 100.
constexpr Style style_of(int strength, int squares) noexcept {
    if (strength == full_strength)
        return style_of(Level::expert, squares);
    const auto [work, lapse] = setting_of(strength, squares);
    // Greater lapses would pass for proofs. Shrinking the estimates instead comes to the same.
    constexpr int most_lapse = 800;
    Style style{.lapse = (std::min)(lapse, most_lapse), .book_moves = (std::max)(strength - 70, 0)};
    style.blindness = 100 - 100 * style.lapse / lapse;
    if (style.blindness != 0) {
        style.depth = 100; // A deeper search's value is not the estimate that blindness cancels.
    } else if (work <= most_work_by_depth) {
        style.depth = 100 + (work - 100) * (hard_depth(squares) - 100) / (most_work_by_depth - 100);
        style.perfect_from = (work - 100) * 12 / (most_work_by_depth - 100);
    } else {
        const auto halvings = static_cast<unsigned>(most_work - work);
        style.nodes = (expert_nodes >> halvings / 100) * (200 - halvings % 100) / 200;
    }
    return style;
}

constexpr int variety_of(const EngineOptions& options) noexcept {
    return std::clamp(options.variety, 0, EngineOptions::max_variety);
}

constexpr std::optional<int> strength_of(const EngineOptions& options) noexcept {
    if (!options.strength)
        return std::nullopt;
    return std::clamp(*options.strength, 0, full_strength);
}

REVERSI_COLD constexpr Style style_of(const EngineOptions& options, int squares) noexcept {
    const std::optional<int> strength = strength_of(options);
    return strength ? style_of(*strength, squares) : style_of(options.level, squares);
}

} // namespace reversi::inline v1::detail
