// Which trees serve an engine's board.
#pragma once

#include <functional>
#include <type_traits>
#include <utility>

#include "../board/fastest_type.hpp"
#include "../board/starting_board.hpp"
#include "../eval/heuristic_evaluator.hpp"
#include "../eval/trained_evaluator.hpp"
#include "../search/alpha_beta/trees/solving_trees.hpp"
#include "options.hpp"

namespace reversi::inline v1::detail {

/// The share of an engine's memory that its midgame table gets.
inline constexpr std::size_t midgame_eighths = 3;

template <class B, class E>
TreesFor<B> engine_trees(const EngineOptions& options, E evaluator) {
    return make_solving_trees<B, E>(std::move(evaluator), options.scoring, options.memory,
                                    options.threads, midgame_eighths, options.memory_resource);
}

/// For any variant that fits a `PreparedBoard<N>`.
template <int N, class E>
TreesFor<DynamicBoard> prepared_backend(const EngineOptions& options, E evaluator) {
    return make_prepared_trees<SolvingTrees, N>(std::move(evaluator), options.scoring,
                                                options.memory, options.threads, midgame_eighths,
                                                options.memory_resource);
}

/// Trees that search an `Inner`, for a caller who has a `B`. `Made` is their type.
template <class B, class Made, class Inner>
TreesFor<B> cast_backend(TreesFor<Inner> inner) {
    if constexpr (std::is_same_v<B, Inner>)
        return inner;
    else
        return {std::move(inner.trees), [](Trees& trees, const B& board) {
                    Made::set_root(trees, *board_cast<Inner>(board));
                }};
}

template <class B, int N>
TreesFor<B> variant_backend(const EngineOptions& options) {
    using Made = PreparedTrees<N, SolvingTrees<PreparedBoard<N>, HeuristicEvaluator>>;
    return cast_backend<B, Made>(prepared_backend<N>(options, HeuristicEvaluator{}));
}

template <class B, class Inner>
TreesFor<B> backend_on(const EngineOptions& options) {
    const auto with = [&]<class E>(E evaluator) {
        return cast_backend<B, DepthLimitedTrees<Inner, E>>(
            engine_trees<Inner>(options, std::move(evaluator)));
    };
    if constexpr (std::is_same_v<Inner, BitBoard<6>> || std::is_same_v<Inner, BitBoard<8>> ||
                  std::is_same_v<Inner, BitBoard<10>>)
        return with(trained_evaluator<Inner::size().width>(options.memory_resource));
    else
        return with(HeuristicEvaluator{});
}

/// A user's board may have rules of its own, so it is searched as it is.
template <class B>
TreesFor<B> make_backend(const EngineOptions& options, [[maybe_unused]] const Variant& variant) {
    constexpr Size layout = BoardTraits<B>::layout;
    if constexpr (std::is_same_v<B, DynamicBoard>) {
        return on_fastest_type(*blank_board(variant), [&]<class Inner>(const Inner&) {
            if constexpr (std::is_same_v<Inner, B>)
                return fits_a_word(variant.size) ? variant_backend<B, 8>(options)
                                                 : variant_backend<B, 16>(options);
            else
                return backend_on<B, Inner>(options);
        });
    } else if constexpr (std::is_same_v<B, ArrayBoard<layout.width, layout.height>>) {
        if constexpr (layout.is_even()) {
            if (variant.is_plain())
                return backend_on<B, BitBoard<layout.width, layout.height>>(options);
        }
        return variant_backend<B, (fits_a_word(layout) ? 8 : 16)>(options);
    } else {
        return backend_on<B, B>(options);
    }
}

/// An engine's trees, and the variant that they are ready for.
template <class B>
struct Backend {
    /// Makes the trees for a variant. With none, the first trees serve all.
    std::function<TreesFor<B>(const EngineOptions&, const Variant&)> make = nullptr;
    TreesFor<B> trees = {};
    Variant variant = {std::is_same_v<B, DynamicBoard> ? Size{} : BoardTraits<B>::layout};
};

/// How an engine uses an evaluator that it is given.
template <class B, class E>
struct OwnBackend {
    static Backend<B> with(const EngineOptions& options, E evaluator) {
        return {.trees = engine_trees<B>(options, std::move(evaluator))};
    }
};

} // namespace reversi::inline v1::detail
