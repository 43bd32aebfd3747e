// What JavaScript needs of games and records, beyond the C interface.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <reversi/formats.hpp>

#include "exchange.hpp"

namespace wasm {

/// `shape` is a place in the list of types.js.
inline Variant shaped(Size size, int shape) {
    return shape == 0 ? Variant{size} : shape == 1 ? Variant::octagon(size) : Variant::cross(size);
}

/// Takes the name of each square to block, besides those of the shape. `shape` and `goal` are
/// places in the lists of types.js. Answers with the game's address.
REVERSI_EXPORT reversi_status create_game(int width, int start, int shape, int goal, int handicap,
                                          reversi_error* error) {
    const Size size{width, width};
    if (!size.is_supported())
        return fail(error, Error{ErrorCode::bad_size});
    Variant variant = shaped(size, shape);
    variant.goal = goal == 0 ? Goal::most : Goal::fewest;
    for (const std::string& name : take_texts()) {
        const Expected<Square> square = parse_square(name);
        if (!square)
            return fail(error, square.error());
        if (!size.contains(*square))
            return fail(error, Error{ErrorCode::off_board, "a blocked square is off the board"});
        variant.blocked.insert(*square);
    }
    const Expected<DynamicBoard> board =
        starting_board(variant, start == REVERSI_START_OPEN ? Start::open : Start::fixed, handicap);
    if (!board)
        return fail(error, board.error());
    return answer(reinterpret_cast<std::uintptr_t>(new reversi_game{Game<DynamicBoard>{*board}}));
}

REVERSI_EXPORT reversi_status describe_variant(const reversi_game* game, reversi_error* /*error*/) {
    const Variant variant = game->game.board().variant();
    const auto number = [&](Square square) { return variant.size.index(square); };
    Json shape;
    for (int each = 0; const char* name : {"square", "octagon", "cross"}) {
        if (shaped(variant.size, each++).blocked == variant.blocked)
            shape = name;
    }
    return answer(Json::object({{"variant", to_string(variant)},
                                {"shape", shape},
                                {"blocked", Json::array(variant.blocked, number)},
                                {"goal", variant.goal == Goal::most ? "most" : "fewest"}}));
}

/// Takes a square's name, and answers with its number.
REVERSI_EXPORT reversi_status find_square(int width, reversi_error* error) {
    const Size size{width, width};
    const Expected<Square> square = parse_square(take_texts()[0]);
    if (!square)
        return fail(error, square.error());
    if (!size.contains(*square))
        return fail(error, Error{ErrorCode::off_board});
    return answer(size.index(*square));
}

/// The plies that `redo` would play, as reversi_game_history gives those that were played.
REVERSI_EXPORT int undone_moves(const reversi_game* game, int* moves, int capacity) {
    return write_list(game->game.undone_moves(), game->game.board().size(), moves, capacity);
}

/// Plays an undone disc again, and the pass that it forces.
REVERSI_EXPORT bool redo(reversi_game* game) {
    const bool is_done = game->game.redo();
    if (must_pass(game->game.board()))
        game->game.redo();
    return is_done;
}

/// Takes a record, for the game to keep as if it had been loaded from that and then changed.
REVERSI_EXPORT reversi_status set_source(reversi_game* game, reversi_error* error) {
    Expected<Record> record = read_record(take_texts()[0], {.size = game->game.board().size()});
    if (!record)
        return fail(error, record.error());
    game->loaded = std::move(*record);
    return REVERSI_OK;
}

/// The format that keeps the most of a record, which was read from a file in the format `read`.
inline Format fullest_format(const Record& record, std::optional<Format> read) {
    if (read == Format::ggf || read == Format::sgf)
        return *read;
    if (!record.scores.empty())
        return Format::obf;
    return record.start.size() == Size{8, 8} ? Format::pgn : Format::sgf;
}

/// Takes a file. Answers with each game's saved form, its source for `set_source`, and its facts.
REVERSI_EXPORT reversi_status read_file(int size, reversi_error* error) {
    const std::string file = std::move(take_texts()[0]);
    ReadOptions options;
    if (size != 0)
        options.size = Size{size, size};
    if (options.size && !options.size->is_supported())
        return fail(error, Error{ErrorCode::bad_size});
    RecordReader reader{file, options};
    std::vector<Json> games;
    for (const Expected<Record>& record : reader) {
        const Expected<std::string> saved =
            record ? write_record(*record, Format::saved) : record.error();
        if (!saved)
            return fail(error, saved.error());
        const Expected<std::string> source =
            write_record(*record, fullest_format(*record, reader.format()));
        games.push_back(Json::object({{"saved", *saved},
                                      {"source", source ? *source : *saved},
                                      {"black", record->black},
                                      {"white", record->white},
                                      {"event", record->event},
                                      {"date", record->date},
                                      {"comment", record->comment}}));
    }
    return answer(Json::array(games, [](const Json& game) { return game; }));
}

/// Takes a format's name, then a name and a text for each fact that replaces the game's own.
/// Answers with the game's record.
REVERSI_EXPORT reversi_status write_file(const reversi_game* game, reversi_error* error) {
    const std::vector<std::string> given = take_texts();
    Record record = updated_record(game->loaded, game->game);
    const std::map<std::string, std::string*> facts{{"black", &record.black},
                                                    {"white", &record.white},
                                                    {"event", &record.event},
                                                    {"date", &record.date},
                                                    {"comment", &record.comment}};
    for (std::size_t i = 1; i < given.size(); i += 2)
        *facts.at(given[i]) = given[i + 1];
    const Expected<std::string> text = write_record(record, parse_format(given[0]).value());
    return text ? answer(*text) : fail(error, text.error());
}

/// For checking the build: the leaves below a game's position.
REVERSI_EXPORT double count_leaves(const reversi_game* game, int depth) {
    return on_fastest_type(game->game.board(), [&](const auto& board) {
        return static_cast<double>(perft(board, depth));
    });
}

} // namespace wasm
