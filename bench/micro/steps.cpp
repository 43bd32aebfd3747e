// One step of the rules: legal moves, flips, and playing a move. The items are positions. Playing
// includes a fresh copy of the positions.
#include <benchmark/benchmark.h>
#include <reversi/bulk/batch.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "rules.hpp"
#include "support/positions.hpp"

using namespace reversi;
using namespace reversi::bench;

namespace {

enum class Step : unsigned char { legal_moves, flips, play };

/// Positions from all through seeded random games, each with a legal move, and room for answers.
template <class B>
struct Sample {
    using Set = decltype(B{}.legal_moves());

    std::vector<DynamicBoard> references;
    std::vector<B> boards, played;
    std::vector<Move> moves;
    std::vector<Set> sets{sample_size};

    explicit Sample(Size size) {
        Random random{1};
        for (DynamicBoard board = test::start_of(size); boards.size() < sample_size;) {
            const Move move = test::random_move(board, random);
            if (!move.is_pass()) {
                references.push_back(board);
                boards.push_back(board_cast<B>(board).value());
                moves.push_back(move);
            }
            board = is_over(board) ? test::start_of(size) : after_unchecked(board, move);
        }
    }

    /// Whether the answers are the plain board's.
    [[nodiscard]] bool holds(Step step) const {
        for (std::size_t i = 0; i < sample_size; ++i) {
            const DynamicBoard& board = references[i];
            const auto set =
                step == Step::flips ? board.flips(moves[i].square()) : board.legal_moves();
            if (step == Step::play
                    ? to_string(played[i]) != to_string(after_unchecked(board, moves[i]))
                    : test::listed(sets[i]) != test::listed(set))
                return false;
        }
        return true;
    }
};

/// The same sample as raw words.
template <class B>
struct WordSample {
    using Words = std::vector<std::uint64_t>;

    Words mine, theirs, moves, sets, next_mine, next_theirs;
    Words right_moves, right_flips, right_mine, right_theirs;

    explicit WordSample(Size size) {
        const auto append = [](Words& words, const typename Sample<B>::Set& set) {
            for (const std::uint64_t word : set.bits())
                words.push_back(word);
        };
        const Sample<B> sample{size};
        for (std::size_t i = 0; i < sample_size; ++i) {
            const B& board = sample.boards[i];
            const Square square = sample.moves[i].square();
            const B next = after_unchecked(board, square);
            append(mine, board.discs(board.turn()));
            append(theirs, board.discs(next.turn()));
            append(moves, typename Sample<B>::Set{square});
            append(right_moves, board.legal_moves());
            append(right_flips, board.flips(square));
            append(right_mine, next.discs(next.turn()));
            append(right_theirs, next.discs(board.turn()));
        }
        sets.resize(mine.size());
    }

