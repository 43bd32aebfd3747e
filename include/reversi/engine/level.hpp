#pragma once

#include <string>

#include "../fwd.hpp"

namespace reversi::inline v1 {

/// How strongly an `Engine` plays. A level is an amount of work, not of time, so it plays the same
/// moves on every machine.
enum class Level : unsigned char {
    easy,   ///< A beginner: greedy for discs, and blind to the reply.
    medium, ///< A casual player, who looks two moves ahead and sometimes misjudges.
    hard,   ///< Stronger than most people, and perfect from 14 empty squares.
    expert, ///< Full strength, for 4,000,000 nodes a move.
};

/// "easy", "medium", "hard" or "expert".
[[nodiscard]] inline std::string to_string(Level level) {
    return level == Level::easy     ? "easy"
           : level == Level::medium ? "medium"
           : level == Level::hard   ? "hard"
                                    : "expert";
}

} // namespace reversi::inline v1
