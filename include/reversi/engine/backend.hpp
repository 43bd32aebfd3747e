// Which tuned board and which evaluator serve an engine's board.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include "../board/board_cast.hpp"
#include "../eval/heuristic_evaluator.hpp"
#include "../eval/trained_evaluator.hpp"
#include "thinker.hpp"

namespace reversi::inline v1::detail {

/// A `Thinker` for boards of type `B`, whatever it uses inside.
template <class B>
class Backend {
public:
    virtual ~Backend() = default;
    virtual void begin(const B& board, Request request) = 0;
    virtual std::optional<SearchResult> think(std::optional<std::chrono::nanoseconds> slice) = 0;
    virtual void reset() noexcept = 0;
};

template <class B, class Inner, class E>
class BackendOn final : public Backend<B> {
public:
    BackendOn(const EngineOptions& options, E evaluator)
        : thinker_(options, std::move(evaluator)) {}

    void begin(const B& board, Request request) override {
        if constexpr (std::is_same_v<B, Inner>)
            thinker_.begin(board, std::move(request));
        else
            thinker_.begin(board_cast<Inner>(board).value(), std::move(request));
    }

    std::optional<SearchResult> think(std::optional<std::chrono::nanoseconds> slice) override {
        return thinker_.think(slice);
    }

    void reset() noexcept override { thinker_.reset(); }

private:
    Thinker<Inner, E> thinker_;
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

/// The library's boards are handed to a `BitBoard`. A user's may have rules of its own, and stays.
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
