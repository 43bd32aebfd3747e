#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "mcts/entry.hpp"
#include "mcts/evaluator_model.hpp"
#include "solver.hpp"

namespace reversi::inline v1 {

/// Numbers out of range are clamped.
struct MctsOptions {
    /// For the margin of a finished game. Who wins is the same either way.
    Scoring scoring = Scoring::discs;
    /// For the playouts, the noise, and drawing a move.
    std::uint64_t seed = 0;
    /// Bytes for the tree, 32 a node; at least 32 KB are used. A full tree sheds its least visited
    /// branches.
    std::size_t memory = std::size_t{8} << 20;
    /// They grow different branches of one tree. With more than one, results differ from run to
    /// run.
    int threads = 1;
    /// The most leaves that are rated together, up to 4,096. If not given, 16 for random playouts
    /// and for a model, and 1 for a policy or an evaluator, which gain nothing from more.
    std::optional<int> batch_size = std::nullopt;
    /// The constant of UCT, or with priors of PUCT, for values from -1 to 1. From 0 to 64.
    double exploration = 1;
    /// The share of the root's priors that each search replaces by Dirichlet noise, from 0 to 1.
    double root_noise = 0;
    /// Above 0, `search` draws its move in proportion to visits^(1 / temperature), unless it has a
    /// proof. The result's `moves` stay in their order. Up to 1,024.
    double temperature = 0;
};

/// Has `Mcts` prove a leaf with a `Solver`, instead of guessing, once this few squares are empty.
/// It is not among the options, so that only those who use the solver wait for it to compile.
struct SolveFrom {
    /// A leaf with so many empty squares, or fewer, is solved.
    int empties = 10;
};

namespace detail {

template <class B, class G>
struct GuideOf {
    using Type = G;
    static constexpr int batch_size = ModelFor<G, B> || std::is_same_v<G, RandomPolicy> ? 16 : 1;
};

template <class B, EvaluatorFor<B> E>
requires(!ModelFor<E, B> && !PlayoutPolicyFor<E, B>) struct GuideOf<B, E> {
    using Type = EvaluatorModel<B, E>;
    static constexpr int batch_size = 1;
};

} // namespace detail

/// Monte Carlo tree search. Its guide is a playout policy, which gives UCT, or else a model or an
/// evaluator, which gives PUCT with no playouts. Wins, draws and losses are proven where the tree
/// reaches the end, and the tree is kept from one move to the next.
///
/// In its limits a node is a playout, or a leaf rated, and depth caps the tree. With neither a node
/// limit nor a time limit it spends 10,000 nodes.
template <BoardLike B, GuideFor<B> G = RandomPolicy>
class Mcts {
public:
    /// With the default options and guide.
    Mcts() : Mcts(MctsOptions{}) {}

    /// Keeps its own copy of the guide.
    explicit Mcts(const MctsOptions& options, G guide = {})
        : Mcts(options.memory, options, std::move(guide)) {}

    /// The solver's tables take an eighth of the memory. A solved leaf counts as one node.
    Mcts(const MctsOptions& options, G guide, SolveFrom solve)
        : Mcts(options.memory - options.memory / 8, options, std::move(guide)) {
        solved_empties_ = solve.empties;
        const std::size_t threads = detail::thread_count(options.threads);
        const SolverOptions each{.memory = options.memory / 8 / threads, .proof = Proof::outcome};
        for (std::size_t i = 0; i < threads; ++i)
            solvers_.emplace_back(Solver<B>{each});
    }

    /// The result's `moves` has every legal move, with its visits, prior and mean value. The score
    /// of an unproven move is its win rate, but no higher than that of one with more visits.
    SearchResult search(const B& board, const Limits& limits = {}) {
        return think(board, limits, 1, detail::to_fixed(options_.temperature, 1024));
    }

    /// Rates the best `count` moves. For more than one, every move gets a fair share of playouts.
    SearchResult analyze(const B& board, const Limits& limits = {}, int count = all_moves) {
        count = (std::max)(count, 1);
        SearchResult result = think(board, limits, count, 0);
        result.moves.resize((std::min)(result.moves.size(), static_cast<std::size_t>(count)));
        return result;
    }

    /// Who gets the empty squares, in the margins that it gives.
    [[nodiscard]] Scoring scoring() const noexcept { return options_.scoring; }

    /// Forgets the tree and starts again from the seed.
    void reset() noexcept {
        tree_.forget();
        random_ = Random{options_.seed};
    }

private:
    using Guide = typename detail::GuideOf<B, G>::Type;

    Mcts(std::size_t tree_bytes, const MctsOptions& options, G guide)
        : options_(options), guide_(std::move(guide)), tree_(tree_bytes, ModelFor<Guide, B>),
          random_(options.seed) {}

    SearchResult think(const B& board, const Limits& limits, int count, std::uint64_t temperature) {
        // A guide or a callback that throws leaves playouts half counted. A user's board may have
        // changed in ways that the tree cannot see.
        if (std::exchange(is_searching_, true) || !detail::BoardTraits<B>::is_plain)
            tree_.forget();
        SearchResult result =
            detail::search_tree(tree_, board, make_plan(count, temperature), limits, random_);
        is_searching_ = false;
        return result;
    }

    detail::MctsPlan<B> make_plan(int count, std::uint64_t temperature) {
        const int batch_size = options_.batch_size.value_or(detail::GuideOf<B, G>::batch_size);
        return {.rate =
                    [this](detail::LeafBatch<B>& batch, std::uint64_t seed,
                           const std::function<bool()>& is_interrupted) {
                        detail::rate_leaves(guide_, batch, seed, is_interrupted);
                    },
                .solvers = solvers_,
                .solved_empties = solved_empties_,
                .threads = detail::thread_count(options_.threads),
                .batch_size = static_cast<std::size_t>(std::clamp(batch_size, 1, 4096)),
                .exploration = detail::to_fixed(options_.exploration, 64),
                .root_noise = detail::to_fixed(options_.root_noise, 1),
                .temperature = temperature,
                .scoring = options_.scoring,
                .count = count};
    }

    MctsOptions options_;
    Guide guide_;
    detail::MctsTree<B> tree_;
    Random random_;
    std::vector<AnySearcher<B>> solvers_;
    int solved_empties_ = 0;
    bool is_searching_ = false;
};

/// An `Mcts` with a guide whose type is hard to name, such as a lambda.
template <BoardLike B, GuideFor<B> G>
[[nodiscard]] Mcts<B, G> make_mcts(G guide, const MctsOptions& options = {}) {
    return Mcts<B, G>{options, std::move(guide)};
}

/// The same, with a solver for the leaves near the end.
template <BoardLike B, GuideFor<B> G>
[[nodiscard]] Mcts<B, G> make_mcts(G guide, const MctsOptions& options, SolveFrom solve) {
    return Mcts<B, G>{options, std::move(guide), solve};
}

} // namespace reversi::inline v1
