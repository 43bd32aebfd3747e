// The C interface's loading and saving. Part of reversi.h.
#pragma once

#include <cstddef>
#include <iterator>
#include <string>
#include <utility>

#include "boundary.hpp"

#ifdef REVERSI_C_IMPLEMENTATION
#include "../formats.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of a program compiles them.

reversi_status reversi_game_load(reversi_game* game, const char* text, size_t length, int size,
                                 reversi_error* error) {
    using namespace reversi::detail::c;
    if (game == nullptr || text == nullptr)
        return refuse(error, game == nullptr ? "the game is NULL" : "the text is NULL");
    return guarded(error, [&]() -> reversi_status {
        reversi::ReadOptions options;
        if (size != 0)
            options.size = reversi::Size{size, size};
        if (options.size && !options.size->is_supported())
            return fail(error, reversi::Error{reversi::ErrorCode::bad_size});
        auto record = reversi::read_record(std::string_view{text, length}, options);
        if (!record)
            return fail(error, record.error());
        if (const reversi::Size found = record->start.size(); found.width != found.height)
            return fail(error, REVERSI_ERROR_SIZE,
                        reversi::to_string(found).append(" is not a square board"));
        auto loaded = reversi::to_game<reversi::DynamicBoard>(*record);
        if (!loaded)
            return fail(error, loaded.error());
        *game = {std::move(*loaded), std::move(*record)};
        return REVERSI_OK;
    });
}

reversi_status reversi_game_save(const reversi_game* game, int format, char* buffer,
                                 size_t capacity, size_t* length, reversi_error* error) {
    using namespace reversi::detail::c;
    using reversi::Format;
    static constexpr Format formats[] = {Format::saved, Format::transcript, Format::board,
                                         Format::ggf,   Format::pgn,        Format::sgf};
    if (length != nullptr)
        *length = 0;
    if (game == nullptr)
        return refuse(error, "the game is NULL");
    if (buffer == nullptr && capacity != 0)
        return refuse(error, "the buffer is NULL");
    if (format < 0 || static_cast<std::size_t>(format) >= std::size(formats))
        return refuse(error, "the format must be one of REVERSI_FORMAT_*");
    return guarded(error, [&]() -> reversi_status {
        const auto text = reversi::write_record(reversi::updated_record(game->loaded, game->game),
                                                formats[format]);
        if (!text)
            return fail(error, text.error());
        if (length != nullptr)
            *length = text->size();
        if (capacity <= text->size())
            return fail(error, REVERSI_ERROR_BUFFER,
                        std::to_string(text->size() + 1).append(" bytes of buffer are needed"));
        buffer[text->copy(buffer, capacity)] = '\0';
        return REVERSI_OK;
    });
}

// NOLINTEND(misc-definitions-in-headers)
#endif
