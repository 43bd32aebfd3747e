// Which trees serve an engine's board.
#pragma once

#include <type_traits>
#include <utility>

#include "../board/fastest_type.hpp"
#include "../eval/heuristic_evaluator.hpp"
#include "../eval/trained_evaluator.hpp"
#include "../search/alpha_beta/trees/solving_trees.hpp"
#include "options.hpp"

namespace reversi::inline v1::detail {

template <class B, class Inner, class E>
TreesFor<B> backend_on(const EngineOptions& options, E evaluator) {
    TreesFor<Inner> made = make_solving_trees<Inner, E>(std::move(evaluator), options.scoring,
                                                        options.memory, options.threads, 3);
    if constexpr (std::is_same_v<B, Inner>) {
        return made;
    } else {
        return {std::move(made.trees), [](Trees& trees, const B& board) {
                    DepthLimitedTrees<Inner, E>::set_root(trees, *board_cast<Inner>(board));
                }};
    }
}

template <class B, class Inner>
TreesFor<B> backend_on(const EngineOptions& options) {
    if constexpr (std::is_same_v<Inner, BitBoard<6>> || std::is_same_v<Inner, BitBoard<8>> ||
                  std::is_same_v<Inner, BitBoard<10>>)
        return backend_on<B, Inner>(options, trained_evaluator<Inner::size().width>());
    else
        return backend_on<B, Inner>(options, HeuristicEvaluator{});
}

/// A user's board may have rules of its own, so it is searched as it is.
template <class B>
TreesFor<B> make_backend(const EngineOptions& options, [[maybe_unused]] Size size) {
    constexpr Size layout = BoardTraits<B>::layout;
    if constexpr (std::is_same_v<B, DynamicBoard>)
        return on_fastest_type(*DynamicBoard::create(size), [&]<class Inner>(const Inner&) {
            return backend_on<B, Inner>(options);
        });
    else if constexpr (std::is_same_v<B, ArrayBoard<layout.width, layout.height>>)
        return backend_on<B, BitBoard<layout.width, layout.height>>(options);
    else
        return backend_on<B, B>(options);
}

} // namespace reversi::inline v1::detail
