// A designated initializer must name members in their order, so these structs never change it.
#include <reversi/coach.hpp>
#include <reversi/formats.hpp>
#include <reversi/learning.hpp>
#include <reversi/openings.hpp>

using namespace reversi;

static_assert(requires {
    TranscriptOptions{.size = {}, .start = {}, .passes = {}};
    DiagramOptions{.legal_moves = {}, .last_square = {}};
    SvgOptions{.legal_moves = {}, .last_square = {}, .scores = {}, .title = {}};
    ReadOptions{.format = {}, .size = {}, .start = {}, .players = {}, .tournaments = {}};
    RecordedMove{.move = Move::pass(), .score = {}, .seconds = {}, .comment = {}};
    StatedResult{.outcome = {}, .margin = {}, .ending = {}};
    Record{.start = {},
           .moves = {},
           .black = {},
           .white = {},
           .event = {},
           .date = {},
           .comment = {},
           .result = {},
           .scores = {},
           .tags = {}};
});

static_assert(requires {
    Limits{.depth = {}, .nodes = {}, .time = {}, .stop = {}, .progress = {}};
    RatedMove{
        .move = Move::pass(), .score = {}, .line = {}, .visits = {}, .prior = {}, .mean_value = {}};
    SearchResult{.move = {},
                 .score = {},
                 .line = {},
                 .depth = {},
                 .nodes = {},
                 .time = {},
                 .reason = {},
                 .moves = {}};
    AlphaBetaOptions{.scoring = {}, .memory = {}, .threads = {}, .selective = {}};
    SolverOptions{.scoring = {}, .memory = {}, .threads = {}, .proof = {}};
    MctsOptions{.scoring = {},
                .seed = {},
                .memory = {},
                .threads = {},
                .batch_size = {},
                .exploration = {},
                .root_noise = {},
                .temperature = {}};
    SelfPlayOptions{.count = {},
                    .simulations = {},
                    .seed = {},
                    .exploration = {},
                    .root_noise = {},
                    .temperature = {},
                    .temperature_moves = {},
                    .memory = {}};
    EngineOptions{.level = {},
                  .scoring = {},
                  .seed = {},
                  .memory = {},
                  .threads = {},
                  .variety = {},
                  .strength = {},
                  .book = {}};
});

static_assert(requires {
    StartsOptions{.count = {}, .moves = {}, .within = {}, .seed = {}, .limits = {}, .scoring = {}};
    BookOptions{
        .limits = {}, .scoring = {}, .memory = {}, .threads = {}, .shard = {}, .shards = {}};
    PuzzleOptions{.count = {}, .empties = {}, .seed = {}, .scoring = {}, .stop = {}};
    Reason{.kind = {}, .square = {}, .count = {}, .best_count = {}};
    MoveReview{.ply = {},
               .mover = {},
               .played = {},
               .best = {},
               .grade = {},
               .is_forced = {},
               .changed_result = {},
               .reasons = {}};
});
