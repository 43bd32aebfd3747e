// What the copies of a `Book` share.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../board/hash.hpp"
#include "../search/searcher.hpp"
#include "file.hpp"

namespace reversi::inline v1::detail {

/// A file, and its positions sorted by their keys.
class BookContents {
public:
    virtual ~BookContents() = default;

    std::string file;
    BookLabel label;

    Expected<void> read(std::string_view bytes) {
        const Expected<BookLabel> found = BookReader{bytes}.read(
            [&](const DynamicBoard& board, int depth, const std::vector<BookMove>& rated) {
                if (entries_.empty())
                    keys_ = PositionKeys{board.variant()};
                const PositionKey key = keys_.of(board);
                entries_.push_back({key.hash, static_cast<std::uint32_t>(moves_.size()),
                                    static_cast<std::uint16_t>(rated.size()),
                                    static_cast<std::uint16_t>(depth)});
                for (const auto& [square, tenths] : rated)
                    moves_.push_back({transformed(square, key.symmetry, board.size()), tenths});
            });
        if (!found)
            return found.error();
        std::sort(entries_.begin(), entries_.end());
        const auto is_same = [](const Entry& a, const Entry& b) { return a.hash == b.hash; };
        if (std::adjacent_find(entries_.begin(), entries_.end(), is_same) != entries_.end())
            return Error{ErrorCode::damaged, "the book is damaged: it holds a position twice"};
        file = bytes;
        label = *found;
        return {};
    }

    /// These two are as `Book`'s. They are virtual so that a program with an engine and no book
    /// carries none of their code. Precondition: the board has the book's variant.
    [[nodiscard]] virtual std::vector<RatedMove> moves(const DynamicBoard& board) const {
        std::vector<RatedMove> rated;
        for (const BookMove move : find(board).moves)
            rated.push_back(with_line(board, move));
        return rated;
    }

    [[nodiscard]] virtual std::optional<SearchResult> choose(const DynamicBoard& board, int variety,
                                                             std::uint64_t seed) const {
        const Found found = find(board);
        if (found.moves.empty())
            return std::nullopt;
        // Each move gets a bonus of up to `variety`. Finer units than hundredths break the ties.
        constexpr int fine = 1024;
        const int bonuses = fine * (std::clamp(variety, 0, 10'000) + 1);
        Random random{mix(seed) + hash_value(board)};
        BookMove chosen;
        std::optional<int> most;
        for (const BookMove move : found.moves) {
            if (const int worth = 10 * fine * move.tenths + random.below(bonuses); worth > most) {
                most = worth;
                chosen = move;
            }
        }
        SearchResult result = ranked_result({with_line(board, chosen)}, 1, found.depth);
        result.from_book = true;
        return result;
    }

private:
    struct Entry {
        std::uint64_t hash = 0;
        /// Its part of `moves_`.
        std::uint32_t first = 0;
        std::uint16_t count = 0;
        std::uint16_t depth = 0;

        friend bool operator<(const Entry& a, const Entry& b) noexcept { return a.hash < b.hash; }
    };

    struct Found {
        /// Best first, and equals row by row.
        std::vector<BookMove> moves;
        int depth = 0;
    };

    [[nodiscard]] Found find(const DynamicBoard& board) const {
        if (entries_.empty())
            return {};
        const PositionKey key = keys_.of(board);
        const auto entry = std::lower_bound(entries_.begin(), entries_.end(), Entry{key.hash});
        if (entry == entries_.end() || entry->hash != key.hash)
            return {};
        Found found{{}, entry->depth};
        // Going by the legal moves, not even two positions of one hash can bring an illegal one.
        for (const Square square : board.legal_moves()) {
            const Square stored = transformed(square, key.symmetry, board.size());
            for (std::size_t i = entry->first; i < entry->first + entry->count; ++i) {
                if (moves_[i].square == stored)
                    found.moves.push_back({square, moves_[i].tenths});
            }
        }
        std::sort(found.moves.begin(), found.moves.end(), [](BookMove a, BookMove b) {
            return a.tenths != b.tenths ? a.tenths > b.tenths : a.square < b.square;
        });
        return found;
    }

    /// The move, and the book's best play after it.
    [[nodiscard]] RatedMove with_line(DynamicBoard board, BookMove move) const {
        RatedMove rated{.move = move.square, .score = Score::hundredths(10 * move.tenths)};
        for (Found next{{move}}; !next.moves.empty(); next = find(board)) {
            const Color mover = board.turn();
            board = after_move_and_pass(board, next.moves[0].square);
            rated.line.emplace_back(next.moves[0].square);
            if (board.turn() == mover)
                rated.line.push_back(Move::pass());
        }
        return rated;
    }

    PositionKeys keys_{Variant{}};
    std::vector<Entry> entries_;
    /// As they lie in the image that gives a position its key.
    std::vector<BookMove> moves_;
};

} // namespace reversi::inline v1::detail
