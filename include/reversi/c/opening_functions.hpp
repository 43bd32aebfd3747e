// The C interface's opening names, books and balanced starts. Part of reversi.h.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "boundary.hpp"

#ifdef REVERSI_C_IMPLEMENTATION
#include "../book.hpp"
#include "../openings.hpp"
#include "searching.hpp"

namespace reversi::inline v1::detail::c {

inline reversi_status give_book(reversi_engine& engine, const Book& book, reversi_error* error) {
    const Expected<void> outcome = engine.engine.set_book(book);
    if (outcome)
        engine.book = book;
    return report(error, outcome);
}

} // namespace reversi::inline v1::detail::c

// NOLINTBEGIN(misc-definitions-in-headers): one file of a program compiles them.

const char* reversi_game_opening(const reversi_game* game) {
    std::optional<std::string_view> name;
    // The first call makes a table of the names, for which there may be no memory.
    reversi::detail::c::guarded(nullptr, [&] {
        name = game == nullptr ? std::nullopt : reversi::opening_name(game->game);
        return reversi_status{REVERSI_OK};
    });
    return name ? name->data() : nullptr;
}

reversi_status reversi_engine_set_book(reversi_engine* engine, const void* bytes, size_t length,
                                       reversi_error* error) {
    using namespace reversi::detail::c;
    return with_engine(engine, error, [&]() -> reversi_status {
        if (bytes == nullptr)
            return length == 0 ? give_book(*engine, {}, error) : refuse(error, "the book is NULL");
        const auto book = reversi::Book::load({static_cast<const char*>(bytes), length});
        return book ? give_book(*engine, *book, error) : fail(error, book.error());
    });
}

reversi_status reversi_engine_set_built_in_book(reversi_engine* engine, reversi_error* error) {
    using namespace reversi::detail::c;
    return with_engine(engine, error,
                       [&] { return give_book(*engine, reversi::built_in_book(), error); });
}

reversi_status reversi_engine_book_moves(reversi_engine* engine, const reversi_game* game,
                                         reversi_result* results, int capacity, int* count,
                                         reversi_error* error) {
    using namespace reversi::detail::c;
    if (const reversi_status status = begin_list(capacity, count, error); status != REVERSI_OK)
        return status;
    const auto look_up = [&](const reversi::Limits&) -> reversi_status {
        reversi::SearchResult known;
        known.moves = engine->book.moves(game->game.board());
        known.from_book = true;
        *count = write_ratings(known, game->game.board().size(), results, capacity);
        return REVERSI_OK;
    };
    return with_limits(engine, game, nullptr, results, error, look_up);
}

reversi_status reversi_engine_balanced_starts(reversi_engine* engine, const reversi_game* game,
                                              const reversi_limits* limits, int moves, int within,
                                              uint64_t seed, int* squares, int wanted, int* count,
                                              reversi_error* error) {
    using namespace reversi::detail::c;
    if (const reversi_status status = begin_list(wanted, count, error); status != REVERSI_OK)
        return status;
    const auto find = [&](const reversi::Limits& judge) -> reversi_status {
        const reversi::DynamicBoard& board = game->game.board();
        const auto starts = reversi::balanced_starts(board, {.count = wanted,
                                                             .moves = moves,
                                                             .within = within,
                                                             .seed = seed,
                                                             .limits = judge,
                                                             .scoring = engine->engine.scoring()});
        if (!starts)
            return fail(error, starts.error());
        int* next = squares;
        for (const auto& start : *starts) {
            for (const reversi::Move move : start.moves()) {
                if (!move.is_pass())
                    *next++ = number_of(move, board.size());
            }
        }
        *count = static_cast<int>(starts->size());
        return REVERSI_OK;
    };
    return with_limits(engine, game, limits, squares, error, find);
}

// NOLINTEND(misc-definitions-in-headers)
#endif
