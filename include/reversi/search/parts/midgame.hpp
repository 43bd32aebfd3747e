#pragma once

#include <cstddef>
#include <optional>
#include <utility>

#include "../../kernels/dispatch.hpp"
#include "midgame_tree.hpp"
#include "stage.hpp"
#include "team.hpp"

namespace reversi::inline v1::detail {

/// The ProbCut confidence for play. To tune it, play timed matches between two values.
inline constexpr int playing_confidence = 125;

/// What depth-limited search keeps from call to call.
template <class B, class E>
struct Midgame {
    E evaluator;
    Scoring scoring;
    MidgameTable table;
    Team team;
    /// Hashes leave out the size, so a board of another size must not meet old entries.
    Size size{0, 0};

    Midgame(E source, Scoring rule, std::size_t memory, int threads)
        : evaluator(std::move(source)), scoring(rule), table(memory), team(threads) {}

    /// Call before the first stage of a search.
    void prepare(const B& board) {
        if (std::exchange(size, board.size()) != Size{board.size()})
            table.forget();
        table.grow_older();
    }

    void reset() noexcept {
        table.clear();
        size = {0, 0};
    }

    [[nodiscard]] MidgameSetting<E> setting(int confidence) noexcept {
        return {evaluator, table, scoring, confidence};
    }

    std::optional<Finding> search(const B& board, const Stage& stage, int alpha, int beta,
                                  Budget& budget) {
        // After a forced pass the first stage reaches here with a ply to go, and must still finish.
        const Limits none;
        Budget unlimited{none, no_node_limit};
        const bool is_first = stage.depth <= 1 && budget.nodes() == 0;
        const bool is_large = stage.depth >= (stage.confidence != 0 ? 10 : 7);
        std::optional<Finding> finding = team.run(
            is_first ? unlimited : budget, stage.depth, is_large, [&](Worker& worker, Line* line) {
                return dispatch<B>(active_isa(), [&](auto kernels) {
                    MidgameTree<B, E, decltype(kernels)> tree{setting(stage.confidence), worker};
                    return tree.search(tree.root(board), stage.depth, alpha, beta,
                                       alpha + 1 == beta ? nullptr : line);
                });
            });
        budget.spend(unlimited.nodes());
        return finding;
    }
};

} // namespace reversi::inline v1::detail
