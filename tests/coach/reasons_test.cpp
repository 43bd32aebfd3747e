#include <doctest/doctest.h>
#include <reversi/coach.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "support/games.hpp"
#include "support/minimal_board.hpp"
#include "support/variants.hpp"

using namespace reversi;
using test::at;

namespace {

using Kind = Reason::Kind;

/// A line of play, looked at with nothing but the rules.
struct Replay {
    DynamicBoard start;
    Color us = start.turn();
    std::vector<Move> line;

    /// The position after some plies, or after all.
    [[nodiscard]] DynamicBoard after(std::size_t plies = 999) const {
        DynamicBoard board = start;
        for (std::size_t i = 0; i < std::min(plies, line.size()); ++i)
            board.play(line[i]).value();
        return board;
    }

    /// Cuts it to a number of discs.
    void keep(int discs) {
        while (empty_count(start) - empty_count(after()) > discs)
            line.pop_back();
    }

    [[nodiscard]] bool is_played(Color color, Move move) const {
        for (std::size_t i = 0; i < line.size(); ++i) {
            if (line[i] == move && after(i).turn() == color)
                return true;
        }
        return false;
    }

    [[nodiscard]] bool has_to_pass(Color color) const {
        return is_played(color, Move::pass()) || (must_pass(after()) && after().turn() == color);
    }

    [[nodiscard]] int choices(Color color) const {
        int sum = 0;
        for (std::size_t i = 1; i < line.size(); ++i)
            sum += after(i).turn() == color ? after(i).legal_moves().size() : 0;
        return sum;
    }
};

int frontier_of(const DynamicBoard& board, Color color) {
    return frontier_discs(board, color).size();
}

bool is_true(const Reason& reason, const Replay& played, const Replay& best) {
    const Color us = played.us;
    const Color them = opponent(us);
    const Square square = reason.square.value_or(Square{});
    const auto corners = corner_squares(played.start);
    const auto edges = edge_squares(played.start);
    const int rims = corners.contains(square) ? 2 : int{edges.contains(square)};
    const bool is_lost = played.is_played(them, square) && !best.is_played(them, square);
    const bool is_missed = best.is_played(us, square) && !played.is_played(us, square);
    const auto counts = [&](auto count) {
        return reason.count == count(played) && reason.best_count == count(best);
    };
    const bool is_more = reason.count > reason.best_count;
    switch (reason.kind) {
    case Kind::gave_up_corner:
        return rims == 2 && is_lost && played.after(1).legal_moves().contains(square);
    case Kind::beside_empty_corner:
    case Kind::lost_corner_later:
        return rims == 2 && is_lost;
    case Kind::missed_corner:
        return rims == 2 && is_missed && best.line[0] == square;
    case Kind::missed_corner_later:
        return rims == 2 && is_missed;
    case Kind::left_edge_gap:
        return rims == 1 && is_lost;
    case Kind::lost_key_square:
        return is_lost && best.line[0] == square;
    case Kind::gave_away_last_move:
    case Kind::gave_quiet_move:
        return played.is_played(them, square);
    case Kind::allowed_wipeout:
        return disc_count(played.after(), us) == 0 && disc_count(best.after(), us) > 0;
    case Kind::missed_forcing_pass:
        return best.has_to_pass(them);
    case Kind::ran_out_of_moves:
        return played.has_to_pass(us) && played.is_played(them, square);
    case Kind::lost_edge:
        return rims == 1 && (stable_discs(played.after(), them).contains(square) ||
                             stable_discs(best.after(), us).contains(square));
    case Kind::took_many_discs:
        return is_more && counts([](const Replay& one) {
                   return one.start.flips(one.line[0].square()).size();
               });
    case Kind::opened_frontier:
        return is_more && counts([&](const Replay& one) {
                   return frontier_of(one.after(1), us) - frontier_of(one.start, us);
               });
    case Kind::built_wall:
        return is_more && counts([&](const Replay& one) { return frontier_of(one.after(), us); });
    case Kind::lost_mobility:
        return is_more;
    case Kind::ran_short_of_moves:
        return !is_more && counts([&](const Replay& one) { return one.choices(us); });
    case Kind::freed_opponent:
        return is_more && counts([&](const Replay& one) { return one.choices(them); });
    case Kind::took_corner:
        return rims == 2 && played.is_played(us, square) && !best.is_played(us, square);
    case Kind::spared_corner:
        return rims == 2 && best.is_played(them, square) && !played.is_played(them, square);
    case Kind::kept_edge_discs:
        return is_more && counts([&](const Replay& one) {
                   return (stable_discs(one.after(), us) & (corners | edges)).size();
               });
    case Kind::took_last_disc:
        return disc_count(played.after(), them) == 0 && disc_count(best.after(), them) > 0;
    }
    return false;
}

/// The lines of the move and of the best move, cut to one length.
std::pair<Replay, Replay> replays_of(const DynamicBoard& board, const MoveReview& one) {
    Replay played{.start = board, .line = one.played.line};
    Replay best{.start = board, .line = one.best.line};
    if (!is_over(best.after()))
        played.keep(empty_count(board) - empty_count(best.after()));
    if (!is_over(played.after()))
        best.keep(empty_count(board) - empty_count(played.after()));
    return {played, best};
}

/// The reasons against the first of two lines, if a search found it `lost` discs worse.
template <class B>
std::vector<Reason> reasons_if(const B& board, const std::vector<Move>& played,
                               const std::vector<Move>& best, int lost = 8) {
    const SearchResult analysis{
        .moves = {{best[0], Score::discs(lost), best}, {played[0], {}, played}}};
    return review(board, played[0], analysis).value().reasons;
}

} // namespace

