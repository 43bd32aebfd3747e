#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "../engine/engine.hpp"
#include "../game/game.hpp"
#include "book_writer.hpp"
#include "default_depth.hpp"
#include "growth.hpp"
#include "steady_analysis.hpp"

namespace reversi::inline v1 {

/// How a `BookBuilder` searches.
struct BookOptions {
    /// For each search. With no depth, nodes or time, it goes to depth 12.
    Limits limits = {};
    /// Who gets the empty squares, where a search reaches the end of the game.
    Scoring scoring = Scoring::discs;
    /// Bytes for the engine's tables.
    std::size_t memory = std::size_t{16} << 20;
    /// For each search.
    int threads = 1;
    ///@{
    /// This build is number `shard`, from 1, of `shards` that grow different lines.
    int shard = 1;
    int shards = 1;
    ///@}
};

/// Grows a book by the engine's own search, where games are likeliest to leave it. `B` is one of
/// the library's boards.
template <class B>
class BookBuilder {
public:
    /// A builder of an empty book, which will grow from `start`. Fails for a shard out of range.
    static Expected<BookBuilder> create(const B& start, BookOptions options = {}) {
        if (options.shard < 1 || options.shard > options.shards)
            return Error{ErrorCode::out_of_range, "a shard must be from 1 to the number of shards"};
        return BookBuilder{Game<B>{start}.board(), std::move(options)};
    }

    /// Takes in a book, to go on with it. Fails, with nothing changed, if it does not fit. The
    /// limits' `stop` puts off the rest of a large one until the next `grow` or `book`.
    Expected<void> add(const Book& book) {
        if (Expected<void> fit = book.fits(start_.variant(), options_.scoring); !fit)
            return fit;
        return graph_.add(book, options_.limits.stop);
    }

    /// Seeds the book with the positions before a game's first `moves` moves. `grow` searches seeds
    /// before it chooses positions itself, and the commonest first. Fails for another variant.
    Expected<void> add(const Game<B>& game, int moves = 20) {
        if (Expected<void> fit = detail::require_variant("the book is for", start_.variant(),
                                                         variant_of(game.board()));
            !fit)
            return fit;
        for (int ply = 0; ply < game.ply() && moves > 0; ++ply) {
            if (must_pass(game.board(ply)))
                continue;
            const DynamicBoard board = *board_cast<DynamicBoard>(game.board(ply));
            const std::uint64_t key = graph_.key_of(board).hash;
            if (!shard_.admits(key, empty_count(board)))
                break;
            seeds_.add(key, board, 1);
            --moves;
        }
        return {};
    }

    /// Makes one search toward a book of `positions`, or of 10,000,000 at most. False if the
    /// limits' `stop` ended it, or if none was needed: the book is that large, or has every
    /// position.
    bool grow(std::size_t positions) {
        positions = (std::min)(positions, detail::most_book_positions);
        if (!graph_.finish_reading(options_.limits.stop))
            return false;
        if (queue_.empty() || positions != planned_for_)
            plan(positions);
        if (queue_.empty() || !search(queue_.back()))
            return false;
        queue_.pop_back();
        return true;
    }

    /// How many positions the book has so far. Mirror images count as one.
    [[nodiscard]] std::size_t position_count() const noexcept { return graph_.nodes().size(); }

    /// The book so far, which is sound after any number of searches.
    [[nodiscard]] Book book() { return detail::BookWriter::book_of(graph_); }

private:
    /// A search rates this many moves that leave the book. With two, most positions need no second.
    static constexpr int spare_moves = 2;
    static constexpr std::size_t nowhere = detail::BookGraph::nowhere;

    BookBuilder(const B& start, BookOptions options)
        : options_(std::move(options)),
          start_(*board_cast<DynamicBoard>(start)), shard_{options_.shard, options_.shards,
                                                           empty_count(start)},
          graph_(start_.variant()), engine_({.scoring = options_.scoring,
                                             .memory = options_.memory,
                                             .threads = options_.threads}) {
        options_.limits = detail::or_depth(std::move(options_.limits), 12);
    }

    /// Queues a round of searches. It is short, since each search changes what is best to do next.
    void plan(std::size_t positions) {
        const std::vector<std::size_t> order = graph_.back_up();
        const std::size_t room = positions - (std::min)(positions, position_count());
        const std::size_t count = (std::min)(room, position_count() / 32 + 1);
        for (const auto& node : graph_.nodes())
            seeds_.remove(node.key.hash);
        queue_ = seeds_.best(count);
        if (queue_.empty() && count > 0)
            queue_ = detail::exits_of(graph_, order, start_, shard_).best(count);
        std::reverse(queue_.begin(), queue_.end());
        for (const auto& node : graph_.nodes()) {
            if (graph_.needs_search(node))
                queue_.push_back(node.board);
        }
        planned_for_ = positions;
    }

    /// Rates a position's best moves. False if it was stopped.
    bool search(const DynamicBoard& board) {
        int count = spare_moves;
        for (const Square square : board.legal_moves())
            count += graph_.find(graph_.edge_of(board, square).key) != nowhere ? 1 : 0;
        const auto analyze = [&](const Limits& limits) {
            return detail::steady_analysis(engine_, *board_cast<B>(board), limits, count);
        };
        const Limits& limits = options_.limits;
        SearchResult result = analyze(limits);
        // Values from a shallower search than the position has had would not count.
        const std::size_t place = graph_.find(graph_.key_of(board).hash);
        const int least_depth = place != nowhere ? graph_.nodes()[place].depth : 0;
        if (result.reason != StopReason::stopped && result.depth < least_depth)
            result =
                analyze({.depth = least_depth, .stop = limits.stop, .progress = limits.progress});
        if (result.reason == StopReason::stopped)
            return false;

        const int most = (std::min)(10 * start_.variant().square_count(), detail::most_book_tenths);
        std::vector<detail::BookMove> moves;
        for (const RatedMove& rated : result.moves) {
            const int hundredths = rated.score.expected_hundredths();
            const int tenths = (hundredths + (hundredths < 0 ? -5 : 5)) / 10;
            moves.push_back({rated.move.square(), std::clamp(tenths, -most, most)});
            if (rated.score.is_proven() || result.depth >= empty_count(board))
                graph_.set_scoring(options_.scoring);
        }
        graph_.rate(board, (std::max)(result.depth, least_depth), moves);
        return true;
    }

    BookOptions options_;
    DynamicBoard start_;
    detail::BookShard shard_;
    detail::BookGraph graph_;
    Engine<B> engine_;
    detail::Candidates seeds_;
    /// The round's searches, with the next at the back.
    std::vector<DynamicBoard> queue_;
    std::size_t planned_for_ = 0;
};

/// One book with the positions of all. No value gives way to one that looks less far ahead, and of
/// equals the later book's counts. Fails if they are for different variants or scorings.
inline Expected<Book> merge_books(std::span<const Book> books) {
    const auto first = std::find_if(books.begin(), books.end(),
                                    [](const Book& book) { return !book.bytes().empty(); });
    detail::BookGraph graph{first != books.end() ? first->variant() : Variant{}};
    for (const Book& book : books) {
        if (const Expected<void> added = graph.add(book); !added)
            return added.error();
    }
    return detail::BookWriter::book_of(graph);
}

} // namespace reversi::inline v1
