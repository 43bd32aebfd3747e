// The engine and the coach. Their answers have the shapes that types.js describes.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include <reversi/coach.hpp>

#include "thinker.hpp"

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

inline Json line_json(const std::vector<Move>& line, Size size) {
    return Json::array(line, [&](Move move) { return number_of(move, size); });
}

inline Json result_json(const SearchResult& search, const RatedMove& rated, Size size) {
    return Json::object({{"square", number_of(rated.move, size)},
                         {"kind", kind_name(rated.score)},
                         {"discs", rated.score.expected_discs()},
                         {"line", line_json(rated.line, size)},
                         {"depth", search.depth},
                         {"nodes", search.nodes},
                         {"isFromBook", search.from_book}});
}

/// Precondition: the search has a move.
inline Json choice_json(const SearchResult& search, Size size) {
    return result_json(search, {*search.move, search.score, search.line}, size);
}

inline Json results_json(const SearchResult& search, Size size) {
    return Json::array(search.moves,
                       [&](const RatedMove& rated) { return result_json(search, rated, size); });
}

/// Answers with what `describe` makes of a search, and reports its progress in the same form.
template <class Search>
reversi_status answer_search(Json (*describe)(const SearchResult&, Size), Size size, Limits limits,
                             Search search) {
    if (is_watched()) {
        limits.progress = [&](const SearchResult& so_far) {
            if (so_far.move)
                tell(describe(so_far, size));
        };
    }
    return answer(describe(search(limits), size));
}

inline Json reason_json(const Reason& reason, Size size) {
    return Json::object({{"kind", to_string(reason.kind)},
                         {"square", reason.square ? size.index(*reason.square) : Json()},
                         {"count", reason.count},
                         {"bestCount", reason.best_count},
                         {"text", describe(reason)}});
}

inline Json review_json(const MoveReview& one, Size size) {
    const auto reason = [&](const Reason& each) { return reason_json(each, size); };
    return Json::object({{"ply", one.ply},
                         {"color", to_string(one.mover)},
                         {"grade", to_string(one.grade)},
                         {"played", rating_json(one.played, size)},
                         {"best", rating_json(one.best, size)},
                         {"blackLead", one.black_lead()},
                         {"blackChance", one.black_chance},
                         {"reply", one.reply ? number_of(*one.reply, size) : Json()},
                         {"line", line_json(one.played.line, size)},
                         {"bestLine", line_json(one.best.line, size)},
                         {"isForced", one.is_forced},
                         {"changedResult", one.changed_result},
                         {"reasons", Json::array(one.reasons, reason)}});
}

REVERSI_EXPORT reversi_status find_move(Thinker* thinker, const reversi_game* game, double depth,
                                        double nodes, double milliseconds, reversi_error* error) {
    const DynamicBoard& board = game->game.board();
    if (is_over(board))
        return fail(error, Error{ErrorCode::game_over});
    return answer_search(
        choice_json, board.size(), limits_from(depth, nodes, milliseconds),
        [&](const Limits& limits) { return thinker->engine.search(board, limits); });
}

REVERSI_EXPORT reversi_status solve_game(Thinker* thinker, const reversi_game* game, double depth,
                                         double nodes, double milliseconds, reversi_error* error) {
    const DynamicBoard& board = game->game.board();
    if (is_over(board))
        return fail(error, Error{ErrorCode::game_over});
    return answer_search(
        choice_json, board.size(), limits_from(depth, nodes, milliseconds),
        [&](const Limits& limits) { return thinker->engine.solve(board, limits); });
}

REVERSI_EXPORT reversi_status rate_moves(Thinker* thinker, const reversi_game* game, double depth,
                                         double nodes, double milliseconds,
                                         reversi_error* /*error*/) {
    const DynamicBoard& board = game->game.board();
    return answer_search(
        results_json, board.size(), limits_from(depth, nodes, milliseconds),
        [&](const Limits& limits) { return thinker->engine.analyze(board, limits); });
}

REVERSI_EXPORT reversi_status rate_book_moves(Thinker* thinker, const reversi_game* game,
                                              reversi_error* /*error*/) {
    const DynamicBoard& board = game->game.board();
    SearchResult known;
    known.moves = thinker->book.moves(board);
    known.from_book = true;
    return answer(results_json(known, board.size()));
}

REVERSI_EXPORT reversi_status review_game(Thinker* thinker, const reversi_game* game, double depth,
                                          double nodes, double milliseconds, double solve_from,
                                          reversi_error* error) {
    ReviewOptions options{.dealt_moves = updated_record(game->loaded, game->game).dealt_moves};
    options.solve_from = if_given<int>(solve_from).value_or(options.solve_from);
    const Expected<std::vector<MoveReview>> all =
        review(thinker->engine, game->game, limits_from(depth, nodes, milliseconds), options);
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
REVERSI_EXPORT reversi_status find_puzzle(Thinker* thinker, const reversi_game* game, int empties,
                                          double seed, reversi_error* error) {
    const auto puzzles = make_puzzles(game->game.board(), {.empties = empties,
                                                           .seed = static_cast<std::uint64_t>(seed),
                                                           .scoring = thinker->engine.scoring(),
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
