// What GGF, PGN and SGF have no notation for. It is written in tags of our own, which other
// programs ignore, and taken out of them again on reading.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "ggf/writer.hpp"
#include "pgn/writer.hpp"
#include "record_game.hpp"
#include "sgf/writer.hpp"

namespace reversi::inline v1::detail::formats {

/// The moves of an open start, as PGN. The game itself is written from the position after them.
inline constexpr std::string_view placements_tag = "Placements";
/// `Record::dealt_moves`.
inline constexpr std::string_view dealt_tag = "Dealt";
/// A result of which the format's own notation loses a part, as `full_result` writes it.
inline constexpr std::string_view full_result_tag = "FullResult";

/// Such as "white wins -10 agreement".
inline std::string full_result(const StatedResult& result) {
    std::string text = to_string(result.outcome);
    if (result.margin && result.outcome != Outcome::draw)
        add_comment(text, signed_text(*result.margin));
    if (result.ending != Ending::played)
        add_comment(text, ending_names[static_cast<std::size_t>(result.ending)]);
    return text;
}

// Each of these says whether the tag fits the record, which another program may have changed.

inline bool restore_result(TextCursor text, Record& record) {
    StatedResult result = result_of_margin(0);
    if (!text.skip("draw")) {
        const bool black_wins = text.skip("black");
        if (!black_wins && !text.skip("white"))
            return false;
        text.skip_space();
        text.skip("wins");
        text.skip_space();
        result = {black_wins ? Outcome::black_wins : Outcome::white_wins, read_decimal(text)};
    }
    text.skip_space();
    const std::string_view rest = text.rest();
    const std::optional<Ending> ending = rest.empty() ? Ending::played : ending_named(rest);
    // A margin may have been turned round on reading, as some programs give it the wrong sign.
    const std::optional<StatedResult>& plain = record.result;
    if (!ending || (plain && plain->outcome != result.outcome &&
                    !(result.margin && plain->margin == -*result.margin)))
        return false;
    result.ending = *ending;
    record.result = result;
    return true;
}

inline bool restore_placements(TextCursor text, Record& record) {
    Record opening;
    const DynamicBoard empty = *DynamicBoard::create(record.start.size(), Start::open);
    if (!PgnReader{text, opening, empty}.read() || !is_opening(opening.start) ||
        *final_board(opening) != record.start)
        return false;
    record.start = opening.start;
    record.moves.insert(record.moves.begin(), opening.moves.begin(), opening.moves.end());
    return true;
}

inline bool restore_dealt_moves(TextCursor text, Record& record) {
    const int count = text.read_number();
    if (!text.at_end() || count == 0 || std::cmp_greater(count, record.moves.size()))
        return false;
    record.dealt_moves = count;
    return true;
}

/// Reads a game of GGF, PGN or SGF, and steps past it, good or bad.
inline Expected<void> read_tagged(TextCursor& cursor, Format format, Record& record) {
    Expected<void> read = format == Format::ggf   ? read_ggf(cursor, record)
                          : format == Format::sgf ? read_sgf(cursor, record)
                                                  : PgnReader{take_pgn_game(cursor), record}.read();
    const auto restore = [&](std::string_view name, bool (*from)(TextCursor, Record&)) {
        const auto tag = find_tag(record, name);
        if (read && tag != record.tags.end() && from(TextCursor{tag->value}, record))
            record.tags.erase(tag);
    };
    restore(full_result_tag, restore_result);
    restore(placements_tag, restore_placements);
    restore(dealt_tag, restore_dealt_moves);
    return read;
}

/// Moves the start past the placements of an open start, and gives them as PGN.
inline std::string take_placements(Record& record) {
    std::string text;
    if (is_opening(record.start) &&
        record.start != *DynamicBoard::create(record.start.size(), Start::open))
        text.append("[FEN \"").append(to_string(record.start)).append("\"]");
    auto ply = record.moves.begin();
    for (; is_opening(record.start) && ply != record.moves.end(); ++ply) {
        record.start.play_unchecked(ply->move);
        add_comment(text, pgn_ply(*ply));
    }
    record.moves.erase(record.moves.begin(), ply);
    return text;
}

/// Writes GGF, PGN or SGF.
/// Precondition: the record is clean, and its moves are legal and lead to `end`.
inline Expected<std::string> write_tagged(Record& record, const DynamicBoard& end, Format format) {
    const auto keep = [&](std::string_view name, std::string value) {
        record.tags.insert(record.tags.begin(), {std::string{name}, std::move(value)});
    };
    if (const int dealt = (std::min)(record.dealt_moves, static_cast<int>(record.moves.size()));
        dealt > 0)
        keep(dealt_tag, std::to_string(dealt));
    if (std::string placements = take_placements(record); !placements.empty())
        keep(placements_tag, std::move(placements));
    if (is_opening(record.start))
        return Error{ErrorCode::unsupported,
                     in_capitals(to_string(format))
                         .append(" cannot express an open start before its fourth disc")};
    const auto write = [&]() -> Expected<std::string> {
        if (record.tags.size() > max_record_tags)
            return Error{ErrorCode::too_large, "the record has more tags than can be read back"};
        return format == Format::ggf   ? write_ggf(record, end)
               : format == Format::sgf ? write_sgf(record, end)
                                       : write_pgn(record, end);
    };
    Expected<std::string> text = write();
    if (!text || is_boards_result(record.result, end))
        return text;

    // Reading the text shows whether the format could say all of the result.
    Record back;
    TextCursor cursor{*text};
    std::string result = full_result(*result_to_write(record, end, Scoring::discs));
    if (read_tagged(cursor, format, back) && back.result && full_result(*back.result) == result)
        return text;
    keep(full_result_tag, std::move(result));
    return write();
}

} // namespace reversi::inline v1::detail::formats
