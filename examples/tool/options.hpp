// What the command line can say. Each command looks at its own part.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <reversi/coach.hpp>
#include <reversi/match.hpp>
#include <reversi/openings.hpp>

#include "tool/players/player_options.hpp"
#include "tool/support/position.hpp"
#include "tool/support/values.hpp"

namespace reversi::tool {

enum class BoardType : unsigned char { bit, array };

struct PerftSettings {
    int depth = 9;
    BoardType board_type = BoardType::bit;
    bool by_move = false;
    bool last_only = false;
    std::string file = {};
};

struct PlaySettings {
    Color human = Color::black;
    bool two_players = false;
    bool no_hints = false;
    std::string load = {};
};

struct MatchSettings {
    std::optional<int> games = std::nullopt;
    std::string openings = {};
    std::optional<int> opening_moves = std::nullopt;
    std::optional<Clock> clock = std::nullopt;
    /// How long an external engine may take over a reply, beyond its allowance.
    Duration timeout = std::chrono::seconds{60};
    bool verbose = false;
    std::optional<Sprt> sprt = std::nullopt;
};

enum class BookAction : unsigned char { build, probe, merge };

struct BookSettings {
    std::optional<BookAction> action = std::nullopt;
    /// The book to write.
    std::string file = {};
    std::int64_t positions = 10'000;
    /// The file of games to seed it from, and how far into each.
    std::string games = {};
    int game_moves = 20;
};

struct LearnSettings {
    /// The weights to write.
    std::string file = {};
    std::optional<int> games = std::nullopt;
};

struct Options {
    /// The words that are not options: a position, a file, or two players.
    std::vector<std::string> operands = {};
    Rules rules = {};
    PlayerOptions player = {};
    std::optional<Isa> isa = std::nullopt;
    bool json = false;
    /// A line a game, and not a line a move.
    bool summary = false;
    /// The names of the formats to read and to write, in lower case.
    std::string from = {};
    std::string to = {};
    std::string output = {};
    std::string save = {};
    /// How many of the best moves to rate.
    std::optional<int> moves = std::nullopt;
    /// The only record of a file to read, from 1.
    std::optional<std::uint64_t> record = std::nullopt;
    Shard shard = {};
    PerftSettings perft = {};
    PlaySettings play = {};
    MatchSettings match = {};
    ReviewOptions review = {};
    PuzzleOptions puzzles = {.count = 10};
    StartsOptions starts = {};
    BookSettings book = {};
    LearnSettings learn = {};
};

} // namespace reversi::tool
