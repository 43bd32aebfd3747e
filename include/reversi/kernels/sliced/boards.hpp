// The rules with a board in each bit.
//
// A slice is a vector that tells one fact about one square, such as "the mover has a disc on c4",
// for as many boards as it has bits. The next square along a line is then another slice, not a
// shift, so the same loops serve every size of board and every width of vector.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <type_traits>

#include "../geometry.hpp"
#include "numbers.hpp"
#include "transpose.hpp"

namespace reversi::inline v1::detail {

/// Boards laid out to be sliced: word `w` of the mover's discs on board `b` is `discs[0][w][b]`,
/// and `discs[1]` has the other side's. Board `b` goes to lane `b % N`, bit `b / N`.
template <class T, std::size_t N>
struct alignas(64) BoardWords {
    static constexpr std::size_t capacity = 64 * N;

    Word discs[2][word_count<T>][capacity];

    [[nodiscard]] REVERSI_INLINE T at(std::size_t side, std::size_t board) const noexcept {
        T bits{};
        REVERSI_UNROLL
        for (std::size_t i = 0; i < word_count<T>; ++i)
            word(bits, i) = discs[side][i][board];
        return bits;
    }

    REVERSI_INLINE void set(std::size_t board, const T& mine, const T& theirs) noexcept {
        REVERSI_UNROLL
        for (std::size_t i = 0; i < word_count<T>; ++i) {
            discs[0][i][board] = word(mine, i);
            discs[1][i][board] = word(theirs, i);
        }
    }
};

/// The slice of the first `count` boards.
template <std::size_t N>
REVERSI_INLINE Lanes<N> first_bits(std::size_t count) noexcept {
    Word words[N];
    for (std::size_t lane = 0; lane < N; ++lane) {
        const std::size_t bits = (count + N - 1 - lane) / N;
        words[lane] = bits == 64 ? ~Word{0} : (Word{1} << bits) - 1;
    }
    return Lanes<N>::load(words);
}

/// `64 * N` positions, and the children that one move in each leads to. The open start must be
/// over.
template <class Geometry, std::size_t N>
class SlicedBoards {
    using T = typename Geometry::Bits;
    static constexpr Size layout = Geometry::layout;

public:
    using Slice = Lanes<N>;
    using Numbers = SlicedNumbers<N, std::bit_width(unsigned{layout.area() - 1})>;
    using Words = BoardWords<T, N>;

    explicit SlicedBoards(Geometry geometry) noexcept : geometry_(geometry) {}

    REVERSI_INLINE void load(const Words& words) noexcept {
        for_each_word([&](std::size_t side, std::size_t part, Cell* cells) REVERSI_INLINE_LAMBDA {
            const Word* const source = words.discs[side][part];
            transpose<N>([&](int i)
                             REVERSI_INLINE_LAMBDA { return Slice::load(source + int{N} * i); },
                         [&](int i, const Slice& slice)
                             REVERSI_INLINE_LAMBDA { cells[i].discs[side] = slice; });
        });
    }

    /// Writes out the children.
    REVERSI_INLINE void store(Words& words) noexcept {
        for_each_word([&](std::size_t side, std::size_t part, Cell* cells) REVERSI_INLINE_LAMBDA {
            Word* const target = words.discs[side][part];
            transpose<N>([&](int i) REVERSI_INLINE_LAMBDA { return cells[i].child[side]; },
                         [&](int i, const Slice& slice)
                             REVERSI_INLINE_LAMBDA { slice.store(target + int{N} * i); });
        });
    }

    /// Makes the children the positions.
    REVERSI_INLINE void descend() noexcept {
        for_each_cell([](Cell& cell) REVERSI_INLINE_LAMBDA {
            cell.discs[0] = cell.child[0];
            cell.discs[1] = cell.child[1];
        });
    }