TEST_CASE("a corner is given up only if the line takes it, and the best line keeps it") {
    const auto board =
        parse_board<DynamicBoard>("------ -X-O-- --XO-- -XXO-- --OO-- ----O- X").value();
    const std::vector<Move> loses{at("e1"), at("a1")};
    const std::vector<Move> keeps{at("e4"), at("f5")};
    const auto is_given = [&](const std::vector<Move>& played, const std::vector<Move>& best) {
        const std::vector<Reason> found = reasons_if(board, played, best);
        return !found.empty() && found[0] == Reason{Kind::gave_up_corner, at("a1")};
    };
    REQUIRE(validate(after_unchecked(board, keeps[0]), keeps[1]));
    CHECK(is_given(loses, keeps));
    CHECK(!is_given({at("e1")}, keeps));
    CHECK(!is_given(loses, {at("e2"), at("a1")}));
    CHECK(reasons_if(board, loses, keeps, 3).empty());
    CHECK(describe({Kind::gave_up_corner, at("a1")}) == "It lets the opponent take the corner a1.");
    CHECK(describe({Kind::opened_frontier, std::nullopt, 5, 2}).find("3 more discs") !=
          std::string::npos);
}

TEST_CASE(
    "on every size, each reason is true of the two lines, in any image and on a user's board") {
    std::set<Kind> seen;
    Engine<DynamicBoard> engine{{.memory = 1 << 16}};
    for (int number = 0; number < 120; ++number) {
        const Size size = number < 49 ? Size{4 + number % 7 * 2, 4 + number / 7 * 2}
                                      : Size{6, 4 + number % 2 * 2};
        const Game game =
            test::random_game(DynamicBoard::create(size).value(), std::uint64_t(number));
        const Limits limits{.depth = size.area() <= 64 ? 4 : 1};
        for (const MoveReview& one : review(engine, game, limits, {.solve_from = 4}).value()) {
            if (one.reasons.empty())
                continue;
            const DynamicBoard& board = game.board(one.ply);
            CHECK(one.grade >= Grade::mistake);
            Replay played;
            Replay best;
            std::tie(played, best) = replays_of(board, one);
            for (const Reason& reason : one.reasons) {
                INFO(board, " ", one.played.move, ": ", describe(reason));
                CHECK(is_true(reason, played, best));
                seen.insert(reason.kind);
            }
            if (number % 8 != 0)
                continue;
            CHECK(reasons_if(test::MinimalBoard{board}, played.line, best.line) == one.reasons);
            const Symmetry symmetry = symmetries(size).back();
            for (Replay* replay : {&played, &best}) {
                for (Move& move : replay->line)
                    move = transformed(move, symmetry, size);
            }
            const auto mirrored = reasons_if(transformed(board, symmetry), played.line, best.line);
            CHECK(std::equal(mirrored.begin(), mirrored.end(), one.reasons.begin(),
                             one.reasons.end(),
                             [](const Reason& a, const Reason& b) { return a.kind == b.kind; }));
        }
    }
    CHECK(seen.size() == static_cast<std::size_t>(Kind::built_wall) + 1);
}

TEST_CASE("edges follow the shape") {
    CHECK(detail::edges_of(Board{}).size() == 4);
    CHECK(detail::edges_of(Board{})[0].size() == 8);
    DynamicBoard octagon = starting_board(Variant::octagon()).value();
    const std::vector<detail::Squares> edges = detail::edges_of(octagon);
    CHECK(edges.size() == 8);
    CHECK(std::count(edges.begin(), edges.end(), detail::Squares{{2, 0}, {1, 1}, {0, 2}}) == 1);
    octagon.set({2, 0}, Color::black);
    octagon.set({0, 2}, Color::black);
    CHECK(detail::edge_gaps(octagon, Color::black) == detail::Squares{Square{1, 1}});
}

TEST_CASE("on variants, each reason is true, suits the goal, and points at no hole") {
    std::set<Kind> for_most;
    std::set<Kind> for_fewest;
    Engine<DynamicBoard> engine{{.memory = 1 << 16}};
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const DynamicBoard start = test::random_variant_start({7, 5 + int(seed % 3)}, seed);
        const Game game = test::random_game(start, seed);
        for (const MoveReview& one :
             review(engine, game, {.depth = 4}, {.solve_from = 4}).value()) {
            const DynamicBoard& board = game.board(one.ply);
            for (const Reason& reason : one.reasons) {
                const auto lines = replays_of(board, one);
                INFO(board, " ", one.played.move, ": ", describe(reason));
                CHECK(is_true(reason, lines.first, lines.second));
                CHECK((!reason.square || start.variant().has(*reason.square)));
                (start.goal() == Goal::most ? for_most : for_fewest).insert(reason.kind);
            }
        }
    }
    CHECK(for_most.size() >= 15);
    CHECK(*for_most.rbegin() <= Kind::built_wall);
    CHECK(for_fewest == std::set{Kind::lost_mobility, Kind::lost_key_square,
                                 Kind::ran_short_of_moves, Kind::freed_opponent, Kind::took_corner,
                                 Kind::spared_corner, Kind::kept_edge_discs, Kind::took_last_disc});
}
