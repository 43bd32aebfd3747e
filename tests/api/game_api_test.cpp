// The public names of game/ and formats/.
#include <reversi/formats.hpp>

#include <doctest/doctest.h>

#include <iterator>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

using namespace reversi;

TEST_CASE("api: games") {
    const Square f5{5, 4};
    const Square d6{3, 5};
    Game<Board> game{Board{}, Passes::manual};
    CHECK(game.passes() == Passes::manual);
    game.set_passes(Passes::automatic);
    CHECK(game == Game<Board>{});
    CHECK(game == Game<Board>{Board{}});

    const Played played = game.play(f5).value();
    CHECK(!played.forced_pass);
    CHECK(game.flipped(played.ply) == std::vector<std::vector<Square>>{{Square{4, 4}}});
    game.play(d6).value();
    CHECK(game.ply() == 2);
    CHECK(game.board(2) == game.board());
    CHECK(game.moves().front() == f5);
    CHECK(game.last_move() == Move{d6});
    CHECK(game.last_square() == d6);
    CHECK(game.undo());
    CHECK(game.undone_moves().front() == d6);
    CHECK(game.redo());
    CHECK(game.undo(Color::black));
    CHECK(game.board() == Board{});
}

TEST_CASE("api: notation") {
    CHECK(to_string(parse_square("F5").value()) == "f5");
    CHECK(to_string(parse_move("pa").value()) == "pass");
    CHECK(to_string(Color::black) == "black");
    CHECK(to_string(Size{6, 4}) == "6x4");
    CHECK(to_string(Outcome::black_wins) == "black wins");
    CHECK(to_string(Outcome::white_wins) == "white wins");
    CHECK(to_string(Outcome::draw) == "draw");

    CHECK(parse_board<Board>(to_string(Board{})).value() == Board{});
    CHECK(parse_board<DynamicBoard>("--------OX----XO-------- X", Size{6, 4})->size().width == 6);

    const TranscriptOptions options{
        .size = Size{4, 4}, .start = Start::fixed, .passes = Passes::automatic};
    const Game<DynamicBoard> game = parse_game<DynamicBoard>("b1 a1", options).value();
    CHECK(to_transcript(game) == "b1a1");
    CHECK(to_string(game) == "reversi/1 4x4 -----OX--XO----- X automatic b1 a1;");
    CHECK(parse_game<DynamicBoard>(to_string(game)).value() == game);

    const DiagramOptions marks{.legal_moves = true, .last_square = game.last_square()};
    CHECK(to_diagram(game.board(), marks) != to_diagram(game.board()));
}

TEST_CASE("api: records") {
    const RecordedMove first{.move = Square{5, 4}, .score = 1, .seconds = 2, .comment = "usual"};
    const Record record{
        .start = DynamicBoard{},
        .moves = {first},
        .black = "Ann",
        .white = "Bob",
        .event = "Final",
        .date = "2001.02.03",
        .comment = "short",
        .result =
            StatedResult{.outcome = Outcome::black_wins, .margin = 2, .ending = Ending::played},
        .scores = {ScoredMove{.move = Square{3, 5}, .score = -1}},
        .tags = {Tag{.name = "Round", .value = "4"}}};
    CHECK(record.tag("Round") == "4");
    CHECK(record != Record{});

    const Record again = read_record(write_record(record, Format::pgn).value()).value();
    CHECK(again.moves == record.moves);
    CHECK(again.tags == record.tags);
    CHECK(read_record(write_record(record, Format::obf).value())->scores == record.scores);
    for (const Ending ending :
         {Ending::resignation, Ending::timeout, Ending::agreement, Ending::forfeit}) {
        Record ended = record;
        ended.result = StatedResult{.outcome = Outcome::white_wins, .ending = ending};
        CHECK(read_record(write_record(ended, Format::pgn).value())->result == ended.result);
    }

    const Game<DynamicBoard> game = to_game<DynamicBoard>(record).value();
    CHECK(to_game<DynamicBoard>(record, Passes::manual)->passes() == Passes::manual);
    CHECK(final_board(record).value() == game.board());
    CHECK(to_record(game) == to_record(game, Scoring::tournament));

    const SvgOptions picture{.legal_moves = true,
                             .last_square = game.last_square(),
                             .scores = record.scores,
                             .title = "After one move"};
    CHECK(to_svg(game.board(), picture).find(picture.title) != std::string::npos);
    CHECK(to_svg(game.board()).find("<svg") != std::string::npos);
}

TEST_CASE("api: reading records") {
    for (const Format format :
         {Format::transcript, Format::board, Format::obf, Format::ggf, Format::pgn, Format::sgf,
          Format::wthor, Format::saved, Format::svg})
        CHECK(parse_format(to_string(format)).value() == format);
    static_assert(max_record_bytes >= 1 << 20);
    static_assert(max_record_tags >= 1000);
    static_assert(max_record_nesting >= 1000);
    CHECK(!read_wthor_names("too short").has_value());

    const ReadOptions options{.format = Format::transcript,
                              .size = Size{4, 4},
                              .start = Start::fixed,
                              .players = {"Ann"},
                              .tournaments = {"Final"}};
    const std::string text = "b1a1\nb1c1\n";
    std::istringstream stream{text};
    CHECK(read_records(stream, options).value() == read_records(text, options).value());
    CHECK(read_records("f5d6\nf5f6\n")->size() == 2);
    std::istringstream single{"b1a1"};
    CHECK(read_record(single, options).value() == read_record("b1a1", options).value());

    RecordReader reader{text, options};
    CHECK(reader.format() == Format::transcript);
    const Expected<Record>* const first = reader.next();
    CHECK((first != nullptr && first->has_value()));
    RecordReader::Iterator second = reader.begin();
    CHECK((*second)->moves.size() == 2);
    CHECK(reader.where().line == 2);
    CHECK((++second == reader.end()));

    std::istringstream bad{"f5a1"};
    CHECK(RecordReader{bad}.next()->error().code() == ErrorCode::flips_nothing);
}

TEST_CASE("api: a reader can be moved") {
    std::istringstream stream{"f5d6\nf5f6\nf5f4\n"};
    RecordReader first{stream};
    RecordReader reader{""};
    reader = RecordReader{std::move(first)};
    RecordReader::Iterator position;
    position = reader.begin();
    position++;
    CHECK((*position)->moves.back() == RecordedMove{.move = Square{5, 5}});
    static_assert(std::input_iterator<RecordReader::Iterator>);
}
