#include <limits>

#include "fixtures.hpp"

using namespace reversi;
using namespace reversi::test;

namespace {

/// Words made of everything that means something in some format.
std::string awkward_text(Random& random) {
    static const std::vector<std::string> pieces{"]",
                                                 "[",
                                                 "\"",
                                                 "\\",
                                                 "{",
                                                 "}",
                                                 "(;",
                                                 ";)",
                                                 "(",
                                                 ";",
                                                 "%",
                                                 "%5D",
                                                 "%0A",
                                                 "\n",
                                                 " ",
                                                 "\"]",
                                                 "[%score 1]",
                                                 "(;GM[2]",
                                                 "\n[Event \"x\"]\n",
                                                 "B[a1]",
                                                 "<b>",
                                                 "&",
                                                 "\xc3\xa9",
                                                 "\xe2\x80\x9d",
                                                 "f5d6",
                                                 "#"};
    std::string text = "a";
    for (int i = random.below(6); i > 0; --i)
        text += pieces[static_cast<std::size_t>(random.below(static_cast<int>(pieces.size())))];
    return text.back() == ' ' || text.back() == '\n' ? text + "z" : text;
}

/// A random game from `start`, played out or broken off, with notes of every kind.
Record random_record(const DynamicBoard& start, Scoring scoring, Random& random) {
    Game<DynamicBoard> game{start};
    int plies = random.below(2) == 0 ? 1000 : random.below(empty_count(start));
    while (plies-- > 0 && !is_over(game.board()))
        game.play(random_move(game.board(), random)).value();
    Record record = to_record(game, scoring);
    for (std::string* text :
         {&record.black, &record.white, &record.event, &record.date, &record.comment})
        *text = awkward_text(random);
    record.tags = {{"TI", awkward_text(random)}};
    for (RecordedMove& ply : record.moves) {
        if (random.below(3) == 0)
            ply.score = (random.below(12801) - 6400) / 100.0;
        if (random.below(3) == 0)
            ply.seconds = random.below(1'000'000) / 1000.0;
        if (random.below(4) == 0)
            ply.comment = awkward_text(random);
    }
    return record;
}

void check_round_trips(Size size, Random& random) {
    DynamicBoard start = DynamicBoard::create(size).value();
    if (random.below(2) == 0)
        start = random_position(start, 1 + random.below(size.area() - 4), random.next());
    for (const Format format : {Format::ggf, Format::pgn, Format::sgf}) {
        if ((format == Format::ggf && (size.width != size.height || size.width == 16)) ||
            (format == Format::pgn && size != Size{}))
            continue;
        const Record record = random_record(
            start, format == Format::sgf ? Scoring::discs : Scoring::tournament, random);
        const std::string text = written(record, format);
        CAPTURE(text);
        const Expected<std::vector<Record>> twice = read_records(text + text);
        REQUIRE(twice.has_value());
        CHECK(*twice == std::vector<Record>{record, record});
    }
    const Record record = random_record(start, Scoring::discs, random);
    for (const Format format : {Format::transcript, Format::saved}) {
        const Record back = record_of(written(record, format));
        CHECK(back.start == record.start);
        CHECK(plies_of(back) == plies_of(record));
    }
    Record position{.start = final_board(record).value()};
    CHECK(record_of(written(record, Format::board)) == position);
    for (const Square square : position.start.legal_moves())
        position.scores.push_back({square, random.below(33) - 16.0});
    CHECK(record_of(written(position, Format::obf)) == position);
}

} // namespace

TEST_CASE("writing and then reading keeps all that a format can hold") {
#ifdef REVERSI_TEST_FULL
    const int rounds = 40;
#else
    const int rounds = 1;
#endif
    Random random{11};
    for (int round = 0; round < rounds; ++round) {
        for (int game = 0; game < 40; ++game)
            check_round_trips(game % 2 == 0 ? Size{} : Size{4, 4}, random);
        for (int side = 6; side <= 16; side += 2) {
            check_round_trips({side, side}, random);
            check_round_trips({side, 4 + 2 * random.below(3)}, random);
        }
    }
}

