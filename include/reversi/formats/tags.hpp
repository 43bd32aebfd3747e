// Names and tags on their way into and out of a record.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "format.hpp"
#include "record.hpp"
#include "text/scan.hpp"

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

inline Expected<void> add_tag(Record& record, const TextCursor& where, Tag tag) {
    if (record.tags.size() == max_record_tags)
        return past_limit(where, "tags", max_record_tags);
    record.tags.push_back(std::move(tag));
    return {};
}

/// The first tag of that name, in any letter case, since SGF has only capitals; or null.
inline const Tag* find_tag(const Record& record, std::string_view name) {
    const auto tag = std::find_if(record.tags.begin(), record.tags.end(),
                                  [name](const Tag& other) { return same_word(other.name, name); });
    return tag == record.tags.end() ? nullptr : &*tag;
}

/// What a format calls a player, the event or the date.
struct HeadingName {
    std::string_view name;
    std::string Record::*member;
};

/// All of a format's names for those, in the order in which it writes them.
using Heading = std::span<const HeadingName>;

/// The member of a record that `name` stands for, or null.
constexpr std::string Record::*member_named(std::string_view name, Heading heading) {
    for (const HeadingName& known : heading) {
        if (same_word(name, known.name))
            return known.member;
    }
    return nullptr;
}

/// Whether the value of a tag that names the rules asks for the fewest discs.
inline bool names_anti_reversi(std::string_view rules) {
    return TextCursor{rules}.after_space().skip_any("anti", "reverse");
}

} // namespace reversi::inline v1::detail::formats
