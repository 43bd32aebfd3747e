#pragma once

#include <algorithm>
#include <concepts>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>

#include "../board/board_cast.hpp"
#include "clock.hpp"
#include "searcher.hpp"

namespace reversi::inline v1 {

/// A searcher of any type, chosen at run time. It has all of `Engine`'s ways to search, and makes
/// up for those that its searcher lacks. Once moved from, it may only be assigned to.
template <BoardLike B>
class AnySearcher {
public:
    /// Owns the searcher, unless that is given by `std::ref`.
    template <class S>
    requires(!std::same_as<S, AnySearcher> && SearcherFor<std::unwrap_reference_t<S>, B>)
        AnySearcher(S searcher)
        : AnySearcher(std::type_identity<B>{}, std::move(searcher)) {}

    /// Holds a searcher for another type of board, such as a `BitBoard<6>` behind a `DynamicBoard`.
    /// Precondition, for every search: `Inner` can have the board's size.
    template <BoardLike Inner, SearcherFor<Inner> S>
    [[nodiscard]] static AnySearcher on(S searcher) {
        return {std::type_identity<Inner>{}, std::move(searcher)};
    }

    /// Chooses a move, by the searcher's own `search`.
    SearchResult search(const B& board, const Limits& limits = {}) {
        return held_->search(board, limits);
    }

    /// Rates the best `count` moves. If the searcher has no `analyze`, it searches after each move.
    SearchResult analyze(const B& board, const Limits& limits = {}, int count = all_moves) {
        return held_->analyze(board, limits, count);
    }

    /// If the searcher has no `search_on_clock`, it searches for `time_for_move`.
    SearchResult search_on_clock(const B& board, const Clock& clock, const Limits& limits = {}) {
        return held_->search_on_clock(board, clock, limits);
    }

    /// If the searcher has no `solve`, it analyzes to the depth of the game's end.
    SearchResult solve(const B& board, const Limits& limits = {}, int count = 1) {
        return held_->solve(board, limits, count);
    }

    /// None if the searcher has no `judge`.
    std::optional<SearchResult> judge(const B& board, const Limits& limits = {}) {
        return held_->judge(board, limits);
    }

    /// `discs` if the searcher has no `scoring`.
    [[nodiscard]] Scoring scoring() const { return held_->scoring(); }

    /// Does nothing if the searcher has no `reset`.
    void reset() { held_->reset(); }

private:
    struct Interface {
        virtual ~Interface() = default;
        virtual SearchResult search(const B&, const Limits&) = 0;
        virtual SearchResult analyze(const B&, const Limits&, int count) = 0;
        virtual SearchResult search_on_clock(const B&, const Clock&, Limits) = 0;
        virtual SearchResult solve(const B&, Limits, int count) = 0;
        virtual std::optional<SearchResult> judge(const B&, const Limits&) = 0;
        [[nodiscard]] virtual Scoring scoring() const = 0;
        virtual void reset() = 0;
    };

    template <class Inner, class S>
    struct Holder final : Interface {
        explicit Holder(S source) : searcher(std::forward<S>(source)) {}

        static Inner inner(const B& board) {
            if constexpr (std::same_as<Inner, B>)
                return board;
            else
                return board_cast<Inner>(board).value();
        }

        SearchResult search(const B& board, const Limits& limits) override {
            return searcher.search(inner(board), limits);
        }

        SearchResult analyze(const B& board, const Limits& limits, int count) override {
            return reversi::analyze(searcher, inner(board), limits, count);
        }

        SearchResult search_on_clock(const B& board, const Clock& clock, Limits limits) override {
            if constexpr (requires { searcher.search_on_clock(inner(board), clock, limits); }) {
                return searcher.search_on_clock(inner(board), clock, limits);
            } else {
                const auto share = time_for_move(board, clock);
                limits.time = (std::min)(share, limits.time.value_or(share));
                return search(board, limits);
            }
        }

        SearchResult solve(const B& board, Limits limits, int count) override {
            if constexpr (requires { searcher.solve(inner(board), limits, count); }) {
                return searcher.solve(inner(board), limits, count);
            } else {
                limits.depth = limits.depth.value_or(empty_count(board));
                return analyze(board, limits, count);
            }
        }

        std::optional<SearchResult> judge([[maybe_unused]] const B& board,
                                          [[maybe_unused]] const Limits& limits) override {
            if constexpr (requires { searcher.judge(inner(board), limits); })
                return searcher.judge(inner(board), limits);
            else
                return std::nullopt;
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

    template <class Inner, class S>
    AnySearcher(std::type_identity<Inner> /*board*/, S searcher)
        : held_(std::make_unique<Holder<Inner, std::unwrap_reference_t<S>>>(std::move(searcher))) {}

    std::unique_ptr<Interface> held_;
};

} // namespace reversi::inline v1
