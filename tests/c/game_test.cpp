#include <climits>
#include <utility>

#include <reversi/rules.hpp>

#include "handles.hpp"

namespace c_test {
namespace {

template <class Squares>
std::vector<int> numbers_of(const Squares& squares, reversi::Size size) {
    std::vector<int> numbers;
    for (const reversi::Move move : squares)
        numbers.push_back(move.is_pass() ? REVERSI_PASS : size.index(move.square()));
    return numbers;
}

void check_same(const GameHandle& game, const reversi::Game<reversi::DynamicBoard>& model) {
    using reversi::Color;
    const reversi::DynamicBoard& board = model.board();
    const reversi::Size size = board.size();
    CHECK(list_of(reversi_game_legal_moves, game) == numbers_of(board.legal_moves(), size));
    CHECK(list_of(reversi_game_history, game) == numbers_of(model.moves(), size));
    CHECK(reversi_game_count(game.get(), REVERSI_BLACK) == disc_count(board, Color::black));
    CHECK(reversi_game_count(game.get(), REVERSI_WHITE) == disc_count(board, Color::white));
    CHECK(reversi_game_count(game.get(), REVERSI_NOBODY) == empty_count(board));
    const int turn = board.turn() == Color::black ? REVERSI_BLACK : REVERSI_WHITE;
    CHECK(reversi_game_turn(game.get()) == (is_over(board) ? REVERSI_NOBODY : turn));
    std::string cells;
    for (int square = 0; square < size.area(); ++square)
        cells.push_back("-XO"[reversi_game_at(game.get(), square)]);
    CHECK(to_string(board).starts_with(cells));
}

} // namespace

TEST_CASE("C: the version is the library's") {
    CHECK(std::string_view{reversi_version()} == reversi::version);
}

TEST_CASE("C: whole games agree with the C++ rules, on every size and start") {
    for (const int width : {4, 6, 7, 8, 10}) {
        for (const int start : {REVERSI_START_FIXED, REVERSI_START_OPEN}) {
            const reversi::Size size{width, width};
            const auto rule =
                start == REVERSI_START_OPEN ? reversi::Start::open : reversi::Start::fixed;
            reversi::Game<reversi::DynamicBoard> model{*reversi::DynamicBoard::create(size, rule)};
            const GameHandle game = new_game(width, start);
            CHECK(reversi_game_size(game.get()) == width);
            for (std::size_t step = 0; !is_over(model.board()); step += 7) {
                const std::vector<int> legal = list_of(reversi_game_legal_moves, game);
                const int square = legal.at(step % legal.size());
                CHECK(list_of(reversi_game_flips, game, square) ==
                      numbers_of(model.board().flips(size.square(square)), size));
                REQUIRE(reversi_game_play(game.get(), square, nullptr) == REVERSI_OK);
                REQUIRE(model.play(size.square(square)));
                check_same(game, model);
            }
        }
    }
}

TEST_CASE("C: a wipe-out is over, and is scored both ways") {
    const GameHandle game = game_of(wipe_out);
    CHECK(reversi_game_turn(game.get()) == REVERSI_NOBODY);
    CHECK(reversi_game_margin(game.get(), REVERSI_SCORING_DISCS) == 13);
    CHECK(reversi_game_margin(game.get(), REVERSI_SCORING_TOURNAMENT) == 64);
    reversi_error error;
    CHECK(reversi_game_play(game.get(), 0, &error) == REVERSI_ERROR_ILLEGAL_MOVE);
    CHECK(says(error, "over"));
}

TEST_CASE("C: undo never rests on a pass") {
    const GameHandle game = game_of(before_pass);
    CHECK(list_of(reversi_game_history, game).back() == REVERSI_PASS);
    CHECK(reversi_game_turn(game.get()) == REVERSI_WHITE);
    SUBCASE("the last disc") {
        CHECK(reversi_game_undo(game.get(), REVERSI_NOBODY) == 1);
        CHECK(text_of(game, REVERSI_FORMAT_TRANSCRIPT) == "f5f6d3g5h5h4f7\n");
    }
    SUBCASE("a color's last disc") {
        CHECK(reversi_game_undo(game.get(), REVERSI_BLACK) == 1);
        CHECK(text_of(game, REVERSI_FORMAT_TRANSCRIPT) == "f5f6d3g5h5h4\n");
    }
    SUBCASE("all of them") {
        int discs = 0;
        while (reversi_game_undo(game.get(), REVERSI_NOBODY) == 1)
            ++discs;
        CHECK(discs == 8);
        CHECK(reversi_game_undo(game.get(), REVERSI_WHITE) == 0);
        CHECK(text_of(game).ends_with(" automatic | f5 f6 d3 g5 h5 h4 f7 h6 pass;\n"));
    }
}

TEST_CASE("C: redo brings back each disc with the pass that it forced") {
    const GameHandle game = game_of(before_pass);
    const std::string whole = text_of(game);
    const std::vector<int> history = list_of(reversi_game_history, game);
    CHECK(reversi_game_redo(game.get()) == 0);
    while (reversi_game_undo(game.get(), REVERSI_NOBODY) == 1) {
    }
    CHECK(list_of(reversi_game_undone_moves, game) == history);
    for (int disc = 0; disc < 8; ++disc)
        CHECK(reversi_game_redo(game.get()) == 1);
    CHECK(reversi_game_redo(game.get()) == 0);
    CHECK(text_of(game) == whole);

    reversi_game_undo(game.get(), REVERSI_BLACK);
    REQUIRE(reversi_game_play(game.get(), history[6], nullptr) == REVERSI_OK);
    CHECK(reversi_game_redo(game.get()) == 0);
    CHECK(reversi_game_redo(nullptr) == 0);
}

TEST_CASE("C: flips come line by line, nearest first") {
    std::vector<int> squares;
    std::vector<int> steps;
    const auto flipped = [&](const GameHandle& game, int ply, int capacity = 8) {
        squares.assign(8, 0);
        steps.assign(8, 0);
        int count = -1;
        const reversi_status status = reversi_game_flipped(game.get(), ply, squares.data(),
                                                           steps.data(), capacity, &count, nullptr);
        squares.resize(static_cast<std::size_t>(count));
        steps.resize(squares.size());
        return status;
    };
    const GameHandle game = game_of("X--X"
                                    "-O-O"
                                    "--OO"
                                    "-XO- X");
    CHECK(flipped(game, REVERSI_LAST_DISC) == REVERSI_ERROR_RANGE);
    REQUIRE(reversi_game_play(game.get(), 15, nullptr) == REVERSI_OK);
    REQUIRE(flipped(game, 0) == REVERSI_OK);
    CHECK(squares == std::vector<int>{11, 7, 14, 10, 5});
    CHECK(steps == std::vector<int>{1, 2, 1, 1, 2});
    REQUIRE(flipped(game, REVERSI_LAST_DISC, 3) == REVERSI_OK);
    CHECK(squares == std::vector<int>{11, 7, 14});
    CHECK(flipped(game, 1) == REVERSI_ERROR_RANGE);
    CHECK(flipped(game, -2) == REVERSI_ERROR_RANGE);
    CHECK(flipped(game, 0, 0) == REVERSI_ERROR_ARGUMENT);

    const GameHandle passed = game_of(before_pass);
    CHECK((flipped(passed, 8) == REVERSI_OK && squares.empty()));
    CHECK((flipped(passed, REVERSI_LAST_DISC) == REVERSI_OK && !squares.empty()));
}

TEST_CASE("C: an illegal move names its cause and changes nothing") {
    const GameHandle game = new_game();
    const std::pair<int, std::string_view> cases[] = {
        {0, "flips nothing"},       {27, "occupied"},           {REVERSI_PASS, "pass"},
        {64, "off the board"},      {-8, "off the board"},      {2048 + 37, "off the board"},
        {INT_MAX, "off the board"}, {INT_MIN, "off the board"}, {REVERSI_NO_MOVE, "off the board"}};
    for (const auto& [square, cause] : cases) {
        reversi_error error;
        CHECK(reversi_game_play(game.get(), square, &error) == REVERSI_ERROR_ILLEGAL_MOVE);
        CHECK(error.status == REVERSI_ERROR_ILLEGAL_MOVE);
        CHECK(says(error, cause));
        CHECK(list_of(reversi_game_flips, game, square).empty());
        CHECK((reversi_game_at(game.get(), square) == REVERSI_NOBODY) == (square != 27));
    }
    CHECK(text_of(game) == text_of(new_game()));
}

TEST_CASE("C: a list is written only as far as its capacity") {
    std::vector<int> squares(3, 99);
    CHECK(reversi_game_legal_moves(new_game().get(), squares.data(), 2) == 4);
    CHECK(squares == std::vector<int>{19, 26, 99});
}

TEST_CASE("C: bad sizes, constants and NULLs are refused") {
    const GameHandle other = new_game();
    for (const int size : {0, -8, 2, 3, 17, 256 + 8, INT_MAX}) {
        reversi_game* game = other.get();
        CHECK(reversi_game_create(size, REVERSI_START_FIXED, &game, nullptr) == REVERSI_ERROR_SIZE);
        CHECK(game == nullptr);
    }
    reversi_game* game = nullptr;
    CHECK(reversi_game_create(8, 2, &game, nullptr) == REVERSI_ERROR_ARGUMENT);
    CHECK(reversi_game_create(8, 0, nullptr, nullptr) == REVERSI_ERROR_ARGUMENT);
    CHECK(reversi_game_play(nullptr, 0, nullptr) == REVERSI_ERROR_ARGUMENT);
    for (const int answer :
         {reversi_game_size(nullptr), reversi_game_turn(nullptr), reversi_game_at(nullptr, 0),
          reversi_game_count(nullptr, 0), reversi_game_margin(nullptr, 0),
          reversi_game_undo(nullptr, 0), reversi_game_legal_moves(nullptr, nullptr, 0),
          reversi_game_flips(nullptr, 0, nullptr, 0), reversi_game_history(nullptr, nullptr, 0)})
        CHECK(answer == 0);
    reversi_game_destroy(nullptr);
}

} // namespace c_test
