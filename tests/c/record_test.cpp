#include <reversi/c/boundary.hpp>

#include "handles.hpp"

namespace c_test {

TEST_CASE("C: a game comes back from every format") {
    for (const GameHandle& game : {game_of(before_pass), game_of("c3c4d3d4b5", 6)}) {
        const std::string board = text_of(game, REVERSI_FORMAT_BOARD);
        for (const int format : {REVERSI_FORMAT_SAVED, REVERSI_FORMAT_TRANSCRIPT,
                                 REVERSI_FORMAT_BOARD, REVERSI_FORMAT_GGF, REVERSI_FORMAT_SGF})
            CHECK(text_of(game_of(text_of(game, format)), REVERSI_FORMAT_BOARD) == board);
        CHECK(text_of(game_of(text_of(game))) == text_of(game));
    }
    CHECK(text_of(new_game(), REVERSI_FORMAT_GGF).starts_with("(;GM[Othello]"));
    const std::string pgn = text_of(game_of(wipe_out), REVERSI_FORMAT_PGN);
    CHECK(pgn.starts_with("["));
    CHECK(text_of(game_of(pgn)) == text_of(game_of(wipe_out)));
    CHECK(text_of(new_game(), REVERSI_FORMAT_SGF).find("GM[2]") != std::string::npos);
}

TEST_CASE("C: undone moves are kept through loading and saving") {
    const GameHandle game = game_of("f5d6c3");
    reversi_game_undo(game.get(), REVERSI_NOBODY);
    const std::string saved = text_of(game);
    CHECK(saved.ends_with(" automatic f5 d6 | c3;\n"));
    for (const int format :
         {REVERSI_FORMAT_SAVED, REVERSI_FORMAT_GGF, REVERSI_FORMAT_PGN, REVERSI_FORMAT_SGF})
        CHECK(text_of(game_of(text_of(game, format))) == saved);

    const GameHandle played_on = game_of(saved);
    REQUIRE(reversi_game_play(played_on.get(), 34, nullptr) == REVERSI_OK);
    CHECK(text_of(played_on).ends_with(" automatic f5 d6 c5;\n"));

    const std::string head = saved.substr(0, saved.find("f5"));
    CHECK(text_of(game_of(head + "f5 f6 d3 g5 h5 h4 f7 h6 | pass;")) ==
          head + "f5 f6 d3 g5 h5 h4 f7 h6 pass;\n");
}

TEST_CASE("C: a game keeps what its record said, for as long as that holds") {
    const std::string names =
        "[Event \"Club\"]\n[Date \"2026\"]\n[Black \"Ann\"]\n[White \"Bob\"]\n";
    const std::string first = "[Round \"3\"]\n{Close}\n1. F5 {[%score +1] Usual}";
    const std::string pgn = names + "[Result \"0-1\"]\n[Termination \"resignation\"]\n" + first +
                            " D6 {Sharp}\n0-1\n\n";
    const GameHandle game = game_of(pgn);
    CHECK(text_of(game, REVERSI_FORMAT_PGN) == pgn);

    reversi_game_undo(game.get(), REVERSI_NOBODY);
    REQUIRE(reversi_game_play(game.get(), 45, nullptr) == REVERSI_OK);
    CHECK(text_of(game, REVERSI_FORMAT_PGN) == names + "[Result \"*\"]\n" + first + " F6\n*\n\n");

    reversi_game_undo(game.get(), REVERSI_NOBODY);
    REQUIRE(reversi_game_play(game.get(), 43, nullptr) == REVERSI_OK);
    CHECK(reversi_game_load(game.get(), "a1", 2, 0, nullptr) == REVERSI_ERROR_ILLEGAL_MOVE);
    CHECK(text_of(game, REVERSI_FORMAT_PGN) == pgn);

    REQUIRE(reversi_game_load(game.get(), "f5", 2, 0, nullptr) == REVERSI_OK);
    CHECK(text_of(game, REVERSI_FORMAT_PGN).find("Ann") == std::string::npos);
}

TEST_CASE("C: a pass that is due in a record is made") {
    const GameHandle game =
        game_of("--------X----X--XXXXXX--XXXXXX--XXOXXXX-XOXOX---XOOOOX--OOOOOO-- X");
    CHECK(reversi_game_turn(game.get()) == REVERSI_WHITE);
    CHECK(reversi_game_undo(game.get(), REVERSI_NOBODY) == 0);
}

TEST_CASE("C: a bad record says where, and changes nothing") {
    const GameHandle game = game_of("d3");
    reversi_error error;
    const auto load = [&](std::string_view text, int size = 0) {
        return reversi_game_load(game.get(), text.data(), text.size(), size, &error);
    };
    CHECK(load("\nf5 d6 a1") == REVERSI_ERROR_ILLEGAL_MOVE);
    CHECK(error.line == 2);
    CHECK(error.column == 7);
    CHECK(says(error, "a1"));
    CHECK(load("") == REVERSI_ERROR_RECORD);
    CHECK(load("f5d6\nf5f6\n") == REVERSI_ERROR_RECORD);
    CHECK(says(error, "more than one"));
    CHECK(load("6x4 --------OX----XO-------- X") == REVERSI_ERROR_SIZE);
    CHECK(says(error, "6x4"));
    CHECK(load("f5", 17) == REVERSI_ERROR_SIZE);
    CHECK(reversi_game_load(game.get(), nullptr, 2, 0, &error) == REVERSI_ERROR_ARGUMENT);
    CHECK(reversi_game_load(nullptr, "f5", 2, 0, &error) == REVERSI_ERROR_ARGUMENT);
    CHECK(text_of(game, REVERSI_FORMAT_TRANSCRIPT) == "d3\n");
}

TEST_CASE("C: saving measures the text, and never writes a part of it") {
    const GameHandle game = game_of("f5d6");
    std::size_t length = 0;
    const auto save = [&](char* buffer, std::size_t capacity, int format) {
        return reversi_game_save(game.get(), format, buffer, capacity, &length, nullptr);
    };
    CHECK(save(nullptr, 0, REVERSI_FORMAT_TRANSCRIPT) == REVERSI_ERROR_BUFFER);
    CHECK(length == 5);
    std::string buffer(7, '?');
    CHECK(save(buffer.data(), 5, REVERSI_FORMAT_TRANSCRIPT) == REVERSI_ERROR_BUFFER);
    CHECK(buffer == "???????");
    CHECK(save(buffer.data(), 6, REVERSI_FORMAT_TRANSCRIPT) == REVERSI_OK);
    CHECK(buffer == std::string("f5d6\n\0?", 7));
    CHECK(save(nullptr, 6, REVERSI_FORMAT_TRANSCRIPT) == REVERSI_ERROR_ARGUMENT);
    CHECK(save(buffer.data(), 6, 6) == REVERSI_ERROR_ARGUMENT);
    CHECK(save(buffer.data(), 6, -1) == REVERSI_ERROR_ARGUMENT);
    CHECK(reversi_game_save(new_game(8, REVERSI_START_OPEN).get(), REVERSI_FORMAT_GGF, nullptr, 0,
                            nullptr, nullptr) == REVERSI_ERROR_UNSUPPORTED);
    CHECK(reversi_game_save(new_game(6).get(), REVERSI_FORMAT_PGN, nullptr, 0, nullptr, nullptr) ==
          REVERSI_ERROR_SIZE);
}

TEST_CASE("C: a long message is cut between characters") {
    std::string message;
    for (int i = 0; i < 300; ++i)
        message.append("\xc3\xa9");
    reversi_error error;
    reversi::detail::c::fail(&error, REVERSI_ERROR_RECORD, message);
    CHECK(error.message == message.substr(0, 498));
}

} // namespace c_test
