#include "tool/match/openings.hpp"

#include <set>
#include <utility>

#include <reversi/reversi.hpp>

#include "tool/platform/platform.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {

Openings::Openings(const Options& options, const Console& console) {
    if (options.match.openings.empty())
        draw_at_random(options);
    else if (options.match.opening_moves)
        throw BadUsage{"give --openings or --opening-moves, but not both"};
    else
        read_file(options, console);
    if (platform::interrupted())
        games_ = 0;
    if (static_cast<std::size_t>(games_) > 2 * lines_.size())
        warn(console, "with only " + counted(lines_.size(), "opening") +
                          ", games may repeat, which makes the interval too narrow");
}

DynamicGame Openings::for_game(int game) const {
    const Line& line = lines_[static_cast<std::size_t>(game / 2) % lines_.size()];
    DynamicGame opening{line.start, Passes::manual};
    for (const Move move : line.moves)
        opening.play(move).value();
    return opening;
}

void Openings::read_file(const Options& options, const Console& console) {
    RecordFile file{options.match.openings, options.rules, console};
    Random random{options.player.seed.value_or(0)};
    while (const Record* record = file.next()) {
        if (is_over(final_board(*record).value()))
            file.reject("the game is over, so it cannot be an opening");
        Line& line = lines_.emplace_back(Line{record->start, {}});
        for (const RecordedMove& ply : record->moves)
            line.moves.push_back(ply.move);
        const int place = random.below(static_cast<int>(lines_.size()));
        std::swap(line, lines_[static_cast<std::size_t>(place)]);
    }
    games_ = options.match.games.value_or(2 * static_cast<int>(lines_.size()));
}

void Openings::draw_at_random(const Options& options) {
    // A sequential test may need many games. Unless it is told how many, it repeats no opening.
    const bool is_sequential = options.match.sprt.has_value();
    const bool is_open_ended = is_sequential && !options.match.games;
    games_ = options.match.games.value_or(is_sequential ? 20'000 : 100);
    const DynamicBoard start = options.rules.starting_board();
    const int length =
        options.match.opening_moves.value_or((is_sequential ? 8 : 6) + (is_placing(start) ? 4 : 0));
    Random random{options.player.seed.value_or(0)};
    // A mirror image counts as the same opening for as long as new ones turn up.
    std::set<std::string> seen;
    bool joins_mirrors = true;
    int misses = 0;
    while (2 * lines_.size() < static_cast<std::size_t>(games_) && !platform::interrupted()) {
        Line line{start, {}};
        DynamicBoard board = start;
        for (int played = 0; played < length && !is_over(board);) {
            const std::vector<Move> moves = moves_or_pass(board);
            const int choice =
                moves[0].is_pass() ? 0 : random.below(static_cast<int>(moves.size()));
            line.moves.push_back(moves[static_cast<std::size_t>(choice)]);
            board.play_unchecked(line.moves.back());
            played += line.moves.back().is_pass() ? 0 : 1;
        }
        const bool is_new =
            !seen.contains(to_string(joins_mirrors ? canonical(board).board : board));
        if (is_new && !is_over(board)) {
            seen.insert({to_string(board), to_string(canonical(board).board)});
            lines_.push_back(std::move(line));
            misses = 0;
        } else if (++misses == 200) {
            if (!joins_mirrors || is_open_ended)
                break;
            joins_mirrors = false;
            misses = 0;
        }
    }
    if (is_open_ended)
        games_ = 2 * static_cast<int>(lines_.size());
    if (lines_.empty() && !platform::interrupted())
        throw BadUsage{"no game lasts beyond " + std::to_string(length) + " opening moves"};
}

} // namespace reversi::tool
