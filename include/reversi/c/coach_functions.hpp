// The C interface's reviews and puzzles. Part of reversi.h.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <utility>

#include "boundary.hpp"

#ifdef REVERSI_C_IMPLEMENTATION
#include "../coach.hpp"
#include "../formats/record_game.hpp"
#include "searching.hpp"

namespace reversi::inline v1::detail::c {

// The constants are the library's own values, in order.
static_assert(static_cast<int>(Grade::blunder) == REVERSI_GRADE_BLUNDER);
static_assert(static_cast<int>(Reason::Kind::took_last_disc) == REVERSI_REASON_TOOK_LAST_DISC);

inline reversi_reason reason_of(const Reason& reason, Size size) {
    reversi_reason made{.kind = static_cast<std::int32_t>(reason.kind),
                        .square = reason.square ? size.index(*reason.square) : int{REVERSI_NO_MOVE},
                        .count = reason.count,
                        .best_count = reason.best_count,
                        .text = {}};
    describe(reason).copy(made.text, sizeof made.text - 1);
    return made;
}

inline void write_line(std::span<const Move> line, Size size, std::span<std::int32_t> numbers) {
    for (std::size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = i < line.size() ? number_of(line[i], size) : int{REVERSI_NO_MOVE};
}

/// The last of a game's reviews so far.
inline reversi_review review_of(std::span<const MoveReview> so_far, Size size) {
    const MoveReview& last = so_far.back();
    const std::optional<double> percent = accuracy(so_far, last.mover);
    const auto rounded = [](double value) { return static_cast<std::int32_t>(std::lround(value)); };
    reversi_review made{.struct_size = sizeof(reversi_review),
                        .ply = last.ply,
                        .color = color_constant(last.mover),
                        .grade = static_cast<std::int32_t>(last.grade),
                        .move = number_of(last.played.move, size),
                        .kind = kind_of(last.played.score),
                        .score = last.played.score.expected_hundredths(),
                        .best_move = number_of(last.best.move, size),
                        .best_kind = kind_of(last.best.score),
                        .best_score = last.best.score.expected_hundredths(),
                        .black_lead = rounded(100 * last.black_lead()),
                        .is_forced = last.is_forced ? 1 : 0,
                        .changed_result = last.changed_result ? 1 : 0,
                        .accuracy = percent ? rounded(10 * *percent) : -1,
                        .reason_count = 0,
                        .reasons = {},
                        .reply = last.reply ? number_of(*last.reply, size) : int{REVERSI_NO_MOVE},
                        .black_chance = rounded(1000 * last.black_chance),
                        .line = {},
                        .best_line = {}};
    write_line(last.played.line, size, made.line);
    write_line(last.best.line, size, made.best_line);
    for (const Reason& reason : last.reasons) {
        if (std::cmp_less(made.reason_count, std::size(made.reasons)))
            made.reasons[made.reason_count++] = reason_of(reason, size);
    }
    return made;
}

/// A game, taken back until it has at most so many moves after the dealt ones that are not passes.
inline Game<DynamicBoard> first_moves(Game<DynamicBoard> game, int dealt, int most) {
    while (empty_count(game.board((std::min)(dealt, game.ply()))) - empty_count(game.board()) >
           most)
        game.undo();
    return game;
}

} // namespace reversi::inline v1::detail::c

// NOLINTBEGIN(misc-definitions-in-headers): one file of a program compiles them.

reversi_status reversi_engine_review(reversi_engine* engine, const reversi_game* game,
                                     const reversi_limits* limits, reversi_review* reviews,
                                     int capacity, int* count, reversi_error* error) {
    using namespace reversi::detail::c;
    if (const reversi_status status = begin_list(capacity, count, error); status != REVERSI_OK)
        return status;
    const auto judge = [&](const reversi::Limits& within) -> reversi_status {
        reversi::ReviewOptions options{.dealt_moves =
                                           updated_record(game->loaded, game->game).dealt_moves};
        reversi_limits given;
        if (read_struct(limits, given, nullptr) == REVERSI_OK && given.solve_from != 0)
            options.solve_from = static_cast<int>(
                std::clamp<std::int64_t>(given.solve_from, 0, REVERSI_MAX_SQUARES));
        const auto all =
            reversi::review(engine->engine, first_moves(game->game, options.dealt_moves, capacity),
                            within, options);
        if (!all)
            return fail(error, all.error());
        for (std::size_t i = 0; i < all->size(); ++i)
            write_struct(review_of({all->data(), i + 1}, game->game.board().size()), reviews, i);
        *count = static_cast<int>(all->size());
        return REVERSI_OK;
    };
    return with_limits(engine, game, limits, reviews, error, judge);
}

reversi_status reversi_engine_puzzle(reversi_engine* engine, reversi_game* game, int empties,
                                     uint64_t seed, reversi_result* solution,
                                     reversi_error* error) {
    using namespace reversi::detail::c;
    const auto pose = [&](const reversi::Limits& within) -> reversi_status {
        const auto puzzles =
            reversi::make_puzzles(game->game.board(), {.empties = empties,
                                                       .seed = seed,
                                                       .scoring = engine->engine.scoring(),
                                                       .stop = within.stop});
        if (!puzzles)
            return fail(error, puzzles.error());
        reversi_result found{};
        if (puzzles->empty()) {
            found.move = REVERSI_NO_MOVE;
            found.stopped = 1;
        } else {
            const auto& [board, answer] = puzzles->front();
            game->game = reversi::Game<reversi::DynamicBoard>{board};
            found = result_of({}, number_of(answer.move, board.size()), answer.score);
            found.depth = empties;
        }
        write_struct(found, solution, 0);
        return REVERSI_OK;
    };
    return with_limits(engine, game, nullptr, solution, error, pose);
}

// NOLINTEND(misc-definitions-in-headers)
#endif
