#include <doctest/doctest.h>
#include <reversi/learning.hpp>

#include <cstdint>
#include <limits>
#include <numeric>
#include <vector>

#include "support/games.hpp"
#include "support/minimal_board.hpp"

using namespace reversi;

namespace {

/// An observation and a mask, made square by square.
template <class B>
void append_plainly(const B& board, std::vector<float>& planes, std::vector<std::uint8_t>& legal) {
    const Size size = board.size();
    for (const Color color : {board.turn(), opponent(board.turn())}) {
        for (int index = 0; index < size.area(); ++index)
            planes.push_back(board.at(size.square(index)) == color ? 1 : 0);
    }
    const std::size_t first = legal.size();
    legal.resize(first + action_count(size));
    for (const Square square : board.legal_moves())
        legal[first + static_cast<std::size_t>(size.index(square))] = 1;
    legal.back() = must_pass(board) ? 1 : 0;
}

/// Plays random games in an environment and on single boards. Returns how many passes there were.
template <class B>
int check_environment(const B& start, std::size_t count) {
    const Size size = start.size();
    Environment<B> games{count, start};
    std::vector<B> boards(count, start);
    std::vector<float> rewards(count);
    std::vector<std::uint8_t> done(count);
    Random random{count};
    int passes = 0;
    for (std::size_t ends = 0; ends < 2 * count;) {
        std::vector<float> expected_planes;
        std::vector<std::uint8_t> expected_legal;
        std::vector<float> expected_rewards(count);
        std::vector<std::uint8_t> expected_done(count);
        std::vector<int> actions;
        for (std::size_t i = 0; i < count; ++i) {
            append_plainly(boards[i], expected_planes, expected_legal);
            const Color mover = boards[i].turn();
            const Move move = test::random_move(boards[i], random);
            passes += move.is_pass() ? 1 : 0;
            actions.push_back(to_action(move, size));
            boards[i].play_unchecked(move);
            if (is_over(boards[i])) {
                expected_rewards[i] =
                    static_cast<float>(std::clamp(margin(boards[i], mover), -1, 1));
                expected_done[i] = 1;
                boards[i] = start;
                ++ends;
            }
        }
        std::vector<float> planes(expected_planes.size(), 9);
        std::vector<std::uint8_t> legal(expected_legal.size(), 9);
        REQUIRE(games.observe(planes, legal));
        REQUIRE((planes == expected_planes && legal == expected_legal));
        std::vector<std::int8_t> bytes(planes.size(), 9);
        REQUIRE(observe(games.boards(), bytes, legal));
        REQUIRE(
            (std::equal(bytes.begin(), bytes.end(), planes.begin()) && legal == expected_legal));

        REQUIRE(games.step(actions, rewards, done));
        REQUIRE((rewards == expected_rewards && done == expected_done));
        REQUIRE(std::equal(boards.begin(), boards.end(), games.boards().begin()));
    }
    return passes;
}

} // namespace

TEST_CASE("an environment plays as single boards do, on every instruction set") {
    for (const Isa isa : {Isa::portable, Isa::avx2, Isa::avx512}) {
        cap_isa(isa);
        CHECK(check_environment(Board{}, 37) > 0);
        CHECK(check_environment(BitBoard<6>{Start::open}, 37) > 0);
        check_environment(BitBoard<10>{}, 17);
        check_environment(DynamicBoard{Start::open}, 2);
    }
}

TEST_CASE("an environment takes every board type and size") {
    check_environment(ArrayBoard<6, 4>{}, 5);
    check_environment(test::MinimalBoard{BitBoard<6>{}}, 5);
    for (int width = 4; width <= 16; width += 2) {
        for (int height = 4; height <= 16; height += 2)
            check_environment(DynamicBoard::create({width, height}).value(), 1);
    }
}

