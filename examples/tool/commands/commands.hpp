// The commands. Each returns its exit status, or throws `Failure`.
#pragma once

#include "tool/options.hpp"
#include "tool/players/player.hpp"
#include "tool/support/console.hpp"

namespace reversi::tool {

using Command = int(const Options&, const Console&, const PlayerFactory&);

/// For no command at all: a short search, and what to try next.
Command run_welcome;

Command run_perft;
Command run_bench;
Command run_search;
Command run_play;
Command run_solve;
Command run_analyze;
Command run_puzzles;
Command run_convert;
Command run_match;
Command run_openings;
Command run_book;
Command run_learn;
Command run_gtp;
Command run_nboard;

} // namespace reversi::tool
