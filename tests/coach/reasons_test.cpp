#include <doctest/doctest.h>
#include <reversi/coach.hpp>

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "support/games.hpp"
#include "support/minimal_board.hpp"

using namespace reversi;
using test::at;

namespace {

using Kind = Reason::Kind;

/// The reasons against `played`, if a search found it `lost` discs worse than `best`.
template <class B>
std::vector<Reason> reasons_if(const B& board, const RatedMove& played, Square best, int lost = 8) {
    const SearchResult analysis{.moves = {{best, Score::discs(lost)}, played}};
    return review(board, played.move, analysis).value().reasons;
}

std::optional<Reason> reason_of(Kind kind, const std::vector<Reason>& reasons) {
    const auto found = std::find_if(reasons.begin(), reasons.end(),
                                    [&](const Reason& reason) { return reason.kind == kind; });
    return found == reasons.end() ? std::nullopt : std::optional{*found};
}

/// Two moves that go against a piece of advice, and one that keeps it.
struct Lesson {
    std::string_view board;
    std::string_view bad;
    std::string_view also_bad;
    std::string_view sound;
    /// Against `bad`.
    Reason reason;
    std::string_view words;
};

std::vector<Lesson> lessons() {
    // clang-format off
    return {
        {"------ -X-O-- --XO-- -XXO-- --OO-- ----O- X", "e1", "e2", "e4",
         {Kind::gave_up_corner, at("a1")}, "take the corner a1"},
        {"------ -X-OX- --XX-- -XXO-- --OO-- ----O- O", "c2", "f2", "a1",
         {Kind::missed_corner, at("a1")}, "passes up the corner a1"},
        {"------ ------ --OX-- --OX-- --OX-- ------ X", "b2", "b5", "b3",
         {Kind::beside_empty_corner, at("a1")}, "empty corner a1"},
        {"----X- -XOXX- --XX-- OXXOO- XXOO-- ----O- O", "a2", "c6", "a1",
         {Kind::left_edge_gap, at("a3")}, "edge at a3"},
        {"--O--- -OO--- -OXX-- XOXX-- -OXX-- -OX--- O", "e3", "e5", "d2",
         {Kind::took_many_discs, std::nullopt, 4, 1}, "flips 4 discs"},
        {"----X- -XOXX- --OX-- OOOO-- --OO-- ----O- X", "a5", "e5", "b3",
         {Kind::opened_frontier, std::nullopt, 3, 1}, "2 more discs"},
        {"------ -X-OX- --XX-- -XXO-- --OO-- ----O- O", "a3", "a4", "a1",
         {Kind::lost_mobility, std::nullopt, 4, 1}, "is 3 worse"},
        {"-OOO-- --XXXX XXXXX- XXOXXO -OOOX- OOO-XO O", "f1", "a2", "d6",
         {Kind::missed_forcing_pass, at("d6")}, "misses d6"},
        {"--X-X- XXXXX- XOXX-- XOOOOO XOOO-X -O--O- X", "f3", "e5", "a6",
         {Kind::gave_away_last_move, at("f1")}, "around f1"},
    };
    // clang-format on
}

DynamicBoard board_from(std::string_view text) {
    return parse_board<DynamicBoard>(text).value();
}

bool is_given(Kind kind, std::string_view board, std::string_view played, std::string_view best) {
    return reason_of(kind, reasons_if(board_from(board), {at(played)}, at(best))).has_value();
}

} // namespace

TEST_CASE("a reason is given for a mistake that it is true of, if it is not true of the best") {
    for (const Lesson& lesson : lessons()) {
        const Kind kind = lesson.reason.kind;
        CAPTURE(to_string(kind));
        const DynamicBoard board = board_from(lesson.board);
        const RatedMove bad{at(lesson.bad)};
        CHECK(reason_of(kind, reasons_if(board, bad, at(lesson.sound))) == lesson.reason);
        CHECK(describe(lesson.reason).find(lesson.words) != std::string::npos);
        CHECK(is_given(kind, lesson.board, lesson.also_bad, lesson.sound));

        CHECK(!is_given(kind, lesson.board, lesson.sound, lesson.bad));
        CHECK(!is_given(kind, lesson.board, lesson.bad, lesson.also_bad));
        for (const int lost : {-8, 0, 3})
            CHECK(reasons_if(board, bad, at(lesson.sound), lost).empty());
    }
}

TEST_CASE("reasons are the same in every mirror image, and on a user's board") {
    for (const Lesson& lesson : lessons()) {
        const DynamicBoard board = board_from(lesson.board);
        const std::vector<Reason> wanted = reasons_if(board, {at(lesson.bad)}, at(lesson.sound));
        CHECK(reasons_if(test::MinimalBoard{board}, {at(lesson.bad)}, at(lesson.sound)) == wanted);
        for (const Symmetry symmetry : symmetries(board.size())) {
            const auto image = [&](std::string_view name) {
                return transformed(at(name), symmetry, board.size());
            };
            const std::vector<Reason> got =
                reasons_if(transformed(board, symmetry), {image(lesson.bad)}, image(lesson.sound));
            CHECK(std::equal(got.begin(), got.end(), wanted.begin(), wanted.end(),
                             [](const Reason& a, const Reason& b) {
                                 return a.kind == b.kind && a.count == b.count;
                             }));
        }
    }
}

