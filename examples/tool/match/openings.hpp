#pragma once

#include <vector>

#include "tool/options.hpp"
#include "tool/support/console.hpp"

namespace reversi::tool {

/// The unfinished games that a match begins from, with manual passes.
class Openings {
public:
    /// Those of the file, shuffled by the seed, or else random ones. Throws `Failure`.
    Openings(const Options& options, const Console& console);

    /// As many as were asked for, or else two for each opening of a file or a sequential test.
    [[nodiscard]] int games() const { return games_; }

    /// The opening of a game, counting from 0. Each serves two games in a row.
    [[nodiscard]] DynamicGame for_game(int game) const;

private:
    /// Far smaller than a `Game`, which keeps every board.
    struct Line {
        DynamicBoard start;
        std::vector<Move> moves;
    };

    void read_file(const Options& options, const Console& console);
    void draw_at_random(const Options& options);

    std::vector<Line> lines_;
    int games_ = 0;
};

} // namespace reversi::tool