    /// Finds the positions' moves and counts them. No move is chosen yet.
    REVERSI_INLINE Numbers find_moves() noexcept {
        Slice* anchors = anchors_;
        // A run of enemy discs is anchored if a disc of the mover lies at one end. An empty square
        // at the other end is a move, and flips it.
        const auto trace_runs = [&](auto line, auto note_end) REVERSI_INLINE_LAMBDA {
            trace(
                line, [&](int i) REVERSI_INLINE_LAMBDA { return line[i].discs[0]; },
                [&](int i) REVERSI_INLINE_LAMBDA { return line[i].discs[1]; },
                [&](int i, const Slice& run, const Slice& end) REVERSI_INLINE_LAMBDA {
                    if (line.is_inner(i))
                        anchors[i - 1] = run;
                    note_end(i, end);
                });
            anchors += line.length - 2;
        };
        for_each_row([&](auto row) REVERSI_INLINE_LAMBDA {
            trace_runs(row, [&](int i, const Slice& end) REVERSI_INLINE_LAMBDA {
                row[i].legal = end;
                row[i].move = {};
            });
        });
        for_each_diagonal([&](auto line) REVERSI_INLINE_LAMBDA {
            trace_runs(line, [&](int i, const Slice& end)
                                 REVERSI_INLINE_LAMBDA { line[i].legal = line[i].legal | end; });
        });
        Numbers counts;
        for_each_column([&](auto column) REVERSI_INLINE_LAMBDA {
            Slice legal[layout.height];
            trace_runs(column, [&](int i, const Slice& end) REVERSI_INLINE_LAMBDA {
                Cell& cell = column[i];
                legal[i] = cell.legal =
                    unless_blocked(cell, (cell.legal | end) & ~(cell.discs[0] | cell.discs[1]));
            });
            counts.add(legal, column.length);
        });
        return counts;
    }

    /// Makes the children. `choose(legal, last)` is called for each square in order, with the
    /// boards that can move there and those whose last choice it was, and gives those that move
    /// there now. A board that is never given passes.
    template <class Choose>
    REVERSI_INLINE void play(Choose choose) noexcept {
        const Slice* anchors = anchors_;
        const auto trace_flips = [&](auto line, auto note_flips) REVERSI_INLINE_LAMBDA {
            trace(
                line, [&](int i) REVERSI_INLINE_LAMBDA { return line[i].move; },
                [&](int i) REVERSI_INLINE_LAMBDA { return anchors[i - 1]; },
                [&](int i, const Slice& run, const Slice& /*end*/)
                    REVERSI_INLINE_LAMBDA { note_flips(i, run); });
            anchors += line.length - 2;
        };
        for_each_row([&](auto row) REVERSI_INLINE_LAMBDA {
            count_up(row.length, [&](int i) REVERSI_INLINE_LAMBDA {
                row[i].move = choose(row[i].legal, row[i].move);
            });
            trace_flips(row,
                        [&](int i, const Slice& run) REVERSI_INLINE_LAMBDA { row[i].found = run; });
        });
        for_each_diagonal([&](auto line) REVERSI_INLINE_LAMBDA {
            trace_flips(line, [&](int i, const Slice& run) REVERSI_INLINE_LAMBDA {
                if (line.is_inner(i))
                    line[i].found = line[i].found | run;
            });
        });
        for_each_column([&](auto column) REVERSI_INLINE_LAMBDA {
            trace_flips(column, [&](int i, const Slice& run) REVERSI_INLINE_LAMBDA {
                Cell& cell = column[i];
                const Slice flipped = cell.found | run;
                cell.child[0] = cell.discs[1] ^ flipped;
                cell.child[1] = cell.discs[0] | flipped | cell.move;
            });
        });
    }

    /// Finds the children's moves, as `find_moves` does, and keeps only their number.
    REVERSI_INLINE Numbers count_replies() noexcept {
        const auto trace_ends = [&](auto line, auto note_end) REVERSI_INLINE_LAMBDA {
            trace(
                line, [&](int i) REVERSI_INLINE_LAMBDA { return line[i].child[0]; },
                [&](int i) REVERSI_INLINE_LAMBDA { return line[i].child[1]; },
                [&](int i, const Slice& /*run*/, const Slice& end)
                    REVERSI_INLINE_LAMBDA { note_end(i, end); });
        };
        for_each_column([&](auto column) REVERSI_INLINE_LAMBDA {
            trace_ends(column, [&](int i, const Slice& end)
                                   REVERSI_INLINE_LAMBDA { column[i].found = end; });
        });
        for_each_diagonal([&](auto line) REVERSI_INLINE_LAMBDA {
            trace_ends(line, [&](int i, const Slice& end)
                                 REVERSI_INLINE_LAMBDA { line[i].found = line[i].found | end; });
        });
        Numbers counts;
        for_each_row([&](auto row) REVERSI_INLINE_LAMBDA {
            Slice legal[layout.width];
            trace_ends(row, [&](int i, const Slice& end) REVERSI_INLINE_LAMBDA {
                legal[i] = unless_blocked(row[i], (row[i].found | end) &
                                                      ~(row[i].child[0] | row[i].child[1]));
            });
            counts.add(legal, row.length);
        });
        return counts;
    }

private:
    /// The slices of one square. Their odd number spreads the squares over the cache's sets.
    struct alignas(sizeof(Slice)) Cell {
        /// The mover's discs and the other side's, in the positions and in the children.
        Slice discs[2];
        Slice child[2];
        Slice legal;
        Slice move;
        /// The flips, or the children's moves, on the axes done so far.
        Slice found;
    };

