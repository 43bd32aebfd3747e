// The engine and the coach. Their answers have the shapes that types.js describes.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include <reversi/coach.hpp>

#include "exchange.hpp"

/// From library.js: whether the caller's thread no longer wants the answer. No other thread can
/// reach this module's memory, so a search has to ask.
extern "C" __attribute__((import_module("env"), import_name("is_aborted"))) bool is_aborted();

namespace wasm {

inline Limits limits_from(double depth, double nodes, double milliseconds) {
    Limits limits{.depth = if_given<int>(depth),
                  .nodes = if_given<std::int64_t>(nodes),
                  .stop = [] { return is_aborted(); }};
    if (const std::optional<int> count = if_given<int>(milliseconds))
        limits.time = std::chrono::milliseconds{*count};
    return limits;
}

inline const char* kind_name(Score score) {
    constexpr const char* names[] = {"estimate", "exact", "win", "loss"};
    return names[kind_of(score)];
}

inline Json rating_json(const RatedMove& rated, Size size) {
    return Json::object({{"square", number_of(rated.move, size)},
                         {"kind", kind_name(rated.score)},
                         {"discs", rated.score.expected_discs()}});
}

inline Json result_json(const SearchResult& search, Move move, Score score, Size size) {
    return Json::object({{"square", number_of(move, size)},
                         {"kind", kind_name(score)},
                         {"discs", score.expected_discs()},
                         {"depth", search.depth},
                         {"nodes", search.nodes},
                         {"isFromBook", search.from_book}});
}

inline Json results_json(const SearchResult& search, Size size) {
    return Json::array(search.moves, [&](const RatedMove& rated) {
        return result_json(search, rated.move, rated.score, size);
    });
}

inline Json reason_json(const Reason& reason, Size size) {
    return Json::object({{"kind", to_string(reason.kind)},
                         {"square", reason.square ? size.index(*reason.square) : Json()},
                         {"count", reason.count},
                         {"bestCount", reason.best_count},
                         {"text", describe(reason)}});
}

inline Json review_json(const MoveReview& one, Size size) {
    const auto number = [&](Move move) { return number_of(move, size); };
    const auto reason = [&](const Reason& each) { return reason_json(each, size); };
    return Json::object({{"ply", one.ply},
                         {"color", to_string(one.mover)},
                         {"grade", to_string(one.grade)},
                         {"played", rating_json(one.played, size)},
                         {"best", rating_json(one.best, size)},
                         {"blackLead", one.black_lead()},
                         {"blackChance", one.black_chance},
                         {"reply", one.reply ? number(*one.reply) : Json()},
                         {"line", Json::array(one.played.line, number)},
                         {"bestLine", Json::array(one.best.line, number)},
                         {"isForced", one.is_forced},
                         {"changedResult", one.changed_result},
                         {"reasons", Json::array(one.reasons, reason)}});
}

/// Whether an engine would ever play from a book.
REVERSI_EXPORT bool plays_from_book(int level, double strength) {
    const Size size{8, 8};
    const std::optional<int> given = if_given<int>(strength);
    const detail::Style style =
        given ? detail::style_of(*given, size) : detail::style_of(level_of(level), size);
    return style.book_moves > 0;
}

/// The variety is in discs. Precondition: the options are within the bounds.
REVERSI_EXPORT reversi_engine* create_engine(int level, double strength, int scoring, double seed,
                                             double variety) {
    return new reversi_engine{{.level = level_of(level),
                               .scoring = scoring_of(scoring),
                               .seed = static_cast<std::uint64_t>(seed),
                               .variety = static_cast<int>(std::lround(100 * variety)),
                               .strength = if_given<int>(strength)}};
}

REVERSI_EXPORT reversi_status find_move(reversi_engine* engine, const reversi_game* game,
                                        double depth, double nodes, double milliseconds,
                                        reversi_error* error) {
    const DynamicBoard& board = game->game.board();
    const SearchResult found =
        engine->engine.search(board, limits_from(depth, nodes, milliseconds));
    if (!found.move)
        return fail(error, Error{ErrorCode::game_over});
    return answer(result_json(found, *found.move, found.score, board.size()));
}

REVERSI_EXPORT reversi_status rate_moves(reversi_engine* engine, const reversi_game* game,
                                         double depth, double nodes, double milliseconds,
                                         reversi_error* /*error*/) {
    const DynamicBoard& board = game->game.board();
    const Limits limits = limits_from(depth, nodes, milliseconds);
    return answer(results_json(engine->engine.analyze(board, limits), board.size()));
}

REVERSI_EXPORT reversi_status rate_book_moves(reversi_engine* engine, const reversi_game* game,
                                              reversi_error* /*error*/) {
    const DynamicBoard& board = game->game.board();
    SearchResult known;
    known.moves = engine->book.moves(board);
    known.from_book = true;
    return answer(results_json(known, board.size()));
}

REVERSI_EXPORT reversi_status review_game(reversi_engine* engine, const reversi_game* game,
                                          double depth, double nodes, double milliseconds,
                                          double solve_from, reversi_error* error) {
    ReviewOptions options{.dealt_moves = updated_record(game->loaded, game->game).dealt_moves};
    options.solve_from = if_given<int>(solve_from).value_or(options.solve_from);
    const Expected<std::vector<MoveReview>> all =
        review(engine->engine, game->game, limits_from(depth, nodes, milliseconds), options);
    if (!all)
        return fail(error, all.error());
    const Size size = game->game.board().size();
    const Json moves =
        Json::array(*all, [&](const MoveReview& one) { return review_json(one, size); });
    const Json accuracies = Json::object(
        {{"black", accuracy(*all, Color::black)}, {"white", accuracy(*all, Color::white)}});
    return answer(Json::object({{"moves", moves}, {"accuracy", accuracies}}));
}

/// Answers with a board string and its solution, or with null after an abort.
REVERSI_EXPORT reversi_status find_puzzle(reversi_engine* engine, const reversi_game* game,
                                          int empties, double seed, reversi_error* error) {
    const auto puzzles = make_puzzles(game->game.board(), {.empties = empties,
                                                           .seed = static_cast<std::uint64_t>(seed),
                                                           .scoring = engine->engine.scoring(),
                                                           .stop = [] { return is_aborted(); }});
    if (!puzzles)
        return fail(error, puzzles.error());
    if (puzzles->empty())
        return answer(Json());
    const auto& [board, solution] = puzzles->front();
    return answer(Json::object(
        {{"record", to_string(board)}, {"solution", rating_json(solution, board.size())}}));
}

} // namespace wasm
