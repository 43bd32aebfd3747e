// Small books, and what must hold of every book.
#pragma once

#include <doctest/doctest.h>
#include <reversi/openings.hpp>

#include <cstddef>
#include <unordered_set>
#include <vector>

namespace reversi::test {

using Builder = BookBuilder<DynamicBoard>;

inline Builder quick_builder(const DynamicBoard& start = {}, BookOptions options = {}) {
    options.limits.depth = options.limits.depth.value_or(3);
    options.memory = 1 << 18;
    return Builder::create(start, options).value();
}

inline Book grown(Builder& builder, std::size_t positions) {
    while (builder.grow(positions)) {
    }
    return builder.book();
}

inline Book quick_book(std::size_t positions, const DynamicBoard& start = {},
                       const BookOptions& options = {}) {
    Builder builder = quick_builder(start, options);
    return grown(builder, positions);
}

/// The positions that rated moves lead to from `start`, without mirror images, and at most `most`.
/// Checks on the way that moves come best first, and with their minimax values.
inline std::vector<DynamicBoard> walk(const Book& book, const DynamicBoard& start = {},
                                      std::size_t most = 100'000) {
    std::vector<DynamicBoard> found{start};
    std::unordered_set<DynamicBoard> seen{canonical(start).board};
    for (std::size_t i = 0; i < found.size() && found.size() < most; ++i) {
        const std::vector<RatedMove> moves = book.moves(found[i]);
        REQUIRE(!moves.empty());
        for (const RatedMove& rated : moves) {
            CHECK(rated.score <= moves[0].score);
            Game game{found[i]};
            const bool moves_again = game.play(rated.move).value().forced_pass;
            const std::vector<RatedMove> replies = book.moves(game.board());
            if (replies.empty())
                continue;
            CHECK(rated.score == (moves_again ? replies[0].score : -replies[0].score));
            if (seen.insert(canonical(game.board()).board).second)
                found.push_back(game.board());
        }
    }
    return found;
}

} // namespace reversi::test
