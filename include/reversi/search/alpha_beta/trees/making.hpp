// Making trees for a type of board. Those for a `DynamicBoard` search a `PreparedBoard` inside.
#pragma once

#include <memory>
#include <type_traits>
#include <utility>

#include "../../../board/prepared_board.hpp"
#include "../../../eval/heuristic_evaluator.hpp"
#include "../driver/trees.hpp"

namespace reversi::inline v1::detail {

template <class E>
struct StateOf {};

template <IncrementalEvaluatorFor<DynamicBoard> E>
struct StateOf<E> {
    using State = typename E::State;
};

/// Shows an evaluator the `DynamicBoard` that it expects, and keeps its refinements.
template <class E>
struct OnDynamicBoard : StateOf<E> {
    using B = PreparedBoard<16>;

    E evaluator;

    Score operator()(const B& board, const auto&... state) {
        const DynamicBoard position = board.dynamic();
        return evaluator(position, state...);
    }

    auto prepare(const B& board) requires IncrementalEvaluatorFor<E, DynamicBoard> {
        return evaluator.prepare(board.dynamic());
    }

    auto update(const auto& state, const B& before, const B& after) {
        return evaluator.update(state, before.dynamic(), after.dynamic());
    }

    [[nodiscard]] int spread(int empties, int shallow,
                             int deep) const requires CalibratedEvaluator<E> {
        return static_cast<int>(evaluator.spread(empties, shallow, deep));
    }
};

/// Trees on a `PreparedBoard`, with the variant that it points to.
template <int N, class Base>
class PreparedTrees final : public Base {
public:
    using Base::Base;

    /// Precondition: the board fits.
    static void set_root(Trees& trees, const DynamicBoard& board) {
        auto& self = static_cast<PreparedTrees&>(trees);
        if (Raw::geometry(board) != Raw::geometry(self.prepared_.sample)) {
            self.forget();
            self.prepared_ = Prepared<N>{board};
        }
        Base::set_root(trees, PreparedBoard<N>{self.prepared_, board});
    }

private:
    Prepared<N> prepared_;
};

/// For an evaluator of `PreparedBoard<N>`.
template <template <class, class> class Made, int N, class E>
TreesFor<DynamicBoard> make_prepared_trees(E evaluator, auto... arguments) {
    using Whole = PreparedTrees<N, Made<PreparedBoard<N>, E>>;
    return {std::unique_ptr<Trees>{new Whole(std::move(evaluator), arguments...)}, Whole::set_root};
}

template <template <class, class> class Made, class B, class E>
TreesFor<B> make_trees(E evaluator, auto... arguments) {
    if constexpr (!std::is_same_v<B, DynamicBoard>)
        return {std::unique_ptr<Trees>{new Made<B, E>(std::move(evaluator), arguments...)},
                Made<B, E>::set_root};
    else if constexpr (std::is_same_v<E, HeuristicEvaluator>)
        return make_prepared_trees<Made, 16>(evaluator, arguments...);
    else
        return make_prepared_trees<Made, 16>(OnDynamicBoard<E>{{}, std::move(evaluator)},
                                             arguments...);
}

} // namespace reversi::inline v1::detail
