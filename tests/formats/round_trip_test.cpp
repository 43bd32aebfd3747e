// Whatever we write, we read back whole.
#include <algorithm>
#include <sstream>

#include "fixtures.hpp"
#include "support/variants.hpp"

using namespace reversi;
using namespace reversi::test;

namespace {

template <class T>
const T& one_of(const std::vector<T>& choices, Random& random) {
    return choices[static_cast<std::size_t>(random.below(static_cast<int>(choices.size())))];
}

/// Text made of everything that means something in some format.
std::string awkward_text(Random& random) {
    static const std::vector<std::string> pieces = [] {
        std::vector<std::string> all{
            "\n", " ", "\n[Event \"x\"]\n", "[%score 1]", "%tag Dealt 1", "! ", "?! ", "$14 "};
        std::istringstream words{
            R"(] [ " \ { } (; ;) ( ) ; % %5D %0A %25 "] (;GM[2] B[a1] <b> & )"
            "\u00e9 \u201d f5 f5d6 fe # // ! ?? $2 * 1-0 5-5 B+4 1,5 8 a pass"};
        for (std::string word; words >> word;)
            all.push_back(word);
        return all;
    }();
    std::string text;
    for (int i = 1 + random.below(3) * random.below(3); i > 0; --i)
        text += one_of(pieces, random);
    // Text is trimmed.
    if (text.front() == ' ' || text.front() == '\n')
        text.insert(0, "a");
    return text.back() == ' ' || text.back() == '\n' ? text + "z" : text;
}

/// The usual start, a handicap or the open start, or a position some moves after one of them.
DynamicBoard random_start(const Variant& variant, Random& random) {
    const Start rule = random.below(2) == 0 ? Start::fixed : Start::open;
    const bool has_handicap = rule == Start::fixed && random.below(4) == 0;
    DynamicBoard start = starting_board(variant, rule, has_handicap ? 1 : 0).value();
    const int reach = one_of(std::vector{1, 1, 4, variant.size.area()}, random);
    for (int plies = random.below(reach); plies > 0 && !is_over(start); --plies)
        start.play(random_move(start, random)).value();
    return start;
}

/// A game that is played out or broken off, though not before its fourth disc.
Record random_moves(const DynamicBoard& start, Scoring scoring, Random& random) {
    Game<DynamicBoard> game{start};
    int plies = random.below(2) == 0 ? 1000 : random.below(1 + empty_count(start));
    while ((plies-- > 0 || detail::is_opening(game.board())) && !is_over(game.board()))
        game.play(random_move(game.board(), random)).value();
    return to_record(game, scoring);
}

StatedResult random_result(const DynamicBoard& end, Random& random) {
    StatedResult result{.ending = static_cast<Ending>(random.below(5))};
    const double board = margin(end, Color::black);
    const double lead = one_of(std::vector{0.0, 2.0, -7.0, 2.5, -64.0, 127.0, -board}, random);
    result.outcome = lead > 0   ? Outcome::black_wins
                     : lead < 0 ? Outcome::white_wins
                                : Outcome::draw;
    if (lead == 0 || random.below(2) == 0)
        result.margin = lead;
    return result;
}

void add_facts(Record& record, Format format, Random& random) {
    for (std::string* text :
         {&record.black, &record.white, &record.event, &record.date, &record.comment})
        *text = awkward_text(random);
    // SGF has names only in capitals.
    for (const std::string name : {"TI", "KB", "TY", "OPENING", "GC"}) {
        if (name != "GC" || format != Format::sgf)
            record.tags.push_back({name, awkward_text(random)});
    }
    for (RecordedMove& ply : record.moves) {
        if (random.below(3) == 0)
            ply.score = (random.below(12801) - 6400) / 100.0;
        if (random.below(3) == 0)
            ply.seconds = random.below(1'000'000) / 1000.0;
        if (random.below(4) == 0)
            ply.comment = awkward_text(random);
    }
    if (random.below(2) == 0)
        record.dealt_moves = random.below(1 + static_cast<int>(record.moves.size()));
    const DynamicBoard end = final_board(record).value();
    if (const StatedResult result = random_result(end, random);
        random.below(3) != 0 && !detail::formats::is_boards_result(result, end))
        record.result = result;
}

/// Without what a reader may give in either of two ways.
Record settled(Record record) {
    if (record.result && record.result->outcome == Outcome::draw)
        record.result->margin = 0;
    std::sort(record.tags.begin(), record.tags.end(),
              [](const Tag& a, const Tag& b) { return a.name < b.name; });
    // The type of a plain GGF game is only its variant.
    std::erase(record.tags, Tag{"TY", detail::formats::ggf_type(record.start.variant())});
    return record;
}

/// Two copies are written, so that each must also end where it should.
void check_back(const Record& record, Format format, const Record& wanted,
                const ReadOptions& options = {}) {
    const std::string text = written(record, format);
    CAPTURE(text);
    const Expected<std::vector<Record>> twice = read_records(text + text, options);
    REQUIRE_MESSAGE(twice.has_value(), (twice ? "" : twice.error().message()));
    REQUIRE(twice->size() == 2);
    for (const Record& back : *twice)
        CHECK(settled(back) == settled(wanted));
}

bool can_hold(Format format, const Variant& variant) {
    const Size size = variant.size;
    if (format == Format::ggf)
        return size.width == size.height && size.is_even() && size.width < 16 &&
               (variant.blocked.empty() || variant.blocked == Variant::octagon({10, 10}).blocked);
    return variant == (format == Format::pgn ? Variant{} : Variant{size});
}

void check_round_trips(const Variant& variant, Random& random) {
    const Size size = variant.size;
    const DynamicBoard start = random_start(variant, random);
    for (const Format format : {Format::ggf, Format::pgn, Format::sgf}) {
        Record record = random_moves(
            start, format == Format::sgf ? Scoring::discs : Scoring::tournament, random);
        add_facts(record, format, random);
        if (can_hold(format, variant))
            check_back(record, format, record);
        else
            CHECK(mentions(write_record(record, format).error().cause(), to_string(variant)));
    }

    const Record game = random_moves(start, Scoring::discs, random);
    Record record = game;
    add_facts(record, Format::saved, random);
    check_back(record, Format::saved, game);
    const Record bare{.start = start, .moves = game.moves};
    check_back(record, Format::transcript, bare);
    if (write_record(record, Format::numbers))
        check_back(record, Format::numbers, bare, {.format = Format::numbers, .size = size});

    Record position{.start = final_board(record).value()};
    check_back(record, Format::board, position);
    for (const Square square : position.start.legal_moves())
        position.scores.push_back({square, random.below(17) - 8.0});
    check_back(position, Format::obf, position);
}

} // namespace

TEST_CASE("writing and then reading keeps all that a format can hold") {
#ifdef REVERSI_TEST_FULL
    const int rounds = 40;
#else
    const int rounds = 2;
#endif
    Random random{11};
    for (int round = 0; round < rounds; ++round) {
        for (int game = 0; game < 40; ++game)
            check_round_trips({game % 2 == 0 ? Size{} : Size{4, 4}}, random);
        for (int side = 4; side <= 16; ++side) {
            const Size oblong{side, 4 + random.below(5)};
            check_round_trips({{side, side}}, random);
            check_round_trips({oblong}, random);
            check_round_trips({side < 8 ? Size{side, side} : Size{}, {}, Goal::fewest}, random);
            check_round_trips(random_variant_start(oblong, random.next()).variant(), random);
        }
        Variant octagon = Variant::octagon({10, 10});
        for (const Goal goal : {Goal::most, Goal::fewest, Goal::most, Goal::fewest}) {
            octagon.goal = goal;
            check_round_trips(octagon, random);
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
