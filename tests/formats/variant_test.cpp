// Blocked squares, odd sizes, the goal and handicaps. Their round trips are with the others.
#include "fixtures.hpp"
#include "support/variants.hpp"

using namespace reversi;
using namespace reversi::test;

namespace {

const Variant anti{.goal = Goal::fewest};

DynamicBoard start_of(const Variant& variant, int handicap = 0) {
    return starting_board(variant, Start::fixed, handicap).value();
}

/// The start of GGS's octagon, as its programs write it.
const std::string octagon_cells = repeated("-", 38) + "O*--------*O" + repeated("-", 38);

} // namespace

TEST_CASE("the options give the start of moves that have none") {
    const Variant variant{Size{7, 5}, {Square{0, 1}, Square{5, 2}}, Goal::fewest};
    const Game<DynamicBoard> game = random_game(start_of(variant, 2), 4);
    const ReadOptions options{.size = Size{}, .variant = variant, .handicap = 2};
    CHECK(to_game<DynamicBoard>(record_of(to_transcript(game), options)).value() == game);
    CHECK(record_of("7x5 c1", options).start == game.board(0));
    CHECK(record_of(R"(["c1"])", options).start == game.board(0));
    CHECK(record_of("2", {.format = Format::numbers, .variant = variant}).start ==
          start_of(variant));
    CHECK(record_of("f5", {.handicap = 1}).start.at(at("a1")) == Color::black);
    CHECK(record_of("d4", {.variant = anti}).start == starting_board(anti, Start::open).value());
    CHECK(record_of("6x6 c2", {.variant = anti}).start == start_of({{6, 6}, {}, Goal::fewest}));

    for (const Format format : {Format::board, Format::ggf, Format::saved})
        CHECK(record_of(written({}, format), options).start == DynamicBoard{});
    CHECK(record_of(R"({"moves": ["f5"], "start": ")" + to_string(start_of(anti)) + "\"}", options)
              .start == start_of(anti));

    const ReadOptions octagon{.variant = Variant::octagon()};
    CHECK(error_of("6x6 c2", octagon).cause() == "the game is on 6x6, not 8x8 octagon");
    CHECK(error_of("f5 a1", octagon).code() == ErrorCode::blocked);
    CHECK(mentions(error_of("f5", {.handicap = 5}).cause(), "handicap"));
    CHECK(mentions(error_of("f5", {.variant = Variant::cross({4, 4})}).cause(), "no room"));
}

TEST_CASE("diagrams of variants are read back") {
    for (std::uint64_t seed = 0; seed < 39; ++seed) {
        const int side = 4 + static_cast<int>(seed % 13);
        const Size size{side, seed < 13 ? side : 4 + static_cast<int>(seed * 5 % 13)};
        const Game<DynamicBoard> game = random_game(random_variant_start(size, seed), seed);
        for (const int ply : {0, game.ply() / 2, game.ply()}) {
            const DynamicBoard board = game.board(ply);
            const std::string text =
                to_diagram(board, {.legal_moves = true, .last_square = Square{1, 1}}) +
                to_string(board.turn()) + " to move on " + to_string(board.variant()) + "\n";
            CAPTURE(text);
            CHECK(read_records(text + text).value() == std::vector<Record>(2, {.start = board}));
        }
    }
}

TEST_CASE("a variant's board string reads the same in every layout") {
    const std::string text = "=====-OX-=-XO--=----=---- O fewest";
    const Record position{.start = parse_board<DynamicBoard>(text).value()};
    for (const std::string& other :
         {text, "Stage 2: " + text + ";", std::string{"===== -OX-= -XO-- =---- =---- white fewest"},
          std::string{"Stage\n=====\n=====\n-OX-=\n-XO--\n=----\n=----\nO fewest\n"}}) {
        CAPTURE(other);
        CHECK(record_of(other) == position);
    }
    CHECK(outline_of("=--=--------=--= X b2c2") == "b2c2");
    CHECK(record_of("5/5/1pP2/1Pp2/5 b").start == start_of({{5, 5}}));
    for (const std::string bad : {"=====-OX-=-XO--=--?-=---- O", "=====-OX-=-XO--=---=---- O",
                                  "==== =OX- =XO- === O", "=====-OX-=-XO--=----=---- O fewer"})
        CHECK(error_of("d3\n" + bad).where().line == 2);
    CHECK(mentions(error_of(text + "; +20;").cause(), "score"));
}

