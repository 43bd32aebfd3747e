#include "fixtures.hpp"

using namespace reversi;
using namespace reversi::test;

TEST_CASE("a board string reads the same in every spelling") {
    const DynamicBoard board = parse_board<DynamicBoard>("-----OX--XOX---- O").value();
    for (const std::string_view text :
         {"-----OX--XOX---- O", "-----OX--XOX----O", ".....wb..bwb.... white",
          "-----o*--*o*---- o;", "---- -OX- -XOX ---- O", "----\n-OX-\n-XOX\n----\nO\n",
          "- - - -\r\n- O X -\r\n- X O X\r\n- - - - O\r\n",
          "Puzzle 1\n========\n-----OX--XOX---- O % white wins", "4x4 -----OX--XOX---- O",
          "From the club final: -----OX--XOX---- O", "7. -----OX--XOX---- O",
          "4/1pPp/1Pp1/4 w - - 0 1"}) {
        CAPTURE(text);
        CHECK(record_of(text) == Record{.start = board});
    }
    CHECK(record_of("8/8/8/3pP3/3Pp3/8/8/8 b").start == DynamicBoard{});
    CHECK(record_of(std::string(64, '-') + " X").start == DynamicBoard{Start::open});
}

TEST_CASE("boards are read as GGS and Fairy-Stockfish give them") {
    const std::string cells =
        "-------- -----*-- ----*--- --**O--- ---*O--- -OOO*O*- -----*O- ------*O O";
    const Record position{.start = parse_board<DynamicBoard>(cells).value()};
    CHECK(position.start.legal_moves().size() == 9);
    const std::string pocket = "[" + repeated("P", 60) + repeated("p", 60) + "]";
    CHECK(record_of("[8 " + cells + "]\n") == position);
    CHECK(record_of("BO[8 " + cells + "]") == position);
    CHECK(record_of("8/5P2/4P3/2PPp3/3Pp3/1pppPpP1/5Pp1/6Pp" + pocket + " b - - 0 7") == position);
    CHECK(record_of("8/8/8/3pP3/3Pp3/8/8/8" + pocket + " w - - 0 1") == Record{});
    CHECK(outline_of("[4 ---- -O*- -*O- ---- *] b1") == "b1");
    CHECK(mentions(error_of("[8 " + cells).cause(), "]"));
    CHECK(mentions(error_of("8/8/8/3pP3/3Pp3/8/8/8[PPpp w").cause(), "pocket"));
}

TEST_CASE("a board string carries its size, and the option serves one that is not square") {
    const DynamicBoard wide = DynamicBoard::create({6, 4}).value();
    CHECK(record_of(to_string(wide).substr(4), {.size = Size{6, 4}}).start == wide);
    const DynamicBoard large = DynamicBoard::create({10, 10}).value();
    CHECK(record_of(to_string(large), {.size = Size{}}).start == large);
    CHECK(record_of("10x10 " + to_string(large)).start == large);
}

TEST_CASE("a mistyped board string is an error, not a title") {
    CHECK(error_of("-----0X--X0----- X").code() == ErrorCode::ambiguous);
    CHECK(error_of("-----10--01----- 0").code() == ErrorCode::ambiguous);
    CHECK(outline_of("f5\n-----OX--?O----- X\n-----OX--XO----- X") == "f5 !2:10 position");
    CHECK(outline_of("-----OX--?O----- X\nb1\na1\n-----OX--?O----- X\nf5") == "!1:10 !4:10 f5");
    for (const std::string& text :
         {start_cells, start_cells.substr(1) + " X", start_cells + "- X", start_cells + "X X",
          "Take a look at this one " + start_cells + " X", std::string{"----\n-OX-\n-XO-\n----\n"},
          std::string{"----\n-OX-\n-XO\n----\nX"}, std::string{"8/8/8/3pP3/3Pp4/8/8/8 b"},
          std::string{"8/8/8/8/8 b"}}) {
        CAPTURE(text);
        CHECK(error_of("d3\n" + text).where().line > 1);
    }
}

TEST_CASE("OBF has scores for moves, for the position, or none") {
    const std::string line = start_cells + " X";
    const std::vector<ScoredMove> two{{at("f5"), 0}, {at("d3"), -2}};
    CHECK(record_of(line + "; F5:+0; D3:-2;").scores == two);
    CHECK(record_of(line + ";f5:0;d3: -2").scores == two);
    CHECK(record_of("% set 1\n\n" + line + "; F5:+0; D3:-2; --:-127;\n").scores == two);
    CHECK(record_of(line + "; +18;").scores == std::vector<ScoredMove>{{std::nullopt, 18}});
    CHECK(record_of(line + ";").scores.empty());
    CHECK(written(record_of(line + ";f5:0;d3:-2"), Format::obf) == line + "; F5:+0; D3:-2;\n");
    CHECK(written(record_of(line + ";f5:0"), Format::board) == line + "\n");
}

TEST_CASE("an OBF side that must pass keeps the move") {
    const std::string line{black_is_stuck};
    for (const std::string pass : {"; PA:-4;", "; ps:-4;", "; --:-4;"}) {
        const Record record = record_of(line + pass);
        CHECK(record.moves.empty());
        CHECK(record.scores == std::vector<ScoredMove>{{Move::pass(), -4}});
        CHECK(written(record, Format::obf) == line + "; PA:-4;\n");
    }
}

TEST_CASE("bad OBF scores are refused") {
    const std::string line = start_cells + " X; ";
    CHECK(error_of(line + "A1:+2;").message() == "line 1, column 69: a1: the move flips nothing");
    CHECK(mentions(error_of(line + "F5:+66;").cause(), "score"));
    CHECK(mentions(error_of(line + "F5:+2; D3:").cause(), "score"));
    CHECK(mentions(error_of(line + "F5:+2; D3").cause(), "colon"));
    CHECK(error_of(line + repeated("F5:+2;", 200)).code() == ErrorCode::too_large);
    CHECK(!write_record({.scores = {{at("a1"), 2}}}, Format::obf));
}
