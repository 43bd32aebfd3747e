// The C interface's loading and saving. Part of reversi.h.
#pragma once

#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>

#include "boundary.hpp"

#ifdef REVERSI_C_IMPLEMENTATION
#include "../formats.hpp"
#include "setup.hpp"

namespace reversi::inline v1::detail::c {

inline reversi_status load_game(reversi_game& game, std::string_view text,
                                const ReadOptions& options, bool must_be_square,
                                reversi_error* error) {
    Expected<Record> record = read_record(text, options);
    if (!record)
        return fail(error, record.error());
    if (const Size found = record->start.size(); must_be_square && found.width != found.height)
        return fail(error, REVERSI_ERROR_SIZE,
                    to_string(found).append(" is not a square board: use "
                                            "reversi_game_load_variant"));
    Expected<Game<DynamicBoard>> loaded = to_game<DynamicBoard>(*record);
    if (!loaded)
        return fail(error, loaded.error());
    game = {std::move(*loaded), std::move(*record), game.knows_variants};
    return REVERSI_OK;
}

template <class Work>
reversi_status with_text(const reversi_game* game, const char* text, reversi_error* error,
                         Work work) noexcept {
    if (game == nullptr || text == nullptr)
        return refuse(error, game == nullptr ? "the game is NULL" : "the text is NULL");
    return guarded(error, work);
}

} // namespace reversi::inline v1::detail::c

// NOLINTBEGIN(misc-definitions-in-headers): one file of a program compiles them.

reversi_status reversi_game_load(reversi_game* game, const char* text, size_t length, int size,
                                 reversi_error* error) {
    using namespace reversi::detail::c;
    return with_text(game, text, error, [&]() -> reversi_status {
        reversi::ReadOptions options;
        if (size != 0)
            options.size = reversi::Size{size, size};
        if (options.size && !options.size->is_supported())
            return fail(error, reversi::Error{reversi::ErrorCode::bad_size});
        return load_game(*game, {text, length}, options, !game->knows_variants, error);
    });
}

reversi_status reversi_game_load_variant(reversi_game* game, const char* text, size_t length,
                                         const reversi_variant* variant, reversi_error* error) {
    using namespace reversi::detail::c;
    return with_text(game, text, error, [&]() -> reversi_status {
        reversi::ReadOptions options;
        if (variant != nullptr) {
            Setup setup;
            if (const reversi_status status = read_variant(variant, setup, error))
                return status;
            options.start = setup.start;
            options.variant = setup.variant;
            options.handicap = setup.handicap;
        }
        return load_game(*game, {text, length}, options, false, error);
    });
}

reversi_status reversi_game_save(const reversi_game* game, int format, char* buffer,
                                 size_t capacity, size_t* length, reversi_error* error) {
    using namespace reversi::detail::c;
    using reversi::Format;
    static constexpr Format formats[] = {Format::saved, Format::transcript, Format::board,
                                         Format::ggf,   Format::pgn,        Format::sgf};
    if (const reversi_status status = begin_bytes(buffer, capacity, length, error))
        return status;
    if (game == nullptr)
        return refuse(error, "the game is NULL");
    if (format < 0 || static_cast<std::size_t>(format) >= std::size(formats))
        return refuse(error, "the format must be one of REVERSI_FORMAT_*");
    return guarded(error, [&]() -> reversi_status {
        const auto text = reversi::write_record(reversi::updated_record(game->loaded, game->game),
                                                formats[format]);
        if (!text)
            return fail(error, text.error());
        if (length != nullptr)
            *length = text->size();
        return write_bytes({text->c_str(), text->size() + 1}, buffer, capacity, error);
    });
}

// NOLINTEND(misc-definitions-in-headers)
#endif
