// The public names of <reversi/coach.hpp>, which came with version 1.1.
#include <reversi/coach.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

using namespace reversi;

static_assert(Grade::best < Grade::good && Grade::good < Grade::inaccuracy &&
              Grade::inaccuracy < Grade::mistake && Grade::mistake < Grade::blunder);

static_assert(Reason::Kind::gave_up_corner < Reason::Kind::missed_corner &&
              Reason::Kind::beside_empty_corner < Reason::Kind::left_edge_gap &&
              Reason::Kind::took_many_discs < Reason::Kind::opened_frontier &&
              Reason::Kind::lost_mobility < Reason::Kind::missed_forcing_pass &&
              Reason::Kind::missed_forcing_pass < Reason::Kind::gave_away_last_move);

static_assert(Reason{.kind = {}, .square = std::nullopt, .count = 0, .best_count = 0} == Reason{});

static_assert(requires(Engine<Board> engine, Game<Board> game, Move move, SearchResult analysis,
                       std::vector<MoveReview> reviews, Reason reason) {
    { review(game.board(), move, analysis) } -> std::same_as<Expected<MoveReview>>;
    { review(engine, game) } -> std::same_as<Expected<std::vector<MoveReview>>>;
    review(engine, game, {.depth = 4});
    { accuracy(reviews, Color::black) } -> std::same_as<std::optional<double>>;
    { reviews[0].discs_lost() } -> std::same_as<std::optional<double>>;
    { reviews[0].black_lead() } -> std::same_as<double>;
    { to_string(Grade::best) } -> std::same_as<std::string>;
    { to_string(reason.kind) } -> std::same_as<std::string>;
    { describe(reason) } -> std::same_as<std::string>;
    MoveReview{.ply = 0,
               .mover = Color::black,
               .played = RatedMove{},
               .best = RatedMove{},
               .grade = Grade::best,
               .is_forced = false,
               .changed_result = false,
               .reasons = {reason}};
});

static_assert(PuzzleOptions::max_count >= 100'000 && PuzzleOptions::max_empties >= 20);

static_assert(requires(Board start, bool (*stop)(), void (*found)(const Puzzle<Board>&)) {
    { make_puzzles(start) } -> std::same_as<Expected<std::vector<Puzzle<Board>>>>;
    make_puzzles(start,
                 {.count = 1, .empties = 10, .seed = 1, .scoring = Scoring::discs, .stop = stop},
                 found);
    Puzzle<Board>{.board = start, .solution = RatedMove{}};
});