TEST_CASE("a file of transcripts comes back game by game") {
    std::string text;
    std::vector<Record> games;
    Random random{5};
    for (int i = 0; i < 200; ++i) {
        Game<Board> game{Board{i % 5 == 0 ? Start::open : Start::fixed}};
        for (int plies = 1 + random.below(i % 2 == 0 ? 4 : 70); plies > 0 && !is_over(game.board());
             --plies)
            game.play(random_move(game.board(), random)).value();
        games.push_back(to_record(game));
        games.back().result.reset();
        text += written(games.back(), Format::transcript);
    }
    CHECK(read_records(text).value() == games);
}

TEST_CASE("how a game ended is kept") {
    Record record = record_of("f5d6");
    for (const Ending ending :
         {Ending::resignation, Ending::timeout, Ending::agreement, Ending::forfeit}) {
        record.result = StatedResult{Outcome::white_wins, -10, ending};
        const auto back = [&](Format format) { return *record_of(written(record, format)).result; };
        CHECK(back(Format::pgn) == *record.result);
        CHECK(back(Format::ggf).margin == -10);
        CHECK(back(Format::ggf).ending == (ending == Ending::forfeit     ? Ending::resignation
                                           : ending == Ending::agreement ? Ending::played
                                                                         : ending));
        CHECK(back(Format::sgf).outcome == Outcome::white_wins);
        CHECK(back(Format::sgf).ending == (ending == Ending::agreement ? Ending::played : ending));
    }
}

TEST_CASE("an unfinished game keeps its winner and its counts") {
    const Record won = record_of("[Result \"0-1\"]\n[Termination \"normal\"]\n1. e6 f4 0-1");
    for (const Format format : {Format::ggf, Format::pgn, Format::sgf})
        CHECK(record_of(written(won, format)).result.value().outcome == Outcome::white_wins);
    for (const std::string counts : {"5-5", "32-32", "10-5"}) {
        for (const std::string& text :
             {"[Result \"" + counts + "\"]\nf5 d6 c3 d3 c4 f4", "f5d6c3d3c4f4 " + counts}) {
            const std::string pgn = written(record_of(text), Format::pgn);
            CHECK(mentions(pgn, "[Result \"" + counts + "\"]\n1. F5"));
            CHECK(pgn.ends_with("\n" + counts + "\n\n"));
        }
    }
    Record changed = record_of("f5d6c3d3c4f4 5-5");
    changed.result = StatedResult{Outcome::black_wins, 2};
    CHECK(mentions(written(changed, Format::pgn), "[Result \"33-31\"]"));
}

TEST_CASE("a tag never takes the place of the game's own") {
    Record record = record_of("f5");
    record.tags = {{"B", "a1"},    {"FEN", "x"}, {"SZ", "4"}, {"TY", "8a"},        {"TY", "8]"},
                   {"RU", "anti"}, {"a]b", "c"}, {"", "d"},   {"Opening", "Tiger"}};
    for (const Format format : {Format::ggf, Format::pgn, Format::sgf})
        CHECK(outline_of(written(record, format)) == "f5");
    CHECK(record_of(written(record, Format::pgn)).tag("Opening") == "Tiger");
    CHECK(record_of(written(record, Format::sgf)).tag("OPENING") == "Tiger");
}

TEST_CASE("an open start is written as a set-up board where a format has no notation for it") {
    const Record record = record_of("d4d5e4e5d6");
    for (const Format format : {Format::ggf, Format::pgn, Format::sgf}) {
        const Record back = record_of(written(record, format));
        CHECK(back.start == final_board(record_of("d4d5e4e5")).value());
        CHECK(plies_of(back) == "d6");
        CHECK(mentions(write_record(record_of("d4d5e4"), format).error().cause(), "open start"));
    }
}

