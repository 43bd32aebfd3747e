#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "../engine/engine.hpp"
#include "../game/game.hpp"
#include "default_depth.hpp"
#include "start_supply.hpp"

namespace reversi::inline v1 {

/// What `balanced_starts` is to find.
struct StartsOptions {
    /// The most starts that one call finds.
    static constexpr int max_count = 100'000;
    /// The depth of the judging search, if `limits` sets no bound.
    static constexpr int default_depth = 10;

    /// From 1 to `max_count`.
    int count = 100;
    /// How many discs each start puts down.
    int moves = 8;
    /// The most that either side may lead by, in hundredths of a disc.
    int within = 200;
    /// Each seed tries its own starts.
    std::uint64_t seed = 0;
    /// The search that judges a start: `analyze(board, limits, 1)` of a new `Engine`. With no
    /// depth, nodes or time, it goes to `default_depth`. A stop ends the list early.
    Limits limits = {};
    /// Who gets the empty squares, in the leads.
    Scoring scoring = Scoring::discs;
};

namespace detail {

inline Expected<void> check_ranges(const StartsOptions& options, int empties) {
    if (options.count < 1 || options.count > StartsOptions::max_count)
        return Error{ErrorCode::out_of_range, "the count of starts must be from 1 to 100,000"};
    if (options.moves < 0 || options.moves >= empties)
        return Error{ErrorCode::out_of_range, "a start must have from 0 moves to fewer than the " +
                                                  std::to_string(empties) + " empty squares"};
    if (options.within < 0)
        return Error{ErrorCode::out_of_range, "the margin of a start cannot be negative"};
    return {};
}

/// How a search for starts has gone so far.
struct StartsTally {
    std::uint64_t wanted = 0;
    std::uint64_t tried = 0;
    std::uint64_t found = 0;

    /// Fails once the rest are out of reach, so as not to search for hours first. `left` is how
    /// many positions are still to be tried, if that is known.
    Expected<void> check_hope(std::optional<std::uint64_t> left) const {
        if (!left) {
            if (tried <= 1000 + 200 * found)
                return {};
            return failure("balanced starts are too rare: " + std::to_string(found) + " in " +
                           std::to_string(tried) + " tries");
        }
        if (tried == 0 && *left < wanted)
            return failure("there are only " + std::to_string(*left) +
                           " distinct positions after so many moves");
        if (found + *left < wanted)
            return failure("there are at most " + std::to_string(found + *left) +
                           " such starts within the margin");
        // Chance would hardly make the rate so far seem lower than this many hits in `tried`.
        std::uint64_t root = 0;
        while (root * root < found)
            ++root;
        if ((found + 5 * root + 15) * *left >= (wanted - found) * tried)
            return {};
        return failure("only about " + std::to_string(found + found * *left / tried) + " of the " +
                       std::to_string(tried + *left) + " distinct positions are within the margin");
    }

    [[nodiscard]] Error failure(const std::string& cause) const {
        return {ErrorCode::out_of_range,
                cause + ", and " + std::to_string(wanted) + " starts were asked for"};
    }
};

} // namespace detail

/// Short games from `start` that leave neither side far ahead, to begin a match's games with. No
/// two end in the same position, even under symmetry. Fails for an option out of range, and as soon
/// as it is plain that there are not so many.
template <BoardLike B>
Expected<std::vector<Game<B>>> balanced_starts(const B& start, const StartsOptions& options = {}) {
    const Game<B> blank{start};
    const Expected<DynamicBoard> first = board_cast<DynamicBoard>(blank.board());
    if (!first)
        return first.error();
    if (const Expected<void> ranges = detail::check_ranges(options, empty_count(start)); !ranges)
        return ranges.error();

    detail::StartSupply supply{*first, options.moves, options.seed};
    const Limits limits = detail::or_depth(options.limits, StartsOptions::default_depth);
    Engine<B> engine{{.scoring = options.scoring}};
    std::vector<Game<B>> starts;
    for (detail::StartsTally tally{static_cast<std::uint64_t>(options.count)};
         tally.found < tally.wanted && !(limits.stop && limits.stop()); ++tally.tried) {
        if (const Expected<void> hope = tally.check_hope(supply.left()); !hope)
            return hope.error();
        const auto line = supply.next();
        if (!line)
            continue;
        Game<B> game = blank;
        for (const Square square : line->squares) {
            if (const Expected<Played> played = game.play(square); !played)
                return played.error();
        }
        engine.reset();
        const SearchResult result = engine.analyze(game.board(), limits, 1);
        if (result.reason == StopReason::stopped)
            break;
        if (std::abs(result.score.expected_hundredths()) <= options.within) {
            starts.push_back(std::move(game));
            ++tally.found;
        }
    }
    return starts;
}

} // namespace reversi::inline v1
