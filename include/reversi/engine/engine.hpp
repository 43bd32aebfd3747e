#pragma once

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <utility>

#include "../search/clock.hpp"
#include "backend.hpp"
#include "plan.hpp"

namespace reversi::inline v1 {

namespace detail {
template <class B>
class BulkEngines;
} // namespace detail

/// The ready-made opponent, for any board: midgame search, then selective and exact solving as the
/// limits allow. For the plain game on the library's boards of 6x6, 8x8 and 10x10 it uses the
/// trained evaluator, and elsewhere the default one. Once moved from, it may only be assigned to.
template <class B>
class Engine {
    static_assert(BoardLike<B>, "Engine needs a board type, such as reversi::Board");

public:
    /// At full strength, with the default options.
    Engine() : Engine(EngineOptions{}) {}

    /// The tables are made ready here; for a `DynamicBoard`, those of 8x8. The weights of each
    /// phase of the game are unpacked by the first search that needs them; see `prepare`.
    explicit Engine(const EngineOptions& options)
        : options_(options), backend_{detail::make_backend<B>} {
        make_ready(backend_.variant);
    }

    /// An engine with an evaluator of your own, or with weights. The dial takes its scores for
    /// discs.
    template <EvaluatorFor<B> E>
    Engine(const EngineOptions& options, E evaluator)
        : options_(options),
          backend_(detail::OwnBackend<B, E>::with(options, std::move(evaluator))) {}

    /// Unpacks all of the weights now, so that no move waits for them.
    void prepare() {
        make_ready(backend_.variant);
        backend_.trees.trees->unpack_weights();
    }

    /// The same for a size, with its tables. Otherwise the first search on a new size makes those,
    /// in its own time, which takes about 0.1 s for each gigabyte. Fails for a size that is not
    /// supported.
    Expected<void> prepare(Size size) requires std::same_as<B, DynamicBoard> {
        return prepare(Variant{size});
    }

    /// The same for a variant.
    Expected<void>
    prepare(const std::same_as<Variant> auto& variant) requires std::same_as<B, DynamicBoard> {
        if (const Expected<DynamicBoard> blank = detail::blank_board(variant); !blank)
            return blank.error();
        make_ready(variant);
        prepare();
        return {};
    }

    /// Chooses a move. A forced one comes at once, unless `limits` asks for a depth.
    SearchResult search(const B& board, const Limits& limits = {}) {
        return run(board, {Purpose::play, limits});
    }

    /// Chooses a move and manages the time, taking more for a doubtful move than an obvious one.
    SearchResult search_on_clock(const B& board, const Clock& clock, Limits limits = {}) {
        const auto [share, most] = detail::allowance(empty_count(board), clock);
        limits.time = (std::min)(most, limits.time.value_or(most));
        return run(board, {Purpose::play, std::move(limits), 1, share});
    }

    /// Rates the best `count` moves with the level's work, but none of its mistakes. It makes no
    /// use of earlier searches.
    SearchResult analyze(const B& board, const Limits& limits = {}, int count = all_moves) {
        return run(board, {Purpose::analyze, limits, count});
    }

    /// The analysis that the coach asks for: of every move, whatever the level, on one thread.
    SearchResult judge(const B& board, const Limits& limits = {}) {
        return run(board, {Purpose::review, limits, all_moves});
    }

    /// Solves the best `count` moves, whatever the level. With no limit it runs until it has proof.
    SearchResult solve(const B& board, const Limits& limits = {}, int count = 1) {
        return run(board, {Purpose::solve, limits, count});
    }

    /// Sets up a `search`, or with a `count` above 1 an `analyze`, for `think` to carry out. A time
    /// limit counts only the time inside these two calls. Other searches may come in between, but
    /// another `begin` or a `reset` abandons this one.
    void begin(const B& board, const Limits& limits = {}, int count = 1);

    /// Works for about `slice`, and gives the result once there is one. It gives nothing if no
    /// search was begun, and the same result again if called after the end.
    std::optional<SearchResult> think(std::chrono::nanoseconds slice);

    /// Who gets the empty squares, in the margins that it gives.
    [[nodiscard]] Scoring scoring() const noexcept { return options_.scoring; }

    /// At most one of the level and the strength is set: the last that was given.
    [[nodiscard]] std::optional<Level> level() const noexcept {
        return options_.strength ? std::nullopt : options_.level;
    }

    /// From 0 to 100. None if a level is set, or neither.
    [[nodiscard]] std::optional<int> strength() const noexcept {
        return detail::strength_of(options_);
    }

    /// Takes effect from the next search, and allocates nothing.
    void set_level(std::optional<Level> wanted) noexcept {
        options_.level = wanted;
        options_.strength.reset();
    }

    /// Likewise. Fails, with nothing changed, unless the strength is from 0 to 100.
    Expected<void> set_strength(int wanted) {
        Expected<void> verdict = validate(EngineOptions{.strength = wanted});
        if (verdict)
            options_.strength = wanted;
        return verdict;
    }

