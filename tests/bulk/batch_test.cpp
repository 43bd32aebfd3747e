#include <doctest/doctest.h>
#include <reversi/bulk/batch.hpp>
#include <reversi/bulk/playout.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "support/minimal_board.hpp"
#include "support/positions.hpp"

using namespace reversi;

namespace {

using RawWords = std::vector<std::uint64_t>;

template <class Set>
RawWords raw_words(const std::vector<Set>& sets) {
    RawWords words;
    for (const Set& set : sets) {
        for (const std::uint64_t word : set.bits())
            words.push_back(word);
    }
    return words;
}

/// A batch, and what single boards make of it.
template <class B>
struct BatchCase {
    using Set = SquareSet<B::size().width, B::size().height>;

    std::vector<B> boards, played, ended;
    /// `tries` may be illegal, and `moves` are not.
    std::vector<Move> tries, moves;
    std::vector<Set> legal, flips, try_sets, move_sets;

    BatchCase(const std::vector<B>& pool, std::size_t length) {
        Random random{length};
        for (std::size_t i = 0; i < length; ++i) {
            const B& board = pool[(i * 7 + length) % pool.size()];
            const Move move = test::random_move(board, random);
            const Square any{random.below(B::size().width + 1), random.below(B::size().height)};
            const Move tried = i % 2 == 0 ? move : any;
            Random own = detail::playout_random(9, i);
            boards.push_back(board);
            played.push_back(after_unchecked(board, move));
            ended.push_back(random_playout(board, own));
            tries.push_back(tried);
            moves.push_back(move);
            legal.push_back(board.legal_moves());
            flips.push_back(tried.is_pass() ? Set{} : board.flips(tried.square()));
            try_sets.push_back(set_of(tried));
            move_sets.push_back(set_of(move));
        }
    }

    static Set set_of(Move move) {
        return move.is_pass() || !B::size().contains(move.square()) ? Set{} : Set{move.square()};
    }

    /// The discs on `positions` of those who are to move in `boards`, or of their opponents.
    [[nodiscard]] RawWords side(const std::vector<B>& positions, bool is_mover) const {
        std::vector<Set> sets;
        sets.reserve(boards.size());
        for (std::size_t i = 0; i < boards.size(); ++i)
            sets.push_back(
                positions[i].discs(is_mover ? boards[i].turn() : opponent(boards[i].turn())));
        return raw_words(sets);
    }

    void check_boards() const {
        std::vector<Set> sets(boards.size(), ~Set{});
        Batch<B>::legal_moves(boards, sets);
        CHECK(sets == legal);
        Batch<B>::flips(boards, tries, sets);
        CHECK(sets == flips);
        std::vector<B> changed = boards;
        Batch<B>::play_unchecked(changed, moves);
        CHECK(changed == played);
        changed = boards;
        Batch<B>::play_out(changed, 9);
        CHECK(changed == ended);
    }

    void check_words() const {
        RawWords mine = side(boards, true);
        RawWords theirs = side(boards, false);
        RawWords words(boards.size() * Batch<B>::words_per_set, ~std::uint64_t{0});
        Batch<B>::legal_moves(mine, theirs, words);
        CHECK(words == raw_words(legal));
        Batch<B>::flips(mine, theirs, raw_words(try_sets), words);
        CHECK(words == raw_words(flips));
        Batch<B>::play_unchecked(mine, theirs, raw_words(move_sets));
        CHECK(mine == side(played, false));
        CHECK(theirs == side(played, true));
        mine = side(boards, true);
        theirs = side(boards, false);
        Batch<B>::play_out(mine, theirs, 9);
        CHECK(mine == side(ended, true));
        CHECK(theirs == side(ended, false));
    }
};

template <class B>
void check_batches() {
    const std::vector<B> pool = test::varied_boards<B>();
    for (const std::size_t length : {0U, 1U, 2U, 3U, 7U, 9U, 31U, 32U, 33U, 130U, 600U}) {
        const BatchCase<B> batch{pool, length};
        test::for_each_isa([&](Isa isa) {
            INFO(to_string(B::size()), " ", to_string(isa), " length ", length);
            batch.check_boards();
            batch.check_words();
        });
    }
}

/// A checksum of the ends of enough games to go through both slices and lanes.
template <class B>
std::uint64_t playouts_checksum() {
    std::vector<B> games(600);
    Batch<B>::play_out(games, 2);
    std::uint64_t sum = 0;
    for (const B& game : games) {
        for (const std::uint64_t word : game.bits(Color::black))
            sum = sum * 1'000'003 + word;
    }
    return sum;
}

} // namespace

TEST_CASE("a seed gives the same games on every instruction set, with PDEP or without") {
    const auto check_games = [small = playouts_checksum<Board>(),
                              large = playouts_checksum<BitBoard<10>>()] {
        CHECK(playouts_checksum<Board>() == small);
        CHECK(playouts_checksum<BitBoard<10>>() == large);
    };
    test::for_each_isa([&](Isa /*isa*/) {
        check_games();
        const bool is_fast = detail::has_fast_pdep.exchange(false);
        check_games();
        detail::has_fast_pdep = is_fast;
    });
}

TEST_CASE("a batch of any length gives what single boards give") {
    check_batches<Board>();
    check_batches<BitBoard<10>>();
#ifdef REVERSI_TEST_FULL
    check_batches<BitBoard<6, 4>>();
    check_batches<BitBoard<16>>();
#endif
}

TEST_CASE("a random playout ends the game, alike on every board type and instruction set") {
    for (const Board& board : test::varied_boards<Board>()) {
        Random random{4};
        const auto expected = random_playout(test::MinimalBoard{board}, random);
        CHECK(is_over(expected));
        test::for_each_isa([&](Isa /*isa*/) {
            random = Random{4};
            CHECK(test::MinimalBoard{random_playout(board, random)} == expected);
        });
    }
}

TEST_CASE("playouts choose evenly among the moves, and change with the seed") {
    // Each of black's four moves takes white's only disc and ends the game.
    const Board board = parse_board<Board>(std::string(16, '-') + "--XXX-----XO----" + "--------" +
                                           std::string(24, '-') + "X")
                            .value();
    REQUIRE(board.legal_moves().size() == 4);
    std::vector<Board> games(2'000, board);
    std::vector<Board> others = games;
    Batch<Board>::play_out(games, 1);
    Batch<Board>::play_out(others, 2);
    CHECK(games != others);
    std::map<std::uint64_t, int> endings;
    for (const Board& game : games)
        ++endings[game.bits(Color::black)[0]];
    CHECK(endings.size() == 4);
    for (const auto& ending : endings)
        CHECK((ending.second > 420 && ending.second < 580));
}