TEST_CASE("advice has its time and place") {
    // A corner that is taken, by either side, is no danger.
    CHECK(!is_given(Kind::beside_empty_corner, "O----- ------ --OX-- --OX-- --OX-- ------ X", "b2",
                    "b3"));
    // A gap that was there already, one of two squares, and one beside the other color.
    CHECK(
        !is_given(Kind::left_edge_gap, "-X-X-- ------ --OX-- --OX-- --OX-- ------ X", "b2", "b3"));
    CHECK(is_given(Kind::left_edge_gap, "----X- --O--- --XO-- --OX-- ------ ------ X", "c1", "b4"));
    CHECK(
        !is_given(Kind::left_edge_gap, "-----X --O--- --XO-- --OX-- ------ ------ X", "c1", "b4"));
    CHECK(
        !is_given(Kind::left_edge_gap, "----O- --O--- --XO-- --OX-- ------ ------ X", "c1", "b4"));
    // The same flips, once half of the board is full.
    CHECK(!is_given(Kind::took_many_discs, "O-O--- OOO--- -OXX-- XOXX-- -OXX-- OOX--- O", "e3",
                    "d2"));
    // The same even region, before the last third of the game.
    CHECK(!is_given(Kind::gave_away_last_move, "--X-X- -XXXX- XOXX-- XOOOOO XOOO-X -O--O- X", "f3",
                    "a6"));
}

TEST_CASE("the last move of a region is not given away if the search's line takes it back") {
    const DynamicBoard board = board_from(lessons().back().board);
    const auto is_given_with = [&](const std::vector<Move>& line) {
        const RatedMove played{.move = at("f3"), .line = line};
        return reason_of(Kind::gave_away_last_move, reasons_if(board, played, at("a6")))
            .has_value();
    };
    CHECK(is_given_with({at("f3"), at("f1"), at("e3"), at("f2")}));
    CHECK(!is_given_with({at("f3"), at("f1"), at("e3"), Move::pass(), at("f2")}));
}

TEST_CASE("nor if the best move's line loses it too") {
    const DynamicBoard board =
        board_from("XXXXXXX- XOOOOOO- XOOXXXO- XOXXXXO- XXXXOXOO XXXXOXOO XXXXOOXX XXXXOOOO X");
    const MoveReview verdict =
        review(board, at("h1"), Engine<DynamicBoard>{{.memory = 1 << 16}}.analyze(board)).value();
    REQUIRE(verdict.grade >= Grade::mistake);
    CHECK(!reason_of(Kind::gave_away_last_move, verdict.reasons));
}

TEST_CASE("on every size, the reasons in a real review are true of the board") {
    std::set<Kind> seen;
    Engine<DynamicBoard> engine{{.memory = 1 << 16}};
    for (int number = 0; number < 49; ++number) {
        const Size size{4 + number % 7 * 2, 4 + number / 7 * 2};
        const Start start = number % 2 == 0 ? Start::fixed : Start::open;
        const Game game = test::random_game(DynamicBoard::create(size, start).value(), 1);
        const auto is_corner = [&](Square square) {
            return square.column() % (size.width - 1) == 0 && square.row() % (size.height - 1) == 0;
        };
        for (const MoveReview& one : review(engine, game, {.depth = 1}).value()) {
            const DynamicBoard& board = game.board(one.ply);
            const DynamicBoard& after = game.board(one.ply + 1);
            const DynamicBoard after_best = after_unchecked(board, one.best.move);
            for (const Reason& reason : one.reasons) {
                seen.insert(reason.kind);
                const Square square = reason.square.value_or(Square{});
                CHECK(one.grade >= Grade::mistake);
                CHECK(reason.square.has_value() != (reason.count > reason.best_count));
                if (reason.kind == Kind::gave_up_corner)
                    CHECK((is_corner(square) && after.legal_moves().contains(square) &&
                           !after_best.legal_moves().contains(square)));
                if (reason.kind == Kind::missed_corner)
                    CHECK((is_corner(square) && one.best.move == square));
                if (reason.kind == Kind::beside_empty_corner)
                    CHECK((is_corner(square) && !after.at(square)));
                if (reason.kind == Kind::took_many_discs)
                    CHECK(reason.count == board.flips(one.played.move.square()).size());
                if (reason.kind == Kind::missed_forcing_pass)
                    CHECK((must_pass(after_best) && !must_pass(after)));
            }
        }
    }
    CHECK(seen.size() == lessons().size());
}
