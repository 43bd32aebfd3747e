#pragma once

#include <concepts>
#include <memory>
#include <utility>

#include "searcher.hpp"

namespace reversi::inline v1 {

/// Owns a searcher of any type, chosen at run time. Once moved from, it may only be assigned to.
template <BoardLike B>
class AnySearcher {
public:
    template <class S>
    requires(!std::same_as<S, AnySearcher> && SearcherFor<S, B>) AnySearcher(S searcher)
        : held_(std::make_unique<Holder<S>>(std::move(searcher))) {}

    SearchResult search(const B& board, const Limits& limits = {}) {
        return held_->search(board, limits);
    }

    SearchResult analyze(const B& board, const Limits& limits = {}, int count = all_moves) {
        return held_->analyze(board, limits, count);
    }

    /// `discs` if the searcher has no `scoring`.
    [[nodiscard]] Scoring scoring() const { return held_->scoring(); }

    /// Does nothing if the searcher has no `reset`.
    void reset() { held_->reset(); }

private:
    struct Interface {
        virtual ~Interface() = default;
        virtual SearchResult search(const B& board, const Limits& limits) = 0;
        virtual SearchResult analyze(const B& board, const Limits& limits, int count) = 0;
        [[nodiscard]] virtual Scoring scoring() const = 0;
        virtual void reset() = 0;
    };

    template <class S>
    struct Holder final : Interface {
        explicit Holder(S&& source) : searcher(std::move(source)) {}

        SearchResult search(const B& board, const Limits& limits) override {
            return searcher.search(board, limits);
        }

        SearchResult analyze(const B& board, const Limits& limits, int count) override {
            return reversi::analyze(searcher, board, limits, count);
        }

        [[nodiscard]] Scoring scoring() const override {
            return detail::scoring_of_searcher(searcher);
        }

        void reset() override {
            if constexpr (requires { searcher.reset(); })
                searcher.reset();
        }

        S searcher;
    };

    std::unique_ptr<Interface> held_;
};

} // namespace reversi::inline v1
