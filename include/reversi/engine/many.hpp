// Solving and analyzing many positions. A result depends on its position alone: not on the order,
// the threads, or the positions before it.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "../core/share_out.hpp"
#include "../learning/observation.hpp"
#include "engine.hpp"

namespace reversi::inline v1 {

/// How `solve_many` and `analyze_many` run.
struct BulkOptions {
    /// Who gets the empty squares, in the margins.
    Scoring scoring = Scoring::discs;
    /// Each works on positions of its own.
    int threads = 1;
    /// Bytes for each thread's tables. Small searches use fewer.
    std::size_t memory = std::size_t{16} << 20;
    /// Asked often, on the calling thread. Once it says so, the call returns the results for the
    /// first positions, as far as those are all done.
    std::function<bool()> stop = nullptr;
};

/// The result of perfect play.
struct Solution {
    /// For the side to move.
    int margin = 0;
    /// A best move, which may be the pass. None if the game is over.
    std::optional<Move> move = std::nullopt;

    friend bool operator==(const Solution&, const Solution&) = default;
};

namespace detail {

/// One thread's engines, each made when it is first needed. Tables that are no larger than a search
/// needs are quick to make, and stay in the cache.
template <class B>
class BulkEngines {
public:
    explicit BulkEngines(const BulkOptions& options) : options_(options) {}

    SearchResult solve(const B& board, const Limits& limits) {
        const int empties = empty_count(board);
        const Room room = empties <= most_empties_in_least  ? least
                          : empties <= most_empties_in_more ? more
                                                            : most;
        return fresh(room).run(board, {Purpose::label, limits});
    }

    SearchResult analyze(const B& board, const Limits& limits) {
        return fresh(limits.depth <= most_depth_in_more ? more : most).analyze(board, limits);
    }

private:
    /// Each takes the searches that more memory would not speed up. To tune that, use
    /// `bench/run beside 'bulk|analyze'`.
    enum Room : unsigned char { least, more, most };
    static constexpr int most_empties_in_least = 12;
    static constexpr int most_empties_in_more = 20;
    static constexpr int most_depth_in_more = 7;

    /// An engine that remembers nothing.
    Engine<B>& fresh(Room room) {
        const std::array bytes{std::size_t{256} << 10, std::size_t{2} << 20, options_.memory};
        std::optional<Engine<B>>& engine = engines_[room];
        if (!engine)
            engine.emplace(EngineOptions{.scoring = options_.scoring,
                                         .memory = (std::min)(options_.memory, bytes[room])});
        engine->reset();
        return *engine;
    }

    const BulkOptions& options_;
    std::array<std::optional<Engine<B>>, 3> engines_;
};

} // namespace detail

/// Solves each of `boards`, which is a vector, an array or a span.
// Taking thousands of positions down the tree together, one in each lane, is slower from ten
// empties up: it has no table and no evaluator to order by.
template <class Boards, BoardLike B = detail::ItemOf<Boards>>
[[nodiscard]] std::vector<Solution> solve_many(const Boards& boards,
                                               const BulkOptions& options = {}) {
    const std::span<const B> all{boards};
    std::vector<Solution> solutions(all.size());
    solutions.resize(
        detail::share_out(all.size(), options.threads, options.stop, [&](const auto& stop) {
            return [&, limits = Limits{.stop = stop},
                    engines = detail::BulkEngines<B>{options}](std::size_t i) mutable {
                const SearchResult result = engines.solve(all[i], limits);
                solutions[i] = {result.score.expected_hundredths() / 100, result.move};
            };
        }));
    return solutions;
}

/// Rates every move of each of `boards` as `Engine::analyze` does at a depth, the move included. At
/// depth 0 or 1, that is the evaluator's word on the position after the move. It gives
/// `action_count` numbers a board: for each action its `expected_discs`, or NaN if it is illegal.
/// Fails if the boards differ in size.
template <class Boards, BoardLike B = detail::ItemOf<Boards>>
[[nodiscard]] Expected<std::vector<float>> analyze_many(const Boards& boards, int depth,
                                                        const BulkOptions& options = {}) {
    const std::span<const B> all{boards};
    const Size size = all.empty() ? Size{} : Size{all[0].size()};
    if (std::any_of(all.begin(), all.end(),
                    [&](const B& board) { return Size{board.size()} != size; }))
        return Error{ErrorCode::bad_size, "the boards differ in size"};
    const std::size_t actions = action_count(size);
    std::vector<float> scores(all.size() * actions, std::numeric_limits<float>::quiet_NaN());
    const std::size_t done =
        detail::share_out(all.size(), options.threads, options.stop, [&](const auto& stop) {
            return [&, limits = Limits{.depth = depth, .stop = stop},
                    engines = detail::BulkEngines<B>{options}](std::size_t i) mutable {
                for (const RatedMove& rated : engines.analyze(all[i], limits).moves)
                    scores[i * actions + static_cast<std::size_t>(to_action(rated.move, size))] =
                        static_cast<float>(rated.score.expected_discs());
            };
        });
    scores.resize(done * actions);
    return scores;
}

} // namespace reversi::inline v1
