#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include <reversi/book.hpp>

#include "handles.hpp"

namespace c_test {
namespace {

std::vector<reversi_result> book_moves(const EngineHandle& engine, const GameHandle& game) {
    std::vector<reversi_result> results(8, sized<reversi_result>());
    int count = -1;
    REQUIRE(reversi_engine_book_moves(engine.get(), game.get(), results.data(), 8, &count,
                                      nullptr) == REVERSI_OK);
    results.resize(static_cast<std::size_t>(count));
    return results;
}

} // namespace

TEST_CASE("C: a game tells its opening") {
    CHECK(reversi_game_opening(game_of("d3c5f6f5e6").get()) == std::string{"Tiger"});
    CHECK(reversi_game_opening(game_of("f5f4e3").get()) == std::string{"Parallel Opening"});
    CHECK(reversi_game_opening(new_game().get()) == nullptr);
    CHECK(reversi_game_opening(new_game(6).get()) == nullptr);
    CHECK(reversi_game_opening(nullptr) == nullptr);
}

TEST_CASE("C: an engine plays from a book while it has one") {
    const GameHandle game = game_of("f5");
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    auto limits = sized<reversi_limits>();
    limits.depth = 2;
    CHECK(best_move(engine, game, &limits).from_book == 0);

    SUBCASE("built in") {
        REQUIRE(reversi_engine_set_built_in_book(engine.get(), nullptr) == REVERSI_OK);
    }
    SUBCASE("from bytes, which the caller need not keep") {
        const std::string file{reversi::built_in_book().bytes()};
        REQUIRE(reversi_engine_set_book(engine.get(), file.data(), file.size(), nullptr) ==
                REVERSI_OK);
    }
    const reversi_result chosen = best_move(engine, game, &limits);
    const std::vector<reversi_result> known = book_moves(engine, game);
    CHECK(chosen.from_book == 1);
    CHECK(std::any_of(known.begin(), known.end(), [&](const reversi_result& rated) {
        return rated.move == chosen.move && rated.score == chosen.score && rated.from_book == 1;
    }));
    CHECK(book_moves(engine, game_of(before_pass)).empty());

    REQUIRE(reversi_engine_set_book(engine.get(), nullptr, 0, nullptr) == REVERSI_OK);
    CHECK(best_move(engine, game, &limits).from_book == 0);
    CHECK(book_moves(engine, game).empty());
}

TEST_CASE("C: a book that is damaged or for another size is refused, and the old one stays") {
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    REQUIRE(reversi_engine_set_built_in_book(engine.get(), nullptr) == REVERSI_OK);
    const std::string file{reversi::built_in_book().bytes()};
    reversi_error error;
    CHECK(reversi_engine_set_book(engine.get(), file.data(), file.size() - 1, &error) ==
          REVERSI_ERROR_RECORD);
    CHECK(reversi_engine_set_book(engine.get(), nullptr, 5, &error) == REVERSI_ERROR_ARGUMENT);
    CHECK(reversi_engine_set_built_in_book(nullptr, &error) == REVERSI_ERROR_ARGUMENT);
    CHECK(!book_moves(engine, new_game()).empty());

    REQUIRE(reversi_engine_prepare(engine.get(), 6, nullptr) == REVERSI_OK);
    CHECK(reversi_engine_set_built_in_book(engine.get(), &error) == REVERSI_ERROR_SIZE);
    CHECK(says(error, "6x6"));
}

TEST_CASE("C: balanced starts are legal, distinct and close") {
    const GameHandle start = game_of("f5");
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    auto limits = sized<reversi_limits>();
    limits.depth = 2;
    constexpr int unwritten = 999;
    std::vector<int> squares(6 * 4 + 1, unwritten);
    int count = 0;
    reversi_error error;
    const auto find = [&](int moves) {
        return reversi_engine_balanced_starts(engine.get(), start.get(), &limits, moves, 300, 1,
                                              squares.data(), 6, &count, &error);
    };
    REQUIRE(find(4) == REVERSI_OK);
    CHECK(count == 6);
    CHECK(squares.back() == unwritten);
    std::set<std::string> boards;
    for (std::size_t first = 0; first + 1 < squares.size(); first += 4) {
        const GameHandle game = game_of("f5");
        for (std::size_t i = first; i < first + 4; ++i)
            CHECK(reversi_game_play(game.get(), squares[i], nullptr) == REVERSI_OK);
        boards.insert(text_of(game, REVERSI_FORMAT_BOARD));
        const int lead = best_move(new_engine(REVERSI_LEVEL_FULL), game, &limits).score;
        CHECK((lead >= -310 && lead <= 310)); // A search may give up a little, to vary its play.
    }
    CHECK(boards.size() == 6);

    CHECK(find(1) == REVERSI_ERROR_RANGE);
    CHECK(says(error, "only 3"));
    CHECK(find(-1) == REVERSI_ERROR_RANGE);
    reversi_engine_stop(engine.get());
    CHECK(find(4) == REVERSI_OK);
    CHECK(count == 0);
}

} // namespace c_test
