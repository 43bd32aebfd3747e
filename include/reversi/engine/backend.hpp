// Which trees serve an engine's board.
#pragma once

#include <memory>
#include <type_traits>
#include <utility>

#include "../board/board_cast.hpp"
#include "../eval/heuristic_evaluator.hpp"
#include "../eval/trained_evaluator.hpp"
#include "../search/alpha_beta/trees/solving_trees.hpp"
#include "options.hpp"

namespace reversi::inline v1::detail {

/// Trees for boards of type `B`, whatever board and evaluator they use inside.
template <class B>
class Backend {
public:
    virtual ~Backend() = default;
    /// The trees, with `board` as their root.
    virtual Trees& at(const B& board) = 0;
    virtual void reset() noexcept = 0;
};

template <class B, class Inner, class E>
class BackendOn final : public Backend<B> {
public:
    BackendOn(const EngineOptions& options, E evaluator)
        : trees_(std::move(evaluator), options.scoring, options.memory, options.threads, 3) {}

    Trees& at(const B& board) override {
        if constexpr (std::is_same_v<B, Inner>)
            return trees_.at(board);
        else
            return trees_.at(*board_cast<Inner>(board));
    }

    void reset() noexcept override { trees_.reset(); }

private:
    SolvingTrees<Inner, E> trees_;
};

template <class B, class Inner>
std::unique_ptr<Backend<B>> backend_on(const EngineOptions& options) {
    if constexpr (std::is_same_v<Inner, BitBoard<6>> || std::is_same_v<Inner, BitBoard<8>>) {
        constexpr int width = Inner::size().width;
        return std::make_unique<BackendOn<B, Inner, PatternEvaluator<width>>>(
            options, trained_evaluator<width>());
    } else {
        return std::make_unique<BackendOn<B, Inner, HeuristicEvaluator>>(options,
                                                                         HeuristicEvaluator{});
    }
}

/// The sizes that people play get trees of their own, and the others share those of `DynamicBoard`.
/// A user's board may have rules of its own, so it is searched as it is.
template <class B>
std::unique_ptr<Backend<B>> make_backend(const EngineOptions& options, [[maybe_unused]] Size size) {
    constexpr Size layout = BoardTraits<B>::layout;
    if constexpr (std::is_same_v<B, DynamicBoard>) {
        if (size == Size{6, 6})
            return backend_on<B, BitBoard<6>>(options);
        if (size == Size{8, 8})
            return backend_on<B, BitBoard<8>>(options);
        if (size == Size{10, 10})
            return backend_on<B, BitBoard<10>>(options);
    }
    if constexpr (std::is_same_v<B, ArrayBoard<layout.width, layout.height>>)
        return backend_on<B, BitBoard<layout.width, layout.height>>(options);
    else
        return backend_on<B, B>(options);
}

} // namespace reversi::inline v1::detail