    /// Takes effect from the next search; `Book{}` is none. Fails, with nothing changed, for a book
    /// of another scoring or variant. A `DynamicBoard`'s is the one last prepared or searched. A
    /// board that may have any variant, such as an `ArrayBoard`, takes any book of its size.
    Expected<void> set_book(Book book) {
        constexpr bool has_fixed_size = requires {
            Size{B::size()};
        };
        Variant variant = std::same_as<B, DynamicBoard> ? backend_.variant : book.variant();
        if constexpr (has_fixed_size) {
            if (detail::IsBitBoard<B> || variant.size != Size{B::size()})
                variant = Variant{B::size()};
        }
        Expected<void> fit = book.fits(variant, options_.scoring);
        if (fit)
            options_.book = std::move(book);
        return fit;
    }

    /// Forgets every earlier search.
    void reset() noexcept {
        begun_.reset();
        if (backend_.trees.trees)
            backend_.trees.trees->forget();
    }

private:
    friend detail::BulkEngines<B>;
    using Purpose = detail::Purpose;

    /// A search that goes by slices.
    struct Begun {
        Begun(const B& position, detail::Request request, const EngineOptions& options)
            : board(position), plan(std::move(request), options, variant_of(position)) {}

        B board;
        detail::EnginePlan plan;
        std::optional<SearchResult> result = std::nullopt;
        /// Whether the trees are still as its last slice left them.
        bool has_trees = true;
        /// Its moves are those of this mirror image.
        Symmetry symmetry = Symmetry::identity;
    };

    REVERSI_COLD void make_ready(const Variant& variant);
    REVERSI_COLD SearchResult run(const B& board, detail::Request request);

    REVERSI_COLD std::optional<SearchResult> book_move(const B& board, Purpose purpose) const;

    /// Takes the trees from whatever search had them.
    detail::Trees& trees_for(const detail::EnginePlan& plan, const B& board,
                             std::optional<Symmetry> resumed = std::nullopt) {
        if constexpr (detail::BoardTraits<B>::is_plain && detail::TakesVariants<B>)
            make_ready(board.variant());
        if (plan.starts_afresh())
            backend_.trees.trees->forget();
        backend_.trees.trees->resumed_symmetry = resumed;
        return backend_.trees.at(board);
    }

    EngineOptions options_;
    detail::Backend<B> backend_;
    std::unique_ptr<Begun> begun_;
};

// These are defined apart, so that a file that links reversi::engine need not compile them.

template <class B>
void Engine<B>::make_ready(const Variant& variant) {
    if (backend_.make && (!backend_.trees.trees || variant != backend_.variant)) {
        if (begun_)
            begun_->has_trees = false;
        backend_.trees = {}; // First, to keep within the memory budget.
        backend_.trees = backend_.make(options_, variant);
    }
    backend_.variant = variant;
}

template <class B>
std::optional<SearchResult> Engine<B>::book_move(const B& board, Purpose purpose) const {
    const Variant variant = variant_of(board);
    const detail::Style style = detail::style_of(options_, variant.square_count());
    const int moves_made = (std::max)(variant.square_count() - 4 - empty_count(board), 0);
    if (purpose != Purpose::play || moves_made >= style.book_moves ||
        !options_.book.suits(options_.scoring))
        return std::nullopt;
    const int variety = style.whim + 2 * style.lapse + detail::variety_of(options_);
    std::optional<SearchResult> known = options_.book.choose(board, variety, options_.seed);
    // A user's board may have rules of its own.
    if (known && !detail::is_legal(board, *known->move))
        known.reset();
    return known;
}

template <class B>
SearchResult Engine<B>::run(const B& board, detail::Request request) {
    if (std::optional<SearchResult> known = book_move(board, request.purpose))
        return std::move(*known);
    if (begun_)
        begun_->has_trees = false;
    detail::EnginePlan plan{std::move(request), options_, variant_of(board)};
    return plan.think(trees_for(plan, board));
}

template <class B>
void Engine<B>::begin(const B& board, const Limits& limits, int count) {
    begun_.reset();
    const Purpose purpose = count > 1 ? Purpose::analyze : Purpose::play;
    auto begun = std::make_unique<Begun>(board, detail::Request{purpose, limits, count}, options_);
    begun->result = book_move(board, purpose);
    begun->symmetry = trees_for(begun->plan, board).symmetry;
    begun->plan.pause();
    begun_ = std::move(begun);
}

template <class B>
std::optional<SearchResult> Engine<B>::think(std::chrono::nanoseconds slice) {
    if (begun_ && !begun_->result) {
        begun_->plan.resume(slice);
        if (!begun_->has_trees)
            trees_for(begun_->plan, begun_->board, begun_->symmetry);
        begun_->has_trees = true;
        SearchResult result = begun_->plan.think(*backend_.trees.trees);
        begun_->plan.pause();
        if (result.reason != StopReason::running)
            begun_->result = std::move(result);
    }
    return begun_ ? begun_->result : std::nullopt;
}

} // namespace reversi::inline v1
