// The formats by name, the limits on a record, and what a reader can be told.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../board/board_like.hpp"
#include "text/strings.hpp"

namespace reversi::inline v1 {

/// Later releases may add formats at the end.
enum class Format : unsigned char {
    transcript, ///< Squares in the order of play.
    board,      ///< A board string.
    obf,        ///< A board string with scores.
    ggf,        ///< The Generic Game Format of GGS and NBoard.
    pgn,        ///< Othello PGN.
    sgf,        ///< The Smart Game Format, GM[2].
    wthor,      ///< The binary game base of the French federation. Read only.
    saved,      ///< The saved form of a `Game`.
    svg,        ///< A picture of the last position. Written only.
    numbers,    ///< Row x width + column for each move. Read only when it is named.
};

/// The most text that one record may take, as UTF-8. A file may hold any number of records.
inline constexpr std::size_t max_record_bytes = std::size_t{1} << 20;
/// The most entries in `Record::tags`.
inline constexpr std::size_t max_record_tags = 1000;
/// How deeply variations may nest.
inline constexpr std::size_t max_record_nesting = 1000;

/// What a file does not say for itself.
struct ReadOptions {
    /// Worked out from the content if not given.
    std::optional<Format> format = std::nullopt;
    /// For text that carries no size. If not given, a transcript is 8x8 and a board is square.
    std::optional<Size> size = std::nullopt;
    /// For transcripts. If not given, a first move in the center means the open start.
    std::optional<Start> start = std::nullopt;
    ///@{
    /// The names that WTHOR games refer to by number, from `read_wthor_names`.
    std::vector<std::string> players = {};
    std::vector<std::string> tournaments = {};
    ///@}
    /// For a stream whose writer waits for an answer to each position. A board string or an OBF
    /// line is then given as soon as it has come, and again if moves come later that carry it on.
    bool interactive = false;
    /// For moves with no position before them: transcripts, JSON and numbers. It takes the place of
    /// `size`.
    std::optional<Variant> variant = std::nullopt;
    /// How many corners black holds at such a start.
    int handicap = 0;
};

namespace detail::formats {

inline std::optional<Size> size_in(const ReadOptions& options) noexcept {
    return options.variant ? options.variant->size : options.size;
}

inline constexpr std::array<std::string_view, 10> format_names{
    "transcript", "board", "obf", "ggf", "pgn", "sgf", "wthor", "saved", "svg", "numbers"};

} // namespace detail::formats

/// The enumerator's name.
[[nodiscard]] inline std::string to_string(Format format) {
    return std::string{detail::formats::name_of(format, detail::formats::format_names)};
}

/// The inverse of `to_string`, in either letter case.
inline Expected<Format> parse_format(std::string_view name) {
    using detail::formats::format_names;
    if (const std::optional<Format> format = detail::formats::named<Format>(name, format_names))
        return *format;
    std::string wanted;
    for (const std::string_view known : format_names)
        wanted.append(wanted.empty() ? "one of " : ", ").append(known);
    return Error{ErrorCode::unsupported, detail::TextCursor{name}.expected(wanted).cause()};
}

} // namespace reversi::inline v1