    [[nodiscard]] bool holds(Step step) const {
        return step == Step::play ? next_mine == right_mine && next_theirs == right_theirs
                                  : sets == (step == Step::flips ? right_flips : right_moves);
    }
};

/// Adds a benchmark of `work`, which takes a sample and leaves its answers there.
template <class AnySample, class Work>
void add_step(Step step, Size size, const std::string& way, Isa isa, Work work) {
    const char* const name = step == Step::play    ? "play_unchecked"
                             : step == Step::flips ? "flips"
                                                   : "legal_moves";
    add(name, size, way, isa, [=](benchmark::State& state) {
        AnySample sample{size};
        benchmark::DoNotOptimize(sample.sets.data());
        measure(
            state, sample_size, [&] { work(sample); }, [&] { return sample.holds(step); });
    });
}

template <class B>
void add_board_type(const std::string& way, Size size) {
    add_step<Sample<B>>(Step::legal_moves, size, way, Isa::portable, [](Sample<B>& sample) {
        for (std::size_t i = 0; i < sample_size; ++i)
            sample.sets[i] = sample.boards[i].legal_moves();
    });
    add_step<Sample<B>>(Step::flips, size, way, Isa::portable, [](Sample<B>& sample) {
        for (std::size_t i = 0; i < sample_size; ++i)
            sample.sets[i] = sample.boards[i].flips(sample.moves[i].square());
    });
    add_step<Sample<B>>(Step::play, size, way, Isa::portable, [](Sample<B>& sample) {
        sample.played = sample.boards;
        for (std::size_t i = 0; i < sample_size; ++i)
            sample.played[i].play_unchecked(sample.moves[i]);
    });
}

template <class B>
void add_single(Isa isa) {
    static constexpr Size size = B::size();
    using Set = typename Sample<B>::Set;
    using detail::Raw;
    const std::string way = "single/" + to_string(isa);
    add_step<Sample<B>>(Step::legal_moves, size, way, isa, [](Sample<B>& sample) {
        detail::run_tuned<B>([&]<class Kernels>(Kernels) REVERSI_INLINE_LAMBDA {
            for (std::size_t i = 0; i < sample_size; ++i)
                sample.sets[i] = Raw::set<Set>(detail::Rules<B, Kernels>::moves(sample.boards[i]));
        });
    });
    add_step<Sample<B>>(Step::flips, size, way, isa, [](Sample<B>& sample) {
        detail::run_tuned<B>([&]<class Kernels>(Kernels) REVERSI_INLINE_LAMBDA {
            for (std::size_t i = 0; i < sample_size; ++i) {
                const B& board = sample.boards[i];
                sample.sets[i] = Raw::set<Set>(
                    Kernels::flips(Raw::geometry(board), Raw::mine(board), Raw::theirs(board),
                                   size.index(sample.moves[i].square())));
            }
        });
    });
}

template <class B>
void add_batch(Isa isa) {
    const std::string way = "batch/" + to_string(isa);
    add_step<Sample<B>>(Step::legal_moves, B::size(), way, isa, [](Sample<B>& sample) {
        Batch<B>::legal_moves(sample.boards, sample.sets);
    });
    add_step<Sample<B>>(Step::flips, B::size(), way, isa, [](Sample<B>& sample) {
        Batch<B>::flips(sample.boards, sample.moves, sample.sets);
    });
    add_step<Sample<B>>(Step::play, B::size(), way, isa, [](Sample<B>& sample) {
        sample.played = sample.boards;
        Batch<B>::play_unchecked(sample.played, sample.moves);
    });
}

template <class B>
void add_words(Isa isa) {
    const std::string way = "words/" + to_string(isa);
    add_step<WordSample<B>>(Step::legal_moves, B::size(), way, isa, [](WordSample<B>& sample) {
        Batch<B>::legal_moves(sample.mine, sample.theirs, sample.sets);
    });
    add_step<WordSample<B>>(Step::flips, B::size(), way, isa, [](WordSample<B>& sample) {
        Batch<B>::flips(sample.mine, sample.theirs, sample.moves, sample.sets);
    });
    add_step<WordSample<B>>(Step::play, B::size(), way, isa, [](WordSample<B>& sample) {
        sample.next_mine = sample.mine;
        sample.next_theirs = sample.theirs;
        Batch<B>::play_unchecked(sample.next_mine, sample.next_theirs, sample.moves);
    });
}

template <int Side>
void add_size() {
    constexpr Size size{Side, Side};
    add_board_type<BitBoard<Side>>("BitBoard", size);
    add_board_type<ArrayBoard<Side>>("ArrayBoard", size);
    add_board_type<DynamicBoard>("DynamicBoard", size);
    test::for_each_isa([](Isa isa) {
        add_single<BitBoard<Side>>(isa);
        add_batch<BitBoard<Side>>(isa);
        add_words<BitBoard<Side>>(isa);
    });
}

[[maybe_unused]] const bool registered = [] {
    add_size<6>();
    add_size<8>();
    add_size<10>();
    add_size<16>();
    return true;
}();

} // namespace
