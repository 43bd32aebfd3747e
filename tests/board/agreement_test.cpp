// The three board types against each other, and `play` against `legal_moves`.
#include <doctest/doctest.h>
#include <reversi/rules.hpp>

#include <optional>
#include <string>
#include <vector>

#include "support/positions.hpp"

using namespace reversi;

namespace {

/// What a board says of itself, in a form that does not depend on its type.
struct BoardFacts {
    std::string position;
    std::vector<Square> moves;
    std::vector<Square> stable;
    std::vector<Square> frontier;
    std::optional<Outcome> result;

    bool operator==(const BoardFacts&) const = default;
};

template <class B>
BoardFacts facts_of(const B& board) {
    return {to_string(board), test::listed(board.legal_moves()),
            test::listed(stable_discs(board, board.turn())),
            test::listed(frontier_discs(board, board.turn())), outcome(board)};
}

struct MoveFacts {
    std::vector<Square> flips;
    std::optional<ErrorCode> error;
    /// Only if it changed.
    std::string position;

    bool operator==(const MoveFacts&) const = default;
};

template <class B>
MoveFacts facts_of(const B& board, Move move) {
    MoveFacts facts;
    if (!move.is_pass())
        facts.flips = test::listed(board.flips(move.square()));
    B next = board;
    if (const Expected<void> played = next.play(move); !played)
        facts.error = played.error().code();
    if (next != board)
        facts.position = to_string(next);
    return facts;
}

/// The pass, every square, a ring of squares off the board, and the farthest there are.
std::vector<Move> expressible_moves(Size size) {
    std::vector<Move> moves{Move::pass(), Square{127, 127}, Square{-128, -128}, Square{64, 0}};
    for (int row = -1; row <= size.height; ++row) {
        for (int column = -1; column <= size.width; ++column)
            moves.emplace_back(Square{column, row});
    }
    return moves;
}

} // namespace

TEST_CASE("the board types agree over whole games") {
    test::for_each_size([]<int Width, int Height>(BitBoard<Width, Height>) {
        Random random{Width * 100 + Height};
        for (int game = 0; game < 2 + 512 / (Width * Height); ++game) {
            const Start start = game % 2 == 0 ? Start::fixed : Start::open;
            BitBoard<Width, Height> fast{start};
            ArrayBoard<Width, Height> plain{start};
            DynamicBoard dynamic = test::start_of({Width, Height}, start);
            for (;;) {
                const BoardFacts expected = facts_of(dynamic);
                INFO(expected.position);
                REQUIRE(facts_of(fast) == expected);
                REQUIRE(facts_of(plain) == expected);
                if (expected.result)
                    break;
                const Move move = test::random_move(fast, random);
                fast.play_unchecked(move);
                plain.play_unchecked(move);
                dynamic.play_unchecked(move);
            }
        }
    });
}

TEST_CASE("of every expressible move, just the legal ones are played") {
    test::for_each_size([]<class B>(B) {
        const std::vector<Move> moves = expressible_moves(B::size());
        const std::vector<DynamicBoard> boards = test::varied_positions(B::size());
        // An array board takes long to explain an illegal move, so it is asked about a part.
        const std::size_t stride = 1 + moves.size() / 40;
        std::size_t asked = 0;
        for (const DynamicBoard& dynamic : boards) {
            INFO(to_string(dynamic));
            const B fast = board_cast<B>(dynamic).value();
            const BoardFacts expected = facts_of(dynamic);
            REQUIRE(facts_of(fast) == expected);
            const auto legal = dynamic.legal_moves();
            for (const Move move : moves) {
                const bool is_legal =
                    move.is_pass() ? must_pass(dynamic) : legal.contains(move.square());
                const MoveFacts facts = facts_of(fast, move);
                REQUIRE(facts.error.has_value() != is_legal);
                REQUIRE(facts.position.empty() != is_legal);
                REQUIRE((is_legal || facts.flips.empty()));
                if (is_legal || ++asked % stride == 0)
                    REQUIRE(facts == facts_of(dynamic, move));
            }
        }
    });
}