TEST_CASE("rules and titles are not taken for blocked squares or odd rows") {
    std::string rows;
    for (std::size_t row = 0; row < 8; ++row)
        rows += start_cells.substr(8 * row, 8) + "\n";
    const std::string diagram = "Black to move\n" + to_diagram(Board{});
    for (std::size_t length = 3; length <= 70; ++length) {
        const std::string rule(length, '=');
        for (const std::string& line :
             {rule, rule + " Round 10 " + rule, rule + " Book one", "Fox v Bob " + rule}) {
            CAPTURE(line);
            for (const std::string& text : {rows + "X\n", diagram, start_cells + " X\n"})
                CHECK(record_of(std::string{line}.append("\n").append(text).append(line)) ==
                      Record{});
            CHECK(outline_of(repeated(line + "\n", 3) + "f5d6") == "f5d6");
        }
    }
    for (const std::string rule : {"-------\n", "*********\n", "* * * * * * *\n", "=*=*=*=*\n"})
        CHECK(record_of(rule + rows + "X") == Record{});
    CHECK(record_of("a b c d e f g h  It is black to move\n" + rows) == Record{});
    CHECK(record_of("Win in the fewest moves. " + diagram) == Record{});
}

TEST_CASE("GGF's anti and octagon games are read and written") {
    // Black has all 13 discs, and so has lost.
    Record lost = record_of(wipe_out, {.variant = anti});
    const std::string text = written(lost, Format::ggf);
    CHECK(mentions(text, "TY[8a]RE[-64.000]BO[8 -------- "));
    CHECK(!mentions(text, "fewest"));
    lost.result = StatedResult{Outcome::white_wins, -64};
    CHECK(record_of(text) == lost);

    const std::string board = "BO[88 " + octagon_cells + " *]";
    const Variant octagon = Variant::octagon({10, 10});
    for (const std::string& tags : {std::string{"TY[88]"}, board, "TY[88]" + board})
        CHECK(record_of("(;GM[Othello]" + tags + "B[e4];)").start == start_of(octagon));
    const Record both = record_of("(;GM[Othello]" + board + "TY[as88r20]B[e4];)");
    CHECK(both.start == start_of({octagon.size, octagon.blocked, Goal::fewest}));
    CHECK(mentions(written(both, Format::ggf), "TY[as88r20]RE[?]BO[88 ------ -------- ----------"));
    CHECK(record_of(board).start == start_of(octagon));

    CHECK(mentions(error_of("(;GM[Othello]BO[88 -" + octagon_cells + " *];)").cause(), "88 cells"));
    CHECK(error_of("(;GM[Othello]TY[88]BO[8 " + start_cells + " *];)").cause() ==
          "the game's type is 10x10 octagon, not 8x8");
    CHECK(mentions(error_of("(;GM[Othello]TY[standard];)").cause(), "game type"));
}

TEST_CASE("counts of discs are scored by the goal, and a named winner is not") {
    const ReadOptions options{.variant = anti};
    const std::string moves{wipe_out};
    const StatedResult lost{Outcome::white_wins, -13};
    CHECK(record_of(moves + " 13-0", options).result == lost);
    CHECK(record_of("Result: 13-0\n" + moves, options).result == lost);
    CHECK(record_of("[Result \"13-0\"]\n[Variant \"Anti\"]\n" + moves).result == lost);
    CHECK(record_of(moves + " 0-1", options).result == StatedResult{Outcome::white_wins});
    CHECK(record_of("f5 4-1", options).tag("ResultText") == "4-1");
    CHECK(record_of("f5 30-22", {.variant = Variant::octagon()}).result ==
          StatedResult{Outcome::black_wins, 8});
    CHECK(record_of("(;GM[2]RU[Anti]AB[e4][d5]AW[d4][e5];B[fe])").start == start_of(anti));
}

TEST_CASE("a format or a board type that cannot hold a variant refuses it by name") {
    const auto check_refused = [](const Variant& variant, std::initializer_list<Format> formats) {
        const Record record = to_record(random_game(start_of(variant), 1));
        for (const Format format : formats)
            CHECK(write_record(record, format)
                      .error()
                      .cause()
                      .starts_with(to_string(variant) + " cannot be written as"));
        CHECK(to_game<Board>(record).error().cause().ends_with(to_string(variant)));
    };
    check_refused(anti, {Format::pgn, Format::sgf, Format::numbers});
    check_refused({{7, 7}}, {Format::ggf, Format::pgn});
    for (const Variant& shape : {Variant::octagon(), Variant::cross({10, 10})})
        check_refused(shape, {Format::ggf, Format::pgn, Format::sgf, Format::numbers});
    CHECK(mentions(write_record(record_of("f5", {.handicap = 1}), Format::numbers).error().cause(),
                   "handicap"));
}
