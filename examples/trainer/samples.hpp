// Labeled positions, reduced to the weights that they use.
#pragma once

#include <reversi/engine.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "games_file.hpp"

namespace trainer {

template <int N>
class Samples {
    using Board = reversi::BitBoard<N>;
    static constexpr const detail::Layout& layout = detail::layout_of<N>;

public:
    /// The shapes, then the empties and the numbers of moves.
    static constexpr std::size_t feature_count =
        layout.placement_count + (layout.counts_replies ? 3 : 2);

    struct Sample {
        /// Each weight's number less the feature's base, to halve the memory.
        std::array<std::uint16_t, feature_count> features;
        /// In discs.
        float label;
    };

    using ByTable = std::array<std::deque<Sample>, layout.table_count()>;

    detail::SharedEntries shared{layout};
    std::array<std::uint32_t, feature_count> bases{};
    ByTable training;
    /// One game in fifty. Positions of one game are too alike to be split between the two.
    ByTable held_out;

    Samples() {
        for (std::size_t i = 0; i < feature_count; ++i) {
            const bool is_shape = i < layout.placement_count;
            bases[i] =
                weight_of(is_shape ? layout.starts[layout.placements[i].kind] : layout.moves_start);
        }
    }

    /// A label is the search's value, moved `blend` of the way to the next position's label. So it
    /// draws on all the later searches of the game, back to the next random move.
    void add_file(const Path& path, float blend) {
        std::vector<Board> boards;
        read_games(path, N, [&](const Plies& game) {
            const Board last = replay(path, game, boards);
            ByTable& target = games_++ % 50 == 49 ? held_out : training;
            auto for_black = static_cast<float>(
                margin(last, reversi::Color::black, reversi::Scoring::tournament));
            for (std::size_t i = game.size(); i-- > 0;) {
                const float sign = boards[i].turn() == reversi::Color::black ? 1 : -1;
                const std::optional<int> value = game[i].value;
                if (!value && game[i].is_random)
                    break;
                if (value) {
                    const float own = sign * static_cast<float>(*value) / 100;
                    for_black = game[i].is_random ? own : own + blend * (for_black - own);
                }
                // The last few plies are many and easy, and no search stops there.
                const int empties = empty_count(boards[i]);
                if (empties > 6 || games_ % 4 == 0)
                    target[layout.table_for(empties)].push_back(
                        sample_of(boards[i], sign * for_black));
            }
        });
    }

    [[nodiscard]] std::uint64_t game_count() const { return games_; }

private:
    [[nodiscard]] std::uint32_t weight_of(int entry) const {
        return weight_of_[static_cast<std::size_t>(entry)];
    }

    /// Fills `boards` with the position before each move, and returns the last position.
    static Board replay(const Path& path, const Plies& game, std::vector<Board>& boards) {
        const bool is_open = !game.empty() && Board{}.at(Board::size().square(game[0].square));
        Board board{is_open ? reversi::Start::open : reversi::Start::fixed};
        boards.clear();
        for (const Ply& ply : game) {
            if (board.legal_moves().empty())
                board.play_unchecked(reversi::Move::pass());
            boards.push_back(board);
            if (!board.play(Board::size().square(ply.square)))
                fail(path, "the file is damaged: a game has an illegal move");
        }
        if (!is_over(board))
            fail(path, "the file is damaged: a game is not finished");
        return board;
    }

    [[nodiscard]] Sample sample_of(const Board& board, float label) const {
        const auto numbers =
            place_values_.numbers_of(detail::Raw::mine(board), detail::Raw::theirs(board)).numbers;
        Sample sample{{}, label};
        std::size_t next = 0;
        const auto add = [&](int entry) {
            sample.features[next] = static_cast<std::uint16_t>(weight_of(entry) - bases[next]);
            ++next;
        };
        for (std::size_t i = 0; i < layout.placement_count; ++i)
            add(layout.placements[i].middle + numbers[layout.placements[i].slot]);
        add(layout.empties_start() + empty_count(board));
        add(layout.moves_start + layout.capped(board.legal_moves().size()));
        if (layout.counts_replies) {
            const Board passed = after_unchecked(board, reversi::Move::pass());
            add(layout.replies_start() + layout.capped(passed.legal_moves().size()));
        }
        return sample;
    }

    std::vector<std::uint32_t> weight_of_ = shared.weights_by_entry();
    detail::PlaceValues<N> place_values_{layout};
    std::uint64_t games_ = 0;
};

} // namespace trainer
