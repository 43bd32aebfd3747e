// A game of GGF, PGN or SGF. What those have no notation for is written in tags of our own, which
// other programs ignore, and taken out of them again on reading.
//
// Placements holds the first moves of an open start, with their notes. Other programs see the
// position after the fourth disc as a set-up board. Dealt holds `dealt_moves`. FullResult holds a
// result that the format cannot state in full, such as "white wins -10 agreement".
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "../record_game.hpp"
#include "ggf_writer.hpp"
#include "pgn_writer.hpp"
#include "sgf_writer.hpp"

namespace reversi::inline v1::detail::formats {

/// What sets one format with tags apart from the others.
struct TaggedFormat {
    /// Whether a game begins here. If not, it steps over a little of what stands between games.
    Expected<bool> (*at_game)(TextCursor&);
    /// Finds the likely beginning of a game, from within another.
    void (*skip_to_game)(TextCursor&);
    /// Steps past a game, good or bad.
    Expected<void> (*read)(TextCursor&, Record&);
    Expected<std::string> (*write)(const GameToWrite&);
    Scoring scoring;
};

/// Null for a format that has no tags.
inline const TaggedFormat* tagged_format(Format format) noexcept {
    static constexpr TaggedFormat ggf{at_bracketed_game, skip_to_next_game, read_ggf, write_ggf,
                                      Scoring::tournament};
    static constexpr TaggedFormat pgn{at_pgn_game, skip_to_next_event, read_pgn, write_pgn,
                                      Scoring::tournament};
    static constexpr TaggedFormat sgf{at_bracketed_game, skip_to_next_game, read_sgf, write_sgf,
                                      Scoring::discs};
    return format == Format::ggf   ? &ggf
           : format == Format::pgn ? &pgn
           : format == Format::sgf ? &sgf
                                   : nullptr;
}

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
        add_words(text, signed_text(*result.margin));
    if (result.ending != Ending::played)
        add_words(text, name_of(result.ending, ending_names));
    return text;
}

// Each of these says whether the tag fits the record, which another program may have changed.

inline bool restore_result(TextCursor text, Record& record) {
    StatedResult result = result_of_margin(0);
    if (!text.skip("draw")) {
        const bool black_wins = text.skip("black");
        if (!black_wins && !text.skip("white"))
            return false;
        text.skip_spaced("wins");
        result = {win_for(black_wins), read_decimal(text)};
    }
    const std::string_view rest = text.after_space().rest();
    const std::optional<Ending> ending =
        rest.empty() ? Ending::played : named<Ending>(rest, ending_names);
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
    Record opening{.start = *DynamicBoard::create(record.start.size(), Start::open)};
    if (!PgnReader{text, opening}.read() || !is_opening(opening.start) ||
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

/// Reads a game, and steps past it, good or bad.
inline Expected<void> read_tagged(TextCursor& cursor, const TaggedFormat& format, Record& record) {
    REVERSI_TRY(format.read(cursor, record));
    const auto restore = [&](std::string_view name, bool (*from)(TextCursor, Record&)) {
        if (const Tag* tag = find_tag(record, name);
            tag != nullptr && from(TextCursor{tag->value}, record))
            record.tags.erase(record.tags.begin() + (tag - record.tags.data()));
    };
    restore(full_result_tag, restore_result);
    restore(placements_tag, restore_placements);
    restore(dealt_tag, restore_dealt_moves);
    return {};
}

/// Moves the start past the placements of an open start, and gives them as PGN.
inline std::string take_placements(Record& record) {
    std::string text;
    if (is_opening(record.start) && !is_start(record.start, Start::open))
        text = formatted("[FEN \"{}\"]", record.start);
    auto ply = record.moves.begin();
    for (; is_opening(record.start) && ply != record.moves.end(); ++ply) {
        record.start.play_unchecked(ply->move);
        add_words(text, pgn_ply(*ply));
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
    const TaggedFormat& tagged = *tagged_format(format);
    const auto write = [&]() -> Expected<std::string> {
        if (record.tags.size() > max_record_tags)
            return Error{ErrorCode::too_large, "the record has more tags than can be read back"};
        return tagged.write({record, end, result_to_write(record, end, tagged.scoring)});
    };
    Expected<std::string> text = write();
    if (!text || is_boards_result(record.result, end))
        return text;

    // Reading the text shows whether the format could say all of the result.
    Record back;
    TextCursor cursor{*text};
    std::string result = full_result(*result_to_write(record, end, Scoring::discs));
    if (read_tagged(cursor, tagged, back) && back.result && full_result(*back.result) == result)
        return text;
    keep(full_result_tag, std::move(result));
    return write();
}

} // namespace reversi::inline v1::detail::formats