TEST_CASE("a writer refuses by name what its format cannot express") {
    const auto refusal = [](Size size, Format format) {
        return write_record({.start = DynamicBoard::create(size).value()}, format)
            .error()
            .message();
    };
    CHECK(mentions(refusal({6, 4}, Format::ggf), "6x4 cannot be written as GGF"));
    CHECK(mentions(refusal({16, 16}, Format::ggf), "16x16"));
    CHECK(mentions(refusal({10, 10}, Format::pgn), "10x10 cannot be written as PGN"));
    CHECK(mentions(refusal({}, Format::wthor), "WTHOR"));
    CHECK(!write_record({.moves = {{at("f5"), std::numeric_limits<double>::quiet_NaN()}}},
                        Format::ggf));
    CHECK(!write_record({.comment = std::string(max_record_bytes, 'a')}, Format::sgf));
}

TEST_CASE("a record made by hand is checked, and gets its passes") {
    const Record bad{.moves = {{at("f5")}, {at("a1")}}};
    CHECK(write_record(bad, Format::ggf).error().message() == "move 2, a1: the move flips nothing");
    CHECK(to_game<Board>(bad).error().code() == ErrorCode::flips_nothing);
    CHECK(!final_board(bad));

    Record record = record_of(before_pass + "e3");
    record.moves.erase(record.moves.end() - 2);
    CHECK(mentions(written(record, Format::ggf), "W[C1]B[PA]W[E3]"));
    CHECK(to_game<Board>(record).value() == parse_game<Board>(before_pass + "e3").value());
    CHECK(to_game<Board>(record_of("4x4 b1")).error().code() == ErrorCode::bad_size);
}

TEST_CASE("a record with a move that a variant forbids is an error") {
    struct WithoutD6 : Board {
        [[nodiscard]] SquareSet<8> legal_moves() const {
            return Board::legal_moves() & ~SquareSet<8>{Square{3, 5}};
        }
    };
    CHECK(to_game<WithoutD6>(record_of("f5f6"))->ply() == 2);
    CHECK(mentions(to_game<WithoutD6>(record_of("f5d6")).error().message(), "move 2, d6"));
}

TEST_CASE("a game and its record") {
    const Game<Board> game = parse_game<Board>(wipe_out).value();
    CHECK(to_game<Board>(to_record(game)).value() == game);
    CHECK(to_record(game).result == StatedResult{Outcome::black_wins, 13});
    CHECK(to_record(game, Scoring::tournament).result->margin == 64);
    const Record stuck = record_of(black_is_stuck);
    CHECK(to_game<Board>(stuck)->board().turn() == Color::white);
    CHECK(to_game<Board>(stuck, Passes::manual)->board().turn() == Color::black);
}

TEST_CASE("undone moves go from a game to its record and back") {
    Game<Board> game = parse_game<Board>(before_pass + "e3", {.passes = Passes::manual}).value();
    while (game.undo()) {
        CHECK(to_game<Board>(to_record(game), Passes::manual).value() == game);
        const Record back = record_of(written(to_record(game), Format::sgf));
        CHECK(to_game<Board>(back)->undone_moves().back() == at("e3"));
    }
    CHECK(to_game<Board>({.tags = {{"Undone", "f5 a1"}}})->undone_moves().empty());
}

TEST_CASE("an updated record keeps what still holds") {
    Record earlier = record_of(before_pass + "e3");
    earlier.black = "Ann";
    earlier.moves[1].comment = "early";
    earlier.moves[9].comment = "late";
    earlier.result = StatedResult{Outcome::white_wins, -4, Ending::timeout};
    earlier.tags = {{"Round", "3"}, {"PerfectScore", "30"}};
    earlier.dealt_moves = 4;
    Game<Board> game = to_game<Board>(earlier).value();
    CHECK(updated_record(earlier, game) == earlier);

    Record without_pass = earlier;
    without_pass.moves.erase(without_pass.moves.begin() + 8);
    CHECK(updated_record(without_pass, game) == earlier);

    game = parse_game<Board>("d3c3c4").value();
    CHECK(updated_record(earlier, game) ==
          Record{.moves = {{at("d3")}, {at("c3"), {}, {}, "early"}, {at("c4")}},
                 .black = "Ann",
                 .tags = {{"Round", "3"}},
                 .dealt_moves = 2});
    const Game<Board> elsewhere{game.board()};
    CHECK(updated_record(earlier, elsewhere) == to_record(elsewhere));
}