TEST_CASE("a step that fails names the cause and changes nothing") {
    Environment<Board> games{2};
    std::vector<float> rewards(2, 9);
    std::vector<std::uint8_t> done(2, 9);
    const auto cause = [&](const std::vector<std::int64_t>& actions) {
        const Expected<void> stepped = games.step(actions, rewards, done);
        REQUIRE(!stepped);
        CHECK(games.boards()[0] == Board{});
        CHECK((rewards[0] == 9 && done[0] == 9));
        return stepped.error().message();
    };
    CHECK(cause({37, 0}) == "game 1, action 0 (a1): the move flips nothing");
    CHECK(cause({37, 27}) == "game 1, action 27 (d4): the square is occupied");
    CHECK(cause({37, 64}) == "game 1, action 64 (pass): a player with a legal move cannot pass");
    CHECK(cause({37, 65}) == "game 1, action 65: actions are from 0 to 64");
    CHECK(cause({37, -1}) == "game 1, action -1: actions are from 0 to 64");
    CHECK(cause({37, (std::int64_t{1} << 32) + 37}).find("from 0 to 64") != std::string::npos);
    CHECK(cause({37}) == "actions must hold 2 numbers, not 1");
    done.push_back(9);
    CHECK(cause({37, 37}) == "done must hold 2 numbers, not 3");
    rewards.pop_back();
    CHECK(cause({37, 37}) == "rewards must hold 2 numbers, not 1");

    std::vector<float> planes(256);
    CHECK(games.observe(rewards, done).error().message() ==
          "observations must hold 256 numbers, not 1");
    CHECK(games.observe(planes, done).error().message() == "legal must hold 130 numbers, not 3");
}

TEST_CASE("a game of an environment goes on from a given position, and then from the start") {
    const DynamicBoard small = DynamicBoard::create({4, 4}).value();
    const Game<DynamicBoard> wipe_out = parse_game<DynamicBoard>(test::wipe_out).value();
    Environment<DynamicBoard> games{2};
    CHECK(games.set_board(2, DynamicBoard{}).error().message() == "there is no game 2");
    CHECK(games.set_board(0, small).error().code() == ErrorCode::bad_size);
    CHECK(games.set_board(0, wipe_out.board()).error().code() == ErrorCode::game_over);

    REQUIRE(games.set_board(0, wipe_out.board(8)));
    REQUIRE(games.set_board(1, parse_board<DynamicBoard>(test::black_is_stuck).value()));
    const int actions[]{to_action(test::at("c5"), {}), 64};
    float rewards[2];
    std::uint8_t done[2];
    REQUIRE(games.step(actions, rewards, done));
    CHECK((rewards[0] == 1 && done[0] == 1 && games.boards()[0] == DynamicBoard{}));
    CHECK((rewards[1] == 0 && done[1] == 0 && games.boards()[1].turn() == Color::white));
    games.reset();
    CHECK(games.boards()[1] == DynamicBoard{});

    std::vector<float> planes(256);
    std::vector<std::uint8_t> legal(130, 1);
    CHECK(observe(std::vector{DynamicBoard{}, small}, planes, legal).error().message() ==
          "the boards differ in size");
    REQUIRE(observe(std::vector(2, wipe_out.board()), planes, legal));
    CHECK(std::accumulate(legal.begin(), legal.end(), 0) == 0);
}

TEST_CASE("the symmetries of arrays are those of the board") {
    for (const Size size : {Size{8, 8}, Size{6, 10}, Size{16, 16}}) {
        const DynamicBoard start = DynamicBoard::create(size).value();
        for (const Symmetry symmetry : symmetries(size)) {
            std::vector<float> planes[2];
            std::vector<std::uint8_t> legal[2];
            for (std::uint64_t seed = 0; seed < 3; ++seed) {
                const DynamicBoard board = test::random_position(start, size.area() / 2, seed);
                append_plainly(board, planes[0], legal[0]);
                append_plainly(transformed(board, symmetry), planes[1], legal[1]);
            }
            legal[0].back() = legal[1].back() = 7; // The pass stays in its place.
            REQUIRE(transform_observations(planes[0], symmetry, size));
            REQUIRE(transform_policies(legal[0], symmetry, size));
            CHECK((planes[0] == planes[1] && legal[0] == legal[1]));
        }
    }
    std::vector<int> policy(25);
    CHECK(transform_policies(policy, Symmetry::transpose, {6, 4}).error().message() ==
          "only a square board has this symmetry");
    CHECK(transform_observations(policy, Symmetry::identity, {6, 4}).error().message() ==
          "the array's length must be a multiple of 48, not 25");
    CHECK(!transform_policies(policy, Symmetry::identity, {0, 40}));
}
