// What GGF, PGN and SGF do alike with names, tags, comments and marks on moves.
//
// Site, round, annotator and rating tags are renamed between the three. Where a format has no
// escape (GGF values, PGN comments, a line break in a PGN tag), a character that would end the text
// is written as in a URL, such as %5D, and read back.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "../replay.hpp"
#include "../results.hpp"
#include "../tags.hpp"
#include "../text/decimal.hpp"
#include "../text/encoding.hpp"

namespace reversi::inline v1::detail::formats {

/// A game on its way into text. Its record is clean, and its moves are legal and lead to `end`.
struct GameToWrite {
    const Record& record;
    const DynamicBoard& end;
    /// By the format's own scoring.
    std::optional<StatedResult> result;
};

/// Keeps a fact that means nothing special to its format, in the heading or else as a tag.
inline Expected<void> keep_fact(Record& record, Heading heading, const TextCursor& where,
                                Tag fact) {
    const auto member = member_named(fact.name, heading);
    if (member == nullptr)
        return add_tag(record, where, std::move(fact));
    record.*member = std::move(fact.value);
    return {};
}

/// What `format`, one of PGN, SGF and GGF, calls a tag that may have come from another of them.
constexpr std::string_view tag_name_in(Format format, std::string_view name) noexcept {
    using Names = std::array<std::string_view, 3>;
    constexpr std::array<Names, 7> synonyms{{{"Site", "PC", "PC"},
                                             {"Round", "RO", "RO"},
                                             {"Annotator", "AN", "AN"},
                                             {"BlackElo", "BR", "RB"},
                                             {"WhiteElo", "WR", "RW"},
                                             // GGF's clocks. In SGF, TB and TW are territory.
                                             {"TB", "TIB", "TB"},
                                             {"TW", "TIW", "TW"}}};
    for (const Names& names : synonyms) {
        if (name == names[0] || name == names[1] || name == names[2])
            return names[format == Format::pgn ? 0 : format == Format::sgf ? 1 : 2];
    }
    return name;
}

// GGF values and PGN comments have no escape character, so what would end one is written as in a
// URL. Other programs show such text as it stands. Only these few characters are ever decoded.
inline constexpr std::string_view escapable = "[]{};%\n";

inline std::string percent_code(char c) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    const auto byte = static_cast<std::size_t>(static_cast<unsigned char>(c));
    return {'%', hex[byte / 16], hex[byte % 16]};
}

/// The character whose code `text` begins with, or zero.
inline char percent_decoded(std::string_view text) {
    for (const char c : text.starts_with('%') ? escapable : "") {
        if (text.starts_with(percent_code(c)))
            return c;
    }
    return '\0';
}

/// A semicolon among `specials` is coded only in "(;" and ";)", which frame a GGF game.
inline std::string percent_escape(std::string_view text, std::string_view specials) {
    std::string escaped;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool harmless =
            text[i] == ';' && !text.substr(i).starts_with(";)") && !escaped.ends_with('(');
        if ((is_among(text[i], specials) && !harmless) || percent_decoded(text.substr(i)) != '\0')
            escaped.append(percent_code(text[i]));
        else
            escaped.push_back(text[i]);
    }
    return escaped;
}

inline std::string percent_unescape(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const char decoded = percent_decoded(text);
        plain.push_back(decoded != '\0' ? decoded : text.front());
        text.remove_prefix(decoded != '\0' ? 3 : 1);
    }
    return clean_text(plain);
}

inline std::string backslash_escape(std::string_view text, std::string_view specials) {
    std::string escaped;
    for (const char c : text) {
        if (c == '\\' || is_among(c, specials))
            escaped.push_back('\\');
        escaped.push_back(c);
    }
    return escaped;
}

/// Steps over a mark on a move, such as "?!" or PGN's "$14", and gives it; or gives "".
constexpr std::string_view read_mark(TextCursor& cursor) noexcept {
    const TextCursor start = cursor;
    if (is_digit(cursor.peek(1)) && cursor.skip("$"))
        cursor.read_number();
    else
        cursor.take_among("!?");
    return cursor.since(start);
}

/// Takes a mark off the head of a comment, which is where a record keeps it, if one space or
/// nothing follows it; else gives "".
constexpr std::string_view take_mark(std::string_view& comment) noexcept {
    TextCursor cursor{comment};
    const std::string_view mark = read_mark(cursor);
    const bool stands_apart = cursor.at_end() || (cursor.skip(" ") && !is_space(cursor.peek()));
    if (mark.empty() || !comment.starts_with(mark) || !stands_apart)
        return {};
    comment = cursor.rest();
    return mark;
}

} // namespace reversi::inline v1::detail::formats
