#include <doctest/doctest.h>
#include <reversi/learning.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "support/games.hpp"
#include "support/positions.hpp"

using namespace reversi;

namespace {

template <class B>
void check_random_games(const B& start) {
    constexpr std::size_t count = 300;
    const std::size_t plies = most_plies(start);
    std::vector<std::int16_t> actions(count * plies);
    std::vector<std::int16_t> margins(count);
    std::vector<B> ends(count, start);
    Batch<B>::play_out(ends, 5);
    test::for_each_isa([&](Isa /*isa*/) {
        REQUIRE(random_games(start, actions, margins, {.seed = 5, .threads = 2}).value() == count);
        for (std::size_t game = 0; game < count; ++game) {
            B board = start;
            for (std::size_t ply = 0; ply < plies; ++ply) {
                const int action = actions[game * plies + ply];
                REQUIRE((action < 0 ? is_over(board)
                                    : board.play(to_move(action, B::size())).has_value()));
            }
            CHECK(board == ends[game]);
            CHECK(margins[game] == margin(board, Color::black));
        }
    });
    std::vector<std::int16_t> same(actions.size());
    REQUIRE(random_games(board_cast<DynamicBoard>(start).value(), same, margins, {.seed = 5}));
    CHECK(same == actions);
}

} // namespace

TEST_CASE("random games keep the moves of a batch's playouts, on any board type and threads") {
    check_random_games(Board{Start::open});
    check_random_games(after_unchecked(Board{}, test::at("f5")));
    check_random_games(parse_board<Board>(test::black_is_stuck).value());
    check_random_games(BitBoard<10>{});
}

TEST_CASE("random games refuse a wrong length, and can be stopped") {
    std::vector<std::int16_t> margins(1000);
    std::vector<std::int16_t> actions(1000 * most_plies(Board{}));
    CHECK(!random_games(Board{}, margins, margins));
    int asked = 0;
    const std::size_t done =
        random_games(Board{}, actions, margins, {.stop = [&] { return ++asked > 2; }}).value();
    CHECK((done > 0 && done < 1000));
}
