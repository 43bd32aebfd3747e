// Tags on their way into and out of a record.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "format.hpp"
#include "record.hpp"
#include "text/free_text.hpp"

namespace reversi::inline v1::detail::formats {

inline constexpr std::size_t max_tag_name = 64;
/// In GGF, SGF and JSON. It is room for the notes on every move of the largest board, and the tags.
inline constexpr std::size_t max_record_values = 10 * max_record_tags;

constexpr bool is_tag_name_letter(char c) noexcept {
    return is_letter(c) || is_digit(c) || c == '_';
}

/// Whether a name can be written as a tag's, and read back.
inline bool is_tag_name(std::string_view name) {
    return !name.empty() && name.size() <= max_tag_name &&
           std::all_of(name.begin(), name.end(), is_tag_name_letter);
}

inline Error past_limit(const TextCursor& cursor, std::string_view what, std::size_t limit) {
    std::string cause = "the record is past the limit of ";
    return cursor.error(ErrorCode::too_large,
                        cause.append(std::to_string(limit)).append(" ").append(what));
}

inline Expected<void> add_tag(Record& record, const TextCursor& where, Tag tag) {
    if (record.tags.size() == max_record_tags)
        return past_limit(where, "tags", max_record_tags);
    record.tags.push_back(std::move(tag));
    return {};
}

/// The first tag of that name, in any letter case, since SGF has only capitals.
inline auto find_tag(const Record& record, std::string_view name) {
    return std::find_if(record.tags.begin(), record.tags.end(),
                        [&](const Tag& tag) { return same_word(tag.name, name); });
}

constexpr bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    for (const std::string_view candidate : words) {
        if (same_word(word, candidate))
            return true;
    }
    return false;
}

/// What a format calls the two players, the event and the date.
using HeadingNames = std::array<std::string_view, 4>;

/// The member of a record that `name` stands for, or null.
inline std::string* heading_named(std::string_view name, const HeadingNames& names,
                                  Record& record) {
    const std::array members{&record.black, &record.white, &record.event, &record.date};
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (same_word(name, names[i]))
            return members[i];
    }
    return nullptr;
}

/// Whether the value of a tag that names the rules asks for the fewest discs.
inline bool names_anti_reversi(std::string_view rules) {
    TextCursor cursor{rules};
    cursor.skip_space();
    return cursor.skip("anti") || cursor.skip("reverse");
}

inline Error anti_reversi(const TextCursor& where) {
    return where.error(ErrorCode::unsupported,
                       "anti-Reversi, where the fewest discs win, is not supported");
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

} // namespace reversi::inline v1::detail::formats