    template <class Length>
    struct Line {
        Cell* first;
        int step;
        Length length;

        REVERSI_INLINE Cell& operator[](int i) const noexcept { return first[i * step]; }
        [[nodiscard]] REVERSI_INLINE bool is_inner(int i) const noexcept {
            return i > 0 && i < length - 1;
        }
    };

    REVERSI_INLINE Slice unless_blocked(const Cell& cell, const Slice& moves) const noexcept {
        if (!is_fixed<Geometry> && !has_bit(geometry_.squares(), static_cast<int>(&cell - cells_)))
            return {};
        return moves;
    }

    /// The one kernel. It follows runs of `through(i)` both ways along a line, from the squares
    /// next to `from(i)`. Then `note(i, run, end)` is told where square `i` is in a run, and where
    /// it is next after one. The two ends of a line are in no run.
    template <class Length, class From, class Through, class Note>
    static REVERSI_INLINE void trace(Line<Length> line, From from, Through through,
                                     Note note) noexcept {
        const auto inner = adjusted<-2>(line.length);
        typename Slice::Vector upward[(std::max)(layout.width, layout.height)];
        Slice run;
        upward[0] = run.words;
        count_up(inner, [&](int before) REVERSI_INLINE_LAMBDA {
            run = through(before + 1) & (from(before) | run);
            upward[before + 1] = run.words;
        });
        note(inner + 1, Slice{}, run);
        Slice downward;
        count_up(inner, [&](int done) REVERSI_INLINE_LAMBDA {
            const int i = inner - done;
            Slice before;
            before.words = upward[i - 1];
            const Slice after = downward;
            downward = through(i) & (from(i + 1) | after);
            note(i, run | downward, before | after);
            run = before;
        });
        note(0, Slice{}, downward);
    }

    /// Up to 10x10, the steps along a line are written out. Beyond, that is too much to compile.
    template <int Most>
    static REVERSI_INLINE auto extent([[maybe_unused]] int count) noexcept {
        if constexpr (layout.area() <= 100)
            return Known<Most>{};
        else
            return count;
    }

    template <class Visit>
    REVERSI_INLINE void for_each_row(Visit visit) noexcept {
        const auto width = extent<layout.width>(geometry_.size().width);
        for (int row = 0; row < geometry_.size().height; ++row)
            visit(Line<decltype(adjusted<0>(width))>{&cells_[row * layout.width], 1, width});
    }

    template <class Visit>
    REVERSI_INLINE void for_each_column(Visit visit) noexcept {
        const auto height = extent<layout.height>(geometry_.size().height);
        for (int column = 0; column < geometry_.size().width; ++column)
            visit(Line<decltype(adjusted<0>(height))>{&cells_[column], layout.width, height});
    }

    /// Those of three squares or more, in both directions.
    template <class Visit>
    REVERSI_INLINE void for_each_diagonal(Visit visit) noexcept {
        const int width = geometry_.size().width;
        const int height = geometry_.size().height;
        const int shortest_side = (std::min)(width, height);
        const auto lengths = extent<(std::min)(layout.width, layout.height) - 2>(shortest_side - 2);
        count_up(lengths, [&](auto index) REVERSI_INLINE_LAMBDA {
            const auto length = adjusted<3>(index);
            // A diagonal is named by its column less its row. Only the longest come more than
            // twice.
            const int last = width - length;
            const int stride = length < shortest_side ? width + height - 2 * length : 1;
            for (int offset = length - height; offset <= last; offset += stride) {
                Cell* const row = &cells_[(std::max)(-offset, 0) * layout.width];
                const int column = (std::max)(offset, 0);
                using Diagonal = Line<decltype(adjusted<0>(length))>;
                visit(Diagonal{row + column, layout.width + 1, length});
                visit(Diagonal{row + width - 1 - column, layout.width - 1, length});
            }
        });
    }

    template <class Visit>
    REVERSI_INLINE void for_each_cell(Visit visit) noexcept {
        for (int i = 0; i < geometry_.size().height * layout.width; ++i)
            visit(cells_[i]);
    }

    /// Calls `visit(side, word, cells)` for each word that holds a square.
    template <class Visit>
    REVERSI_INLINE void for_each_word(Visit visit) noexcept {
        for (std::size_t i = 0; i < 2 * words_for(geometry_.size().height * layout.width); ++i)
            visit(i % 2, i / 2, &cells_[i / 2 * 64]);
    }

    Cell cells_[64 * word_count<T>];
    /// For the inner squares of each line in turn, the enemy discs in an anchored run along it.
    alignas(sizeof(Slice)) Slice anchors_[4 * layout.area()];
    Geometry geometry_;
};

} // namespace reversi::inline v1::detail
